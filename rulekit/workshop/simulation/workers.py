"""Whatever does a long run's tasks: this process, several, or a cluster."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol, TypeVar

from rulekit.problems import RulekitError

Done = TypeVar("Done")
Progress = Callable[[str, int, int], None]
"""Is told what is being done, how many are, and of how many."""


class Stop(Exception):
    """Whatever is told of a run's progress may raise this. The run then ends as it does on Ctrl-C."""


class WorkersLost(RulekitError):
    """The games cannot go on, through no fault of theirs."""


class Workers(Protocol):
    def count(self) -> int: ...

    def submit(self, task: Callable[[], Done]) -> Callable[[], Done]:
        """Takes a task that can be pickled, and gives what waits for it. Either may raise WorkersLost."""
