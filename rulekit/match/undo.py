"""Whether taking a choice back would let a player roll again or keep something that they learned."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from rulekit.engine import views
from rulekit.engine.chance import Misfit, Oracle
from rulekit.engine.happenings import (
    Chose,
    Declared,
    Disclosed,
    Drew,
    Revealed,
    Rolled,
    Stated,
    choices,
    happenings,
)
from rulekit.engine.log import Entry, added, entries, outcomes
from rulekit.engine.machine import Machine
from rulekit.engine.program import EVERYONE, Datum, Failure, Program, Variable, among, is_internal
from rulekit.engine.sight import Hidden, blinded
from rulekit.presentation.messages import message
from rulekit.problems import RuleError

_ANOTHER = message("You cannot undo: another player has chosen since.")
_CHANCE = message("You cannot undo: chance has been drawn since.")
_SECRET = message("You cannot undo: something hidden has been revealed since.")
_DOUBT = message("You cannot undo: what followed may have depended on something hidden.")
_TRIAL_SHIFTS = (1, 2, 3, 5, 8, 13)
_MOST_RERUNS = 60
_DERAILED = (Hidden, Failure, LookupError, TypeError, AttributeError, ZeroDivisionError, RecursionError)


def obstacle(seat: int, before: Machine, now: Machine, people: Collection[int]) -> str:
    """The message for what stops the seat from going back to `before`, if anything does.

    A bot's reply can be taken back too, if it was made in the open and the bot holds no secrets.
    """
    if before.seat != seat:
        return _ANOTHER
    # A moment that was played again has a log of its own, equal to the start of this one.
    record = added(now.log, before.log) or entries(now.log)[len(entries(before.log)) :]
    private = _has_private_parts(now.program)
    for each in happenings(record):
        match each:
            case Drew():
                return _CHANCE
            case Chose() if each.seat != seat and (each.seat in people or private or each.heard != EVERYONE):
                return _ANOTHER
            case Declared() | Revealed() | Stated() | Disclosed():
                return _SECRET
    if any(_shows_a_new_card(before, record, each) for each in range(now.players)):
        return _SECRET
    if before.in_a_rule and _rule_may_hold_a_secret(before):
        return _DOUBT
    expected = _outcome(now, record, seat)
    trials = itertools.chain(
        (_trial(before, record, shift) for shift in _TRIAL_SHIFTS),
        (_trial(again, record, 0) for again in (_reruns(before) if before.in_a_rule else ())),
    )
    return _SECRET if any(outcome != expected for outcome in trials) else ""


def _has_private_parts(program: Program) -> bool:
    """Whether some zone or variable shows to some seats and not to others."""
    masks = [zone.seen for zone in program.zones.values()] + [v.seen for v in program.variables.values()]
    return any(mask not in (0, EVERYONE) for mask in masks)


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
    program, seat, then = before.program, before.seat, before.at_checkpoint()
    if any(then.value_of(each) != program.starting_value(each) for each in _unseen_variables(program, seat)):
        return True
    for each, following in itertools.pairwise([*happenings(before.since_checkpoint()), None]):
        if isinstance(each, Chose) and each.seat != seat and not among(seat, each.heard):
            return True
        if isinstance(each, Drew) and not isinstance(following, Rolled) and each.outcome not in program.cards:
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
        if _outcome(again, entries(again.log, before.log_at_checkpoint), seat) == _outcome(
            before, record, seat
        ):
            again.oracle = None
            yield again


def _other_draws(record: list[Entry], program: Program, seen: Collection[str], shift: int) -> Oracle:
    drawn = iter(outcomes(record))

    def draw(source: str, possible: Sequence[Datum]) -> int:
        outcome = next(drawn, None)
        is_unseen = outcome in program.cards and outcome not in seen
        fitting = [
            n for n, each in enumerate(possible) if (each not in seen if is_unseen else each == outcome)
        ]
        if not fitting:
            raise Misfit(f"no such outcome can come from {source}")
        return fitting[shift % len(fitting)]

    return draw


def _repeat(machine: Machine, record: list[Entry]) -> None:
    for chose in choices(record):
        machine.take(chose.option)


def _outcome(machine: Machine, record: list[Entry], seat: int) -> object:
    options = [*machine.menu] if machine.menu and machine.seat == seat else None
    return views.witnessed(machine.program, record, seat), options


def _trial(before: Machine, record: list[Entry], shift: int) -> object:
    """What the seat would have witnessed with its unseen cards elsewhere and its unseen values barred."""
    seat = before.seat
    trial = blinded(before, _unseen_variables(before.program, seat))
    _swap_unseen_cards(trial, seat, shift)
    try:
        _repeat(trial, record)
    except _DERAILED:
        return None
    return _outcome(trial, entries(trial.log, before.log), seat)


def _unseen_variables(program: Program, seat: int) -> Iterator[Variable]:
    for variable in program.variables.values():
        tally = is_internal(variable.id) and variable.sort != "card"  # Such as card text's for "once a turn".
        if not among(seat, variable.seen) and not tally:
            yield variable


def _swap_unseen_cards(machine: Machine, seat: int, shift: int, but: Collection[str] = ()) -> None:
    alike: dict[frozenset[str], list[str]] = defaultdict(list)
    for card in machine.program.cards:
        if not among(seat, machine.knowers(card)) and card not in but:
            alike[machine.zone_of(card).accepts].append(card)
    machine.swap_cards(
        {id: ids[(n + shift) % len(ids)] for ids in alike.values() for n, id in enumerate(ids)}
    )
