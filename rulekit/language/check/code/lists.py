"""Expressions that build or go through lists: `[a, b]`, `each`, `any` and `all`."""

from __future__ import annotations

from dataclasses import replace

from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import condition, expect, list_of
from rulekit.language.check.code.narrowing import assuming, narrowed
from rulekit.language.check.declarations.namespace import Copies
from rulekit.language.check.effects import CONDITION, Ban
from rulekit.language.syntax import nodes as s

_GIVING = Ban('"giving"', frozenset({ir.Effect.ASK}))


@check.register
def _list(node: s.ListLiteral, body: Body) -> ir.Value:
    written = _with_copies(node, body)
    values = [value for _, value in written]
    type: t.Type = t.NOTHING
    for item, value in written:
        shared = body.catalog.common(type, value.type)
        if shared is None:
            return body.fail("wrong-type", item.at, f"this is {value.type}, but the list began with {type}")
        type = shared
    if not _fits_in_a_list(type, node, body):
        return ir.BROKEN
    if all(value.fixed is not ir.VARIES for value in values):
        return ir.known(tuple(value.fixed for value in values), t.ListOf(type))
    return ir.operation(t.ListOf(type), "list", *values)


def flattened(node: s.Expr) -> s.Expr:
    return replace(node, flat=True) if isinstance(node, s.ListLiteral) else node


def _with_copies(node: s.ListLiteral, body: Body) -> list[tuple[s.Expr, ir.Value]]:
    """Beside a single component, the name of a card stands for each of its copies."""
    written = [(item, body.value(item)) for item in node.items]
    if not (node.flat or any(isinstance(value.type, t.Thing) for _, value in written)):
        return written
    found: list[tuple[s.Expr, ir.Value]] = []
    for item, value in written:
        named = (
            body.names.meanings.get(item.id)
            if isinstance(item, s.Name) and item.id not in body.scope
            else None
        )
        found += (
            [(item, ir.known(id, named.type)) for id in named.ids]
            if isinstance(named, Copies)
            else [(item, value)]
        )
    return found


def _fits_in_a_list(item: t.Type, node: s.Expr, body: Body) -> bool:
    """Comparing deeper lists could take longer than any budget would notice."""
    if isinstance(item, t.ListOf | t.BySeat) and isinstance(item.item, t.ListOf | t.BySeat):
        body.fail("wrong-type", node.at, "a list can hold lists, but those cannot hold lists again")
    elif isinstance(item, t.TableOf):
        body.fail("wrong-type", node.at, "a list cannot hold tables", "List their keys instead.")
    else:
        return True
    return False


def gathered(node: s.Each, body: Body) -> ir.Gather:
    """A list of what `node` gives."""
    items = _source(node, body)
    with body.scoped():
        item = body.bind(node.name, items)
        where = condition(node.where, body) if node.where and not node.ranking else None
        with body.banning(_GIVING), assuming(node.where, body):
            value = body.value(node.giving or s.Name(node.at, node.name))
    return ir.Gather(t.ListOf(value.type), "list", item, items, where, value)


def _source(node: s.Each, body: Body) -> ir.Value:
    items = list_of(node.items, body, ordered=not node.any_order)
    if not node.ranking:
        return items
    with body.scoped(), body.banning(CONDITION):
        item = body.bind(node.name, items)
        where = condition(node.where, body) if node.where else None
        with assuming(node.where, body):
            key = expect(node.key, t.NUMBER, body)
        type = items.type if items.type == t.UNKNOWN else t.ListOf(narrowed(item.type, node.name, node.where))
        return ir.Ranked(type, node.ranking, item, items, where, key)


@check.register
def _each(node: s.Each, body: Body) -> ir.Value:
    if not node.giving and (node.ranking or not node.where):
        return _source(node, body)
    found = gathered(node, body)
    return (
        found
        if found.value.type != t.UNKNOWN and _fits_in_a_list(found.value.type, node, body)
        else ir.BROKEN
    )


@check.register
def _quantified(node: s.Quantified, body: Body) -> ir.Value:
    items = list_of(node.items, body, ordered=False)
    with body.scoped():
        item = body.bind(node.name, items)
        return ir.Gather(t.TRUTH, node.quantifier, item, items, None, condition(node.condition, body))
