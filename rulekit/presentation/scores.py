"""Scores as players count them."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.definition.model import Ending


def as_counted(ending: Ending, scores: Sequence[int]) -> tuple[int, ...]:
    """The highest score wins, so a game of fewest points writes `-seat.points`. Players say the points."""
    counts_down = (ending.score or "").lstrip().startswith("-") and max(scores, default=0) <= 0
    return tuple(-score if counts_down else score for score in scores)
