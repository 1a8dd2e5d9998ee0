"""What rules can do with cards, and who sees it: move, shuffle, show and declare."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable

from rulekit.engine.machine import Machine
from rulekit.engine.program import EVERYONE, SEATS, Failure, Zone

Cards = tuple[str, ...]


def move(machine: Machine, card: str | None, target: Zone, under: bool) -> None:
    if card is None:
        return
    cells, known = machine.cells, machine.program.cards
    cell = known[card].cell
    source: Zone = cells[cell]
    cards = cells[source.cell]
    if cards[0] is card:
        cells[source.cell] = cards = cards[1:]
        index = 0
    else:
        index = cards.index(card)
        cells[source.cell] = cards = cards[:index] + cards[index + 1 :]
    slot = 0
    if source.ordered:
        seen = cells[cell + 1] | target.seen
        slot = index + 1
        if (pool := cells[source.cell + 1]) and index < pool[1]:
            start, end = pool
            if index < start:
                start -= 1
            else:
                slot = 0
            cells[source.cell + 1] = (start, end - 1) if start < end - 1 else None
    else:
        seen = source.seen | target.seen
        if seen != EVERYONE:
            # Those who missed it cannot tell whether a card that they remember is the one that left.
            for other in cards:
                cells[known[other].cell + 1] &= seen
    _arrive(machine, card, cell, slot, target, under, seen)


def _arrive(
    machine: Machine, card: str, cell: int, from_slot: int, target: Zone, under: bool, seen: int
) -> None:
    if card not in target.accepts:
        raise Failure("wrong-type", f"{target.name} does not hold this kind of component")
    cells = machine.cells
    cards, slot = cells[target.cell], 0
    if not target.ordered:
        if cards:
            rank = machine.program.face_rank
            # After its copies, so that which copy is played first says nothing about the others.
            if rank[cards[-1]] <= (own := rank[card]):
                cells[target.cell] = cards + (card,)
            elif own < rank[cards[0]]:
                cells[target.cell] = (card,) + cards
            else:
                index = bisect_right(cards, own, key=rank.__getitem__)
                cells[target.cell] = cards[:index] + (card,) + cards[index:]
        else:
            cells[target.cell] = (card,)
    elif (target.layout == "pile") == under:
        cells[target.cell] = cards + (card,)
        slot = len(cards) + 1
    else:
        cells[target.cell] = (card,) + cards
        slot = 1
        if pool := cells[target.cell + 1]:
            cells[target.cell + 1] = (pool[0] + 1, pool[1] + 1)
    machine.log = (machine.log, ("moved", card, cells[cell].name, from_slot, target.name, slot, seen))
    cells[cell] = target
    cells[cell + 1] = seen


def move_all(machine: Machine, cards: Cards, target: Zone, under: bool) -> None:
    if cards:
        machine.charge(len(cards))
    for card in cards:
        move(machine, card, target, under)


def sweep(machine: Machine, cards: Cards, target: Zone, under: bool) -> None:
    """`move_all` where their order makes no difference. Hidden cards go zone by zone, and those that are
    there already stay, since the order of the list would tell everyone where each one lay."""
    cells, known = machine.cells, machine.program.cards
    sources = {cells[known[card].cell] for card in cards if card is not None}
    if any(zone.seen != EVERYONE for zone in sources):
        wanted, zones = set(cards), sorted(sources - {target}, key=lambda zone: zone.cell)
        cards = tuple(card for zone in zones for card in cells[zone.cell] if card in wanted)
    move_all(machine, cards, target, under)


def deal(machine: Machine, count: int, source: Zone, target: Zone, under: bool) -> None:
    cells, at = machine.cells, source.cell
    if count > len(cells[at]):
        count = len(cells[at])
    if count > 8:
        machine.charge(count)
    while count > 0:
        count -= 1
        cards, pool = cells[at], cells[at + 1]
        if pool and not pool[0]:
            # The usual draw: the same as settling the top card and moving it, in one step.
            end = pool[1]
            index = machine.pick(source.name, cards[:end])
            cells[at] = cards[:index] + cards[index + 1 :]
            cells[at + 1] = (0, end - 1) if end > 1 else None
            card = cards[index]
            _arrive(machine, card, machine.program.cards[card].cell, 1, target, under, target.seen)
        else:
            move(machine, cards[0 if source.ordered else machine.pick(source.name, cards)], target, under)


def top(machine: Machine, zone: Zone) -> str | None:
    """The first card of a pile or a row. Chance picks it now if it has not yet."""
    cells = machine.cells
    if (pool := cells[zone.cell + 1]) and not pool[0]:
        _settle_one(machine, zone)
    cards: Cards = cells[zone.cell]
    return cards[0] if cards else None


def in_order(machine: Machine, zone: Zone, depth: int | None = None) -> Cards:
    """All of a zone's cards, or its first few, with their order settled."""
    cells = machine.cells
    depth = len(cells[zone.cell]) if depth is None else max(depth, 0)
    while (pool := cells[zone.cell + 1]) and pool[0] < depth:
        machine.charge(1)
        _settle_one(machine, zone)
    cards: Cards = cells[zone.cell][:depth]
    return cards


