"""Confidence intervals. `alpha` is the chance that one misses the truth.

The quantiles are computed here because SciPy, which the tests hold them against, would be the
largest thing that rulekit installs.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

ALPHA = 0.05
_FEW_GAMES = 16


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None
    high: float | None
    """Both None when there is too little to go on."""


@dataclass(frozen=True)
class Sums:
    """Of whole numbers, so that the order of adding them cannot change a result."""

    count: int = 0
    total: int = 0
    squares: int = 0
    cubes: int = 0
    least: float = math.inf
    most: float = -math.inf
    """The extremes, which may be known from games that are not counted."""

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> Sums:
        """From how often each value came. One that came 0 times is known to be possible."""
        count, total, squares, cubes = (sum(n * x**power for x, n in counts.items()) for power in range(4))
        return cls(count, total, squares, cubes, min(counts), max(counts))

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            self.count + other.count,
            self.total + other.total,
            self.squares + other.squares,
            self.cubes + other.cubes,
            min(self.least, other.least),
            max(self.most, other.most),
        )

    @property
    def spread(self) -> int:
        """The variance, times the square of the count."""
        return self.count * self.squares - self.total**2

    @property
    def skew(self) -> float:
        n, total = self.count, self.total
        third = n * n * self.cubes - 3 * n * total * self.squares + 2 * total**3
        return third / math.sqrt(self.spread) ** 3 if self.spread else 0.0


def share(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Wilson's score interval, for values that are 0 or 1."""
    n, z = sums.count, normal_quantile(alpha)
    p = sums.total / n
    centre = (p + z * z / (2 * n)) / (1 + z * z / n)
    half = z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return Estimate(p, centre - half if p > 0 else 0.0, centre + half if p < 1 else 1.0)


def mean(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Student's t interval, widened for skew. Given the differences within pairs, it is the paired interval.

    A sample that is short of rare large values has both too low a mean and too small a spread. So each end
    is worked out as if one more game had given the extreme on its side (Gaffke's bound).
    """
    value = sums.total / sums.count
    if sums.count < 2:
        return Estimate(value, None, None)
    t = t_quantile(alpha, sums.count - 1)
    return Estimate(value, _end(sums, sums.least, -1, t), _end(sums, sums.most, 1, t))


def _end(sums: Sums, extreme: float, side: int, t: float) -> float:
    """The bound is a quantile of a randomly weighted mean. This takes it from that mean's first three
    moments, by Wilson and Hilferty's cube."""
    # The tail is likely to go on past the furthest game if it leans this way, or if the games are few.
    further = min(max(side * sums.skew, 0), 1) + min((_FEW_GAMES / sums.count) ** 3, 8)
    more = sums + Sums.of({round(extreme + further * (extreme - sums.total / sums.count)): 1})
    n = more.count
    skew = max(side * more.skew, 0) * 2 * math.sqrt(n + 1) / (n + 2)
    root = t / 6 - skew / 36
    errors = 2 * root * (3 + 3 * skew * root + (skew * root) ** 2)
    return more.total / n + side * errors * math.sqrt(more.spread / (n * n * (n - 1)))


def gap(before: Estimate, after: Estimate, correlation: float) -> Estimate:
    """The difference of two estimates, with an interval made from theirs (Zou and Donner's MOVER)."""
    value = after.value - before.value
    if before.low is None or before.high is None or after.low is None or after.high is None:
        return Estimate(value, None, None)

    def both(one: float, other: float) -> float:
        return math.sqrt(max(one * one + other * other - 2 * correlation * one * other, 0))

    down = both(after.value - after.low, before.high - before.value)
    up = both(after.high - after.value, before.value - before.low)
    return Estimate(value, value - down, value + up)


def share_difference(differences: Sums, alpha: float = ALPHA) -> Estimate:
    """Tango's score interval, for differences within pairs of -1, 0 or 1. It agrees with McNemar's test."""
    n, z = differences.count, normal_quantile(alpha)
    up, down = (differences.squares + differences.total) // 2, (differences.squares - differences.total) // 2

    def fits(delta: float) -> bool:
        b, c = (2 * n - up + down) * delta - up - down, -down * delta * (1 - delta)
        likeliest_down = (math.sqrt(max(b * b - 8 * n * c, 0)) - b) / (4 * n)
        return (up - down - n * delta) ** 2 <= z * z * n * (2 * likeliest_down + delta * (1 - delta))

    value = (up - down) / n
    return Estimate(value, _edge(fits, value, -1.0), _edge(fits, value, 1.0))


def beyond_chance(differences: Sums, alpha: float) -> bool:
    """Whether the differences lean one way more than if each had its sign by the toss of a coin.

    A t interval alone would call two games that both ran one turn longer a certainty.
    """
    return differences.total**2 > normal_quantile(alpha) ** 2 * differences.squares


def normal_quantile(alpha: float) -> float:
    return NormalDist().inv_cdf(1 - alpha / 2)


@lru_cache(maxsize=256)
def t_quantile(alpha: float, freedom: int) -> float:
    """Abramowitz and Stegun, 26.7.3 to 26.7.5."""
    if freedom > 500:
        z = normal_quantile(alpha)
        return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)

    def too_narrow(angle: float) -> bool:
        term, series = math.cos(angle) if freedom % 2 else 1.0, 0.0
        for power in range(freedom % 2, freedom - 1, 2):
            series += term
            term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
        within = math.sin(angle) * series
        return (2 / math.pi * (angle + within) if freedom % 2 else within) < 1 - alpha

    return math.sqrt(freedom) * math.tan(_edge(too_narrow, 0.0, math.pi / 2))


def _edge(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    for _ in range(60):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return inside
