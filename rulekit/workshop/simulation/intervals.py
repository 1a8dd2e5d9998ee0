"""Confidence intervals. `alpha` is the chance that one misses the truth.

The quantiles are computed here because SciPy, which the tests hold them against, would be by far the
largest thing that rulekit installs.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

ALPHA = 0.05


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

    def __add__(self, other: Sums) -> Sums:
        return Sums(self.count + other.count, self.total + other.total, self.squares + other.squares)


def share(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Wilson's score interval, for values that are 0 or 1."""
    n, z = sums.count, normal_quantile(alpha)
    p = sums.total / n
    centre = (p + z * z / (2 * n)) / (1 + z * z / n)
    half = z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return Estimate(p, centre - half if p > 0 else 0.0, centre + half if p < 1 else 1.0)


def mean(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Student's t interval. Given the differences within pairs, it is the paired interval."""
    n, value = sums.count, sums.total / sums.count
    if n < 2:
        return Estimate(value, None, None)
    error = math.sqrt((n * sums.squares - sums.total**2) / (n * n * (n - 1)))
    half = t_quantile(alpha, n - 1) * error
    return Estimate(value, value - half, value + half)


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
