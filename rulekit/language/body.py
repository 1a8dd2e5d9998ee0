"""Translates the syntax of one routine, and converts between types.

Checking and writing are one pass. An expression becomes a Python expression with no effects, after whatever
statements it needs: a call, a roll, an ask or a loop is always a statement of its own.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import singledispatch
from typing import Any

from rulekit import limits
from rulekit.definition.mods.removals import removal_hint
from rulekit.engine import cards, primitives
from rulekit.engine.program import PLAYERS
from rulekit.language import pycode as py
from rulekit.language import syntax
from rulekit.language import types as t
from rulekit.language.emitting import BROKEN, VARIES, Emitter, Val
from rulekit.language.routines import Ban, Effect
from rulekit.problems import Place, Text, did_you_mean

CONDITION = Ban("a condition")
OPTIONS = Ban("a list of options")


@singledispatch
def translate(node: Any, body: Body) -> Any:
    """A Val for an expression, None for a statement. Each module of nodes registers its own."""
    raise NotImplementedError(type(node))


class Body(Emitter):
    size = depth = 0
    """How many nodes have been translated, and how many are being."""
    too_early = ""
    """In an action's `when`, the name of what it picks."""

    def value(self, expr: syntax.Expr | None) -> Val:
        """None stands for text that did not parse."""
        return BROKEN if expr is None else self._translate(expr) or BROKEN

    def statements(self, block: syntax.Block | None) -> None:
        for statement in block or ():
            self.at = statement.at
            self._translate(statement)

    def _translate(self, node: syntax.Expr | syntax.Stmt) -> Any:
        self.size += 1
        self.unit.spend(1, node.at)
        if self.depth >= limits.CODE_DEPTH:
            return self.fail(node.at, f"this is more than {limits.CODE_DEPTH} levels deep", "Split it up.")
        self.depth += 1
        result = translate(node, self)
        self.depth -= 1
        return result

    def read(self, text: Text) -> syntax.Expr | None:
        self.at = text.place
        return self.unit.parser.value(text)

    def in_order(self, *parts: Callable[[], Val]) -> list[Val]:
        """Translates each part, and keeps an early value from being changed by a later part's statements."""
        values, ends = [], []
        for part in parts:
            values.append(part())
            ends.append(len(self.out))
        for index in reversed(range(len(parts))):
            value = values[index]
            if ends[index] < ends[-1] and not isinstance(value.node, ast.Name | ast.Constant):
                local = self.local()
                self.out.insert(
                    ends[index], py.on_line(py.assign(local, value.node), self.unit.line(self.at))
                )
                values[index] = replace(value, node=py.name(local))
        return values

    def expect(self, expr: syntax.Expr | None, wanted: t.Type) -> Val:
        return self.convert(self.value(expr), wanted, expr.at if expr else self.at)

    def convert(self, value: Val, wanted: t.Type, at: Place) -> Val:
        if isinstance(value.type, t.ZoneOf) and isinstance(wanted, t.ListOf):
            value = self.items(value, at)
        have, fixed = value.type, value.fixed
        if t.UNKNOWN in (have, wanted) or (have == t.NOTHING and not isinstance(wanted, t.ListOf)):
            return Val(value.node, wanted, fixed)
        if (have, wanted) == (t.NUMBER, t.SEAT) and isinstance(fixed, int):
            return self._seat(fixed, at)
        if (
            (have, wanted) == (t.ListOf(t.NUMBER), t.ListOf(t.SEAT))
            and isinstance(fixed, tuple)
            and None not in fixed
        ):
            return Val(py.row(*(self._seat(number, at).node for number in fixed)), wanted)
        if (
            isinstance(wanted, t.Words)
            and wanted.choices
            and isinstance(fixed, str)
            and fixed not in wanted.choices
        ):
            hint = removal_hint(self.catalog.definition, fixed) or did_you_mean(fixed, wanted.choices)
            return self.fail(at, f'it is never "{fixed}"', hint)
        shared = self.catalog.common(have, wanted)
        if shared == wanted or (
            shared and isinstance(wanted, t.Words | t.ZoneOf) and self._zone_fits(have, wanted)
        ):
            return Val(value.node, wanted, fixed)
        inner = wanted
        while isinstance(inner, t.ListOf):
            inner = inner.item
        if shared == have and isinstance(inner, t.Thing):
            members = self.unit.refer(self.catalog.member_set(inner.kind))
            return Val(self.helper(primitives.narrowed, value.node, members, py.constant(inner.kind)), wanted)
        return self.fail(at, f"I expected {wanted} here, not {have}", _hint(have, wanted))

    def _zone_fits(self, have: t.Type, wanted: t.Type) -> bool:
        if isinstance(have, t.ZoneOf) and isinstance(wanted, t.ZoneOf):
            return self.catalog.is_a(have.kind, wanted.kind)
        return True

    def _seat(self, number: int, at: Place) -> Val:
        players = self.unit.definition.players
        if not 0 <= number < players.max:
            return self.fail(at, f"there is no seat {number}", f"Seats count from 0 to {players.max - 1}.")
        if number < players.min:
            return self.fixed(number, t.SEAT)
        return Val(self.helper(primitives.seat_number, py.constant(number), py.cell(PLAYERS)), t.SEAT)

    def items(self, value: Val, at: Place, ordered: bool = True) -> Val:
        """A list, or a zone's cards. Without `ordered`, a shuffled pile comes in no true order."""
        match value.type:
            case t.ListOf():
                return value
            case t.BySeat(item):
                return Val(value.node, t.ListOf(item))
            case t.ZoneOf(kind, unsettled):
                if unsettled and ordered:
                    self.effect(Effect.CHANCE, at)
                    node: ast.expr = self.temporary(self.engine(cards.in_order, value.node))
                else:
                    node = py.cell(
                        py.attribute(value.node, "cell") if value.fixed is VARIES else value.fixed.cell
                    )
                return Val(node, t.ListOf(t.Thing(kind)))
            case t.UNKNOWN:
                return BROKEN
        return self.fail(at, f"I expected a list or a zone here, not {value.type}")

    def list_of(self, expr: syntax.Expr | None, ordered: bool = True) -> Val:
        """Translates an expression that must give a list or a zone."""
        if isinstance(expr, syntax.Each) and not ordered:
            expr = replace(expr, any_order=True)
        return self.items(self.value(expr), expr.at if expr else self.at, ordered)

    def some(self, expr: syntax.Expr | None, wanted: t.Type) -> Val:
        """One value or several, as a list."""
        value, at = self.value(expr), expr.at if expr else self.at
        if isinstance(value.type, t.ListOf | t.ZoneOf):
            return self.convert(value, t.ListOf(wanted), at)
        return Val(py.row(self.convert(value, wanted, at).node), t.ListOf(wanted))

    def test(self, expr: syntax.Expr | None) -> ast.expr:
        """Translates a condition, to a node that gives True or False."""
        value = self.value(expr)
        if expr is None or value.type in (t.TRUTH, t.UNKNOWN):
            return value.node
        if isinstance(expr, syntax.Name) and expr.id in self.catalog.copies and expr.id not in self.scope:
            hint = f'Compare it in full. For one of several, write "... in [..., {expr.id}]".'
            return self.fail(expr.at, f'"{expr.id}" is not a condition by itself', hint).node
        if isinstance(expr, syntax.Each):
            hint = f'Write "all {expr.name} in ... satisfy ..." or "any {expr.name} in ... where ...".'
            return self.fail(expr.at, '"each" makes a list, which is not a condition', hint).node
        if isinstance(value.type, t.ListOf | t.ZoneOf):
            return py.compare(self.items(value, expr.at, ordered=False).node, ast.NotEq, py.constant(()))
        if isinstance(value.type, t.Thing) or value.type == t.SEAT:
            return (
                py.is_something(value.node) if value.fixed is VARIES else py.constant(value.fixed is not None)
            )
        hint = 'Compare it, as in "> 0" or "is not nothing".'
        return self.fail(expr.at, f"I expected a condition here, not {value.type}", hint).node

    def condition(self, expr: syntax.Expr | None) -> ast.expr:
        with self.banning(CONDITION):
            return self.test(expr)


def _hint(have: t.Type, wanted: t.Type) -> str:
    if (have, wanted) == (t.ListOf(t.SEAT), t.SEAT):
        return 'For no seat, write "nothing". For one of them, use "first of", "random of" or "ask".'
    if isinstance(have, t.ListOf | t.ZoneOf):
        if wanted == t.NUMBER:
            return 'For how many there are, write "count of".'
        return 'For one of them, use "first of", "random of" or "ask".' if isinstance(wanted, t.Thing) else ""
    return "Square brackets make a list of one." if wanted == t.ListOf(have) else ""
