"""Reads the YAML's data (fields, tables, a variable's start) as values of the language's types."""

from __future__ import annotations

from collections.abc import Mapping

from rulekit.definition.model import Value
from rulekit.definition.tree import as_number, as_truth
from rulekit.engine.program import Datum
from rulekit.language import types as t
from rulekit.language.catalog import Catalog, plain
from rulekit.problems import Place, Text


def blank(type: t.Type) -> Datum:
    """What a variable with no `start` begins as."""
    return () if isinstance(type, t.ListOf) else 0 if type == t.NUMBER else False if type == t.TRUTH else None


def read_as(catalog: Catalog, value: Value, type: t.Type, at: Place) -> Datum:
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
                and len(catalog.copies.get(item, "1")) != 1
            ):
                items += catalog.copies[item]
            else:
                items.append(read_as(catalog, item, type.item, at))
        return tuple(items)
    if not isinstance(value, Text):
        catalog.problems.add(
            at, f"I expected {type} here, not {'a list' if isinstance(value, tuple) else 'a map'}"
        )
        return blank(type)
    if value == "nothing":
        return None
    if isinstance(type, t.Words):
        return plain(value)
    if isinstance(type, t.Thing):
        return _component(catalog, value, type)
    datum = as_truth(value) if type == t.TRUTH else as_number(value) if type in (t.NUMBER, t.SEAT) else None
    if datum is None or not catalog.test_for(type)(datum):
        hint = "Numbers are whole, with no separators." if type == t.NUMBER else ""
        catalog.problems.add(value.place, f'I expected {type} here, not "{value}"', hint)
        return blank(type)
    return datum


def _component(catalog: Catalog, name: Text, type: t.Thing) -> str | None:
    if name in catalog.member_set(type.kind):
        return plain(name)
    if name not in catalog.copies:
        known = dict.fromkeys(catalog.faces[id] for id in catalog.members[type.kind])
        catalog.unknown(name.place, f"there is no {type.kind.lstrip('~')}", name, [*known])
    elif not catalog.is_a(catalog.kind_of[name], type.kind):
        catalog.problems.add(name.place, f'"{name}" is {t.Thing(catalog.kind_of[name])}, not {type}')
    elif catalog.copies[name]:
        catalog.problems.add(name.place, f'there are several copies of "{name}"', f'Name one, as "{name}#1".')
    return None


def read(catalog: Catalog, value: Value, at: Place) -> tuple[Datum, t.Type]:
    """A value with no declared type, and the type that it looks to have."""
    if isinstance(value, Text):
        return _scalar(catalog, value)
    if isinstance(value, tuple):
        items = [read(catalog, item, at) for item in value]
        type: t.Type | None = t.NOTHING
        for _, item_type in items:
            type = type and catalog.common(type, item_type)
        if type is None and all(isinstance(item, Text) for item in value):
            _report_mixture(catalog, [(text, item[1]) for text, item in zip(value, items, strict=True)])
        elif type is None:
            catalog.problems.add(at, "the items of this list are not all of one type")
        return tuple(datum for datum, _ in items), t.ListOf(type) if type else t.UNKNOWN
    entries = {}
    for key, entry in value.items():
        number = as_number(key)
        if number in entries:
            catalog.problems.add(key.place, f"this table has two entries for {number}")
        entries[plain(key) if number is None else number] = read(catalog, entry, key.place)
    _check_columns(catalog, value)
    types = tuple((key, type) for key, (_, type) in entries.items())
    return {key: datum for key, (datum, _) in entries.items()}, t.Table(types)


def _scalar(catalog: Catalog, text: Text) -> tuple[Datum, t.Type]:
    if (number := as_number(text)) is not None:
        if text == "000":
            catalog.problems.add(text.place, "a comma ends a number", 'Write "1000", not "1,000".')
        return number, t.NUMBER
    if len(catalog.copies.get(text, ())) == 1:
        return plain(text), t.Thing(catalog.kind_of[text])
    if (truth := as_truth(text)) is not None:
        return truth, t.TRUTH
    if text in catalog.definition.removed:
        catalog.unknown(text.place, "there is no", text, [])
    return (None, t.NOTHING) if text == "nothing" else (plain(text), t.TEXT)


def _check_columns(catalog: Catalog, table: Mapping[Text, Value]) -> None:
    """A slip in one cell is reported there, not where a rule reads the table."""
    rows = [row for row in table.values() if isinstance(row, Mapping)]
    columns: list[list[Value]] = []
    if len(rows) == len(table) and all(row.keys() == rows[0].keys() for row in rows):
        columns = [[row[key] for row in rows] for key in (rows[0] if rows else ())]
    elif all(as_number(key) is not None for key in table):
        columns = [list(table.values())]
    for column in columns:
        _report_mixture(
            catalog, [(cell, _scalar(catalog, cell)[1]) for cell in column if isinstance(cell, Text)]
        )


def _report_mixture(catalog: Catalog, cells: list[tuple[Value, t.Type]]) -> None:
    usual = next((type for _, type in cells if type not in (t.TEXT, t.NOTHING)), t.TEXT)
    for cell, type in cells:
        if isinstance(cell, Text) and catalog.common(usual, type) is None:
            read_as(catalog, cell, usual, cell.place)
