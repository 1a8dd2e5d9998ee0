"""The name, colour and mark of each component and seat."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Literal, TypeAlias

from rulekit.engine.sight import Sight
from rulekit.language.catalog import Catalog
from rulekit.presentation.display.readout import Readout
from rulekit.presentation.display.section import Display
from rulekit.presentation.words import Words

_SEAT_COLOURS = ("red", "blue", "green", "yellow", "purple", "cyan", "orange", "pink", "brown")
COLOURS = (*_SEAT_COLOURS, "white", "grey")


@dataclass(frozen=True)
class Look:
    id: str | int
    name: str
    short_name: str
    colour: str
    """One of COLOURS, or none."""
    mark: str
    """What stands for it on a board. Without one of its own it is the name, to be cut to fit."""
    mark_colour: str
    known_by_mark: bool
    icon: str = ""


Token: TypeAlias = Look | str | Literal[True] | None
"""What a place has or holds: a thing, a number or word, a truth that holds, or None for a hidden card."""


@lru_cache(32)  # Every viewer of a position asks this of every seat's sight.
def roles(display: Display, sight: Sight) -> Sequence[str | None]:
    """The component that each seat plays as."""
    found = [display.seat and sight.attempt(display.seat, seat) for seat in range(sight.view["players"])]
    return [role if isinstance(role, str) else None for role in found]


def common_roles(display: Display, own: Sight, everyones: Iterable[Sight]) -> list[str | None]:
    """Those that all the seats see alike, so that a seat goes by one name on every screen."""
    if not any(cast := roles(display, own)):
        return [*cast]
    casts = [roles(display, sight) for sight in everyones]
    return [each[0] if len(set(each)) == 1 else None for each in zip(*casts, strict=True)]


class Looks:
    """`cast` has, for each seat, the component that it plays as, or None. Nothing else here depends on the
    position."""

    def __init__(
        self, catalog: Catalog, words: Words, display: Display, readout: Readout, cast: Sequence[str | None]
    ) -> None:
        self._components, self._faces = catalog.definition.components, catalog.faces
        self._words, self._looks, self._readout, self._cast = words, display.looks, readout, cast
        self._first_seat = int(display.pictured)
        has_grid = any(board.cells for board in catalog.definition.boards.values())
        self._crosses = len(cast) == 2 and (has_grid or not display.pictured)
        self._made: dict[str | int, Look] = {}

    def of(self, id: str | int) -> Look:
        if id not in self._made:
            self._made[id] = replace(self._look(id), icon=self._icon(id))
        return self._made[id]

    def knows(self, value: object) -> bool:
        """Whether it is a component."""
        return isinstance(value, str) and value in self._faces

    def _look(self, id: str | int) -> Look:
        name, colour, mark = self._words.owner(id), self._colour(id), self._hint(id, "mark")
        if isinstance(id, str):
            known = bool(mark) or id in self._cast
            return Look(id, name, self._readout.short_name(id), colour, mark or name, colour, known)
        if not mark and (role := self._cast[id]):
            pawn = self.of(role)
            return Look(id, name, name, colour, pawn.mark, pawn.colour, True)
        mark = mark or ("XO"[id] if self._crosses else str(id + self._first_seat))
        return Look(id, name, name, colour, mark, colour, True)

    @cached_property
    def tints(self) -> dict[str, str]:
        words, sources = self._words, {*self._looks, *COLOURS}
        tinted = (id for id, each in self._components.items() if not sources.isdisjoint((id, *each.parts)))
        colours = {str(id): colour for id in tinted if (colour := self._colour(id))}
        return (
            {words.label("components", id): colour for id, colour in colours.items()}
            | {words.owner(seat): self._colour(seat) for seat in range(len(self._cast))}
            | {words.text(short): colours[id] for id in colours if (short := self._hint(id, "short"))}
        )

    def _colour(self, of: str | int) -> str:
        """A component with no colour of its own takes that of the one it was made from, or is named for."""
        if isinstance(of, int):
            role, default = self._cast[of], _SEAT_COLOURS[of % len(_SEAT_COLOURS)]
            return self._hint(of, "colour") or (role and self._colour(role)) or default
        component = self._components[self._faces.get(of, of)]
        names = (self._hint(id, "colour") or id for id in (component.id, *component.parts))
        return next((str(name) for name in names if name in COLOURS), "")

    def _icon(self, of: str | int) -> str:
        """It is lent in the same way as a colour."""
        if isinstance(of, int):
            role = self._cast[of]
            return self._hint(of, "icon") or (self._icon(role) if role else "")
        component = self._components[self._faces.get(of, of)]
        return next(filter(None, (self._hint(id, "icon") for id in (component.id, *component.parts))), "")

    def _hint(self, of: str | int, key: str) -> str:
        id = f"seat_{of}" if isinstance(of, int) else self._faces.get(of, of)
        return str(self._looks.get(id, {}).get(key, ""))
