"""Checks actions, and makes for each phase the routine that lists its options."""

from __future__ import annotations

import re
from contextlib import ExitStack
from dataclasses import dataclass, replace

from rulekit.definition import model
from rulekit.engine import flow
from rulekit.engine.program import EVERYONE, ME, PASS, SEATS, Labels, Move, Origin, Question
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import condition, convert, has_items
from rulekit.language.check.code.speech import announce, move_for, options_from, saying
from rulekit.language.check.context import Context
from rulekit.language.check.effects import OPTIONS
from rulekit.language.check.sections import action_picks
from rulekit.language.check.sections.rules import check_added, declare_added
from rulekit.language.syntax import nodes as s
from rulekit.problems import Text


@dataclass(frozen=True)
class CheckedAction:
    declared: model.Action
    pick: s.Each | None
    cost: s.Assign | None
    allowed: s.Expr | None
    """What card text may forbid."""
    move: Move
    runner: ir.Routine
    """Pays the cost, runs the action with its hooks, and tests the endings."""


def check_action(action: model.Action, endings: ir.Routine | None, context: Context) -> CheckedAction:
    id, at = plain(action.id), action.id.place
    pick = context.parser.pick(action.pick) if action.pick else None
    cost = context.parser.cost(action.cost) if action.cost else None
    takes: dict[str, t.Type] = {}
    if pick:
        takes = action_picks.picked_types(pick, context)
    elif action.pick:
        takes = dict.fromkeys(re.findall(r"(?:^|,)\s*(\w+)", action.pick), t.UNKNOWN)
    verb = context.verb(f"actions.{id}", Origin("actions", id, at), takes)
    body = Body(context, verb.core)
    if action.says:
        announce(verb.id, action.says, Text("me", at) if action.secret else None, body)
    body.statements(context.parser.code(action.do) if action.do else ())
    allowed = _adjustable(id + s.ALLOWED, s.Constant(at, True), t.TRUTH, takes, context)
    if cost:
        cost = replace(
            cost, value=_adjustable(id + s.COST, cost.value, t.NUMBER, takes, context) or cost.value
        )
    body = Body(context, context.glue(at, takes if len(takes) == 1 else {"~option": t.OPAQUE}))
    picked = body.given if len(takes) == 1 else action_picks.unpack(takes, body)
    body.statements((cost,) if cost else ())
    body.perform(body.invoke(verb.entry, picked, at))
    test_endings(endings, body)
    move = move_for(id, next(iter(takes.values()), t.TEXT), not action.secret, pick.at if pick else at, body)
    move = action_picks.move_in_parts(move, takes, pick, body) if pick and pick.more else move
    return CheckedAction(action, pick, cost, allowed, move, body.routine)


def _adjustable(
    id: str, usual: s.Expr, gives: t.Type, takes: dict[str, t.Type], context: Context
) -> s.Expr | None:
    """The usual value as its hooks leave it, if it has any."""
    if id not in context.hooks:
        return None
    at, values = usual.at, {"~usual": gives, **dict(zip([s.PICKED], takes.values(), strict=False))}
    rule = s.RuleCode(id, at, values, (s.Return(at, s.Name(at, "~usual")),), gives)
    declare_added([rule], context)
    check_added([rule], context)
    return s.Call(at, id, (usual, *(s.Name(at, name) for name in [*takes][:1])))


def check_free_action(action: s.FreeAction, endings: ir.Routine | None, context: Context) -> CheckedAction:
    at = action.pick.at
    type = t.item_of(
        options_from(action.pick.items, Body(context, ir.Routine(-1, Origin("", "", at), {}))).type
    )
    body = Body(context, context.glue(at, {action.pick.name: type}))
    body.statements(action.body)
    test_endings(endings, body)
    move = move_for(action.id, type, True, at, body)
    return CheckedAction(model.Action(Text(action.id, at), ()), action.pick, None, None, move, body.routine)


def test_endings(endings: ir.Routine | None, body: Body) -> None:
    if endings:
        body.perform(body.invoke(endings, (), body.at))


