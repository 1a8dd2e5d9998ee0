"""Statements that steer a rule, and those that change a name or a variable."""

from __future__ import annotations

import ast
from contextlib import ExitStack
from functools import partial

from rulekit.definition import model
from rulekit.engine import flow, veils
from rulekit.engine.program import ME
from rulekit.language import lookups
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import Body, translate
from rulekit.language.catalog import plain
from rulekit.language.emitting import VARIES, Val
from rulekit.language.layout import Stored, audience
from rulekit.language.names import Field
from rulekit.language.operators import combine
from rulekit.language.routines import Effect
from rulekit.problems import Text


@translate.register
def _let(node: s.Let, body: Body) -> None:
    if node.type:
        value = body.expect(node.value, body.catalog.read_type(Text(node.type, node.at)))
    else:
        value = body.value(node.value)
    is_example = value.fixed is not VARIES and isinstance(node.value, s.Name | s.ListOf) and not node.type
    type = _widened(value.type, is_example, body)
    if node.name in body.scope and body.scope[node.name].changeable:
        body.fail(node.at, f'"{node.name}" already has a "let"', f'To change it, write "{node.name} = ...".')
    elif isinstance(lookups.meaning(s.Name(node.at, node.name), body), Stored):
        message = f'this makes a new name, and leaves the variable "{node.name}" as it is'
        body.unit.problems.notice(node.at, message, 'To change the variable, leave out "let".')
    body.scope[node.name] = Val(body.temporary(value.node), type, changeable=True)


def _widened(type: t.Type, is_example: bool, body: Body) -> t.Type:
    """A `let` that starts as one text, or as one named component, may later hold others."""
    if isinstance(type, t.ListOf):
        return t.ListOf(_widened(type.item, is_example, body))
    if isinstance(type, t.Thing) and is_example:
        return t.Thing(body.catalog.lineages[type.kind][-2:][0])
    return t.TEXT if isinstance(type, t.Words) else type


@translate.register
def _assign(node: s.Assign, body: Body) -> None:
    target = node.target
    if isinstance(target, s.Name) and target.id in body.scope:
        _assign_local(node, target, body)
    elif isinstance(stored := lookups.meaning(target, body), Stored):
        _store(node, stored, body.fixed(None, t.NOTHING), body.value(node.value), body)
    elif isinstance(target, s.Dot):
        owner, value = body.in_order(partial(body.value, target.owner), partial(body.value, node.value))
        member = None if isinstance(owner.type, t.Table) else lookups.member(owner, target, body)
        if isinstance(member, Stored):
            _store(node, member, body.held(owner), value, body)
        elif isinstance(member, Field) or isinstance(owner.type, t.Table):
            body.fail(
                target.at, f'"{target.name}" is fixed', 'What changes in play belongs under "variables".'
            )
    elif body.value(target).type != t.UNKNOWN:
        body.fail(
            target.at, "this cannot be changed", 'Only a variable or a "let" name can. Cards go by "move".'
        )


def _new_value(node: s.Assign, old: Val, value: Val, body: Body) -> Val:
    if node.operator == "=":
        return value
    return combine(old, node.operator[0], value, node.target.at, node.value.at, body)


def _assign_local(node: s.Assign, target: s.Name, body: Body) -> None:
    local = body.scope[target.id]
    value = _new_value(node, local, body.value(node.value), body)
    if not local.changeable or not isinstance(local.node, ast.Name):
        hint = 'Copy it with "let" first. To change what a hooked rule is given, use "instead" and call it.'
        body.fail(target.at, f'"{target.id}" was given to this code, and cannot be changed', hint)
        return
    if local.type in (t.NOTHING, t.ListOf(t.NOTHING)):
        value = body.items(value, node.value.at) if isinstance(value.type, t.ZoneOf) else value
        # The first real value decides the type, in the outer scopes too, which share this object.
        local.type = body.catalog.common(local.type, value.type) or local.type
    body.emit(py.assign(local.node.id, body.convert(value, local.type, node.value.at).node))


def _store(node: s.Assign, stored: Stored, owner: Val, value: Val, body: Body) -> None:
    body.effect(Effect.CHANGE, node.at)
    cell = body.held(Val(lookups.cell_of(stored, owner, body), t.NUMBER)).node
    old = Val(body.temporary(py.cell(cell)), stored.type)
    new = body.held(body.convert(_new_value(node, old, value, body), stored.type, node.value.at)).node
    if stored.type == t.NUMBER and node.operator == "=" and value.fixed is VARIES:
        first = next(iter(stored.cells.values()), None)
        if first is None or body.unit.program.initial[first] is not None:
            # Unless the variable starts as `nothing`, giving it that fails here and not at a later use.
            body.emit(ast.Expr(ast.UnaryOp(ast.UAdd(), new)))
    seen_by = stored.declared.seen_by
    if seen_by == "nobody":
        body.emit(py.set_cell(cell, new))
        return
    seen = py.constant(audience(seen_by, None))
    if seen_by != "everyone":
        seen = py.item(py.constant(tuple(audience(seen_by, seat) for seat in stored.cells)), owner.node)
    with body.when(py.compare(old.node, ast.NotEq, new)):
        body.emit(py.set_cell(cell, new))
        fields = [
            py.constant(plain(stored.declared.id)),
            owner.node,
            body.engine(veils.veil, new) if body.catalog.sort(stored.type) == "card" else new,
            old.node if stored.type == t.NUMBER else py.constant(None),
            seen,
        ]
        if body.catalog.sort(owner.type) == "card":
            fields[1] = body.engine(veils.veil, owner.node)
        body.emit(py.log(py.constant("set"), *fields))


