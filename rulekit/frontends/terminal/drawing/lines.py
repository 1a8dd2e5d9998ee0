"""Lays styled text out in lines, by the cells that it takes on a terminal."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from rulekit.problems import printable

FAINT = "color(244)"
WARNING = "color(208)"
_MEASURE = Console()


def plain(text: str, style: str = "") -> Text:
    """Anything that a game or a player wrote becomes styled text through here, so it stays text."""
    return Text.assemble((printable(text), style))


def fitted(text: Text, width: int) -> Text:
    """Cut short or padded, to exactly this width."""
    text = text.copy()
    text.truncate(width, overflow="ellipsis", pad=True)
    return text


def wrap(text: Text, width: int, indent: int = 2) -> list[Text]:
    """Lines after the first are indented."""
    if text.cell_len <= width:
        return [text]
    first = text.wrap(_MEASURE, max(width, 1))[0]
    rest = text[len(first) :]
    rest = rest[len(rest) - len(rest.plain.lstrip()) :]
    lines = [first, *(Text(" " * indent) + line for line in rest.wrap(_MEASURE, max(width - indent, 1)))]
    for line in lines:
        line.rstrip()
    return [line for line in lines if line]


def flow(items: Iterable[Text], width: int, gap: str = "  ", lead: Text | None = None) -> list[Text]:
    """As many items to a line as fit. An item is broken only if it is longer than a line."""
    lines, fresh = [lead.copy() if lead else Text()], True
    for item in items:
        joint = Text("" if fresh else gap, FAINT)
        if lines[-1].cell_len + joint.cell_len + item.cell_len <= width or not lines[-1]:
            lines[-1:] = wrap(Text.assemble(lines[-1], joint, item), width)
        else:
            lines += wrap(Text("  " if lead else "") + item, width, 4 if lead else 2)
        fresh = False
    return [line for line in lines if line]


def beside(left: Sequence[Text], right: Sequence[Text], width: int) -> list[Text]:
    """Two columns, of which the left is this wide."""
    rows = itertools.zip_longest(left, right, fillvalue=Text())
    return [Text.assemble(fitted(one, width), other) if other else one for one, other in rows]
