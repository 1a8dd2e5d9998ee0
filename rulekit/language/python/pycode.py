"""Shorthand for the Python syntax nodes that rules compile to.

A user's name or text only ever becomes a constant. Every Python name is one that the compiler made up.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from typing import Any

from rulekit.language.ir import Routine

MACHINE, CELLS, PAUSE, LENGTH = "m", "c", "PAUSE", "length"
_LOAD, _STORE = ast.Load(), ast.Store()


class RunRoutine(ast.Assign):
    """A statement that runs one of `routines`, or that asks."""

    routines: Sequence[Routine] = ()
    pauses = False


class ForItems(ast.For):
    glance = False


def function_name(routine: Routine) -> str:
    return f"f{routine.index}"


def parameters(routine: Routine) -> list[str]:
    return [f"v{index}" for index in range(len(routine.takes))]


def is_simple(node: ast.expr) -> bool:
    return isinstance(node, ast.Name | ast.Constant)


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


def length(items: ast.expr) -> ast.expr:
    return call(name(LENGTH), items)


def row(*items: ast.expr) -> ast.expr:
    return ast.Tuple(list(items), _LOAD)


def compare(left: ast.expr, operator: type[ast.cmpop], right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator()], [right])


def arithmetic(left: ast.expr, operator: type[ast.operator], right: ast.expr) -> ast.expr:
    return ast.BinOp(left, operator(), right)


def negate(test: ast.expr) -> ast.expr:
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq):
        return compare(test.left, ast.NotEq, test.comparators[0])
    return ast.UnaryOp(ast.Not(), test)


def is_something(value: ast.expr) -> ast.expr:
    return compare(value, ast.IsNot, constant(None))


def assign(id: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([target(id)], value)


def store(owner: ast.expr, key: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Subscript(owner, key, _STORE)], value)


def append(items: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Expr(call(attribute(items, "append"), value))


def set_cell(index: ast.expr | int, value: ast.expr) -> ast.stmt:
    return store(name(CELLS), constant(index) if isinstance(index, int) else index, value)


def change_machine(id: str, operator: type[ast.operator], value: ast.expr) -> ast.stmt:
    return ast.AugAssign(ast.Attribute(name(MACHINE), id, _STORE), operator(), value)


def log(*fields: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Attribute(name(MACHINE), "log", _STORE)], row(machine("log"), row(*fields)))


def on_line(statement: ast.stmt, line: int) -> ast.stmt:
    statement.lineno = statement.end_lineno = line
    return statement


def walk(statements: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in statements:
        yield statement
        if isinstance(statement, ast.If | ast.For | ast.While):
            yield from walk(statement.body)
            yield from walk(statement.orelse)


def locals_in(statements: Sequence[ast.stmt]) -> set[str]:
    """Several times as fast as `ast.walk`."""
    waiting: list[Any] = list(statements)
    for node in waiting:
        if node.__class__ not in (ast.Name, ast.Constant):
            for child in map(node.__dict__.get, node._fields):
                if child.__class__ is list:
                    waiting += child
                elif isinstance(child, ast.expr):
                    waiting.append(child)
    return {node.id for node in waiting if node.__class__ is ast.Name and node.id[0] == "v"}


def completed(module: ast.Module) -> ast.Module:
    """Puts every node on its statement's line, and `pass` in empty blocks.

    Several times as fast as `ast.fix_missing_locations`.
    """
    waiting: list[tuple[Any, int]] = [(statement, 1) for statement in module.body]
    while waiting:
        node, line = waiting.pop()
        fields = node.__dict__
        if isinstance(node, ast.stmt):
            line = fields.get("lineno", line)
            if fields.get("body") == []:
                fields["body"] = [ast.Pass()]
        for name in node._fields if node.__class__ is not ast.Constant else ():
            child = fields.get(name)
            if child.__class__ is list:
                waiting += [(each, line) for each in child if each._fields or each._attributes]
            elif isinstance(child, ast.AST) and child._fields:
                waiting.append((child, line))
        fields["lineno"] = fields["end_lineno"] = line
        fields["col_offset"] = fields["end_col_offset"] = 0
    return module
