"""Checks a game's `advice`: tips for bots, which may read a seat's notebook and may change nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rulekit.definition import model
from rulekit.definition.files.tree import listed
from rulekit.engine.program import ANY_DECISION, Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import convert, expect, truth_of
from rulekit.language.check.code.functions import FUNCTIONS, card, function
from rulekit.language.check.context import Context
from rulekit.language.check.effects import Ban
from rulekit.language.check.sections import rules
from rulekit.language.check.sections.action_picks import unpack
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.lexer import RESERVED
from rulekit.problems import Text

_SECTION = "advice"
_BAN = Ban("advice")


def check_advice(context: Context) -> ir.Counsel:
    """Call it after the game's own code is checked, which cannot use its terms."""
    section: Mapping[str, Any] = context.definition.sections.get(_SECTION) or {}
    terms = _check_terms(section.get("terms") or {}, context)
    positions = [_check_tip(id, tip, {}, context) for id, tip in (section.get("positions") or {}).items()]
    options = [_check_option_tip(id, tip, context) for id, tip in (section.get("options") or {}).items()]
    for id in terms:
        del context.names.meanings[id], context.verbs[id]
    return ir.Counsel(section.get("effort"), options, positions)


def _check_terms(written: Mapping[Text, Any], context: Context) -> list[str]:
    terms = []
    for id, term in written.items():
        rule = model.Rule(id, term.get("takes") or {}, term.get("gives"), term.get("do"), term.get("is"))
        if id in context.names.meanings or id in context.verbs or id in FUNCTIONS or id in RESERVED:
            message = f'"{id}" already means something, so it cannot name a term'
            context.problems.add("name-taken", id.place, message)
        elif (rule.value is None) == (rule.do is None) or (rule.do is not None and not rule.gives):
            message = f'the term "{id}" needs either "is", or "gives" and "do"'
            context.problems.add("missing-key", id.place, message)
        else:
            context.names.meanings[plain(id)] = rule
            rules.declare_rule(rule, _SECTION, context)
            terms.append(rule)
    for rule in terms:
        rules.check_rule(rule, context)
    return [plain(rule.id) for rule in terms]


def _check_tip(id: Text, tip: Mapping[str, Any], takes: dict[str, t.Type], context: Context) -> ir.Routine:
    body = Body(context, context.routine(Origin(_SECTION, plain(id), id.place), takes, t.NUMBER))
    with body.banning(_BAN):
        for text in listed(tip.get("when")):
            with body.when(ir.negated(truth_of(body.read(text), body))):
                body.leave(ir.known(0))
        worth = expect(body.read(tip["worth"]) if "worth" in tip else None, t.NUMBER, body)
        body.leave(ir.operation(t.NUMBER, "bounded", worth))  # Refuses `nothing`.
    return body.routine


def _check_option_tip(id: Text, tip: Mapping[str, Any], context: Context) -> ir.Tip:
    takes = {plain(name): context.resolver.read_type(type) for name, type in (tip.get("takes") or {}).items()}
    names = listed(tip.get("for"))
    if names and all(len(_picked(name, context)) > 1 for name in names):
        return _check_tip_in_parts(id, tip, takes, context)
    if len(takes) > 1:
        message = f'an option stands for one value, so "{id}" cannot take {len(takes)}'
        context.problems.add("wrong-arguments", id.place, message)
    type = next(iter(takes.values()), None)
    if not names and not takes:
        message = f'"{id}" needs "for" or "takes", to say which options it is about'
        context.problems.add("missing-key", id.place, message)
    for name in names:
        _check_target(name, type, context)
    routine = _check_tip(id, tip, takes or {"~option": t.NOTHING}, context)
    return ir.Tip(
        [*dict.fromkeys(map(plain, names))] or [ANY_DECISION], routine, context.catalog.option_test_for(type)
    )


def _picked(action: str, context: Context) -> Mapping[str, t.Type]:
    verb = context.verbs.get(f"actions.{action}")
    return verb.core.takes if verb else {}


def _check_tip_in_parts(
    id: Text, tip: Mapping[str, Any], takes: dict[str, t.Type], context: Context
) -> ir.Tip:
    """For actions that pick several things at once. It takes the first few of those, in order."""
    for name in listed(tip["for"]):
        picked = [*_picked(name, context).values()]
        if len(takes) > len(picked) or not all(map(context.catalog.comparable, takes.values(), picked)):
            message = f'the action "{name}" picks {", ".join(map(str, picked))}, in that order'
            context.problems.add("wrong-type", name.place, message)
    body = Body(
        context, context.routine(Origin(_SECTION, plain(id), id.place), {"~option": t.OPAQUE}, t.NUMBER)
    )
    body.leave(body.invoke(_check_tip(id, tip, takes, context), unpack(takes, body), id.place))
    tests = [context.catalog.test_for(type) for type in takes.values()]
    names = [*dict.fromkeys(map(plain, listed(tip["for"])))]
    return ir.Tip(
        names,
        body.routine,
        lambda _, parts: all(test(part) for test, part in zip(tests, parts, strict=False)),
    )


def _check_target(name: Text, type: t.Type | None, context: Context) -> None:
    asks = [question.name for question in context.asks]
    if name in asks or name in context.definition.removed:
        return
    if name not in context.definition.actions:
        context.resolver.unknown(
            name.place, "there is no action or ask", name, [*context.definition.actions, *asks]
        )
        return
    picked = next(iter(context.verbs[f"actions.{name}"].core.takes.values()), None)
    if type and not (picked and context.catalog.comparable(type, picked)):
        message = f'the action "{name}" picks {picked or "nothing"}, not {type}'
        context.problems.add("wrong-type", name.place, message)


@function("may_be_in", "card, zone")
def _may_be_in(node: s.Call, body: Body) -> ir.Value:
    if body.routine.origin.section != _SECTION:
        message = 'only advice can use "may_be_in"'
        return body.fail("not-allowed", node.at, message, "A rule never depends on a notebook.")
    one, zone = map(body.value, node.arguments)
    one = convert(card(node.arguments[0], body, one), t.Thing(t.ANY_KIND), node.arguments[0].at, body)
    if not isinstance(zone.type, t.ZoneOf) and zone.type != t.UNKNOWN:
        return body.fail("wrong-type", node.arguments[1].at, f"I expected a zone here, not {zone.type}")
    return ir.operation(t.TRUTH, "may_be_in", one, zone)
