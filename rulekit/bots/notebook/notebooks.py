"""The referee's shelf of notebooks for one match, so that asking again reads only what is new."""

from __future__ import annotations

from rulekit.bots.brief import Briefing
from rulekit.bots.notebook.follower import Notebook
from rulekit.engine.machine import Machine
from rulekit.engine.views import Json


class Notebooks:
    def __init__(self) -> None:
        self._briefings: dict[int, Briefing] = {}
        self._kept: dict[int, tuple[list[Json], Notebook]] = {}

    def of(self, machine: Machine, seat: int) -> Notebook:
        events = self._briefings.setdefault(seat, Briefing(seat)).update(machine).events()
        if seat not in self._kept or self._kept[seat][0] is not events:
            self._kept[seat] = events, Notebook(machine.program, seat)
        return self._kept[seat][1].read(events)
