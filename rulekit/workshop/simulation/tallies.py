"""What a run of games adds up to. Its size does not grow with their number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from rulekit.api import Rules
from rulekit.bots.trial import attempt
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.problems import Problem
from rulekit.workshop import fault_saves
from rulekit.workshop.simulation.arena import TURNS, Key, PlayedGame
from rulekit.workshop.simulation.intervals import Sums
from rulekit.workshop.simulation.long_shots import Luck

MOST_FAILURES = 10
_SEEDS_FOR_A_FAULT = 200


@dataclass(frozen=True)
class FailedGame:
    """The first game in which a rule failed in this way."""

    problem: Problem
    seed: int
    save: bytes | None
    seat: int | None
    option: str | None
    games: int = 1


def failed_game(
    rules: Rules, problem: Problem, seed: int, before: Machine | None, option: str | None
) -> FailedGame:
    """`before` is the match just before the choice that set it off, if it got that far."""
    if before and before.oracle and option:
        before = _with_the_same_fate(before, option)
    return FailedGame(
        problem, seed, fault_saves.encode(rules, before), before.seat if before else None, option
    )


def _with_the_same_fate(machine: Machine, option: str) -> Machine:
    """A save has no oracle, so it needs chance of its own under which the rule fails too."""
    for seed in range(_SEEDS_FOR_A_FAULT):
        twin = machine.copy()
        twin.rng = seeded(seed)
        if not attempt(twin.copy(), option):
            return twin
    return machine


def joined_failures(
    first: Mapping[str, FailedGame], later: Mapping[str, FailedGame]
) -> dict[str, FailedGame]:
    """Both are by where and how. Only the first few ways are kept."""
    failures = dict(first)
    for way, failure in later.items():
        if way in failures:
            failures[way] = replace(failures[way], games=failures[way].games + failure.games)
        elif len(failures) < MOST_FAILURES:
            failures[way] = failure
    return failures


def way_of(problem: Problem) -> str:
    return f"{problem.place}: {problem.message}"


class Totals:
    """Sums by key."""

    def __init__(self) -> None:
        self._sums: dict[Key, Sums] = {}
        self._noted: Counter[tuple[Key, int]] = Counter()
        """Counting is far quicker than adding, so a batch's values wait here."""

    def note(self, values: Iterable[tuple[Key, int]]) -> None:
        self._noted.update(values)

    def _added_up(self) -> dict[Key, Sums]:
        counts: dict[Key, dict[int, int]] = {}
        while self._noted:
            (key, value), times = self._noted.popitem()
            counts.setdefault(key, {})[value] = times
        for key, each in counts.items():
            self._sums[key] = self._sums.get(key, Sums()) + Sums.of(each)
        return self._sums

    def __getitem__(self, key: Key) -> Sums:
        return self._added_up().get(key, Sums())

    def __add__(self, other: Totals) -> Totals:
        both = Totals()
        both._sums = {key: self[key] + other[key] for key in self._added_up() | other._added_up()}
        return both


@dataclass
class Tally:
    """Of one variant of the game."""

    games: int = 0
    values: Totals = field(default_factory=Totals)
    turns: Counter[int] = field(default_factory=Counter)
    failures: dict[str, FailedGame] = field(default_factory=dict)
    """By where and how. The first few ways only."""
    differences: Totals = field(default_factory=Totals)
    """From the first variant, game by game."""
    only_here: Totals = field(default_factory=Totals)
    only_in_first: Totals = field(default_factory=Totals)
    """The values of games that gave a figure in one of the two variants and not in the other."""
    alike: int = 0
    """Games that went just as they did in the first variant."""
    guesses: int = 0
    luck: Luck = field(default_factory=Luck)
    rigged: Tally | None = None
    """Of the long shots, which were played after the run."""

    def note(self, played: PlayedGame, first: PlayedGame) -> None:
        self.games += 1
        self.guesses += played.guesses
        self.values.note(played.values.items())
        if TURNS in played.values:
            self.turns[played.values[TURNS]] += 1
        if played is not first:
            ours, theirs = played.values, first.values
            # An ending that a variant lacks is one that it did not reach.
            keys = [key for key in theirs | ours if key.group == "endings" or (key in ours and key in theirs)]
            differences = {key: ours.get(key, 0) - theirs.get(key, 0) for key in keys}
            self.differences.note(differences.items())
            self.only_here.note((key, ours[key]) for key in ours.keys() - differences)
            self.only_in_first.note((key, theirs[key]) for key in theirs.keys() - differences)
            lost = played.unmeasured & theirs.keys() or first.unmeasured & ours.keys()
            self.alike += played.choices == first.choices and not lost and not any(differences.values())

    def reach(self, key: Key) -> Sums:
        """A figure's sums, with the extremes that the long shots showed."""
        return _stretched(self.values[key], self.rigged.values[key] if self.rigged else Sums())

    def reach_of_difference(self, key: Key) -> Sums:
        return _stretched(self.differences[key], self.rigged.differences[key] if self.rigged else Sums())

    def __add__(self, later: Tally) -> Tally:
        return Tally(
            self.games + later.games,
            self.values + later.values,
            self.turns + later.turns,
            joined_failures(self.failures, later.failures),
            self.differences + later.differences,
            self.only_here + later.only_here,
            self.only_in_first + later.only_in_first,
            self.alike + later.alike,
            self.guesses + later.guesses,
            self.luck + later.luck,
        )


def _stretched(sums: Sums, rigged: Sums) -> Sums:
    return sums + Sums(least=rigged.least, most=rigged.most)
