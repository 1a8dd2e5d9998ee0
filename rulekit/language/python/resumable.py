"""Makes a routine into a Python function. One that can pause is split into numbered blocks.

    def f7(m, c, v0, at=0, v1=None, given=None):
        while True:
            if at == 0:
                ...
                given = f3(m, c, v1)
                if given is PAUSE:
                    m.stack += ((7, (v0, 1, v1)),)
                    return given
                at = 1
            if at == 1:
                v2 = given
                ...

The frame is the function's own arguments, so the machine resumes it by calling it with the answer added.
Whatever holds no pause keeps its ordinary shape inside a block.
"""

from __future__ import annotations

import ast
from collections import Counter
from typing import Any

from rulekit.language.ir import Effect, Routine
from rulekit.language.python import pycode as py

_AT, _GIVEN = "at", "given"


def function(routine: Routine, body: list[ast.stmt]) -> ast.stmt:
    parameters = [py.MACHINE, py.CELLS, *py.parameters(routine)]
    defaults = []
    if body and _only_hands_on(routine, last := body[-1]):
        assert isinstance(last, py.RunRoutine)
        body = [*body[:-1], py.on_line(ast.Return(last.value), last.lineno)]
    if Effect.ASK in routine.effects and any(map(_pauses, body)):
        splitter = _Splitter(routine, body)
        body, kept = splitter.finish()
        parameters += [_AT, *kept, _GIVEN]
        defaults = [py.constant(0), *(py.constant(None) for _ in range(len(kept) + 1))]
    arguments = ast.arguments([], [ast.arg(name) for name in parameters], None, [], [], None, defaults)
    # Python 3.12 added a field, which may be left out only from 3.13 on.
    extra: dict[str, Any] = {"type_params": []} if "type_params" in ast.FunctionDef._fields else {}
    made = ast.FunctionDef(py.function_name(routine), arguments, body, [], **extra)
    return py.on_line(made, body[0].lineno if body else 1)


def _only_hands_on(routine: Routine, last: ast.stmt) -> bool:
    """Glue that ends in a call needs no frame: nothing is left to do, and no message names it."""
    return (
        isinstance(last, py.RunRoutine)
        and bool(last.routines)
        and not (routine.origin.section or routine.gives)
    )


def _pauses(statement: ast.stmt) -> bool:
    return any(isinstance(inner, py.RunRoutine) and inner.pauses for inner in py.walk([statement]))


class _Splitter:
    def __init__(self, routine: Routine, body: list[ast.stmt]) -> None:
        self.index, self.parameters = routine.index, py.parameters(routine)
        self.blocks: list[list[ast.stmt]] = [[]]
        self.frames: list[tuple[ast.Tuple, int]] = []
        self.exits: list[ast.Constant] = []
        """Where `break` goes, for each loop that was split. A jump's number is filled in later."""
        self.line = body[0].lineno if body else 1
        self.split(body)
        self.add(ast.Return(None))

    def finish(self) -> tuple[list[ast.stmt], list[str]]:
        """The function's body, and the locals that must outlive a pause."""
        uses = Counter(name for block in self.blocks for name in py.locals_in(block))
        kept = sorted(name for name, count in uses.items() if count > 1 and name not in self.parameters)
        for frame, then in self.frames:
            frame.elts = [*map(py.name, self.parameters), py.constant(then), *map(py.name, kept)]
        tests: list[ast.stmt] = [
            ast.If(py.compare(py.name(_AT), ast.Eq, py.constant(number)), block, [])
            for number, block in enumerate(self.blocks)
        ]
        return [py.on_line(ast.While(py.constant(True), tests, []), self.line)], kept

    def add(self, statement: ast.stmt) -> None:
        self.blocks[-1].append(py.on_line(statement, self.line))

    def start(self, label: ast.Constant | None = None) -> int:
        """Begins a block. The one before must have ended in a jump."""
        self.blocks.append([])
        if label:
            label.value = len(self.blocks) - 1
        return len(self.blocks) - 1

    def fall_into(self, label: ast.Constant) -> None:
        self.add(py.assign(_AT, label))
        self.start(label)

    def split(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self.line = statement.lineno
            if not _pauses(statement):
                self.blocks[-1] += self.with_jumps([statement])
            elif isinstance(statement, py.RunRoutine):
                self.invoke(statement)
            elif isinstance(statement, ast.If):
                self.branch(statement)
            elif isinstance(statement, ast.For | ast.While):
                self.loop(statement)

    def with_jumps(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """The statements, with each `break` out of a split loop made a jump."""
        result: list[ast.stmt] = []
        for statement in statements:
            if isinstance(statement, ast.Break):
                result += [py.assign(_AT, self.exits[-1]), ast.Continue()]
                continue
            if isinstance(statement, ast.If):
                statement.body, statement.orelse = map(self.with_jumps, (statement.body, statement.orelse))
            result.append(statement)
        return result

    def invoke(self, statement: py.RunRoutine) -> None:
        frame, then = ast.Tuple([], ast.Load()), ast.Constant(0)
        push = py.change_machine("stack", ast.Add, py.row(py.row(py.constant(self.index), frame)))
        self.add(py.assign(_GIVEN, statement.value))
        paused = py.compare(py.name(_GIVEN), ast.Is, py.name(py.PAUSE))
        self.add(ast.If(paused, [push, ast.Return(py.name(_GIVEN))], []))
        self.fall_into(then)
        self.frames.append((frame, len(self.blocks) - 1))
        self.add(ast.Assign(statement.targets, py.name(_GIVEN)))

    def branch(self, statement: ast.If) -> None:
        yes, no, after = ast.Constant(0), ast.Constant(0), ast.Constant(0)
        self.add(py.assign(_AT, ast.IfExp(statement.test, yes, no if statement.orelse else after)))
        self.start(yes)
        self.split(statement.body)
        if statement.orelse:
            self.add(py.assign(_AT, after))
            self.start(no)
            self.split(statement.orelse)
        self.fall_into(after)

    def loop(self, statement: ast.For | ast.While) -> None:
        """A `while` is always `while True`, and a `for` always goes through a local or a constant."""
        head, after = ast.Constant(0), ast.Constant(0)
        self.exits.append(after)
        if isinstance(statement, ast.For):
            done = f"v_{len(self.blocks)}"
            self.add(py.assign(done, py.constant(0)))
            self.fall_into(head)
            finished = py.compare(py.name(done), ast.GtE, py.length(statement.iter))
            self.add(ast.If(finished, self.with_jumps([ast.Break()]), []))
            self.add(ast.Assign([statement.target], py.item(statement.iter, py.name(done))))
            self.add(ast.AugAssign(py.target(done), ast.Add(), py.constant(1)))
        else:
            self.fall_into(head)
        self.split(statement.body)
        self.add(py.assign(_AT, head))
        self.add(ast.Continue())
        self.exits.pop()
        self.start(after)
