"""Logic, comparisons and arithmetic."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import cast

from rulekit.engine import primitives
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import (
    both_first,
    convert,
    expect,
    items_in,
    list_of,
    retyped,
    truth_of,
)
from rulekit.language.check.code.lists import flattened
from rulekit.language.check.code.lookups import meaning
from rulekit.language.check.code.narrowing import assuming
from rulekit.language.check.declarations.namespace import Copies
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place

_LISTS = (t.ListOf, t.ZoneOf)


@check.register
def _unary(node: s.Unary, body: Body) -> ir.Value:
    if node.operator == "not":
        return ir.negated(truth_of(node.operand, body))
    number = expect(node.operand, t.NUMBER, body)
    return (
        ir.known(-number.fixed)
        if isinstance(number.fixed, int)
        else ir.operation(t.NUMBER, "negative", number)
    )


@check.register
def _binary(node: s.Binary, body: Body) -> ir.Value:
    operator = cast(ir.Operator, node.operator)
    if operator in ("and", "or"):
        left = truth_of(node.left, body)
        with assuming(node.left, body, holds=operator == "and"):
            return ir.operation(t.TRUTH, operator, left, truth_of(node.right, body))
    if node.operator in ("is", "is not", "in", "not in"):
        test = _same(node, body) if operator.startswith("is") else _contains(node, body)
        return ir.negated(test) if "not" in operator else retyped(test, t.TRUTH)
    if operator in ("+", "-"):
        left, right = (_operand(side, node.any_order, body) for side in (node.left, node.right))
        return combine(left, operator, right, node.left.at, node.right.at, body)
    left, right = expect(node.left, t.NUMBER, body), expect(node.right, t.NUMBER, body)
    if node.operator == "..":
        return ir.operation(t.NUMBERS, "span", left, right)
    if operator in ("<", "<=", ">", ">="):
        return ir.operation(t.TRUTH, operator, left, right)
    return _arithmetic(left, operator, right)


def _operand(node: s.Expr, any_order: bool, body: Body) -> ir.Value:
    is_banned = body.ban and ir.Effect.CHANCE in body.ban.effects
    if any_order and (isinstance(node, s.Binary) or (is_banned and isinstance(node, s.Each))):
        node = replace(node, any_order=True)
    value = body.value(node)
    if not isinstance(value.type, t.ZoneOf):
        return value
    if any_order and value.type.unsettled and not is_banned:
        body.routine.settles = node.at
        return ir.AnyOrder(t.ListOf(t.Thing(value.type.kind)), value, body.routine)
    return items_in(value, node.at, body, ordered=not any_order)


def _same(node: s.Binary, body: Body) -> ir.Value:
    for one, other in ((node.left, node.right), (node.right, node.left)):
        if isinstance(meaning(other, body), Copies):
            return _contains(s.Binary(node.at, "in", one, other), body)
    return both_first(body.value(node.left), body.value(node.right), partial(_equal, node, body), body)


def _equal(node: s.Binary, body: Body, left: ir.Value, right: ir.Value) -> ir.Value:
    if isinstance(left.type, t.ListOf) or isinstance(right.type, t.ListOf):
        ordered = () not in (left.fixed, right.fixed)
        left, right = (
            items_in(v, node.at, body, ordered) if isinstance(v.type, t.ZoneOf) else v for v in (left, right)
        )
    if right.fixed is not ir.VARIES and left.fixed is ir.VARIES:
        if (left.type, right.type) == (t.SEAT, t.NUMBER):
            right = retyped(right, t.SEAT)
        elif left.type == t.SEAT or isinstance(left.type, t.TextOf):
            right = convert(right, left.type, node.right.at, body)
    if not body.catalog.comparable(left.type, right.type):
        hint = 'For one among several, write "in".' if isinstance(right.type, _LISTS) else ""
        return body.fail("never-true", node.right.at, f"{left.type} is never {right.type}", hint)
    if right.type == t.NOTHING and isinstance(left.type, _LISTS):
        return body.fail("never-true", node.right.at, f"{left.type} is never nothing", 'Write "is empty".')
    return ir.operation(t.TRUTH, "is", left, right)


def _contains(node: s.Binary, body: Body) -> ir.Value:
    if isinstance(meaning(node.left, body), Copies):
        wanted = s.Binary(node.at, "in", s.Name(node.at, "~copy"), node.left)
        return truth_of(s.Quantified(node.at, "any", "~copy", flattened(node.right), wanted), body)
    item = body.value(node.left)
    items = list_of(
        node.right if isinstance(item.type, t.ListOf) else flattened(node.right), body, ordered=False
    )
    if not body.catalog.comparable(item.type, t.item_of(items.type)):
        return body.fail("never-true", node.at, f"{item.type} is never in {items.type}")
    if isinstance(item.type, t.TextOf) and item.fixed is ir.VARIES and isinstance(node.right, s.ListLiteral):
        for text in node.right.items:
            if isinstance(text, s.Constant):
                expect(text, item.type, body)  # Reports a misspelt one.
    return ir.operation(t.TRUTH, "in", item, items)


def combine(
    left: ir.Value, operator: ir.Operator, right: ir.Value, left_at: Place, right_at: Place, body: Body
) -> ir.Value:
    """`+` or `-`, on numbers or on a list and an item or another list."""
    if t.UNKNOWN in (left.type, right.type):
        return ir.BROKEN
    if not isinstance(left.type, t.ListOf):
        return _arithmetic(
            convert(left, t.NUMBER, left_at, body), operator, convert(right, t.NUMBER, right_at, body)
        )
    if isinstance(right.type, t.ZoneOf):
        right = items_in(right, right_at, body)
    if not isinstance(right.type, t.ListOf) or (
        isinstance(left.type.item, t.ListOf)
        and not isinstance(right.type.item, t.ListOf)
        and right.fixed != ()
    ):
        right = _as_list(convert(right, t.SEAT, right_at, body) if left.type.item == t.SEAT else right)
    shared = body.catalog.common(left.type, right.type)
    if shared is None:
        return body.fail("wrong-type", right_at, f"{left.type} has no room for {t.item_of(right.type)}")
    one, other = left.fixed, right.fixed
    known = isinstance(one, tuple) and isinstance(other, tuple)
    known = known and body.catalog.sort(shared) is not None and len(one) + len(other) < 1000
    if operator == "+":
        return ir.known(one + other, shared) if known else ir.operation(shared, "joined", left, right)
    if known:
        return ir.known(primitives.without(one, other), left.type)
    return ir.operation(left.type, "without", left, right)


def _as_list(item: ir.Value) -> ir.Value:
    if item.fixed is ir.VARIES:
        return ir.operation(t.ListOf(item.type), "just", item)
    return ir.known(() if item.fixed is None else (item.fixed,), t.ListOf(item.type))


def _arithmetic(left: ir.Value, operator: ir.Operator, right: ir.Value) -> ir.Value:
    value = ir.operation(t.NUMBER, operator, left, right)
    small = any(isinstance(side.fixed, int) and abs(side.fixed) <= 1000 for side in (left, right))
    can_grow = operator == "*" or (operator in ("+", "-") and not small)
    return ir.operation(t.NUMBER, "bounded", value) if can_grow else value


@check.register
def _is_a(node: s.IsA, body: Body) -> ir.Value:
    value, kind = body.value(node.operand), t.Thing(node.kind)
    if not body.resolver.knows_kind(node.kind, node.at):
        return ir.BROKEN
    if not body.catalog.comparable(value.type, kind):
        return body.fail("never-true", node.at, f"{value.type} is never {kind}")
    return ir.operation(t.TRUTH, "in", value, ir.known(body.catalog.member_set(node.kind), t.ListOf(kind)))


@check.register
def _conditional(node: s.Conditional, body: Body) -> ir.Value:
    test, sides = truth_of(node.condition, body), []
    for side, holds in ((node.then, True), (node.otherwise, False)):
        with assuming(node.condition, body, holds):
            sides.append(body.value(side))
    if {side.type.__class__ for side in sides} == set(_LISTS):
        sides = [items_in(side, node.at, body) for side in sides]
    elif {side.type for side in sides} == {t.SEAT, t.NUMBER}:
        sides = [convert(side, t.SEAT, node.at, body) for side in sides]
    then, otherwise = sides
    type = body.catalog.common(then.type, otherwise.type)
    if type is None:
        message = f'before "if" there is {then.type}, but this is {otherwise.type}'
        return body.fail("wrong-type", node.otherwise.at, message)
    return ir.Either(type, test, then, otherwise)
