"""Writes one routine of the typed form as Python statements.

A value becomes a Python expression with no effects, after whatever statements it needs. A call, a roll, an
ask or a loop is always a statement of its own, which is what lets `resumable` pause a function at one.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import singledispatch
from typing import Any

from rulekit.engine import primitives, questions, selections
from rulekit.engine.program import ME, SEATS
from rulekit.language import ir
from rulekit.language.python import pycode as py
from rulekit.language.python.symbols import Symbols
from rulekit.problems import Place

_UNROLLED = 12
"""Options from a fixed list of up to so many are written out one by one, with their cells known."""


@singledispatch
def write(node: Any, writer: RoutineWriter) -> Any:
    """An expression for a value, and None for a statement."""
    raise NotImplementedError(type(node))


class RoutineWriter:
    def __init__(self, routine: ir.Routine, symbols: Symbols) -> None:
        self.symbols, self.at = symbols, routine.origin.place
        self.out: list[ast.stmt] = []
        self.locals: dict[int, ast.expr] = dict(enumerate(map(py.name, py.parameters(routine))))
        self.enclosing: list[ast.expr | None] = []
        """From the outside in: None for a loop, and for `Acting` the seat to go back to."""
        self.effects = 0
        """How many statements with an effect have been written."""
        self._count = len(routine.takes)
        if symbols.traced and routine.origin.section:
            self.emit(ast.Expr(self.engine(primitives.trace, py.constant(routine.index))))

    def steps(self, steps: ir.Steps) -> list[ast.stmt]:
        at = self.at
        for step in steps:
            self.at = step.at
            write(step, self)
        self.at = at
        return self.out

    def value(self, value: ir.Value) -> ast.expr:
        node: ast.expr = write(value, self)
        return node

    def values(self, values: Sequence[ir.Value]) -> list[ast.expr]:
        """Keeps an early value from being changed by a later one's statements."""
        nodes, ends = [], []
        for value in values:
            nodes.append(write(value, self))
            ends.append(len(self.out))
        for index in reversed(range(len(nodes) - 1)):
            if ends[index] < ends[-1] and not py.is_simple(nodes[index]):
                local = self.local()
                kept = py.on_line(py.assign(local, nodes[index]), self.symbols.line(self.at))
                self.out.insert(ends[index], kept)
                nodes[index] = py.name(local)
        return nodes

    def emit(self, statement: ast.stmt, at: Place | None = None) -> None:
        self.out.append(py.on_line(statement, self.symbols.line(at or self.at)))

    @contextmanager
    def block(self, into: list[ast.stmt]) -> Iterator[list[ast.stmt]]:
        out, self.out = self.out, into
        yield into
        self.out = out

    @contextmanager
    def when(self, test: ast.expr | None) -> Iterator[None]:
        if test is None:
            yield
            return
        statement = ast.If(test, [], [])
        self.emit(statement)
        with self.block(statement.body):
            yield

    @contextmanager
    def each(
        self, item: ir.Local, items: ast.expr, where: ir.Value | None, glance: bool = True
    ) -> Iterator[ast.expr]:
        source = items if isinstance(items, ast.Constant) else self.temporary(items)
        local = self.local()
        loop = py.ForItems(py.target(local), source, [], [])
        loop.glance = glance
        self.emit(loop)
        self.locals[item.number] = py.name(local)
        with self.block(loop.body), self.when(self.value(where) if where else None):
            yield py.name(local)

    def local(self) -> str:
        self._count += 1
        return f"v{self._count - 1}"

    def temporary(self, node: ast.expr) -> ast.Name:
        local = self.local()
        self.emit(py.assign(local, node))
        return py.name(local)

    def held(self, node: ast.expr) -> ast.expr:
        """In a form that is cheap to use twice."""
        return node if py.is_simple(node) else self.temporary(node)

    def helper(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return py.call(self.symbols.refer(function), *arguments)

    def engine(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return self.helper(function, py.name(py.MACHINE), *arguments)

    def run(self, call: ast.expr, routines: Sequence[ir.Routine], at: Place, asks: bool = False) -> ast.expr:
        local = self.local()
        statement = py.RunRoutine([py.target(local)], call)
        statement.routines = routines
        statement.pauses = asks or any(ir.Effect.ASK in routine.effects for routine in routines)
        self.effects += asks or any(routine.effects for routine in routines)
        self.emit(statement, at)
        return py.name(local)


@write.register
def _known(node: ir.Known, writer: RoutineWriter) -> ast.expr:
    return writer.symbols.constant(node.datum)


@write.register
def _local(node: ir.Local, writer: RoutineWriter) -> ast.expr:
    return writer.locals[node.number]


@write.register
def _read_cell(node: ir.ReadCell, writer: RoutineWriter) -> ast.expr:
    return py.cell(writer.value(node.index))


@write.register
def _after(node: ir.After, writer: RoutineWriter) -> ast.expr:
    writer.steps(node.steps)
    return writer.value(node.value)


@write.register
def _invoke(node: ir.Invoke, writer: RoutineWriter) -> ast.expr:
    arguments, routine = writer.values(node.arguments), node.routine
    if routine.brief is None:
        call = py.call(writer.symbols.routine(routine), py.name(py.MACHINE), py.name(py.CELLS), *arguments)
        return writer.run(call, (routine,), node.at)
    outer, writer.locals = writer.locals, dict(enumerate(map(writer.held, arguments)))
    value = writer.value(routine.brief)
    writer.locals = outer
    return value


@write.register
def _dispatch(node: ir.Dispatch, writer: RoutineWriter) -> ast.expr:
    this = writer.held(writer.value(node.component))
    if not writer.symbols.traced:
        with writer.when(py.machine("observer")):
            writer.emit(ast.Expr(writer.engine(primitives.note_effect, this)))
    function = py.item(writer.symbols.refer(writer.symbols.effects), this)
    return writer.run(py.call(function, py.name(py.MACHINE), py.name(py.CELLS), this), node.routines, node.at)


@write.register
def _answer(node: ir.Answer, writer: RoutineWriter) -> ast.expr:
    seat, options = (writer.held(writer.value(part)) for part in (node.seat, node.options))
    ask: Callable[..., Any] = selections.ask_next if node.question.several else questions.ask
    ask = questions.ask_menu if isinstance(node.options.fixed, dict) else ask
    call = writer.engine(ask, writer.symbols.refer(node.question), seat, options, writer.value(node.details))
    return writer.run(call, (), node.question.place, asks=True)


@write.register
def _set_local(node: ir.SetLocal, writer: RoutineWriter) -> None:
    value, local = writer.value(node.value), writer.locals.get(node.local.number)
    if isinstance(local, ast.Name) and not node.passing:
        writer.emit(py.assign(local.id, value))
    else:
        writer.locals[node.local.number] = writer.held(value) if node.passing else writer.temporary(value)


@write.register
def _set_cell(node: ir.SetCell, writer: RoutineWriter) -> None:
    writer.emit(py.set_cell(*writer.values((node.index, node.value))))


@write.register
def _perform(node: ir.Perform, writer: RoutineWriter) -> None:
    writer.value(node.value)


@write.register
def _branch(node: ir.Branch, writer: RoutineWriter) -> None:
    statement = ast.If(writer.value(node.test), [], [])
    writer.emit(statement)
    for steps, into in ((node.then, statement.body), (node.otherwise, statement.orelse)):
        with writer.block(into):
            writer.steps(steps)


@write.register
def _loop(node: ir.Loop, writer: RoutineWriter) -> None:
    """One that only runs rules with no code, which are there for mods to hook, is left out."""
    effects, items = writer.effects, node.items.fixed
    if isinstance(items, tuple) and len(items) <= _UNROLLED and not node.where and _only_offers(node.steps):
        for item in items:
            writer.locals[node.item.number] = writer.symbols.constant(item)
            writer.steps(node.steps)
        return
    with writer.block([]) as whole, writer.each(node.item, writer.value(node.items), node.where, node.glance):
        start = len(writer.out)
        _loop_steps(node.steps, writer)
        needed = len(writer.out) > start or writer.effects > effects
    if needed:
        writer.out += whole


def _only_offers(steps: ir.Steps) -> bool:
    match steps:
        case [ir.Perform(value=ir.Operation(operator="offer"))]:
            return True
        case [ir.Branch(then=then, otherwise=[])]:
            return _only_offers(then)
    return False


@write.register
def _loop_while(node: ir.LoopWhile, writer: RoutineWriter) -> None:
    loop = ast.While(py.constant(True), [], [])
    writer.emit(loop)
    with writer.block(loop.body):
        with writer.when(py.negate(writer.value(node.test))):
            writer.emit(ast.Break())
        _loop_steps(node.steps, writer)


def _loop_steps(steps: ir.Steps, writer: RoutineWriter) -> None:
    writer.enclosing.append(None)
    writer.steps(steps)
    writer.enclosing.pop()


@write.register
def _acting(node: ir.Acting, writer: RoutineWriter) -> None:
    seat = writer.value(node.seat)
    before = writer.locals[node.before.number] = writer.temporary(py.cell(ME))
    writer.emit(py.set_cell(ME, py.item(py.cell(SEATS), seat)))  # Fails here if nobody sits there.
    writer.enclosing.append(before)
    writer.steps(node.steps)
    writer.enclosing.pop()
    writer.emit(py.set_cell(ME, before))


@write.register
def _break(node: ir.Break, writer: RoutineWriter) -> None:
    inside = writer.enclosing[len(writer.enclosing) - writer.enclosing[::-1].index(None) :]
    if inside and inside[0]:
        writer.emit(py.set_cell(ME, inside[0]))
    writer.emit(ast.Break())


@write.register
def _leave(node: ir.Leave, writer: RoutineWriter) -> None:
    value = writer.value(node.value) if node.value else None
    if before := next((seat for seat in writer.enclosing if seat), None):
        value = value and writer.held(value)
        writer.emit(py.set_cell(ME, before))
    writer.emit(ast.Return(value))
