"""Reads what the YAML names (types, kinds) and its data (fields, tables, a variable's start)."""

from __future__ import annotations

from collections.abc import Mapping

from rulekit.definition.files.tree import as_number, as_truth
from rulekit.definition.model import Value
from rulekit.engine.program import Datum
from rulekit.engine.spots import is_spot
from rulekit.language import types as t
from rulekit.language.catalog import Catalog, plain
from rulekit.problems import Place, Problems, Text, did_you_mean

_PLAIN: dict[str, t.Type] = {"number": t.NUMBER, "truth": t.TRUTH, "text": t.TEXT, "seat": t.SEAT}
_SPOTS = ("spot", "~spot")
"""A game may have a kind called `spot`, so tiles use the second."""


def blank(type: t.Type) -> Datum:
    """What a variable with no `start` begins as."""
    return () if isinstance(type, t.ListOf) else 0 if type == t.NUMBER else False if type == t.TRUTH else None


class Resolver:
    def __init__(self, catalog: Catalog, problems: Problems) -> None:
        self.catalog, self.problems = catalog, problems

    def unknown(self, at: Place, what: str, name: str, known: list[str]) -> None:
        """Reports a name that means nothing, unless its entry was dropped for a problem of its own."""
        at = at.only(name)
        if name in self.catalog.definition.removed:
            message = f'"{name}" is used here, but is removed at {self.catalog.definition.removed[name]}'
            self.problems.add("removed-name", at, message)
        elif name not in self.catalog.definition.broken:
            self.problems.add(
                "unknown-name", at, f'{what} "{name}"', did_you_mean(name, [n for n in known if "~" not in n])
            )

    def knows_kind(self, kind: str, at: Place) -> bool:
        if kind not in self.catalog.lineages:
            self.unknown(at, "there is no kind", kind, [*self.catalog.lineages])
        return kind in self.catalog.lineages

    def read_type(self, text: Text) -> t.Type:
        words = text.split()
        if words[:2] == ["list", "of"] and 2 < len(words) < 12:
            item = self.read_type(text.part(text.index(words[2], text.index("of") + 2)))
            return t.UNKNOWN if item == t.UNKNOWN else t.ListOf(item)
        if words[:2] == ["table", "of"] and 2 < len(words) < 12:
            item = self.read_type(text.part(text.index(words[2], text.index("of") + 2)))
            return t.UNKNOWN if item == t.UNKNOWN else t.TableOf((), item)
        if words[:2] == ["table", "like"] and len(words) == 3:
            return self._table_like(text.part(text.rindex(words[2])))
        if words[:2] == ["zone", "of"] and len(words) == 3:
            if not self.knows_kind(words[2], text.at(text.rindex(words[2]))):
                return t.UNKNOWN
            unsettled = any(
                zone.layout == "pile"
                and zone.seen_by == "nobody"
                and self.catalog.related(zone.holds, words[2])
                for zone in self.catalog.definition.zones.values()
            )
            return t.ZoneOf(words[2], unsettled)
        name = " ".join(words)
        if name in self.catalog.lineages:
            return t.Thing(name)
        if name in _SPOTS and self.catalog.definition.open_board:
            return t.SPOT
        if name not in _PLAIN and (name == "table" or name in self.catalog.definition.tables):
            hint = 'Write "table of number", or name one of the same shape, as in "table like prices".'
            self.problems.add("wrong-type", text.place, "a table's type says what is in it", hint)
        elif name not in _PLAIN:
            self.unknown(text.place, "there is no type or kind", name, [*_PLAIN, *self.catalog.lineages])
        return _PLAIN.get(name, t.UNKNOWN)

    def _table_like(self, path: Text) -> t.Type:
        """`prices`, or a table inside it such as `prices.2`."""
        table: Value = self.catalog.definition.tables
        for key in path.strip().split("."):
            if not isinstance(table, Mapping) or key not in table:
                self.unknown(
                    path.place, "there is no table", key, [*table] if isinstance(table, Mapping) else []
                )
                return t.UNKNOWN
            table = table[Text(key, path.place)]
        if not isinstance(table, Mapping):
            self.problems.add("wrong-type", path.place, f'"{path}" is one value, not a table')
            return t.UNKNOWN
        return self.read(table, path.place)[1]

    def read_as(self, value: Value, type: t.Type, at: Place) -> Datum:
        if type == t.UNKNOWN:
            return None
        if isinstance(type, t.ListOf) and not isinstance(value, Mapping):
            if isinstance(value, Text):
                value = () if value in ("nothing", "empty") else (value,)
            items: list[Datum] = []
            for item in value:
                if (
                    isinstance(type.item, t.Thing)
                    and isinstance(item, Text)
                    and len(self.catalog.copies.get(item, "1")) != 1
                ):
                    items += self.catalog.copies[item]
                else:
                    items.append(self.read_as(item, type.item, at))
            return tuple(items)
        if not isinstance(value, Text):
            message = f"I expected {type} here, not {'a list' if isinstance(value, tuple) else 'a map'}"
            self.problems.add("wrong-type", at, message)
            return blank(type)
        if value == "nothing":
            return None
        if isinstance(type, t.TextOf) or (type == t.SPOT and is_spot(value)):
            return plain(value)
        if isinstance(type, t.Thing):
            return self._component(value, type)
        datum = (
            as_truth(value) if type == t.TRUTH else as_number(value) if type in (t.NUMBER, t.SEAT) else None
        )
        if datum is None or not self.catalog.test_for(type)(datum):
            hint = "Numbers are whole, with no separators." if type == t.NUMBER else ""
            self.problems.add("wrong-type", value.place, f'I expected {type} here, not "{value}"', hint)
            return blank(type)
        return datum

    def _component(self, name: Text, type: t.Thing) -> str | None:
        if name in self.catalog.member_set(type.kind):
            return plain(name)
        if name not in self.catalog.copies:
            known = dict.fromkeys(self.catalog.faces[id] for id in self.catalog.members[type.kind])
            self.unknown(name.place, f"there is no {type.kind.lstrip('~')}", name, [*known])
        elif not self.catalog.is_a(self.catalog.kind_of[name], type.kind):
            message = f'"{name}" is {t.Thing(self.catalog.kind_of[name])}, not {type}'
            self.problems.add("wrong-type", name.place, message)
        elif self.catalog.copies[name]:
            message = f'there are several copies of "{name}"'
            self.problems.add("unclear-name", name.place, message, f'Name one, as "{name}#1".')
        return None

    def read(self, value: Value, at: Place) -> tuple[Datum, t.Type]:
        """A value with no declared type, and the type that it looks to have."""
        if isinstance(value, Text):
            return self._scalar(value)
        if isinstance(value, tuple):
            items = [self.read(item, at) for item in value]
            type: t.Type | None = t.NOTHING
            for _, item_type in items:
                type = type and self.catalog.common(type, item_type)
            if type is None and all(isinstance(item, Text) for item in value):
                self._report_mixture([(text, item[1]) for text, item in zip(value, items, strict=True)])
            elif type is None:
                self.problems.add("wrong-type", at, "the items of this list are not all of one type")
            return tuple(datum for datum, _ in items), t.ListOf(type) if type else t.UNKNOWN
        entries = {}
        for key, entry in value.items():
            number = as_number(key)
            if number in entries:
                self.problems.add("duplicate", key.place, f"this table has two entries for {number}")
            entries[plain(key) if number is None else number] = self.read(entry, key.place)
        self._check_columns(value)
        types = tuple((key, type) for key, (_, type) in entries.items())
        return {key: datum for key, (datum, _) in entries.items()}, t.TableOf(types)

    def _scalar(self, text: Text) -> tuple[Datum, t.Type]:
        if (number := as_number(text)) is not None:
            if text == "000":
                message = "a comma ends a number"
                self.problems.add("wrong-value", text.place, message, 'Write "1000", not "1,000".')
            return number, t.NUMBER
        if len(self.catalog.copies.get(text, ())) == 1:
            return plain(text), t.Thing(self.catalog.kind_of[text])
        if (truth := as_truth(text)) is not None:
            return truth, t.TRUTH
        if text in self.catalog.definition.removed:
            self.unknown(text.place, "there is no", text, [])
        return (None, t.NOTHING) if text == "nothing" else (plain(text), t.TEXT)

    def _check_columns(self, table: Mapping[Text, Value]) -> None:
        """A slip in one cell is reported there, not where a rule reads the table."""
        rows = [row for row in table.values() if isinstance(row, Mapping)]
        columns: list[list[Value]] = []
        if len(rows) == len(table) and all(row.keys() == rows[0].keys() for row in rows):
            columns = [[row[key] for row in rows] for key in (rows[0] if rows else ())]
        elif all(as_number(key) is not None for key in table):
            columns = [list(table.values())]
        for column in columns:
            self._report_mixture([(cell, self._scalar(cell)[1]) for cell in column if isinstance(cell, Text)])

    def _report_mixture(self, cells: list[tuple[Value, t.Type]]) -> None:
        usual = next((type for _, type in cells if type not in (t.TEXT, t.NOTHING)), t.TEXT)
        for cell, type in cells:
            if isinstance(cell, Text) and self.catalog.common(usual, type) is None:
                self.read_as(cell, usual, cell.place)
