"""Names for a game's values, and its sentences with their braces filled in."""

from __future__ import annotations

import re
from collections.abc import Mapping

from rulekit.definition.tree import title
from rulekit.engine.program import Datum, Question, Sort, Wording
from rulekit.language.compiler import Compiled
from rulekit.language.templates import Blank, pieces

_PLURAL = re.compile(r"(?<=\w)\((e?s)\)")


class Words:
    def __init__(self, compiled: Compiled) -> None:
        self.definition, self.program = compiled.definition, compiled.program
        self._faces = compiled.unit.catalog.faces

    def name(self, value: Datum, sort: Sort) -> str:
        """For a value as a view or an event gives it: a hidden card is its slot, or None."""
        if isinstance(value, list | tuple):
            names = [self.name(item, sort) for item in value]
            return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]])) or "none"
        if value is None:
            return "a card" if sort == "card" else "nothing"
        if sort == "seat":
            return f"Seat {value}"
        if sort == "truth":
            return "yes" if value else "no"
        if sort == "zone":
            return self.zone(value)
        if sort in ("card", "component"):
            if value in self._faces:
                return str(self.definition.components[self._faces[value]].name)
            zone, _, slot = value.rpartition(".")
            return f"card {slot} of {self.zone(zone)}"
        return str(value)

    def zone(self, name: str) -> str:
        zone = self.program.zones[name]
        declared = self.definition.zones.get(zone.id)
        words = str(declared.name) if declared and declared.name else title(zone.id)
        if zone.owner is None:
            return words
        return f"{words} ({self.name(zone.owner, 'seat' if isinstance(zone.owner, int) else 'component')})"

    def fill(self, wording: Wording, values: Mapping[str, Datum]) -> str:
        """`card(s)` follows the number, or the length of the list, that was filled in last."""
        sorts, parts, one = dict(wording.slots), [], False
        for piece in pieces(wording.template):
            if isinstance(piece, Blank):
                value = values[piece.code]
                parts.append(self.name(value, sorts[piece.code]))
                if isinstance(value, list) or sorts[piece.code] == "number":
                    one = (len(value) if isinstance(value, list) else value) == 1
            else:
                parts.append(_PLURAL.sub("" if one else r"\1", piece))
        return "".join(parts)

    def prompt(self, question: Question, values: Mapping[str, Datum]) -> str:
        return self.fill(question.prompt, values) if question.prompt else "What do you do?"
