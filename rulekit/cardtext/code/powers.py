"""Writes what changes a turn's options: powers that the player sets off, and "Play only if"."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.cardtext.code.statement_run import CardDraft, Flow, Output, PowerCode, binary, builtin
from rulekit.cardtext.code.steps import Steps
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.terms import declared
from rulekit.definition.kinds import lineage
from rulekit.engine.blanks import USE_POWER
from rulekit.language import types as t
from rulekit.language.syntax import nodes as s
from rulekit.language.syntax.parser import CodeParser
from rulekit.problems import Problems, Text


def write_permit(card: CardDraft, node: m.Permit) -> None:
    at, terms, component = card.at(node), card.book.terms, card.reading.component
    body = Flow(card)
    allowed = body.let(s.Name(at, "result"))
    with card.apart(is_condition=True), body.inner() as flow, card.scope(flow):
        card.this = s.Name(at, s.PICKED)
        flow.guard(
            binary(allowed, "and", binary(card.this, "in", builtin("copies", declared(at, component.id))))
        )
        flow.set(allowed, Values(flow).test(node.test))
    body.add(s.Return(at, allowed))
    for id in terms.definition.actions:
        if terms.fits(component.kind, terms.picks(id)) and terms.plays(id):
            card.output.hooks.append(
                s.HookCode(
                    str(component.id), at, "adjust", Text(id + s.ALLOWED, at), body.block(), section="cards"
                )
            )


def write_power(steps: Steps, node: m.Power) -> None:
    card, effect = steps.card, node.effect
    at, component = card.at(node), card.reading.component
    kind, this, tests = component.kind, s.Name(at, "this"), list[m.Meaning]()
    while isinstance(effect, m.May | m.Provided) and not getattr(effect, "otherwise", None):
        if isinstance(effect, m.Provided) and effect.trailing:
            break
        tests, effect = [*tests, *([effect.test] if isinstance(effect, m.Provided) else [])], effect.effect
    used = card.variable(node, "used", f"list of {kind}", kind, resets=node.how != "once_a_game")
    balked = card.variable(node, "balked", f"list of {kind}", kind, public=False)

    offered = Flow(card)
    with card.apart(is_condition=True), offered.inner() as flow, card.scope(flow):
        flow.guard(binary(this, "not in", binary(used, "+", balked)))
        for text in _conditions(card):
            flow.guard(text)
        for test in tests:
            flow.guard(Values(flow).test(test))
        flow.add(s.Return(at, s.Constant(at, True)))
    offered.add(s.Return(at, s.Constant(at, False)))

    flow = Flow(card)
    with card.apart(), card.scope(flow):
        # A price that cannot be paid uses nothing up, but the power is withdrawn until the next action.
        paid = (
            effect.done if isinstance(effect, m.Attempt) and effect.done and not effect.not_done else effect
        )
        flow.increase(balked, this)
        spent = (s.Assign(at, used, "+=", this),) if node.how != "always" else ()
        steps.on_entry = {paid: (*spent, s.Assign(at, balked, "-=", this))}
        if isinstance(effect, m.Attempt) and isinstance(effect.tried, m.May) and not effect.not_done:
            effect.amend(tried=effect.tried.effect)
        steps.step(flow, effect)

    id, takes = f"{component.id}~power@{node.start}", {"this": Text(kind, at)}
    card.output.rules += [
        s.RuleCode(f"{id}~offered", at, takes, offered.block(), Text("truth", at)),
        s.RuleCode(id, at, takes, flow.block()),
    ]
    card.output.powers.append(PowerCode(component, f"{id}~offered", id))
    reset = (s.Assign(at, balked, "=", s.ListLiteral(at, ())),)
    for action in card.book.definition.actions:
        card.output.hooks.append(
            s.HookCode(
                str(component.id),
                at,
                "after",
                Text(f"actions.{action}", at),
                reset,
                when=(balked,),
                section="cards",
            )
        )


def _conditions(card: CardDraft) -> list[s.Expr]:
    """Those of its kind."""
    kinds, parser = (
        [*lineage(card.book.definition.kinds, card.reading.component.kind)],
        CodeParser(Problems()),
    )
    in_play = next((parser.value(kind.in_play) for kind in kinds if kind.in_play), None)
    holder = next((parser.value(kind.you) for kind in kinds if kind.you), None)
    return [*filter(None, [in_play, holder and binary(s.Name(holder.at, "me"), "is", holder)])]


def power_action(output: Output) -> Sequence[s.FreeAction]:
    """One action for them all, which picks the component."""
    if not output.powers:
        return ()
    at = output.powers[0].component.id.place
    found, this = s.Name(at, "found~"), s.Name(at, "this")
    listing, using = [s.Let(at, found.id, s.ListLiteral(at, ()))], list[s.Stmt]()
    finds = list[s.Stmt]()
    for power in output.powers:
        copies = builtin("copies", declared(at, power.component.id))
        finds.append(
            s.For(at, "this", copies, (s.Assign(at, found, "+=", this),), s.Call(at, power.offered, (this,)))
        )
        each = s.Name(at, "each~")
        using.append(
            s.For(at, each.id, copies, (s.Do(at, s.Call(at, power.used, (each,))),), binary(each, "is", this))
        )
    offered = s.RuleCode(
        f"{USE_POWER}~offered", at, {}, (*listing, *finds, s.Return(at, found)), t.ListOf(t.Thing(t.ANY_KIND))
    )
    output.rules.append(offered)
    said = s.Say(
        at,
        USE_POWER,
        Text("{who} uses the power of {card}.", at),
        (("who", s.Name(at, "me")), ("card", this)),
    )
    return [s.FreeAction(USE_POWER, s.Each(at, "this", s.Call(at, offered.id, ())), (said, *using))]
