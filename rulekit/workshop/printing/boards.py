"""Each board as shapes and labels, at the size that it is played on. All is in millimetres."""

from __future__ import annotations

import contextlib
import math
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any

from rulekit.definition.kinds import lineage
from rulekit.definition.model import Board, Cell, Definition
from rulekit.presentation.words import Words
from rulekit.problems import Place, Problems, limits
from rulekit.workshop.printing.inks import INKS, Painter
from rulekit.workshop.printing.pictures import Picture
from rulekit.workshop.printing.runs import Lines, plain
from rulekit.workshop.printing.sheets import ANY_PAPER, LARGEST_BOARD, MARGIN, Size, board_width
from rulekit.workshop.printing.styles import Styles

Point = tuple[float, float]

_ONE_SHEET = ANY_PAPER.width - 2 * MARGIN - 8
_HEX = ((0, -4), (2, -2), (2, 2), (0, 4), (-2, 2), (-2, -2))
_PAWN, _ROOMY = 15.5, 45.0
"""The sides of the smallest square that a pawn stands on, and of the largest that is worth its paper."""


@dataclass(frozen=True)
class Shape:
    points: tuple[Point, ...]
    """Two make a line."""
    colour: str = ""
    """It is filled with a pale tint of this."""
    weight: float = 0.25
    """Of its outline."""


@dataclass(frozen=True)
class Label:
    middle: Point
    room: Size
    words: Lines
    icon: Picture | None = None
    notes: Lines = ()
    faint: bool = False


@dataclass(frozen=True)
class Drawing:
    id: str
    size: Size
    shapes: tuple[Shape, ...]
    labels: tuple[Label, ...]
    place: Place = field(compare=False)
    art: Picture | None = None


