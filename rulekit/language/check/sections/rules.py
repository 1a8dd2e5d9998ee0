"""Checks the game's rules and its cards' effects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from rulekit.definition import model
from rulekit.engine.program import Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import expect, retyped
from rulekit.language.check.code.speech import announce
from rulekit.language.check.code.statements import always_leaves
from rulekit.language.check.context import Context, Verb
from rulekit.language.check.sections.hooks import bind_numbers
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.lexer import RESERVED
from rulekit.language.syntax.slips import NOT_A_NAME
from rulekit.language.syntax.templates import codes_in
from rulekit.problems import Text, did_you_mean

_BRIEF = 40


def declare_rules(context: Context) -> None:
    for rule in context.definition.rules.values():
        declare_rule(rule, "rules", context)


def declare_rule(rule: model.Rule, section: str, context: Context) -> None:
    for name in rule.takes:
        if name in RESERVED:
            message = f'"{name}" is a word of the language, so it cannot name a value'
            context.problems.add("name-taken", name.place, message)
        elif name == "me":
            context.problems.add("name-taken", name.place, *NOT_A_NAME)
    takes = {plain(name): context.resolver.read_type(type) for name, type in rule.takes.items()}
    gives = context.resolver.read_type(rule.gives) if rule.gives else None
    verb = context.verb(plain(rule.id), Origin(section, plain(rule.id), rule.id.place), takes, gives)
    verb.idle = not (rule.do or rule.value or rule.says or rule.gives or verb.hooks or context.traced)
    if rule.value is not None:
        verb.fill = partial(_check_value, rule, rule.value, verb, context)


def declare_added(made: Sequence[s.RuleCode], context: Context) -> None:
    def typed(type: t.Type | Text) -> t.Type:
        return context.resolver.read_type(type) if isinstance(type, Text) else type

    for rule in made:
        context.names.meanings[rule.id] = model.Rule(Text(rule.id, rule.at))
        takes = {name: typed(type) for name, type in rule.takes.items()}
        context.verb(rule.id, Origin("", rule.id, rule.at), takes, typed(rule.gives) if rule.gives else None)


def check_added(made: Sequence[s.RuleCode], context: Context) -> None:
    """They may run the game's own rules, and each other."""
    for rule in made:
        Body(context, context.verbs[rule.id].core).statements(rule.body)


def check_rules(context: Context) -> None:
    for rule in context.definition.rules.values():
        check_rule(rule, context)


def check_rule(rule: model.Rule, context: Context) -> None:
    verb = context.verbs[rule.id]
    if rule.value is not None:
        verb.ready()
        return
    body, block = _begin(rule, verb, context), context.parser.code(rule.do) if rule.do else ()
    body.statements(block)
    if block is not None and verb.core.gives not in (None, t.UNKNOWN) and not always_leaves(block):
        message = f'"{rule.id}" gives {verb.core.gives}, but can end without "return"'
        hint = 'End it with "return", even if only "return nothing".'
        body.fail("missing-return", rule.id.place, message, hint)


def _begin(rule: model.Rule, verb: Verb, context: Context) -> Body:
    body = Body(context, verb.core)
    if rule.says:
        announce(rule.id, rule.says, rule.heard_by, body)
    return body


def _check_value(rule: model.Rule, text: Text, verb: Verb, context: Context) -> None:
    body = _begin(rule, verb, context)
    expr = body.read(text)
    value = body.value(expr) if verb.core.gives is None else expect(expr, verb.core.gives, body)
    if value.fixed.__class__ is str and isinstance(value.type, t.TextOf):
        value = retyped(value, t.TEXT)
    verb.core.gives = verb.entry.gives = value.type
    body.leave(value)
    if body.size <= _BRIEF and not (verb.hooks or verb.core.effects or context.traced or body.circular):
        verb.core.brief, verb.size = value, body.size


def declare_effects(context: Context, sentences: Mapping[str, s.Block]) -> dict[str, s.Block | None]:
    """Gives the code of each component that does something when resolved."""
    blocks: dict[str, s.Block | None] = {}
    for component in context.definition.components.values():
        face = plain(component.id)
        if component.effect is not None or face in sentences:
            blocks[face] = (
                context.parser.code(component.effect) if component.effect is not None else sentences[face]
            )
            takes: dict[str, t.Type] = {"this": t.Thing(context.catalog.kind_of[face])}
            verb = context.verb(f"cards.{face}", Origin("cards", face, component.id.place), takes)
            context.effects.update(dict.fromkeys(context.catalog.copies[face], verb))
        if component.text and (component.effect or component.hooks):
            check_blanks(component.text, [*component.numbers], '"numbers" has no', context)
    return blocks


def check_effects(context: Context, blocks: Mapping[str, s.Block | None]) -> None:
    for face, block in blocks.items():
        body = Body(context, context.verbs[f"cards.{face}"].core)
        bind_numbers(context.definition.components[face], body)
        if context.blankable:
            with body.when(ir.negated(ir.operation(t.TRUTH, "acts", body.scope["this"]))):
                body.leave(None)
        body.statements(block)


def check_variable_sentences(context: Context) -> None:
    for stored in context.names.layout.variables:
        if says := stored.declared.says:
            known = ["value", *["it"] * bool(stored.kind), *["was"] * (stored.type == t.NUMBER)]
            known += ["was", "seat"] * stored.declared.per_seat
            check_blanks(says, known, "this sentence has no", context)


def check_blanks(template: Text, known: list[str], complaint: str, context: Context) -> None:
    for code in codes_in(template):
        if code not in known:
            message = f'{complaint} "{code}"'
            context.problems.add("unknown-name", code.place, message, did_you_mean(code, known))
