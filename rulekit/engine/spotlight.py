"""Makes one card a blank while a match is played, in the match itself and in every world that a bot imagines.

Only a program that was compiled as `blankable` takes any notice. A blank has no effect and no hooks, and its
numbers are 0, but for its cost.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from rulekit.engine.machine import Machine

COST_FIELDS = ("cost", "price")


@dataclass
class Spotlight:
    cards: tuple[str, ...] = ()
    blank: bool = False
    keeps_numbers: bool = False
    only_for: int | None = None
    """For a card that anyone may use: the one seat to which it is a blank."""
    match: Machine | None = None
    acted: dict[str, int] = field(default_factory=dict)
    """Every component whose effect or hooks have been reached in that match, and for which seat at first."""

    @contextmanager
    def on(self) -> Iterator[Spotlight]:
        token = _SPOTLIGHT.set(self)
        try:
            yield self
        finally:
            _SPOTLIGHT.reset(token)


_SPOTLIGHT: ContextVar[Spotlight | None] = ContextVar("spotlight", default=None)


def acts(machine: Machine, component: str) -> bool:
    if (light := _SPOTLIGHT.get()) is None:
        return True
    if machine is light.match:
        light.acted.setdefault(component, machine.acting)
    return not (light.blank and component in light.cards and light.only_for in (None, machine.acting))


def printed_number(card: str, number: int | None) -> int | None:
    light = _SPOTLIGHT.get()
    return (
        0 if number and light and light.blank and card in light.cards and not light.keeps_numbers else number
    )
