"""What the play check finds, and how to see it again."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rulekit.engine.machine import Machine
from rulekit.problems import Problem
from rulekit.workshop.playcheck.setups import Setup

Kind: TypeAlias = Literal["failing_rule", "dead_end", "endless_turn", "unfinished", "leak", "notebook"]


@dataclass(frozen=True)
class Finding:
    kind: Kind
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
    def identity(self) -> tuple[object, ...]:
        """Equal for one fault that turns up in several games. A leak's message varies with the cards."""
        problem = self.problem
        return self.kind, problem.place, problem.notice if self.kind == "leak" else problem.message


def kind_of(problem: Problem) -> Kind:
    """For the problem of a RuleError."""
    if problem.code == "dead-end":
        return "dead_end"
    return "endless_turn" if problem.code == "endless-play" else "failing_rule"
