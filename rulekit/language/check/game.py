"""Checks a whole definition, and further pieces of code against it."""

from __future__ import annotations

from collections.abc import Mapping

from rulekit.definition.model import Definition, Hook
from rulekit.engine.program import Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import Catalog
from rulekit.language.check.code import board_functions, card_statements  # noqa: F401 - they only register
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import expect, items_in, truth_of
from rulekit.language.check.context import Context, Vocabulary
from rulekit.language.check.declarations.layout import CellLayout
from rulekit.language.check.declarations.namespace import Namespace
from rulekit.language.check.declarations.resolver import Resolver
from rulekit.language.check.effects import Ban, spread_effects
from rulekit.language.check.sections import hooks, rules
from rulekit.language.check.sections.measures import check_measures
from rulekit.language.check.sections.structure import Structure, all_hold, declare_endings
from rulekit.language.check.sections.tips import check_advice
from rulekit.language.syntax.nodes import Additions
from rulekit.problems import DefinitionError, Problem, Problems, Text


def check_game(
    definition: Definition,
    additions: Additions,
    problems: Problems,
    traced: bool = False,
    blankable: bool = False,
) -> tuple[ir.TypedGame, Vocabulary]:
    """What has a problem is left unknown, and the rest is still typed. Raises DefinitionError at a limit."""
    resolver = Resolver(Catalog(definition), problems)
    layout = CellLayout(resolver, additions.variables)
    vocabulary = Vocabulary(Namespace(resolver, layout), {}, {})
    context = Context(vocabulary, problems, traced, blankable=blankable)
    try:
        return _typed(context, additions), vocabulary
    except RecursionError:
        unfinished = [verb.core for verb in context.verbs.values() if verb.filling]
        place = (unfinished or [*context.calls][-1:])[0].origin.place
        raise DefinitionError(
            [*problems.errors, Problem("too-large", place, "rules are nested too deeply here")]
        ) from None


def _typed(context: Context, additions: Additions) -> ir.TypedGame:
    definition = context.definition
    written: list[tuple[str | None, Hook]] = [(None, hook) for hook in definition.hooks.values()]
    written += [(str(c.id), hook) for c in definition.components.values() for hook in c.hooks.values()]
    parsed = [code for owner, hook in written for code in hooks.parse_hook(hook, owner, context)]
    for hook in [*parsed, *additions.hooks]:
        context.hooks.setdefault(hook.target.strip().removeprefix("rules."), []).append(hook)
    rules.declare_rules(context)
    rules.declare_added(additions.rules, context)
    declare_endings(context)
    effects = rules.declare_effects(context, additions.effects)
    rules.check_rules(context)
    rules.check_added(additions.rules, context)
    rules.check_effects(context, effects)
    plan = Structure(context, additions.actions).plan()
    hooks.weave(context)
    rules.check_variable_sentences(context)
    requirements = [
        (all_hold([r.that], r.id.place, context), r.message) for r in definition.requirements.values()
    ]
    measures, advice = check_measures(context), check_advice(context)
    spread_effects(context.calls, context.problems)
    return ir.TypedGame(
        shape=context.names.layout.shape(),
        routines=[*context.calls],
        plan=plan,
        effects={id: (verb.core.origin, verb.entry) for id, verb in context.effects.items()},
        sayings=context.sayings,
        asks=context.asks,
        requirements=requirements,
        measures=measures,
        advice=advice,
        traced=context.traced,
    )


def check_value(
    text: Text, takes: Mapping[str, t.Type], gives: t.Type | None, context: Context
) -> ir.Routine:
    """An expression with no effects. A zone gives its cards."""
    body = Body(context, context.routine(Origin("", "", text.place), takes))
    with body.banning(Ban("code here")):
        expr = body.read(text)
        if gives == t.TRUTH:
            value = truth_of(expr, body)
        else:
            value = expect(expr, gives, body) if gives else body.value(expr)
        if isinstance(value.type, t.ZoneOf):
            value = items_in(value, text.place, body, ordered=False)
    body.leave(value)
    body.routine.gives = value.type
    spread_effects(context.calls, context.problems)
    return body.routine


def check_code(text: Text, takes: Mapping[str, t.Type], context: Context) -> ir.Routine:
    """Statements that do not ask."""
    body = Body(context, context.routine(Origin("", "", text.place), takes))
    with body.banning(Ban("code here", frozenset({ir.Effect.ASK}))):
        body.statements(context.parser.code(text))
    spread_effects(context.calls, context.problems)
    return body.routine
