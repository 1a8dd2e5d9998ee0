"""What the play check finds, and how to see it again."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.engine.machine import Machine
from rulekit.problems import Problem, ProblemCode
from rulekit.workshop.playcheck.setups import Setup

_KINDS: dict[ProblemCode, str] = {
    "dead-end": "dead_end",
    "endless-play": "endless_turn",
    "unfinished": "unfinished",
    "leak": "leak",
    "wrong-notebook": "notebook",
}


@dataclass(frozen=True)
class Finding:
    problem: Problem
    setup: Setup
    seed: int
    decisions: int
    """How many choices were made before it."""
    before: Machine | None
    """The match just before it. None if it comes before the first decision."""
    option: str | None
    """The choice that sets it off from there, if one does."""

    @property
    def kind(self) -> str:
        return _KINDS.get(self.problem.code, "failing_rule")

    @property
    def seat(self) -> int | None:
        """Who decides in `before`."""
        return self.before.seat if self.before and self.before.menu else None

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for one fault that turns up in several games. A leak's message varies with the cards."""
        problem = self.problem
        return self.kind, problem.place, problem.notice if self.kind == "leak" else problem.message
