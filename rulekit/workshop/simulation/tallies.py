"""What a run of games adds up to. Its size does not grow with their number."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rulekit.problems import Problem
from rulekit.workshop.simulation.intervals import Sums
from rulekit.workshop.simulation.matches import TURNS, Key, Match

MOST_FAILURES = 10


@dataclass(frozen=True)
class Failure:
    """The first game in which a rule failed in this way."""

    problem: Problem
    seed: int
    save: bytes | None
    seat: int | None
    option: str | None
    games: int = 1


class Totals:
    """Sums by key."""

    def __init__(self) -> None:
        self._sums: dict[Key, list[int]] = {}

    def note(self, values: Iterable[tuple[Key, int]]) -> None:
        for key, value in values:
            if (sums := self._sums.get(key)) is None:
                sums = self._sums[key] = [0, 0, 0]
            sums[0] += 1
            sums[1] += value
            sums[2] += value * value

    def __getitem__(self, key: Key) -> Sums:
        return Sums(*self._sums.get(key, ()))

    def __add__(self, other: Totals) -> Totals:
        both = Totals()
        for key in self._sums | other._sums:
            sums = self[key] + other[key]
            both._sums[key] = [sums.count, sums.total, sums.squares]
        return both


@dataclass
class Tally:
    """Of one variant of the game."""

    games: int = 0
    values: Totals = field(default_factory=Totals)
    turns: Counter[int] = field(default_factory=Counter)
    failures: dict[str, Failure] = field(default_factory=dict)
    """By where and how. The first few ways only."""
    differences: Totals = field(default_factory=Totals)
    """From the first variant, game by game."""
    alike: int = 0
    """Games that went just as they did in the first variant."""

    def note(self, match: Match, first: Match) -> None:
        self.games += 1
        self.values.note(match.values.items())
        if TURNS in match.values:
            self.turns[match.values[TURNS]] += 1
        if match is not first:
            ours, theirs = match.values, first.values
            # An ending that a variant lacks is one that it did not reach.
            keys = [key for key in theirs | ours if key.group == "endings" or (key in ours and key in theirs)]
            differences = [(key, ours.get(key, 0) - theirs.get(key, 0)) for key in keys]
            self.differences.note(differences)
            self.alike += match.choices == first.choices and not any(value for _, value in differences)

    def __add__(self, later: Tally) -> Tally:
        failures = dict(self.failures)
        for way, failure in later.failures.items():
            if way in failures:
                failures[way] = replace(failures[way], games=failures[way].games + failure.games)
            elif len(failures) < MOST_FAILURES:
                failures[way] = failure
        return Tally(
            self.games + later.games,
            self.values + later.values,
            self.turns + later.turns,
            failures,
            self.differences + later.differences,
            self.alike + later.alike,
        )
