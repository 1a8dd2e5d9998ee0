"""Says what leaked in the designer's words, and finds the line that gave it away."""

from __future__ import annotations

import sys
import traceback
from itertools import chain

from rulekit.api import Rules
from rulekit.engine.chance import Recording
from rulekit.engine.log import Log
from rulekit.engine.machine import Machine
from rulekit.engine.program import FILENAME, Datum
from rulekit.engine.views import Json
from rulekit.problems import Place, Problem
from rulekit.workshop.playcheck.differences import Difference, Side
from rulekit.workshop.playcheck.playouts import run
from rulekit.workshop.playcheck.twins import Change, Twin

_CARD_ADVICE = (
    'If it is meant to be known, "show" the card or "declare" the fact. If not, use public facts here.'
)
_OTHER_ADVICE = "That is fine if the rules mean it to come out here."


def describe_leak(
    twin: Twin, stretch: int, sides: tuple[Side, Side], seat: int, difference: Difference
) -> Problem:
    """A notice, unless the secret is a card: the language has no statement that reveals any other."""
    playout, change = twin.playout, twin.change
    assert change is not None
    rules, of_cards = playout.rules, bool(change.hidden_from >> seat & 1)
    place = _place_of_decision(rules, sides, difference)
    if difference.aspect == "event":
        index = 0 if difference.seen[0] and (not difference.seen[1] or _is_extra(sides)) else 1
        recorded = playout.before(stretch), playout.choices[stretch - 1] if stretch else None
        start, option = (twin.start, twin.option) if index else recorded
        place = _place_of_entry(start, option, sides[index], difference.positions[index]) or place
    ours, theirs = _contrast(rules, difference)
    secret = "hidden cards" if of_cards else "a random pick" if change.chooser is None else "a private choice"
    lines = [
        f"In this game: {ours}.",
        f"{_supposing(rules, change)}: {theirs}.",
        _CARD_ADVICE if of_cards else _OTHER_ADVICE,
    ]
    message = f"leak: {_channel(difference)} tells Seat {seat} about {secret}"
    return Problem(place, message, "\n".join(lines), notice=not of_cards)


def _is_extra(sides: tuple[Side, Side]) -> bool:
    """The game in which more happened is the likelier one to have run the line at fault."""
    return len(sides[0].record) >= len(sides[1].record)


def _supposing(rules: Rules, change: Change) -> str:
    if change.chooser is not None:
        return f'Had Seat {change.chooser} chosen "{change.instead}", not "{change.recorded}"'
    if change.cards:
        return "With {} and {} swapped".format(*(rules.words.name(card, "card") for card in change.cards))
    return f'Had "random" given {change.instead}, not {change.recorded}'


def _channel(difference: Difference) -> str:
    types = {event["type"] for event in difference.seen if event} if difference.aspect == "event" else set()
    if "ended" in types:
        return "how the game ends"
    return {
        "event": "what happens here",
        "asked": "who is asked what",
        "options": "the list of options",
        "prompt": "the prompt",
        "refusal": "the answer to an illegal choice",
        "view": "the table",
    }[difference.aspect]


def _contrast(rules: Rules, difference: Difference) -> list[str]:
    match difference.aspect:
        case "event":
            return [_event(rules, event) for event in difference.seen]
        case "asked":
            return [f'Seat {seat} decides next, about "{name}"' for seat, name in difference.seen]
        case "options":
            return [f"the options are {', '.join(options)}" for options in difference.seen]
        case "view":
            ours, theirs = map(_flat, difference.seen)
            name = _first_unlike(ours, theirs)
            return [f"{name} is {view.get(name, 'not seen')}" for view in (ours, theirs)]
    return [f'it says "{text}"' for text in difference.seen]


def _event(rules: Rules, event: Json | None) -> str:
    words, program = rules.words, rules.program
    match event:
        case None:
            return "that does not happen"
        case {"type": "set", "variable": variable, "of": owner, "value": value}:
            name = variable.partition("~")[0] + ("" if owner is None else f"[{owner}]")
            return f"{name} becomes {_value(value)}"
        case {"type": "said", "rule": rule, "values": values}:
            return f'it is announced that "{words.fill(program.sayings[rule], values).rstrip(".")}"'
        case {"type": "moved", "card": card, "from": source, "to": target}:
            slot = f" (slot {event['from_slot']})" if "from_slot" in event else ""
            return f"{words.name(card, 'card')} moves from {source}{slot} to {target}"
        case {"type": "shown", "card": card, "zone": zone, "to": seats}:
            slot = f" (slot {event['slot']})" if "slot" in event else ""
            return f"{words.name(card, 'card')} in {zone}{slot} is shown to {words.name(seats, 'seat')}"
        case {"type": "ended", "reason": reason, "winners": winners, "scores": scores}:
            return f'the game ends as "{reason}", with winners {winners} and scores {scores}'
        case {"type": "turn", "seat": seat}:
            return f"Seat {seat} begins a turn"
        case {"type": "shuffled", "zone": zone}:
            return f"{zone} is shuffled"
        case {"type": "rolled", "die": die}:
            return f"{die} is rolled"
    return str(event)


def _value(value: Datum) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return "nothing" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def _flat(view: Json) -> Json:
    rest = {key: value for key, value in view.items() if key not in ("zones", "variables")}
    return {**view["variables"], **view["zones"], **rest}


def _first_unlike(ours: Json, theirs: Json) -> str:
    return next(name for name in chain(ours, theirs) if ours.get(name, ...) != theirs.get(name, ...))


def _place_of_decision(rules: Rules, sides: tuple[Side, Side], difference: Difference) -> Place:
    if difference.aspect == "view":
        id = _first_unlike(*map(_flat, difference.seen)).partition("[")[0]
        game = rules.definition
        variables = [
            *game.variables.values(),
            *(v for k in game.kinds.values() for v in k.variables.values()),
        ]
        for name in [*(variable.id for variable in variables), *(zone.id for zone in game.zones.values())]:
            if name == id:
                return name.place
    questions = [side.machine.question for side in sides if side.machine.menu]
    if difference.aspect == "prompt" and questions[0].prompt:
        return questions[0].prompt.template.place
    if difference.aspect == "options" and not questions[0].answer:
        ours, theirs = map(set, difference.seen)
        if action := rules.definition.actions.get(min(ours ^ theirs, default="").partition(":")[0]):
            return action.id.place
    # An `ask` that only one game reached is to blame, rather than the phase that the other went on to.
    questions.sort(key=lambda question: question.answer is None)
    return questions[0].place if questions else rules.definition.name.place


class _Listening(Machine):
    """Notes which line of the rules writes each entry of the log."""

    def __init__(self, start: Machine) -> None:
        self.places: list[Place | None] = []
        start = start.copy()
        for name in Machine.__slots__:
            if hasattr(start, name):
                setattr(self, name, getattr(start, name))
        self.places.clear()

    @property
    def log(self) -> Log:
        return self._log

    @log.setter
    def log(self, log: Log) -> None:
        self._log = log
        lines = (
            n for frame, n in traceback.walk_stack(sys._getframe()) if frame.f_code.co_filename == FILENAME
        )
        line = next(lines, None)
        self.places.append(None if line is None else self.program.lines[line])


def _place_of_entry(start: Machine, option: str | None, side: Side, position: int) -> Place | None:
    machine = _Listening(start)
    machine.oracle = Recording(entry[1] for entry in side.record if entry[0] == "chance")
    run(machine, option)
    return machine.places[position]
