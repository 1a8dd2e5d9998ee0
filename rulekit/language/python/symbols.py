"""What one Python module can reach, and the place in the YAML that each of its lines stands for."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence
from typing import Any

from rulekit.engine.program import PAUSE, Code, Datum
from rulekit.language import ir
from rulekit.language.python import pycode as py
from rulekit.problems import Place


class Symbols:
    def __init__(
        self,
        effects: Mapping[str | None, Code],
        traced: bool,
        functions: Sequence[Code] = (),
        first_line: int = 0,
    ) -> None:
        """A module that comes after a program calls its `functions`, and numbers its lines on from there."""
        self.effects, self.traced, self.first_line = effects, traced, first_line
        self.globals: dict[str, Any] = {"__builtins__": {}, py.PAUSE: PAUSE, py.LENGTH: len}
        self.lines: list[Place] = []
        self.operations: set[ir.Operator] = set()
        """Those with an effect that it uses."""
        self._functions = functions
        self._referred: dict[int, str] = {}

    def line(self, at: Place) -> int:
        if not self.lines or self.lines[-1] is not at:
            self.lines.append(at)
        return self.first_line + len(self.lines) - 1

    def refer(self, value: object) -> ast.expr:
        """A made-up global for one of the compiler's own objects. Rules can reach nothing else."""
        name = self._referred.setdefault(id(value), f"k{len(self._referred)}")
        self.globals[name] = value
        return py.name(name)

    def constant(self, datum: Datum) -> ast.expr:
        return py.constant(datum) if _is_literal(datum) else self.refer(datum)

    def routine(self, routine: ir.Routine) -> ast.expr:
        if routine.index < len(self._functions):
            return self.refer(self._functions[routine.index])
        return py.name(py.function_name(routine))


def _is_literal(datum: Datum) -> bool:
    if isinstance(datum, tuple):
        return all(map(_is_literal, datum))
    return datum is None or isinstance(datum, int | str)
