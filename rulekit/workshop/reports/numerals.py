"""Numbers as a report words them."""

from __future__ import annotations

from collections.abc import Callable

from rulekit.workshop.simulation.intervals import Estimate


def amount(value: float, share: bool) -> str:
    return f"{100 * value:.1f}%" if share else f"{value:,.{_digits(value)}f}"


def span(estimate: Estimate, share: bool) -> str:
    if share:
        return _between(estimate, lambda end: amount(end, True))
    return _between(estimate, lambda end: f"{end:,.{_digits(estimate.value)}f}")


def step(value: float, share: bool) -> str:
    """A difference. That of two shares is in percentage points."""
    return f"{100 * value:+.1f}" if share else f"{value:+,.{_digits(value)}f}"


def step_span(estimate: Estimate, share: bool) -> str:
    if share:
        return _between(estimate, lambda end: step(end, True)) + " points" * (estimate.low != estimate.high)
    return _between(estimate, lambda end: f"{end:+,.{_digits(estimate.value)}f}")


def _digits(value: float) -> int:
    return 1 if abs(value) >= 10 else 2


def _between(estimate: Estimate, word: Callable[[float], str]) -> str:
    """Games that all gave the same say nothing of how far a rare one may differ."""
    if estimate.low is None or estimate.high is None:
        return "unknown"
    return (
        "never varied" if estimate.low == estimate.high else f"{word(estimate.low)} to {word(estimate.high)}"
    )
