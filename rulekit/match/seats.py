"""What a save holds for the table: who sits where, in which language, and what the sandbox changed."""

from __future__ import annotations

import contextlib
import functools
import os
from dataclasses import dataclass, field
from typing import Any

from rulekit.api.backstage import machine_of
from rulekit.api.saves import Saved
from rulekit.bots.players import BOTS, DEFAULT_BOT
from rulekit.engine.position import Position

HUMAN = "human"
SEAT_KINDS = (HUMAN, *BOTS)


@dataclass(frozen=True)
class SandboxEdit:
    """The log's entries from `start` to `end` came from the sandbox, which left this position."""

    start: int
    end: int
    position: Position

    @functools.cached_property
    def as_json(self) -> dict[str, Any]:
        return {"start": self.start, "end": self.end, "position": vars(self.position)}


def usual_seats(players: int) -> list[str]:
    return [HUMAN, *[DEFAULT_BOT] * (players - 1)]


@dataclass
class Sitting:
    seats: list[str] = field(default_factory=list)
    """One of SEAT_KINDS for each. A match that is given none takes the usual ones."""
    language: str | None = None
    bot_seed: int = field(default_factory=lambda: int.from_bytes(os.urandom(6)))
    sandbox: bool = False
    edits: list[SandboxEdit] = field(default_factory=list)
    decision: int = 0
    """The number of the decision that it starts at, so that none is used twice across a resume."""

    @property
    def people(self) -> list[int]:
        return [seat for seat, kind in enumerate(self.seats) if kind == HUMAN]

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"seats": [*self.seats], "edits": [edit.as_json for edit in self.edits]}

    @classmethod
    def of(cls, saved: Saved) -> Sitting:
        """A save from the Python API has none of this, and gets the defaults."""
        data, players = saved.table, machine_of(saved.game).players
        sitting = cls(usual_seats(players), sandbox=data.get("sandbox") is True)
        seats = data.get("seats")
        if isinstance(seats, list) and len(seats) == players:
            sitting.seats = [seat if seat in SEAT_KINDS else DEFAULT_BOT for seat in seats]
        if isinstance(data.get("language"), str):
            sitting.language = data["language"]
        if type(data.get("bot_seed")) is int:
            sitting.bot_seed = data["bot_seed"]
        if type(data.get("decision")) is int:
            sitting.decision = data["decision"]
        with contextlib.suppress(TypeError, KeyError, ValueError, OverflowError):
            sitting.edits = [
                SandboxEdit(int(each["start"]), int(each["end"]), Position(**each["position"]))
                for each in data["edits"]
            ]
        return sitting