def check_offer(
    phase: model.Phase,
    actions: list[CheckedAction],
    free: list[CheckedAction],
    endings: ir.Routine | None,
    context: Context,
) -> flow.Offer:
    actions = [*actions, *free]
    passing = Body(context, context.glue(phase.id.place, {"~nothing": t.NOTHING}))
    passing.do("end_phase")
    test_endings(endings, passing)
    body = Body(context, context.glue(phase.id.place))
    with body.banning(OPTIONS):
        set_who(phase, body)
    menu = body.keep(ir.operation(t.OPAQUE, "menu"))
    for action in actions:
        _list_options(action, menu, body)
    if phase.may_pass:
        with body.when(condition(body.read(phase.may_pass), body)):
            body.do("offer", menu, ir.known(PASS, t.TEXT), ir.NOTHING)
        for action in actions:
            if action.declared.id == PASS:
                message = f'the phase "{phase.id}" has "may_pass" as well as this action'
                body.fail("conflicting-keys", action.declared.id.place, message)
    prompt, details = saying(phase.prompt, body) if phase.prompt else (None, ir.known((), t.OPAQUE))
    body.leave(ir.operation(t.OPAQUE, "list", menu, details))
    moves = {PASS: Move(Labels(None, "text", {}), EVERYONE)} | {plain(a.declared.id): a.move for a in actions}
    runners = {PASS: passing.routine.index} | {plain(a.declared.id): a.runner.index for a in actions}
    question = Question(plain(phase.id), prompt, phase.id.place, actions=moves)
    return flow.Offer(
        question, body.routine.index, runners, phase.repeat, tuple(plain(each.declared.id) for each in free)
    )


def set_who(phase: model.Phase, body: Body) -> None:
    if phase.who:
        who = body.read(phase.who)
        seat, at = body.value(who), who.at if who else body.at
        if seat.type == t.SEATS:
            hint = 'For several to choose at once, ask them in "do": for player in seats: ... ask player ...'
            seat = body.fail("wrong-type", at, '"who" is the one seat that acts, not a list of them', hint)
        body.set_cell(ME, real_seat(convert(seat, t.SEAT, at, body)))


def real_seat(seat: ir.Value) -> ir.Value:
    """Fails at the rule's line if it is `nothing`, or if nobody sits there."""
    return ir.operation(t.SEAT, "entry", ir.cell(SEATS, t.SEATS), seat)


def _list_options(action: CheckedAction, menu: ir.Value, body: Body) -> None:
    declared, pick, cost = action.declared, action.pick, action.cost
    with body.scoped(), ExitStack() as stack:
        if pick:
            body.too_early = pick.name
        for text in declared.when:
            stack.enter_context(body.when(condition(body.read(text), body)))
        body.too_early = ""
        affordable = s.Binary(cost.at, ">=", cost.target, cost.value) if cost else None
        tests = [*filter(None, [action.allowed, affordable] if pick or not declared.pick else [])]
        if pick and pick.more:
            both = (
                s.Binary(tests[0].at, "and", tests[0], tests[1])
                if len(tests) > 1
                else next(iter(tests), None)
            )
            action_picks.offer_in_parts(pick, action.move, both, menu, body)
            return
        for test in tests:
            if pick and any(isinstance(n, s.Name) and n.id == pick.name for n in s.walk(test)):
                pick = replace(pick, where=s.Binary(test.at, "and", pick.where, test) if pick.where else test)
            else:
                body.at = test.at
                stack.enter_context(body.when(condition(test, body)))
        if pick is None:
            body.do("offer", menu, ir.known(plain(declared.id), t.TEXT), ir.NOTHING)
            return
        body.at, labels = pick.at, ir.known(action.move.labels, t.OPAQUE)
        if action.move.cards:
            cards = body.hold(options_from(pick if pick.where else pick.items, body))
            with body.when(has_items(cards)):
                body.do("offer_cards", ir.cell(ME, t.SEAT), cards, labels, menu)
            return
        value = stack.enter_context(body.each(pick.name, options_from(pick.items, body), glance=True))
        if pick.where:
            stack.enter_context(body.when(condition(pick.where, body)))
        body.do("offer", menu, ir.operation(t.TEXT, "entry", labels, value), value)
