"""Whether a seat can tell two games apart after one stretch, and whether it is entitled to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from rulekit.api import Game, Rules
from rulekit.engine import views
from rulekit.engine.log import Entry
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum, Program
from rulekit.engine.views import Json
from rulekit.problems import IllegalChoice

Aspect = Literal["event", "asked", "options", "prompt", "refusal", "view"]


@dataclass(frozen=True)
class Side:
    """One of the two games, after the stretch."""

    machine: Machine
    record: list[Entry]
    view: Callable[[int], Json]


@dataclass(frozen=True)
class Difference:
    aspect: Aspect
    seen: tuple[Datum, Datum]
    """What the seat gets in the recorded game and in the twin. A missing event is None."""
    positions: tuple[int, int]
    """How many of each game's entries came before it."""
    sanctioned: bool = False
    """The rules showed it: a card turned up, a declaration, a choice made openly or revealed."""


def first_difference(
    rules: Rules, sides: tuple[Side, Side], seat: int, swapped: tuple[str, ...], closely: bool
) -> Difference | None:
    """The two games looked the same to the seat before this stretch. `closely` adds views and refusals."""
    if sides[0].record != sides[1].record and (found := _in_events(rules.program, sides, seat, swapped)):
        return found
    for aspect, one, other in _at_the_decision(rules, sides, seat, swapped, closely):
        if one != other:
            return Difference(aspect, (one, other), (len(sides[0].record), len(sides[1].record)))
    return None


def _in_events(
    program: Program, sides: tuple[Side, Side], seat: int, swapped: tuple[str, ...]
) -> Difference | None:
    streams = [
        [(i, event) for i, entry in enumerate(side.record) if (event := views.event(program, entry, seat))]
        for side in sides
    ]
    for ours, theirs in zip_longest(*streams):
        (i, one), (j, other) = ours or (len(sides[0].record), None), theirs or (len(sides[1].record), None)
        if one != other:
            events = [[event for _, event in stream] for stream in streams]
            sanctioned = _is_reveal(program, one, other, seat) or _told_anyway(program, events, seat, swapped)
            return Difference("event", (one, other), (i, j), sanctioned)
    return None


def _is_reveal(program: Program, one: Json | None, other: Json | None, seat: int) -> bool:
    match one, other:
        case {"type": "chose"}, {"type": "chose"}:
            return True
        case {"type": "rolled", "die": die}, {"type": "rolled", "die": same} if die == same:
            return True
    ours, theirs = (_turned_up(program, event, seat) for event in (one, other))
    return ours != theirs or _is_statement(one) or _is_statement(other)


def _told_anyway(program: Program, events: list[list[Json]], seat: int, swapped: tuple[str, ...]) -> bool:
    """A rule may act on a card first and show it afterwards, so long as nobody decides in between."""
    ours, theirs = ([event for event in stream if _is_statement(event)] for stream in events)
    shown = [card for stream in events for event in stream for card in _turned_up(program, event, seat)]
    return ours != theirs or any(card in swapped for card in shown)


def _is_statement(event: Json | None) -> bool:
    return event is not None and event["type"] in ("declared", "revealed")


def _turned_up(program: Program, event: Json | None, seat: int) -> list[str]:
    """The cards that the event shows to the seat from a zone that it cannot see."""
    match event:
        case {"type": "moved", "card": str(card), "from": zone} | {
            "type": "shown",
            "card": str(card),
            "zone": zone,
        }:
            return [] if program.zones[zone].seen >> seat & 1 else [card]
    return []


def _at_the_decision(
    rules: Rules, sides: tuple[Side, Side], seat: int, swapped: tuple[str, ...], closely: bool
) -> Iterator[tuple[Aspect, Datum, Datum]]:
    ours, theirs = (Game(rules, side.machine).decision for side in sides)
    if ours and theirs:
        yield "asked", (ours.seat, ours.name), (theirs.seat, theirs.name)
        if ours.seat == seat:
            yield "options", ours.options, theirs.options
            yield "prompt", ours.prompt, theirs.prompt
            guess = ours.options[0].partition(":")[0] + ":" + "".join(swapped[:1])
            if closely and guess not in ours.options:
                yield "refusal", _refusal(sides[0].machine, guess), _refusal(sides[1].machine, guess)
    if closely:
        yield "view", sides[0].view(seat), sides[1].view(seat)


def _refusal(machine: Machine, option: str) -> str:
    try:
        machine.copy().choose(option)
    except IllegalChoice as error:
        return str(error)
    return ""
