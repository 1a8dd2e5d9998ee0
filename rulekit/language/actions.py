"""Compiles actions, and for each phase the function that lists its options."""

from __future__ import annotations

import ast
import re
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace

from rulekit.definition import model
from rulekit.engine import asking, flow
from rulekit.engine.program import EVERYONE, ME, PASS, Labels, Move, Origin, Question
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import CONDITION, OPTIONS, Body
from rulekit.language.catalog import plain
from rulekit.language.emitting import item_type
from rulekit.language.routines import Routine
from rulekit.language.speech import announce, move_for, options_from, wording
from rulekit.language.unit import Unit
from rulekit.problems import Text


@dataclass(frozen=True)
class Action:
    declared: model.Action
    pick: s.Each | None
    cost: s.Assign | None
    move: Move
    runner: Routine
    """Pays the cost, runs the action with its hooks, and tests the endings."""


def write_action(action: model.Action, afterwards: Callable[[Body], None], unit: Unit) -> Action:
    id, at = plain(action.id), action.id.place
    pick = unit.parser.pick(action.pick) if action.pick else None
    cost = unit.parser.cost(action.cost) if action.cost else None
    takes: dict[str, t.Type] = {}
    if pick:
        takes[pick.name] = item_type(options_from(pick.items, Body(unit, unit.glue(at))))
    elif action.pick:
        takes[re.split(r"\W", action.pick.strip())[0]] = t.UNKNOWN
    verb = unit.verb(f"actions.{id}", Origin("actions", id, at), takes)
    body = Body(unit, verb.core)
    if action.says:
        announce(verb.id, action.says, Text("me", at) if action.secret else None, body)
    body.statements(unit.parser.code(action.do) if action.do else ())
    body = Body(unit, unit.glue(at, takes or {"~nothing": t.NOTHING}))
    body.statements((cost,) if cost else ())
    body.run(verb.entry, [body.scope[name].node for name in takes], at)
    afterwards(body)
    move = move_for(id, next(iter(takes.values()), t.TEXT), not action.secret, pick.at if pick else at, body)
    return Action(action, pick, cost, move, body.routine)


def write_offer(
    phase: model.Phase, actions: list[Action], afterwards: Callable[[Body], None], unit: Unit
) -> Callable[[], flow.Offer]:
    """Gives what makes the offer, once the unit is finished."""
    passing = Body(unit, unit.glue(phase.id.place, {"~nothing": t.NOTHING}))
    passing.emit(ast.Expr(passing.engine(flow.end_phase, py.name(py.CELLS))))
    afterwards(passing)
    body = Body(unit, unit.glue(phase.id.place))
    with body.banning(OPTIONS):
        set_who(phase, body)
    menu = body.temporary(ast.Dict([], []))
    for action in actions:
        _list_options(action, menu, body)
    if phase.may_pass:
        with body.when(body.condition(body.read(phase.may_pass))):
            body.emit(py.store(menu, py.constant(PASS), py.constant(None)))
        for action in actions:
            if action.declared.id == PASS:
                body.fail(
                    action.declared.id.place, f'the phase "{phase.id}" has "may_pass" as well as this action'
                )
    prompt, details = wording(phase.prompt, body) if phase.prompt else (None, py.constant(()))
    body.leave(py.row(menu, details))

    def offer() -> flow.Offer:
        moves = {PASS: Move(Labels(None, "text", {}), EVERYONE, unit.function(passing.routine))}
        moves |= {plain(a.declared.id): replace(a.move, run=unit.function(a.runner)) for a in actions}
        question = Question(plain(phase.id), prompt, phase.id.place, actions=moves)
        return flow.Offer(question, unit.function(body.routine), phase.repeat)

    return offer


def set_who(phase: model.Phase, body: Body) -> None:
    if phase.who:
        seat = body.expect(body.read(phase.who), t.SEAT)
        body.emit(py.set_cell(ME, py.real_seat(seat.node)))


def _list_options(action: Action, menu: ast.expr, body: Body) -> None:
    declared, pick, cost = action.declared, action.pick, action.cost
    with body.block(body.out), ExitStack() as stack:
        if pick:
            body.too_early = pick.name
        for text in declared.when:
            stack.enter_context(body.when(body.condition(body.read(text))))
        body.too_early = ""
        if cost and not (declared.pick and not pick):
            affordable = s.Binary(cost.at, ">=", cost.target, cost.value)
            if pick and pick.name in re.findall(r"\w+", declared.cost or ""):
                pick = replace(
                    pick, where=s.Binary(cost.at, "and", pick.where, affordable) if pick.where else affordable
                )
            else:
                body.at = cost.at
                stack.enter_context(body.when(body.condition(affordable)))
        if pick is None:
            body.emit(py.store(menu, py.constant(plain(declared.id)), py.constant(None)))
            return
        body.at, labels = pick.at, body.unit.refer(action.move.labels)
        if action.move.cards:
            cards = body.held(options_from(pick if pick.where else pick.items, body)).node
            with body.when(cards):
                body.emit(ast.Expr(body.engine(asking.offer_cards, py.cell(ME), cards, labels, menu)))
            return
        value = stack.enter_context(body.each(options_from(pick.items, body), pick.name, metered=False)).node
        if pick.where:
            with body.banning(CONDITION):
                stack.enter_context(body.when(body.test(pick.where)))
        body.emit(py.store(menu, py.item(labels, value), value))
