"""Charges fuel where work can multiply, so that endless rules stop and ordinary ones pay almost nothing.

A loop pays for its whole length before it starts. A routine pays on entry only if it is heavy or can reach
itself; otherwise its weight is counted in its caller's.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping

from rulekit.language.ir import Routine
from rulekit.language.python import pycode as py

_LIGHT = 100
_GLANCE = 20
"""The weight of a loop that only looks at each item."""


def meter(bodies: Mapping[Routine, list[ast.stmt]]) -> None:
    weights: dict[Routine, int] = {}
    for root in bodies:
        # Callees first, without recursion: a chain of rules can be longer than Python's stack.
        path, recursive = {} if root in weights else {root: _callees(bodies[root])}, set()
        while path:
            routine = next(reversed(path))
            callee = next(path[routine], None)
            if callee is None:
                del path[routine]
                weights[routine] = _meter(bodies[routine], routine in recursive, weights)
            elif callee in path:
                recursive.add(callee)
            elif callee not in weights and callee in bodies:
                path[callee] = _callees(bodies[callee])


def _callees(body: list[ast.stmt]) -> Iterator[Routine]:
    return (callee for each in py.walk(body) if isinstance(each, py.RunRoutine) for callee in each.routines)


def _meter(body: list[ast.stmt], recursive: bool, weights: Mapping[Routine, int]) -> int:
    """The steps that a caller is charged for running it."""
    weight = _block(body, weights)
    if (recursive or weight > _LIGHT) and body:
        body[:0] = _charge(py.constant(weight // 10 + 1), body[0].lineno)
        return 1
    return weight


def _block(statements: list[ast.stmt], weights: Mapping[Routine, int]) -> int:
    """The weight of what is not charged for here."""
    weight, metered = 0, []
    for statement in statements:
        weight += 1
        if isinstance(statement, py.RunRoutine):
            weight += max((weights.get(callee) or 1 for callee in statement.routines), default=0)
        elif isinstance(statement, py.ForItems):
            inner = _block(statement.body, weights)
            heavy = any(isinstance(each, py.RunRoutine | ast.For) for each in py.walk(statement.body))
            if heavy or not statement.glance:
                price = py.arithmetic(py.length(statement.iter), ast.Mult, py.constant(inner // 10 + 1))
                metered += _charge(price, statement.lineno)
            else:
                weight += _GLANCE + inner
        elif isinstance(statement, ast.While):
            price = py.constant(_block(statement.body, weights) // 10 + 1)
            statement.body[:0] = _charge(price, statement.lineno)
        elif isinstance(statement, ast.If):
            weight += max(_block(statement.body, weights), _block(statement.orelse, weights))
        metered.append(statement)
    statements[:] = metered
    return weight


def _charge(price: ast.expr, line: int) -> list[ast.stmt]:
    empty = py.compare(py.machine("fuel"), ast.Lt, py.constant(0))
    return [
        py.on_line(py.change_machine("fuel", ast.Sub, price), line),
        py.on_line(ast.If(empty, [py.on_line(ast.Expr(py.call(py.machine("refuel"))), line)], []), line),
    ]
