"""What moved between two variants that played the same seeds."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.workshop.simulation import intervals
from rulekit.workshop.simulation.figures import Figure
from rulekit.workshop.simulation.intervals import Estimate, Sums
from rulekit.workshop.simulation.tallies import Tally

# Looking at a hundred figures at 5% each would nearly always raise a false alarm. So the 5% is shared out
# (Bonferroni), and unevenly: a game's many cards must not drown out its win rate.
_SHARES = {"wins": 0.5, "other": 0.4, "uses": 0.1}


@dataclass(frozen=True)
class Shift:
    figure: Figure
    before: Estimate | None
    after: Estimate | None
    difference: Estimate | None
    """`after` less `before`. None unless both variants gave the figure."""
    moved: bool
    games: tuple[int, int]
    """How many games gave it, before and after."""


def shifts(figures: Sequence[Figure], tallies: Sequence[Tally]) -> list[list[Shift]]:
    """For each variant after the first. The intervals of all the differences hold together, at 95%."""
    sizes, found = Counter(map(_family, figures)), []
    whole = sum(_SHARES[family] for family in sizes) * (len(tallies) - 1)
    alphas = {family: intervals.ALPHA * _SHARES[family] / (whole * size) for family, size in sizes.items()}
    for tally in tallies[1:]:
        found.append([_shift(figure, tallies[0], tally, alphas[_family(figure)]) for figure in figures])
    return found


def _family(figure: Figure) -> str:
    return figure.key.group if figure.key.group in _SHARES else "other"


def _shift(figure: Figure, first: Tally, tally: Tally, alpha: float) -> Shift:
    """The one place that says whether a figure moved."""
    key, pairs = figure.key, tally.reach_of_difference(figure.key)
    games = pairs.count + tally.only_in_first[key].count, pairs.count + tally.only_here[key].count
    before, after = figure.of(first, alpha), figure.of(tally, alpha)
    if before is None or after is None:
        return Shift(figure, figure.of(first), figure.of(tally), None, False, games)
    if max(games) == pairs.count:
        difference = (intervals.share_difference if figure.is_share else intervals.mean)(pairs, alpha)
        enough = intervals.beyond_chance(pairs, alpha)
    else:
        # The pairs alone would speak of other games than the two averages do.
        difference = intervals.gap(before, after, _correlation(figure, first, tally))
        enough = min(games) > intervals.normal_quantile(alpha) ** 2
    clear = (difference.low or 0) > 0 or (difference.high or 0) < 0
    return Shift(figure, figure.of(first), figure.of(tally), difference, clear and enough, games)


def _correlation(figure: Figure, first: Tally, tally: Tally) -> float:
    """Of the two averages, through the seeds that gave the figure in both variants."""
    key = figure.key
    xs, ys, pairs = first.values[key], tally.values[key], tally.differences[key]
    if not xs.spread or not ys.spread:
        return 0.0
    x, y = _without(xs, tally.only_in_first[key]), _without(ys, tally.only_here[key])
    products = (x.squares + y.squares - pairs.squares) // 2
    together = (
        products * xs.count * ys.count
        - x.total * xs.count * ys.total
        - y.total * ys.count * xs.total
        + pairs.count * xs.total * ys.total
    )
    return together / math.sqrt(xs.spread * xs.count * ys.spread * ys.count)


def _without(sums: Sums, part: Sums) -> Sums:
    return Sums(sums.count - part.count, sums.total - part.total, sums.squares - part.squares)
