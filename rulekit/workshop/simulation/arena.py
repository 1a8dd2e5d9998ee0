"""Plays one game between bots, and takes its measurements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulekit.api import Rules
from rulekit.bots.players import Player
from rulekit.compiler import Fragment
from rulekit.engine.chance import Oracle, seeded
from rulekit.engine.log import Log
from rulekit.engine.machine import Machine
from rulekit.language.types import NUMBER
from rulekit.problems import Problem, RuleError, limits

UNFINISHED = "unfinished"
FAILED = "rule_failed"
ANYONE = "anyone"
_WORK_OF_A_PLAN = 40

Group = Literal["wins", "endings", "length", "scores", "measures", "uses", "won_with"]


class Key(NamedTuple):
    """Something that is measured once a game."""

    group: Group
    id: str


TURNS = Key("length", "turns")


@dataclass
class PlayedGame:
    values: dict[Key, int] = field(default_factory=dict)
    """Wins and endings always, the rest only if the game reached an ending."""
    unmeasured: set[Key] = field(default_factory=set)
    """The measures that gave `nothing`."""
    choices: list[str] = field(default_factory=list)
    work: int = 1
    """Roughly what it took to play, in random choices."""
    log: Log = None
    problem: Problem | None = None
    """A rule that failed, or else a measure."""
    before: Machine | None = None
    option: str | None = None
    """The match just before a rule failed, and the choice that set it off."""


class Arena:
    def __init__(self, rules: Rules, seats: Sequence[str], options: Mapping[str, str]) -> None:
        self.rules, self._seats = rules, seats
        self._opening = rules.opening(len(seats), options)
        self._faces = rules.compiled.catalog.faces
        self._chosen = set(counted_cards(rules)) - {each.id for each in rules.program.resolvable.values()}
        self._unused = {Key("uses", id): 0 for id in counted_cards(rules)}
        self._no_ending = {
            Key("endings", str(id)): 0 for id in (*rules.definition.endings, UNFINISHED, FAILED)
        }

    def play(self, seed: int, oracle: Oracle | None = None) -> PlayedGame:
        match, uses = PlayedGame(), list[tuple[str, int]]()
        players = [Player(name, self.rules.program, seat, seed) for seat, name in enumerate(self._seats)]
        machine = Machine(self.rules.program, self._opening, seeded(seed), oracle)
        # The copies in which bots look ahead have no observer.
        machine.observer = lambda origin: uses.append((origin.id, machine.acting))
        try:
            match.before = machine.begin()
            while machine.result is None and len(match.choices) < limits.DECISIONS:
                match.option = None
                match.option = option = players[machine.seat].choose(machine)
                if len(machine.menu) > 1:
                    match.work += _WORK_OF_A_PLAN if players[machine.seat].plans else 1
                if (face := self._faces.get(machine.menu[option])) in self._chosen:
                    uses.append((face, machine.seat))
                machine.choose(option)
                match.choices.append(option)
        except RuleError as error:
            match.problem = error.problem
        match.log = machine.log
        reason, winners, _ = machine.result or (FAILED if match.problem else UNFINISHED, (), ())
        match.values = {Key("wins", str(seat)): int(seat in winners) for seat in range(len(players))}
        match.values |= {
            Key("wins", ANYONE): int(bool(winners)),
            **self._no_ending,
            Key("endings", reason): 1,
        }
        if machine.result:
            match.before = match.option = machine.observer = None
            self._measure(match, machine, uses)
        return match

    def _measure(self, match: PlayedGame, machine: Machine, uses: list[tuple[str, int]]) -> None:
        assert machine.result is not None
        values, (_, winners, scores) = match.values, machine.result
        values |= {TURNS: machine.turn, Key("length", "decisions"): len(match.choices)}
        values |= {Key("scores", str(seat)): score for seat, score in enumerate(scores)}
        values |= self._unused
        for face, seat in uses:
            values[Key("uses", face)] += 1
            # One observation a game, since those of two seats in one game would not be independent.
            values.setdefault(Key("won_with", face), int(seat in winners))
        for id, measure in self.rules.program.measures.items():
            try:
                if (value := Fragment(measure.value, NUMBER, None)(machine)) is not None:
                    values[Key("measures", id)] = int(value)
                else:
                    match.unmeasured.add(Key("measures", id))
            except RuleError as error:
                match.problem = error.problem


def counted_cards(rules: Rules) -> list[str]:
    """The printed cards, and other components that do something."""
    return [
        str(id)
        for id, each in rules.definition.components.items()
        if each.copies and (each.is_card or each.text or each.effect or each.hooks)
    ]
