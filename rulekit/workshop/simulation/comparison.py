"""What moved between two variants that played the same seeds."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.workshop.simulation import intervals
from rulekit.workshop.simulation.batches import Stopping
from rulekit.workshop.simulation.figures import Figure, figures
from rulekit.workshop.simulation.intervals import Estimate, Sums
from rulekit.workshop.simulation.tallies import Tally

# Looking at a hundred figures at 5% each would nearly always raise a false alarm. So the 5% is shared out
# (Bonferroni), and unevenly: a game's many cards must not drown out its win rate.
_SHARES = {"wins": 0.5, "other": 0.4, "uses": 0.1}
MARGIN = 0.05
"""A change in the chance of winning that does not matter, unless the user says otherwise."""
_LOOKS = (50, 100, 200, 400, 800, 1600)
_SDS_A_WIN = 2.5
"""Near even odds, a point of win chance is a fortieth of a standard deviation in a score."""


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


def shifts(
    wanted: Sequence[Figure], tallies: Sequence[Tally], alpha: float = intervals.ALPHA
) -> list[list[Shift]]:
    """For each variant after the first. The intervals of all the differences hold together, at alpha."""
    sizes, found = Counter(map(_family, wanted)), []
    whole = sum(_SHARES[family] for family in sizes) * (len(tallies) - 1)
    alphas = {family: alpha * _SHARES[family] / (whole * size) for family, size in sizes.items()}
    for tally in tallies[1:]:
        found.append([_shift(figure, tallies[0], tally, alphas[_family(figure)]) for figure in wanted])
    return found


def matters(found: Sequence[Shift], first: Tally, margin: float) -> bool | None:
    """True if wins or scores moved, and by more than the margin as far as one can tell. False if neither
    can have moved by that much, and else None."""
    results = [shift for shift in found if shift.figure.key.group in ("wins", "scores")]
    wins = [shift for shift in results if shift.figure.is_share]
    if any(s.moved and s.difference and abs(s.difference.value) > margin for s in wins):
        return True
    if not all(_is_within(shift, margin) for shift in wins):
        return None
    if any(first.values[shift.figure.key].spread for shift in wins):
        return False
    # Where the same seats always win, as in a game for one, the score is all there is to play for.
    scores = [(s, first.values[s.figure.key]) for s in results if not s.figure.is_share and s.difference]
    open = [
        s
        for s, sums in scores
        if not _is_within(s, margin * _SDS_A_WIN * math.sqrt(sums.spread) / sums.count)
    ]
    return any(shift.moved for shift in open) or (None if open else False)


def _is_within(shift: Shift, margin: float) -> bool:
    ends = (shift.difference.low, shift.difference.high) if shift.difference else (None,)
    return all(end is not None and abs(end) <= margin for end in ends)


def until_clear(variants: Sequence[Rules], seats: Sequence[str], margin: float = MARGIN) -> Stopping:
    def can_tell(tallies: Sequence[Tally], alpha: float) -> bool:
        [found] = shifts(figures(variants, seats, tallies), tallies, alpha)
        return matters(found, tallies[0], margin) is not None

    return Stopping(_LOOKS, can_tell)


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
