"""Plays one game between bots, and takes its measurements."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rulekit.api import Rules
from rulekit.bots.picks import Manner
from rulekit.bots.players import DEFAULT_BOT
from rulekit.compiler import Fragment
from rulekit.engine.blanks import unaided
from rulekit.engine.chance import Oracle, Streams, seeded
from rulekit.engine.log import Log
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum
from rulekit.language.types import NUMBER
from rulekit.problems import Problem, RuleError, limits
from rulekit.workshop.lineup import lineup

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
    guesses: int = 0
    """Choices that a bot made at random, as it could not make up a world."""
    log: Log = None
    problem: Problem | None = None
    """A rule that failed, or else a measure."""
    before: Machine | None = None
    option: str | None = None
    """The match just before a rule failed, and the choice that set it off."""


class Arena:
    def __init__(self, rules: Rules, seats: Sequence[str], options: Mapping[str, str], paired: bool) -> None:
        """In paired games each pile, die and bot has chance of its own."""
        self._paired = paired
        self.rules, self._seats = rules, seats
        self._opening = rules.opening(len(seats), options)
        self._faces = rules.compiled.catalog.faces
        cards = counted_cards(rules)
        self._chosen = set(cards) - {each.id for each in rules.program.resolvable.values()}
        self._unused = {Key("uses", id): 0 for id in cards}
        self._no_ending = dict.fromkeys(ending_keys(rules), 0)

    def play(self, seed: int, oracle: Oracle | None = None) -> PlayedGame:
        played, uses = PlayedGame(), list[tuple[str, int]]()
        players = lineup(self.rules, self._seats, seed, Manner(paired=self._paired))
        machine = Machine(self.rules.program, self._opening, seeded(seed), oracle)
        if self._paired:
            machine.oracle = _with_streams(oracle, Streams(seed, lambda: machine.turn))
        # The copies in which bots look ahead have no observer.
        machine.observer = lambda origin: uses.append((origin.id, machine.acting))
        try:
            played.before = machine.begin()
            while machine.result is None and len(played.choices) < limits.DECISIONS:
                played.option = None
                pick = players[machine.seat].pick(machine)
                played.option = option = pick.option
                played.guesses += pick.basis == "guess"
                if len(machine.menu) > 1 and len(unaided(machine)) > 1:
                    played.work += _WORK_OF_A_PLAN if self._seats[machine.seat] == DEFAULT_BOT else 1
                if (face := self._faces.get(machine.menu[option])) in self._chosen:
                    uses.append((face, machine.seat))
                machine.choose(option)
                played.choices.append(option)
        except RuleError as error:
            played.problem = error.problem
        played.log = machine.log
        reason, winners, _ = machine.result or (FAILED if played.problem else UNFINISHED, (), ())
        played.values = {Key("wins", str(seat)): int(seat in winners) for seat in range(len(players))}
        played.values |= {
            Key("wins", ANYONE): int(bool(winners)),
            **self._no_ending,
            Key("endings", reason): 1,
        }
        if machine.result:
            played.before = played.option = machine.observer = None
            self._measure(played, machine, uses)
        return played

    def _measure(self, played: PlayedGame, machine: Machine, uses: list[tuple[str, int]]) -> None:
        assert machine.result is not None
        values, (_, winners, scores) = played.values, machine.result
        values |= {TURNS: machine.turn, Key("length", "decisions"): len(played.choices)}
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
                    played.unmeasured.add(Key("measures", id))
            except RuleError as error:
                played.problem = error.problem


def _with_streams(oracle: Oracle | None, streams: Streams) -> Oracle:
    def draw(source: str, outcomes: Sequence[Datum]) -> int:
        index = oracle(source, outcomes) if oracle else None
        return streams(source, outcomes) if index is None else index

    return draw


def ending_keys(rules: Rules) -> list[Key]:
    return [Key("endings", str(id)) for id in (*rules.definition.endings, UNFINISHED, FAILED)]


def counted_cards(rules: Rules) -> list[str]:
    """The printed cards, and other components that do something."""
    return [
        str(id)
        for id, each in rules.definition.components.items()
        if each.copies and (each.is_card or each.text or each.effect or each.hooks)
    ]
