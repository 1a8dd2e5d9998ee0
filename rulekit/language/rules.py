"""Compiles the game's rules and its cards' effects."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from rulekit.definition import model
from rulekit.engine.program import Origin
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body
from rulekit.language.catalog import plain
from rulekit.language.hooks import bind_numbers
from rulekit.language.lexer import RESERVED
from rulekit.language.slips import NOT_A_NAME
from rulekit.language.speech import announce
from rulekit.language.statements import always_leaves
from rulekit.language.templates import blanks
from rulekit.language.unit import Unit, Verb
from rulekit.problems import Text, did_you_mean

_INLINE_SIZE = 40


def declare_rules(unit: Unit) -> None:
    for rule in unit.definition.rules.values():
        declare_rule(rule, "rules", unit)


def declare_rule(rule: model.Rule, section: str, unit: Unit) -> None:
    for name in rule.takes:
        if name in RESERVED:
            unit.problems.add(name.place, f'"{name}" is a word of the language, so it cannot name a value')
        elif name == "me":
            unit.problems.add(name.place, *NOT_A_NAME)
    takes = {plain(name): unit.catalog.read_type(type) for name, type in rule.takes.items()}
    gives = unit.catalog.read_type(rule.gives) if rule.gives else None
    verb = unit.verb(plain(rule.id), Origin(section, plain(rule.id), rule.id.place), takes, gives)
    verb.idle = not (rule.do or rule.value or rule.says or rule.gives or verb.hooks or unit.trace)
    if rule.value is not None:
        verb.fill = partial(_write_value, rule, rule.value, verb, unit)


def write_rules(unit: Unit) -> None:
    for rule in unit.definition.rules.values():
        write_rule(rule, unit)


def write_rule(rule: model.Rule, unit: Unit) -> None:
    verb = unit.verbs[rule.id]
    if rule.value is not None:
        verb.ready()
        return
    body, block = _begin(rule, verb, unit), unit.parser.code(rule.do) if rule.do else ()
    body.statements(block)
    if block is not None and verb.core.gives not in (None, t.UNKNOWN) and not always_leaves(block):
        message = f'"{rule.id}" gives {verb.core.gives}, but can end without "return"'
        body.fail(rule.id.place, message, 'End it with "return", even if only "return nothing".')


def _begin(rule: model.Rule, verb: Verb, unit: Unit) -> Body:
    body = Body(unit, verb.core)
    if rule.says:
        announce(rule.id, rule.says, rule.heard_by, body)
    return body


def _write_value(rule: model.Rule, text: Text, verb: Verb, unit: Unit) -> None:
    body = _begin(rule, verb, unit)
    expr = body.read(text)
    value = body.value(expr) if verb.core.gives is None else body.expect(expr, verb.core.gives)
    verb.core.gives = verb.entry.gives = (
        t.TEXT if value.fixed.__class__ is str and isinstance(value.type, t.Words) else value.type
    )
    body.leave(value.node)
    calls_itself = any(callee is verb.entry for site in verb.core.calls for callee in site.callees)
    if body.size <= _INLINE_SIZE and not (verb.hooks or verb.core.effects or unit.trace or calls_itself):
        verb.inline = expr


def declare_effects(unit: Unit, sentences: Mapping[str, s.Block]) -> dict[str, s.Block | None]:
    """Gives the code of each component that does something when resolved."""
    blocks: dict[str, s.Block | None] = {}
    for component in unit.definition.components.values():
        face = plain(component.id)
        if component.effect is not None or face in sentences:
            blocks[face] = (
                unit.parser.code(component.effect) if component.effect is not None else sentences[face]
            )
            takes: dict[str, t.Type] = {"this": t.Thing(unit.catalog.kind_of[face])}
            verb = unit.verb(f"cards.{face}", Origin("cards", face, component.id.place), takes)
            unit.effects.routines |= dict.fromkeys(unit.catalog.copies[face], verb.entry)
        if component.text and (component.effect or component.hooks):
            check_blanks(component.text, [*component.numbers], '"numbers" has no', unit)
    return blocks


def write_effects(unit: Unit, blocks: Mapping[str, s.Block | None]) -> None:
    for face, block in blocks.items():
        body = Body(unit, unit.verbs[f"cards.{face}"].core)
        bind_numbers(unit.definition.components[face], body)
        body.statements(block)


def check_blanks(template: Text, known: list[str], complaint: str, unit: Unit) -> None:
    for blank in blanks(template):
        if blank.code not in known:
            unit.problems.add(
                template.at(blank.offset), f'{complaint} "{blank.code}"', did_you_mean(blank.code, known)
            )
