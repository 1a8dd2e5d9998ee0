"""Places in users' files, and text that knows where it was typed."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from rulekit.problems import scalars
from rulekit.problems.own_file import OwnFile, position
from rulekit.problems.prose import printable, width

_WORD = re.compile(r"\w+|\S?")


@dataclass(frozen=True, slots=True)
class Source:
    """A file's name as the user knows it, and its decoded text with `\\n` line ends."""

    name: str
    text: str = field(repr=False)
    cell: tuple[int, int] | None = None
    """Row and column, from 1, when the text is one cell of a sheet."""
    heading: str = ""
    """For a cell: its column as the user knows it, such as `F (text)`."""
    assumed: str = field(default="", compare=False)
    """For a file that was not Unicode: the encoding that it was read in."""
    own: OwnFile | None = field(default=None, compare=False, repr=False)
    """The file that fixes edit. None for a bundled file, a workbook, a save and the command line."""
    path: Path | None = field(default=None, compare=False, repr=False)
    """For a YAML file that was read from disk."""
    unread_tabs: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """For a workbook: the other tabs that may hold cards."""


@dataclass(frozen=True, slots=True)
class Span:
    """Counts from 1, in characters, or in a sheet's rows and columns. The end is just past it."""

    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True, slots=True)
class Place:
    """A stretch of `value`, a scalar that was written in `source` from index `start`.

    Quotes, escapes and indentation make the scalar differ from its source, so the two are
    lined up only when a line or a column is asked for. With no `value`, it is a stretch of the source.
    """

    source: Source
    start: int = 0
    value: str = field(default="", repr=False)
    offset: int = 0
    length: int | None = field(default=None, compare=False)
    """None is all the rest of the value. With no value, or with 0, it is the word that begins here."""

    @property
    def index(self) -> int:
        if not self.value:
            return min(self.start, len(self.source.text))
        return scalars.index_of(self.source.text, self.start, self.value, self.offset)

    @property
    def content(self) -> str:
        """What the stretch says, with no quotes or escapes."""
        whole, at = (self.value, self.offset) if self.value else (self.source.text, self.start)
        if self.length or (self.length is None and self.value):
            return whole[at : self.length and at + self.length].rstrip()
        word = _WORD.match(whole, at)
        return word[0] if word else ""

    @property
    def end(self) -> int:
        """The index just past it."""
        content = self.content
        if not (self.value and content):
            return self.index + len(content)
        return scalars.end_of(self.source.text, self.start, self.value, self.offset + len(content))

    @property
    def line(self) -> int:
        return (self.source.cell or position(self.source.text, self.index))[0]

    @property
    def column(self) -> int:
        return (self.source.cell or position(self.source.text, self.index))[1]

    @property
    def span(self) -> Span:
        if cell := self.source.cell:
            return Span(*cell, cell[0], cell[1] + 1)
        return Span(*position(self.source.text, self.index), *position(self.source.text, self.end))

    def part(self, offset: int, length: int = 0) -> Place:
        """Begins so many characters further on."""
        if not self.value:
            return Place(self.source, self.start + offset, length=length)
        return Place(self.source, self.start, self.value, self.offset + offset, length)

    def through(self, last: Place) -> Place:
        """From here to the end of a later stretch of the same text."""
        length = last.start + last.offset + (last.length or 0) - self.start - self.offset
        return Place(self.source, self.start, self.value, self.offset, length)

    def only(self, name: str) -> Place:
        """Just this name, if the stretch begins with it."""
        return self.part(0, len(name)) if self.content.startswith(name) else self

    def excerpt(self) -> str:
        """The first line, underlined."""
        text, index = self.source.text, self.index
        before = text[text.rfind("\n", 0, index) + 1 : index]
        after = text[index : index + 121].partition("\n")[0]
        before = printable(before if len(before) <= 120 else "..." + before[-100:])
        after = printable(after if len(after) <= 120 else after[:100] + "...")
        marks = "^" * max(1, width(after[: self.end - index].rstrip()))
        return f"  {before}{after}\n  {' ' * width(before)}{marks}" if (before + after).strip() else ""

    def __str__(self) -> str:
        return f"{self.source.name}:{self.line}:{self.column}"


class Text(str):
    """A scalar exactly as it was typed, which knows where."""

    place: Place

    def __new__(cls, value: str, place: Place) -> Self:
        text = super().__new__(cls, value)
        text.place = place
        return text

    def __getnewargs__(self) -> tuple[str, Place]:  # type: ignore[override]
        return str(self), self.place

    @classmethod
    def loose(cls, value: str, name: str) -> Self:
        """Text from outside any file, such as a command-line argument."""
        return cls(value, Place(Source(name, value), length=len(value)))

    def at(self, offset: int, end: int | None = None) -> Place:
        """With no `end`, the word at that offset."""
        return self.place.part(offset, 0 if end is None else end - offset)

    def part(self, start: int, end: int | None = None) -> Text:
        value = self[start:end]
        return Text(value, self.place.part(start, len(value)))


def line_json(place: Place | None) -> dict[str, Any]:
    return {"file": place and place.source.name, "line": place and place.line}
