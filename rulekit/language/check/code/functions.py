"""The built-in functions. Each checks its own values, since most take a list of anything."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rulekit.definition import model
from rulekit.engine.program import SEATS
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import both_first, convert, expect, items_in, list_of, seats_in
from rulekit.language.check.code.lists import gathered
from rulekit.language.syntax import nodes as s
from rulekit.problems import counted

Function = Callable[[s.Call, Body], ir.Value]

FUNCTIONS: dict[str, tuple[Function, tuple[str, ...]]] = {}
"""Each with the ways to call it: its values' names, between commas."""


def function(called: str, *forms: str) -> Callable[[Function], Function]:
    def register(checker: Function) -> Function:
        FUNCTIONS.update(dict.fromkeys(called.split(), (checker, forms)))
        return checker

    return register


def call_function(node: s.Call, body: Body) -> ir.Value:
    checker, forms = FUNCTIONS[node.name]
    if all(form.count(",") + 1 != len(node.arguments) for form in forms):
        hint = f"Write {' or '.join(f'{node.name}({form})' for form in forms)}."
        message = f'"{node.name}" does not take {counted(len(node.arguments), "value")}'
        for argument in node.arguments:
            body.value(argument)
        return body.fail("wrong-arguments", node.at, message, hint)
    return checker(node, body)


def card(node: s.Expr, body: Body, value: ir.Value | None = None) -> ir.Value:
    """Checks that a value, or each item of a list, is of a kind that lies in zones."""
    value = value or body.value(node)
    if (
        body.catalog.sort(value.type) == "card"
        or t.item_of(value.type) == t.NOTHING
        or value.type in (t.NOTHING, t.UNKNOWN)
    ):
        return value
    inner = t.item_of(value.type) if isinstance(value.type, t.ListOf) else value.type
    if isinstance(inner, t.Thing) and not body.catalog.members[inner.kind]:
        return value
    hint = "No zone holds that kind." if isinstance(inner, t.Thing) else ""
    return body.fail("wrong-type", node.at, f"I expected a card here, not {value.type}", hint)


def named_zone(node: s.Expr, body: Body) -> model.DeclaredZone | None:
    """As it was declared, where the code names it outright."""
    name = node.owner if isinstance(node, s.Index) else node
    if not isinstance(name, s.Name) or name.id in body.scope:
        return None
    zone = body.context.definition.zones.get(name.id.removeprefix(s.DECLARED))
    return zone if zone and bool(zone.per) == isinstance(node, s.Index) else None


def check_ordered(node: s.Expr, body: Body, lacks: str) -> None:
    if (zone := named_zone(node, body)) and zone.layout == "bag":
        message = f'"{zone.id}" is a bag, which has {lacks}'
        body.fail("wrong-type", node.at, message, f'Give it "layout: pile", at {zone.id.place}.')


def _one_card(node: s.Call, body: Body) -> ir.Value:
    value = card(node.arguments[0], body)
    return convert(value, t.item_of(value.type), node.at, body) if isinstance(value.type, t.ListOf) else value


# Lists


@function("count", "list")
def _count(node: s.Call, body: Body) -> ir.Value:
    if isinstance(each := node.arguments[0], s.Each):
        found = gathered(replace(each, any_order=True), body)
        if each.giving and found.value.type == t.TRUTH:
            hint = 'To count those that fit, write "where", not "giving".'
            body.fail("unclear-code", each.giving.at, "this would count them all", hint)
        return replace(found, type=t.NUMBER, how="count")
    items = list_of(node.arguments[0], body, ordered=False)
    return ir.operation(t.NUMBER, "count", items) if items.fixed is ir.VARIES else ir.known(len(items.fixed))


def _numbers(node: s.Call, body: Body) -> ir.Value:
    return convert(list_of(node.arguments[0], body, ordered=False), t.NUMBERS, node.arguments[0].at, body)


@function("sum", "list")
def _sum(node: s.Call, body: Body) -> ir.Value:
    if not isinstance(each := node.arguments[0], s.Each):
        return ir.operation(t.NUMBER, "bounded", ir.operation(t.NUMBER, "sum", _numbers(node, body)))
    found = gathered(replace(each, any_order=True), body)
    number = convert(found.value, t.NUMBER, (each.giving or each).at, body)
    return ir.operation(t.NUMBER, "bounded", replace(found, type=t.NUMBER, how="sum", value=number))


@function("min max", "list", "number, number")
def _extreme(node: s.Call, body: Body) -> ir.Value:
    if len(node.arguments) == 1:
        return ir.operation(t.NUMBER, "min" if node.name == "min" else "max", _numbers(node, body))
    numbers = (expect(argument, t.NUMBER, body) for argument in node.arguments)
    return ir.operation(t.NUMBER, "smaller" if node.name == "min" else "larger", *numbers)


@function("abs", "number")
def _abs(node: s.Call, body: Body) -> ir.Value:
    return ir.operation(t.NUMBER, "abs", expect(node.arguments[0], t.NUMBER, body))


