"""All that is known while one game is compiled, and the step from finished routines to running code."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulekit import limits
from rulekit.definition.model import Definition, Variable
from rulekit.engine.program import FILENAME, PAUSE, Code, Origin, Program
from rulekit.language import pycode as py
from rulekit.language import resumable, syntax
from rulekit.language import types as t
from rulekit.language.catalog import Catalog
from rulekit.language.layout import Layout
from rulekit.language.metering import meter
from rulekit.language.names import Names
from rulekit.language.parser import Parser
from rulekit.language.routines import Routine, spread_effects
from rulekit.problems import DefinitionError, Place, Problem, Problems


@dataclass(eq=False)
class Verb:
    """Something that hooks can name: a rule, an action, a phase, an ending or a card's effect."""

    id: str
    core: Routine
    entry: Routine
    """What callers run: the core itself, unless it is hooked."""
    hooks: list[syntax.HookCode]
    idle: bool = False
    """It has no code and no hooks."""
    fill: Callable[[], None] | None = None
    """Writes the core, if callers need that to learn what it gives."""
    filling: bool = False
    inline: syntax.Expr | None = None
    """Its whole body, when that is small enough to stand in for a call."""

    def ready(self) -> None:
        if self.fill and not self.filling:
            self.filling = True
            self.fill()
            self.fill, self.filling = None, False


@dataclass
class Effects:
    """What `resolve` runs for each component."""

    routines: dict[str, Routine] = field(default_factory=dict)
    functions: dict[str | None, Code] = field(default_factory=dict)


class Unit:
    def __init__(
        self, definition: Definition, problems: Problems, extra: Sequence[Variable], trace: bool
    ) -> None:
        self.definition, self.trace = definition, trace
        self.program = Program()
        self.catalog = Catalog(definition, problems)
        self.layout = Layout(self.catalog, self.program, extra)
        self.names = Names(self.catalog, self.layout)
        self.parser = Parser(problems, self.spend)
        self.verbs: dict[str, Verb] = {}
        self.hooks: dict[str, list[syntax.HookCode]] = {}
        self.effects = Effects()
        self.routines: list[Routine] = []
        self.program.lines.append(definition.name.place)
        self._globals: dict[str, Any] = {"__builtins__": {}, resumable.PAUSE: PAUSE, resumable.LENGTH: len}
        self._pieces = 0
        self._referred: dict[int, str] = {}

    @property
    def problems(self) -> Problems:
        return self.catalog.problems

    def report_to(self, problems: Problems) -> None:
        """For code that is compiled after the game has loaded, which has a budget of its own."""
        self.catalog.problems = self.parser.problems = problems
        self._pieces = 0

    def routine(self, origin: Origin, takes: dict[str, t.Type], gives: t.Type | None = None) -> Routine:
        self.routines.append(Routine(len(self.routines), origin, takes, gives))
        return self.routines[-1]

    def glue(self, at: Place, takes: dict[str, t.Type] | None = None, gives: t.Type | None = None) -> Routine:
        """A routine that the designer did not write, and that errors and traces therefore leave out."""
        return self.routine(Origin("", "", at), takes or {}, gives)

    def verb(self, id: str, origin: Origin, takes: dict[str, t.Type], gives: t.Type | None = None) -> Verb:
        core, hooks = self.routine(origin, takes, gives), self.hooks.get(id, [])
        self.verbs[id] = Verb(id, core, self.glue(origin.place, takes, gives) if hooks else core, hooks)
        return self.verbs[id]

    def spend(self, pieces: int, at: Place) -> None:
        self._pieces += pieces
        if self._pieces > limits.CODE_IN_ALL:
            message = f"the game's code and card text come to more than {limits.CODE_IN_ALL:,} words"
            raise DefinitionError([*self.problems.errors, Problem(at, message)])

    def line(self, at: Place) -> int:
        self.program.lines.append(at)
        return len(self.program.lines) - 1

    def refer(self, value: object) -> ast.expr:
        """A made-up global for one of the compiler's own objects. Rules can reach nothing else."""
        name = self._referred.setdefault(id(value), f"k{len(self._referred)}")
        self._globals[name] = value
        return py.name(name)

    def finish(self) -> None:
        """Checks and compiles the routines that are new. Raises DefinitionError if anything has a problem."""
        new = self.routines[len(self.program.functions) :]
        spread_effects(new, self.problems)
        self.problems.raise_errors()
        for routine in new:
            routine.statements = py.pruned(routine.statements)
        meter(new, py.name(resumable.LENGTH))
        module = ast.Module([resumable.function(routine) for routine in new], [])
        try:
            # Python's advice on odd constants, such as `0 is not None`, means nothing to a designer.
            with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
                code = compile(py.located(module), FILENAME, "exec")
            exec(code, self._globals)
        except SyntaxError as error:
            self.problems.add(
                self.program.lines[error.lineno or 0], "too many loops are inside each other here"
            )
            self.problems.raise_errors()
        for routine in new:
            self.program.functions.append(self._globals[routine.name])
            self.program.origins.append(routine.origin)
            routine.statements, routine.calls = [], []

    def function(self, routine: Routine) -> Code:
        return self.program.functions[routine.index]