class Draughtsman:
    def __init__(self, game: Definition, words: Words, styles: Styles) -> None:
        self._game, self._words, self._styles, self._painter = game, words, styles, Painter(game)

    def drawings(self, problems: Problems) -> Iterator[Drawing]:
        for board in self._game.boards.values():
            if max(len(board.neighbours), sum(map(len, board.cells))) > limits.PRINTED_PLACES:
                message = f"this board is not printed, as it has more than {limits.PRINTED_PLACES:,} places"
                problems.notice("too-large", board.id.place, message)
                continue
            style = self._styles.section.get("boards", {}).get(board.id, {})
            draw = self._grid if board.cells else self._ring if board.ring else self._map
            drawn = (self._hexes if board.lattice else draw)(board)
            with contextlib.suppress(ValueError):  # The styles have reported it, if there is one.
                drawn = _scaled(drawn, board_width(style.get("width", "")) / drawn.size.width)
            drawn = _scaled(drawn, min(1, LARGEST_BOARD / max(drawn.size)))
            art = style.get("art")
            yield replace(drawn, art=art and self._styles.finder.find(art, art.place))

    def _grid(self, board: Board) -> Drawing:
        across, down = len(board.cells[0]), len(board.cells)
        side = min(max(_ONE_SHEET / max(across, down), _PAWN), _ROOMY)
        cells = {(x, y): c for y, row in enumerate(board.cells) for x, c in enumerate(row) if c.component}
        symbols = Counter(cell.symbol for cell in cells.values() if cell.component in board.squares)
        areas: dict[str, set[tuple[int, int]]] = {}
        shapes, labels = [], []
        for (x, y), cell in cells.items():
            if (id := str(cell.component)) not in board.squares:
                areas.setdefault(id, set()).add((x, y))
                continue
            is_usual, icon = cell.symbol == symbols.most_common(1)[0][0], self._icon(id)
            colour = "" if is_usual else self._painter.of_kind(self._game.components[id].kind)
            shapes.append(Shape(_box((x, y, x + 1, y + 1), side), self._painter.stated(id) or colour))
            words = () if icon else plain(self._words.label("components", id) if is_usual else cell.symbol)
            middle, room = ((x + 0.5) * side, (y + 0.5) * side), Size(side, side).grown(-side / 8)
            labels.append(Label(middle, room, words, icon, faint=is_usual and not icon))
        for id, spots in areas.items():
            shapes[:0] = (Shape(_box(run, side), self._painter.of_member(id), 0) for run in _runs(spots))
            left, top, right, bottom = _largest_box(spots)
            middle = (left + right) * side / 2, (top + bottom) * side / 2
            labels.append(self._label(id, middle, Size((right - left) * side, (bottom - top) * side)))
        shapes += _walls(cells, areas, side)
        size = Size(across * side, down * side)
        return Drawing(str(board.id), size, tuple(shapes), tuple(labels), board.id.place)

    def _hexes(self, board: Board) -> Drawing:
        """With a ring to put a piece in at each corner that is a place."""
        hexes, parts = board.layers[0], {id for layer in board.layers[1:] for id in layer}
        xs, ys = zip(*(board.lattice[id] for id in hexes), strict=True)
        width = min(max(_ONE_SHEET * 4 / (max(xs) - min(xs) + 5), 2.4 * _PAWN if parts else 1.4 * _PAWN), 70)
        across, down, rim = width / 4, width / math.sqrt(3) / 4, width / 9

        def at(x: float, y: float) -> Point:
            return rim + (x - min(xs) + 2) * across, rim + (y - min(ys) + 4) * down

        shapes, labels = [], []
        is_varied = len({self._game.components[id].kind for id in hexes}) > 1
        for id in hexes:
            (x, y), kind = board.lattice[id], self._game.components[id].kind
            corners = tuple(at(x + dx, y + dy) for dx, dy in _HEX)
            colour = self._painter.of_kind(kind) if is_varied else INKS["yellow"]
            shapes.append(Shape(corners, self._painter.stated(id) or colour, 0.6))
            room = Size(width * 0.62, width * 0.62)
            labels.append(Label(at(x, y), room, plain(self._words.label("components", id)), faint=True))
            if is_varied or self._icon(id):
                name = plain(self._words.label("kinds", kind))
                labels.append(Label(at(x, y), room.grown(-width / 16), name, self._icon(id)))
        spots = (board.lattice[id] for id in board.lattice if id in parts)
        shapes += (Shape(_circle(at(x, y), rim * 0.9), "#ffffff", 0.4) for x, y in spots if y % 3)
        right, bottom = at(max(xs) + 2, max(ys) + 4)
        return Drawing(str(board.id), Size(right + rim, bottom + rim), (*shapes,), (*labels,), board.id.place)

    def _ring(self, board: Board) -> Drawing:
        count = len(board.neighbours)
        outer = max(_ONE_SHEET, count * 4.0)
        inner = outer - min(outer * 0.68, 2.2 * math.pi * outer / count)
        shapes, labels = [], []

        def at(radius: float, turns: float) -> Point:
            angle = 2 * math.pi * turns / count
            return outer + radius * math.sin(angle), outer - radius * math.cos(angle)

        for n, id in enumerate(board.neighbours):
            steps = [n - 0.5 + step / 24 for step in range(25)]
            points = [at(outer, step) for step in steps] + [at(inner, step) for step in reversed(steps)]
            shapes.append(Shape(tuple(points), self._painter.of_member(id), 0.8))
            radius = (outer + inner) / 2
            side = min(outer - inner, 2 * math.pi * radius / count) * 0.7
            labels.append(self._label(id, at(radius, n), Size(side, side)))
        labels.append(
            Label((outer, outer), Size(inner, inner).grown(inner / 6), plain(self._words.game_name))
        )
        return Drawing(
            str(board.id), Size(2 * outer, 2 * outer), tuple(shapes), tuple(labels), board.id.place
        )

    def _map(self, board: Board) -> Drawing:
        import networkx

        graph: networkx.Graph[str] = networkx.Graph()
        graph.add_nodes_from(board.neighbours)
        graph.add_edges_from((id, other) for id, beside in board.neighbours.items() for other in beside)
        side = max(_ONE_SHEET, 60 * math.sqrt(len(graph)))
        # Springs can settle in a tangle, so it takes the roomiest of several. Past 499 they need SciPy.
        tries = range(400 // len(graph) + 1) if len(graph) < 500 else ()
        spreads = [networkx.spring_layout(graph, iterations=200, seed=seed) for seed in tries]
        spread = max(spreads, key=_least_gap) if spreads else networkx.circular_layout(graph)
        share = min(_least_gap(spread) * 0.4, 0.3)
        reach = side / 2 / (1 + share)
        radius = share * reach
        at = {id: (side / 2 + reach * float(x), side / 2 + reach * float(y)) for id, (x, y) in spread.items()}
        shapes = [Shape((at[one], at[other]), "", 1) for one, other in graph.edges]
        shapes += (
            Shape(_circle(middle, radius), self._painter.of_member(id), 0.6) for id, middle in at.items()
        )
        labels = (self._label(id, middle, Size(1.9 * radius, 1.5 * radius)) for id, middle in at.items())
        return Drawing(str(board.id), Size(side, side), tuple(shapes), tuple(labels), board.id.place)

    def _label(self, id: str, middle: Point, room: Size) -> Label:
        place = self._game.components[id]
        facts = ((name, self._styles.field(place, name, value)) for name, value in place.fields.items())
        notes = "\n".join(f"{self._words.label('fields', name)}: {value}" for name, value in facts if value)
        name = plain(self._words.label("components", id))
        return Label(middle, room.grown(-min(room) / 12), name, self._icon(id), plain(notes))

    def _icon(self, id: str) -> Picture | None:
        names = [id, *(kind.id for kind in lineage(self._game.kinds, self._game.components[id].kind))]
        return next((self._styles.icons[name].picture for name in names if name in self._styles.icons), None)


def _circle(middle: Point, radius: float) -> tuple[Point, ...]:
    turns = (step * math.pi / 24 for step in range(48))
    return tuple((middle[0] + radius * math.cos(turn), middle[1] + radius * math.sin(turn)) for turn in turns)


def _least_gap(spread: Mapping[str, Any]) -> float:
    points = [tuple(map(float, point)) for point in spread.values()]
    return min((math.dist(*pair) for pair in combinations(points, 2)), default=1)


def _walls(cells: Mapping[tuple[int, int], Cell], areas: Container[str], side: float) -> Iterator[Shape]:
    """Around the board, and around each area that is entered by doors."""
    with_doors = {cell.component for cell in cells.values() if cell.door}
    for (x, y), cell in cells.items():
        corners = _box((x, y, x + 1, y + 1), side)
        for n, (dx, dy) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0))):
            other, edge = cells.get((x + dx, y + dy)), (corners[n], corners[(n + 1) % 4])
            if other and (cell.component not in areas or other.component == cell.component):
                continue
            if not other or other.component in areas or (cell.component in with_doors and not cell.door):
                yield Shape(edge, "", 1)
            elif cell.door:
                yield from _doorway(*edge)


