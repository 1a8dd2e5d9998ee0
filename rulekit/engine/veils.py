"""How a card is named to a seat that cannot see it: by its slot if it has one, else not at all."""

from __future__ import annotations

from functools import reduce
from operator import and_

from rulekit.engine.program import EVERYONE, Datum
from rulekit.engine.tableau import Tableau

_WRAPPED = (tuple, list, dict)


def slot_name(zone: str, slot: int) -> str:
    return f"{zone}.{slot}"


def veil(machine: Tableau, value: Datum) -> Datum:
    """The value, with each card that some seat does not know wrapped with who does."""
    cards, cells = machine.program.cards, machine.cells
    if value.__class__ is tuple:
        for item in value:
            if item not in cards or cells[cards[item].cell + 1] != EVERYONE:
                return tuple([veil(machine, item) for item in value])
        return value
    card = cards.get(value)
    if card is None or cells[card.cell + 1] == EVERYONE:
        return value
    zone = cells[card.cell]
    slot = slot_name(zone.name, cells[zone.cell].index(value) + 1) if zone.layout == "row" else None
    return {"card": value, "seen": cells[card.cell + 1], "slot": slot}


def unveil(value: Datum, viewer: int) -> Datum:
    """A veiled value as JSON, for the seats with these bits."""
    if not isinstance(value, _WRAPPED):
        return value
    if isinstance(value, dict):
        return value["card"] if value["seen"] & viewer == viewer else value["slot"]
    return [unveil(item, viewer) for item in value]


def overheard(machine: Tableau, value: Datum, option: str, prefix: str) -> tuple[int, str | None]:
    """For a card chosen in the open: who hears the option itself, and what the others hear."""
    if value.__class__ is tuple:
        words = option.removeprefix(prefix).split(":")
        parts = [overheard(machine, part, word, "") for part, word in zip(value, words, strict=True)]
        heard = reduce(and_, (mask for mask, _ in parts))
        blurred = ":".join(other or word for (_, other), word in zip(parts, words, strict=True))
        return heard, None if heard == EVERYONE else prefix + blurred
    card, cells = machine.program.cards.get(value), machine.cells
    if card is None or (zone := cells[card.cell]).seen == EVERYONE:
        return EVERYONE, None
    if not zone.ordered:
        return zone.seen, f"{prefix}?"
    by_slot = prefix + slot_name(zone.name, cells[zone.cell].index(value) + 1)
    return (EVERYONE, None) if option == by_slot else (cells[card.cell + 1], by_slot)
