"""What OpenSpiel's kinds of observation show: events with perfect recall, and otherwise the view."""

from __future__ import annotations

import json
from typing import Any

import pyspiel

from rulekit.engine import views
from rulekit.engine.log import entries
from rulekit.engine.machine import Machine


class Observer:
    """Public is what every seat has seen. A seat's private part is whatever it has seen beyond that."""

    tensor = None

    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self.dict: dict[str, Any] = {}

    def set_from(self, state: Any, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: Any, player: int) -> str:
        machine, kind = state.node.match.machine, self._kind
        seen = views.events if kind.perfect_recall else views.view
        beyond = _private_events if kind.perfect_recall else _private_view
        part, everyone = seen if kind.public_info else beyond, tuple(range(machine.players))
        shown: object
        if kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            shown = [player, part(machine, player)]
        elif kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            shown = [[seat, part(machine, seat)] for seat in everyone]
        elif kind.public_info:
            shown = seen(machine, everyone)
        else:
            return ""
        return json.dumps(shown, separators=(",", ":"))


def _private_events(machine: Machine, seat: int) -> list[views.Json]:
    program, everyone = machine.program, tuple(range(machine.players))
    return [
        event
        for entry in entries(machine.log)
        if (event := views.event(program, entry, seat)) and event != views.event(program, entry, everyone)
    ]


def _private_view(machine: Machine, seat: int) -> views.Json:
    own, public = views.view(machine, seat), views.view(machine, tuple(range(machine.players)))
    return {
        part: {name: value for name, value in own[part].items() if (name, value) not in public[part].items()}
        for part in ("zones", "variables")
    }
