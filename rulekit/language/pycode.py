"""Shorthand for the Python syntax nodes that rules compile to.

A user's name or text only ever becomes a constant. Every Python name is one that the compiler made up.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from rulekit.engine.program import SEATS

MACHINE, CELLS = "m", "c"
_LOAD, _STORE = ast.Load(), ast.Store()


class Invoke(ast.Assign):
    """A statement that runs one of `callees`, or that asks. It is where a rule can pause."""

    callees: Sequence[Any] = ()
    asks = False


class Loop(ast.For):
    """`metered` is false for a loop that only looks at each item."""

    metered = True


class Idle(ast.If):
    """Statements whose values nobody needs. They are dropped unless they have an effect."""


def name(id: str) -> ast.Name:
    return ast.Name(id, _LOAD)


def target(id: str) -> ast.Name:
    return ast.Name(id, _STORE)


def constant(value: Any) -> ast.expr:
    return ast.Constant(value)


def call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


def attribute(owner: ast.expr, id: str) -> ast.expr:
    return ast.Attribute(owner, id, _LOAD)


def machine(id: str) -> ast.expr:
    return attribute(name(MACHINE), id)


def item(owner: ast.expr, key: ast.expr) -> ast.expr:
    return ast.Subscript(owner, key, _LOAD)


def cell(index: ast.expr | int) -> ast.expr:
    return item(name(CELLS), constant(index) if isinstance(index, int) else index)


def real_seat(seat: ast.expr) -> ast.expr:
    """The seat. Fails here, at the rule's line, if it is `nothing` or nobody sits there."""
    return item(cell(SEATS), seat)


def row(*items: ast.expr) -> ast.expr:
    return ast.Tuple(list(items), _LOAD)


def compare(left: ast.expr, operator: type[ast.cmpop], right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator()], [right])


def arithmetic(left: ast.expr, operator: type[ast.operator], right: ast.expr) -> ast.expr:
    return ast.BinOp(left, operator(), right)


def negate(test: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), test)


def is_something(value: ast.expr) -> ast.expr:
    return compare(value, ast.IsNot, constant(None))


def assign(id: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([target(id)], value)


def store(owner: ast.expr, key: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Subscript(owner, key, _STORE)], value)


def set_cell(index: ast.expr | int, value: ast.expr) -> ast.stmt:
    return store(name(CELLS), constant(index) if isinstance(index, int) else index, value)


def change_machine(id: str, operator: type[ast.operator], value: ast.expr) -> ast.stmt:
    return ast.AugAssign(ast.Attribute(name(MACHINE), id, _STORE), operator(), value)


def log(*fields: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Attribute(name(MACHINE), "log", _STORE)], row(machine("log"), row(*fields)))


def on_line(statement: ast.stmt, line: int) -> ast.stmt:
    statement.lineno = statement.end_lineno = line
    return statement


def blocks(statement: ast.stmt) -> Sequence[list[ast.stmt]]:
    if isinstance(statement, ast.If):
        return statement.body, statement.orelse
    return (statement.body,) if isinstance(statement, ast.For | ast.While) else ()


def walk(statements: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in statements:
        yield statement
        for block in blocks(statement):
            yield from walk(block)


def pruned(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Without the idle statements that have no effect."""
    kept: list[ast.stmt] = []
    for statement in statements:
        for block in blocks(statement):
            block[:] = pruned(block)
        if not isinstance(statement, Idle):
            if isinstance(statement, ast.If | ast.For | ast.While) and not statement.body:
                statement.body.append(on_line(ast.Pass(), statement.lineno))
            kept.append(statement)
        elif any(
            callee.effects for s in walk(statement.body) if isinstance(s, Invoke) for callee in s.callees
        ):
            kept += statement.body
    return kept


def located(module: ast.Module) -> ast.Module:
    """Puts every node on its statement's line. Several times as fast as `ast.fix_missing_locations`."""
    waiting: list[tuple[Any, int]] = [(statement, 1) for statement in module.body]
    while waiting:
        node, line = waiting.pop()
        fields = node.__dict__
        if isinstance(node, ast.stmt):
            line = fields.get("lineno", line)
        for name in node._fields if node.__class__ is not ast.Constant else ():
            child = fields.get(name)
            if child.__class__ is list:
                waiting += [(each, line) for each in child if each._fields or each._attributes]
            elif isinstance(child, ast.AST) and child._fields:
                waiting.append((child, line))
        fields["lineno"] = fields["end_lineno"] = line
        fields["col_offset"] = fields["end_col_offset"] = 0
    return module
