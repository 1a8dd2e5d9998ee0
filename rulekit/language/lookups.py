"""Expressions that name something: constants, names, `a.b`, `a[b]`, and calls to the game's rules."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from functools import partial

from rulekit.definition import model
from rulekit.engine import primitives
from rulekit.engine.program import ACTIVE, ME, PHASE, PLAYERS, SEATS, TURN
from rulekit.language import names
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body, translate
from rulekit.language.catalog import plain
from rulekit.language.emitting import BROKEN, VARIES, Val
from rulekit.language.functions import FUNCTIONS, call_function
from rulekit.language.layout import Stored, Zones
from rulekit.language.unit import Verb
from rulekit.problems import Place, counted

_SEATS = t.ListOf(t.SEAT)
_CELLS: dict[str, tuple[int, t.Type]] = {
    "me": (ME, t.SEAT),
    "active": (ACTIVE, t.SEAT),
    "seats": (SEATS, _SEATS),
    "everyone": (SEATS, _SEATS),
    "players": (PLAYERS, t.NUMBER),
    "turn": (TURN, t.NUMBER),
}


@translate.register
def _constant(node: s.Constant, body: Body) -> Val:
    value = node.value
    if isinstance(value, str):
        return body.fixed(plain(value), t.Words((plain(value),)))
    return body.fixed(value, t.NOTHING if value is None else t.TRUTH if isinstance(value, bool) else t.NUMBER)


@translate.register
def _name(node: s.Name, body: Body) -> Val:
    if node.id in body.scope:
        return body.scope[node.id]
    match meaning(node, body):
        case names.Fixed(datum, type):
            return body.fixed(datum, type)
        case names.Copies(ids, type):
            return body.fixed(ids, t.ListOf(type))
        case names.Setting(cell, type):
            return Val(py.cell(cell), type)
        case names.Board() as board:
            return body.fixed(board, t.BOARD)
        case Stored() as stored:
            return Val(py.cell(stored.cells[None]), stored.type)
        case Zones(type, None, by_owner):
            return body.fixed(by_owner[None], type)
        case Zones(per=per):
            example = "me" if per == t.SEAT else "..."
            return body.fail(node.at, f'say whose "{node.id}"', f"{node.id}[{example}] is the one for {per}.")
        case model.Rule():
            return _with_value(node.at, node.id, (), body)
    return _built_in(node, body)


def meaning(node: s.Expr, body: Body) -> names.Meaning | None:
    """What a bare name stands for, unless a local hides it."""
    if isinstance(node, s.Name) and node.id not in body.scope:
        return body.unit.names.meanings.get(node.id)
    return None


def _built_in(node: s.Name, body: Body) -> Val:
    if node.id in body.unit.definition.broken:
        return BROKEN
    if node.id in _CELLS:
        return Val(py.cell(_CELLS[node.id][0]), _CELLS[node.id][1])
    if node.id == "phase":
        return Val(py.cell(PHASE), t.Words(tuple(map(plain, body.unit.definition.phases))))
    if node.id in ("nobody", "empty"):
        return body.fixed((), _SEATS if node.id == "nobody" else t.ListOf(t.NOTHING))
    if node.id == body.too_early:
        hint = f'Put this condition in the pick: "{node.id} in ... where ...".'
        return body.fail(node.at, f'"when" is tested before any "{node.id}" is picked', hint)
    if node.id in body.catalog.lineages:
        return body.fail(
            node.at, f'"{node.id}" is a kind, not a value', f'For all of them, write "every {node.id}".'
        )
    if any(node.id in option.values for option in body.unit.definition.options.values()):
        return body.fail(
            node.at, f'I do not know the name "{node.id}"', "An option's value goes in double quotes."
        )
    if node.id == "seat":
        hint = 'Here no one seat is meant. Write "me", or "any seat in seats where ...".'
        return body.fail(node.at, 'I do not know the name "seat"', hint)
    known = [
        *body.scope,
        *body.unit.names.meanings,
        *_CELLS,
        "phase",
        "nobody",
        "empty",
        "nothing",
        "true",
        "false",
    ]
    body.catalog.unknown(node.at, "I do not know the name", node.id, known)
    return BROKEN


@translate.register
def _every(node: s.Every, body: Body) -> Val:
    if node.kind == "seat":
        return Val(py.cell(SEATS), _SEATS)
    if not body.catalog.knows_kind(node.kind, node.at):
        return BROKEN
    return body.fixed(body.catalog.members[node.kind], t.ListOf(t.Thing(node.kind)))


@translate.register
def _dot(node: s.Dot, body: Body) -> Val:
    owner = body.value(node.owner)
    if isinstance(owner.type, t.Table):
        return _entry(owner, body.fixed(plain(node.name), t.TEXT), node.at, body)
    match member(owner, node, body):
        case Stored() as stored:
            return Val(py.cell(cell_of(stored, owner, body)), stored.type)
        case names.Field(_, type, values):
            if owner.fixed is not VARIES and owner.fixed in values:
                return body.fixed(values[owner.fixed], type)
            return Val(py.item(body.unit.refer(values), owner.node), type)
    return BROKEN


def member(owner: Val, node: s.Dot, body: Body) -> names.Member | None:
    kind = "seat" if owner.type == t.SEAT else owner.type.kind if isinstance(owner.type, t.Thing) else None
    if kind is None:
        if owner.type != t.UNKNOWN:
            body.fail(node.at, f'{owner.type} has no "{node.name}"')
        return None
    found = body.unit.names.member(kind, node.name)
    if not found:
        kinds = body.catalog.lineages.get(kind, [kind])
        if body.unit.definition.broken.isdisjoint(kinds):
            known = [name for wider in kinds for name in body.unit.names.members[wider]]
            body.catalog.unknown(node.at, f"{owner.type} has no", node.name, known)
        return None
    if len(found) == 1:
        return found[0]
    fields = [each for each in found if isinstance(each, names.Field) and each.type == found[0].type]
    if len(fields) < len(found):
        body.fail(
            node.at, f'several kinds of {kind} have their own "{node.name}"', f'Declare it once, on "{kind}".'
        )
        return None
    return names.Field(
        kind, fields[0].type, {id: value for each in fields for id, value in each.values.items()}
    )


def cell_of(stored: Stored, owner: Val, body: Body) -> ast.expr:
    if owner.fixed is not VARIES and owner.fixed in stored.cells:
        return py.constant(stored.cells[owner.fixed])
    if stored.kind == "seat":
        return py.arithmetic(py.constant(stored.cells[0]), ast.Add, owner.node)
    return py.item(body.unit.refer(stored.cells), owner.node)


@translate.register
def _index(node: s.Index, body: Body) -> Val:
    zones = meaning(node.owner, body)
    if isinstance(zones, Zones) and zones.per:
        key = body.value(node.key)
        # A wider kind needs no check of its own: the lookup fails for what has no such zone.
        if not (isinstance(key.type, t.Thing) and body.catalog.comparable(key.type, zones.per)):
            key = body.convert(key, zones.per, node.key.at)
        if key.fixed is not VARIES and key.fixed in zones.by_owner:
            return body.fixed(zones.by_owner[key.fixed], zones.type)
        return Val(py.item(body.unit.refer(zones.by_owner), key.node), zones.type)
    owner, key = body.in_order(partial(body.value, node.owner), partial(body.value, node.key))
    if isinstance(owner.type, t.Table):
        return _entry(owner, key, node.key.at, body)
    if isinstance(owner.type, t.BySeat):
        return Val(py.item(owner.node, body.convert(key, t.SEAT, node.key.at).node), owner.type.item)
    if key.fixed == 0:
        return body.fail(node.key.at, "positions count from 1")
    items, position = body.items(owner, node.at), body.convert(key, t.NUMBER, node.key.at)
    type = items.type.item if isinstance(items.type, t.ListOf) else t.UNKNOWN
    return Val(body.helper(primitives.item, items.node, position.node), type)


def _entry(table: Val, key: Val, at: Place, body: Body) -> Val:
    assert isinstance(table.type, t.Table)
    entries = dict(table.type.entries)
    if key.type == t.UNKNOWN:
        return BROKEN
    if key.type not in (t.NUMBER, t.SEAT) and not isinstance(key.type, t.Words | t.Thing):
        return body.fail(at, f"this table has no entry for {key.type}")
    possible = (
        [key.fixed] if key.fixed is not VARIES else key.type.choices if isinstance(key.type, t.Words) else []
    )
    for each in possible:
        if each not in entries:
            body.catalog.unknown(at, "this table has no entry", str(each), [*map(str, entries)])
            return BROKEN
    if key.fixed is not VARIES and table.fixed is not VARIES:
        return body.fixed(table.fixed[key.fixed], entries[key.fixed])
    wanted = int if key.type in (t.NUMBER, t.SEAT) else str
    types = [entries[each] for each in possible or entries if each.__class__ is wanted]
    if not types:
        return body.fail(at, f"this table has no entry for {key.type}")
    type: t.Type | None = types[0]
    for other in types:
        type = type and body.catalog.common(type, other)
    if type is None:
        return body.fail(at, "the entries of this table are not alike", "Give each the same keys and types.")
    return Val(py.item(table.node, key.node), type)


@translate.register
def _call(node: s.Call, body: Body) -> Val:
    if is_rule(node, body):
        return _with_value(node.at, node.name, node.arguments, body)
    if node.name in FUNCTIONS and node.name not in body.unit.definition.broken:
        return call_function(node, body)
    body.catalog.unknown(node.at, "there is no rule", node.name, [*body.unit.definition.rules, *FUNCTIONS])
    for argument in node.arguments:
        body.value(argument)
    return BROKEN


def is_rule(node: s.Call, body: Body) -> bool:
    return not node.builtin and isinstance(body.unit.names.meanings.get(node.name), model.Rule)


def _with_value(at: Place, name: str, arguments: Sequence[s.Expr], body: Body) -> Val:
    hint = 'A rule gives a value with "is", or with "gives" and "return".'
    return call_rule(at, name, arguments, body) or body.fail(at, f'"{name}" gives no value', hint)


def call_rule(at: Place, name: str, arguments: Sequence[s.Expr], body: Body) -> Val | None:
    verb = body.unit.verbs[name]
    verb.ready()
    takes = verb.core.takes
    if len(arguments) != len(takes):
        hint = f"Write {name}({', '.join(takes)})." if takes else ""
        return body.fail(at, f'"{name}" takes {counted(len(takes), "value")}, not {len(arguments)}', hint)
    values = body.in_order(
        *(partial(body.expect, a, type) for a, type in zip(arguments, takes.values(), strict=True))
    )
    if verb.filling and verb.core.gives is None:
        return body.fail(at, f'"{name}" uses itself, so it needs "gives"')
    if verb.idle:
        return None
    if verb.inline and body.depth < 20:
        return _inline(verb, values, body)
    result = body.run(body.redirects.get(name, verb.entry), [value.node for value in values], at)
    return Val(result, verb.core.gives) if verb.core.gives else None


def _inline(verb: Verb, values: list[Val], body: Body) -> Val:
    assert verb.core.gives is not None
    outer = body.scope, body.redirects
    body.scope = {
        name: Val(body.held(v).node, v.type) for name, v in zip(verb.core.takes, values, strict=True)
    }
    body.redirects = {}
    value = body.expect(verb.inline, verb.core.gives)
    body.scope, body.redirects = outer
    return value
