"""A match rebuilt from one seat's view alone, so that code run against it cannot give a secret away."""

from __future__ import annotations

from typing import Any, NoReturn

from rulekit.compiler import Fragment
from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import ACTIVE, EVERYONE, ME, PHASE, TURN, Datum, Program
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


class Sight:
    """`seat` is None for the referee, for whom `me` is the seat that decides."""

    def __init__(self, machine: Machine, seat: int | None) -> None:
        self.seat = seat
        self.view = view = views.view(machine, seat)
        self.me: int = next(each for each in (seat, view["deciding"], view["active"]) if each is not None)
        self._machine = Machine(machine.program, ([], 0, None), 0)
        self._machine.cells = _cells(machine.program, view, self.me)

    def work_out(self, code: Fragment, *values: Datum) -> Datum:
        """A card that the seat cannot see comes back as UNSEEN. Raises Hidden and RuleError."""
        return code(self._machine, *values)

    def attempt(self, code: Fragment, *values: Datum) -> Datum:
        """UNSEEN where `work_out` would raise."""
        try:
            return self.work_out(code, *values)
        except (Hidden, RuleError):
            return UNSEEN

    def slots(self, zone: str) -> list[str | None]:
        """The zone's cards, with None for each that the seat cannot see."""
        return _slots(self.view["zones"][zone])


def _slots(shown: views.Json) -> list[str | None]:
    return list(shown.get("slots") or [*shown["cards"], *[None] * (shown["count"] - len(shown["cards"]))])


def _cells(program: Program, view: views.Json, me: int) -> GuardedCells:
    cells = GuardedCells(opening(program, view["players"], view["options"])[0])
    cells[TURN], cells[ACTIVE], cells[PHASE], cells[ME] = view["turn"], view["active"], view["phase"], me
    for card in program.cards.values():
        cells[card.cell], cells[card.cell + 1] = UNSEEN, EVERYONE
    for name, shown in view["zones"].items():
        zone = program.zones[name]
        cells[zone.cell], cells[zone.cell + 1] = tuple(card or UNSEEN for card in _slots(shown)), None
        for id in shown["cards"]:
            cells[program.cards[id].cell] = zone
    for name, variable in program.variables.items():
        value = view["variables"].get(name, UNSEEN)
        cells[variable.cell] = _datum(program, value, variable.sort == "card")
    return cells


def _datum(program: Program, value: Datum, cards: bool) -> Datum:
    """A view names a hidden card by its slot, or in a list by None."""
    if isinstance(value, list):
        return tuple(UNSEEN if cards and item is None else _datum(program, item, cards) for item in value)
    return UNSEEN if cards and isinstance(value, str) and value not in program.rank else value
