"""A match's cells by name. Code outside the engine and the compiler reads them only through this."""

from __future__ import annotations

from collections.abc import Mapping

from rulekit.engine.program import ACTIVE, ME, PHASE, PLAYERS, TURN, Datum, Program, Variable, Zone


class Tableau:
    """The part of a Machine that says how things stand. It is the referee's: a seat gets `views`."""

    __slots__ = ()

    program: Program
    cells: list[Datum]

    @property
    def players(self) -> int:
        players: int = self.cells[PLAYERS]
        return players

    @property
    def options(self) -> dict[str, Datum]:
        """The game's options, as this match has them."""
        return self.program.options_in(self.cells)

    @property
    def turn(self) -> int:
        """From 1, or 0 during setup."""
        turn: int = self.cells[TURN]
        return turn

    @property
    def phase(self) -> str | None:
        return self.cells[PHASE] or None

    @property
    def active(self) -> int:
        """Whose turn it is."""
        seat: int = self.cells[ACTIVE]
        return seat

    @property
    def acting(self) -> int:
        """The seat that rules call `me`."""
        seat: int = self.cells[ME]
        return seat

    @acting.setter
    def acting(self, seat: int) -> None:
        self.cells[ME] = seat

    def cards_in(self, zone: Zone) -> tuple[str, ...]:
        """Top or first slot first. The order of a bag, or of a pile not yet settled, says nothing."""
        cards: tuple[str, ...] = self.cells[zone.cell]
        return cards

    def zone_of(self, card: str) -> Zone:
        zone: Zone = self.cells[self.program.cards[card].cell]
        return zone

    def knowers(self, card: str) -> int:
        """The seats that know where it is, as a mask."""
        seats: int = self.cells[self.program.cards[card].cell + 1]
        return seats

    def value_of(self, variable: Variable) -> Datum:
        return self.cells[variable.cell]

    def same_position(self, other: Tableau) -> bool:
        """Whether every card and variable is as in the other, however each came about."""
        return self.cells == other.cells

    # These two are for a copy in which things are tried. The options stay, and the log does not tell.

    def set_value(self, variable: Variable, value: Datum) -> None:
        self.cells[variable.cell] = value

    def swap_cards(self, swaps: Mapping[str, str]) -> None:
        """Puts each value where its key was, known to the same seats."""
        program, cells = self.program, self.cells
        whereabouts = {new: (self.zone_of(old), self.knowers(old)) for old, new in swaps.items()}
        for new, (zone, knowers) in whereabouts.items():
            cell = program.cards[new].cell
            cells[cell], cells[cell + 1] = zone, knowers
        for zone in program.zones.values():
            cells[zone.cell] = tuple(swaps.get(card, card) for card in cells[zone.cell])
