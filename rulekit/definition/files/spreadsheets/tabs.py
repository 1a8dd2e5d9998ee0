"""A tab of a workbook, whichever format it is in."""

from __future__ import annotations

import datetime
from collections.abc import Iterator
from decimal import Decimal
from typing import Protocol

UNSAVED = "#UNSAVED!"
"""Stands for a formula that has no saved value."""
DATE = "#DATE! "
"""Goes before what a workbook holds as a date or a time."""


class Tab(Protocol):
    title: str

    def rows(self) -> Iterator[list[str]]:
        """From the first, each only when it is asked for."""

    def merged(self) -> Iterator[tuple[int, int, int]]:
        """The column, the first row and the last row of each merged cell, from 0."""


class TooLarge(Exception):
    """A tab is past a limit on sheets."""


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float | Decimal):
        return f"{float(value):.15g}"  # As many digits as a spreadsheet shows.
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return DATE + str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)
