"""The rows of cards in an Excel workbook, as text. Formulas give their saved values."""

from __future__ import annotations

import datetime
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from rulekit import limits
from rulekit.definition.decoding import refusal
from rulekit.definition.sheets import files
from rulekit.definition.sheets.table import DATE, UNSAVED
from rulekit.problems import DefinitionError

_LAST_ROW = 1_048_576
_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s[^<>]*?ref=[\"']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})[\"']")
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F)_")


def read_workbook(data: bytes, name: str) -> list[list[str]]:
    """Raises DefinitionError."""
    try:
        _check_package(data, name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # They are about styles and extensions, which do not matter here.
            return _rows(data, name)
    except DefinitionError:
        raise
    except Exception:  # A damaged file can make openpyxl raise nearly anything.
        raise refusal(
            name, "this workbook is damaged", f"Open it in a spreadsheet. {files.SAVE_AS}"
        ) from None


def _check_package(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        members = package.infolist()
    # zipfile never gives more of a member than the size stated here.
    if sum(member.file_size for member in members) > limits.WORKBOOK_BYTES:
        hint = "Copy the cards into a workbook of their own."
        raise refusal(name, f"this workbook unpacks to more than {limits.WORKBOOK_BYTES:,} bytes", hint)
    if not any(re.fullmatch(r"xl/workbook\w*\.xml", member.filename) for member in members):
        raise refusal(name, "this is not an .xlsx workbook", files.SAVE_AS)


def _rows(data: bytes, name: str) -> list[list[str]]:
    import openpyxl

    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    sheet = _sheet_of_cards(values, name)
    rows: list[list[str]] = []
    cells = 0
    for index, (saved, written) in enumerate(zip(_cells(sheet), _cells(formulas[sheet.title]), strict=True)):
        cells += len(saved)
        if cells > limits.SHEET_CELLS or index > _LAST_ROW:
            raise files.too_large(name)
        row = [_text(cell, twin) for cell, twin in zip(saved, written, strict=True)]
        while row and not row[-1]:
            row.pop()
        if row:
            rows += [*([] for _ in range(index - len(rows))), row]
    width = max(map(len, rows))
    if len(rows) > limits.SHEET_ROWS or len(rows) * width > limits.SHEET_CELLS:
        raise files.too_large(name)
    rows = [row + [""] * (width - len(row)) for row in rows]
    _fill_merged(sheet, rows)
    return rows


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    yield from sheet.iter_rows()


def _sheet_of_cards(book: Any, name: str) -> Any:
    def has_header(sheet: Any) -> bool:
        top = itertools.islice(_cells(sheet), files.HEADER_ROWS)
        return files.header_index([str(cell.value) for cell in row if cell.value] for row in top) is not None

    found = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible" and has_header(sheet)]
    if not found:
        raise files.no_header(name)
    if len(found) > 1:
        message = f'the tabs "{found[0].title}" and "{found[1].title}" both have a column headed "id"'
        raise refusal(name, message, "Hide the tabs that are not to be used.")
    return found[0]


def _text(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:
        return UNSAVED if written.data_type == "f" and cell.data_type not in ("s", "str") else ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DATE + str(value).removesuffix(" 00:00:00")
    text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), str(value))
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))


def _fill_merged(sheet: Any, rows: list[list[str]]) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    from openpyxl.utils import range_boundaries

    with sheet._get_source() as source:  # A sheet that is only read does not tell its merged cells.
        ranges = _MERGED.findall(source.read())
    header, left = files.header_index(rows) or 0, limits.SHEET_CELLS
    for reference in ranges:
        column, top, _, bottom = (number or 0 for number in range_boundaries(reference.decode()))
        if top > header + 1 and 0 < column <= len(rows[0]) and left > 0:
            for row in (below := rows[top:bottom]):
                row[column - 1] = rows[top - 1][column - 1]
            left -= len(below)