@translate.register
def _if(node: s.If, body: Body) -> None:
    statement = ast.If(body.test(node.condition), [], [])
    body.emit(statement)
    for block, into in ((node.then, statement.body), (node.otherwise, statement.orelse)):
        with body.block(into):
            body.statements(block)


def _loop_body(block: s.Block, body: Body) -> None:
    body.enclosing.append(None)
    body.statements(block)
    body.enclosing.pop()


@translate.register
def _for(node: s.For, body: Body) -> None:
    effects, body.routine.effects = body.routine.effects, {}
    with body.block() as steps, body.each(body.list_of(node.items), node.name), ExitStack() as stack:
        if node.where:
            stack.enter_context(body.when(body.condition(node.where)))
        start = len(body.out)
        _loop_body(node.body, body)
        idle = len(body.out) == start and not body.routine.effects
    body.routine.effects |= effects
    if idle:
        body.emit(py.Idle(py.constant(True), steps, []))
    else:
        body.out += steps


@translate.register
def _repeat(node: s.Repeat, body: Body) -> None:
    times = body.helper(range, body.expect(node.times, t.NUMBER).node)
    with body.each(Val(times, t.ListOf(t.NUMBER)), "~time"):
        _loop_body(node.body, body)


@translate.register
def _while(node: s.While, body: Body) -> None:
    loop = ast.While(py.constant(True), [], [])
    body.emit(loop)
    with body.block(loop.body):
        with body.when(py.negate(body.test(node.condition))):
            body.emit(ast.Break())
        _loop_body(node.body, body)


@translate.register
def _stop(node: s.Stop, body: Body) -> None:
    if None not in body.enclosing:
        body.fail(
            node.at, '"stop" leaves a loop, and there is none here', 'To leave the rule, write "return".'
        )
        return
    inside = body.enclosing[len(body.enclosing) - body.enclosing[::-1].index(None) :]
    if inside and inside[0]:
        body.emit(py.set_cell(ME, inside[0]))
    body.emit(ast.Break())


@translate.register
def _return(node: s.Return, body: Body) -> None:
    gives = body.routine.gives
    if node.value is None and gives not in (None, t.UNKNOWN):
        body.fail(node.at, f"this must return {gives}")
    elif node.value is not None and gives is None:
        body.fail(
            node.value.at, "this code gives no value", 'A rule that returns one says its type under "gives".'
        )
    else:
        body.leave(body.expect(node.value, gives).node if gives and node.value else None)


def always_leaves(block: s.Block) -> bool:
    match block[-1] if block else None:
        case s.Return() | s.End(what="game") | s.While(condition=s.Constant(value=True)):
            return True
        case s.If(then=then, otherwise=otherwise):
            return always_leaves(then) and always_leaves(otherwise)
        case s.As(body=inner):
            return always_leaves(inner)
    return False


@translate.register
def _do(node: s.Do, body: Body) -> None:
    call = node.call
    if isinstance(call, s.Name) and isinstance(body.unit.names.meanings.get(call.id), model.Rule):
        call = s.Call(call.at, call.id, ())
    effects, body.routine.effects = body.routine.effects, {}
    if isinstance(call, s.Call) and lookups.is_rule(call, body):
        lookups.call_rule(call.at, call.name, call.arguments, body)
    elif body.value(call).type != t.UNKNOWN and not (
        isinstance(call, s.Ask | s.Call) and body.routine.effects
    ):
        hint = 'To change something, write "=", and to give a value, "return".'
        body.fail(node.at, "this line works out a value and does nothing with it", hint)
    body.routine.effects |= effects


@translate.register
def _as(node: s.As, body: Body) -> None:
    with body.acting(body.expect(node.seat, t.SEAT).node):
        body.statements(node.body)


@translate.register
def _end(node: s.End, body: Body) -> None:
    body.effect(Effect.CHANGE, node.at)
    if node.ending is None:
        body.emit(
            ast.Expr(body.engine(flow.end_turn if node.what == "turn" else flow.end_phase, py.name(py.CELLS)))
        )
    elif verb := body.unit.verbs.get(f"endings.{node.ending}"):
        body.run(verb.entry, (), node.at)
    else:
        body.catalog.unknown(node.at, "there is no ending", node.ending, [*body.unit.definition.endings])
