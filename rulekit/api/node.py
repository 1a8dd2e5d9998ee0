"""A game as a tree, in which chance waits to be told its outcome, as a choice does."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

from rulekit.api.game import Game
from rulekit.api.rulebook import Rulebook
from rulekit.engine.chance import fresh
from rulekit.engine.paused import Paused


class Node:
    """Never changes. Like a `Game`, it holds every secret."""

    __slots__ = ("_paused", "_rules")

    def __init__(self, rules: Rulebook, paused: Paused) -> None:
        self._rules, self._paused = rules, paused

    @property
    def odds(self) -> dict[Any, Fraction]:
        """Each outcome that chance can give now, with its probability. Empty at a decision and at the end."""
        weights = self._paused.draw.weights if self._paused.draw else {}
        total = sum(weights.values())
        return {outcome: Fraction(weight, total) for outcome, weight in weights.items()}

    @property
    def game(self) -> Game | None:
        """A game of its own that stands here, with fresh chance to come. None while chance waits."""
        if self._paused.draw:
            return None
        machine = self._paused.machine.copy()
        machine.rng = fresh()
        return Game(self._rules, machine)

    def after(self, step: Any) -> Node:
        """One of the outcomes in `odds`, or else an option. Raises IllegalChoice and RuleError."""
        paused = self._paused
        return Node(self._rules, paused.decide(step) if paused.draw else paused.choose(step))

    def __copy__(self) -> Node:
        return self

    def __deepcopy__(self, memo: dict[int, Any]) -> Node:
        return self

    def __repr__(self) -> str:
        waits = f"chance in {self._paused.draw.source}" if self._paused.draw else "no chance"
        return f"<Node of {self._rules.definition.id}, {waits}>"
