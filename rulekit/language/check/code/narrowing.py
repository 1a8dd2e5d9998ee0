"""What `one is a path` lets the code after it take for granted.

A value keeps its type, so that all which fitted before still does. It only carries the narrower kind along,
to settle which `owner` is meant where several kinds have one.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rulekit.language import types as t
from rulekit.language.check.code.body import Body
from rulekit.language.syntax import nodes as s


def kinds_in(condition: s.Expr | None, holds: bool = True) -> dict[str, str]:
    """The kind of each name, for when the condition holds, or when it does not."""
    match condition:
        case s.IsA(operand=s.Name(id=name), kind=kind) if holds:
            return {name: kind}
        case s.Unary(operator="not", operand=inner):
            return kinds_in(inner, not holds)
        case s.Binary(operator=operator) if operator == ("and" if holds else "or"):
            return kinds_in(condition.left, holds) | kinds_in(condition.right, holds)
    return {}


def narrowed(type: t.Type, name: str, condition: s.Expr | None) -> t.Type:
    kind = kinds_in(condition).get(name)
    return replace(type, known_as=kind) if kind and isinstance(type, t.Thing) else type


@contextmanager
def assuming(condition: s.Expr | None, body: Body, holds: bool = True) -> Iterator[None]:
    outer = body.known_as
    found = {
        body.scope[name]: kind for name, kind in kinds_in(condition, holds).items() if name in body.scope
    }
    body.known_as = outer | found
    yield
    body.known_as = outer
