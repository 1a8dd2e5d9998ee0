"""Repairs, and the exact edits to a file that make them."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from typing import Any

from rulekit.problems import scalars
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

    def fix(self, place: Place) -> Fix | None:
        """None unless the old words stand there, in a file that the user can edit."""
        found = re.search(rf"(?<!\w){re.escape(self.old)}(?!\w)", place.content)
        if not (found and place.source.editable):
            return None
        place = place.part(found.start(), len(self.old))
        style = scalars.style_of(place.source.text, place.start, place.value)
        edit = Replacement(place.source.name, place.span, scalars.escaped(self.new, style))
        return Fix(f'Replace "{self.old}" with "{self.new}"', (edit,))
