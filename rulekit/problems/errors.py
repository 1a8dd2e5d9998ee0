"""The errors that are the input's fault."""

from __future__ import annotations

from collections.abc import Iterable

from rulekit.problems.problem import Problem


class RulekitError(Exception):
    """Anything that is the input's fault. Its text is fit to show to a user."""


class DefinitionError(RulekitError):
    """A game or a mod cannot be loaded. `problems` lists every reason."""

    def __init__(self, problems: Iterable[Problem], clues: Iterable[Problem] = ()) -> None:
        self.problems, self.clues = list(problems), list(clues)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, [*self.clues, *self.problems]))


class RuleError(RulekitError):
    """A rule failed during play. The game is as it was before the choice."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        super().__init__(problem)


class IllegalChoice(RulekitError, ValueError):
    """The choice is not among the options. Nothing has changed."""


class SetupError(RulekitError, ValueError):
    """The game cannot start with these players, options or seed."""


class SaveError(RulekitError):
    """A save cannot be written or read."""
