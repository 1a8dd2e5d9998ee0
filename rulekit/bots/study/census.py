"""A position as numbers: what each seat has, and what lies on the table. No game has to say what counts."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rulekit.engine.machine import Machine
from rulekit.engine.program import Program, Variable, Zone
from rulekit.engine.views import in_use

Numbers: TypeAlias = NDArray[np.float64]

_MOST_ALIKE = 80
"""More cards or places than this are counted together, as no practice could tell each one's worth."""


class _Columns(dict[Hashable, int]):
    def __missing__(self, key: Hashable) -> int:
        self[key] = len(self)
        return self[key]


class Census:
    """`of` gives a row for each seat and a last one for the table. A column means the same in every row."""

    def __init__(self, program: Program, players: int) -> None:
        self.players, self._columns = players, _Columns()
        self._acting, self._turn = self._columns["active"], self._columns["turn"]
        faces = {id: card.face for id, card in program.cards.items()}
        if len(set(faces.values())) > 2 * _MOST_ALIKE:
            faces = dict.fromkeys(faces, "")
        zones = [zone for zone in program.zones.values() if in_use(zone.owner, players)]
        variables = [each for each in program.variables.values() if in_use(each.owner, players)]
        tallies = [each for each in variables if each.per_seat]
        variables = [each for each in variables if not each.per_seat]
        self._tallies = [
            (
                v,
                self._columns["tally", v.id],
                self._columns["lead", v.name if len(tallies) <= _MOST_ALIKE else v.id],
            )
            for v in tallies
        ]
        own = [zone for zone in zones if isinstance(zone.owner, int)]
        piles = [zone for zone in zones if zone.owner is None]
        # Every zone has its size counted. Of what a seat has, and of the common zones, each card counts too.
        sizes = [(zone, self._row(zone), self._columns["size", zone.id]) for zone in zones]
        cards = [
            (zone, {id: self._card(zone, faces[id]) for id in sorted(zone.accepts)}) for zone in own + piles
        ]
        amounts = [(v, self._row(v), self._columns["amount", v.id]) for v in variables if v.sort != "seat"]
        claims = [each for each in variables if each.sort == "seat"]
        few = len(claims) <= _MOST_ALIKE
        self._claims = [
            (v, self._columns["claim", v.id], self._columns["claim", v.name if few else v.id]) for v in claims
        ]
        names = [id for id in program.rank if id not in program.cards]
        lists = [v for v in variables if v.sort == "component" and isinstance(v.owner, int)]
        items = [
            (v, {id: self._columns["item", v.id, id] for id in fitting})
            for v in lists
            if len(fitting := [id for id in names if v.accepts(id) or v.accepts((id,))]) <= _MOST_ALIKE
        ]
        self.width = width = len(self._columns)
        self.faces_held = len({faces[id] for zone in own for id in zone.accepts})
        """How many different cards a seat can have."""
        self._sizes = [(zone, row * width + column) for zone, row, column in sizes]
        self._amounts = [(variable, row * width + column) for variable, row, column in amounts]
        self._items = [
            (v, {id: self._row(v) * width + at for id, at in columns.items()}) for v, columns in items
        ]
        self._cards = [
            (zone, {id: self._row(zone) * width + column for id, column in columns.items()}.__getitem__)
            for zone, columns in cards
        ]

    def _row(self, thing: Zone | Variable) -> int:
        return thing.owner if isinstance(thing.owner, int) else self.players

    def _card(self, zone: Zone, face: str) -> int:
        return self._columns["card", zone.id if zone.owner is None else "", face]

    def of(self, machine: Machine) -> Numbers:
        width, cards_in, value_of = self.width, machine.cards_in, machine.value_of
        ones = [machine.active * width + self._acting]
        for zone, column_of in self._cards:
            ones += map(column_of, cards_in(zone))
        for variable, column in self._items:
            value = value_of(variable)
            ones += [column[id] for id in (value if value.__class__ is tuple else (value,)) if id in column]
        for variable, together, alone in self._claims:
            if (value := value_of(variable)) is not None:
                seats: Sequence[int] = value if value.__class__ is tuple else (value,)
                for seat in seats:
                    if seat is not None and seat < self.players:
                        ones += (seat * width + together, seat * width + alone)
        amounts = {self.players * width + self._turn: machine.turn}
        for zone, index in self._sizes:
            amounts[index] = amounts.get(index, 0) + len(cards_in(zone))
        for variable, index in self._amounts:
            if value := value_of(variable):
                size = len(value) if value.__class__ is tuple else value if isinstance(value, int) else 1
                amounts[index] = amounts.get(index, 0) + size
        for variable, total, lead in self._tallies:
            numbers = value_of(variable)
            for seat, number in enumerate(numbers[: self.players]):
                amounts[seat * width + total] = amounts.get(seat * width + total, 0) + number
                ones += [seat * width + lead] * (0 < number == max(numbers))
        found = np.bincount(ones, minlength=(self.players + 1) * width).astype(np.float64)
        found[[*amounts]] = [*amounts.values()]
        return found.reshape(-1, width)
