"""Expressions that name something: constants, names, `a.b`, `a[b]`, and calls to the game's rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rulekit.definition import model
from rulekit.engine.program import ACTIVE, ME, PHASE, PLAYERS, ROUND, SEATS, TURN
from rulekit.engine.spotlight import COST_FIELDS
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import both_first, convert, expect, items_in, retyped
from rulekit.language.check.code.functions import FUNCTIONS, call_function
from rulekit.language.check.declarations.layout import Stored, Zones
from rulekit.language.check.declarations.namespace import (
    BoardGraph,
    Copies,
    FieldValues,
    Fixed,
    Meaning,
    Member,
    OptionCell,
)
from rulekit.language.syntax import nodes as s
from rulekit.problems import Hint, Place, Repair, counted

_CELLS: dict[str, tuple[int, t.Type]] = {
    "me": (ME, t.SEAT),
    "active": (ACTIVE, t.SEAT),
    "seats": (SEATS, t.SEATS),
    "everyone": (SEATS, t.SEATS),
    "players": (PLAYERS, t.NUMBER),
    "turn": (TURN, t.NUMBER),
}


@check.register
def _constant(node: s.Constant, body: Body) -> ir.Value:
    value = node.value
    if isinstance(value, str):
        return ir.known(plain(value), t.TextOf((plain(value),)))
    return ir.known(value, t.NOTHING if value is None else t.TRUTH if isinstance(value, bool) else t.NUMBER)


@check.register
def _name(node: s.Name, body: Body) -> ir.Value:
    if node.id in body.scope:
        value = body.scope[node.id]
        kind, value = body.known_as.get(value), body.lets.get(value, value)
        return (
            replace(value, type=t.Thing(value.type.kind, kind))
            if kind and isinstance(value.type, t.Thing)
            else value
        )
    match meaning(node, body):
        case Fixed() if node.id + s.TABLE in body.context.verbs:
            return _with_value(node.at, node.id + s.TABLE, (), body)
        case Fixed(datum, type):
            return ir.known(datum, type)
        case Copies(ids, type):
            return ir.known(ids, t.ListOf(type))
        case OptionCell(cell, type):
            return ir.cell(cell, type)
        case BoardGraph() as board:
            return ir.known(board, t.BOARD)
        case Stored() as stored:
            return ir.cell(stored.cells[None], stored.type)
        case Zones(type, None, by_owner):
            return ir.known(by_owner[None], type)
        case Zones(per=per):
            example = "me" if per == t.SEAT else "..."
            message = f'say whose "{node.id}"'
            return body.fail("unclear-name", node.at, message, f"{node.id}[{example}] is the one for {per}.")
        case model.Rule():
            return _with_value(node.at, node.id.removeprefix(s.DECLARED), (), body)
    return _built_in(node, body)


def meaning(node: s.Expr, body: Body) -> Meaning | None:
    """What a bare name stands for, unless a local hides it."""
    if isinstance(node, s.Name) and node.id not in body.scope:
        return body.names.meanings.get(node.id.removeprefix(s.DECLARED))
    return None


def _built_in(node: s.Name, body: Body) -> ir.Value:
    if node.id in body.context.definition.broken:
        return ir.BROKEN
    if node.id in _CELLS:
        return ir.cell(*_CELLS[node.id])
    if node.id == "phase":
        return ir.cell(PHASE, t.TextOf(tuple(map(plain, body.context.definition.phases))))
    if node.id == "round" and body.context.definition.rounds:
        return body.value(s.Name(node.at, ROUND))
    if node.id in ("nobody", "empty"):
        return ir.known((), t.SEATS if node.id == "nobody" else t.ListOf(t.NOTHING))
    if node.id == body.too_early:
        hint = f'Put this condition in the pick: "{node.id} in ... where ...".'
        return body.fail("not-allowed", node.at, f'"when" is tested before any "{node.id}" is picked', hint)
    if node.id in body.catalog.lineages:
        hint = f'For all of them, write "every {node.id}".'
        if node.at.part(len(node.id)).content != ".":  # Before a dot, one of them is meant.
            hint = Hint(hint, Repair(node.id, f"every {node.id}"))
        return body.fail("unclear-name", node.at, f'"{node.id}" is a kind, not a value', hint)
    if any(node.id in option.values for option in body.context.definition.options.values()):
        return body.fail(
            "unknown-name",
            node.at,
            f'I do not know the name "{node.id}"',
            Hint(
                "An option's value goes in double quotes.",
                Repair(node.id, f'"{node.id}"', title="Put it in quotes"),
            ),
        )
    if node.id == "seat":
        hint = 'Here no one seat is meant. Write "me", or "any seat in seats where ...".'
        return body.fail("unknown-name", node.at, 'I do not know the name "seat"', hint)
    known = [
        *body.scope,
        *body.names.meanings,
        *_CELLS,
        "phase",
        "nobody",
        "empty",
        "nothing",
        "true",
        "false",
    ]
    body.resolver.unknown(node.at, "I do not know the name", node.id, known)
    return ir.BROKEN


@check.register
def _every(node: s.Every, body: Body) -> ir.Value:
    if node.kind == "seat":
        return ir.cell(SEATS, t.SEATS)
    if not body.resolver.knows_kind(node.kind, node.at):
        return ir.BROKEN
    return ir.known(body.catalog.members[node.kind], t.ListOf(t.Thing(node.kind)))


@check.register
def _dot(node: s.Dot, body: Body) -> ir.Value:
    owner = body.value(node.owner)
    if isinstance(owner.type, t.TableOf):
        return _entry(owner, ir.known(plain(node.name), t.TEXT), node.at, body)
    if owner.type == t.SPOT and node.name in ("column", "row"):
        return ir.operation(
            t.NUMBER,
            "entry",
            ir.operation(t.NUMBERS, "spot_position", owner),
            ir.known(int(node.name == "row")),
        )
    match member(owner, node, body):
        case Stored() as stored:
            value = ir.ReadCell(stored.type, cell_of(stored, owner))
            if stored.declared.per_seat:
                return ir.operation(stored.type, "front", value, ir.cell(PLAYERS, t.NUMBER))
            return value
        case FieldValues(_, type, values):
            if body.context.blankable and type == t.NUMBER and node.name not in COST_FIELDS:
                card = body.local(owner.type)
                number = ir.operation(type, "printed_number", card, ir.looked_up(values, card, type))
                return ir.After(type, [ir.SetLocal(node.at, card, owner, passing=True)], number)
            if owner.fixed is not ir.VARIES and owner.fixed in values:
                return ir.known(values[owner.fixed], type)
            return ir.looked_up(values, owner, type)
    return ir.BROKEN


def member(owner: ir.Value, node: s.Dot, body: Body) -> Member | None:
    kind = "seat" if owner.type == t.SEAT else owner.type.kind if isinstance(owner.type, t.Thing) else None
    if kind is None:
        if owner.type != t.UNKNOWN:
            body.fail("unknown-name", node.at, f'{owner.type} has no "{node.name}"')
        return None
    found = body.names.member(kind, node.name)
    if not found:
        kinds = body.catalog.lineages.get(kind, [kind])
        if body.context.definition.broken.isdisjoint(kinds):
            known = [name for wider in kinds for name in body.names.members[wider]]
            body.resolver.unknown(node.at, f"{owner.type} has no", node.name, known)
        return None
    if len(found) > 1 and t.known_as(owner.type) in body.catalog.lineages:
        found = body.names.member(t.known_as(owner.type), node.name) or found
    if len(found) == 1:
        return found[0]
    variables = [each for each in found if isinstance(each, Stored) and each.type == found[0].type]
    if len(variables) == len(found) and len({each.declared.seen_by for each in variables}) == 1:
        return replace(
            variables[0], cells={id: cell for each in variables for id, cell in each.cells.items()}
        )
    fields = [each for each in found if isinstance(each, FieldValues) and each.type == found[0].type]
    if len(fields) < len(found):
        message = f'several kinds of {kind.lstrip("~")} have their own "{node.name}"'
        hint = f'Say which it is first, as in "... is {t.Thing(str(found[0].kind))}"'
        body.fail("unclear-name", node.at, message, f"{hint}, or declare it once, on a kind that they share.")
        return None
    return FieldValues(
        kind, fields[0].type, {id: value for each in fields for id, value in each.values.items()}
    )


def cell_of(stored: Stored, owner: ir.Value) -> ir.Value:
    if owner.fixed is not ir.VARIES and owner.fixed in stored.cells:
        return ir.known(stored.cells[owner.fixed])
    if stored.kind == "seat":
        return ir.operation(t.NUMBER, "+", ir.known(stored.cells[0]), owner)
    return ir.looked_up(stored.cells, owner, t.NUMBER)


@check.register
def _index(node: s.Index, body: Body) -> ir.Value:
    zones = meaning(node.owner, body)
    if isinstance(zones, Zones) and zones.per:
        key = body.value(node.key)
        # A wider kind needs no check of its own: the lookup fails for what has no such zone.
        if not (isinstance(key.type, t.Thing) and body.catalog.comparable(key.type, zones.per)):
            key = convert(key, zones.per, node.key.at, body)
        if key.fixed is not ir.VARIES and key.fixed in zones.by_owner:
            return ir.known(zones.by_owner[key.fixed], zones.type)
        return ir.looked_up(zones.by_owner, key, zones.type)
    owner, key = body.value(node.owner), body.value(node.key)
    if owner.type == t.UNKNOWN:
        return ir.BROKEN
    if isinstance(owner.type, t.TableOf):
        return _entry(owner, key, node.key.at, body)
    if isinstance(owner.type, t.BySeat):
        return ir.operation(owner.type.item, "entry", owner, convert(key, t.SEAT, node.key.at, body))
    if key.fixed == 0:
        return body.fail("wrong-value", node.key.at, "positions count from 1")
    return both_first(owner, key, partial(_item, node, body), body)


def _item(node: s.Index, body: Body, owner: ir.Value, key: ir.Value) -> ir.Value:
    items = items_in(owner, node.at, body)
    return ir.operation(t.item_of(items.type), "item", items, convert(key, t.NUMBER, node.key.at, body))


def _entry(table: ir.Value, key: ir.Value, at: Place, body: Body) -> ir.Value:
    assert isinstance(table.type, t.TableOf)
    entries = dict(table.type.entries)
    if key.type == t.UNKNOWN:
        return ir.BROKEN
    if key.type not in (t.NUMBER, t.SEAT) and not isinstance(key.type, t.TextOf | t.Thing):
        return body.fail("unknown-name", at, f"this table has no entry for {key.type}")
    if table.type.each:
        return ir.operation(table.type.each, "entry", table, key)
    possible = (
        [key.fixed]
        if key.fixed is not ir.VARIES
        else key.type.choices
        if isinstance(key.type, t.TextOf)
        else []
    )
    for each in possible:
        if each not in entries:
            body.resolver.unknown(at, "this table has no entry", str(each), [*map(str, entries)])
            return ir.BROKEN
    if key.fixed is not ir.VARIES and table.fixed is not ir.VARIES:
        return ir.known(table.fixed[key.fixed], entries[key.fixed])
    wanted = int if key.type in (t.NUMBER, t.SEAT) else str
    types = [entries[each] for each in possible or entries if each.__class__ is wanted]
    if not types:
        return body.fail("unknown-name", at, f"this table has no entry for {key.type}")
    type: t.Type | None = types[0]
    for other in types:
        type = type and body.catalog.common(type, other)
    if type is None:
        message = "the entries of this table are not alike"
        return body.fail("wrong-type", at, message, "Give each the same keys and types.")
    return ir.operation(type, "entry", table, key)


@check.register
def _call(node: s.Call, body: Body) -> ir.Value:
    if is_rule(node, body):
        return _with_value(node.at, node.name, node.arguments, body)
    if node.name in FUNCTIONS and node.name not in body.context.definition.broken:
        return call_function(node, body)
    body.resolver.unknown(
        node.at, "there is no rule", node.name, [*body.context.definition.rules, *FUNCTIONS]
    )
    for argument in node.arguments:
        body.value(argument)
    return ir.BROKEN


def is_rule(node: s.Call, body: Body) -> bool:
    return not node.builtin and isinstance(body.names.meanings.get(node.name), model.Rule)


def _with_value(at: Place, name: str, arguments: Sequence[s.Expr], body: Body) -> ir.Value:
    value = call_rule(at, name, arguments, body)
    if value.type != t.UNKNOWN and body.context.verbs[name].core.gives is None:
        hint = 'A rule gives a value with "is", or with "gives" and "return".'
        return body.fail("wrong-type", at, f'"{name}" gives no value', hint)
    return value


def call_rule(at: Place, name: str, arguments: Sequence[s.Expr], body: Body) -> ir.Value:
    verb = body.context.verbs[name]
    verb.ready()
    takes = verb.core.takes
    if len(arguments) != len(takes):
        hint = f"Write {name}({', '.join(takes)})." if takes else ""
        message = f'"{name}" takes {counted(len(takes), "value")}, not {len(arguments)}'
        for argument in arguments:
            body.value(argument)
        return body.fail("wrong-arguments", at, message, hint)
    calls = len(body.calls)
    with body.noting_effects() as effects:
        values = [expect(each, type, body) for each, type in zip(arguments, takes.values(), strict=True)]
    if verb.filling and verb.core.gives is None:
        return body.fail("missing-key", at, f'"{name}" uses itself, so it needs "gives"')
    body.circular |= verb.filling
    if verb.idle:
        return ir.After(t.NOTHING, [ir.Perform(body.at, value) for value in values], ir.NOTHING)
    if isinstance(verb.core.brief, ir.Known) and not effects and len(body.calls) == calls:
        return verb.core.brief
    body.grow(verb.size, at)
    call = body.invoke(body.redirects.get(name, verb.entry), values, at)
    return retyped(call, verb.core.gives or t.NOTHING)
