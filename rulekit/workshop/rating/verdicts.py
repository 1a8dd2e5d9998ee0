"""Whether a card is weak, typical or strong: beside its peers, and for what it costs."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import Literal, NamedTuple

from rulekit.workshop.simulation.intervals import Estimate

Verdict = Literal["weak", "typical", "strong", "unclear"]

FEWEST_PEERS = 3
_USUAL_SPREADS = 1.3
"""Four cards in five lie within so many standard deviations."""
_LEAST_LEEWAY = 0.01
_LEEWAY = 0.5
"""However alike the peers are, a card may be this share stronger or weaker and still be typical."""
_MAD_TO_SD = 1.48
_PAIRS_FOR_A_SLOPE = 200


@dataclass(frozen=True)
class Band:
    """The strengths that are typical."""

    low: float
    middle: float
    high: float

    def verdict(self, strength: Estimate) -> Verdict:
        """The value must lie on that side of an edge, and the interval mostly so."""
        if strength.low is None or strength.high is None:
            return "unclear"
        if strength.value > self.high:
            return "strong" if strength.low > max(self.middle, 0) else "unclear"
        if strength.value < self.low:
            return "weak" if strength.high < self.middle else "unclear"
        leeway = self.high - self.middle
        return (
            "typical"
            if self.low - leeway <= strength.low and strength.high <= self.high + leeway
            else "unclear"
        )

    def settles(self, strength: Estimate) -> bool:
        """Whether the interval lies wholly above the band, below it, or within it."""
        if strength.low is None or strength.high is None:
            return False
        within = self.low <= strength.low and strength.high <= self.high
        return within or strength.low > self.high or strength.high < self.low


class Peer(NamedTuple):
    cost: int | None
    strength: float
    error: float
    """The standard error of that."""


@dataclass(frozen=True)
class Norm:
    """What a group of cards gives for each cost. Medians keep one wild card from bending it."""

    base: float
    slope: float
    spread: float
    """How much the cards really differ from the line, with the noise of measuring taken out."""
    usual_cost: float

    @classmethod
    def of(cls, peers: Sequence[Peer]) -> Norm:
        priced = [(cost, strength) for cost, strength, _ in peers if cost is not None]
        usual = median([cost for cost, _ in priced] or [0])
        some = priced[:: len(priced) // _PAIRS_FOR_A_SLOPE + 1]
        slopes = [
            (b - a) / (dear - cheap) for (cheap, a), (dear, b) in combinations(some, 2) if cheap != dear
        ]
        slope = max(median(slopes), 0) if slopes else 0.0  # Theil and Sen's line.
        rests = [strength - slope * (usual if cost is None else cost) for cost, strength, _ in peers]
        base = median(rests)
        seen = _MAD_TO_SD * median(abs(rest - base) for rest in rests)
        noise = median(peer.error for peer in peers)
        return cls(base, slope, math.sqrt(max(seen**2 - noise**2, seen**2 / 4)), usual)

    def band(self, cost: int | None) -> Band:
        usual = self.base + self.slope * self.usual_cost
        middle = usual if cost is None else self.base + self.slope * cost
        if usual > 0:  # A steep line must not make it typical of a cheap card to do harm.
            middle = max(middle, usual / 4)
        leeway = max(_USUAL_SPREADS * self.spread, _LEEWAY * abs(middle), _LEAST_LEEWAY)
        # Where the peers do something, a card that does next to nothing is weak, however much they vary.
        low = max(middle - leeway, middle / 4) if middle > _LEAST_LEEWAY else middle - leeway
        return Band(low, middle, middle + leeway)
