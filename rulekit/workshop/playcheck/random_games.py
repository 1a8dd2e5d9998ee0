"""One game of random choices, kept so that it can be looked at and played again with a change."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from rulekit.api import Rules
from rulekit.engine.blanks import unaided
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.engine.program import Origin
from rulekit.problems import Problem, RuleError, limits
from rulekit.workshop.lineup import lineup
from rulekit.workshop.playcheck.findings import Finding
from rulekit.workshop.playcheck.setups import Setup

_KEPT_STOPS = 2_000
_SHORTCUT_TRIES = 3_000

Picker = Callable[[Machine], str]


@dataclass
class Playout:
    """A *stretch* is all that happens up to the next decision. Stretch 0 is the start of the game,
    stretch `n + 1` follows `choices[n]`, and `stops[n]` is the match after stretch `n`."""

    rules: Rules
    setup: Setup
    seed: int
    stops: list[Machine] = field(default_factory=list)
    """Of a very long game, only the first are kept."""
    choices: list[str] = field(default_factory=list)
    finding: Finding | None = None
    """Why it did not reach an ending."""

    def before(self, stretch: int) -> Machine:
        """A match of its own, ready to `run` that stretch."""
        if stretch:
            return self.stops[stretch - 1].copy()
        opening = self.rules.opening(self.setup.players, self.setup.options)
        return Machine(self.rules.program, opening, seeded(self.seed))

    def found(self, problem: Problem, decisions: int, before: Machine | None, option: str | None) -> Finding:
        return Finding(problem, self.setup, self.seed, decisions, before, option)

    def found_at(self, stop: int, problem: Problem, option: str | None = None) -> Finding:
        return self.found(problem, stop, self.stops[stop], option)

    def found_in(self, stretch: int, problem: Problem) -> Finding:
        if not stretch:
            return self.found(problem, 0, None, None)
        return self.found_at(stretch - 1, problem, self.choices[stretch - 1])


def run(machine: Machine, option: str | None) -> None:
    """One stretch: the first has no option."""
    if option is None:
        machine.begin()
    else:
        machine.choose(option)


def seated(rules: Rules, seats: Sequence[str], seed: int) -> Picker:
    players = lineup(rules, seats, seed)
    return lambda machine: players[machine.seat].choose(machine)


def curious(luck: random.Random, tried: Counter[str]) -> Picker:
    """Half of the time it takes the option that has been taken least, so that rare rules get to run."""

    def choose(machine: Machine) -> str:
        options = unaided(machine)
        option = min(options, key=tried.__getitem__) if luck.random() < 0.5 else luck.choice(options)
        tried[option] += 1
        return option

    return choose


def play(
    rules: Rules, setup: Setup, seed: int, choose: Picker, observer: Callable[[Origin], None] | None = None
) -> Playout:
    playout = Playout(rules, setup, seed)
    machine, option = playout.before(0), None
    machine.observer = observer
    try:
        turn_start, turn_began = machine.begin().copy(), 0
        playout.stops.append(turn_start)
        while machine.result is None and len(playout.choices) < limits.DECISIONS:
            option = None  # A bot's advice can fail too.
            machine.choose(option := choose(machine))
            playout.choices.append(option)
            if len(playout.stops) < _KEPT_STOPS:
                playout.stops.append(machine.copy())
            if machine.turn != turn_start.turn:
                turn_start, turn_began = machine.copy(), len(playout.choices)
    except RuleError as error:
        before = machine.copy() if playout.stops else None
        playout.finding = playout.found(error.problem, len(playout.choices), before, option)
        return playout
    if machine.result is None:
        playout.finding = _too_long(playout, machine, turn_start, turn_began)
    return playout


def _too_long(playout: Playout, machine: Machine, turn_start: Machine, turn_began: int) -> Finding:
    if turn_began < limits.DECISIONS // 2:
        problem = Problem(
            "endless-play",
            machine.question.place,
            f"endless turn: it was still going after more than {limits.DECISIONS // 2:,} decisions",
            'Does this phase or loop need "may_pass", "end phase" or an ending?',
        )
        return playout.found(problem, turn_began, turn_start, None)
    definition = playout.rules.definition
    problem = Problem(
        "unfinished",
        next((ending.id.place for ending in definition.endings.values()), definition.name.place),
        f"unfinished: random play reached no ending in {limits.DECISIONS:,} decisions",
        "Can the game get into a position from which no ending can be reached?",
        notice=True,
    )
    return playout.found_at(len(playout.stops) - 1, problem)


def shortened(playout: Playout, finding: Finding) -> Finding:
    """The same failure at the earliest decision of this game where some choice sets it off."""
    tries = _SHORTCUT_TRIES
    for decisions, stop in enumerate(playout.stops[: finding.decisions]):
        for option in unaided(stop):
            if (tries := tries - 1) < 0:
                return finding
            try:
                stop.copy().choose(option)
            except RuleError as error:
                if error.problem.place == finding.problem.place:
                    return replace(
                        finding, problem=error.problem, decisions=decisions, before=stop, option=option
                    )
                if error.problem.code == "endless-play":
                    return finding  # Each of those takes seconds.
    return finding
