"""What a step can expect of the state, the decision and the result. Each check raises Failed."""

from __future__ import annotations

import re
from typing import Any

from rulekit.api.rules import Rules
from rulekit.definition.files.tree import Map, listed, one_line
from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, Datum, verb_of
from rulekit.engine.spots import is_spot
from rulekit.language import types
from rulekit.problems import Text, did_you_mean
from rulekit.workshop.scenarios.names import REST, Failed, Names, face, fits, unknown, unmet
from rulekit.workshop.scenarios.script import not_on_offer, situation

_COMPARISON = re.compile(r"\s(?:is not|is|not in|in|[<>]=?)\s")


class Expectations:
    def __init__(self, rules: Rules, machine: Machine, names: Names) -> None:
        self._rules, self._machine, self._names = rules, machine, names

    def expect(self, conditions: Any) -> None:
        for condition in listed(conditions):
            if not self._evaluate(condition, types.TRUTH):
                raise unmet(condition.place, "this does not hold", condition, self._left_side(condition))

    def values(self, wanted: Map) -> None:
        for expression, written in wanted.items():
            actual = self._evaluate(expression)
            if not fits(written, actual):
                raise unmet(expression.place, f"{expression} is wrong", one_line(written), one_line(actual))

    def zones(self, wanted: Map) -> None:
        for name, written in wanted.items():
            actual = self._machine.cards_in(self._names.zone(name))
            left, missing = list(actual), False
            # A named copy goes first, so that a card's plain name cannot use that copy up.
            for card in sorted(
                (card for card in listed(written) if card != REST), key=lambda c: "#" not in c
            ):
                found = next((copy for copy in self._names.copies(card) if copy in left), None)
                missing |= found is None
                left = [other for other in left if other != found]
            if missing or (left and REST not in listed(written)):
                raise unmet(
                    name.place, f"{name} has other cards", one_line(listed(written)), one_line(actual)
                )

    def asked(self, seat: Text) -> None:
        machine = self._machine
        if machine.result or machine.seat != self._names.seat(seat):
            raise unmet(seat.place, f"seat {seat} is not asked", f"seat {seat} chooses", situation(machine))

    def options(self, written: Any) -> None:
        wanted, menu = listed(written), self._machine.menu
        if set(wanted) != set(menu):
            missing, extra = [o for o in wanted if o not in menu], [o for o in menu if o not in wanted]
            faults = [
                f"{one_line(some[:5])} {fault}"
                for some, fault in ((missing, "missing"), (extra, "extra"))
                if some
            ]
            message = f"the options differ: {', '.join(faults)}"
            raise unmet(written.place, message, one_line(wanted), situation(self._machine))

    def offered(self, written: Any) -> None:
        for option in listed(written):
            if option not in self._machine.menu:
                raise not_on_offer(self._machine, option)

    def not_offered(self, written: Any) -> None:
        for option in listed(written):
            self._require_possible(option)
            if any(option in (each, verb_of(each)) for each in self._machine.menu):
                raise unmet(option.place, f'"{option}" is offered', f"no {option}", situation(self._machine))

    def result(self, written: Any) -> None:
        ended, endings = self._machine.result, self._rules.definition.endings
        if written == "none" and written not in endings:
            if ended:
                raise unmet(written.place, "the game is over", "it goes on", ended[0])
            return
        wanted = dict(written) if isinstance(written, Map) else {"reason": written}
        if (reason := wanted.get("reason")) and reason not in endings:
            raise unknown("ending", reason, did_you_mean(reason, endings))
        if not ended:
            raise unmet(written.place, "the game is not over", one_line(wanted), situation(self._machine))
        if "winners" in wanted:
            wanted["winners"] = [
                str(seat) for seat in sorted(map(self._names.seat, listed(wanted["winners"])))
            ]
        actual = dict(zip(("reason", "winners", "scores"), ended, strict=True))
        if not fits(wanted, actual):
            raise unmet(written.place, "the game ended differently", one_line(wanted), one_line(actual))

    def _evaluate(self, expression: Text, gives: types.Type | None = None) -> Datum:
        seats = range(self._machine.players)
        takes = {f"{word}{n}": types.SEAT for word in ("seat_", "seat") for n in seats}
        fragment = self._rules.compiled.value(expression, takes, gives)
        return fragment(self._machine.copy(), *seats, *seats)

    def _left_side(self, condition: Text) -> str:
        """For a simple comparison, the value that was compared."""
        comparison = _COMPARISON.search(condition)
        if not comparison or not re.fullmatch(r"(count of )?[\w.\[\]()]+", condition[: comparison.start()]):
            return "false"
        left = condition.part(0, comparison.start())
        value = self._evaluate(left)
        card = self._machine.program.cards.get(value) if isinstance(value, str) else None
        if card and comparison[0].strip().endswith("in"):
            return f"{one_line(value)} is in {self._machine.zone_of(value).name}"
        return f"{left} is {one_line(value)}"

    def _require_possible(self, option: Text) -> None:
        """A misspelt option is never offered, so expecting that would prove nothing."""
        if ": " in option:
            raise Failed("bad-yaml", option.at(option.index(": ")), "an option has no space after its colon")
        known = {PASS, "yes", "true", "false", *map(face, self._names.components)}
        for source in self._rules.bundle.sources():
            known.update(re.findall(r"\w+", source.text))
        for word in re.finditer(r"\w+", option):
            on_the_grid = self._rules.definition.open_board and is_spot(word[0])
            if word[0] not in known and not on_the_grid and not re.fullmatch(r"(seat)?\d+", word[0]):
                hint = did_you_mean(word[0], known)
                raise Failed(
                    "unknown-name", option.at(word.start()), f'the game has nothing called "{word[0]}"', hint
                )
