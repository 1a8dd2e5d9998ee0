"""The colour that each component is printed in, where its style names none."""

from __future__ import annotations

import re
import zlib
from collections.abc import Sequence
from typing import Any

from rulekit.definition.kinds import fields_of
from rulekit.definition.model import Component, Definition, Value

INKS = {
    "blue": "#1f5fa8",
    "red": "#b3261e",
    "green": "#2e7d32",
    "purple": "#6a3d9a",
    "orange": "#d9730d",
    "cyan": "#00838f",
    "pink": "#c2407e",
    "brown": "#6d4c41",
    "yellow": "#f2c230",
    "grey": "#616a73",
    "gray": "#616a73",
    "white": "#e8e8e4",
    "black": "#26282b",
}
_PALETTE = list(INKS.values())[:10]
HEX = re.compile(r"#[0-9a-f]{6}|#[0-9a-f]{3}", re.IGNORECASE)


def ink(written: str) -> str | None:
    """As `#rrggbb` or `#rgb`, if it is a colour."""
    return INKS.get(written.casefold()) or (written.casefold() if HEX.fullmatch(written) else None)


def steady_ink(name: str) -> str:
    """It depends on nothing else, so that a reprinted card matches the rest."""
    return _PALETTE[zlib.crc32(name.encode()) % len(_PALETTE)]


class Painter:
    def __init__(self, game: Definition) -> None:
        self._game = game
        self._looks: Any = game.sections.get("display", {}).get("looks", {})
        members: dict[str, list[Component]] = {}
        for each in game.components.values():
            members.setdefault(each.kind, []).append(each)
        self._fields = {kind: self._colouring_field(cards) for kind, cards in members.items()}
        self._ranks = {c.id: rank for cards in members.values() for rank, c in enumerate(cards)}
        self._painted = {kind for kind, cards in members.items() if any(self.stated(c.id) for c in cards)}

    def front(self, card: Component) -> tuple[str, str]:
        """The field that sorts cards of this kind by colour, if there is one, and this card's colour."""
        field = self._fields[card.kind]
        value = card.fields.get(field)
        if own := self.stated(card.id, by_name=False):
            return "", own
        if stated := self.stated(value):
            return field, stated
        if not isinstance(value, str) or value not in self._ranks:
            return field, self.of_kind(card.kind)
        kind = self._game.components[value].kind
        if kind not in self._painted and self._game.kinds[card.kind].made_from:
            return field, self.of_kind(kind)  # One card for each: only their kinds group them.
        return field, self.like(value)

    def like(self, id: str) -> str:
        """For a card that takes after this component."""
        is_left_out = self._game.components[id].kind in self._painted and not self.stated(id)
        return INKS["black"] if is_left_out else self.of_member(id)

    def of_kind(self, kind: str) -> str:
        return _PALETTE[sorted(self._game.kinds).index(kind) % len(_PALETTE)]

    def of_member(self, id: str) -> str:
        """Tells a component from the others of its kind."""
        return self.stated(id) or _PALETTE[self._ranks[id] % len(_PALETTE)]  # type: ignore[index]

    def stated(self, value: Value | str | None, by_name: bool = True) -> str | None:
        """Of a list, the last item that has one."""
        if isinstance(value, tuple):
            return next(filter(None, map(self.stated, reversed(value))), None)
        if not isinstance(value, str):
            return None
        return ink(self._looks.get(value, {}).get("colour", value if by_name else ""))

    def _colouring_field(self, cards: Sequence[Component]) -> Any:
        """The first field with a stated colour among its values, or else the first that holds a component."""
        declared = fields_of(self._game.kinds, cards[0].kind)
        stated = (
            name for name in declared if any(self.stated(c.fields.get(declared[name].id)) for c in cards)
        )
        things = (name for name, field in declared.items() if field.type in self._game.kinds)
        return next(stated, None) or next(things, "")
