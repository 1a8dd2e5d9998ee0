"""The tabs of an Excel workbook.

openpyxl gives the cells. Two things are read from the package itself: merged cells, which openpyxl tells only
after making an object of every cell that they cover, and `fullCalcOnLoad`, which it reports even when absent.
"""

from __future__ import annotations

import io
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
from openpyxl.utils import range_boundaries

from rulekit.definition.files.spreadsheets.tabs import UNSAVED, as_text

_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s[^<>]*?ref=[\"']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})[\"']")
_ESCAPED = re.compile(r"_x(00[01][0-9A-F]|005F)_")


@dataclass
class ExcelTab:
    title: str
    values: Any
    formulas: Any
    package: ZipFile
    member: str
    uncalculated: bool
    """The workbook asks to be calculated when it is opened. Programs that cannot calculate store a 0."""

    def rows(self) -> Iterator[list[str]]:
        for sheet in (self.values, self.formulas):
            sheet.reset_dimensions()  # Some programs state them wrongly.
        for saved, written in zip(self.values.iter_rows(), self.formulas.iter_rows(), strict=True):
            yield [self._text(cell, twin) for cell, twin in zip(saved, written, strict=True)]

    def _text(self, cell: Any, written: Any) -> str:
        if written.data_type == "f":
            is_missing = cell.value is None and cell.data_type not in ("s", "str")
            if is_missing or (self.uncalculated and as_text(cell.value) == "0"):
                return UNSAVED
        return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), as_text(cell.value))

    def merged(self) -> Iterator[tuple[int, int, int]]:
        for found in _MERGED.finditer(self.package.read(self.member)):
            column, top, _, bottom = ((number or 0) - 1 for number in range_boundaries(found[1].decode()))
            yield column, top, bottom


def tabs(data: bytes, package: ZipFile, main: str) -> list[ExcelTab]:
    """`main` is the member that lists the tabs."""
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    book = ElementTree.fromstring(package.read(main))
    links = ElementTree.fromstring(package.read(f"xl/_rels/{posixpath.basename(main)}.rels"))
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", "")) for link in links}
    members = {
        sheet.get("name"): posixpath.normpath(targets[link]).lstrip("/")
        for sheet in book.iterfind("{*}sheets/{*}sheet")
        for key, link in sheet.items()
        if key.endswith("}id") and link in targets
    }
    uncalculated = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iterfind("{*}calcPr"))
    return [
        ExcelTab(sheet.title, sheet, twin, package, members[sheet.title], uncalculated)
        for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True)
        if sheet.sheet_state == "visible"
    ]
