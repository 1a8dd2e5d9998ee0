"""Compiles routines to Python functions, and puts a game's together as a program."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Sequence

from rulekit.engine import flow
from rulekit.engine.program import FILENAME, Advice, Code, Measure, OptionTip, Program, no_effect
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.python import operations, resumable  # noqa: F401 - `operations` registers its writers
from rulekit.language.python import pycode as py
from rulekit.language.python.fuel import meter
from rulekit.language.python.symbols import Symbols
from rulekit.language.python.writer import RoutineWriter
from rulekit.problems import DefinitionError, Place, Problem


def link(game: ir.TypedGame) -> Program:
    """Raises DefinitionError for code that is nested more deeply than Python allows."""
    effects: dict[str | None, Code] = dict.fromkeys([None, *game.shape.rank], no_effect)
    symbols = Symbols(effects, game.traced)
    symbols.line(game.plan.place)  # Python counts lines from 1.
    functions = _compile(game.routines, symbols)
    effects |= {id: functions[routine.index] for id, (_, routine) in game.effects.items()}
    pausing = {routine.index for routine in game.routines if ir.Effect.ASK in routine.effects}
    steps, phase_ends, turn_end = flow.lay_out(game.plan, game.shape, functions, pausing)
    return Program(
        **vars(game.shape),
        sayings=game.sayings,
        asks=tuple(game.asks),
        steps=steps,
        phase_ends=phase_ends,
        turn_end=turn_end,
        functions=functions,
        origins=tuple(routine.origin for routine in game.routines),
        lines=tuple(symbols.lines),
        effects=effects,
        resolvable={id: origin for id, (origin, _) in game.effects.items()},
        requirements=tuple((functions[test.index], message) for test, message in game.requirements),
        measures={
            id: Measure(name, functions[routine.index], routine.gives == t.TRUTH)
            for id, (name, routine) in game.measures.items()
        },
        advice=_advice(game.advice, functions),
        operations=frozenset(symbols.operations),
        traced=game.traced,
    )


def link_beside(program: Program, routine: ir.Routine) -> tuple[Code, tuple[Place, ...]]:
    """A further routine, and the places of its lines. It calls the program's, and adds nothing to it."""
    symbols = Symbols(program.effects, program.traced, program.functions, len(program.lines))
    return _compile([routine], symbols)[0], tuple(symbols.lines)


def _compile(routines: Sequence[ir.Routine], symbols: Symbols) -> tuple[Code, ...]:
    bodies = {routine: RoutineWriter(routine, symbols).steps(routine.steps) for routine in routines}
    meter(bodies)
    module = ast.Module([resumable.function(routine, body) for routine, body in bodies.items()], [])
    try:
        # Python's advice on odd constants, such as `0 is not None`, means nothing to a designer.
        with warnings.catch_warnings(action="ignore", category=SyntaxWarning):
            exec(compile(py.completed(module), FILENAME, "exec"), symbols.globals)
    except SyntaxError as error:
        place = symbols.lines[max((error.lineno or 0) - symbols.first_line, 0)]
        raise DefinitionError(
            [Problem("too-large", place, "too many loops are inside each other here")]
        ) from None
    return tuple(symbols.globals[py.function_name(routine)] for routine in routines)


def _advice(counsel: ir.Counsel, functions: Sequence[Code]) -> Advice:
    by_name: dict[str, list[OptionTip]] = {}
    for tip in counsel.tips:
        for name in tip.names:
            by_name.setdefault(name, []).append(OptionTip(functions[tip.worth.index], tip.fits))
    return Advice(counsel.effort, by_name, tuple(functions[each.index] for each in counsel.positions))
