"""A text file that the user wrote, which is the only place where a fix may lead, and its lines."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path


def position(text: str, index: int) -> tuple[int, int]:
    """The line and the column, from 1."""
    starts = _line_starts(text)
    line = bisect_right(starts, index)
    return line, index - starts[line - 1] + 1


@lru_cache(maxsize=16)
def _line_starts(text: str) -> list[int]:
    return [0, *(found.end() for found in re.finditer("\n", text))]


@dataclass(frozen=True)
class OwnFile:
    text: str = field(repr=False)
    """Decoded, with `\\n` line ends and composed letters."""
    path: Path | None = None
    delimiter: str = ""
    """For a sheet: what divides its cells."""
    start: int = 0
    """For a sheet: where its first row begins."""

    def cell(self, row: int, column: int) -> re.Match[str] | None:
        """Counted from 1. Its first group is the cell as it is written, with any quotes."""
        return self._cells.get((row, column))

    @cached_property
    def _cells(self) -> dict[tuple[int, int], re.Match[str]]:
        mark = re.escape(self.delimiter)
        pattern = re.compile(rf' *("(?:[^"]|"")*+"|[^{mark}\n]*)({mark}|\n|\Z)')
        cells, row, column = {}, 1, 1
        for cell in pattern.finditer(self.text, self.start):
            cells[row, column] = cell
            row, column = (row, column + 1) if cell[2] == self.delimiter else (row + 1, 1)
        return cells

    def position(self, index: int) -> tuple[int, int]:
        """The line and column on disk, where a letter may be stored in parts."""
        line, column = position(self.text, index)
        before = self.text[index - column + 1 : index]
        stored = "" if before.isascii() else "".join(self._stored[line - 1 : line])
        if stored.startswith(before) or not _composed(stored).startswith(before):
            return line, column
        lengths = range(len(stored) + 1)
        return line, bisect_right(lengths, len(before), key=lambda n: len(_composed(stored[:n])))

    @cached_property
    def _stored(self) -> list[str]:
        try:
            return self.path.read_text(encoding="utf-8-sig").split("\n") if self.path else []
        except (OSError, UnicodeError):
            return []


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
