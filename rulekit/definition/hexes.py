"""Makes the corners and sides of a board of hexes, and says what touches what.

All three lie on one lattice, on which a hex with its point up is 4 wide and 8 tall. A corner or a side is
named for the first hex that has it, and for its hour on a clock there: `b2_12` is the top of `b2`.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulekit.definition.draft import Draft
from rulekit.definition.files.tree import Map
from rulekit.definition.grids import Grid
from rulekit.definition.model import Component
from rulekit.problems import Text

Point = tuple[int, int]

_RIM: Mapping[int, Point] = {
    12: (0, -4), 1: (1, -3), 2: (2, -2), 3: (2, 0), 4: (2, 2), 5: (1, 3),
    6: (0, 4), 7: (-1, 3), 8: (-2, 2), 9: (-2, 0), 10: (-2, -2), 11: (-1, -3),
}  # fmt: skip
"""By the hour: corners at the even ones, and sides at the odd."""
_BESIDE = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))
_PARTS = ("corners", "sides")


def lay_out_hexes(draft: Draft, id: Text, entry: Map, grid: Grid) -> Grid | None:
    """`grid` is the drawing, read as squares."""
    if not _holds_together(draft, id, grid):
        return None
    at = {spot: hex for hex, spot in grid.positions.items()}
    grid.lattice = {hex: (2 * column, 6 * row) for hex, (column, row) in grid.positions.items()}
    grid.layers = [[*grid.squares]]
    grid.pairs = [
        (hex, at[column + x, row + y])
        for hex, (column, row) in grid.positions.items()
        for x, y in _BESIDE
        if (column + x, row + y) in at
    ]
    draft.budget.spend(len(_RIM) * len(at), id.place)
    touching: dict[str, dict[str, dict[str, None]]] = {hex: {} for hex in grid.squares}
    named: dict[Point, str] = {}
    for hex, square in [*grid.squares.items()]:
        rim = {}
        for part, hour, point in _rim(entry, grid.lattice[hex]):
            rim[hour] = place = named.setdefault(point, f"{hex}_{hour}")
            if place not in grid.squares:
                name, here = f"{square.name}·{hour}", square.id.place
                grid.squares[place] = Component(Text(place, here), entry[part], Text(name, here))
                grid.lattice[place], touching[place] = point, {}
            touching[hex].setdefault(part, {})[place] = None
            touching[place].setdefault("hexes", {})[hex] = None
        for hour, place in rim.items():
            if not hour % 2:
                grid.rim_pairs.append((place, rim[(hour + 1) % 12 + 1]))
            for step in (-2, 0) if len(rim) == len(_RIM) else ():
                touching[place].setdefault("corners" if hour % 2 else "sides", {})[
                    rim[(hour + step) % 12 + 1]
                ] = None
    if "sides" in entry:
        grid.rim_pairs += _sides_that_meet(named)
    for part in filter(entry.__contains__, _PARTS):
        grid.layers.append([*dict.fromkeys(place for hex in grid.layers[0] for place in touching[hex][part])])
    for place, component in grid.squares.items():
        here = component.id.place
        fields = {
            Text(key, here): tuple(Text(each, here) for each in ids) for key, ids in touching[place].items()
        }
        grid.squares[place] = replace(component, fields={**component.fields, **fields})
    return grid


def _rim(entry: Map, centre: Point) -> Iterator[tuple[str, int, Point]]:
    for hour, (x, y) in _RIM.items():
        part = "sides" if hour % 2 else "corners"
        if part in entry:
            yield part, hour, (centre[0] + x, centre[1] + y)


def _sides_that_meet(named: Mapping[Point, str]) -> Iterator[tuple[str, str]]:
    """The middles of two sides that share a corner are just these steps apart."""
    for (x, y), side in named.items():
        for across, down in ((1, 3), (-1, 3), (2, 0)) if _is_side(y) else ():
            if other := named.get((x + across, y + down)):
                yield side, other


def _is_side(y: int) -> bool:
    return y % 3 == 0


def _holds_together(draft: Draft, id: Text, grid: Grid) -> bool:
    for area in grid.areas:
        draft.reject("bad-board", id, area.place, 'a board of hexes has no "area"', 'Use "each".')
        return False
    parity = next((sum(spot) % 2 for spot in grid.positions.values()), 0)
    for hex, spot in grid.positions.items():
        if sum(spot) % 2 != parity:
            hint = "Leave one space between the hexes of a row, and shift every other row by one."
            draft.reject("bad-board", id, grid.drawn_at[hex], "this hex is out of line with the first", hint)
            return False
    return True
