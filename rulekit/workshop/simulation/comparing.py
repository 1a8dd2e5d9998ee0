"""What moved between two variants that played the same seeds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.workshop.simulation import intervals
from rulekit.workshop.simulation.figures import Figure
from rulekit.workshop.simulation.intervals import Estimate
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
    """None unless some seed gave the figure in both variants."""
    moved: bool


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
    sums = tally.differences[figure.key]
    if not sums.count:
        return Shift(figure, figure.of(first), figure.of(tally), None, False)
    difference = (intervals.share_difference if figure.is_share else intervals.mean)(sums, alpha)
    clear = (
        difference.low is not None and difference.high is not None and difference.low * difference.high > 0
    )
    moved = clear and intervals.beyond_chance(sums, alpha)
    return Shift(figure, figure.of(first), figure.of(tally), difference, moved)
