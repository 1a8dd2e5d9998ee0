"""Whether taking a choice back would let a player roll again or keep something that they learned."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from rulekit.engine import views
from rulekit.engine.chance import Misfit, Oracle
from rulekit.engine.log import Entry, entries
from rulekit.engine.machine import Machine
from rulekit.engine.program import EVERYONE, Datum, Failure, Program, Variable
from rulekit.presentation.sight import UNSEEN, GuardedCells, Hidden
from rulekit.problems import RuleError

Obstacle = Literal["another", "chance", "secret", "doubt"]
_TRIAL_SHIFTS = (1, 2, 3, 5, 8, 13)
_MOST_RERUNS = 60
_DERAILED = (Hidden, Failure, LookupError, TypeError, AttributeError, ZeroDivisionError, RecursionError)


def has_private_parts(program: Program) -> bool:
    """Whether some zone or variable shows to some seats and not to others."""
    masks = [zone.seen for zone in program.zones.values()] + [v.seen for v in program.variables.values()]
    return any(mask not in (0, EVERYONE) for mask in masks)


def obstacle(before: Machine, now: Machine, people: Collection[int]) -> Obstacle | None:
    """What stops the seat that decided `before` from going back there.

    A bot's reply can be taken back too, if it was made in the open and the bot holds no secrets.
    """
    seat, record = before.seat, _since(before, now)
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
    trials = itertools.chain(
        (_trial(before, record, shift) for shift in _TRIAL_SHIFTS),
        (_trial(again, record, 0) for again in (_reruns(before) if before.stack else ())),
    )
    return "secret" if any(outcome != expected for outcome in trials) else None


def _since(before: Machine, now: Machine) -> list[Entry]:
    record, log = [], now.log
    while log is not None and log is not before.log:
        log, entry = log
        record.append(entry)
    # A moment that was played again has a log of its own, equal to the start of this one.
    return record[::-1][0 if log is before.log else len(entries(before.log)) :]


def _known(machine: Machine, seat: int) -> set[str]:
    return {card for zone in views.view(machine, seat)["zones"].values() for card in zone["cards"]}


def _shows_a_new_card(before: Machine, record: list[Entry], seat: int) -> bool:
    events, known = views.witnessed(before.program, record, seat), _known(before, seat)
    return any(event.get("card") and event["card"] not in known for event in events)


def _seen(before: Machine) -> set[str]:
    events = views.witnessed(before.program, before.since_checkpoint(), before.seat)
    return _known(before, before.seat) | {event["card"] for event in events if event.get("card")}


def _rule_may_hold_a_secret(before: Machine) -> bool:
    """A waiting rule can keep an unseen number or choice in a name of its own, which no trial can vary."""
    record, seat, cards = before.since_checkpoint(), before.seat, before.program.cards
    then, initial = before.checkpoint[0], before.program.initial
    if any(then[variable.cell] != initial[variable.cell] for variable in _unseen_variables(before, seat)):
        return True
    for entry, following in zip(record, [*record[1:], ("",)], strict=False):
        if entry[0] == "chose" and entry[1] != seat and not entry[4] >> seat & 1:
            return True
        if entry[0] == "chance" and following[0] != "rolled" and entry[1] not in cards:
            return True
    return False


def _reruns(before: Machine) -> Iterator[Machine]:
    """The waiting rule run again with other unseen cards, wherever that looks the same to the seat."""
    program, seat, record, seen = before.program, before.seat, before.since_checkpoint(), _seen(before)
    for shift in range(1, min(len(program.cards), _MOST_RERUNS) + 1):
        again = Machine(program, before.checkpoint, before.rng, _other_draws(record, program, seen, shift))
        _swap_unseen_cards(again, seat, shift, seen)
        try:
            again.begin()
            _repeat(again, record)
        except (Misfit, RuleError, *_DERAILED):
            continue
        if _outcome(again, entries(again.log, before.checkpoint[2]), seat) == _outcome(before, record, seat):
            again.oracle = None
            yield again


def _other_draws(record: list[Entry], program: Program, seen: Collection[str], shift: int) -> Oracle:
    drawn = (entry[1] for entry in record if entry[0] == "chance")

    def draw(source: str, outcomes: Sequence[Datum]) -> int:
        outcome = next(drawn, None)
        is_unseen = outcome in program.cards and outcome not in seen
        fitting = [
            n for n, each in enumerate(outcomes) if (each not in seen if is_unseen else each == outcome)
        ]
        if not fitting:
            raise Misfit(f"no such outcome can come from {source}")
        return fitting[shift % len(fitting)]

    return draw


def _repeat(machine: Machine, record: list[Entry]) -> None:
    for entry in record:
        if entry[0] == "chose":
            machine.take(entry[3])


def _outcome(machine: Machine, record: list[Entry], seat: int) -> object:
    options = [*machine.menu] if machine.menu and machine.seat == seat else None
    return views.witnessed(machine.program, record, seat), options


def _trial(before: Machine, record: list[Entry], shift: int) -> object:
    """What the seat would have witnessed with its unseen cards elsewhere and its unseen values barred."""
    trial, seat = before.copy(), before.seat
    trial.cells = GuardedCells(trial.cells)
    for variable in _unseen_variables(trial, seat):
        trial.cells[variable.cell] = UNSEEN
    _swap_unseen_cards(trial, seat, shift)
    try:
        _repeat(trial, record)
    except _DERAILED:
        return None
    return _outcome(trial, entries(trial.log, before.log), seat)


def _unseen_variables(machine: Machine, seat: int) -> Iterator[Variable]:
    for variable in machine.program.variables.values():
        tally = "~" in variable.id and variable.sort != "card"  # Card text keeps these, as for "once a turn".
        if not variable.seen >> seat & 1 and not tally:
            yield variable


def _swap_unseen_cards(machine: Machine, seat: int, shift: int, but: Collection[str] = ()) -> None:
    program, cells = machine.program, machine.cells
    alike: dict[frozenset[str], list[str]] = defaultdict(list)
    for id, card in program.cards.items():
        if not cells[card.cell + 1] >> seat & 1 and id not in but:
            alike[cells[card.cell].accepts].append(id)
    swaps = {id: ids[(n + shift) % len(ids)] for ids in alike.values() for n, id in enumerate(ids)}
    whereabouts = {id: cells[program.cards[id].cell : program.cards[id].cell + 2] for id in swaps}
    for old, new in swaps.items():
        cells[program.cards[new].cell : program.cards[new].cell + 2] = whereabouts[old]
    for zone in program.zones.values():
        cells[zone.cell] = tuple(swaps.get(card, card) for card in cells[zone.cell])
