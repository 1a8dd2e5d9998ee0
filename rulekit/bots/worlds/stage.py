"""Builds a checkpoint from a seat's view of it and a deal of what the view leaves out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from rulekit.bots.brief import Outset
from rulekit.bots.notebook.follower import Page
from rulekit.bots.notebook.lots import Lot, distinct
from rulekit.bots.worlds.dealer import Deal
from rulekit.engine.machine import Checkpoint
from rulekit.engine.position import Position, arrange
from rulekit.engine.program import Datum, Program, Zone, among
from rulekit.engine.veils import slot_name
from rulekit.engine.views import Json


def stage(
    program: Program,
    seat: int,
    outset: Outset,
    page: Page,
    deal: Deal,
    hidden: Mapping[str, Datum],
    soon: Sequence[str],
    random: Random,
) -> Checkpoint:
    """`soon` lists the cards that later events name, in order. `hidden` adds to the view's variables."""
    view = outset.view
    step = program.steps[outset.step].id
    position = Position(view["players"], view["options"], step, view["turn"], view["active"], {}, {})
    for name, shown in view["zones"].items():
        zone = program.zones[name]
        if name not in page.hidden:
            position.zones[name] = shown["cards"] if zone.ordered else []
        elif zone.ordered:
            _lay_out_slots(zone, page.hidden[name], deal, position, random)
        else:
            # Of two copies in a bag, the first is the one that gets played.
            cards = deal.lots[page.hidden[name][0]]
            position.zones[name] = sorted(
                cards, key=lambda card: soon.index(card) if card in soon else len(soon)
            )
            for card in shown["cards"]:
                position.remembered[card] = _seats(page.witnesses.get(card, 0) | 1 << seat, position.players)
    for card, name in page.in_sight.items():
        if not program.zones[name].ordered:
            position.zones[name].append(card)
    for name, shown in view["zones"].items():
        if name in page.hidden and program.zones[name].ordered:
            for card in shown["cards"]:
                position.remembered.setdefault(card, []).append(seat)
    position.variables = {**hidden, **_variables(program, view, position)}
    return arrange(program, position)


def _lay_out_slots(zone: Zone, lots: list[Lot], deal: Deal, position: Position, random: Random) -> None:
    left = {lot: random.sample(deal.lots[lot], lot.size) for lot in distinct(lots)}
    position.zones[zone.name] = cards = [left[lot].pop() for lot in lots]
    for card, lot in zip(cards, lots, strict=True):
        if lot.witnesses:
            position.remembered[card] = _seats(lot.witnesses, position.players)
    shuffled = [index for index, lot in enumerate(lots) if lot.shuffled]
    if shuffled and zone.layout == "pile" and not zone.seen:
        start = end = shuffled[-1] + 1
        while start and lots[start - 1].shuffled:
            start -= 1
        position.unsettled[zone.name] = (start, end)


def _seats(mask: int, players: int) -> list[int]:
    return [seat for seat in range(players) if among(seat, mask)]


def _variables(program: Program, view: Json, position: Position) -> dict[str, Datum]:
    """A view names a face-down card by its slot, both as a variable's owner and as its value."""
    in_slot = {
        slot_name(name, slot): card
        for name, cards in position.zones.items()
        if program.zones[name].layout == "row"
        for slot, card in enumerate(cards, 1)
    }

    def named(value: Datum) -> Datum:
        if isinstance(value, list):
            return [named(item) for item in value if item is not None]
        return in_slot.get(value, value)

    found = {}
    for name, value in view["variables"].items():
        if name not in program.variables:
            id, _, slot = name[:-1].partition("[")
            name = f"{id}[{in_slot[slot]}]"
        if variable := program.variables.get(name):
            found[name] = named(value) if variable.sort == "card" else value
    return found
