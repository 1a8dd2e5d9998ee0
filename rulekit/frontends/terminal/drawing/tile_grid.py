"""Draws an open grid: its tiles with their edges, and the spots that can be chosen."""

from __future__ import annotations

from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, plain
from rulekit.frontends.terminal.drawing.palette import OFFERED, STYLES, token_of
from rulekit.presentation.menu.menus import Menu
from rulekit.presentation.scene.tile_maps import Edges, LaidTile, TileMap

_JUNCTIONS = "▫╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
"""For each mix of no line, a light one and a heavy one, counting up from the west edge to the north."""
_MARGIN, _CELL = 4, 4


def tile_sign(edges: Edges, tiles: TileMap) -> Text:
    """On one line. With more than two sorts of edge, they are spelt clockwise from the north."""
    if len(tiles.edge_looks) > 2:
        return Text().join(_letter(edge, tiles) for edge in edges)
    return Text.assemble(_arm(edges[3], tiles), _junction(edges, tiles), _arm(edges[1], tiles))


def _style(edge: int, tiles: TileMap) -> str:
    return STYLES[tiles.edge_looks[edge - 1].colour] if edge else ""


def _junction(edges: Edges, tiles: TileMap) -> Text:
    return plain(_JUNCTIONS[int("".join(map(str, edges)), 3)], _style(max(edges), tiles))


def _arm(edge: int, tiles: TileMap) -> Text:
    return plain(" ─━"[edge], _style(edge, tiles))


def _letter(edge: int, tiles: TileMap) -> Text:
    return fitted(plain(tiles.edge_looks[edge - 1].mark[:1] if edge else "·", _style(edge, tiles)), 1)


class TileGrid:
    def __init__(self, tiles: TileMap, menu: Menu | None, room: int) -> None:
        """`room` is the width of the terminal."""
        self._tiles, self._laid = tiles, {(tile.column, tile.row): tile for tile in tiles.laid.values()}
        placings = [(item.placing, item.number) for item in (menu.items if menu else ()) if item.placing]
        one_tile = len({placing.tile for placing, _ in placings}) == 1
        self._offered = {(p.column, p.row): number if one_tile else "+" for p, number in reversed(placings)}
        self._columns = self._span(0, max((room - _MARGIN) // _CELL, 1))
        self.width = _MARGIN + _CELL * len(self._columns)

    def _span(self, axis: int, most: int) -> range:
        """The columns or rows that are in use, or as many of the middle ones as fit."""
        used = [spot[axis] for spot in (*self._laid, *self._offered)] or [0]
        first = min(used) + max(max(used) - min(used) + 1 - most, 0) // 2
        return range(first, min(max(used) + 1, first + most))

    def draw(self, height: int) -> list[Text]:
        lettered = len(self._tiles.edge_looks) > 2
        names = "".join(_direction(column, "WE").center(_CELL) for column in self._columns)
        lines = [plain(" " * _MARGIN + names, FAINT)]
        for row in self._span(1, max((height - 1) // (3 if lettered else 1), 1)):
            cells = [self._cell((column, row), lettered) for column in self._columns]
            for n, parts in enumerate(zip(*cells, strict=True)):
                name = plain(_direction(row, "NS") * (n == lettered), FAINT)
                lines.append(Text().join(fitted(part, _CELL) for part in (name, *parts)))
        return lines

    def legend(self) -> list[Text]:
        """Which line, or which letter, stands for each sort of edge."""
        tiles = self._tiles
        signs = (
            _letter(edge, tiles) if len(tiles.edge_looks) > 2 else _arm(edge, tiles) + _arm(edge, tiles)
            for edge in range(1, len(tiles.edge_looks) + 1)
        )
        return [sign + plain(f" {look.name}") for sign, look in zip(signs, tiles.edge_looks, strict=True)]

    def _cell(self, spot: tuple[int, int], lettered: bool) -> list[Text]:
        if tile := self._laid.get(spot):
            return self._in_letters(tile) if lettered else [self._in_lines(tile)]
        number = Text(" ") + plain(self._offered.get(spot, ""), OFFERED)
        return [Text(), number, Text()] if lettered else [number]

    def _in_lines(self, tile: LaidTile) -> Text:
        tiles, (_, east, _, west) = self._tiles, tile.edges
        marks = _marks(tile)
        arms = [_arm(east, tiles)] * (2 - marks.cell_len)
        return Text.assemble(_arm(west, tiles), _junction(tile.edges, tiles), marks, *arms)

    def _in_letters(self, tile: LaidTile) -> list[Text]:
        north, east, south, west = (_letter(edge, self._tiles) for edge in tile.edges)
        middle = fitted(_marks(tile) or plain("▫", FAINT), 2)
        return [Text(" ") + north, west + middle + east, Text(" ") + south]


def _marks(tile: LaidTile) -> Text:
    marks = Text().join(map(token_of, tile.tokens))
    return fitted(marks, min(marks.cell_len, 2))


def _direction(steps: int, letters: str) -> str:
    return f"{letters[steps > 0]}{abs(steps)}" if steps else "·"
