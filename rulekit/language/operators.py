"""Logic, comparisons and arithmetic."""

from __future__ import annotations

import ast
from functools import partial

from rulekit.engine import primitives
from rulekit.language import names
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body, translate
from rulekit.language.emitting import BROKEN, VARIES, Val, item_type
from rulekit.language.lookups import meaning
from rulekit.problems import Place

_ORDER: dict[str, type[ast.cmpop]] = {"<": ast.Lt, "<=": ast.LtE, ">": ast.Gt, ">=": ast.GtE}
_ARITHMETIC: dict[str, type[ast.operator]] = {
    "+": ast.Add,
    "-": ast.Sub,
    "*": ast.Mult,
    "/": ast.FloorDiv,
    "mod": ast.Mod,
}
_LISTS = (t.ListOf, t.ZoneOf)


@translate.register
def _unary(node: s.Unary, body: Body) -> Val:
    if node.operator == "not":
        return Val(py.negate(body.test(node.operand)), t.TRUTH)
    number = body.expect(node.operand, t.NUMBER)
    if isinstance(number.fixed, int):
        return body.fixed(-number.fixed, t.NUMBER)
    return Val(ast.UnaryOp(ast.USub(), number.node), t.NUMBER)


@translate.register
def _binary(node: s.Binary, body: Body) -> Val:
    operator = node.operator
    if operator in ("and", "or"):
        return Val(_logic(node, body), t.TRUTH)
    if operator in ("is", "is not", "in", "not in"):
        test = _same(node, body) if operator.startswith("is") else _contains(node, body)
        return Val(py.negate(test) if "not" in operator else test, t.TRUTH)
    if operator in ("+", "-"):
        left, right = body.in_order(partial(_operand, node.left, body), partial(_operand, node.right, body))
        return combine(left, operator, right, node.left.at, node.right.at, body)
    left, right = body.in_order(*(partial(body.expect, side, t.NUMBER) for side in (node.left, node.right)))
    if operator in _ORDER:
        return Val(py.compare(left.node, _ORDER[operator], right.node), t.TRUTH)
    if operator == "..":
        return Val(body.engine(primitives.span, left.node, right.node), t.ListOf(t.NUMBER))
    return _arithmetic(left, operator, right, body)


def _operand(node: s.Expr, body: Body) -> Val:
    value = body.value(node)
    return body.items(value, node.at) if isinstance(value.type, t.ZoneOf) else value


def _logic(node: s.Binary, body: Body) -> ast.expr:
    left = body.test(node.left)
    with body.block() as steps:
        right = body.test(node.right)
    if not steps:
        return ast.BoolOp(ast.And() if node.operator == "and" else ast.Or(), [left, right])
    result = body.temporary(left)
    with body.when(result if node.operator == "and" else py.negate(result)):
        body.out += steps
        body.emit(py.assign(result.id, right))
    return result


def _same(node: s.Binary, body: Body) -> ast.expr:
    for one, other in ((node.left, node.right), (node.right, node.left)):
        if isinstance(meaning(other, body), names.Copies):
            return _contains(s.Binary(node.at, "in", one, other), body)
    left, right = body.in_order(partial(body.value, node.left), partial(body.value, node.right))
    if isinstance(left.type, t.ListOf) or isinstance(right.type, t.ListOf):
        ordered = () not in (left.fixed, right.fixed)
        left, right = (
            body.items(v, node.at, ordered) if isinstance(v.type, t.ZoneOf) else v for v in (left, right)
        )
    if (
        right.fixed is not VARIES
        and (left.type == t.SEAT or isinstance(left.type, t.Words))
        and left.fixed is VARIES
    ):
        is_seat_number = left.type == t.SEAT and right.type == t.NUMBER
        right = Val(right.node, t.SEAT) if is_seat_number else body.convert(right, left.type, node.right.at)
    if not body.catalog.comparable(left.type, right.type):
        hint = 'For one among several, write "in".' if isinstance(right.type, _LISTS) else ""
        return body.fail(node.right.at, f"{left.type} is never {right.type}", hint).node
    if right.type == t.NOTHING and isinstance(left.type, _LISTS):
        return body.fail(node.right.at, f"{left.type} is never nothing", 'Write "is empty".').node
    return py.compare(left.node, ast.Eq, right.node)


