"""The rows of cards in a workbook of either format, as text. Formulas give their saved values."""

from __future__ import annotations

import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Sequence
from enum import IntEnum

from rulekit.definition.files.sources import refusal
from rulekit.definition.files.spreadsheets.header import HEADER_ROWS, ID, Header, find_header, heading_key
from rulekit.definition.files.spreadsheets.refusals import SAVE_AS, no_header, too_large
from rulekit.definition.files.spreadsheets.tabs import Tab, TooLarge
from rulekit.definition.files.tree import is_id
from rulekit.problems import DefinitionError, limits

_LAST_ROW = 1_048_576
"""Of a spreadsheet, counting empty ones."""


class _Likeness(IntEnum):
    """How much a tab looks like the cards, least first."""

    NAMES = 0
    NAMES_AND_MORE = 1
    NUMBERED_ROWS = 2
    """A list of bugs or of playtests has ids too."""
    CARDS = 3
    CARDS_WITH_IDS = 4


def read_workbook(data: bytes, name: str) -> tuple[list[list[str]], tuple[str, ...]]:
    """The rows, and the titles of other tabs that may hold cards. Raises DefinitionError."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and extensions, which do not matter here.
            tab, unread = _tab_of_cards(_tabs(data, name), name)
            return _rows(tab), unread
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


def _tab_of_cards(tabs: Sequence[Tab], name: str) -> tuple[Tab, tuple[str, ...]]:
    """With the titles of the others that are more than a list of names."""
    tops = ((tab, list(itertools.islice(tab.rows(), HEADER_ROWS))) for tab in tabs)
    ranked = [(_likeness(header, top), tab) for tab, top in tops if (header := find_header(top))]
    if not ranked:
        raise no_header(name)
    best = max(likeness for likeness, _ in ranked)
    found, *rivals = (tab for likeness, tab in ranked if likeness == best)
    if rivals:
        message = f'the tabs "{found.title}" and "{rivals[0].title}" could both be the cards'
        hint = "Hide the tabs that are not to be used, or save each as a sheet of its own."
        raise refusal("unclear-column", name, message, hint)
    return found, tuple(tab.title for likeness, tab in ranked if _Likeness.NAMES < likeness < best)


def _likeness(header: Header, top: Sequence[Sequence[str]]) -> _Likeness:
    describes = "name" in header.understood and not header.understood.isdisjoint(("text", "copies"))
    if header.has_id:
        at = [heading_key(cell) for cell in top[header.index]].index(ID)
        ids = [cell.strip() for row in top[header.index + 1 :] for cell in row[at : at + 1] if cell.strip()]
        is_of_cards = describes or not ids or any(map(is_id, ids))
        return _Likeness.CARDS_WITH_IDS if is_of_cards else _Likeness.NUMBERED_ROWS
    if describes:
        return _Likeness.CARDS
    return _Likeness.NAMES_AND_MORE if len(header.understood) > 1 else _Likeness.NAMES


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
