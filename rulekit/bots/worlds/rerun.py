"""Runs a match on from a checkpoint so that one seat witnesses given events.

What the seat saw is repeated. What it did not see is drawn afresh, with the events ahead as a guide. When an
event comes out wrong, the run goes back to the likeliest cause and tries something else there.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from rulekit.bots.trial import attempt
from rulekit.engine import views
from rulekit.engine.log import Log, entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum
from rulekit.engine.views import Json

_ENTRIES_A_SETBACK = 10


class _Astray(Exception):
    """`got` came out where `wanted` should have, if the difference is as simple as that."""

    def __init__(self, got: Datum = None, wanted: Datum = None) -> None:
        self.got, self.wanted = got, wanted


@dataclass
class _Fork:
    """A choice or a draw that the seat did not see."""

    untried: list[Datum]
    """The last is the one being tried."""
    values: Mapping[Datum, Datum]
    """What each option stands for."""

    def means(self, way: Datum, value: Datum) -> bool:
        return value in (way, self.values.get(way, way))


@dataclass(frozen=True)
class _Stop:
    """A decision that was reached with all events right so far."""

    machine: Machine
    events: int
    forks: int


class Rerun:
    def __init__(self, seat: int, events: Sequence[Json], moved: Mapping[int, str], random: Random) -> None:
        """`moved` suggests the card for some of the events that move one unseen."""
        self._seat, self._events, self._moved, self._random = seat, events, moved, random
        self._forks: list[_Fork] = []
        self._next_fork = self._next_event = 0
        self._checked: Log = None

    def run(self, start: Machine, fits: Callable[[Machine], bool], setbacks: int) -> Machine | None:
        """`start` stands at a checkpoint. Gives up after going back so many times, or fewer if each
        takes long, as a large setup does."""
        stops = [_Stop(start, 0, 0)]
        while True:
            try:
                machine = self._step(stops[-1])
                if self._next_event < len(self._events):
                    stops.append(_Stop(machine, self._next_event, self._next_fork))
                elif fits(machine):
                    return machine
                else:
                    raise _Astray
            except _Astray as astray:
                setbacks -= 1 + len(entries(self._machine.log, stops[-1].machine.log)) // _ENTRIES_A_SETBACK
                if setbacks < 0 or not self._go_back(astray):
                    return None
                while stops[-1].forks >= len(self._forks):
                    stops.pop()

    def _step(self, stop: _Stop) -> Machine:
        self._machine = machine = stop.machine.copy()
        self._next_event, self._next_fork, self._checked = stop.events, stop.forks, machine.log
        if machine.result:
            raise _Astray
        machine.oracle = self._draw
        if not attempt(machine, self._choice(machine) if machine.menu else None):
            raise _Astray
        machine.oracle = None
        self._check()
        return machine

    def _check(self) -> None:
        machine = self._machine
        for event in views.witnessed(machine.program, entries(machine.log, self._checked), self._seat):
            if self._next_event == len(self._events):
                raise _Astray
            if event != (wanted := self._events[self._next_event]):
                raise _Astray(*_difference(event, wanted))
            self._next_event += 1
        self._checked = machine.log

    def _choice(self, machine: Machine) -> str:
        event, menu = self._events[self._next_event], machine.menu
        if event["type"] != "chose" or event["seat"] != machine.seat:
            raise _Astray
        option: str = event["option"]
        if option in menu:
            return option
        if machine.seat == self._seat:
            raise _Astray
        ahead = [*self._cards_ahead(self._next_event + 1, far=False)]
        likely = next((option for card in ahead for option in menu if menu[option] == card), None)
        return str(self._fork([*menu], likely, menu))

    def _draw(self, source: str, outcomes: Sequence[Datum]) -> int:
        self._check()
        zone = self._machine.program.zones.get(source)
        if zone is None and source != "random":
            event = self._events[self._next_event] if self._next_event < len(self._events) else {}
            if event.get("face", "") is None:
                counts = {face: int(face) for face in outcomes if face.isdecimal()}
                return outcomes.index(self._fork([*outcomes], None, counts))
            if event.get("face") not in outcomes:
                raise _Astray
            return outcomes.index(event["face"])
        ahead = self._cards_ahead(self._next_event, far=zone is not None and zone.ordered)
        likely = next((card for card in ahead if card in outcomes), None)
        return outcomes.index(self._fork([*outcomes], likely, {}))

    def _cards_ahead(self, start: int, far: bool) -> Iterator[str]:
        for index in range(start, len(self._events)):
            event = self._events[index]
            if event["type"] == "chose" and not far:
                return
            if event["type"] == "shuffled":
                yield from event.get("cards", ())
            elif card := event.get("card") or self._moved.get(index):
                yield card

    def _fork(self, ways: list[Datum], likely: Datum, values: Mapping[Datum, Datum]) -> Datum:
        if self._next_fork == len(self._forks):
            self._random.shuffle(ways)
            ways = [*dict.fromkeys(ways if likely is None else [likely, *ways])]
            self._forks.append(_Fork(ways[::-1], values))
        self._next_fork += 1
        return self._forks[self._next_fork - 1].untried[-1]

    def _go_back(self, astray: _Astray) -> bool:
        """Changes the latest fork that could have given what was wanted, or else just the latest."""
        forks = self._forks
        del forks[self._next_fork :]
        for index in reversed(range(len(forks) if astray.got != astray.wanted else 0)):
            fork = forks[index]
            better = [way for way in fork.untried[:-1] if fork.means(way, astray.wanted)]
            if better and fork.means(fork.untried[-1], astray.got):
                fork.untried = [*(way for way in fork.untried[:-1] if way != better[0]), better[0]]
                del forks[index + 1 :]
                return True
        while forks and len(forks[-1].untried) == 1:
            forks.pop()
        if forks:
            forks[-1].untried.pop()
        return bool(forks)


def _difference(got: Datum, wanted: Datum) -> tuple[Datum, Datum]:
    """The first values that differ in two events."""
    if isinstance(got, dict) and isinstance(wanted, dict):
        got, wanted = [*got.values()], [*wanted.values()]
    if isinstance(got, list) and isinstance(wanted, list):
        pairs = ((a, b) for a, b in zip(got, wanted, strict=False) if a != b)
        return _difference(*next(pairs, (None, None)))
    return got, wanted