def _settle_one(machine: Machine, zone: Zone) -> None:
    cells = machine.cells
    cards, (start, end) = cells[zone.cell], cells[zone.cell + 1]
    index = start + machine.pick(zone.name, cards[start:end])
    cells[zone.cell] = cards[:start] + (cards[index],) + cards[start:index] + cards[index + 1 :]
    cells[zone.cell + 1] = (start + 1, end) if start + 1 < end else None


def shuffle(machine: Machine, zone: Zone) -> None:
    cells, program = machine.cells, machine.program
    cards = cells[zone.cell]
    machine.charge(len(cards))
    for card in cards:
        cells[program.cards[card].cell + 1] = zone.seen
    order: Cards = ()
    if zone.ordered and cards:
        cells[zone.cell] = tuple(sorted(cards, key=program.rank.__getitem__))
        cells[zone.cell + 1] = (0, len(cards))
        if zone.seen or zone.layout == "row":
            order = in_order(machine, zone)
    machine.log = (machine.log, ("shuffled", zone.name, order, zone.seen))


def mask_of(seats: Iterable[int]) -> int:
    mask = 0
    for seat in seats:
        mask |= 1 << seat
    return mask


def audience_of(machine: Machine, seats: tuple[int, ...]) -> int:
    everyone = machine.cells[SEATS]
    return EVERYONE if seats == everyone or (mask := mask_of(seats)) == (1 << len(everyone)) - 1 else mask


def show(machine: Machine, cards: tuple[str | None, ...], seats: tuple[int, ...]) -> None:
    cells = machine.cells
    mask = EVERYONE if seats is cells[SEATS] else audience_of(machine, seats)
    if len(cards) > 8:
        machine.charge(len(cards))
    for card in cards:
        if card is not None:
            cell = machine.program.cards[card].cell
            zone = cells[cell]
            slot = slot_of(machine, card)[1] if zone.ordered else 0
            cells[cell + 1] |= mask
            seen = cells[cell + 1] if slot else zone.seen | mask
            machine.log = (machine.log, ("shown", card, zone.name, slot, seats, seen))


def lies_openly(machine: Machine, card: str) -> bool:
    return bool(machine.cells[machine.program.cards[card].cell + 1] == EVERYONE)


def lies_in_a_slot(machine: Machine, card: str) -> bool:
    return bool(machine.cells[machine.program.cards[card].cell].ordered)


def slot_of(machine: Machine, card: str) -> tuple[Zone, int]:
    """Its zone, and its place there from 1, or 0 in a bag."""
    cells = machine.cells
    zone: Zone = cells[machine.program.cards[card].cell]
    if not zone.ordered:
        return zone, 0
    while (pool := cells[zone.cell + 1]) and card in cells[zone.cell][pool[0] : pool[1]]:
        machine.charge(1)
        _settle_one(machine, zone)
    return zone, cells[zone.cell].index(card) + 1


def declare(machine: Machine, zone: Zone, slot: int, has: str, cards: Cards) -> None:
    held = machine.cells[zone.cell]
    if slot:
        held = in_order(machine, zone, slot)[slot - 1 :]
    named = set(cards)
    true = not named.issubset(held) if has == "not_all" else named.isdisjoint(held) == (has == "none")
    if not true:
        raise Failure("rule-failed", f"this declares something about {zone.name} that is not true")
    # Sorted, since the order in which a rule came by the cards could give their places away.
    listed = tuple(sorted(named, key=machine.program.rank.__getitem__))
    machine.log = (machine.log, ("declared", zone.name, slot, has, listed))


def declare_slot(machine: Machine, slot: tuple[Zone, int], has: str, cards: Cards) -> None:
    if not slot[1]:
        raise Failure(
            "rule-failed", f"a card in {slot[0].name} has no slot", "Only rows and piles have slots."
        )
    declare(machine, slot[0], slot[1], has, cards)
