"""Statements about cards and zones: move, shuffle, show, declare and resolve."""

from __future__ import annotations

import ast
from dataclasses import replace
from functools import partial

from rulekit import limits
from rulekit.engine import cards
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body, translate
from rulekit.language.emitting import Val, item_type
from rulekit.language.functions import card, check_ordered, named_zone
from rulekit.language.lookups import meaning
from rulekit.language.names import Copies
from rulekit.language.routines import Effect


def _zone(node: s.Expr, body: Body) -> Val:
    value = body.value(node)
    if isinstance(value.type, t.ZoneOf) or value.type == t.UNKNOWN:
        return value
    return body.fail(node.at, f"I expected a zone here, not {value.type}")


def _cards(node: s.Expr, body: Body, if_a_number: str, ordered: bool = True) -> Val:
    """One card, or a list of them."""
    value = body.value(node)
    if value.type == t.NUMBER:
        return body.fail(node.at, "I expected a card here, not a number", if_a_number)
    if isinstance(value.type, t.ZoneOf | t.BySeat):
        value = body.items(value, node.at, ordered)
    if isinstance(item_type(value), t.ListOf):
        return body.fail(node.at, f"I expected cards here, not {value.type}")
    return card(node, body, value)


def _check_not_copies(node: s.Expr, body: Body) -> None:
    if isinstance(named := meaning(node, body), Copies) and len(named.ids) > 1:
        id = body.catalog.faces[named.ids[0]]
        hint = (
            f'For all, write "copies({id})". For one, write "first of each card in ... where card is {id}".'
        )
        body.fail(
            node.at, f'there are {len(named.ids)} copies of "{id}", so it is unclear which is meant', hint
        )


def _how_many(node: s.Expr, body: Body) -> Val:
    value = body.value(node)
    if body.catalog.sort(value.type) == "card":
        hint = 'A card goes from wherever it lies, so leave out "from ...".'
        return body.fail(node.at, f"I expected a number here, not {value.type}", hint)
    return body.convert(value, t.NUMBER, node.at)


def _several(node: s.Expr, body: Body, ordered: bool = True) -> Val:
    value = _cards(node, body, 'To tell the players a number, run a rule that has "says".', ordered)
    return value if isinstance(value.type, t.ListOf) else Val(py.row(value.node), t.ListOf(value.type))


def _check_holds(zone: Val, type: t.Type, node: s.Expr, body: Body) -> None:
    if isinstance(zone.type, t.ZoneOf) and not body.catalog.comparable(type, t.Thing(zone.type.kind)):
        body.fail(node.at, f"this is {zone.type}, which cannot hold {type}")


@translate.register
def _move(node: s.Move, body: Body) -> None:
    body.effect(Effect.CHANGE, node.at)
    target, under = partial(_zone, node.target, body), py.constant(node.under)
    type: t.Type
    _check_not_copies(node.what, body)
    if node.under:
        check_ordered(node.target, body, "no bottom")
    bag, target_zone = named_zone(node.what, body), named_zone(node.target, body)
    is_blind = bag and not node.source and (bag.layout, bag.seen_by) == ("bag", "nobody")
    if is_blind and not (target_zone and target_zone.layout == "bag"):
        # What nobody can see comes out of a bag at random, not in the order in which it was written.
        node = replace(node, what=s.Constant(node.at, limits.COMPONENTS), source=node.what)
    if node.source:
        count, source, zone = body.in_order(
            partial(_how_many, node.what, body), partial(_zone, node.source, body), target
        )
        type = t.Thing(source.type.kind) if isinstance(source.type, t.ZoneOf) else t.UNKNOWN
        call = body.engine(cards.deal, count.node, source.node, zone.node, under)
    else:
        hint = 'Say where from: "move 2 from deck to ...".'
        what, zone = body.in_order(partial(_cards, node.what, body, hint), target)
        several = isinstance(what.type, t.ListOf)
        type = item_type(what) if several else what.type
        call = body.engine(cards.move_all if several else cards.move, what.node, zone.node, under)
    _check_holds(zone, type, node.target, body)
    body.emit(ast.Expr(call))


@translate.register
def _shuffle(node: s.Shuffle, body: Body) -> None:
    body.effect(Effect.CHANGE, node.at)
    body.emit(ast.Expr(body.engine(cards.shuffle, _zone(node.zone, body).node)))


@translate.register
def _show(node: s.Show, body: Body) -> None:
    body.effect(Effect.CHANGE, node.at)
    _check_not_copies(node.what, body)
    what, seats = body.in_order(partial(_several, node.what, body), partial(body.some, node.audience, t.SEAT))
    body.emit(ast.Expr(body.engine(cards.show, what.node, seats.node)))


@translate.register
def _declare(node: s.Declare, body: Body) -> None:
    body.effect(Effect.CHANGE, node.at)
    where, named = body.in_order(partial(body.value, node.zone), partial(_several, node.cards, body, False))
    has = py.constant(node.has)
    if where.type == t.SLOT:
        body.emit(ast.Expr(body.engine(cards.declare_slot, where.node, has, named.node)))
    elif isinstance(where.type, t.ZoneOf):
        _check_holds(where, item_type(named), node.zone, body)
        body.emit(ast.Expr(body.engine(cards.declare, where.node, py.constant(0), has, named.node)))
    elif where.type != t.UNKNOWN:
        body.fail(
            node.zone.at, f"I expected a zone here, not {where.type}", 'For one card, write "slot of" it.'
        )


@translate.register
def _resolve(node: s.Resolve, body: Body) -> None:
    value, effects = body.value(node.card), body.unit.effects
    if not isinstance(value.type, t.Thing):
        body.convert(value, t.Thing(t.ANY_KIND), node.card.at)
        return
    members, this = body.catalog.members[value.type.kind], body.held(value).node
    body.unit.spend(len(members) // 20, node.at)
    callees = list(dict.fromkeys(effects.routines[id] for id in members if id in effects.routines))
    function = py.item(body.unit.refer(effects.functions), this)
    body.invoke(py.call(function, py.name(py.MACHINE), py.name(py.CELLS), this), callees, node.at)
