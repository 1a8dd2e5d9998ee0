"""What a step can expect a seat to see or to have witnessed. Each check raises Failed."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import Any

from rulekit.api.rules import Rules
from rulekit.bots.notebook import Notebook
from rulekit.definition.files.schemas import schema
from rulekit.definition.files.tree import Map, listed, one_line
from rulekit.engine import views
from rulekit.engine.log import Log, entries
from rulekit.engine.machine import Machine
from rulekit.engine.position import frozen
from rulekit.engine.program import Variable
from rulekit.presentation.display.section import Display
from rulekit.presentation.narration.narrator import Narrator
from rulekit.problems import Text, did_you_mean
from rulekit.workshop.scenarios.names import Failed, Names, face, fits, spelling_hint, unknown, unmet


class Sightings:
    def __init__(self, rules: Rules, machine: Machine, names: Names) -> None:
        self._rules, self._machine, self._names = rules, machine, names
        self._since: Log = None
        self._outset = machine.copy()

    def forget_events(self) -> None:
        self._since = self._machine.log

    def sees(self, by_seat: Map) -> None:
        for seat, name in self._each(by_seat):
            seen, enough = self._sight(seat, name)
            if not enough:
                raise unmet(name.place, f"seat {seat} does not see {name}", name, one_line(seen))

    def does_not_see(self, by_seat: Map) -> None:
        for seat, name in self._each(by_seat):
            if seen := self._sight(seat, name)[0]:
                raise unmet(name.place, f"seat {seat} sees {name}", "[]", one_line(seen))

    def notebook(self, by_seat: Map) -> None:
        machine, outset, names = self._machine, self._outset, self._names
        for key, cards in by_seat.items():
            seat = names.seat(key)
            book = Notebook(machine.program, seat)
            if outset.step:
                book.start_from(views.view(outset, seat))
            places = book.read(
                views.witnessed(machine.program, entries(machine.log, outset.log), seat)
            ).places()
            for card, zones in cards.items():
                actual = {zone: None for copy in names.copies(card) for zone in places[copy]}
                if {names.zone(zone).name for zone in listed(zones)} != actual.keys():
                    message = f"seat {seat} has {card} in other places"
                    raise unmet(card.place, message, one_line(listed(zones)), one_line([*actual]))

    def events(self, by_seat: Map) -> None:
        for key, patterns in by_seat.items():
            seat, reached = self._names.seat(key), (0, -1)
            for pattern in listed(patterns):
                record = self._record(seat, pattern)
                matches = [when for when, told in record if _matches(pattern, told)]
                if not matches or matches[-1] <= reached:
                    message = f"seat {seat} {'witnessed this earlier' if matches else 'did not witness this'}"
                    actual = "\n          ".join(one_line(told) for _, told in record) or "no events"
                    raise unmet(pattern.place, message, one_line(pattern), actual)
                reached = next(when for when in matches if when > reached)

    def no_events(self, by_seat: Map) -> None:
        for seat, pattern in self._each(by_seat):
            for _, told in self._record(seat, pattern):
                if _matches(pattern, told):
                    raise unmet(
                        pattern.place,
                        f"seat {seat} witnessed this",
                        f"no {one_line(pattern)}",
                        one_line(told),
                    )

    def _each(self, by_seat: Map) -> Iterator[tuple[int, Any]]:
        return ((self._names.seat(seat), item) for seat, items in by_seat.items() for item in listed(items))

    def _sight(self, seat: int, name: Text) -> tuple[list[str], bool]:
        """How much the seat sees of a zone, a card or a variable, and whether that counts as seeing it."""
        names, view = self._names, views.view(self._machine, seat)
        if name in names.zones:
            zone = view["zones"][name]
            return zone["cards"], len(zone["cards"]) == zone["count"]
        if name in names.cards:
            seen = [
                card for zone in view["zones"].values() for card in zone["cards"] if card in names.cards[name]
            ]
        elif name in names.variables:
            variable = names.variables[name]
            seen = [name] * (variable.name in view["variables"] or self._was_shown(seat, variable))
        else:
            hint = spelling_hint(name, [*names.zones, *map(face, names.cards), *names.variables])
            raise unknown("card, zone or variable", name, hint)
        return seen, bool(seen)

    def _was_shown(self, seat: int, variable: Variable) -> bool:
        """Whether the last `show` of it to this seat gave the value that it has now."""
        machine = self._machine
        shown = [
            event["value"]
            for event in views.witnessed(machine.program, entries(machine.log, self._outset.log), seat)
            if event["type"] == "disclosed" and "value" in event
            if (event["variable"], event["of"]) == (variable.id, variable.owner)
        ]
        return bool(shown) and frozen(shown[-1]) == machine.value_of(variable)

    def _record(self, seat: int, pattern: Any) -> list[tuple[tuple[int, int], Any]]:
        """What the seat has witnessed, in order, and in the pattern's form: events, or sentences."""
        machine, rules = self._machine, self._rules
        events = views.witnessed(machine.program, entries(machine.log, self._since), seat)
        if isinstance(pattern, Map):
            self._require_possible(pattern)
            return [((index, 0), event) for index, event in enumerate(events)]
        if pattern in schema("scenario#/$defs/event")["properties"]["type"]["enum"]:
            raise Failed(
                "wrong-value",
                pattern.place,
                f'"{pattern}" is a type of event, not a sentence',
                f"Write {{type: {pattern}}}.",
            )
        narrator = Narrator(rules.compiled, rules.words, Display(rules.compiled))
        sentences = narrator.tell(events, in_setup=False)
        return [((sentence.event, number), sentence.text) for number, sentence in enumerate(sentences, 1)]

    def _require_possible(self, pattern: Map) -> None:
        """No event has a misspelt name in it, so expecting none would prove nothing."""
        names, program = self._names, self._machine.program
        known: dict[str, Collection[str]] = {
            **dict.fromkeys(("zone", "from"), names.zones),
            "to": [*names.zones, *(f"{prefix}{n}" for prefix in ("", "seat_") for n in range(names.players))],
            "card": [*names.cards, "nothing", "null"],
            "cards": names.cards,
            "rule": program.sayings,
            "variable": {variable.id for variable in names.variables.values()},
            "die": self._rules.definition.dice,
            "reason": self._rules.definition.endings,
        }
        action = self._rules.definition.actions.get(pattern.get("option", ""))
        if action and action.pick:
            option = pattern["option"]
            raise Failed(
                "wrong-value",
                option.place,
                f'"{option}" is only the start of an option',
                f'Give all of it: "{option}:...".',
            )
        for key in filter(known.__contains__, pattern):
            for word in listed(pattern[key]):
                if word not in known[key]:
                    hint = did_you_mean(word, known[key])
                    raise Failed(
                        "unknown-name", word.place, f'no event of this game has "{key}: {word}"', hint
                    )


def _matches(pattern: Any, told: Any) -> bool:
    if isinstance(pattern, Map):
        return fits(pattern, told)
    # "gains 1" is no part of "gains 15".
    before, after = (r"(?<!\d)" * pattern[:1].isdigit()), (r"(?!\d)" * pattern[-1:].isdigit())
    return bool(re.search(before + re.escape(pattern.casefold()) + after, told.casefold()))
