"""Deals a game so that the first seat can try one card at once."""

from __future__ import annotations

import contextlib
import itertools
import os
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

from rulekit.api import Game, Rules
from rulekit.api.backstage import machine_of
from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, Zone
from rulekit.match.history import History
from rulekit.match.sandbox import Sandbox
from rulekit.match.seats import Sitting
from rulekit.problems import RulekitError

_SEAT = 0
_DEALS, _SECONDS = 200, 0.5
"""How long to hope for a deal that needs no help."""
_DECISIONS = 200
"""Before the seat's first turn."""


@dataclass(frozen=True)
class Rigged:
    game: Game
    zone: str | None
    """The name of the one that holds the card. None for what lies in no zone, or could not be given."""
    is_held: bool


def rigged(rules: Rules, sitting: Sitting, options: Mapping[str, object], face: str) -> Rigged:
    """Chance makes every choice up to the seat's first turn, unless no card is named. Raises RulekitError.

    A deal that gives the card by itself is preferred, since it leaves every count as the rules have it.
    """
    if not face:
        return Rigged(rules.start(len(sitting.seats), None, options), None, False)
    copies, deals = (
        rules.compiled.catalog.copies.get(face, ()),
        _deals(rules, len(sitting.seats), options, face),
    )
    first = next(deals)
    deals = itertools.chain([first], deals)
    if not copies or copies[0] not in rules.program.cards:
        held = next((game for game in deals if _stands_for_seat(machine_of(game), face)), None)
        return Rigged(held or first, None, bool(held))
    seen = (zone for zone in rules.program.zones.values() if zone.owner == _SEAT or zone.seen >> _SEAT & 1)
    fitting = [zone for zone in seen if copies[0] in zone.accepts]
    tried = [(zone, *put) for zone in fitting if (put := _put(first, sitting, face, zone))]
    if not tried:
        return Rigged(first, None, False)
    hand, helped, edited = max(
        tried, key=lambda each: _rank(machine_of(first), machine_of(each[1]), face, each[0])
    )
    for game in deals:
        machine = machine_of(game)
        for zone in (zone for card in copies if (zone := machine.zone_of(card)).id == hand.id):
            if isinstance(zone.owner, int) and zone.owner != _SEAT:
                continue
            if _is_offered(machine, face) or not _is_offered(machine_of(helped), face):
                return Rigged(game, zone.name, True)
    sitting.edits = edited.edits
    return Rigged(helped, hand.name, True)


def _deals(rules: Rules, players: int, options: Mapping[str, object], face: str) -> Iterator[Game]:
    """Where the seat may take the card, or what the card belongs to, it does."""
    card, luck, until = (
        rules.definition.components[face],
        Random(os.urandom(8)),
        time.thread_time() + _SECONDS,
    )
    wishes = [face, *(value for value in card.fields.values() if isinstance(value, str))]
    for _ in range(_DEALS):
        game = rules.start(players, None, options)
        for _ in range(_DECISIONS):
            machine = machine_of(game)
            if not machine.menu or (
                machine.turn and machine.seat == machine.active == _SEAT and not machine.in_a_rule
            ):
                break
            game.choose(luck.choice(_best_options(machine, wishes)))
        yield game
        if time.thread_time() > until:
            return


def _best_options(machine: Machine, wishes: list[str]) -> list[str]:
    """The seat takes what it wishes for, which nobody else does, and parts with none of it."""
    cards = machine.program.cards
    faces = {option: cards[value].face if value in cards else value for option, value in machine.menu.items()}
    wished = [option for wish in wishes for option, face in faces.items() if face == wish]
    lacking = [
        o for o in wished if (it := machine.menu[o]) not in cards or machine.zone_of(it).owner != _SEAT
    ]
    if lacking and machine.seat == _SEAT:
        return lacking[:1]
    return [PASS] if PASS in faces else [each for each in faces if each not in wished] or [*faces]


def _put(game: Game, sitting: Sitting, face: str, zone: Zone) -> tuple[Game, Sitting] | None:
    history = History(game.copy(), Sitting([*sitting.seats]))
    if not game.over and (zone.owner == _SEAT or not isinstance(zone.owner, int)):
        with contextlib.suppress(RulekitError):
            Sandbox(history, history.rules.words).put(face, zone.name)
            return history.game, history.sitting
    return None


def _rank(dealt: Machine, helped: Machine, face: str, zone: Zone) -> tuple[bool, ...]:
    """Where it can be played from comes first, and then where its like are held."""
    program = dealt.program
    akin = [each for each in program.zones.values() if each.id == zone.id and dealt.cards_in(each)]
    is_own = zone.owner == _SEAT
    return (
        zone.owner is not None and _is_offered(helped, face),
        zone.id == "hand",
        is_own and zone.seen == 1 << _SEAT and bool(akin),
        is_own and zone.seen == 1 << _SEAT,
        zone.owner is not None and bool(akin),
        is_own,
        bool(akin),
    )


def _is_offered(machine: Machine, face: str) -> bool:
    return (
        bool(machine.menu) and machine.seat == _SEAT and any(face in _ids(option) for option in machine.menu)
    )


def _stands_for_seat(machine: Machine, face: str) -> bool:
    values = (
        machine.value_of(each) for each in machine.program.variables.values() if each.owner in (None, _SEAT)
    )
    return face in values


def _ids(option: str) -> list[str]:
    return [part.partition("#")[0] for part in option.split(":")]
