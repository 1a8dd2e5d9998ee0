"""Draws a board that is a grid: its areas, doors and pieces, and the places that can be chosen."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from rulekit.definition.grids import column_letters
from rulekit.definition.model import Cell
from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, flow, plain, wrap
from rulekit.frontends.terminal.drawing.palette import OFFERED, STYLES, Palette, mark_of, token_of
from rulekit.presentation.menu.menus import MOST_LISTED, Menu
from rulekit.presentation.scene.looks import Look
from rulekit.presentation.scene.scenes import SceneBoard

_AREA = "color(252) on color(238)"
_OPEN_AREA = "bold color(231) on color(23)"
_DOOR = "bold color(221)"
_LOOSE = "color(180)"
_PAWN = "reverse on color(16)"
_MARGIN = 3
_WIDEST = 48
"""Squares widen to hold all that is on them, until the grid is so many cells across."""


class GridMap:
    """Without `shading`, areas are drawn with characters."""

    def __init__(self, board: SceneBoard, palette: Palette, menu: Menu | None, shading: bool) -> None:
        self._board, self._palette, self._shading = board, palette, shading
        self._things = {
            id: Text(" " * (len(board.cells[0]) <= 8)).join(marks)
            for id in board.squares
            if (marks := self._marks(id))
        }
        widest = max((text.cell_len for text in self._things.values()), default=0)
        across = len(board.cells[0])
        self._size = max(3, min(widest + 1, _WIDEST // across)) if across <= 12 else 2
        items = menu.items if menu else ()
        self._offered = {i.subject.id: i.number for i in items if i.subject and i.subject.id in board.places}
        self._columns = {i.amount for i in items if menu and menu.picks_a_column} - {None}
        empty = [each for each in board.squares if each not in self._things]
        self._marks_squares = len(empty) > MOST_LISTED or not self._offered.keys() >= set(empty)
        self.width = _MARGIN + self._size * len(board.cells[0])

    def draw(self, height: int, focus: str | int) -> list[Text]:
        """If not all rows fit, those around the offered squares, or else around the piece in focus."""
        cells, count = self._board.cells, max(min(height - 1, len(self._board.cells)), 1)
        wanted = set(self._offered) & set(self._board.squares)
        wanted = wanted or {
            id for id, place in self._board.places.items() if any(p.id == focus for p in place.pieces)
        }
        rows = [n for n, row in enumerate(cells) if any(cell.component in wanted for cell in row)] or [0]
        first = max(0, min((rows[0] + rows[-1] + 1 - count) // 2, len(cells) - count))
        columns = range(1, len(cells[0]) + 1)
        by_number = self._columns and self._columns <= set(columns)
        letters = "".join(self._padded(str(n) if by_number else column_letters(n).upper()) for n in columns)
        shown = range(first, first + count)
        inscriptions = self._inscribe(shown)
        rows_drawn = (self._row(row, inscriptions) for row in shown)
        return [plain(" " * _MARGIN + letters, FAINT), *rows_drawn, *flow(self._crowded(), self.width)]

    def _fits(self, square: str) -> bool:
        return self._things[square].cell_len <= max(self._size - 1, 2)

    def _crowded(self) -> Iterator[Text]:
        """What is on each square that has no room for it."""
        for square in self._things:
            if not self._fits(square):
                name = self._board.places[square].look.name
                yield plain(f"{name}: ", FAINT) + Text(" ").join(self._marks(square))

    def _padded(self, text: str) -> str:
        return " " * (cell_len(text) < self._size) + text + " " * (self._size - cell_len(text) - 1)

    def _row(self, row: int, inscriptions: dict[tuple[int, int], Text]) -> Text:
        line, column = plain(f"{row + 1:>2} ", FAINT), 0
        cells = self._board.cells[row]
        while column < len(cells):
            if inscription := inscriptions.get((row, column)):
                line.append_text(inscription)
                column += inscription.cell_len // self._size
            else:
                line.append_text(self._cell(cells[column]))
                column += 1
        return line

    def _cell(self, cell: Cell) -> Text:
        place = cell.component
        if place is None:
            return Text(" " * self._size)
        if cell.door:
            return plain("[]".rjust(self._size), f"{_OPEN_AREA if place in self._offered else _AREA} {_DOOR}")
        if place not in self._board.squares:
            return self._floor(place, self._size)
        if mark := self._things.get(place):
            mark = mark if self._fits(place) else fitted(mark, max(self._size - 1, 2))
            style = _PAWN if self._size == 2 else ""
            return fitted(Text.assemble(" " * (mark.cell_len < self._size), mark, style=style), self._size)
        is_open = place in self._offered and self._marks_squares
        symbol = cell.symbol if cell.symbol != "." else "+" if is_open else "·"
        style = OFFERED if is_open else FAINT if cell.symbol == "." else "bold color(178)"
        return plain(self._padded(symbol), style)

    def _floor(self, area: str, width: int) -> Text:
        return plain((" " if self._shading else "░") * width, _OPEN_AREA if area in self._offered else _AREA)

    def _marks(self, id: str) -> list[Text]:
        place = self._board.places[id]
        return [token_of(each) for each in (*place.pieces, *place.tokens)]

    def _inscribe(self, shown: range) -> dict[tuple[int, int], Text]:
        """By row and column: the stretches of each area that carry its name, its pieces and its hints."""
        stretches: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
        for row in shown:
            for (area, door), run in itertools.groupby(
                enumerate(self._board.cells[row]), lambda c: (c[1].component, c[1].door)
            ):
                columns = [column for column, _ in run]
                longest = area and len(columns) > stretches[area].get(row, (0, 0))[1]
                if area and longest and not door and area not in self._board.squares:
                    stretches[area][row] = (columns[0], len(columns))
        found = {}
        for area, rows in stretches.items():
            widest = max((length for _, length in rows.values()), default=0)
            usable = [(row, *span) for row, span in rows.items() if span[1] >= widest - 2]
            lines = self._area_lines(area, [length * self._size for _, _, length in usable])
            for (row, column, length), line in zip(
                usable[(len(usable) - len(lines)) // 2 :], lines, strict=False
            ):
                spare = length * self._size - line.cell_len
                parts = self._floor(area, spare // 2), line, self._floor(area, spare - spare // 2)
                found[row, column] = Text.assemble(*parts)
        return found

    def _area_lines(self, area: str, widths: list[int]) -> list[Text]:
        """Names get shorter until all fits. Failing that the pieces come first, and then the name."""
        if not widths:
            return []
        place, width, height = self._board.places[area], min(widths), len(widths)
        for short, most in ((False, None), (True, None), (True, 4), (True, 2)):
            name, facts = (
                (place.look.short_name, place.short_facts) if short else (place.look.name, place.facts)
            )
            title = wrap(plain(f"{self._offered.get(area, '')} {name}".strip()), width, 0)
            hints = self._palette.facts(facts)
            notes = flow(hints, width, " ")
            tokens = [_piece(piece, short, most) for piece in place.pieces]
            tokens += [Text.assemble(token_of(token), style=_PAWN) for token in place.tokens]
            pieces = flow(tokens, width, " ")[:height]
            whole = all(token.cell_len <= width for token in (*tokens, *hints))
            if whole and len(title) + len(notes) + len(flow(tokens, width, " ")) <= height:
                break
        lines = (title + notes)[: height - len(pieces)] + pieces
        style = _OPEN_AREA if area in self._offered else _AREA
        return [Text.assemble(fitted(line, min(line.cell_len, width)), style=style) for line in lines]


def _piece(piece: Look, short: bool, most: int | None) -> Text:
    """In an area, one that has no mark of its own goes by its name, cut to at `most` so many cells."""
    if piece.known_by_mark:
        return Text.assemble(mark_of(piece), style=_PAWN)
    text = plain(
        piece.short_name if short else piece.name, f"not bold italic {STYLES[piece.colour] or _LOOSE}"
    )
    if most:
        text.truncate(most)
    return text
