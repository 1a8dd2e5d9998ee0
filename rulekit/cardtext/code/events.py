"""Writes the code, inside a hook, that goes on only if what happened is what a text describes."""

from __future__ import annotations

from rulekit.cardtext.code.deed_records import how_much, only_if_done
from rulekit.cardtext.code.statement_run import Flow, binary, negated
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import described
from rulekit.language.syntax import nodes as s


def only_for_the_doer(flow: Flow, node: m.Use) -> None:
    at = flow.card.at(node)
    actor = s.Name(at, s.ACTOR)
    if node.whose:
        flow.guard(Values(flow).matches(actor, "seat", node.whose))
    elif node.words.says_you(flow.card.book):
        flow.guard(binary(actor, "is", s.Name(at, "me")))


def match_event(flow: Flow, event: m.Use) -> None:
    card, at, phrase = flow.card, flow.card.at(event), event.phrase
    only_for_the_doer(flow, event)
    values: dict[str, s.Expr] = {name: s.Name(at, name) for name in (*phrase.takes, "result", s.ACTOR)}
    if phrase.usage.moment and phrase.rule and phrase.rule.value:  # It works out its own value.
        unknown = tuple(s.Constant(at, None) for _ in phrase.takes)
        values |= dict.fromkeys(phrase.takes, flow.let(s.Call(at, phrase.subject, unknown)))
    if event.role != "would":
        only_if_done(flow, phrase, at)
    if event.per_unit and event.role != "would" and phrase.gives and phrase.gives.shape != "one":
        values["result"] = flow.loop(values["result"])
    elif event.per_unit and event.role != "would" and (amount := how_much(phrase, at)):
        flow.repeat(amount)
    for mention in card.reading.mentions:
        if mention.value and mention.source in (event, *event.parts):
            one = event.per_unit and mention.sort == "amount"
            card.kept[mention] = s.Constant(at, 1) if one else values[mention.value]
    for name, pattern in event.arguments.items():
        flow.guard(Values(flow).matches(values[name], phrase.takes[name].base, pattern))


def match_change(flow: Flow, change: m.Use) -> dict[str, s.Expr]:
    """Gives the values of the rule that it adjusts or forbids."""
    card, at, phrase = flow.card, flow.card.at(change), change.phrase
    only_for_the_doer(flow, change)
    values: dict[str, s.Expr] = {name: s.Name(at, name) for name in phrase.takes if name != "this"}
    rule = card.book.definition.rules.get(phrase.targets[0])
    for name in phrase.usage.describes if rule and rule.takes else ():
        values[name] = values[name] if name in rule.takes else s.Name(at, next(iter(rule.takes)))  # type: ignore[union-attr]
    for name, pattern in change.arguments.items():
        if pattern in described(change):
            flow.guard(Values(flow).matches(values[name], phrase.takes[name].base, pattern))
    return values


def not_within_itself(flow: Flow, node: m.Meaning) -> None:
    at, busy = flow.card.at(node), flow.card.variable(node, "busy", "truth", resets=False, public=False)
    flow.guard(negated(busy))
    flow.set(busy, True)
    flow.wrap(lambda rest: (*rest, s.Assign(at, busy, "=", s.Constant(at, False))))


def first_certain(effect: m.Meaning) -> m.Meaning:
    """The step that uses up a "once": past any "may" or "if" that leaves nothing else to do."""
    match effect:
        case (
            m.Attempt(tried=inner, not_done=None)
            | m.May(effect=inner)
            | m.Provided(effect=inner, otherwise=None)
        ):
            return first_certain(inner)
    return effect
