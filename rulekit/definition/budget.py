"""A bound on work that grows as one count times another, such as components times fields."""

from __future__ import annotations

from rulekit.definition.files.sources import refusal
from rulekit.problems import Place, limits


class Budget:
    def __init__(self) -> None:
        self._left = 2 * limits.STATE_CELLS

    def spend(self, steps: int, place: Place) -> None:
        self._left -= steps
        if self._left < 0:
            raise refusal("too-large", place, "with this, the game is too large to put together")
