"""Sentences with values in braces: `{asker}`, or `{asker:form}` in a translation. `{{` is a brace itself."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulekit.problems import Text

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}:]*)(?::([^{}]*))?\}|[^{}]+|[{}]")


@dataclass(frozen=True)
class Blank:
    code: str
    form: str
    offset: int
    """Where the code starts in the template."""


def pieces(template: str) -> Iterator[str | Blank]:
    for match in _PIECE.finditer(template):
        if match[1] is not None:
            code = match[1].strip()
            yield Blank(code, (match[2] or "").strip(), match.start(1) + match[1].index(code))
        else:
            yield match[0][0] if match[0] in ("{{", "}}") else match[0]


def blanks(template: str) -> list[Blank]:
    """The first blank for each piece of code."""
    found: dict[str, Blank] = {}
    for piece in pieces(template):
        if isinstance(piece, Blank):
            found.setdefault(piece.code, piece)
    return list(found.values())


def codes_in(template: Text) -> list[Text]:
    return [template.part(blank.offset, blank.offset + len(blank.code)) for blank in blanks(template)]
