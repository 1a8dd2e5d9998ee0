"""Whether taking a choice back would let a player roll again or keep something that they learned."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from typing import Literal

from rulekit.engine import views
from rulekit.engine.log import Entry, entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import EVERYONE, Failure, Program
from rulekit.narration.sight import UNSEEN, GuardedCells, Hidden

Obstacle = Literal["another", "chance", "secret", "doubt"]
_TRIAL_SHIFTS = (1, 2, 3, 5, 8, 13)


def has_private_parts(program: Program) -> bool:
    """Whether some zone or variable shows to some seats and not to others."""
    masks = [zone.seen for zone in program.zones.values()] + [v.seen for v in program.variables.values()]
    return any(mask not in (0, EVERYONE) for mask in masks)


def obstacle(before: Machine, now: Machine, people: Collection[int]) -> Obstacle | None:
    """What stops the seat that decided `before` from going back there.

    A bot's reply can be taken back too, if it was made in the open and the bot holds no secrets.
    """
    seat, record = before.seat, entries(now.log)[len(entries(before.log)) :]
    private = has_private_parts(now.program)
    for entry in record:
        if entry[0] == "chance":
            return "chance"
        if (
            entry[0] == "chose"
            and entry[1] != seat
            and (entry[1] in people or private or entry[4] != EVERYONE)
        ):
            return "another"
        if entry[0] in ("declared", "revealed"):
            return "secret"
    if any(_shows_a_new_card(before, record, each) for each in range(now.players)):
        return "secret"
    if before.stack and _rule_may_hold_a_secret(before):
        return "doubt"
    expected = _outcome(now, record, seat)
    return "secret" if any(_trial(before, record, shift) != expected for shift in _TRIAL_SHIFTS) else None


def _known(machine: Machine, seat: int) -> set[str]:
    return {card for zone in views.view(machine, seat)["zones"].values() for card in zone["cards"]}


def _shows_a_new_card(before: Machine, record: list[Entry], seat: int) -> bool:
    events, known = views.witnessed(before.program, record, seat), _known(before, seat)
    return any(event.get("card") and event["card"] not in known for event in events)


def _rule_may_hold_a_secret(before: Machine) -> bool:
    """A waiting rule can keep an unseen outcome or choice in a name of its own, which no trial can vary."""
    record, seat = before.since_checkpoint(), before.seat
    seen = _known(before, seat) | {e.get("card") for e in views.witnessed(before.program, record, seat)}
    for entry, following in zip(record, [*record[1:], ("",)], strict=False):
        if entry[0] == "chose" and entry[1] != seat and not entry[4] >> seat & 1:
            return True
        if entry[0] == "chance" and following[0] != "rolled" and entry[1] not in seen:
            return True
    return False


def _outcome(machine: Machine, record: list[Entry], seat: int) -> object:
    options = [*machine.menu] if machine.menu and machine.seat == seat else None
    return views.witnessed(machine.program, record, seat), options


def _trial(before: Machine, record: list[Entry], shift: int) -> object:
    """What the seat would have witnessed with its unseen cards elsewhere and its unseen values barred."""
    trial, seat = before.copy(), before.seat
    trial.cells = GuardedCells(trial.cells)
    for variable in trial.program.variables.values():
        tally = "~" in variable.id and variable.sort != "card"  # Card text keeps these, as for "once a turn".
        if not variable.seen >> seat & 1 and not tally:
            trial.cells[variable.cell] = UNSEEN
    _swap_unseen_cards(trial, seat, shift)
    try:
        for entry in record:
            if entry[0] == "chose":
                trial.take(entry[3])
    except (Hidden, Failure, LookupError, TypeError, AttributeError, ZeroDivisionError, RecursionError):
        return None
    return _outcome(trial, entries(trial.log, before.log), seat)


def _swap_unseen_cards(machine: Machine, seat: int, shift: int) -> None:
    program, cells = machine.program, machine.cells
    alike: dict[frozenset[str], list[str]] = defaultdict(list)
    for id, card in program.cards.items():
        if not cells[card.cell + 1] >> seat & 1:
            alike[cells[card.cell].accepts].append(id)
    swaps = {id: ids[(n + shift) % len(ids)] for ids in alike.values() for n, id in enumerate(ids)}
    whereabouts = {id: cells[program.cards[id].cell : program.cards[id].cell + 2] for id in swaps}
    for old, new in swaps.items():
        cells[program.cards[new].cell : program.cards[new].cell + 2] = whereabouts[old]
    for zone in program.zones.values():
        cells[zone.cell] = tuple(swaps.get(card, card) for card in cells[zone.cell])
