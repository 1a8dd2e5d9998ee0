"""Statements about cards and zones: move, shuffle, show, declare and resolve."""

from __future__ import annotations

from dataclasses import replace

from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import convert, items_in, seats_in
from rulekit.language.check.code.functions import card, check_ordered, named_zone
from rulekit.language.check.code.lookups import meaning
from rulekit.language.check.declarations.namespace import Copies
from rulekit.language.check.effects import CallSite
from rulekit.language.syntax import nodes as s
from rulekit.problems import limits


def _zone(node: s.Expr, body: Body) -> ir.Value:
    value = body.value(node)
    if isinstance(value.type, t.ZoneOf) or value.type == t.UNKNOWN:
        return value
    return body.fail("wrong-type", node.at, f"I expected a zone here, not {value.type}")


def _cards(node: s.Expr, body: Body, if_a_number: str, ordered: bool = True) -> ir.Value:
    """One card, or a list of them."""
    value = body.value(node)
    if value.type == t.NUMBER:
        return body.fail("wrong-type", node.at, "I expected a card here, not a number", if_a_number)
    if isinstance(value.type, t.ZoneOf | t.BySeat):
        value = items_in(value, node.at, body, ordered)
    if isinstance(t.item_of(value.type), t.ListOf):
        return body.fail("wrong-type", node.at, f"I expected cards here, not {value.type}")
    return card(node, body, value)


def _check_not_copies(node: s.Expr, body: Body) -> None:
    if isinstance(named := meaning(node, body), Copies) and len(named.ids) > 1:
        id = body.catalog.faces[named.ids[0]]
        hint = (
            f'For all, write "copies({id})". For one, write "first of each card in ... where card is {id}".'
        )
        message = f'there are {len(named.ids)} copies of "{id}", so it is unclear which is meant'
        body.fail("unclear-name", node.at, message, hint)


def _how_many(node: s.Expr, body: Body) -> ir.Value:
    value = body.value(node)
    if body.catalog.sort(value.type) == "card":
        hint = 'A card goes from wherever it lies, so leave out "from ...".'
        return body.fail("wrong-type", node.at, f"I expected a number here, not {value.type}", hint)
    return convert(value, t.NUMBER, node.at, body)


def _several(node: s.Expr, body: Body, ordered: bool = True) -> ir.Value:
    value = _cards(node, body, 'To tell the players a number, run a rule that has "says".', ordered)
    return value if isinstance(value.type, t.ListOf) else ir.operation(t.ListOf(value.type), "list", value)


def _check_holds(zone: ir.Value, type: t.Type, node: s.Expr, body: Body) -> None:
    if isinstance(zone.type, t.ZoneOf) and not body.catalog.comparable(type, t.Thing(zone.type.kind)):
        body.fail("wrong-type", node.at, f"this is {zone.type}, which cannot hold {type}")


@check.register
def _move(node: s.MoveCards, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    under = ir.known(node.under, t.TRUTH)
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
        count, source, zone = _how_many(node.what, body), _zone(node.source, body), _zone(node.target, body)
        type = t.Thing(source.type.kind) if isinstance(source.type, t.ZoneOf) else t.UNKNOWN
        body.do("deal", count, source, zone, under)
    else:
        what = _cards(node.what, body, 'Say where from: "move 2 from deck to ...".')
        zone, several = _zone(node.target, body), isinstance(what.type, t.ListOf)
        type = t.item_of(what.type) if several else what.type
        body.do("move_all" if several else "move", what, zone, under)
    _check_holds(zone, type, node.target, body)


@check.register
def _shuffle(node: s.Shuffle, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    body.do("shuffle", _zone(node.zone, body))


@check.register
def _show(node: s.Show, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    _check_not_copies(node.what, body)
    body.do("show", _several(node.what, body), seats_in(node.audience, body))


@check.register
def _declare(node: s.Declare, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    where, named = body.value(node.zone), _several(node.cards, body, ordered=False)
    has = ir.known(node.has, t.TEXT)
    if where.type == t.SLOT:
        body.do("declare_slot", where, has, named)
    elif isinstance(where.type, t.ZoneOf):
        _check_holds(where, t.item_of(named.type), node.zone, body)
        body.do("declare", where, ir.known(0), has, named)
    elif where.type != t.UNKNOWN:
        message = f"I expected a zone here, not {where.type}"
        body.fail("wrong-type", node.zone.at, message, 'For one card, write "slot of" it.')


@check.register
def _resolve(node: s.Resolve, body: Body) -> None:
    value, effects = body.value(node.card), body.context.effects
    if not isinstance(value.type, t.Thing):
        convert(value, t.Thing(t.ANY_KIND), node.card.at, body)
        return
    members = body.catalog.members[value.type.kind]
    body.context.spend(len(members) // 20, node.at)
    routines = tuple(dict.fromkeys(effects[id].entry for id in members if id in effects))
    body.calls.append(CallSite(routines, node.at, body.ban))
    body.perform(ir.Dispatch(t.NOTHING, node.at, value, routines))