def _contains(node: s.Binary, body: Body) -> ast.expr:
    if isinstance(meaning(node.left, body), names.Copies):
        wanted = s.Binary(node.at, "in", s.Name(node.at, "~copy"), node.left)
        return body.test(s.Quantified(node.at, "any", "~copy", node.right, wanted))
    item, items = body.in_order(partial(body.value, node.left), partial(body.list_of, node.right, False))
    if not body.catalog.comparable(item.type, item_type(items)):
        return body.fail(node.at, f"{item.type} is never in {items.type}").node
    if isinstance(item.type, t.Words) and item.fixed is VARIES and isinstance(node.right, s.ListOf):
        for text in node.right.items:
            if isinstance(text, s.Constant):
                body.expect(text, item.type)  # Reports a misspelt one.
    if isinstance(items.fixed, tuple) and len(items.fixed) > 3 and isinstance(item.type, t.Thing):
        return py.compare(item.node, ast.In, body.unit.refer(frozenset(items.fixed)))
    return py.compare(item.node, ast.In, items.node)


def combine(left: Val, operator: str, right: Val, left_at: Place, right_at: Place, body: Body) -> Val:
    """`+` or `-`, on numbers or on a list and an item or another list."""
    if t.UNKNOWN in (left.type, right.type):
        return BROKEN
    if not isinstance(left.type, t.ListOf):
        left, right = body.convert(left, t.NUMBER, left_at), body.convert(right, t.NUMBER, right_at)
        return _arithmetic(left, operator, right, body)
    if isinstance(right.type, t.ZoneOf):
        right = body.items(right, right_at)
    if not isinstance(right.type, t.ListOf) or (
        isinstance(left.type.item, t.ListOf)
        and not isinstance(right.type.item, t.ListOf)
        and right.fixed != ()
    ):
        if left.type.item == t.SEAT:
            right = body.convert(right, t.SEAT, right_at)
        right = _as_list(right, body)
    shared = body.catalog.common(left.type, right.type)
    if shared is None:
        return body.fail(right_at, f"{left.type} has no room for {item_type(right)}")
    known = isinstance(left.fixed, tuple) and isinstance(right.fixed, tuple)
    known = known and body.catalog.sort(shared) is not None and len(left.fixed) + len(right.fixed) < 1000
    if operator == "+":
        joined = Val(body.engine(primitives.joined, left.node, right.node), shared)
        return body.fixed(left.fixed + right.fixed, shared) if known else joined
    if known:
        return body.fixed(primitives.without(left.fixed, right.fixed), left.type)
    return Val(body.helper(primitives.without, left.node, right.node), left.type)


def _as_list(item: Val, body: Body) -> Val:
    """Of one item, or of none if it is `nothing`."""
    if item.fixed is not VARIES:
        return body.fixed(() if item.fixed is None else (item.fixed,), t.ListOf(item.type))
    node = body.held(item).node
    return Val(ast.IfExp(py.is_something(node), py.row(node), py.constant(())), t.ListOf(item.type))


def _arithmetic(left: Val, operator: str, right: Val, body: Body) -> Val:
    node = py.arithmetic(left.node, _ARITHMETIC[operator], right.node)
    small = any(isinstance(side.fixed, int) and abs(side.fixed) <= 1000 for side in (left, right))
    if operator in ("/", "mod") or (small and operator != "*"):
        return Val(node, t.NUMBER)
    return body.bounded(node)


@translate.register
def _is_a(node: s.IsA, body: Body) -> Val:
    value = body.value(node.operand)
    if not body.catalog.knows_kind(node.kind, node.at):
        return BROKEN
    if not body.catalog.comparable(value.type, t.Thing(node.kind)):
        return body.fail(node.at, f"{value.type} is never {t.Thing(node.kind)}")
    return Val(py.compare(value.node, ast.In, body.unit.refer(body.catalog.member_set(node.kind))), t.TRUTH)


@translate.register
def _conditional(node: s.Conditional, body: Body) -> Val:
    test = body.test(node.condition)
    steps: tuple[list[ast.stmt], ...] = ([], [])
    sides = []
    for side, into in zip((node.then, node.otherwise), steps, strict=True):
        with body.block(into):
            sides.append(body.value(side))
    kinds = {side.type.__class__ for side in sides}
    for index, into in enumerate(steps):
        with body.block(into):
            if kinds == set(_LISTS):
                sides[index] = body.items(sides[index], node.at)
            elif {side.type for side in sides} == {t.SEAT, t.NUMBER}:
                sides[index] = body.convert(sides[index], t.SEAT, node.at)
    type = body.catalog.common(sides[0].type, sides[1].type)
    if type is None:
        return body.fail(
            node.otherwise.at, f'before "if" there is {sides[0].type}, but this is {sides[1].type}'
        )
    if not any(steps):
        return Val(ast.IfExp(test, sides[0].node, sides[1].node), type)
    local = body.local()
    for value, into in zip(sides, steps, strict=True):
        with body.block(into):
            body.emit(py.assign(local, value.node))
    body.emit(ast.If(test, *steps))
    return Val(py.name(local), type)
