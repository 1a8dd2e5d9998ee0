"""A viewer's events, kept so that a choice or an undo costs only as much as it changed."""

from __future__ import annotations

import bisect

from rulekit.engine import views
from rulekit.engine.log import Log, Trail
from rulekit.engine.machine import Machine


class Chronicle:
    """`common` has, by the index of an entry, an event that some viewer had of it. Equal events become one
    object, so that two viewers' lists are quick to compare."""

    def __init__(self, viewer: views.Viewer, common: dict[int, views.Json]) -> None:
        self._viewer, self._common, self._trail = viewer, common, Trail()
        self._log: Log = None
        self._events: list[views.Json] = []
        self._sources: list[int] = []
        """For each event, the index of its entry."""

    def events(self, machine: Machine) -> list[views.Json]:
        if machine.log is self._log:
            return self._events
        kept, self._log = self._trail.follow(machine.log), machine.log
        standing = bisect.bisect_left(self._sources, kept)
        del self._events[standing:], self._sources[standing:]
        for index, entry in enumerate(self._trail.entries[kept:], kept):
            if event := views.event(machine.program, entry, self._viewer):
                if self._common.get(index) != event:
                    self._common[index] = event
                self._events.append(self._common[index])
                self._sources.append(index)
        return self._events
