"""A seat's events as sentences: the game's own where it has them, and plain ones where it has none."""

from __future__ import annotations

import bisect
import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulekit.compiler import Compiled
from rulekit.engine.blanks import DONE, is_by_hand
from rulekit.engine.program import PASS, Datum, Saying, Sort, is_internal, verb_of
from rulekit.engine.views import Json
from rulekit.language.check.declarations.layout import Stored
from rulekit.language.syntax.templates import blanks
from rulekit.presentation.display.section import Display
from rulekit.presentation.narration.card_events import CardEvents
from rulekit.presentation.narration.digest import LogLine, Sentence, Total, digest
from rulekit.presentation.option_names import OptionName, OptionNames
from rulekit.presentation.scores import as_counted
from rulekit.presentation.words import Pattern, Words


class Narrator:
    """With `brief`, a run of small changes is told in one line."""

    _tells_all = False

    def __init__(self, compiled: Compiled, words: Words, display: Display, brief: bool = False) -> None:
        self._compiled, self._words, self._display, self._brief = compiled, words, display, brief
        self._quiet, self._sayings = display.quiet, compiled.program.sayings
        self._cards, self._names = CardEvents(compiled, words, display), OptionNames(compiled, words)
        self._variables, self._counts_by_seat, self._several, self._in_words = _declarations(compiled)
        self._acting = compiled.expansion.phrasebook.terms.players.variable
        """Holds the "you" of card text, which goes back and forth while other players do a card's steps."""

    def tell(self, events: Sequence[Json], start: int = 0, in_setup: bool = True) -> list[LogLine]:
        """`in_setup` is where the events begin. There seats go by number, as they are getting their names."""
        if self._counts_by_seat:
            events = [_for_one_seat(event) for event in events]
        turns = (n for n, event in enumerate(events) if event["type"] in ("round", "turn"))
        earlier = (events[n]["type"] for n in reversed(range(min(start, len(events)))))
        first_turn = next(turns, len(events)) if in_setup and "turn" not in earlier else 0
        told = self._setup(events, start, first_turn) if start < first_turn else []
        told += self._tell(events, max(start, first_turn), len(events))
        if self._brief:
            # A reader may have been told everything up to a choice, so no line reaches across one.
            choices = [n for n in range(start, len(events)) if events[n]["type"] == "chose"]
            stretches = itertools.groupby(told, lambda sentence: bisect.bisect(choices, sentence.event))
            told = [line for _, stretch in stretches for line in digest(self._words, list(stretch))]
        return [LogLine(each.text, each.event, each.heading, each.informs) for each in told]

    def _setup(self, events: Sequence[Json], start: int, end: int) -> list[Sentence]:
        """What is set on hexes is left to the map."""
        nameless = Narrator(self._compiled, self._words.seated({}, self._words.solo), self._display)
        hexes = {id for board in self._compiled.definition.boards.values() for id in board.lattice}
        return [
            each
            for each in nameless._tell(events, start, end)
            if not (events[each.event]["type"] == "set" and events[each.event]["of"] in hexes)
        ]

    def _tell(self, events: Sequence[Json], start: int, end: int) -> Iterator[Sentence]:
        """What a player did by hand is all told, and plainly: the game's own words may not fit it."""
        if not self._compiled.expansion.by_hand:
            yield from self._tell_all(events, range(start, end))
            return
        plain = Narrator(self._compiled, self._words, self._display.without_log_hints())
        plain._tells_all = True
        for by_hand, indexes in itertools.groupby(range(start, end), lambda n: _is_done_by_hand(events, n)):
            yield from (plain if by_hand else self)._tell_all(events, indexes)

    def _tell_all(self, events: Sequence[Json], span: Iterable[int]) -> Iterator[Sentence]:
        heard = [n for n in span if not (self._is_silent(events[n]) or self._cards.is_old_news(events, n))]
        topic = self._topic_before(events, heard[0]) if heard else ""
        for _, group in itertools.groupby(heard, key=lambda n: self._run_key(events[n]) or n):
            indexes = list(group)
            run, last = [events[n] for n in indexes], indexes[-1]
            kind = run[0]["type"]
            if kind in ("moved", "shown", "shuffled", "declared"):
                texts = self._cards.tell(run, _sequel(events, last), topic)
            else:
                texts = self._plain(run, events, last)
            for text in filter(None, texts):
                topic = text if kind in ("said", "turn") else topic
                total, pattern = self._total(events, last), self._pattern(run)
                informs = kind in ("shown", "disclosed", "declared")
                yield Sentence(text, last, kind in ("round", "turn"), informs, total, pattern)

    def _topic_before(self, events: Sequence[Json], index: int) -> str:
        """The game's last sentence of the turn, so that a log reads the same wherever it is taken up."""
        last = next(
            (events[n] for n in range(index - 1, -1, -1) if events[n]["type"] in ("said", "turn")), None
        )
        return (
            self._words.fill(self._sayings[last["rule"]], last["values"]) if last and "rule" in last else ""
        )

    def _total(self, events: Sequence[Json], index: int) -> Total | None:
        """For a change of a number, or for the game's words just after it that give its owner and total."""
        event = change = events[index]
        if event["type"] == "said" and index:
            change = events[index - 1]
        if change["type"] != "set" or "was" not in change or not isinstance(change["value"], int):
            return None
        stored, of = self._variables[change["variable"]], change["of"]
        if event is not change:
            gives = [code for code, value in event["values"].items() if value == change["value"]]
            if not any(code.endswith(f".{change['variable']}") for code in gives):
                return None
            if of not in event["values"].values():
                return None
        elif (says := stored.declared.says) and {each.code for each in blanks(says)} - {"it", "seat"} != {
            "value"
        }:
            return None
        owner = "" if of is None else self._words.name(of, "seat" if stored.kind == "seat" else "card")
        if "seat" in change:
            of, owner = (of, change["seat"]), f"{owner} ({self._seat(change)})"
        return Total(change["variable"], of, owner, change["value"])

    def _pattern(self, run: list[Json]) -> Pattern | None:
        if run[0]["type"] == "said":
            return self._words.pattern(self._sayings[run[0]["rule"]], run[0]["values"])
        return self._cards.pattern(run) if run[0]["type"] == "moved" else None

    def _is_silent(self, event: Json) -> bool:
        if event["type"] == "set":
            declared = self._variables[event["variable"]].declared
            unremarkable = (
                (declared.resets and not self._tells_all)
                or declared.id in self._quiet
                or is_internal(declared.id)
                or (declared.id == self._acting and not self._tells_all)
            )
            return ("was" in event and event["was"] == event["value"]) or (unremarkable and not declared.says)
        if event["type"] == "rolled":
            return event["die"] in self._quiet
        return event["type"] in ("chance", "stated") or self._cards.is_silent(event)

    def _run_key(self, event: Json) -> tuple[Datum, ...]:
        """Neighbouring events with the same key make one sentence."""
        if event["type"] == "chose" and event["name"] in self._several:
            return "chose", event["seat"], event["name"]
        return ("rolled", event["face"] is None) if event["type"] == "rolled" else self._cards.run_key(event)

    def _plain(self, run: list[Json], events: Sequence[Json], index: int) -> list[str]:
        words, event = self._words, run[0]
        match event["type"]:
            case "turn":
                return [words.turn(event["turn"], event["seat"])]
            case "round":
                return [words.say("Round {round}", round=event["round"])]
            case "disclosed":
                return [self._disclosed(event)]
            case "chose" if len(run) > 1:
                return [self._chose_several(run, _sequel(events, index))]
            case "rolled" if event["face"] is None:
                return [words.say("A roll is made in secret.")]
            case "said":
                return [words.fill(self._sayings[event["rule"]], event["values"])]
            case "set":
                return [self._set(event, events[index - 1] if index else {})]
            case "chose":
                return [self._chose(event, _sequel(events, index))]
            case "rolled":
                dice = len({each["die"] for each in run})
                size = dice if dice > 1 else len(run)  # A set of unlike dice may be rolled several times.
                faces = [words.text(each["face"]) for each in run]
                rolls = [words.join(faces[n : n + size]) for n in range(0, len(run), size)]
                return [words.say("The roll is {faces}.", faces=roll) for roll in rolls]
            case "revealed":
                return [self._choice(choice, asked=True) for choice in event["choices"]]
        return self._ending(event)

    def _seat(self, event: Json) -> str:
        return self._words.name(event["seat"], "seat")

    def _set(self, event: Json, before: Json) -> str:
        words, stored = self._words, self._variables[event["variable"]]
        sort = self._compiled.catalog.sort(stored.type) or "text"
        owner: Sort = "seat" if stored.kind == "seat" else "card"
        if says := stored.declared.says:
            values = {"it": event["of"], "value": event["value"], "was": event.get("was")}
            slots: tuple[tuple[str, Sort], ...] = ("it", owner), ("value", sort), ("was", "number")
            return words.fill(Saying(says, (*slots, ("seat", "seat"))), values | {"seat": event.get("seat")})
        if before.get("type") == "said" and (sort == "seat" or event["of"] in before["values"].values()):
            return ""  # The game has just said it in its own words.
        return words.say(
            "{name}: {value}.", name=self._variable(event), value=words.name(event["value"], sort)
        )

    def _variable(self, event: Json) -> str:
        words, of = self._words, event["of"]
        name = words.label("variables", event["variable"])
        if of is None or (words.solo and isinstance(of, int)):
            return name
        owner = words.name(of, "seat" if isinstance(of, int) else "card")
        owner += f", {self._seat(event)}" if "seat" in event else ""
        return words.say("{zone} ({owner})", zone=name, owner=owner)

    def _disclosed(self, event: Json) -> str:
        words, name = self._words, self._variable(event)
        if "value" not in event:
            return words.say(
                "{name} is shown to {others}.", name=name, others=words.name(event["to"], "seat")
            )
        stored, value = self._variables[event["variable"]], event["value"]
        sort = self._compiled.catalog.sort(stored.type) or "text"
        text = words.by_seat(value) if stored.declared.per_seat else words.name(value, sort)
        return words.say("{name} is shown: {value}.", name=name, value=text)

    def _chose_several(self, run: list[Json], sequel: list[Json]) -> str:
        picks = [event for event in run if event["option"] not in (None, PASS)]
        if not any(self._chose(event, sequel) for event in picks):
            return ""
        names = [self._names.of(event["option"], asked=True) for event in picks]
        nouns = self._words.join([each.noun or each.verb for each in names])
        return self._worded(run[0], replace(names[0], noun=nouns) if names[0].noun else OptionName(nouns))

    def _chose(self, event: Json, sequel: list[Json]) -> str:
        """Left out where what follows tells it anyway."""
        option, definition = event["option"], self._compiled.definition
        if option is None or is_by_hand(event["name"]) or is_by_hand(option):
            return ""
        verb, phase = verb_of(option), event["name"]
        action = definition.actions.get(verb)
        asked = not (phase in action.during if action else option == PASS and phase in definition.phases)
        if (action and action.says and not asked) or (verb in self._quiet and (verb == PASS or not asked)):
            return ""
        if asked and any(each["type"] == "revealed" for each in sequel):
            return ""
        named = self._names.of(option, asked=asked)
        if asked and not named.noun and option != phase:
            # A bare yes, or one of a card's alternatives, shows in what it leads to.
            is_word = phase in self._in_words and option not in (PASS, "yes")
            return self._worded(event, self._names.of_word(option)) if is_word else ""
        if named.sort in ("component", "card"):
            told = {_face(value) for each in sequel for value in self._named_in(each)}
            if _face(named.value) in told:
                return ""
        return self._choice(event, asked)

    def _named_in(self, event: Json) -> list[Datum]:
        if event["type"] == "said":
            lists = (value if isinstance(value, list) else [value] for value in event["values"].values())
            return list(itertools.chain.from_iterable(lists))
        if event["type"] == "set" and self._variables[event["variable"]].declared.says:
            return [event["of"], event["value"]]
        if event["type"] in ("moved", "shown") and not self._is_silent(event):
            zones = [event[key] for key in ("from", "to") if event["type"] == "moved"]
            slot = f"{event.get('from')}.{event.get('from_slot')}"
            return [event["card"], slot, *(self._compiled.program.zones[zone].owner for zone in zones)]
        return []

    def _choice(self, event: Json, asked: bool) -> str:
        if event["option"] == PASS and event.get("name") in self._several:
            return self._worded(event, OptionName(self._words.say("none")))
        if event["option"] == PASS:
            return self._words.say("{who} passes.", who=self._seat(event))
        return self._worded(event, self._names.of(event["option"], asked=asked))

    def _worded(self, event: Json, named: OptionName) -> str:
        words, who = self._words, self._seat(event)
        choice = named.verb or named.noun
        if named.verb and named.noun:
            choice = words.say("{verb} {noun}", verb=named.verb, noun=named.noun)
        if words.solo:
            return words.say("You choose: {choice}.", choice=choice)
        return words.say("{who} chooses: {choice}.", who=who, choice=choice)

    def _ending(self, event: Json) -> list[str]:
        words, ending = self._words, self._compiled.definition.endings[event["reason"]]
        told = []
        if not ending.says:
            told.append(words.say("The game is over: {reason}.", reason=words.label("endings", ending.id)))
            if event["winners"]:
                told.append(words.say("Won by {winners}.", winners=words.name(event["winners"], "seat")))
        if ending.score:
            counted = enumerate(as_counted(ending, event["scores"]))
            scores = [f"{words.name(seat, 'seat')}: {score}" for seat, score in counted]
            told.append(words.say("Scores: {scores}.", scores=", ".join(scores)))
        return told


