"""A cell as the value that its writer meant."""

from __future__ import annotations

import re
from decimal import Decimal
from functools import cache

from rulekit.definition.kinds import is_a
from rulekit.definition.model import Definition
from rulekit.definition.reading import read_tree
from rulekit.definition.sheets.columns import NUMBERS, heading_key, type_of
from rulekit.definition.tree import Node, Seq, as_number
from rulekit.problems import DefinitionError, Problems, Source, Text

_UNCLEAR = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""Thousands in one country, and a fraction in another."""
_WHOLE = re.compile(r"([+-]?(?:\d+|\d{1,3}([ .,'])\d{3}(?:\2\d{3})*))(?:(?!\2)[.,]0+)?")
_EXPONENT = re.compile(r"[+-]?\d([.,]\d{1,15})?[eE]\+?\d\d?")
_TRUTHS = {"1": "true", "0": "false", "y": "true", "n": "false"}


class Speller:
    def __init__(self, game: Definition, problems: Problems) -> None:
        self.game, self.problems = game, problems
        self._ids = cache(self._ids_by_spelling)

    def tidy(self, cell: Text, column: str, kind: str) -> Text:
        """Spelt as the YAML would have it: `2` for `2,0`, and `black_hole` for `Black Hole`."""
        type, spelt = type_of(column, kind, self.game), str(cell)
        if type == "number":
            spelt = _digits(cell.removeprefix("'")) or cell
        elif type == "truth":
            spelt = _TRUTHS.get(cell.casefold(), cell)
        elif column == "kind" or type in self.game.kinds:
            spelt = self._id(cell, None if column == "kind" else type)
        return cell if spelt == cell else Text(spelt, cell.place)

    def value(self, cell: Text, column: str, kind: str) -> Node:
        type = type_of(column, kind, self.game)
        if type == "number" and (fault := _number_fault(cell, column)):
            self.problems.add(cell.place, fault, "Write a whole number, with digits only.")
            return Text("1", cell.place)  # So that the rest of the card is checked in the same run.
        if not type.startswith("list "):
            return cell
        source = cell.place.source
        bracketed = cell if cell.startswith("[") and type.count("list ") == 1 else f"[{cell}]"
        try:
            items = read_tree(Source(source.name, bracketed, source.cell, source.heading), self.problems)
        except DefinitionError:
            self.problems.add(cell.place, "I expected a list here, with commas between its items")
            return Seq(cell.place)
        wanted = type.split()[-1]
        if isinstance(items, Seq) and wanted in self.game.kinds:
            items[:] = [Text(self._id(i, wanted), i.place) if isinstance(i, Text) else i for i in items]
        return items

    def _id(self, written: str, kind: str | None) -> str:
        known = self.game.kinds if kind is None else self.game.components
        return written if written in known else self._ids(kind).get(heading_key(written), written)

    def _ids_by_spelling(self, kind: str | None) -> dict[str, str]:
        """Of the components of a kind, or for None, of the kinds."""
        game = self.game
        if kind is None:
            named = [(id, each.name or id) for id, each in game.kinds.items()]
        else:
            named = [(id, c.name) for id, c in game.components.items() if is_a(game.kinds, c.kind, kind)]
        return {heading_key(name): id for id, name in named} | {heading_key(id): id for id, _ in named}


def _number_fault(cell: str, column: str) -> str:
    number = as_number(cell)
    if _UNCLEAR.fullmatch(cell):
        return f'"{cell}" could be thousands or a fraction'
    if number is None and (cell != "nothing" or column == "copies" or column.startswith(NUMBERS)):
        return f'"{cell[:40]}" is not a whole number'
    return "copies cannot be fewer than 0" if column == "copies" and (number or 0) < 0 else ""


def _digits(cell: str) -> str | None:
    """A whole number without the formatting that a spreadsheet gave it."""
    if _EXPONENT.fullmatch(cell) and (number := Decimal(cell.replace(",", "."))) == int(number):
        return str(int(number))
    whole = None if _UNCLEAR.fullmatch(cell) else _WHOLE.fullmatch(cell)
    return re.sub(r"[ .,']", "", whole[1]) if whole else None
