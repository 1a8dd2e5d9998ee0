"""Draws a board that is a ring or a list of edges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, flow, plain
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.presentation.messages import Messages
from rulekit.presentation.scene.scenes import SceneBoard

_NARROWEST_BOX = 19
_WIDEST_BOX = 30


@dataclass(frozen=True)
class PlaceBox:
    title: Text
    items: Sequence[Text]


def places(board: SceneBoard, palette: Palette, words: Messages, short: bool) -> list[PlaceBox]:
    found = []
    for place in board.places.values():
        extra = [] if board.hinted else [f"@{piece.name}" for piece in place.pieces]
        extra += (
            [] if board.ring else ["→ " + words.join([board.places[id].look.name for id in place.neighbours])]
        )
        title, facts = (place.look.short_name, place.short_facts) if short else (place.look.name, place.facts)
        found.append(
            PlaceBox(palette.paint(title, "bold"), [*palette.facts(facts), *map(palette.paint, extra)])
        )
    return found


def as_boxes(ring: Sequence[PlaceBox], width: int) -> list[Text]:
    """Clockwise: left to right along the top, and back along the bottom. Nothing if they do not fit."""
    across = (len(ring) + 1) // 2
    size = min((width + 1) // across - 1, _WIDEST_BOX)
    if size < _NARROWEST_BOX or len(ring) < 3:
        return []
    top, bottom = list(ring[:across]), list(reversed(ring[across:]))
    whole = across * (size + 1) - 1
    wider = (whole + 1) // len(bottom) - 1
    sizes = [*[wider] * (len(bottom) - 1), whole - (len(bottom) - 1) * (wider + 1)]
    upper = _boxes(top, [size] * across, "→")
    edge = upper[-1].plain
    upper[-1] = plain(f"{edge[:3]}↑{edge[4:-4]}↓{edge[-3:]}", FAINT)
    return upper + _boxes(bottom, sizes, "←")


def _boxes(row: list[PlaceBox], sizes: list[int], arrow: str) -> list[Text]:
    insides = [flow(box.items, size - 2) for box, size in zip(row, sizes, strict=True)]
    height = max(map(len, insides))
    columns = []
    for box, size, inside in zip(row, sizes, insides, strict=True):
        title = fitted(box.title, min(box.title.cell_len, size - 4))
        head = Text.assemble(("╭ ", FAINT), title, (f" {'─' * (size - 4 - title.cell_len)}╮", FAINT))
        inside += [Text()] * (height - len(inside))
        body = [Text.assemble(("│", FAINT), fitted(line, size - 2), ("│", FAINT)) for line in inside]
        columns.append([head, *body, plain(f"╰{'─' * (size - 2)}╯", FAINT)])
    lines = enumerate(zip(*columns, strict=True))
    return [Text(arrow if n == 1 else " ").join(parts) for n, parts in lines]


def as_rows(rows: Sequence[PlaceBox], width: int, ring: bool, height: int) -> list[Text]:
    """A place a row, each on as many lines as it needs and `height` allows. A bracket joins a ring's ends."""
    indent = min(max(row.title.cell_len for row in rows), width // 4) + 1
    spare, lines = height - len(rows), []
    for row in rows:
        rest = flow(row.items, width - indent - 2) or [Text()]
        if len(rest) - 1 > spare:
            rest = [Text("  ").join(row.items)]
        spare -= len(rest) - 1
        lines += [fitted(Text() if n else row.title, indent) + line for n, line in enumerate(rest)]
    brackets = ["╭ ", *["│ "] * (len(lines) - 2), "╰ "] if ring else [""] * len(lines)
    return [fitted(plain(edge, FAINT) + line, width) for edge, line in zip(brackets, lines, strict=False)]
