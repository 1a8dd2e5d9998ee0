"""An open grid: a table with no edge, whose places are values and not components.

A spot is named by the way to it from the first one, `centre`: `n2e1` is two north and one east.
"""

from __future__ import annotations

import re
from functools import lru_cache

from rulekit.engine.log import Log
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum

CENTRE = "centre"
_NAME = re.compile(r"(?:([ns])([1-9][0-9]{0,17}))?(?:([ew])([1-9][0-9]{0,17}))?")
_KEPT = 4096


class OpenGrid:
    def __init__(self, tiles: tuple[str, ...], cells: tuple[int, ...]) -> None:
        """The cells say where each of the tiles lies, if it does."""
        self._tiles, self._cells = tiles[::-1], cells[::-1]
        self._last: tuple[object, Log, dict[str | None, str]] = None, None, {}

    def laid(self, machine: Machine) -> dict[str | None, str]:
        """The tile on each spot. Laying one adds to the log, so the answer is kept until that grows."""
        cells, log, laid = self._last
        if machine.cells is not cells or machine.log is not log:
            laid = dict(zip(map(machine.cells.__getitem__, self._cells), self._tiles, strict=True))
            laid.pop(None, None)
            if machine.cells.__class__ is list:  # Other sorts note each cell that is read.
                self._last = machine.cells, machine.log, laid
        return laid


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


def tile_at(machine: Machine, grid: OpenGrid, spot: str | None) -> str | None:
    return grid.laid(machine).get(spot)


def frontier(machine: Machine, grid: OpenGrid) -> tuple[str, ...]:
    """The empty spots beside a tile, in reading order. With no tile yet, the centre."""
    taken = grid.laid(machine)
    free = {beside for spot in taken for beside in around(spot) if beside not in taken}
    return tuple(sorted(free, key=lambda spot: position(spot)[::-1])) or (CENTRE,)