@functools.lru_cache(16)
def _declarations(compiled: Compiled) -> tuple[dict[str, Stored], bool, set[str], set[str]]:
    """The variables; whether any has a number for each seat; the asks for several things, and for words."""
    asks = compiled.program.asks
    return (
        {str(each.declared.id): each for each in compiled.variables},
        any(each.declared.per_seat for each in compiled.variables),
        {ask.name for ask in asks if ask.several},
        {ask.name for ask in asks if ask.answer and ask.answer.labels.sort == "text" and not ask.captions},
    )


def _for_one_seat(event: Json) -> Json:
    """A change to a number for each seat, as that of the one number that changed, with its `seat`."""
    if not isinstance(was := event.get("was"), list):
        return event
    seat = next(seat for seat, number in enumerate(was) if number != event["value"][seat])
    return event | {"seat": seat, "value": event["value"][seat], "was": was[seat]}


def _is_done_by_hand(events: Sequence[Json], index: int) -> bool:
    """Whether the last choice before it was a step in carrying out a text."""
    last = next((events[n] for n in range(index - 1, -1, -1) if events[n]["type"] == "chose"), None)
    return bool(last and is_by_hand(last["name"]) and last["option"] not in (DONE, PASS))


def _sequel(events: Sequence[Json], index: int) -> list[Json]:
    """What follows an event, past any choices that come straight after it, up to the next choice."""
    later = itertools.dropwhile(lambda event: event["type"] == "chose", events[index + 1 : index + 80])
    return list(itertools.takewhile(lambda event: event["type"] not in ("chose", "turn"), later))


def _face(value: Datum) -> str | None:
    return value.partition("#")[0] if isinstance(value, str) else None
