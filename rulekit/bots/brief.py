"""The referee's side of a bot: all that one seat may know of a match, and nothing else."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass

from rulekit.engine import views
from rulekit.engine.blanks import unaided
from rulekit.engine.chance import Misfit
from rulekit.engine.happenings import Chose, count_choices, happenings, this_turn
from rulekit.engine.log import Entry, Log, added, entries
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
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
        self.unaided: list[str] = []
        """Those of the options that take a card which is carried out by hand for a blank."""
        self.deciding: int | None = None
        self.choices_made = 0
        self.turn = self.choices_this_turn = 0
        self.began_again = True
        """Whether the last update did not follow on from the one before."""
        self._log: Log = None
        self._unread: list[Entry] = []
        self._events: list[Json] = []

    def update(self, machine: Machine) -> Briefing:
        """Catches up with the match. After an undo, or with another match, it starts again."""
        fresh = added(machine.log, self._log)
        self.began_again = fresh is None
        if fresh is None:
            fresh = entries(machine.log)
            self.choices_made, self._unread, self._events = 0, [], []
        self.choices_made += count_choices(fresh, self.seat)
        latest = this_turn(fresh)
        if self.began_again or len(latest) < len(fresh):
            self.choices_this_turn = 0
        self.choices_this_turn += count_choices(latest, self.seat)
        self.turn = machine.turn
        self._unread += fresh
        self._machine, self._log = machine, machine.log
        self.deciding = machine.seat if machine.menu else None
        self.options = [*machine.menu] if self.deciding == self.seat else []
        self.unaided = unaided(machine) if self.options else []
        return self

    def view(self) -> Json:
        return views.view(self._machine, self.seat)

    def prompted(self) -> Json:
        return views.prompted(self._machine) if self.options else {}

    def events(self) -> list[Json]:
        """The same list each time, grown, for as long as it is the same match."""
        self._events += views.witnessed(self._machine.program, self._unread, self.seat)
        self._unread = []
        return self._events

    def bookmark(self) -> Callable[[], Briefing]:
        """Gives what makes new ones that have read this far, for matches that branch off here."""
        count, then = len(self.events()), copy(self)

        def opened() -> Briefing:
            briefing = copy(then)
            briefing._events, briefing._unread = then._events[:count], []
            return briefing

        return opened

    def checkpoint(self) -> Outset:
        machine = self._machine
        since = views.witnessed(machine.program, machine.since_checkpoint(), self.seat)
        then = machine.at_checkpoint()
        return Outset(views.view(then, self.seat), then.step, len(self.events()) - len(since))


def earlier_this_turn(machine: Machine, seat: int) -> Iterator[Briefing]:
    """The briefings for the choices that a seat has made so far in this turn, for a bot that missed them."""
    program, record = machine.program, entries(machine.log)
    start, latest = opening(program, machine.players, machine.options), this_turn(record)
    for index, each in enumerate(happenings(latest) if machine.turn else (), len(record) - len(latest)):
        if isinstance(each, Chose) and each.seat == seat:
            try:
                yield Briefing(seat).update(Machine(program, start, 0).replay(record[:index]))
            except Misfit:
                return  # A match from an old save may have a past that today's engine cannot repeat.
