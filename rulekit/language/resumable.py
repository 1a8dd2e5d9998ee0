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

from rulekit.language import pycode as py
from rulekit.language.routines import Effect, Routine

PAUSE, LENGTH = "PAUSE", "length"
_AT, _GIVEN = "at", "given"


def function(routine: Routine) -> ast.stmt:
    parameters = [py.MACHINE, py.CELLS, *routine.parameters]
    body, defaults = routine.statements, []
    if Effect.ASK in routine.effects:
        splitter = _Splitter(routine)
        body, kept = splitter.finish()
        parameters += [_AT, *kept, _GIVEN]
        defaults = [py.constant(0), *(py.constant(None) for _ in range(len(kept) + 1))]
    arguments = ast.arguments([], [ast.arg(name) for name in parameters], None, [], [], None, defaults)
    # Python 3.12 added a field, which may be left out only from 3.13 on.
    extra: dict[str, Any] = {"type_params": []} if "type_params" in ast.FunctionDef._fields else {}
    made = ast.FunctionDef(routine.name, arguments, body or [ast.Pass()], [], **extra)
    return py.on_line(made, body[0].lineno if body else 1)


def _pauses(statement: ast.stmt) -> bool:
    return any(
        inner.asks or any(Effect.ASK in callee.effects for callee in inner.callees)
        for inner in py.walk([statement])
        if isinstance(inner, py.Invoke)
    )


class _Splitter:
    def __init__(self, routine: Routine) -> None:
        self.routine = routine
        self.blocks: list[list[ast.stmt]] = [[]]
        self.frames: list[tuple[ast.Tuple, int]] = []
        self.exits: list[ast.Constant] = []
        """Where `break` goes, for each loop that was split. A jump's number is filled in later."""
        self.line = routine.statements[0].lineno if routine.statements else 1
        self.split(routine.statements)
        self.add(ast.Return(None))

    def finish(self) -> tuple[list[ast.stmt], list[str]]:
        """The function's body, and the locals that must outlive a pause."""
        uses = Counter(
            name
            for block in self.blocks
            for name in {
                n.id for s in block for n in ast.walk(s) if isinstance(n, ast.Name) and n.id[0] == "v"
            }
        )
        kept = sorted(
            name for name, count in uses.items() if count > 1 and name not in self.routine.parameters
        )
        for frame, then in self.frames:
            frame.elts = [*map(py.name, self.routine.parameters), py.constant(then), *map(py.name, kept)]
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
            elif isinstance(statement, py.Invoke):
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

    def invoke(self, statement: py.Invoke) -> None:
        frame, then = ast.Tuple([], ast.Load()), ast.Constant(0)
        push = py.change_machine("stack", ast.Add, py.row(py.row(py.constant(self.routine.index), frame)))
        self.add(py.assign(_GIVEN, statement.value))
        paused = py.compare(py.name(_GIVEN), ast.Is, py.name(PAUSE))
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
            finished = py.compare(py.name(done), ast.GtE, py.call(py.name(LENGTH), statement.iter))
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
