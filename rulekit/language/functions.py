"""The built-in functions. Each checks its own values, since most take a list of anything."""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rulekit.definition import model
from rulekit.engine import cards, primitives
from rulekit.engine.program import SEATS
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body
from rulekit.language.emitting import BROKEN, VARIES, Val, item_type
from rulekit.language.lists import going_through
from rulekit.language.routines import Effect
from rulekit.problems import counted

Function = Callable[[s.Call, Body], Val]

FUNCTIONS: dict[str, tuple[Function, tuple[str, ...]]] = {}
"""Each with the ways to call it: its values' names, between commas."""

_NUMBERS = t.ListOf(t.NUMBER)


def function(called: str, *forms: str) -> Callable[[Function], Function]:
    def register(translator: Function) -> Function:
        FUNCTIONS.update(dict.fromkeys(called.split(), (translator, forms)))
        return translator

    return register


def call_function(node: s.Call, body: Body) -> Val:
    translator, forms = FUNCTIONS[node.name]
    if all(form.count(",") + 1 != len(node.arguments) for form in forms):
        hint = f"Write {' or '.join(f'{node.name}({form})' for form in forms)}."
        return body.fail(
            node.at, f'"{node.name}" does not take {counted(len(node.arguments), "value")}', hint
        )
    return translator(node, body)


def card(node: s.Expr, body: Body, value: Val | None = None) -> Val:
    """Checks that a value, or each item of a list, is of a kind that lies in zones."""
    value = value or body.value(node)
    if (
        body.catalog.sort(value.type) == "card"
        or item_type(value) == t.NOTHING
        or value.type in (t.NOTHING, t.UNKNOWN)
    ):
        return value
    inner = item_type(value) if isinstance(value.type, t.ListOf) else value.type
    if isinstance(inner, t.Thing) and not body.catalog.members[inner.kind]:
        return value
    hint = "No zone holds that kind." if isinstance(inner, t.Thing) else ""
    return body.fail(node.at, f"I expected a card here, not {value.type}", hint)


def named_zone(node: s.Expr, body: Body) -> model.Zone | None:
    """As it was declared, where the code names it outright."""
    name = node.owner if isinstance(node, s.Index) else node
    if not isinstance(name, s.Name) or name.id in body.scope:
        return None
    zone = body.unit.definition.zones.get(name.id)
    return zone if zone and bool(zone.per) == isinstance(node, s.Index) else None


def check_ordered(node: s.Expr, body: Body, lacks: str) -> None:
    if (zone := named_zone(node, body)) and zone.layout == "bag":
        body.fail(
            node.at,
            f'"{zone.id}" is a bag, which has {lacks}',
            f'Give it "layout: pile", at {zone.id.place}.',
        )


def _one_card(node: s.Call, body: Body) -> Val:
    value = card(node.arguments[0], body)
    return body.convert(value, item_type(value), node.at) if isinstance(value.type, t.ListOf) else value


# Lists


@function("count", "list")
def _count(node: s.Call, body: Body) -> Val:
    if isinstance(each := node.arguments[0], s.Each):
        return Val(_total(each, body, counting=True), t.NUMBER)
    items = body.list_of(node.arguments[0], ordered=False)
    if items.fixed is not VARIES:
        return body.fixed(len(items.fixed), t.NUMBER)
    return Val(body.helper(len, items.node), t.NUMBER)


def _numbers(node: s.Call, body: Body) -> ast.expr:
    return body.convert(body.list_of(node.arguments[0], ordered=False), _NUMBERS, node.arguments[0].at).node


@function("sum", "list")
def _sum(node: s.Call, body: Body) -> Val:
    if isinstance(each := node.arguments[0], s.Each):
        return body.bounded(_total(each, body, counting=False))
    return body.bounded(body.helper(sum, _numbers(node, body)))


def _total(each: s.Each, body: Body, counting: bool) -> ast.expr:
    total = body.temporary(py.constant(0))
    with going_through(replace(each, any_order=True), body) as value:
        if counting and each.giving and value.type == t.TRUTH:
            body.fail(
                each.giving.at,
                "this would count them all",
                'To count those that fit, write "where", not "giving".',
            )
        more = py.constant(1) if counting else body.convert(value, t.NUMBER, (each.giving or each).at).node
        body.emit(py.assign(total.id, py.arithmetic(total, ast.Add, more)))
    return total


@function("min max", "list", "number, number")
def _extreme(node: s.Call, body: Body) -> Val:
    if len(node.arguments) == 1:
        choose = body.unit.refer(min if node.name == "min" else max)
        return Val(body.helper(primitives.extreme, choose, _numbers(node, body)), t.NUMBER)
    a, b = (
        body.held(v).node for v in body.in_order(*(partial(body.expect, a, t.NUMBER) for a in node.arguments))
    )
    return Val(ast.IfExp(py.compare(a, ast.Lt if node.name == "min" else ast.Gt, b), a, b), t.NUMBER)


@function("abs", "number")
def _abs(node: s.Call, body: Body) -> Val:
    return Val(body.helper(abs, body.expect(node.arguments[0], t.NUMBER).node), t.NUMBER)


