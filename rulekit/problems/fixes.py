"""Repairs, and the exact edits to a file that make them."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from itertools import islice
from typing import Any

from rulekit.problems import scalars
from rulekit.problems.own_file import OwnFile
from rulekit.problems.places import Place, Span


@dataclass(frozen=True, slots=True)
class Replacement:
    file: str
    span: Span
    text: str


@dataclass(frozen=True, slots=True)
class Fix:
    title: str
    edits: tuple[Replacement, ...]

    def as_json(self) -> dict[str, Any]:
        edits = [{"file": edit.file, **asdict(edit.span), "text": edit.text} for edit in self.edits]
        return {"title": self.title, "edits": edits}


@dataclass(frozen=True, slots=True)
class Repair:
    """Words to put for others. It is looked for in the file only when its fix is asked for."""

    old: str
    new: str
    at: Place | None = None
    """Where the old words are, if not within the problem's own place."""
    title: str = ""

    def fix(self, place: Place) -> Fix | None:
        """None unless the old words stand there, in a file of the user's own."""
        place = self.at or place
        file = place.source.own
        found = _whole(self.old).search(place.content)
        if not (file and found and self.old) or self.old == self.new:
            return None
        place = place.part(found.start(), len(self.old))
        edit = _in_cell(place, self.new, file) if place.source.cell else _in_yaml(place, self.new)
        if edit is None:
            return None
        start, end, text = edit
        span = Span(*file.position(start), *file.position(end))
        title = self.title or f'Replace "{self.old}" with "{self.new}"'
        return Fix(title, (Replacement(place.source.name, span, text),))


def in_quotes(place: Place) -> Repair:
    """For text that YAML misreads. The place is a stretch of the source."""
    return Repair(place.content, scalars.quoted(place.content), place, "Put it in quotes")


def _whole(words: str) -> re.Pattern[str]:
    before, after = (r"\b" * bool(re.match(r"\w", edge)) for edge in (words[:1], words[-1:]))
    return re.compile(before + re.escape(words) + after)


def _in_yaml(place: Place, new: str) -> tuple[int, int, str]:
    text, value = place.source.text, place.value
    if not value:
        return place.index, place.end, new
    style = scalars.style_of(text, place.start, value)
    if style or scalars.stays_plain(new, place.offset) or text[place.start - 1 : place.start] in ("“", "‘"):
        return place.index, place.end, scalars.escaped(new, style)
    changed = value[: place.offset] + new + value[place.offset + len(place.content) :]
    return place.start, Place(place.source, place.start, value).end, scalars.quoted(changed)


def _in_cell(place: Place, new: str, file: OwnFile) -> tuple[int, int, str] | None:
    """The whole cell is written again, since it may come to need quotes."""
    cell = file.cell(place.line, place.column)
    if cell is None:
        return None
    is_quoted, words = cell[1].startswith('"'), _whole(place.content)
    value = cell[1][1:-1].replace('""', '"') if is_quoted else cell[1]
    # The text that was read may lack the cell's outer spaces, so the words are counted and not measured.
    earlier = len(words.findall(place.source.text, 0, place.index))
    found = next(islice(words.finditer(value), earlier, None), None)
    if found is None:
        return None
    value = value[: found.start()] + new + value[found.end() :]
    if is_quoted or '"' in new or file.delimiter in new:
        value = '"' + value.replace('"', '""') + '"'
    return *cell.span(1), value
