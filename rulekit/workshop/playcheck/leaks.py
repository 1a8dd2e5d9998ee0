"""Says what leaked in the designer's words, and finds the line that gave it away."""

from __future__ import annotations

from itertools import chain

from rulekit.api import Rules
from rulekit.definition.files.tree import one_line
from rulekit.engine.chance import Recording
from rulekit.engine.failures import running_lines
from rulekit.engine.log import Log, outcomes
from rulekit.engine.machine import Machine
from rulekit.engine.program import among, verb_of, written_name
from rulekit.engine.views import Json
from rulekit.problems import Place, Problem
from rulekit.workshop.playcheck.random_games import run
from rulekit.workshop.playcheck.tells import Sequel, Tell
from rulekit.workshop.playcheck.twins import Substitution, Twin

_CARD_ADVICE = (
    'If it is meant to be known, "show" the card or "declare" the fact. If not, use public facts here.'
)
_OTHER_ADVICE = 'If it is meant to come out here, "show" the variable or "declare" the fact.'


def describe_leak(twin: Twin, stretch: int, sides: tuple[Sequel, Sequel], seat: int, tell: Tell) -> Problem:
    """A notice, unless the secret is a card: rules often let any other out just by acting on it."""
    playout, change = twin.playout, twin.change
    assert change is not None
    rules, of_cards = playout.rules, among(seat, change.hidden_from)
    places = [_place_of_decision(rules, sides, tell)]
    if tell.aspect == "event":
        index = max((0, 1), key=lambda index: _blame(tell.seen[index], sides[index]))
        both_end = all(side.machine.result for side in sides)
        recorded = playout.before(stretch), playout.choices[stretch - 1] if stretch else None
        start, option = (twin.start, twin.option) if index else recorded
        places = _places_of_entry(start, option, sides[index], tell.positions[index], both_end) or places
    ours, theirs = _contrast(rules, tell)
    secret = "hidden cards" if of_cards else "a random pick" if change.chooser is None else "a private choice"
    lines = [
        f"In this game: {ours}.",
        f"{_supposing(rules, change)}: {theirs}.",
        *(f"reached from {place}" for place in places[1:6]),
        _advice(tell) if of_cards else _OTHER_ADVICE,
    ]
    message = f"leak: {_channel(tell)} tells Seat {seat} about {secret}"
    return Problem("leak", places[0], message, "\n".join(lines), notice=not of_cards)


def _advice(tell: Tell) -> str:
    match tell.seen:
        case {"type": "ended", "reason": reason}, {"type": "ended", "reason": same} if reason == same:
            return f'To turn the cards up first, "show" them in a hook with "before: endings.{reason}".'
        case {"from_slot": _} as one, {"from_slot": _} as other if one == other | {
            "from_slot": one["from_slot"]
        }:
            return (
                f"Everyone sees from which slot of {one['from']} a card comes. "
                "Move the cards to a zone with no order first, and choose there."
            )
    return _CARD_ADVICE


def _blame(event: Json | None, side: Sequel) -> tuple[bool, int]:
    """The game in which more happened is the likelier one to have run the line at fault."""
    return event is not None and event["type"] != "turn", len(side.record)


def _supposing(rules: Rules, change: Substitution) -> str:
    if change.chooser is not None:
        return f'Had Seat {change.chooser} chosen "{change.instead}", not "{change.recorded}"'
    if change.cards:
        return "With {} and {} swapped".format(*(rules.words.name(card, "card") for card in change.cards))
    return f'Had a hidden roll or "random" given {change.instead}, not {change.recorded}'


def _channel(tell: Tell) -> str:
    types = {event["type"] for event in tell.seen if event} if tell.aspect == "event" else set()
    if "ended" in types:
        return "how the game ends"
    return {
        "event": "what happens here",
        "asked": "who is asked here",
        "options": "the list of options",
        "prompt": "the prompt",
        "refusal": "the answer to an illegal choice",
        "view": "the table",
    }[tell.aspect]


def _contrast(rules: Rules, tell: Tell) -> list[str]:
    match tell.aspect:
        case "event":
            return [_event(rules, event) for event in tell.seen]
        case "asked":
            return [
                'Seat {} decides next ("{}")'.format(*each) if each else "the game ends" for each in tell.seen
            ]
        case "options":
            return [f"the options are {', '.join(options)}" for options in tell.seen]
        case "view":
            ours, theirs = map(_flat, tell.seen)
            name = _first_unlike(ours, theirs)
            return [f"{name} is {view.get(name, 'not seen')}" for view in (ours, theirs)]
    return [f'it says "{text}"' for text in tell.seen]


def _event(rules: Rules, event: Json | None) -> str:
    words, program = rules.words, rules.program
    match event:
        case None:
            return "that does not happen"
        case {"type": "set", "variable": variable, "of": owner, "value": value}:
            name = written_name(variable) + ("" if owner is None else f"[{owner}]")
            return f"{name} becomes {one_line(value)}"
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


def _flat(view: Json) -> Json:
    rest = {key: value for key, value in view.items() if key not in ("zones", "variables")}
    return {**view["variables"], **view["zones"], **rest}


def _first_unlike(ours: Json, theirs: Json) -> str:
    return next(name for name in chain(ours, theirs) if ours.get(name, ...) != theirs.get(name, ...))


def _place_of_decision(rules: Rules, sides: tuple[Sequel, Sequel], tell: Tell) -> Place:
    if tell.aspect == "view":
        id = _first_unlike(*map(_flat, tell.seen)).partition("[")[0]
        game = rules.definition
        for name in [
            *(variable.id for variable in game.all_variables),
            *(zone.id for zone in game.zones.values()),
        ]:
            if name == id:
                return name.place
    questions = [side.machine.question for side in sides if side.machine.menu]
    if tell.aspect == "prompt" and questions[0].prompt:
        return questions[0].prompt.template.place
    if tell.aspect == "options" and not questions[0].answer:
        ours, theirs = map(set, tell.seen)
        if action := rules.definition.actions.get(verb_of(min(ours ^ theirs, default=""))):
            return action.id.place
    # An `ask` that only one game reached is to blame, rather than the phase that the other went on to.
    questions.sort(key=lambda question: question.answer is None)
    return questions[0].place if questions else rules.definition.name.place


class _Listener(Machine):
    """Notes which lines of the rules write each entry of the log."""

    def __init__(self, start: Machine, in_endings: bool) -> None:
        self.program, self._in_endings = start.program, in_endings
        self.places: list[list[Place]] = []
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
        running = running_lines(self.program)
        running = [(origin, at) for origin, at in running if self._in_endings or origin.section != "endings"]
        written = [at for origin, at in running if origin.section]  # The rest is the compiler's own.
        self.places.append(written or [at for _, at in running[:1]])


def _places_of_entry(
    start: Machine, option: str | None, side: Sequel, position: int, both_end: bool
) -> list[Place]:
    """If only one game ends, the fault is in what led to the ending, and not in the ending itself."""
    machine = _Listener(start, in_endings=both_end)
    machine.oracle = Recording(outcomes(side.record))
    run(machine, option)
    return machine.places[position]
