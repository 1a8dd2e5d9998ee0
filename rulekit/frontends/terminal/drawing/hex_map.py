"""Draws a board of hexes, with its corners and sides, and the number of each place that can be chosen."""

from __future__ import annotations

from collections import defaultdict

from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, plain
from rulekit.frontends.terminal.drawing.palette import OFFERED, STYLES, Palette, token_of
from rulekit.presentation.menu.menus import Menu
from rulekit.presentation.scene.looks import Look, Token
from rulekit.presentation.scene.scenes import SceneBoard

_TALL, _FLAT = (0, 0, 1, 2, 3), (0, 0, 1, 1, 1)
"""The line for each step down the lattice, from the middle of one row of hexes towards the next."""
_OUTLINE = {(1, -3): "╲", (2, 0): "│", (1, 3): "╱", (-1, 3): "╲", (-2, 0): "│", (-1, -3): "╱"}
_OUTLINE |= dict.fromkeys([(0, -4), (2, -2), (2, 2), (0, 4), (-2, 2), (-2, -2)], "·")


class HexMap:
    def __init__(self, board: SceneBoard, palette: Palette, menu: Menu | None, room: int) -> None:
        """`room` is the width of the terminal."""
        self._board, self._palette = board, palette
        self._hexes = {id: shape for id, shape in board.shapes.items() if shape.form == "hex"}
        self._left = min(shape.x for shape in self._hexes.values()) - 2
        across = max(shape.x for shape in self._hexes.values()) + 2 - self._left
        self._step = 3 if 3 * across + 3 <= room else 2
        if 2 * across + 3 > room and len(self._hexes) == len(board.shapes):
            self._step = 1
        self.width = self._step * across + 3
        items = reversed(menu.items if menu else ())
        self._offered = {item.subject.id: item.number for item in items if item.subject and item.on_a_map}

    def draw(self, tall: bool) -> list[Text]:
        if self._step == 1:
            return self._without_outlines()
        steps, pitch = (_TALL, 4) if tall else (_FLAT, 2)
        lines: dict[int, dict[int, Text]] = defaultdict(dict)

        def put(x: int, y: int, text: Text, down: int = 0) -> None:
            lines[y // 6 * pitch + steps[y % 6] + down][x] = text

        for hex in self._hexes.values():
            for (x, y), stroke in _OUTLINE.items():
                put(hex.x + x, hex.y + y, plain(stroke, FAINT))
        for id, shape in self._board.shapes.items():
            if shape.form == "hex":
                for down, text in self._inside(id, tall).items():
                    put(shape.x, shape.y, fitted(text, min(text.cell_len, 4 * self._step - 4)), down)
            elif text := self._on_the_rim(id, shape.form):
                put(shape.x, shape.y, fitted(text, min(text.cell_len, 3)))
        return [self._line(lines[n]) for n in range(min(lines), max(lines) + 1)]

    def _without_outlines(self) -> list[Text]:
        """A line for each row, where a board of hexes alone is too wide for more."""
        rows: dict[int, dict[int, Text]] = defaultdict(dict)
        for id, shape in self._hexes.items():
            text = self._on_the_rim(id, "corner")
            rows[shape.y][shape.x] = fitted(text, min(text.cell_len, 3))
        return [self._line(rows[y]) for y in sorted(rows)]

    def _line(self, texts: dict[int, Text]) -> Text:
        line = Text()
        for x, text in sorted(texts.items()):
            start = 1 + (x - self._left) * self._step - (text.cell_len - 1) // 2
            line.append_text(Text(" " * (start - line.cell_len)) + text)
        return line

    def _inside(self, id: str, tall: bool) -> dict[int, Text]:
        """By how many lines below its middle."""
        place, label = self._board.places[id], self._board.shapes[id].label
        name = plain(self._offered[id], OFFERED) if id in self._offered else plain(place.look.name, FAINT)
        own = self._palette.facts(place.short_facts) or [*map(_named, place.tokens)]
        own, pieces = ([plain(label)] if label else []) + own, [*map(_marked, place.pieces)]
        if tall:
            return {-1: name, 0: Text(" ").join(own), 1: Text().join(pieces)}
        parts = [name] * (id in self._offered or not (own or pieces)) + pieces + own
        return {0: Text(" ").join(parts)}

    def _on_the_rim(self, id: str, form: str) -> Text:
        place = self._board.places[id]
        marks = Text().join(map(_marked, (*place.pieces, *place.tokens)))
        if id in self._offered:
            return plain(self._offered[id], OFFERED) + marks
        return marks or plain("·" * (form == "corner"), FAINT)


def _marked(token: Token) -> Text:
    """A seat that goes by its number must not look like the number of an option."""
    text = token_of(token)
    if isinstance(token, Look) and isinstance(token.id, int):
        return plain("@" * token.mark.isdigit(), STYLES[token.mark_colour]) + text
    return text


def _named(token: Token) -> Text:
    if isinstance(token, Look) and not token.known_by_mark:
        return plain(token.short_name, STYLES[token.colour])
    return _marked(token)
