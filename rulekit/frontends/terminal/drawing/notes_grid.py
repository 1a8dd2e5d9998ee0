"""Draws the notebook."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, flow, plain, wrap
from rulekit.frontends.terminal.drawing.palette import STYLES, Palette
from rulekit.presentation.messages import Messages
from rulekit.presentation.scene.note_grids import NoteGrid


def notes(
    grids: Sequence[NoteGrid], palette: Palette, words: Messages, width: int, height: int
) -> list[Text]:
    lines = [line for grid in grids for line in _grid(grid, palette, width, height)]
    if not lines:
        return [plain(words.say("No card is hidden from you."))]
    key = plain(words.say("✓ is there   ? may be there   · is not there"), FAINT)
    # On a short screen, it is the key that scrolls away and not the columns' heads.
    return [*lines, key] if len(lines) + 2 <= height else [key, *lines]


def _grid(grid: NoteGrid, palette: Palette, width: int, height: int) -> list[Text]:
    heads, names = grid.heads.values(), [row.name for family in grid.families for row in family]
    first = min(max(map(cell_len, names)) + 1, width // 3)
    size = max(min((width - first) // len(heads), 10), 3)
    titles = [
        wrap(palette.paint(head, "bold"), size - 1, 0)[: 1 + (len(names) + 3 < height)] for head in heads
    ]
    key = []
    if len({tuple(line.plain for line in title) for title in titles}) < len(titles):
        # Cut short, they look alike.
        titles = [[plain(str(number), "bold")] for number in range(1, len(heads) + 1)]
        key = flow((palette.paint(f"{number} {head}") for number, head in enumerate(heads, 1)), width)
    top = [
        Text(" " * first) + Text().join(_centred(title, size) for title in line)
        for line in itertools.zip_longest(*titles, fillvalue=Text())
    ]
    lines = list(top)
    for family in grid.families:
        for row in family:
            mark = plain("✓", f"bold {STYLES['green']}") if len(row.zones) == 1 else plain("?")
            cells = [_centred(mark if zone in row.zones else plain("·", FAINT), size) for zone in grid.heads]
            lines.append(fitted(palette.paint(row.name), first) + Text().join(cells))
        lines[-1].stylize("underline")
    return lines + top * (len(lines) >= height) + key


def _centred(text: Text, width: int) -> Text:
    return fitted(Text(" " * max((width - text.cell_len) // 2, 0)) + text, width)
