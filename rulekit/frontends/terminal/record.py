"""A match's past: each seat's events, and the log played again across any edits made in the sandbox."""

from __future__ import annotations

import bisect
import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulekit.api.rulebook import Rulebook
from rulekit.engine import views
from rulekit.engine.chance import Misfit, Recording
from rulekit.engine.log import Entry, Trail, entries, linked
from rulekit.engine.machine import Machine
from rulekit.engine.position import Position, arrange
from rulekit.engine.program import Datum, Origin
from rulekit.problems import RuleError


@dataclass(frozen=True)
class Edit:
    """The log's entries from `start` to `end` came from the sandbox, which left this position."""

    start: int
    end: int
    position: Position

    @functools.cached_property
    def as_json(self) -> dict[str, Any]:
        return {"start": self.start, "end": self.end, "position": vars(self.position)}


@dataclass(frozen=True)
class Moment:
    """The match at a decision or at its end, after so many edits."""

    machine: Machine
    edits: int


@dataclass
class _Account:
    events: list[views.Json] = field(default_factory=list)
    sources: list[int] = field(default_factory=list)
    """For each event, the index of its entry."""
    trail: Trail = field(default_factory=Trail)


class Chronicle:
    """Each viewer's events, kept so that a choice or an undo costs only as much as it changed."""

    def __init__(self) -> None:
        self._accounts: dict[int | None, _Account] = {}

    def events(self, machine: Machine, viewer: int | None) -> list[views.Json]:
        account = self._accounts.setdefault(viewer, _Account())
        kept = account.trail.follow(machine.log)
        standing = bisect.bisect_left(account.sources, kept)
        del account.events[standing:], account.sources[standing:]
        for index, entry in enumerate(account.trail.entries[kept:], kept):
            if event := views.event(machine.program, entry, viewer):
                account.events.append(event)
                account.sources.append(index)
        return account.events


class _UpToAnEdit(Recording):
    """The last step before an edit ran on into chance that the edit then struck from the log."""

    def ran_out(self, source: str, outcomes: Sequence[Datum]) -> int | None:
        return None


def moments(
    rules: Rulebook,
    machine: Machine,
    edits: Sequence[Edit],
    observer: Callable[[Machine, Origin], None] | None = None,
) -> Iterator[Moment]:
    """Each has the chance to come that `machine` has. Raises Misfit where the log no longer fits."""
    record, program = entries(machine.log), rules.program
    options = machine.program.options_in(machine.cells)
    checkpoint, start = rules.opening(machine.players, options), 0
    try:
        for count, edit in enumerate([*edits, None]):
            stretch = record[start : edit.start if edit else None]
            again = Machine(program, checkpoint, machine.rng)
            if observer:
                again.observer = functools.partial(observer, again)
            for copy in _steps(again, stretch, _UpToAnEdit if edit else Recording):
                copy.rng = machine.rng
                yield Moment(copy, count)
            if edit:
                checkpoint, start = arrange(program, edit.position, linked(record[: edit.end])), edit.end
    except (RuleError, ValueError, TypeError, LookupError, AttributeError) as error:
        raise Misfit(str(error)) from None


def _steps(machine: Machine, stretch: list[Entry], oracle: type[Recording]) -> Iterator[Machine]:
    machine.oracle = oracle(entry[1] for entry in stretch if entry[0] == "chance")
    yield machine.begin().copy()
    for entry in stretch:
        if entry[0] == "chose":
            machine.choose(entry[3])
            yield machine.copy()
