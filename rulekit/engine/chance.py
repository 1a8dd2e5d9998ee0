"""The source of chance, whose whole state is one integer, and oracles that stand in for it."""

from __future__ import annotations

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

from rulekit.engine.program import Datum

# Knuth's 64-bit linear congruential generator. Only the high half of each state is used.
MULTIPLIER = 6364136223846793005
INCREMENT = 1442695040888963407
MASK = 2**64 - 1

Oracle: TypeAlias = Callable[[str, Sequence[Datum]], int | None]
"""Given where chance is drawn (a zone, a die or `random`) and the equally likely outcomes, some of which
may repeat, returns the index of one, or None to leave it to the seeded source."""


class Misfit(Exception):
    """A recorded choice or outcome is not possible where it comes up."""


def seeded(seed: int) -> int:
    """The first state. Hashed, so that neighbouring seeds give unrelated games."""
    return int.from_bytes(hashlib.blake2s(b"%x" % seed, digest_size=8).digest())


def mixed(seed: int, count: int) -> int:
    """The count-th output of SplitMix64, which needs no state."""
    bits = (seed + (count + 1) * 0x9E3779B97F4A7C15) & MASK
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MASK
    return bits ^ bits >> 31


def by_lot(luck: int, names: Sequence[str]) -> int:
    """The index of one of these different names, each as likely as another. With the same luck, adding or
    removing a name changes the outcome only if it is that name (rendezvous hashing)."""
    lots = [mixed(luck, _number_of(name)) for name in names]
    return lots.index(max(lots))


def in_lot_order(luck: int, names: Iterable[str]) -> list[str]:
    """Shuffled, in such a way that one more name leaves the order of the others as it was."""
    return sorted(names, key=lambda name: mixed(luck, _number_of(name)))


@lru_cache(maxsize=2**16)
def _number_of(name: str) -> int:
    """A single card keeps its number when it becomes the first of several copies."""
    return int.from_bytes(hashlib.blake2s(name.removesuffix("#1").encode(), digest_size=8).digest())


class Streams:
    """An oracle for matches that are to be compared. Each pile and die has chance of its own, which starts
    afresh in each turn, so what differs in one place leaves the luck elsewhere as it was."""

    def __init__(self, seed: int, turn: Callable[[], int]) -> None:
        self._seed, self._turn = seeded(seed), turn
        self._draws: Counter[tuple[str, int]] = Counter()

    def __call__(self, source: str, outcomes: Sequence[Datum]) -> int:
        turn = self._turn()
        self._draws[source, turn] += 1
        luck = mixed(mixed(self._seed ^ _number_of(source), turn), self._draws[source, turn])
        if set(map(type, outcomes)) == {str} and len(set(outcomes)) == len(outcomes):
            return by_lot(luck, outcomes)
        return luck * len(outcomes) >> 64


def fresh() -> int:
    """A state that differs each time."""
    return int.from_bytes(os.urandom(8))


class Recording:
    """An oracle that gives recorded outcomes, in order."""

    def __init__(self, outcomes: Iterable[Datum]) -> None:
        self.left = list(outcomes)[::-1]

    def __call__(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        if not self.left:
            return self.ran_out(source, outcomes)
        if self.left[-1] not in outcomes:
            raise Misfit(f"the recorded outcome cannot come from {source}")
        return outcomes.index(self.left.pop())

    def ran_out(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        raise Misfit(f"no outcome is recorded for {source}")
