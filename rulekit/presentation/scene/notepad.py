"""The browser's notebook: what a viewer saw and heard. It draws no conclusion unless it is handed one."""

from __future__ import annotations

import functools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rulekit.compiler import Compiled
from rulekit.engine.program import Program
from rulekit.engine.sight import Sight
from rulekit.engine.views import Json
from rulekit.presentation.display.section import Display
from rulekit.presentation.scene.looks import Look, Looks
from rulekit.presentation.scene.memory import Memory
from rulekit.presentation.scene.note_grids import Whereabouts, family_of
from rulekit.presentation.words import Words

_HEARD = frozenset(["turn", "declared", "shown"])


@dataclass(frozen=True)
class PadColumn:
    """A zone with cards that the viewer does not see by right."""

    zone: str
    name: str
    holder: Look | None
    sought: bool


@dataclass(frozen=True)
class PadRow:
    card: Look
    about: str
    """The component that it was made for, or else the card itself."""
    family: str
    struck: bool
    """Whether it is not among the cards that are sought."""
    found: bool
    """Whether it is."""
    place: str
    """Where it is, in words, if that is known."""
    marks: Mapping[str, bool]
    """By zone, where that is known: whether it is there."""


@dataclass(frozen=True)
class Answer:
    who: str
    holder: Look | None
    has: Literal["none", "some", "not_all"]
    shown: str = ""
    """The name of the card that was then shown, if the viewer saw it."""


@dataclass(frozen=True)
class Inquiry:
    """Cards that were asked after in a turn, and what was declared of them."""

    turn: int
    asker: Look
    cards: tuple[Look, ...]
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Notepad:
    columns: tuple[PadColumn, ...]
    rows: tuple[PadRow, ...]
    inquiries: tuple[Inquiry, ...]


def notepad(
    compiled: Compiled,
    words: Words,
    display: Display,
    looks: Looks,
    sight: Sight,
    memory: Memory,
    events: Sequence[Json],
    deduced: Whereabouts | None,
) -> Notepad | None:
    """For the kinds of card under `notes`."""
    program, catalog = compiled.program, compiled.catalog
    cards = dict.fromkeys(c for kind in display.notes for c in catalog.members[kind] if c in program.cards)
    if not cards:
        return None
    heard = [event for event in events if event["type"] in _HEARD]
    # A card that was shown and has since moved unseen is still none of those that are sought.
    once = {e["card"]: e["zone"] for e in heard if e["type"] == "shown" and e["card"] in cards}
    grid = functools.partial(_grid, compiled, words, display, looks, sight, cards)
    inquiries = functools.partial(_inquiries, program, words, looks, cards)
    return Notepad(
        *memory.recall(("notes", sight.seats), grid, once, deduced),
        memory.recall(("inquiries", sight.seats), inquiries, heard),
    )


def _grid(
    compiled: Compiled,
    words: Words,
    display: Display,
    looks: Looks,
    sight: Sight,
    cards: Collection[str],
    once: Mapping[str, str],
    deduced: Whereabouts | None,
) -> tuple[tuple[PadColumn, ...], tuple[PadRow, ...]]:
    program, catalog, columns = compiled.program, compiled.catalog, []
    homes = {
        name: sight.slots(name)
        for name in sight.view["zones"]
        if not program.zones[name].accepts.isdisjoint(cards)
    }
    for name, slots in homes.items():
        zone = program.zones[name]
        is_open = all(zone.seen >> seat & 1 for seat in sight.seats)
        if slots and not is_open and zone.id != "box":
            holder = None if zone.owner is None else looks.of(zone.owner)
            columns.append(PadColumn(name, words.zone(name), holder, zone.id == display.browser.sought))
    sought = {column.zone for column in columns if column.sought}
    seen = {card: name for name, slots in homes.items() for card in slots}
    rows = []
    for card in cards:
        zones = [seen[card]] if card in seen else (deduced or {}).get(card)
        marks = {each.zone: False for each in columns if zones and each.zone not in zones}
        place = zones[0] if zones and len(zones) == 1 else None
        if zones and sought:
            struck = sought.isdisjoint(zones)
        else:
            struck = bool(place) or (card in once and once[card] not in sought)
        family = family_of(compiled, catalog.faces[card])
        rows.append(
            PadRow(
                looks.of(card),
                next(iter(compiled.definition.components[catalog.faces[card]].parts), card),
                family and words.label("kinds", family),
                struck,
                place in sought,
                words.zone(place) if place else "",
                marks | {place: True} if place else marks,
            )
        )
    return tuple(columns), tuple(rows)


def _inquiries(
    program: Program, words: Words, looks: Looks, cards: Collection[str], events: Sequence[Json]
) -> tuple[Inquiry, ...]:
    asked: dict[tuple[int, int, tuple[str, ...]], list[Answer]] = {}
    turn, active, showing = 0, 0, None
    for event in events:
        if event["type"] == "turn":
            turn, active, showing = event["turn"], event["seat"], None
        elif (
            event["type"] == "declared"
            and turn
            and event["cards"]
            and all(c in cards for c in event["cards"])
        ):
            zone, answers = (
                program.zones[event["zone"]],
                asked.setdefault((turn, active, (*event["cards"],)), []),
            )
            holder = None if zone.owner is None else looks.of(zone.owner)
            answers.append(Answer(holder.name if holder else words.zone(zone.name), holder, event["has"]))
            showing = (event, answers) if event["has"] == "some" else None
        elif event["type"] == "shown" and showing:
            declared, answers = showing
            if event["zone"] == declared["zone"] and event["card"] in declared["cards"]:
                answers[-1] = replace(answers[-1], shown=looks.of(event["card"]).name)
    return tuple(
        Inquiry(turn, looks.of(asker), tuple(map(looks.of, named)), tuple(answers))
        for (turn, asker, named), answers in asked.items()
    )
