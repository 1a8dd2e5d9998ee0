"""Puts down the Python statements of one routine: its blocks, its scopes and its temporaries."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from rulekit import limits
from rulekit.engine import primitives
from rulekit.engine.program import ME, Datum
from rulekit.language import pycode as py
from rulekit.language import types as t
from rulekit.language.routines import Ban, CallSite, Effect, Routine
from rulekit.language.unit import Unit
from rulekit.problems import Place

VARIES: Any = object()


@dataclass(slots=True)
class Val:
    node: ast.expr
    type: t.Type
    fixed: Datum = VARIES
    """The value itself, when it is known at load."""
    changeable: bool = False
    """A `let` name."""


BROKEN = Val(py.constant(None), t.UNKNOWN)


class Emitter:
    def __init__(self, unit: Unit, routine: Routine) -> None:
        self.unit, self.routine, self.catalog = unit, routine, unit.catalog
        self.out = routine.statements
        self.scope = {
            name: Val(py.name(f"v{i}"), type) for i, (name, type) in enumerate(routine.takes.items())
        }
        self.at = routine.origin.place
        self.ban: Ban | None = None
        self.redirects: dict[str, Routine] = {}
        """In a replacement, what a call to the replaced rule runs."""
        self.enclosing: list[ast.expr | None] = []
        """From the outside in: None for a loop, and for an `as` block the `me` to go back to."""
        self._locals = len(routine.takes)
        if unit.trace and routine.origin.section:
            self.emit(ast.Expr(self.engine(primitives.trace, py.constant(routine.index))))

    def emit(self, statement: ast.stmt, at: Place | None = None) -> None:
        self.out.append(py.on_line(statement, self.unit.line(at or self.at)))

    @contextmanager
    def block(self, into: list[ast.stmt] | None = None) -> Iterator[list[ast.stmt]]:
        """Collects the statements emitted inside, in a scope of their own."""
        out, scope = self.out, self.scope
        self.out, self.scope = [] if into is None else into, dict(scope)
        yield self.out
        self.out, self.scope = out, scope

    @contextmanager
    def when(self, test: ast.expr) -> Iterator[None]:
        statement = ast.If(test, [], [])
        self.emit(statement)
        with self.block(statement.body):
            yield

    @contextmanager
    def each(self, items: Val, name: str, metered: bool = True) -> Iterator[Val]:
        source = items.node if isinstance(items.node, ast.Constant) else self.temporary(items.node)
        local = self.local()
        loop = py.Loop(py.target(local), source, [], [])
        loop.metered = metered
        self.emit(loop)
        with self.block(loop.body):
            self.scope[name] = Val(py.name(local), item_type(items))
            yield self.scope[name]

    @contextmanager
    def acting(self, seat: ast.expr) -> Iterator[ast.expr]:
        before = self.temporary(py.cell(ME))
        self.emit(py.set_cell(ME, py.real_seat(seat)))
        self.enclosing.append(before)
        with self.block(self.out):
            yield before
        self.enclosing.pop()
        self.emit(py.set_cell(ME, before))

    def leave(self, value: ast.expr | None) -> None:
        if before := next((seat for seat in self.enclosing if seat), None):
            value = value and self.temporary(value)
            self.emit(py.set_cell(ME, before))
        self.emit(ast.Return(value))

    @contextmanager
    def banning(self, ban: Ban) -> Iterator[None]:
        outer = self.ban
        self.ban = outer if outer and outer.effects >= ban.effects else ban
        yield
        self.ban = outer

    def local(self) -> str:
        self._locals += 1
        return f"v{self._locals - 1}"

    def temporary(self, node: ast.expr) -> ast.Name:
        local = self.local()
        self.emit(py.assign(local, node))
        return py.name(local)

    def held(self, value: Val) -> Val:
        """The value, in a form that is cheap to use twice."""
        simple = isinstance(value.node, ast.Name | ast.Constant)
        return Val(value.node if simple else self.temporary(value.node), value.type, value.fixed)

    def fixed(self, datum: Datum, type: t.Type) -> Val:
        return Val(py.constant(datum) if _is_literal(datum) else self.unit.refer(datum), type, datum)

    def helper(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return py.call(self.unit.refer(function), *arguments)

    def engine(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return self.helper(function, py.name(py.MACHINE), *arguments)

    def bounded(self, number: ast.expr) -> Val:
        """For arithmetic that could grow without limit."""
        local = self.local()
        bounds = [ast.NamedExpr(py.target(local), number), py.constant(limits.NUMBER)]
        within = ast.Compare(py.constant(-limits.NUMBER), [ast.LtE(), ast.LtE()], bounds)
        return Val(ast.IfExp(within, py.name(local), self.helper(primitives.too_large)), t.NUMBER)

    def effect(self, effect: Effect, at: Place) -> None:
        if self.ban and effect in self.ban.effects:
            self.fail(at, f"this {effect.value}, which {self.ban.where} cannot do")
        self.routine.effects.setdefault(effect, at)

    def invoke(self, call: ast.expr, callees: Sequence[Routine], at: Place, asks: bool = False) -> ast.Name:
        local = self.local()
        statement = py.Invoke([py.target(local)], call)
        statement.callees, statement.asks = callees, asks
        self.routine.calls.append(CallSite(callees, at, self.ban))
        self.emit(statement, at)
        return py.name(local)

    def run(self, routine: Routine, arguments: Sequence[ast.expr], at: Place) -> ast.Name:
        call = py.call(py.name(routine.name), py.name(py.MACHINE), py.name(py.CELLS), *arguments)
        return self.invoke(call, (routine,), at)

    def fail(self, at: Place, message: str, hint: str = "") -> Val:
        self.unit.problems.add(at, message, hint)
        return BROKEN


def item_type(items: Val) -> t.Type:
    return items.type.item if isinstance(items.type, t.ListOf) else t.UNKNOWN


def _is_literal(datum: Datum) -> bool:
    if isinstance(datum, tuple):
        return all(map(_is_literal, datum))
    return datum is None or isinstance(datum, int | str)
