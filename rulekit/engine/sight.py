"""A match rebuilt from one seat's view alone, so that code run against it cannot give a secret away."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NoReturn

from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import ACTIVE, EVERYONE, ME, PHASE, TURN, Code, Datum, Program, Question, Variable
from rulekit.engine.selections import Quota, quota_of
from rulekit.problems import RuleError


class Hidden(Exception):
    """The code needs something that the seat does not see."""


class _Unseen:
    """Stands for a face-down card. It can be counted, and nothing more."""

    def __eq__(self, other: object) -> NoReturn:
        raise Hidden

    def __hash__(self) -> NoReturn:
        raise Hidden


UNSEEN = _Unseen()


class GuardedCells(list[Datum]):
    """Cells that raise Hidden when one that holds UNSEEN is read."""

    def __getitem__(self, index: Any) -> Any:
        value = super().__getitem__(index)
        if value is UNSEEN:
            raise Hidden
        return value


class _WatchedCells(GuardedCells):
    reads: set[int]

    def __getitem__(self, index: Any) -> Any:
        self.reads.add(index)
        value = list.__getitem__(self, index)
        if value is UNSEEN:
            raise Hidden
        return value


def blinded(machine: Machine, variables: Iterable[Variable]) -> Machine:
    """A copy whose rules raise Hidden if they read one of these."""
    copy = machine.copy()
    copy.cells = GuardedCells(copy.cells)
    for variable in variables:
        copy.set_value(variable, UNSEEN)
    return copy


@dataclass(frozen=True)
class Asked:
    """A decision, for the seat that makes it or for the referee."""

    seat: int
    turn: int
    question: Question
    values: Mapping[str, Datum]
    """Those in its prompt."""
    options: Mapping[str, Datum]
    """What each stands for, as a view would give it."""
    quota: Quota | None = None
    """For a choice of several things."""

    @classmethod
    def of(cls, machine: Machine, viewer: views.Viewer) -> Asked:
        options = views.offered(machine, viewer)
        values = views.prompted(machine)
        return cls(machine.seat, machine.turn, machine.question, values, options, quota_of(machine))


class Sight:
    """`me` is the viewer's seat, or else the one that decides. For a watcher, code cannot use `me`."""

    def __init__(self, program: Program, view: views.Json, viewer: views.Viewer) -> None:
        self.view = view
        deciding = view["active"] if view["deciding"] is None else view["deciding"]
        self.me: int = viewer if isinstance(viewer, int) else deciding
        self.seats = () if viewer == views.REFEREE else viewer if isinstance(viewer, tuple) else (viewer,)
        """Those who must all see a thing for it to be in sight."""
        self._machine = Machine(program, ([], 0, None), 0)
        self._cells = _cells(program, view, UNSEEN if isinstance(viewer, tuple) else self.me)
        self._machine.cells = self._watched = _WatchedCells(self._cells)
        self.reads: set[int] = set()
        """The cells that `attempt` and `slots` have looked at. Whoever reads the view itself may add more."""

    def changed_since(self, earlier: Sight) -> set[int] | None:
        """The cells that differ from those of another sight of the game. None if the views differ in what no
        cell holds: the variables of face-down cards."""
        program, view, old = self._machine.program, self.view, earlier.view
        changed = {
            cell for cell in (TURN, ACTIVE, PHASE, ME) if self._cells[cell] is not earlier._cells[cell]
        }
        for name, shown in view["zones"].items():
            if shown != (was := old["zones"][name]):
                moved = set(shown["cards"]).symmetric_difference(was["cards"])
                changed |= {program.zones[name].cell, *(program.cards[id].cell for id in moved)}
        now, then = view["variables"], old["variables"]
        if now == then:
            return changed
        names = now.keys() ^ then.keys() | {n for n, value in now.items() if value != then.get(n, value)}
        if not names <= program.variables.keys():
            return None
        return changed | {program.variables[name].cell for name in names}

    def attempt(self, code: Code, *values: Datum) -> Datum:
        """What a fragment gives. UNSEEN stands for a hidden card, and for all of it if it needs a secret."""
        self._watched.reads = self.reads
        try:
            return code(self._machine, *values)
        except (Hidden, RuleError):
            return UNSEEN

    def imagined(self, step: int) -> Machine:
        """A match that stands at a phase's options. It raises Hidden once it needs a secret, or chance."""
        machine = Machine(self._machine.program, ([], step, None), 0, _no_chance)
        machine.cells = GuardedCells(self._machine.cells)
        machine.program.steps[step].run(machine, machine.cells)
        return machine

    def slots(self, zone: str) -> list[str | None]:
        """The zone's cards, with None for each that the seat cannot see."""
        self.reads.add(self._machine.program.zones[zone].cell)
        return _slots(self.view["zones"][zone])


def _no_chance(source: str, outcomes: object) -> NoReturn:
    raise Hidden


def _slots(shown: views.Json) -> list[str | None]:
    return list(shown.get("slots") or [*shown["cards"], *[None] * (shown["count"] - len(shown["cards"]))])


def _cells(program: Program, view: views.Json, me: Datum) -> list[Datum]:
    cells = [*_unknown(program, view["players"], (*view["options"].items(),))]
    cells[TURN], cells[ACTIVE], cells[PHASE], cells[ME] = view["turn"], view["active"], view["phase"], me
    for name, shown in view["zones"].items():
        zone = program.zones[name]
        if "slots" in shown:
            cells[zone.cell] = tuple([card or UNSEEN for card in shown["slots"]])
        else:
            cells[zone.cell] = (*shown["cards"],) + (UNSEEN,) * (shown["count"] - len(shown["cards"]))
        cells[zone.cell + 1] = None
        for id in shown["cards"]:
            cells[program.cards[id].cell] = zone
    for name, value in view["variables"].items():
        if variable := program.variables.get(name):
            is_plain = variable.sort != "card" and value.__class__ is not list
            cells[variable.cell] = value if is_plain else _datum(program, value, variable.sort == "card")
    return cells


@lru_cache(32)
def _unknown(program: Program, players: int, options: tuple[tuple[str, Datum], ...]) -> tuple[Datum, ...]:
    """The cells of a seat that sees no card and no variable."""
    cells = opening(program, players, dict(options))[0]
    for card in program.cards.values():
        cells[card.cell], cells[card.cell + 1] = UNSEEN, EVERYONE
    for variable in program.variables.values():
        # A tile that the seat cannot see is not on the table that it sees.
        cells[variable.cell] = None if variable.sort == "spot" and variable.owner in program.cards else UNSEEN
    return tuple(cells)


def _datum(program: Program, value: Datum, cards: bool) -> Datum:
    """A view names a hidden card by its slot, or in a list by None."""
    if isinstance(value, list):
        return tuple(UNSEEN if cards and item is None else _datum(program, item, cards) for item in value)
    return UNSEEN if cards and isinstance(value, str) and value not in program.rank else value
