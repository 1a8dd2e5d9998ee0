"""A cell as the value that its writer meant."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from functools import cache, cached_property

from rulekit.definition.files.spreadsheets.header import heading_key
from rulekit.definition.files.tree import Node, Seq, as_number
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.definition.kinds import fields_of, is_a
from rulekit.definition.model import Component, Definition
from rulekit.definition.sheets.columns import BY_HAND, NUMBERS, PRINTED, field_column, type_of
from rulekit.problems import DefinitionError, Problems, Text

_UNCLEAR = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
"""Thousands in one country, and a fraction in another."""
_WHOLE = re.compile(r"([+-]?(?:\d+|\d{1,3}([ .,'])\d{3}(?:\2\d{3})*))(?:(?!\2)[.,]0+)?")
_EXPONENT = re.compile(r"[+-]?\d([.,]\d{1,15})?[eE]\+?\d\d?")
_TRUTHS = {"1": "true", "0": "false", "y": "true", "n": "false"}
_NOTHING = re.compile(r"[(\[]?(none|n/a|no (text|effect|ability)|없음)\.?[)\]]?|[-–—]{1,3}", re.IGNORECASE)
_TIMES = re.compile(r"[x×] ?(\d+)|(\d+) ?[x×장]", re.IGNORECASE)

_NOT_CODE = re.compile(r"""("[^"\n]*"|'[^'\n]*')|#.*""")
"""What code has in quotes, and its comments."""
_STATEMENT = re.compile(
    r"(let|if|for|while|repeat|as|ask|return|stop|move|shuffle|show|declare|resolve|end)\b"
)
_CODE_MARK = re.compile(r"\w[(\[]|\w\.[^\W\d]|[=_]|^\w+ of ")
_TWO_WORDS = re.compile(r"\w+ +(?!of )\w")


def name_key(name: str) -> str:
    """Equal for a name however it is typed. "Strike" and "Strike+" still differ."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"""[\s_'‘’"“”\u200b\u2060\ufeff]|(?<=[^\W\d])[-.,:]""", "", plain)


class CellReader:
    def __init__(self, game: Definition, problems: Problems) -> None:
        self.game, self.problems = game, problems
        self._ids = cache(self._ids_by_spelling)
        fields = [field for kind in game.kinds.values() for field in kind.fields.values()]
        self.field_columns = {field_column(field.id) for field in fields}
        self.thing_columns = {field_column(field.id) for field in fields if field.type in game.kinds}
        """Those that hold a component."""
        self.own_headings = {heading for card in game.components.values() for heading in card.own_columns}

    @cached_property
    def named(self) -> dict[str, list[Component]]:
        """By the `name_key` of a name, or failing that of an id."""
        by_name: dict[str, list[Component]] = {}
        for card in self.game.components.values():
            by_name.setdefault(name_key(card.name), []).append(card)
        return {name_key(id): [card] for id, card in self.game.components.items()} | by_name

    def says_nothing(self, cell: str, column: str, kind: str) -> bool:
        """For "None", "-" and their like, in a column where that is no value."""
        if not _NOTHING.fullmatch(cell):
            return False
        if column in self.field_columns:
            type = type_of(column, kind, self.game).split()[-1]
            if type == "text":
                return column not in self._fields(kind)
            return type not in self.game.kinds or self.id_of(cell, type) not in self.game.components
        return column in ("text", PRINTED, BY_HAND) or (column == "effect" and cell not in self.game.rules)

    def _fields(self, kind: str) -> list[str]:
        return [*map(field_column, fields_of(self.game.kinds, kind))] if kind in self.game.kinds else []

    def is_sentence(self, effect: str) -> bool:
        """Whether a cell under `effect` is card text. Whatever the rule language could read is code."""
        code = _NOT_CODE.sub(lambda found: '""' * bool(found[1]), effect).strip()
        if not code or code in self.game.rules or _NOTHING.fullmatch(effect):
            return False
        if code.endswith((".", "!")):
            return True
        return not _STATEMENT.match(code) and bool(_TWO_WORDS.match(code) or not _CODE_MARK.search(code))

    def tidy(self, cell: Text, column: str, kind: str) -> Text:
        """Spelt as the YAML would have it: `2` for `2,0`, and `black_hole` for `Black Hole`."""
        type, spelt = type_of(column, kind, self.game), str(cell)
        if column == "copies" and (times := _TIMES.fullmatch(cell)):
            spelt = times[1] or times[2]
        elif type == "number":
            spelt = _digits(cell.removeprefix("'")) or cell
        elif type == "truth":
            spelt = _TRUTHS.get(cell.casefold(), cell)
        elif column == "kind" or type in self.game.kinds:
            spelt = self.id_of(cell, None if column == "kind" else type)
        return cell if spelt == cell else Text(spelt, cell.place)

    def value(self, cell: Text, column: str, kind: str) -> Node:
        type = type_of(column, kind, self.game)
        if column in (PRINTED, BY_HAND) and (key := column.partition(".")[2]) in self._fields(kind):
            message = f'the kind "{kind}" has a field "{key}" of its own, so it cannot use this column'
            self.problems.add("name-taken", cell.place, message, "Call the field something else.")
        if type == "number" and (fault := _number_fault(cell, column)):
            self.problems.add("wrong-type", cell.place, fault, "Write a whole number, with digits only.")
            return Text("1", cell.place)  # So that the rest of the card is checked in the same run.
        if not type.startswith("list "):
            return cell
        bracketed = cell if cell.startswith("[") and type.count("list ") == 1 else f"[{cell}]"
        try:
            items = read_tree(replace(cell.place.source, text=str(bracketed)), self.problems)
        except DefinitionError:
            message = "I expected a list here, with commas between its items"
            self.problems.add("wrong-type", cell.place, message)
            return Seq(cell.place)
        wanted = type.split()[-1]
        if isinstance(items, Seq) and wanted in self.game.kinds:
            items[:] = [Text(self.id_of(i, wanted), i.place) if isinstance(i, Text) else i for i in items]
        return items

    def id_of(self, written: str, kind: str | None) -> str:
        """Of a component of this kind, or for None, of a kind. What names none is given back."""
        known = self.game.kinds if kind is None else self.game.components
        if written in known:
            return written
        if self.game.renamed.get(written) in known:
            return self.game.renamed[written]
        ids = self._ids(kind)
        return ids.get(heading_key(written)) or ids.get(name_key(written), written)

    def _ids_by_spelling(self, kind: str | None) -> dict[str, str]:
        """Of the components of a kind, or for None, of the kinds."""
        game = self.game
        if kind is None:
            named = [(id, each.name or id) for id, each in game.kinds.items()]
        else:
            named = [(id, c.name) for id, c in game.components.items() if is_a(game.kinds, c.kind, kind)]
        spellings = [*named, *((id, id) for id, _ in named)]
        plurals = {name_key(name) + "s": id for id, name in spellings if kind is None}
        return plurals | {key(name): id for key in (name_key, heading_key) for id, name in spellings}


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
