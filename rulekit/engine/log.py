"""The referee's log of everything that happened, including what nobody saw.

It is a linked list, newest first, so adding to it is cheap and copies share their past. An entry is a
tuple of plain data that starts with its type. Saves store entries as they are, so their shapes are fixed.
`happenings` gives the shapes, and reads them for code outside the engine, which only passes entries on.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypeAlias

Entry: TypeAlias = tuple[Any, ...]
Log: TypeAlias = "tuple[Log, Entry] | None"


def entries(log: Log, since: Log = None) -> list[Entry]:
    """Oldest first. `since` is an earlier state of the same log."""
    found = []
    while log is not None and log is not since:
        log, entry = log
        found.append(entry)
    found.reverse()
    return found


def added(log: Log, earlier: Log) -> list[Entry] | None:
    """The entries since `earlier`, oldest first. None if the log does not follow on from it."""
    found: list[Entry] = []
    while log is not None:
        if log is earlier:
            found.reverse()
            return found
        log, entry = log
        found.append(entry)
    return None


def shortened(log: Log, length: int) -> Log:
    """As it was when it had so many entries."""
    for _ in range(len(entries(log)) - length):
        log = log and log[0]
    return log


def linked(record: Iterable[Entry], log: Log = None) -> Log:
    for entry in record:
        log = (log, entry)
    return log


class Trail:
    """A log as a list. Following the log, forwards or back, costs only as much as has changed."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._states: list[Log] = []
        self._lengths = {id(None): 0}

    def follow(self, log: Log) -> int:
        """Gives how many of the entries that it had still stand."""
        fresh = []
        while log is not None and id(log) not in self._lengths:
            fresh.append(log)
            log = log[0]
        kept = self.length(log)
        for gone in self._states[kept:]:
            del self._lengths[id(gone)]
        fresh.reverse()
        self._states[kept:] = fresh
        self.entries[kept:] = [state[1] for state in fresh]
        self._lengths.update({id(state): length for length, state in enumerate(fresh, kept + 1)})
        return kept

    def length(self, log: Log) -> int:
        """Of the log that was last followed, or of an earlier state of it."""
        return self._lengths[id(log)]


def outcomes(record: Iterable[Entry]) -> list[Any]:
    """What chance gave."""
    return [entry[1] for entry in record if entry[0] == "chance"]
