"""A report, apart from whether it is printed or drawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rulekit.workshop.simulation.intervals import Estimate


@dataclass(frozen=True)
class Row:
    cells: Sequence[str]
    """The first is its label."""
    plot: Estimate | None = None
    is_share: bool = False
    marked: bool = False


@dataclass(frozen=True)
class ReportTable:
    columns: Sequence[str]
    """The first is its title."""
    rows: Sequence[Row]
    note: str = ""
    differences: bool = False
    """The plots are changes, to be drawn on both sides of zero."""
    is_ranking: bool = False
    """They mostly lie on one side, so zero need not be in the middle."""
    is_appendix: bool = False
    """It is long, so a page has it after the charts."""


@dataclass(frozen=True)
class Histogram:
    title: str
    counts: Mapping[int, int]


@dataclass(frozen=True)
class Curve:
    """One figure at each value of a sweep."""

    title: str
    points: Sequence[tuple[str, Estimate | None]]
    is_share: bool


@dataclass(frozen=True)
class Point:
    name: str
    cost: int
    strength: Estimate
    marked: bool


@dataclass(frozen=True)
class Scatter:
    title: str
    points: Sequence[Point]


Chart = Histogram | Curve | Scatter


@dataclass
class Document:
    title: str
    about: list[str]
    verdict: list[str] = field(default_factory=list)
    tables: list[ReportTable] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    """For a page only."""