@function("first top", "list", "list, how many")
def _first(node: s.Call, body: Body) -> ir.Value:
    source = body.value(node.arguments[0])
    count = expect(node.arguments[1], t.NUMBER, body) if node.arguments[1:] else None
    if node.name == "top":
        check_ordered(node.arguments[0], body, "no top")
    if isinstance(source.type, t.ZoneOf) and source.type.unsettled:
        body.effect(ir.Effect.CHANCE, node.at)
        type = t.Thing(source.type.kind)
        return (
            ir.operation(t.ListOf(type), "in_order", source, count)
            if count
            else ir.operation(type, "top", source)
        )
    if count:
        return both_first(source, count, partial(_front, node, body), body)
    items = items_in(source, node.arguments[0].at, body)
    return ir.operation(t.item_of(items.type), "first", items)


def _front(node: s.Call, body: Body, source: ir.Value, count: ir.Value) -> ir.Value:
    items = items_in(source, node.arguments[0].at, body)
    return ir.operation(items.type, "front", items, count)


@function("last", "list")
def _last(node: s.Call, body: Body) -> ir.Value:
    items = list_of(node.arguments[0], body)
    return ir.operation(t.item_of(items.type), "last", items)


@function("reversed distinct", "list")
def _rearranged(node: s.Call, body: Body) -> ir.Value:
    items = list_of(node.arguments[0], body)
    return ir.operation(items.type, "reversed" if node.name == "reversed" else "distinct", items)


@function("position", "item, list")
def _position(node: s.Call, body: Body) -> ir.Value:
    item, items = body.value(node.arguments[0]), list_of(node.arguments[1], body)
    if not body.catalog.comparable(item.type, t.item_of(items.type)):
        return body.fail("never-true", node.at, f"{item.type} is never in {items.type}")
    return ir.operation(t.NUMBER, "position", item, items)


# Chance, cards, seats and options


@function("roll", "die", "die, seats")
def _roll(node: s.Call, body: Body) -> ir.Value:
    body.effect(ir.Effect.CHANCE, node.at)
    die = expect(node.arguments[0], t.DIE, body)
    if len(node.arguments) > 1:
        return ir.operation(t.NUMBER, "roll_for", die, seats_in(node.arguments[1], body))
    return ir.operation(t.NUMBER, "roll", die)


@function("random", "list")
def _random(node: s.Call, body: Body) -> ir.Value:
    items = list_of(node.arguments[0], body, ordered=False)
    if body.catalog.sort(items.type) in (None, "zone"):
        return body.fail("wrong-type", node.at, f"chance cannot pick from {items.type}")
    body.effect(ir.Effect.CHANCE, node.at)
    return ir.operation(t.item_of(items.type), "random", items)


@function("copies", "card")
def _copies(node: s.Call, body: Body) -> ir.Value:
    value, catalog = body.value(node.arguments[0]), body.catalog
    if (
        isinstance(value.type, t.ListOf)
        and isinstance(node.arguments[0], s.Name)
        and value.fixed is not ir.VARIES
    ):
        return value
    if not isinstance(value.type, t.Thing):
        return convert(value, t.Thing(t.ANY_KIND), node.arguments[0].at, body)
    return ir.looked_up(catalog.twins, value, t.ListOf(value.type))


@function("slot", "card")
def _slot(node: s.Call, body: Body) -> ir.Value:
    value = _one_card(node, body)
    body.effect(ir.Effect.CHANCE, node.at)
    return ir.operation(t.SLOT, "slot", value)


@function("holder", "card")
def _holder(node: s.Call, body: Body) -> ir.Value:
    value, catalog = _one_card(node, body), body.catalog
    if not isinstance(value.type, t.Thing):
        return ir.BROKEN
    type: t.Type | None = t.NOTHING
    for zones in body.names.layout.zones.values():
        if zones.per and catalog.related(zones.type.kind, value.type.kind):
            type = type and catalog.common(type, zones.per)
    if type is None or type == t.NOTHING:
        reason = "belong to seats and to components" if type is None else 'have no "per"'
        return body.fail("wrong-type", node.at, f"{value.type} has no one sort of holder: its zones {reason}")
    return ir.operation(type, "holder", ir.looked_up(body.names.layout.cards, value, t.OPAQUE))


@function("others", "seat")
def _others(node: s.Call, body: Body) -> ir.Value:
    seat = expect(node.arguments[0], t.SEAT, body)
    return ir.operation(t.SEATS, "others", seat, ir.cell(SEATS, t.SEATS))


@function("option", '"name"')
def _option(node: s.Call, body: Body) -> ir.Value:
    name, options = expect(node.arguments[0], t.TEXT, body), body.names.options
    if not isinstance(name.fixed, str) or name.fixed not in options:
        written = name.fixed if isinstance(name.fixed, str) else ""
        body.resolver.unknown(node.arguments[0].at, "there is no option", written, [*options])
        return ir.BROKEN
    return ir.cell(options[name.fixed].cell, options[name.fixed].type)
