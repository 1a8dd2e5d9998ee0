"""A spreadsheet of cards as a mod.

`files` and `workbooks` (with `xlsx` and `ods`) turn any saved sheet into plain CSV text, which is what a
bundle keeps. `columns` says what each cell holds, for writing and reading alike. `headings` tells which
column is which, `table` finds the cells, `roster` tells which card each row is, and `applying` makes the mod.
"""

from __future__ import annotations

_SUFFIXES = (".csv", ".tsv", ".txt", ".tab", ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".numbers")
"""Some are here only to be refused with a useful message."""


def is_sheet(file_name: str) -> bool:
    return file_name.lower().endswith(_SUFFIXES)
