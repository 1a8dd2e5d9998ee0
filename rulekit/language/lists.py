"""Expressions that build or go through lists: `[a, b]`, `each`, `any` and `all`."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

from rulekit.engine import primitives
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import CONDITION, Body, translate
from rulekit.language.emitting import BROKEN, VARIES, Val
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
    if not _fits_in_a_list(type, node, body):
        return BROKEN
    if all(value.fixed is not VARIES for value in values):
        return body.fixed(tuple(value.fixed for value in values), t.ListOf(type))
    return Val(py.row(*(value.node for value in values)), t.ListOf(type))


def _fits_in_a_list(item: t.Type, node: s.Expr, body: Body) -> bool:
    """Comparing deeper lists could take longer than any budget would notice."""
    if isinstance(item, t.ListOf | t.BySeat) and isinstance(item.item, t.ListOf | t.BySeat):
        body.fail(node.at, "a list can hold lists, but those cannot hold lists again")
    elif isinstance(item, t.Table):
        body.fail(node.at, "a list cannot hold tables", "List their keys instead.")
    else:
        return True
    return False


def append(items: ast.expr, value: ast.expr, body: Body) -> None:
    body.emit(ast.Expr(py.call(py.attribute(items, "append"), value)))


def collector(body: Body) -> ast.expr:
    """A Python list. It must become a tuple before anything can pause, since copies share frames."""
    return body.temporary(ast.List([], ast.Load()))


@contextmanager
def going_through(node: s.Each, body: Body) -> Iterator[Val]:
    """What is written inside runs for each value that `node` gives, with no list made of them."""
    items = body.list_of(node.items, ordered=not node.any_order)
    if node.ranking:
        items = _sorted(node, items, body) if node.ranking == "sorted" else _tied(node, items, body)
    with _fitting(node.name, items, None if node.ranking else node.where, body) as value:
        if node.giving:
            with body.banning(_GIVING):
                value = body.value(node.giving)
        yield value


@contextmanager
def _fitting(name: str, items: Val, where: s.Expr | None, body: Body) -> Iterator[Val]:
    with body.each(items, name, metered=False) as value, ExitStack() as stack:
        if where:
            stack.enter_context(body.when(body.condition(where)))
        yield value


@translate.register
def _each(node: s.Each, body: Body) -> Val:
    if node.ranking and not node.giving:
        items = body.list_of(node.items, ordered=not node.any_order)
        return _sorted(node, items, body) if node.ranking == "sorted" else _tied(node, items, body)
    if not (node.where or node.giving):
        return body.list_of(node.items, ordered=not node.any_order)
    found = collector(body)
    with going_through(node, body) as value:
        append(found, value.node, body)
    if value.type == t.UNKNOWN or not _fits_in_a_list(value.type, node, body):
        return BROKEN
    return Val(body.temporary(body.helper(tuple, found)), t.ListOf(value.type))


def _key(node: s.Each, body: Body) -> ast.expr:
    with body.banning(CONDITION):
        return body.held(body.expect(node.key, t.NUMBER)).node


def _sorted(node: s.Each, items: Val, body: Body) -> Val:
    found, keys = collector(body), collector(body)
    with _fitting(node.name, items, node.where, body) as value:
        append(keys, _key(node, body), body)
        append(found, value.node, body)
    return Val(body.temporary(body.helper(primitives.sorted_by, found, keys)), items.type)


def _tied(node: s.Each, items: Val, body: Body) -> Val:
    found, best = body.temporary(py.constant(())), body.temporary(py.constant(0))
    with _fitting(node.name, items, node.where, body) as value:
        key = _key(node, body)
        better = py.compare(key, ast.Gt if node.ranking == "highest" else ast.Lt, best)
        with body.when(ast.BoolOp(ast.Or(), [better, py.negate(found)])):
            body.emit(py.assign(found.id, py.constant(())))
            body.emit(py.assign(best.id, key))
        with body.when(py.compare(key, ast.Eq, best)):
            body.emit(py.assign(found.id, py.arithmetic(found, ast.Add, py.row(value.node))))
    return Val(found, items.type)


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