def _doorway(start: Point, end: Point) -> list[Shape]:
    """A wall with a gap, and a step inside it."""
    dx, dy = end[0] - start[0], end[1] - start[1]

    def at(along: float, inwards: float = 0) -> Point:
        return start[0] + dx * along - dy * inwards, start[1] + dy * along + dx * inwards

    arrow = Shape((at(0.3, 0.12), at(0.7, 0.12), at(0.5, 0.45)), "#ffffff", 0.4)
    return [Shape((start, at(0.12)), "", 1), Shape((at(0.88), end), "", 1), arrow]


def _box(box: Sequence[int], side: float) -> tuple[Point, ...]:
    left, top, right, bottom = (each * side for each in box)
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _runs(spots: set[tuple[int, int]]) -> Iterator[tuple[int, int, int, int]]:
    """Each unbroken stretch of a row, as its left, top, right and bottom."""
    for x, y in sorted(spots):
        if (x - 1, y) not in spots:
            end = x
            while (end, y) in spots:
                end += 1
            yield x, y, end, y + 1


def _largest_box(spots: set[tuple[int, int]]) -> tuple[int, int, int, int]:
    """Inside an area of any shape, for its name."""
    boxes = []
    for left, top, right, bottom in _runs(spots):
        while all((x, bottom) in spots for x in range(left, right)):
            bottom += 1
        boxes.append((left, top, right, bottom))
    return max(boxes, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))


def _scaled(drawn: Drawing, by: float) -> Drawing:
    def moved(point: Point) -> Point:
        return point[0] * by, point[1] * by

    shapes = (replace(shape, points=tuple(map(moved, shape.points))) for shape in drawn.shapes)
    labels = (replace(each, middle=moved(each.middle), room=Size(*moved(each.room))) for each in drawn.labels)
    return replace(drawn, size=Size(*moved(drawn.size)), shapes=tuple(shapes), labels=tuple(labels))
