"""A definition to a program for the engine, and further pieces of code against the same game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rulekit.definition.model import Definition, Hook
from rulekit.engine import flow
from rulekit.engine.failures import explain
from rulekit.engine.machine import Machine
from rulekit.engine.program import Code, Datum, Origin, Program, Sort
from rulekit.language import board_functions, card_statements, hooks, rules, sentences  # noqa: F401 - some only register
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.advice import write_advice
from rulekit.language.body import Body
from rulekit.language.measures import write_measures
from rulekit.language.routines import Ban, Effect
from rulekit.language.structure import Structure, all_hold, declare_endings
from rulekit.language.unit import Unit
from rulekit.problems import DefinitionError, Problem, Problems, Text


@dataclass(frozen=True)
class Fragment:
    """Code from outside the definition, such as a scenario's. Call it with a machine and its values."""

    function: Code
    type: t.Type
    sort: Sort | None

    def __call__(self, machine: Machine, *values: Datum) -> Datum:
        machine.fill_up()
        try:
            return self.function(machine, machine.cells, *values)
        except Exception as error:
            raise explain(machine.program, error, ()) from None


class Compiled:
    def __init__(self, definition: Definition, problems: Problems, trace: bool = False) -> None:
        """Raises DefinitionError with all of `problems`, earlier ones included, if there are any.

        With `trace`, every rule tells `Machine.observer` when it starts, and none is optimised away.
        """
        self.definition = definition
        self.expansion = sentences.expand(definition, problems)
        self.unit = unit = Unit(definition, problems, self.expansion.variables, trace)
        self.program: Program = unit.program
        try:
            structure = self._write()
            requirements = [
                (all_hold([r.that], r.id.place, unit), r.message) for r in definition.requirements.values()
            ]
            measures = write_measures(unit)
            advice = write_advice(unit)
            unit.finish()
        except RecursionError:
            unfinished = [verb.core.origin.place for verb in unit.verbs.values() if verb.filling]
            place = unfinished[0] if unfinished else unit.program.lines[-1]
            raise DefinitionError(
                [*problems.errors, Problem(place, "rules are nested too deeply here")]
            ) from None
        self.advice, self.measures = advice(), measures()
        self.requirements = [
            (Fragment(unit.function(test), t.TRUTH, "truth"), text) for test, text in requirements
        ]
        functions = unit.effects.functions
        functions |= dict.fromkeys([None, *unit.catalog.faces], _no_effect)
        functions |= {id: unit.function(routine) for id, routine in unit.effects.routines.items()}
        flow.lay_out(self.program, structure.plan())

    def _write(self) -> Structure:
        unit, definition = self.unit, self.definition
        written: list[tuple[str | None, Hook]] = [(None, hook) for hook in definition.hooks.values()]
        written += [(str(c.id), hook) for c in definition.components.values() for hook in c.hooks.values()]
        parsed = [hooks.parse_hook(hook, owner, unit) for owner, hook in written]
        for hook in filter(None, [*parsed, *self.expansion.hooks]):
            unit.hooks.setdefault(hook.target.strip().removeprefix("rules."), []).append(hook)
        rules.declare_rules(unit)
        declare_endings(unit)
        effects = rules.declare_effects(unit, self.expansion.effects)
        rules.write_rules(unit)
        rules.write_effects(unit, effects)
        structure = Structure(unit)
        for verb in unit.verbs.values():
            if verb.hooks:
                hooks.wrap(verb, unit)
        for target in unit.hooks.keys() - unit.verbs.keys():
            self._report_lost(target, unit.hooks[target])
        for stored in unit.layout.variables:
            if says := stored.declared.says:
                known = ["value", *["it"] * bool(stored.kind), *["was"] * (stored.type == t.NUMBER)]
                rules.check_blanks(says, known, "this sentence has no", unit)
        return structure

    def _report_lost(self, target: str, lost: list[s.HookCode]) -> None:
        known = [id for id in self.unit.verbs if id.count(".") < 2]
        id, definition = target.rpartition(".")[2], self.definition
        for hook in lost:
            if spelled := next((each for each in known if each.endswith(f".{target}")), None):
                self.unit.problems.add(
                    hook.target.place, f'there is no rule "{target}"', f'Did you mean "{spelled}"?'
                )
            else:
                name = id if id in definition.broken or id in definition.removed else target
                self.unit.catalog.unknown(hook.target.place, "there is no rule", name, known)

    def value(
        self, text: Text, takes: Mapping[str, t.Type] | None = None, gives: t.Type | None = None
    ) -> Fragment:
        """An expression with no effects. A zone gives its cards. Raises DefinitionError."""

        def write(body: Body) -> t.Type:
            with body.banning(Ban("code here")):
                expr = body.read(text)
                if gives == t.TRUTH:
                    body.leave(body.test(expr))
                    return t.TRUTH
                value = body.expect(expr, gives) if gives else body.value(expr)
                if isinstance(value.type, t.ZoneOf):
                    value = body.items(value, text.place, ordered=False)
            body.leave(value.node)
            return value.type

        return self._fragment(text, takes, write)

    def code(self, text: Text, takes: Mapping[str, t.Type] | None = None) -> Fragment:
        """Statements that do not ask. Ending the game raises GameOver when they run."""

        def write(body: Body) -> t.Type:
            with body.banning(Ban("code here", frozenset({Effect.ASK}))):
                body.statements(self.unit.parser.code(text))
            return t.NOTHING

        return self._fragment(text, takes, write)

    def _fragment(
        self, text: Text, takes: Mapping[str, t.Type] | None, write: Callable[[Body], t.Type]
    ) -> Fragment:
        unit = self.unit
        unit.report_to(Problems())
        routine = unit.routine(Origin("", "", text.place), dict(takes or {}))
        try:
            type = write(Body(unit, routine))
            unit.finish()
        finally:
            del unit.routines[len(self.program.functions) :]
        return Fragment(unit.function(routine), type, unit.catalog.sort(type))


def _no_effect(*_: object) -> None:
    pass
