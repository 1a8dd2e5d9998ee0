"""What the words of a scenario mean in a game: seats, cards, zones, variables and plain values."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from rulekit.definition.files.tree import Map, as_number, as_truth, one_line
from rulekit.engine.program import Datum, Program, Variable, Zone
from rulekit.engine.views import in_use
from rulekit.problems import Place, Problem, ProblemCode, Text, did_you_mean, joined

REST = "..."


class Failed(Exception):
    """The scenario cannot go on: it has a mistake, or the game did not do as expected."""

    def __init__(self, code: ProblemCode, place: Place, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.problem = Problem(code, place, message, hint)


def spelling_hint(name: str, known: Iterable[str]) -> str:
    known = list(known)
    # A view names a variable as it does a zone.
    dotted = re.sub(r"(\w+)\[(\d*)(.*)]", lambda m: f"{'seat_' * bool(m[2])}{m[2]}{m[3]}.{m[1]}", name)
    return did_you_mean(dotted if dotted in known else name, known) or '"rulekit rules GAME" lists them.'


def unknown(what: str, name: Text, hint: str) -> Failed:
    return Failed("unknown-name", name.place, f'there is no {what} "{name}"', hint)


def unmet(place: Place, message: str, expected: str, actual: str, hint: str = "") -> Failed:
    return Failed(
        "unmet-expectation", place, message, joined(f"expected: {expected}\nactual:   {actual}", hint)
    )


def face(component: str) -> str:
    return component.partition("#")[0]


def as_seat(text: str) -> int | None:
    return as_number(text.removeprefix("seat").removeprefix("_"))


def variable_name(variable: Variable) -> str:
    if variable.owner is None:
        return variable.id
    return f"{'seat_' if isinstance(variable.owner, int) else ''}{variable.owner}.{variable.id}"


def fits(written: Any, actual: Datum) -> bool:
    """Whether a value is the one that was written. A map needs only its own keys to fit."""
    if isinstance(written, dict):
        return isinstance(actual, dict) and all(
            k in actual and fits(v, actual[k]) for k, v in written.items()
        )
    if isinstance(actual, list | tuple):
        items = written if isinstance(written, list) else [] if written == "empty" else [written]
        return len(items) == len(actual) and all(map(fits, items, actual))
    if isinstance(written, list):
        return False
    if actual is None:
        return written in ("nothing", "null")
    if isinstance(actual, bool):
        return as_truth(written) is actual
    if isinstance(actual, int):
        return as_seat(written) == actual
    return isinstance(actual, str) and written in (actual, face(actual))


class Names:
    """Each look-up raises Failed, at the word, for something that the game does not have."""

    def __init__(self, program: Program, players: int) -> None:
        self._program, self.players = program, players
        self.zones = {name: zone for name, zone in program.zones.items() if in_use(zone.owner, players)}
        self.variables = {variable_name(v): v for v in program.variables.values() if in_use(v.owner, players)}
        self.components = _by_name(program.rank)
        self.cards = _by_name(program.cards)

    def seat(self, text: Text) -> int:
        seat = as_seat(text)
        if seat is None or not 0 <= seat < self.players:
            raise unknown("seat", text, f"The seats are 0 to {self.players - 1}.")
        return seat

    def zone(self, text: Text) -> Zone:
        name = re.sub(r"\[seat_?(\d+)]", r"[\1]", text.replace(" ", ""))
        if name not in self.zones:
            alike = [each for each, zone in self.zones.items() if zone.id == name.partition("[")[0]]
            raise unknown("zone", text, spelling_hint(text, alike or self.zones))
        return self.zones[name]

    def copies(self, text: Text) -> list[str]:
        """The cards that a name can stand for."""
        if text not in self.cards:
            raise unknown("card", text, spelling_hint(text, map(face, self.cards)))
        return self.cards[text]

    def variable(self, text: Text) -> Variable:
        owner, _, id = text.rpartition(".")
        if len(self.components.get(owner, ())) > 1:
            raise Failed(
                "unclear-name", text.place, f'"{owner}" has copies', f'Say which one, as in "{owner}#1.{id}".'
            )
        if text not in self.variables:
            raise unknown("variable", text, spelling_hint(text, self.variables))
        return self.variables[text]

    def value(self, name: Text, written: Any) -> Datum:
        """The value that was written for a variable."""
        variable = self.variable(name)
        value = self._datum(variable, written)
        if variable.per_seat:
            if not isinstance(value, tuple) or len(value) != self.players:
                example = ", ".join("0" * self.players)
                message = f"{name} needs a number for each seat, as in [{example}]"
                raise Failed("wrong-value", written.place, message)
            value += self._program.starting_value(variable)[self.players :]
        for candidate in (value, (value,)):
            if variable.accepts(candidate):
                return candidate
        raise Failed("wrong-value", written.place, f"{name} cannot be {one_line(written)}")

    def _datum(self, variable: Variable, written: Any) -> Datum:
        if isinstance(written, Map):
            raise Failed("wrong-type", written.place, '"key: value" entries are not a value')
        if isinstance(written, list):
            return tuple(self._datum(variable, item) for item in written)
        if written in ("nothing", "empty") and written not in self.components:
            return None if written == "nothing" else ()
        if variable.sort == "seat":
            return self.seat(written)
        if variable.sort in ("component", "card"):
            if written not in self.components:
                hint = did_you_mean(written, map(face, self.components))
                raise unknown("component", written, hint)
            return self.components[written][0]
        parsed = {"number": as_number(written), "truth": as_truth(written)}.get(variable.sort)
        return str(written) if parsed is None else parsed


def _by_name(components: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for component in components:
        for name in {component, face(component)}:
            found.setdefault(name, []).append(component)
    return found
