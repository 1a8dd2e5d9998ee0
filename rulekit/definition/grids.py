"""Reads a board that is drawn as a grid of characters."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulekit.definition.draft import Draft
from rulekit.definition.files.sources import refusal
from rulekit.definition.files.tree import Map
from rulekit.definition.model import Cell, Component
from rulekit.problems import Hint, Place, Repair, Text, limits

_WALLS = " #"
_WALL = Cell(" ", None)


@dataclass
class Grid:
    cells: list[list[Cell]] = field(default_factory=list)
    squares: dict[str, Component] = field(default_factory=dict)
    """All the components that it makes."""
    positions: dict[str, tuple[int, int]] = field(default_factory=dict)
    areas: dict[Text, bool] = field(default_factory=dict)
    """Whether each has a door."""
    drawn_at: dict[str, Place] = field(default_factory=dict)
    """The first cell of each square and area."""
    lattice: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For hexes, as are the rest: see `Board`."""
    layers: list[list[str]] = field(default_factory=list)
    pairs: list[tuple[str, str]] = field(default_factory=list)
    """The hexes that are neighbours."""
    rim_pairs: list[tuple[str, str]] = field(default_factory=list)
    """The corners that are, and the sides."""

    def edges(self) -> Iterator[tuple[str, str]]:
        """Each square with what it is joined to, in reading order."""
        doors = {str(area) for area, has_door in self.areas.items() if has_door}
        for square, (column, row) in self.positions.items():
            for x, y in ((column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)):
                if 1 <= y <= len(self.cells) and 1 <= x <= len(self.cells[0]):
                    cell = self.cells[y - 1][x - 1]
                    if cell.component and (cell.door or cell.component not in doors):
                        yield square, cell.component


def read_grid(draft: Draft, id: Text, entry: Map) -> Grid | None:
    drawing, legend = entry["grid" if "grid" in entry else "hexes"], entry["legend"]
    if isinstance(drawing, Text) and drawing.place.source.text.startswith(">", drawing.place.start):
        draft.reject(
            "bad-yaml",
            id,
            Place(drawing.place.source, drawing.place.start),
            'a drawing begins with "|", not ">"',
            Hint("", Repair(">", "|")),
        )
        return None
    meanings = _meanings(draft, legend)
    if meanings is None:
        return None
    rows = _rows(drawing) if isinstance(drawing, Text) else drawing
    width = max((len(row.rstrip()) for row in rows), default=0)
    if width * len(rows) > limits.STATE_CELLS:
        raise refusal("too-large", id.place, f"this grid has more than {limits.STATE_CELLS:,} cells")
    draft.budget.spend(width * len(rows), id.place)
    grid, unknown = Grid(), set()
    for meaning in legend.values():
        if "area" in meaning:
            grid.areas[meaning["area"]] = grid.areas.get(meaning["area"], False) or "door" in meaning
    for y, row in enumerate(rows, 1):
        cells = [_WALL] * width
        for x, symbol in enumerate(row.rstrip(), 1):
            if symbol in _WALLS:
                cells[x - 1] = Cell(symbol, None)
            elif symbol in meanings:
                cells[x - 1] = _cell(
                    grid, symbol, meanings[symbol], entry.get("prefix", ""), x, y, row.at(x - 1, x)
                )
            elif symbol not in unknown:
                unknown.add(symbol)
                name = "a tab" if symbol == "\t" else f'"{symbol}"'
                message = f"{name} is not in the legend"
                draft.problems.add("bad-board", row.at(x - 1, x), message, 'A wall is a space or "#".')
        grid.cells.append(cells)
    if unknown:
        draft.broken.add(id)
    return grid


def _rows(drawing: Text) -> list[Text]:
    """The lines, each placed directly in the source where it can be, which keeps a large grid quick."""
    rows, offset = [], 0
    source, index = drawing.place.source, drawing.place.start
    literal = source.text.startswith("|", index)
    for line in drawing.rstrip().split("\n"):
        row = drawing.part(offset, offset + len(line))
        if literal:
            index = source.text.find("\n", index) + 1
            end = source.text.find("\n", index)
            row = Text(line, Place(source, max(index, (end if end >= 0 else len(source.text)) - len(line))))
        rows.append(row)
        offset += len(line) + 1
    while rows and not rows[0].strip():
        del rows[0]
    return rows


def _meanings(draft: Draft, legend: Map) -> dict[str, Map] | None:
    """The legend's entry for each character, doors included."""
    meanings: dict[str, Map] = {}
    faults = []
    for symbol, meaning in legend.items():
        if ("each" in meaning) == ("area" in meaning) or ("door" in meaning and "each" in meaning):
            faults.append((symbol, f'"{symbol}" needs either "each", or "area" with an optional "door"'))
        elif meaning.get("each") == "seat":
            faults.append((meaning["each"], "a square cannot be a seat"))
        for character in [symbol, *([meaning["door"]] if "door" in meaning else [])]:
            if len(character) != 1:
                faults.append((character, f'"{character}" should be a single character'))
            elif character in _WALLS:
                faults.append((character, f'"{character}" is always a wall'))
            elif character in meanings:
                faults.append((character, f'"{character}" already means something else in this legend'))
            meanings[character] = meaning
    for text, message in faults:
        draft.problems.add("bad-board", text.place, message)
    return None if faults else meanings


def _cell(grid: Grid, symbol: str, meaning: Map, prefix: str, x: int, y: int, place: Place) -> Cell:
    if "area" in meaning:
        grid.drawn_at.setdefault(meaning["area"], place)
        return Cell(symbol, str(meaning["area"]), door=symbol == meaning.get("door"))
    label, kind = f"{column_letters(x)}{y}", meaning["each"]
    id = prefix + label
    position = {Text(name, kind.place): Text(str(n), place) for name, n in (("column", x), ("row", y))}
    grid.squares[id] = Component(Text(id, place), kind, Text(label.upper(), place), position)
    grid.positions[id], grid.drawn_at[id] = (x, y), place
    if len(grid.squares) > limits.COMPONENTS:
        raise refusal("too-large", place, f"this grid has more than {limits.COMPONENTS:,} squares")
    return Cell(symbol, id)


def column_letters(column: int) -> str:
    """As in a spreadsheet: a to z, then aa."""
    more, last = divmod(column - 1, 26)
    return (column_letters(more) if more else "") + chr(ord("a") + last)
