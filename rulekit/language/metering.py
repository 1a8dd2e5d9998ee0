"""Charges fuel where work can multiply, so that endless rules stop and ordinary ones pay almost nothing.

A loop pays for its whole length before it starts. A routine pays on entry only if it is heavy or can reach
itself; otherwise its weight is counted in its caller's.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence

from rulekit.language import pycode as py
from rulekit.language.routines import Routine

_LIGHT = 100
_GLANCE = 20
"""The weight of a loop that only looks at each item."""


def meter(routines: Sequence[Routine], length: ast.expr) -> None:
    for root in routines:
        if root.weight is not None:
            continue
        # Callees first, without recursion: a chain of rules can be longer than Python's stack.
        path, recursive = {root: iter(_callees(root))}, set()
        while path:
            routine = next(reversed(path))
            callee = next(path[routine], None)
            if callee is None:
                del path[routine]
                _meter(routine, routine in recursive, length)
            elif callee in path:
                recursive.add(callee)
            elif callee.weight is None:
                path[callee] = iter(_callees(callee))


def _callees(routine: Routine) -> list[Routine]:
    return [callee for site in routine.calls for callee in site.callees]


def _meter(routine: Routine, recursive: bool, length: ast.expr) -> None:
    routine.weight = _block(routine.statements, length)
    if (recursive or routine.weight > _LIGHT) and routine.statements:
        routine.statements[:0] = _charge(py.constant(routine.weight // 10 + 1), routine.statements[0].lineno)
        routine.weight = 1


def _block(statements: list[ast.stmt], length: ast.expr) -> int:
    """The weight of what is not charged for here."""
    weight, metered = 0, []
    for statement in statements:
        weight += 1
        if isinstance(statement, py.Invoke):
            weight += max((callee.weight or 1 for callee in statement.callees), default=0)
        elif isinstance(statement, py.Loop):
            inner = _block(statement.body, length)
            if statement.metered or any(isinstance(s, py.Invoke | ast.For) for s in py.walk(statement.body)):
                price = py.arithmetic(py.call(length, statement.iter), ast.Mult, py.constant(inner // 10 + 1))
                metered += _charge(price, statement.lineno)
            else:
                weight += _GLANCE + inner
        elif isinstance(statement, ast.While):
            statement.body[:0] = _charge(
                py.constant(_block(statement.body, length) // 10 + 1), statement.lineno
            )
        else:
            weight += max((_block(block, length) for block in py.blocks(statement)), default=0)
        metered.append(statement)
    statements[:] = metered
    return weight


def _charge(price: ast.expr, line: int) -> list[ast.stmt]:
    empty = py.compare(py.machine("fuel"), ast.Lt, py.constant(0))
    return [
        py.on_line(py.change_machine("fuel", ast.Sub, price), line),
        py.on_line(ast.If(empty, [py.on_line(ast.Expr(py.call(py.machine("refuel"))), line)], []), line),
    ]
