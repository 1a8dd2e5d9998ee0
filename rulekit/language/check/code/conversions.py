"""Checks a value against the type that its place wants, and writes out any conversion."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rulekit.definition.mods.removals import removal_hint
from rulekit.engine.program import PLAYERS
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body
from rulekit.language.check.effects import CONDITION
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, did_you_mean


def expect(expr: s.Expr | None, wanted: t.Type, body: Body) -> ir.Value:
    return convert(body.value(expr), wanted, expr.at if expr else body.at, body)


def convert(value: ir.Value, wanted: t.Type, at: Place, body: Body) -> ir.Value:
    if isinstance(value.type, t.ZoneOf) and isinstance(wanted, t.ListOf):
        value = items_in(value, at, body)
    have, fixed, catalog = value.type, value.fixed, body.catalog
    if t.UNKNOWN in (have, wanted) or (have == t.NOTHING and not isinstance(wanted, t.ListOf)):
        return retyped(value, wanted)
    if wanted == t.SEAT and have == t.NUMBER and isinstance(fixed, int):
        return _seat(fixed, at, body)
    if isinstance(fixed, tuple) and (have, wanted) == (t.NUMBERS, t.SEATS) and None not in fixed:
        return ir.operation(wanted, "list", *(_seat(number, at, body) for number in fixed))
    if (
        isinstance(wanted, t.TextOf)
        and wanted.choices
        and isinstance(fixed, str)
        and fixed not in wanted.choices
    ):
        hint = removal_hint(catalog.definition, fixed) or did_you_mean(fixed, wanted.choices)
        return body.fail("unknown-name", at, f'it is never "{fixed}"', hint)
    shared = catalog.common(have, wanted)
    if shared == wanted or (shared and isinstance(wanted, t.TextOf)):
        return retyped(value, wanted)
    if isinstance(have, t.ZoneOf) and isinstance(wanted, t.ZoneOf) and catalog.is_a(have.kind, wanted.kind):
        return retyped(value, wanted)
    inner = wanted
    while isinstance(inner, t.ListOf):
        inner = inner.item
    if shared == have and isinstance(inner, t.Thing):
        members = ir.known(catalog.member_set(inner.kind), t.ListOf(inner))
        return ir.operation(wanted, "narrowed", value, members, ir.known(inner.kind, t.TEXT))
    return body.fail("wrong-type", at, f"I expected {wanted} here, not {have}", _hint(have, wanted))


def retyped(value: ir.Value, type: t.Type) -> ir.Value:
    return value if value.type == type else replace(value, type=type)


def _seat(number: int, at: Place, body: Body) -> ir.Value:
    players = body.catalog.definition.players
    if not 0 <= number < players.max:
        message = f"there is no seat {number}"
        return body.fail("wrong-value", at, message, f"Seats count from 0 to {players.max - 1}.")
    if number < players.min:
        return ir.known(number, t.SEAT)
    return ir.operation(t.SEAT, "seat_number", ir.known(number), ir.cell(PLAYERS, t.NUMBER))


def items_in(value: ir.Value, at: Place, body: Body, ordered: bool = True) -> ir.Value:
    """A list, or a zone's cards. Without `ordered`, a shuffled pile comes in no true order."""
    match value.type:
        case t.ListOf():
            return value
        case t.BySeat(item):
            return retyped(value, t.ListOf(item))
        case t.ZoneOf(kind, unsettled):
            if unsettled and ordered:
                body.effect(ir.Effect.CHANCE, at)
            return ir.operation(
                t.ListOf(t.Thing(kind)), "in_order" if unsettled and ordered else "contents", value
            )
        case t.UNKNOWN:
            return ir.BROKEN
    return body.fail("wrong-type", at, f"I expected a list or a zone here, not {value.type}")


def both_first(
    one: ir.Value, other: ir.Value, use: Callable[[ir.Value, ir.Value], ir.Value], body: Body
) -> ir.Value:
    """If `one` is a zone, `use` reads its cards only once `other` has been worked out too."""
    if not isinstance(one.type, t.ZoneOf) or isinstance(other, ir.Known | ir.Local):
        return use(one, other)
    with body.block() as steps:
        value = use(body.hold(one), body.hold(other))
    return ir.After(value.type, steps, value)


def list_of(expr: s.Expr | None, body: Body, ordered: bool = True) -> ir.Value:
    """Checks an expression that must give a list or a zone."""
    if isinstance(expr, s.Each | s.Binary) and not ordered:
        expr = replace(expr, any_order=True)
    return items_in(body.value(expr), expr.at if expr else body.at, body, ordered)


def seats_in(expr: s.Expr | None, body: Body) -> ir.Value:
    """One seat or several, as a list."""
    value, at = body.value(expr), expr.at if expr else body.at
    if isinstance(value.type, t.ListOf | t.ZoneOf):
        return convert(value, t.SEATS, at, body)
    return ir.operation(t.SEATS, "list", convert(value, t.SEAT, at, body))


def truth_of(expr: s.Expr | None, body: Body) -> ir.Value:
    value = body.value(expr)
    if expr is None or value.type in (t.TRUTH, t.UNKNOWN):
        return value
    if isinstance(expr, s.Name) and expr.id in body.catalog.copies and expr.id not in body.scope:
        hint = f'Compare it in full. For one of several, write "... in [..., {expr.id}]".'
        return body.fail("wrong-type", expr.at, f'"{expr.id}" is not a condition by itself', hint)
    if isinstance(expr, s.Each):
        hint = f'Write "all {expr.name} in ... satisfy ..." or "any {expr.name} in ... where ...".'
        return body.fail("wrong-type", expr.at, '"each" makes a list, which is not a condition', hint)
    if isinstance(value.type, t.ListOf | t.ZoneOf):
        return has_items(items_in(value, expr.at, body, ordered=False))
    if isinstance(value.type, t.Thing) or value.type in (t.SEAT, t.SPOT):
        return ir.operation(t.TRUTH, "exists", value)
    hint = 'Compare it, as in "> 0" or "is not nothing".'
    return body.fail("wrong-type", expr.at, f"I expected a condition here, not {value.type}", hint)


def has_items(items: ir.Value) -> ir.Value:
    return ir.negated(ir.operation(t.TRUTH, "is", items, ir.known((), items.type)))


def condition(expr: s.Expr | None, body: Body) -> ir.Value:
    with body.banning(CONDITION):
        return truth_of(expr, body)


def _hint(have: t.Type, wanted: t.Type) -> str:
    if (have, wanted) == (t.SEATS, t.SEAT):
        return 'For no seat, write "nothing". For one of them, use "first of", "random of" or "ask".'
    if isinstance(have, t.ListOf | t.ZoneOf):
        if wanted == t.NUMBER:
            return 'For how many there are, write "count of".'
        return 'For one of them, use "first of", "random of" or "ask".' if isinstance(wanted, t.Thing) else ""
    return "Square brackets make a list of one." if wanted == t.ListOf(have) else ""
