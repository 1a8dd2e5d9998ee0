"""The notebook as a grid: a row for each card, and a column for each place where one may be."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, fitted, flow, plain, wrap
from rulekit.frontends.terminal.drawing.palette import COLOURS
from rulekit.frontends.terminal.drawing.scene import Scene

Notebook = Mapping[str, Sequence[str]]


def notes(scene: Scene, notebook: Notebook, width: int, height: int) -> list[Text]:
    words, catalog = scene.words, scene.words.compiled.catalog
    doubtful = (catalog.kind_of[catalog.faces[card]] for card, zones in notebook.items() if len(zones) > 1)
    lines = []
    for kind in scene.display.notes or dict.fromkeys(doubtful):
        cards = {
            card: notebook[card]
            for card in catalog.members[kind]
            if list(notebook.get(card, ["box"])) != ["box"]
        }
        lines += _grid(scene, cards, width, height) if cards else []
    if not lines:
        return [plain(words.say("No card is hidden from you."))]
    key = plain(words.say("✓ is there   ? may be there   · is not there"), FAINT)
    # On a short screen, it is the key that scrolls away and not the columns' heads.
    return [*lines, key] if len(lines) + 2 <= height else [key, *lines]


def _grid(scene: Scene, cards: Notebook, width: int, height: int) -> list[Text]:
    words, catalog = scene.words, scene.words.compiled.catalog
    used = {zone for zones in cards.values() for zone in zones}
    zones = [zone for name, zone in words.program.zones.items() if name in used]
    one_kind = len({zone.id for zone in zones if zone.owner is not None}) == 1
    heads = [
        words.name(zone.owner, "seat") if one_kind and isinstance(zone.owner, int) else words.zone(zone.name)
        for zone in zones
    ]
    rows = Counter((catalog.faces[card], tuple(places)) for card, places in cards.items())
    names = {
        row: words.label("components", row[0]) + f" ×{count}" * (count > 1) for row, count in rows.items()
    }
    first = min(max(map(cell_len, names.values())) + 1, width // 3)
    size = max(min((width - first) // len(zones), 10), 3)
    titles = [
        wrap(scene.palette.paint(head, "bold"), size - 1, 0)[: 1 + (len(rows) + 3 < height)] for head in heads
    ]
    key = []
    if len({tuple(line.plain for line in title) for title in titles}) < len(titles):
        # Cut short, they look alike.
        titles = [[plain(str(number), "bold")] for number in range(1, len(heads) + 1)]
        key = flow((scene.palette.paint(f"{number} {head}") for number, head in enumerate(heads, 1)), width)
    top = [
        Text(" " * first) + Text().join(_centred(title, size) for title in line)
        for line in itertools.zip_longest(*titles, fillvalue=Text())
    ]
    lines = list(top)
    for _, group in itertools.groupby(rows, lambda row: _family(scene, row[0])):
        for row in group:
            sure = len(row[1]) == 1
            mark = plain("✓", f"bold {COLOURS['green']}") if sure else plain("?")
            cells = [_centred(mark if zone.name in row[1] else plain("·", FAINT), size) for zone in zones]
            lines.append(fitted(scene.palette.paint(names[row]), first) + Text().join(cells))
        lines[-1].stylize("underline")
    return lines + top * (len(lines) >= height) + key


def _family(scene: Scene, face: str) -> str:
    """Cards that were made for different kinds of thing are ruled off from each other."""
    components = scene.words.definition.components
    parts = components[face].parts
    return str(components[parts[0]].kind) if parts and parts[0] in components else ""


def _centred(text: Text, width: int) -> Text:
    return fitted(Text(" " * max((width - text.cell_len) // 2, 0)) + text, width)
