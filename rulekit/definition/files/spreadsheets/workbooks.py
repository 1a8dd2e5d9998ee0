"""The rows of cards in a workbook of either format, as text. Formulas give their saved values."""

from __future__ import annotations

import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Sequence

from rulekit.definition.files.sources import refusal
from rulekit.definition.files.spreadsheets.header import HEADER_ROWS, find_header
from rulekit.definition.files.spreadsheets.refusals import SAVE_AS, no_header, too_large
from rulekit.definition.files.spreadsheets.tabs import Tab, TooLarge
from rulekit.problems import DefinitionError, limits

_LAST_ROW = 1_048_576
"""Of a spreadsheet, counting empty ones."""


def read_workbook(data: bytes, name: str) -> list[list[str]]:
    """Raises DefinitionError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and extensions, which do not matter here.
            return _rows(_tab_of_cards(_tabs(data, name), name))
    except DefinitionError:
        raise
    except TooLarge:
        raise too_large(name) from None
    except Exception:  # A damaged file can make the libraries raise nearly anything.
        raise refusal(
            "unreadable-file",
            name,
            "this workbook is damaged",
            f"Open it in a spreadsheet. {SAVE_AS}",
        ) from None


def _tabs(data: bytes, name: str) -> Sequence[Tab]:
    """The visible ones."""
    package = zipfile.ZipFile(io.BytesIO(data))
    members = package.namelist()
    # zipfile never gives more of a member than the size stated here.
    if sum(member.file_size for member in package.infolist()) > limits.WORKBOOK_BYTES:
        hint = "Copy the cards into a workbook of their own."
        message = f"this workbook unpacks to more than {limits.WORKBOOK_BYTES:,} bytes"
        raise refusal("too-large", name, message, hint)
    if main := next((each for each in members if re.fullmatch(r"xl/workbook\w*\.xml", each)), None):
        from rulekit.definition.files.spreadsheets import xlsx

        return xlsx.tabs(data, package, main)
    if "mimetype" in members and b"opendocument.spreadsheet" in package.read("mimetype"):
        from rulekit.definition.files.spreadsheets import ods

        return ods.tabs(data)
    raise refusal("unreadable-file", name, "this is not an .xlsx or .ods workbook", SAVE_AS)


def _tab_of_cards(tabs: Sequence[Tab], name: str) -> Tab:
    """One with ids comes before one with names, and that before a mere list of names."""
    ranked: dict[tuple[bool, bool], list[Tab]] = {}
    for tab in tabs:
        if header := find_header(itertools.islice(tab.rows(), HEADER_ROWS)):
            ranked.setdefault((header.has_id, header.has_id or header.understood > 1), []).append(tab)
    if not ranked:
        raise no_header(name)
    found, *others = ranked[max(ranked)]
    if others:
        message = f'the tabs "{found.title}" and "{others[0].title}" could both be the cards'
        raise refusal("unclear-column", name, message, "Hide the tabs that are not to be used.")
    return found


def _rows(tab: Tab) -> list[list[str]]:
    rows: list[list[str]] = []
    cells = characters = 0
    for index, written in enumerate(tab.rows()):
        if index > _LAST_ROW:
            raise TooLarge
        if not written:
            continue
        cells, characters = cells + len(written), characters + sum(map(len, written))
        if cells > limits.SHEET_CELLS or characters > limits.FILE_BYTES:
            raise TooLarge
        row = [unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", cell)) for cell in written]
        while row and not row[-1]:
            row.pop()
        if row and index >= limits.SHEET_ROWS:
            raise TooLarge
        if row:
            rows += [*([] for _ in range(index - len(rows))), row]
    width = max(map(len, rows))
    if len(rows) * width > limits.SHEET_CELLS:
        raise TooLarge
    rows = [row + [""] * (width - len(row)) for row in rows]
    _fill_merged(tab, rows)
    if sum(len(cell) for row in rows for cell in row) > limits.FILE_BYTES:
        raise TooLarge
    return rows


def _fill_merged(tab: Tab, rows: list[list[str]]) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    header, left = find_header(rows), limits.SHEET_CELLS
    for column, top, bottom in tab.merged():
        if header and top > header.index and 0 <= column < len(rows[0]) and left > 0:
            for row in (below := rows[top + 1 : bottom + 1]):
                row[column] = rows[top][column]
            left -= len(below)
