"""How well a finished game went for a seat."""

from __future__ import annotations

from rulekit.engine.machine import Machine

_TRACE = 1e-6
"""A team wants a high score, but among rivals no tie is as good as a lead."""


def outcome_for(seat: int, world: Machine) -> float:
    """1 for a win and -1 for someone else's, plus the lead in score, or a trace of a score that all share."""
    assert world.result is not None
    _, winners, scores = world.result
    won = 1 if seat in winners else -bool(winners)
    if len(set(scores)) == 1:
        return won + scores[seat] * _TRACE
    if any(scores[winner] != max(scores) for winner in winners):
        return won  # Here a high score is not what wins.
    return won + scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
