"""Statements about cards, zones and secrets: move, shuffle, show, declare and resolve."""

from __future__ import annotations

from dataclasses import replace

from rulekit.engine.program import SEATS
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import convert, items_in, seats_in
from rulekit.language.check.code.functions import card, check_ordered, named_zone
from rulekit.language.check.code.lists import flattened
from rulekit.language.check.code.lookups import cell_of, meaning, member
from rulekit.language.check.code.speech import veiled
from rulekit.language.check.code.statements import seers
from rulekit.language.check.declarations.layout import Stored
from rulekit.language.check.declarations.namespace import Copies
from rulekit.language.check.effects import CONDITION, CallSite
from rulekit.language.syntax import nodes as s
from rulekit.problems import limits


def _zone(node: s.Expr, body: Body) -> ir.Value:
    value = body.value(node)
    if isinstance(value.type, t.ZoneOf) or value.type == t.UNKNOWN:
        return value
    return body.fail("wrong-type", node.at, f"I expected a zone here, not {value.type}")


def _cards(node: s.Expr, body: Body, if_a_number: str, ordered: bool = True) -> ir.Value:
    """One card, or a list of them."""
    value = body.value(flattened(node))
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
    hint = 'A variable can be shown too. To tell any other number, run a rule that has "says".'
    value = _cards(node, body, hint, ordered)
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
        in_any_order = (target_zone and target_zone.layout == "bag") or _is_shuffled_next(node.target, body)
        by_name = what.fixed is not ir.VARIES or any(isinstance(n, s.Every) for n in s.walk(node.what))
        body.do(
            ("sweep" if by_name and in_any_order else "move_all") if several else "move", what, zone, under
        )
    _check_holds(zone, type, node.target, body)


def _is_shuffled_next(zone: s.Expr, body: Body) -> bool:
    """With nothing in between but more cards being put there."""
    for statement in body.following:
        match statement:
            case s.Shuffle(zone=other) if other.at.content == zone.at.content:
                return True
            case s.MoveCards(target=other, source=None) if other.at.content == zone.at.content:
                continue
        break
    return False


@check.register
def _lies(node: s.Lies, body: Body) -> ir.Value:
    fact: ir.Operator = "lies_openly" if node.how == "openly" else "lies_in_a_slot"
    return ir.operation(t.TRUTH, fact, body.value(node.card))


@check.register
def _shuffle(node: s.Shuffle, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    body.do("shuffle", _zone(node.zone, body))


@check.register
def _show(node: s.Show, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    _check_not_copies(node.what, body)
    stored = _variable(node.what, body)
    if stored is None or body.catalog.sort(stored.type) == "card":
        body.do("show", _several(node.what, body), seats_in(node.audience, body))
        return
    owner = body.hold(body.value(node.what.owner)) if isinstance(node.what, s.Dot) else ir.NOTHING
    id, value = ir.known(plain(stored.declared.id), t.TEXT), ir.ReadCell(stored.type, cell_of(stored, owner))
    body.do("disclose", id, veiled(owner, body), value, seats_in(node.audience, body), seers(stored, owner))


def _variable(node: s.Expr, body: Body) -> Stored | None:
    named: object = meaning(node, body)
    if isinstance(node, s.Dot):
        with body.block():  # Only for its type, so its steps are dropped.
            owner = body.value(node.owner)
        named = None if isinstance(owner.type, t.TableOf) else member(owner, node, body)
    return named if isinstance(named, Stored) else None


@check.register
def _state(node: s.State, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    with body.banning(CONDITION):
        holds = body.value(node.condition)
    if holds.type not in (t.TRUTH, t.UNKNOWN):
        hint = (
            'Say what is so, as in "declare one.rank is other.rank" or "declare hand[me] has none of named".'
        )
        body.fail("wrong-type", node.condition.at, f"I expected a condition here, not {holds.type}", hint)
    names = {n.id: n for n in s.walk(node.condition) if isinstance(n, s.Name)}
    values = [body.value(name) for id, name in names.items() if id in body.scope or id == "me"]
    about = [each for each in values if body.catalog.sort(each.type) in ("seat", "component")]
    seats = seats_in(node.audience, body) if node.audience else ir.cell(SEATS, t.SEATS)
    body.do("state", holds, ir.known(plain(node.fact), t.TEXT), ir.operation(t.OPAQUE, "list", *about), seats)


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
