"""Whether a seat can tell two games apart after one stretch, and whether it is entitled to."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import Literal

from rulekit.api import Game, Rules
from rulekit.engine import views
from rulekit.engine.happenings import Stated, happenings
from rulekit.engine.log import Entry
from rulekit.engine.machine import Machine
from rulekit.engine.program import Datum, Program, among, verb_of
from rulekit.engine.views import Json
from rulekit.problems import IllegalChoice

Aspect = Literal["event", "asked", "options", "prompt", "refusal", "view"]


@dataclass(frozen=True)
class Sequel:
    """One of the two games, after the stretch."""

    machine: Machine
    record: list[Entry]
    view: Callable[[int], Json]


@dataclass(frozen=True)
class Tell:
    aspect: Aspect
    seen: tuple[Datum, Datum]
    """What the seat gets in the recorded game and in the twin. A missing event is None."""
    positions: tuple[int, int]
    """How many of each game's entries came before it."""
    sanctioned: bool = False
    """The rules showed it: a card turned up, a declaration, a choice made openly or revealed."""


def first_tell(
    rules: Rules, sides: tuple[Sequel, Sequel], seat: int, swapped: tuple[str, ...], closely: bool
) -> Tell | None:
    """The two games looked the same to the seat before this stretch. `closely` adds views and refusals."""
    if sides[0].record != sides[1].record and (found := _in_events(rules.program, sides, seat, swapped)):
        return found
    for aspect, one, other in _at_the_decision(rules, sides, seat, swapped, closely):
        if one != other:
            return Tell(aspect, (one, other), (len(sides[0].record), len(sides[1].record)))
    return None


def _in_events(
    program: Program, sides: tuple[Sequel, Sequel], seat: int, swapped: tuple[str, ...]
) -> Tell | None:
    streams = [list(_witnessed(program, side.record, seat)) for side in sides]
    for ours, theirs in zip_longest(*streams):
        (i, one), (j, other) = ours or (len(sides[0].record), None), theirs or (len(sides[1].record), None)
        if one == other:
            continue
        events = [[event for _, event in stream] for stream in streams]
        shown = [[card for event in each for card in _turned_up(program, event, seat)] for each in events]
        asks = _stops_to_ask(sides, (one, other))
        # The game that goes on may declare what the other has yet to. That excuses no ask about other cards.
        stated = [_statements(each, about=swapped if asks else ()) for each in events]
        # A rule may act on a card first and reveal it afterwards, so long as nobody decides in between.
        revealed = stated[0] != stated[1] or any(card in swapped for card in chain(*shown))
        revealed |= asks and any(event and event["type"] == "stated" for event in (one, other))
        if asks and not revealed:
            return Tell("asked", (_asked(sides[0].machine), _asked(sides[1].machine)), (i, j))
        turns_up = shown[0] != shown[1] and _turned_up(program, one, seat) != _turned_up(program, other, seat)
        return Tell("event", (one, other), (i, j), revealed or turns_up or _is_open(one, other))
    return None


def _witnessed(program: Program, record: list[Entry], seat: int) -> Iterator[tuple[int, Json]]:
    """Each with its place in the record. One line's `declare` is another fact for another seat or thing."""
    for index, entry in enumerate(record):
        if event := views.event(program, entry, seat):
            (happening,) = happenings([entry]) if event["type"] == "stated" else (None,)
            yield index, event | {"about": happening.about} if isinstance(happening, Stated) else event


def _statements(events: list[Json], about: tuple[str, ...]) -> list[Json]:
    """If `about` has cards, a declaration must name one of them."""
    return [
        event
        for event in events
        if event["type"] == "revealed"
        or (event["type"] == "disclosed" and "value" in event)
        or (event["type"] == "stated" and not about)
        or (event["type"] == "declared" and (not about or any(card in event["cards"] for card in about)))
    ]


def _stops_to_ask(sides: tuple[Sequel, Sequel], events: tuple[Json | None, Json | None]) -> bool:
    """One game waits at an `ask` while the other goes on."""
    waiting = sides[events.index(None)].machine if None in events else None
    unlike = _asked(sides[0].machine) != _asked(sides[1].machine)
    return bool(waiting and waiting.menu and waiting.question.answer and unlike)


def _asked(machine: Machine) -> tuple[int, str] | None:
    return (machine.seat, machine.question.name) if machine.menu else None


def _is_open(one: Json | None, other: Json | None) -> bool:
    match one, other:
        case {"type": "chose"}, {"type": "chose"}:
            return True
        case {"type": "rolled", "die": die}, {"type": "rolled", "die": same}:
            return bool(die == same)
    return False


def _turned_up(program: Program, event: Json | None, seat: int) -> list[str]:
    """The cards that the event shows to the seat from a zone that it cannot see."""
    if event is None or event["type"] not in ("moved", "shown") or event["card"] is None:
        return []
    zone = program.zones[event.get("from") or event["zone"]]
    return [] if among(seat, zone.seen) else [event["card"]]


def _at_the_decision(
    rules: Rules, sides: tuple[Sequel, Sequel], seat: int, swapped: tuple[str, ...], closely: bool
) -> Iterator[tuple[Aspect, Datum, Datum]]:
    yield "asked", _asked(sides[0].machine), _asked(sides[1].machine)
    if sides[0].machine.menu and sides[0].machine.seat == seat:
        ours, theirs = (Game(rules, side.machine).decision for side in sides)
        assert ours and theirs
        yield "options", ours.options, theirs.options
        yield "prompt", ours.prompt, theirs.prompt
        guess = verb_of(ours.options[0]) + ":" + "".join(swapped[:1])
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
