"""The source of chance, whose whole state is one integer, and oracles that stand in for it."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable, Sequence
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
