"""A sheet, however it was saved, as comma-separated text with the same rows and columns."""

from __future__ import annotations

import contextlib
import csv
import io
import itertools
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from rulekit.definition.files.sources import decode, read_bytes, refusal
from rulekit.definition.files.spreadsheets.header import HEADER_ROWS, find_header
from rulekit.definition.files.spreadsheets.refusals import SAVE_AS, no_header, too_large
from rulekit.problems import OwnFile, Place, Source, limits

_DELIMITERS = ",;\t|"
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"


def read_sheet(path: Path, name: str) -> Source:
    """Goes by the content, whatever the name says. Raises DefinitionError."""
    data = read_bytes(path, name, "Take out any pictures.")
    if data.startswith(_OLD_OR_LOCKED):
        message = "this workbook has a password, or is in the old .xls format"
        raise refusal("unreadable-file", name, message, SAVE_AS)
    if data.startswith(b"PK\x03\x04"):
        from rulekit.definition.files.spreadsheets.workbooks import read_workbook

        rows, unread = read_workbook(data, name)
        assumed, own = "", None
    else:
        source = decode(data, name)
        own, unread = _layout(source, path), ()
        rows, assumed = rows_of(Source(name, own.text[own.start :]), own.delimiter), source.assumed
    text = as_csv(rows)
    if len(text) > limits.FILE_BYTES:
        raise too_large(name)
    return Source(name, text, assumed=assumed, own=own, unread_tabs=unread)


def as_csv(rows: Iterable[Sequence[str]], line_end: str = "\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def rows_of(source: Source, delimiter: str = ",") -> list[list[str]]:
    """Raises DefinitionError."""
    rows: list[list[str]] = []
    try:
        for row in csv.reader(
            io.StringIO(source.text), delimiter=delimiter, strict=True, skipinitialspace=True
        ):
            rows.append(row)
    except csv.Error as error:
        place = Place(Source(source.name, "", (len(rows) + 1, 1)))
        if "limit" in str(error):
            raise refusal(
                "bad-sheet", place, f"a cell of row {place.line} is too long, or its quote is never closed"
            ) from None
        hint = 'A cell that begins with " ends with one, and each " inside it is written twice.'
        raise refusal("bad-sheet", place, f"the quotes in row {place.line} do not pair up", hint) from None
    if len(rows) > limits.SHEET_ROWS or sum(map(len, rows)) > limits.SHEET_CELLS:
        raise too_large(source.name)
    return rows


def _layout(source: Source, path: Path) -> OwnFile:
    # A first line such as "sep=;" is not a row in a spreadsheet.
    text = re.sub(r'\A"?sep=."?[,;\t]*\n', "", source.text, flags=re.IGNORECASE)
    fits = {delimiter: fit for delimiter in _DELIMITERS if (fit := _fit(text, delimiter))}
    if not fits:
        raise no_header(source.name)
    return OwnFile(source.text, path, max(fits, key=fits.__getitem__), len(source.text) - len(text))


def _fit(text: str, delimiter: str) -> tuple[int, int] | None:
    """How well the header reads with this between its cells."""
    top: list[list[str]] = []
    with contextlib.suppress(csv.Error):
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        top += itertools.islice(rows, HEADER_ROWS)
    header = find_header(top)
    return (len(header.understood), len(top[header.index])) if header else None
