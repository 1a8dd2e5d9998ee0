"""Expressions that build or go through lists: `[a, b]`, `each`, `any` and `all`."""

from __future__ import annotations

import ast
from contextlib import ExitStack
from functools import partial

from rulekit.engine import primitives
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import BROKEN, CONDITION, VARIES, Body, Val, translate
from rulekit.language.routines import Ban, Effect

_GIVING = Ban('"giving"', frozenset({Effect.ASK}))


@translate.register
def _list(node: s.ListOf, body: Body) -> Val:
    values = body.in_order(*(partial(body.value, item) for item in node.items))
    type: t.Type = t.NOTHING
    for item, value in zip(node.items, values, strict=True):
        shared = body.catalog.common(type, value.type)
        if shared is None:
            return body.fail(item.at, f"this is {value.type}, but the list began with {type}")
        type = shared
    if all(value.fixed is not VARIES for value in values):
        return body.fixed(tuple(value.fixed for value in values), t.ListOf(type))
    return Val(py.row(*(value.node for value in values)), t.ListOf(type))


def append(items: ast.expr, value: ast.expr, body: Body) -> None:
    body.emit(ast.Expr(py.call(py.attribute(items, "append"), value)))


def collector(body: Body) -> ast.expr:
    """A Python list. It must become a tuple before anything can pause, since copies share frames."""
    return body.temporary(ast.List([], ast.Load()))


@translate.register
def _each(node: s.Each, body: Body) -> Val:
    items = body.list_of(node.items, ordered=not node.any_order)
    if node.ranking:
        items = _ranked(node, items, body)
        if node.giving is None:
            return items
    found = collector(body)
    with body.each(items, node.name, metered=False) as value, ExitStack() as stack:
        if node.where and not node.ranking:
            stack.enter_context(body.when(body.condition(node.where)))
        if node.giving:
            with body.banning(_GIVING):
                value = body.value(node.giving)
        append(found, value.node, body)
    if value.type == t.UNKNOWN:
        return BROKEN
    return Val(body.temporary(body.helper(tuple, found)), t.ListOf(value.type))


def _ranked(node: s.Each, items: Val, body: Body) -> Val:
    found, keys = collector(body), collector(body)
    with body.each(items, node.name, metered=False) as value, ExitStack() as stack, body.banning(CONDITION):
        if node.where:
            stack.enter_context(body.when(body.test(node.where)))
        append(keys, body.expect(node.key, t.NUMBER).node, body)
        append(found, value.node, body)
    if node.ranking == "sorted":
        ranked = body.helper(primitives.sorted_by, found, keys)
    else:
        ranked = body.helper(
            primitives.tied_for, body.unit.refer(max if node.ranking == "highest" else min), found, keys
        )
    return Val(body.temporary(ranked), items.type)


@translate.register
def _quantified(node: s.Quantified, body: Body) -> Val:
    items, looking_for = body.list_of(node.items, ordered=False), node.quantifier == "any"
    result = body.temporary(py.constant(not looking_for))
    with body.each(items, node.name, metered=False):
        test = body.condition(node.condition)
        with body.when(test if looking_for else py.negate(test)):
            body.emit(py.assign(result.id, py.constant(looking_for)))
            body.emit(ast.Break())
    return Val(result, t.TRUTH)
