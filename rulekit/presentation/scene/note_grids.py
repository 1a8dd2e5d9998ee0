"""The notebook as grids: a row for each card, and a column for each zone where one may be."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulekit.compiler import Compiled
from rulekit.presentation.words import Words

Whereabouts = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class NoteRow:
    card: str
    name: str
    zones: tuple[str, ...]
    """Where it may be. If that is one zone, it is there."""


@dataclass(frozen=True)
class NoteGrid:
    heads: Mapping[str, str]
    """By zone."""
    families: tuple[tuple[NoteRow, ...], ...]
    """Cards that were made for different kinds of thing stand apart."""


def note_grids(
    compiled: Compiled, words: Words, kinds: Sequence[str], notebook: Whereabouts
) -> tuple[NoteGrid, ...]:
    """One for each of these kinds, or else for each that has a card in doubt."""
    catalog, grids = compiled.catalog, []
    doubtful = (catalog.kind_of[catalog.faces[card]] for card, zones in notebook.items() if len(zones) > 1)
    for kind in kinds or dict.fromkeys(doubtful):
        cards = [card for card in catalog.members[kind] if list(notebook.get(card, ["box"])) != ["box"]]
        grids += [_grid(compiled, words, {card: notebook[card] for card in cards})] if cards else []
    return tuple(grids)


def _grid(compiled: Compiled, words: Words, cards: Whereabouts) -> NoteGrid:
    used = {zone for zones in cards.values() for zone in zones}
    zones = [zone for name, zone in compiled.program.zones.items() if name in used]
    one_kind = len({zone.id for zone in zones if zone.owner is not None}) == 1
    heads = {
        zone.name: words.owner(zone.owner)
        if one_kind and isinstance(zone.owner, int)
        else words.zone(zone.name)
        for zone in zones
    }
    alike = Counter((compiled.catalog.faces[card], tuple(places)) for card, places in cards.items())
    rows = [
        NoteRow(face, words.label("components", face) + f" ×{count}" * (count > 1), places)
        for (face, places), count in alike.items()
    ]
    families = itertools.groupby(rows, lambda row: family_of(compiled, row.card))
    return NoteGrid(heads, tuple(tuple(group) for _, group in families))


def family_of(compiled: Compiled, card: str) -> str:
    """The kind of the thing that the card was made for, if it was."""
    components = compiled.definition.components
    parts = components[card].parts
    return components[parts[0]].kind if parts and parts[0] in components else ""
