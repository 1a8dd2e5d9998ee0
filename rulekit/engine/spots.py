"""An open grid: a table with no edge, whose places are values and not components.

A spot is named by the way to it from the first one, `centre`: `n2e1` is two north and one east.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from rulekit.engine.program import Datum
from rulekit.engine.tableau import Tableau

CENTRE = "centre"
_NAME = re.compile(r"(?:([ns])([1-9][0-9]{0,17}))?(?:([ew])([1-9][0-9]{0,17}))?")
_KEPT = 4096


@dataclass(frozen=True, eq=False)
class OpenGrid:
    tiles: tuple[str, ...]
    cells: tuple[int, ...]
    """Where each of the tiles lies, if it does."""


def is_spot(value: Datum) -> bool:
    return isinstance(value, str) and (value == CENTRE or bool(value and _NAME.fullmatch(value)))


@lru_cache(maxsize=_KEPT)
def position(spot: str) -> tuple[int, int]:
    """Its column and row, which count east and south from 0."""
    found = _NAME.fullmatch(spot)
    if not found:
        return 0, 0
    column, row = int(found[4] or 0), int(found[2] or 0)
    return -column if found[3] == "w" else column, -row if found[1] == "n" else row


def spot_at(column: int, row: int) -> str:
    down = f"{'ns'[row > 0]}{abs(row)}" if row else ""
    across = f"{'we'[column > 0]}{abs(column)}" if column else ""
    return down + across or CENTRE


@lru_cache(maxsize=_KEPT)
def around(spot: str) -> tuple[str, ...]:
    """North, east, south and west."""
    column, row = position(spot)
    return tuple(spot_at(column + x, row + y) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0)))


def apart(one: str, other: str) -> int:
    return sum(abs(a - b) for a, b in zip(position(one), position(other), strict=True))


def tile_at(tableau: Tableau, grid: OpenGrid, spot: str | None) -> str | None:
    spots = [*map(tableau.cells.__getitem__, grid.cells)]
    return grid.tiles[spots.index(spot)] if spot and spot in spots else None


def frontier(tableau: Tableau, grid: OpenGrid) -> tuple[str, ...]:
    """The empty spots beside a tile, in reading order. With no tile yet, the centre."""
    taken = set(filter(None, map(tableau.cells.__getitem__, grid.cells)))
    free = {beside for spot in taken for beside in around(spot)} - taken
    return tuple(sorted(free, key=lambda spot: position(spot)[::-1])) or (CENTRE,)
