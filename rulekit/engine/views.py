"""The one exit: what a seat sees now, and what it has witnessed. docs/api.md gives the shapes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, TypeAlias

from rulekit.engine.log import Entry, entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import ACTIVE, PHASE, ROUND, TURN, Datum, Program, Zone
from rulekit.engine.veils import unveil, veil

Json: TypeAlias = dict[str, Any]

REFEREE: Final = "referee"
Viewer: TypeAlias = int | tuple[int, ...] | Literal["referee"]
"""A seat; several, for what all of them see; or the referee."""


def view(machine: Machine, seat: Viewer) -> Json:
    program, cells, viewer = machine.program, machine.cells, _bit(seat)
    result = machine.result
    return {
        "players": machine.players,
        "options": program.options_in(cells),
        "turn": cells[TURN],
        **({"round": cells[program.variables[ROUND].cell]} if ROUND in program.variables else {}),
        "active": cells[ACTIVE],
        "phase": cells[PHASE] or None,
        "deciding": machine.seat if machine.menu else None,
        "zones": {
            name: _zone(machine, zone, viewer)
            for name, zone in program.zones.items()
            if in_use(zone.owner, machine.players)
        },
        "variables": _variables(machine, viewer),
        "result": result and {"reason": result[0], "winners": list(result[1]), "scores": list(result[2])},
    }


def in_use(owner: str | int | None, players: int) -> bool:
    """Cells are laid out for the most players that the game allows."""
    return not isinstance(owner, int) or owner < players


def _bit(seat: Viewer) -> int:
    """The seats that must all know a thing for it to be seen. The referee needs none to."""
    if isinstance(seat, tuple):
        return sum(1 << each for each in seat)
    return 0 if seat == REFEREE else 1 << seat


def _sees(viewer: int, mask: int) -> bool:
    return mask & viewer == viewer


def _zone(machine: Machine, zone: Zone, viewer: int) -> Json:
    program, cells = machine.program, machine.cells
    if not cells[zone.cell] and zone.layout != "row":
        return {"count": 0, "cards": []}
    slots = [c if cells[program.cards[c].cell + 1] & viewer == viewer else None for c in cells[zone.cell]]
    cards = [card for card in slots if card is not None]
    if not zone.ordered:
        cards.sort(key=program.rank.__getitem__)
    shown = {"count": len(slots), "cards": cards}
    if zone.layout == "row" or (zone.ordered and 0 < len(cards) < len(slots)):
        shown["slots"] = slots
    return shown


def _variables(machine: Machine, viewer: int) -> Json:
    found, by_slot, players, cards = {}, {}, machine.players, machine.program.cards
    cells = machine.cells
    for name, variable in machine.program.variables.items():
        owner = variable.owner
        if variable.seen & viewer != viewer or (owner.__class__ is int and not in_use(owner, players)):
            continue
        value, card = cells[variable.cell], cards.get(owner)  # type: ignore[arg-type]
        is_hidden = card is not None and cells[card.cell + 1] & viewer != viewer
        if card and is_hidden and cells[card.cell].layout != "row":
            continue
        if variable.sort != "card" and not is_hidden:
            found[name] = unveil(value, viewer) if value.__class__ is tuple else value
            continue
        value = unveil(veil(machine, value) if variable.sort == "card" else value, viewer)
        owner = unveil(veil(machine, variable.owner), viewer)
        if owner == variable.owner:
            found[name] = value
        elif owner is not None:
            by_slot[f"{variable.id}[{owner}]"] = value
    return found | dict(sorted(by_slot.items()))


def events(machine: Machine, seat: Viewer) -> list[Json]:
    return witnessed(machine.program, entries(machine.log), seat)


def witnessed(program: Program, record: Iterable[Entry], seat: Viewer) -> list[Json]:
    viewer = _bit(seat)
    return [found for entry in record if (found := _event(program, entry, seat, viewer))]


def event(program: Program, entry: Entry, seat: Viewer) -> Json | None:
    """An entry of the log as this seat witnessed it, if it did."""
    return _event(program, entry, seat, _bit(seat))


def _event(program: Program, entry: Entry, seat: Viewer, viewer: int) -> Json | None:
    fields: Json
    match entry:
        case ("set", variable, owner, value, was, seen):
            of = unveil(owner, viewer)
            if seen & viewer != viewer or (of is None and owner is not None):
                return None
            fields = {"type": "set", "variable": variable, "of": of, "value": unveil(value, viewer)}
            if was is not None:
                fields["was"] = unveil(was, viewer)
            return fields
        case ("moved", card, source, from_slot, target, to_slot, seen):
            fields = {
                "type": "moved",
                "card": card if seen & viewer == viewer else None,
                "from": source,
                "to": target,
            }
            if from_slot:
                fields["from_slot"] = from_slot
            if to_slot:
                fields["to_slot"] = to_slot
            return fields
        case ("chose", chooser, name, option, heard, blurred):
            if isinstance(seat, tuple):
                heard |= 1 << chooser
            option = option if chooser == seat or _sees(viewer, heard) else blurred
            fields = {"seat": chooser, "name": name, "option": option}
        case ("chance", outcome) if seat == REFEREE:
            fields = {"outcome": unveil(outcome, viewer)}
        case ("said", rule, values, heard) if _sees(viewer, heard):
            fields = {"rule": rule, "values": named(program.sayings[rule].slots, values, seat)}
        case ("turn", turn, active):
            fields = {"turn": turn, "seat": active}
        case ("shuffled", zone, order, seen):
            fields = {"zone": zone} | ({"cards": list(order)} if order and _sees(viewer, seen) else {})
        case ("shown", card, zone, slot, seats, seen):
            fields = {"card": card if _sees(viewer, seen) else None, "zone": zone, "to": list(seats)}
            fields |= _slot("slot", slot)
        case ("declared", zone, slot, has, cards):
            fields = {"zone": zone, "has": has, "cards": list(cards)} | _slot("slot", slot)
        case ("rolled", die, face):
            fields = {"die": die, "face": face}
        case ("rolled_for", die, face, seen):
            return {"type": "rolled", "die": die, "face": face if _sees(viewer, seen) else None}
        case ("round", number):
            fields = {"round": number}
        case ("stated", fact, _, heard) if _sees(viewer, heard):
            fields = {"fact": fact}
        case ("disclosed", variable, owner, value, seats, seen):
            fields = {"variable": variable, "of": unveil(owner, viewer), "to": list(seats)}
            fields |= {"value": unveil(value, viewer)} if _sees(viewer, seen) else {}
        case ("revealed", name, options):
            fields = {"name": name, "choices": [{"seat": who, "option": option} for who, option in options]}
        case ("ended", reason, winners, scores):
            fields = {"reason": reason, "winners": list(winners), "scores": list(scores)}
        case _:
            return None
    return {"type": entry[0], **fields}


def offered(machine: Machine, seat: Viewer) -> Json:
    """Each option of the decision, and what it stands for, as far as this seat can tell."""
    return {option: unveil(veil(machine, value), _bit(seat)) for option, value in machine.menu.items()}


def prompted(machine: Machine) -> Json:
    """The values in the prompt, as the seat that is asked sees them."""
    prompt = machine.question.prompt
    return named(prompt.slots, machine.details, machine.seat) if prompt else {}


def named(slots: Sequence[tuple[str, str]], values: Sequence[Datum], seat: Viewer) -> Json:
    """The values of a prompt or an announcement, by the code in its braces, as this seat sees them."""
    return {name: unveil(value, _bit(seat)) for (name, _), value in zip(slots, values, strict=True)}


def _slot(key: str, slot: int) -> Json:
    return {key: slot} if slot else {}
