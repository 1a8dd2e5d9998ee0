"""The colour and the mark of each component and seat."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, plain
from rulekit.presentation.display import Display
from rulekit.presentation.words import Words
from rulekit.problems import printable

# Mid tones, which can be read on a dark terminal and on a light one.
COLOURS = {
    "red": "color(203)", "orange": "color(208)", "yellow": "color(178)", "green": "color(71)",
    "cyan": "color(37)", "blue": "color(33)", "purple": "color(135)", "pink": "color(205)",
    "brown": "color(137)", "white": "default", "grey": FAINT,
}  # fmt: skip
_SEAT_COLOURS = ("red", "blue", "green", "yellow", "purple", "cyan", "orange", "pink", "brown")


class Palette:
    """`roles` has, for each seat, the component that it plays as, or None."""

    def __init__(self, words: Words, display: Display, roles: Sequence[str | None]) -> None:
        self._words, self._looks, self._roles = words, display.looks, roles
        self._faces = words.compiled.catalog.faces
        named: list[str | int] = [*words.definition.components, *range(len(roles))]
        self._styles = {printable(self._name(each)): style for each in named if (style := self.colour(each))}
        shorts = {id: look["short"] for id, look in self._looks.items() if "short" in look and id in named}
        self._styles |= {
            printable(words.text(name)): c for id, name in shorts.items() if (c := self.colour(id))
        }
        longest_first = sorted(filter(None, self._styles), key=len, reverse=True)
        self._names = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z0-9])")

    def paint(self, text: str, style: str = "") -> Text:
        """With each name in its colour, unless the whole text is faint."""
        painted = plain(text, style)
        for match in self._names.finditer(painted.plain) if self._styles and style != FAINT else ():
            painted.stylize(self._styles[match[0]], *match.span())
        return painted

    def colour(self, of: str | int) -> str:
        """A component with no colour of its own takes that of the one it was made from, or is named for."""
        if isinstance(of, int):
            own = self._look(f"seat_{of}", "colour")
            role = self._roles[of] if of < len(self._roles) else None
            default = COLOURS[_SEAT_COLOURS[of % len(_SEAT_COLOURS)]]
            return COLOURS.get(own) or (role and self.colour(role)) or default
        component = self._words.definition.components[self._faces.get(of, of)]
        names = (self._look(id, "colour") or id for id in (component.id, *component.parts))
        return next((COLOURS[name] for name in names if name in COLOURS), "")

    def mark(self, of: str | int) -> Text:
        """At most two cells wide."""
        if isinstance(of, str):
            mark = self._look(self._faces.get(of, of), "mark") or self._name(of)
        elif own := self._look(f"seat_{of}", "mark"):
            mark = own
        elif of < len(self._roles) and (role := self._roles[of]):
            return self.mark(role)
        else:
            mark = "XO"[of % 2] if len(self._roles) == 2 else str(of)
        mark = printable(mark)
        return plain(set_cell_size(mark, 2) if cell_len(mark) > 2 else mark, f"bold {self.colour(of)}")

    def has_mark(self, of: str | int) -> bool:
        """Whether players know it by its mark."""
        return isinstance(of, int) or of in self._roles or bool(self._look(self._faces.get(of, of), "mark"))

    def _look(self, id: str, key: str) -> str:
        return self._looks.get(id, {}).get(key, "")

    def _name(self, of: str | int) -> str:
        return self._words.name(of, "seat") if isinstance(of, int) else self._words.label("components", of)
