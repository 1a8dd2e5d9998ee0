"""The tabs of an OpenDocument workbook, as LibreOffice saves it.

A row or a cell may stand for any number of equal ones, as a million empty rows do at the end of most tabs. So
repeats are counted here, and only those that come before something written are spelt out.
"""

from __future__ import annotations

import io
import itertools
from collections.abc import Iterator
from typing import Any

from odfdo import Document

from rulekit.definition.files.spreadsheets.tabs import UNSAVED, TooLarge, as_text
from rulekit.problems import limits


class OpenDocumentTab:
    def __init__(self, table: Any) -> None:
        self.title: str = table.name
        self._table = table

    def rows(self) -> Iterator[list[str]]:
        given = 0
        for index, row in self._rows():
            texts: list[str] = []
            for column, cell in _cells(row):
                if text := _text(cell):
                    if column + _repeats(cell, "columns") > limits.SHEET_CELLS:
                        raise TooLarge
                    texts += [""] * (column - len(texts)) + [text] * _repeats(cell, "columns")
            if texts:
                yield from itertools.repeat([], index - given)
                yield from itertools.repeat(texts, _repeats(row, "rows"))
                given = index + _repeats(row, "rows")

    def merged(self) -> Iterator[tuple[int, int, int]]:
        for index, row in self._rows():
            for column, cell in _cells(row):
                if span := cell.get_attribute_string("table:number-rows-spanned"):
                    yield column, index, index + int(span) - 1

    def _rows(self) -> Iterator[tuple[int, Any]]:
        return _placed(self._table.get_elements("descendant::table:table-row"), "rows")


def tabs(data: bytes) -> list[OpenDocumentTab]:
    document = Document(io.BytesIO(data))
    # A run of spaces is stored as its length.
    if sum(abs(int(str(count))) for count in document.body.xpath("//text:s/@text:c")) > limits.FILE_BYTES:
        raise TooLarge
    return [OpenDocumentTab(table) for table in document.body.tables if document.get_table_displayed(table)]


def _cells(row: Any) -> Iterator[tuple[int, Any]]:
    return _placed(row.get_elements("table:table-cell | table:covered-table-cell"), "columns")


def _placed(elements: list[Any], unit: str) -> Iterator[tuple[int, Any]]:
    starts = itertools.accumulate((_repeats(each, unit) for each in elements), initial=0)
    return zip(starts, elements, strict=False)


def _repeats(element: Any, unit: str) -> int:
    return max(1, int(element.get_attribute_string(f"table:number-{unit}-repeated") or 1))


def _text(cell: Any) -> str:
    value = None if cell.get_attribute_string("calcext:value-type") == "error" else cell.value
    if value is not None:
        return as_text(value)
    shown = [paragraph.inner_text for paragraph in cell.get_elements("text:p")]
    return UNSAVED if cell.formula and not shown else "\n".join(shown)