@function("first top", "list", "list, how many")
def _first(node: s.Call, body: Body) -> Val:
    counts = (partial(body.expect, argument, t.NUMBER) for argument in node.arguments[1:])
    source, *count = body.in_order(partial(body.value, node.arguments[0]), *counts)
    if node.name == "top":
        check_ordered(node.arguments[0], body, "no top")
    if isinstance(source.type, t.ZoneOf) and source.type.unsettled:
        body.effect(Effect.CHANCE, node.at)
        call = (
            body.engine(cards.in_order, source.node, count[0].node)
            if count
            else body.engine(cards.top, source.node)
        )
        type = t.Thing(source.type.kind)
        return Val(body.temporary(call), t.ListOf(type) if count else type)
    items = body.items(source, node.arguments[0].at)
    if count:
        return Val(body.helper(primitives.front, items.node, count[0].node), items.type)
    return _end(items, 0, body)


@function("last", "list")
def _last(node: s.Call, body: Body) -> Val:
    return _end(body.list_of(node.arguments[0]), -1, body)


def _end(items: Val, index: int, body: Body) -> Val:
    held = body.held(items).node
    return Val(ast.IfExp(held, py.item(held, py.constant(index)), py.constant(None)), item_type(items))


@function("reversed", "list")
def _reversed(node: s.Call, body: Body) -> Val:
    items = body.list_of(node.arguments[0])
    return Val(py.item(items.node, ast.Slice(None, None, py.constant(-1))), items.type)


@function("distinct", "list")
def _distinct(node: s.Call, body: Body) -> Val:
    items = body.list_of(node.arguments[0])
    return Val(body.helper(primitives.distinct, items.node), items.type)


@function("position", "item, list")
def _position(node: s.Call, body: Body) -> Val:
    item, items = body.in_order(
        partial(body.value, node.arguments[0]), partial(body.list_of, node.arguments[1])
    )
    if not body.catalog.comparable(item.type, item_type(items)):
        return body.fail(node.at, f"{item.type} is never in {items.type}")
    return Val(body.helper(primitives.position, item.node, items.node), t.NUMBER)


# Chance, cards, seats and options


@function("roll", "die")
def _roll(node: s.Call, body: Body) -> Val:
    die = body.expect(node.arguments[0], t.DIE)
    body.effect(Effect.CHANCE, node.at)
    return Val(body.temporary(body.engine(primitives.roll, die.node)), t.NUMBER)


@function("random", "list")
def _random(node: s.Call, body: Body) -> Val:
    items = body.list_of(node.arguments[0], ordered=False)
    if body.catalog.sort(items.type) in (None, "zone"):
        return body.fail(node.at, f"chance cannot pick from {items.type}")
    body.effect(Effect.CHANCE, node.at)
    return Val(body.temporary(body.engine(primitives.random_item, items.node)), item_type(items))


@function("copies", "card")
def _copies(node: s.Call, body: Body) -> Val:
    value, catalog = body.value(node.arguments[0]), body.catalog
    if (
        isinstance(value.type, t.ListOf)
        and isinstance(node.arguments[0], s.Name)
        and value.fixed is not VARIES
    ):
        return value
    if not isinstance(value.type, t.Thing):
        return body.convert(value, t.Thing(t.ANY_KIND), node.arguments[0].at)
    return Val(py.item(body.unit.refer(catalog.twins), value.node), t.ListOf(value.type))


@function("slot", "card")
def _slot(node: s.Call, body: Body) -> Val:
    value = _one_card(node, body)
    body.effect(Effect.CHANCE, node.at)
    return Val(body.temporary(body.engine(cards.slot_of, value.node)), t.SLOT)


@function("holder", "card")
def _holder(node: s.Call, body: Body) -> Val:
    value, catalog = _one_card(node, body), body.catalog
    if not isinstance(value.type, t.Thing):
        return BROKEN
    type: t.Type | None = t.NOTHING
    for zones in body.unit.layout.zones.values():
        if zones.per and catalog.related(zones.type.kind, value.type.kind):
            type = type and catalog.common(type, zones.per)
    if type is None or type == t.NOTHING:
        reason = "belong to seats and to components" if type is None else 'have no "per"'
        return body.fail(node.at, f"{value.type} has no one sort of holder: its zones {reason}")
    zone = py.cell(py.attribute(py.item(body.unit.refer(body.unit.program.cards), value.node), "cell"))
    return Val(py.attribute(zone, "owner"), type)


@function("others", "seat")
def _others(node: s.Call, body: Body) -> Val:
    seat = body.expect(node.arguments[0], t.SEAT)
    return Val(body.helper(primitives.others, seat.node, py.cell(SEATS)), t.ListOf(t.SEAT))


@function("option", '"name"')
def _option(node: s.Call, body: Body) -> Val:
    name, options = body.expect(node.arguments[0], t.TEXT), body.unit.names.options
    if not isinstance(name.fixed, str) or name.fixed not in options:
        body.catalog.unknown(
            node.arguments[0].at,
            "there is no option",
            name.fixed if isinstance(name.fixed, str) else "",
            [*options],
        )
        return BROKEN
    return Val(py.cell(options[name.fixed].cell), options[name.fixed].type)
