"""The referee's side of a bot: all that one seat may know of a match, and nothing else."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.engine import views
from rulekit.engine.log import Entry, Log
from rulekit.engine.machine import Machine
from rulekit.engine.views import Json


@dataclass(frozen=True)
class Outset:
    """A moment when no rule was running, as one seat saw it."""

    view: Json
    step: int
    events: int
    """How many events the seat had witnessed by then."""


class Briefing:
    """Follows one match for one seat. Only this class touches the machine, and it passes on only what
    comes through `views`. Nothing is worked out until it is asked for, and no event is read twice."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.options: list[str] = []
        self.deciding: int | None = None
        self.choices_made = 0
        self._log: Log = None
        self._unread: list[Entry] = []
        self._events: list[Json] = []

    def update(self, machine: Machine) -> Briefing:
        """Catches up with the match. After an undo, or with another match, it starts again."""
        fresh, log = [], machine.log
        while log is not None and log is not self._log:
            log, entry = log
            fresh.append(entry)
        if log is not self._log:
            self.choices_made, self._unread, self._events = 0, [], []
        fresh.reverse()
        self.choices_made += sum([entry[0] == "chose" and entry[1] == self.seat for entry in fresh])
        self._unread += fresh
        self._machine, self._log = machine, machine.log
        self.deciding = machine.seat if machine.menu else None
        self.options = [*machine.menu] if self.deciding == self.seat else []
        return self

    def view(self) -> Json:
        return views.view(self._machine, self.seat)

    def prompted(self) -> Json:
        return prompted(self._machine) if self.options else {}

    def events(self) -> list[Json]:
        """The same list each time, grown, for as long as it is the same match."""
        self._events += views.witnessed(self._machine.program, self._unread, self.seat)
        self._unread = []
        return self._events

    def checkpoint(self) -> Outset:
        machine = self._machine
        since = views.witnessed(machine.program, machine.since_checkpoint(), self.seat)
        then = views.view(Machine(machine.program, machine.checkpoint, 0), self.seat)
        return Outset(then, machine.checkpoint[1], len(self.events()) - len(since))


def prompted(machine: Machine) -> Json:
    """The values in the prompt, as the seat that is asked sees them."""
    prompt = machine.question.prompt
    return views.named(prompt.slots, machine.details, machine.seat) if prompt else {}
