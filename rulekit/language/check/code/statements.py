"""Statements that steer a rule, and those that change a name or a variable."""

from __future__ import annotations

from dataclasses import replace

from rulekit.definition import model
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.code import lookups
from rulekit.language.check.code.body import Body, check
from rulekit.language.check.code.conversions import condition, convert, expect, items_in, list_of, truth_of
from rulekit.language.check.code.narrowing import assuming
from rulekit.language.check.code.operators import combine
from rulekit.language.check.code.speech import veiled
from rulekit.language.check.declarations.layout import CALLED_OFF, Stored, audience
from rulekit.language.check.declarations.namespace import FieldValues
from rulekit.language.syntax import nodes as s
from rulekit.problems import Text


@check.register
def _let(node: s.Let, body: Body) -> None:
    if node.type:
        value = expect(node.value, body.resolver.read_type(Text(node.type, node.at)), body)
    else:
        value = body.value(node.value)
    is_example = (
        value.fixed is not ir.VARIES and isinstance(node.value, s.Name | s.ListLiteral) and not node.type
    )
    type = _widened(value.type, is_example, body)
    if body.scope.get(node.name) in body.lets:
        message = f'"{node.name}" already has a "let"'
        body.fail("name-taken", node.at.only(node.name), message, f'To change it, write "{node.name} = ...".')
    elif isinstance(lookups.meaning(s.Name(node.at, node.name), body), Stored):
        message = f'this makes a new name, and leaves the variable "{node.name}" as it is'
        hint = 'To change the variable, leave out "let".'
        body.context.problems.notice("name-taken", node.at.only(node.name), message, hint)
    body.scope[node.name] = local = body.set(body.local(type), value)
    body.lets[local] = local


def _widened(type: t.Type, is_example: bool, body: Body) -> t.Type:
    """A `let` that starts as one text, or as one named component, may later hold others."""
    if isinstance(type, t.ListOf):
        return t.ListOf(_widened(type.item, is_example, body))
    if isinstance(type, t.Thing) and is_example:
        return t.Thing(body.catalog.lineages[type.kind][-2:][0])
    return t.TEXT if isinstance(type, t.TextOf) else type


@check.register
def _assign(node: s.Assign, body: Body) -> None:
    target = node.target
    if isinstance(target, s.Name) and target.id in body.scope:
        _assign_local(node, target, body)
    elif isinstance(stored := lookups.meaning(target, body), Stored):
        _store(node, stored, ir.NOTHING, body.value(node.value), body)
    elif isinstance(target, s.Dot):
        owner, value = body.value(target.owner), body.value(node.value)
        member = None if isinstance(owner.type, t.TableOf) else lookups.member(owner, target, body)
        if isinstance(member, Stored) and member.declared.per_seat:
            hint = f'It has a number for each seat, as in "{target.name}[me]".'
            body.fail("unclear-name", target.at, f'say whose "{target.name}"', hint)
        elif isinstance(member, Stored):
            _store(node, member, body.hold(owner), value, body)
        elif isinstance(member, FieldValues) or isinstance(owner.type, t.TableOf):
            message = f'"{target.name}" is fixed'
            body.fail("read-only", target.at, message, 'What changes in play belongs under "variables".')
    elif not _assign_for_a_seat(node, body) and body.value(target).type != t.UNKNOWN:
        message = "this cannot be changed"
        body.fail("read-only", target.at, message, 'Only a variable or a "let" name can. Cards go by "move".')


def _assign_for_a_seat(node: s.Assign, body: Body) -> bool:
    """As in `here.troops[me] += 1`. False if the target is of another sort."""
    target = node.target
    if not (isinstance(target, s.Index) and isinstance(dot := target.owner, s.Dot)):
        return False
    owner = body.hold(body.value(dot.owner))
    stored = None if isinstance(owner.type, t.TableOf) else lookups.member(owner, dot, body)
    if not (isinstance(stored, Stored) and stored.declared.per_seat):
        return False
    body.effect(ir.Effect.CHANGE, node.at)
    seat, value = body.hold(expect(target.key, t.SEAT, body)), body.hold(body.value(node.value))
    numbers = body.hold(ir.ReadCell(stored.type, lookups.cell_of(stored, owner)))
    old = ir.operation(t.NUMBER, "entry", numbers, seat)
    new = body.hold(convert(_new_value(node, old, value, body), t.NUMBER, node.value.at, body))
    body.do("required", new)
    changed = ir.operation(stored.type, "replaced", numbers, seat, new)
    _store(replace(node, operator="="), stored, owner, changed, body)
    return True


def _new_value(node: s.Assign, old: ir.Value, value: ir.Value, body: Body) -> ir.Value:
    if node.operator == "=":
        return value
    return combine(old, "+" if node.operator == "+=" else "-", value, node.target.at, node.value.at, body)


def _assign_local(node: s.Assign, target: s.Name, body: Body) -> None:
    named = body.scope[target.id]
    local = body.lets.get(named)
    value = _new_value(node, local or named, body.value(node.value), body)
    if local is None:
        hint = 'Copy it with "let" first. To change what a hooked rule is given, use "instead" and call it.'
        message = f'"{target.id}" was given to this code, and cannot be changed'
        body.fail("read-only", target.at, message, hint)
        return
    if local.type in (t.NOTHING, t.ListOf(t.NOTHING)):
        # The first real value decides the type, in the outer scopes too.
        value = items_in(value, node.value.at, body) if isinstance(value.type, t.ZoneOf) else value
        type = body.catalog.common(local.type, value.type) or local.type
        body.lets[named] = local = ir.Local(type, local.number)
    body.set(local, convert(value, local.type, node.value.at, body))


def _store(node: s.Assign, stored: Stored, owner: ir.Value, value: ir.Value, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    value, cell = body.hold(value), body.hold(lookups.cell_of(stored, owner))
    old = body.hold(ir.ReadCell(stored.type, cell))
    new = body.hold(convert(_new_value(node, old, value, body), stored.type, node.value.at, body))
    if stored.type == t.NUMBER and node.operator == "=" and value.fixed is ir.VARIES:
        first = next(iter(stored.cells.values()), None)
        if first is None or body.names.layout.initial[first] is not None:
            # Unless the variable starts as `nothing`, giving it that fails here and not at a later use.
            body.do("required", new)
    seen_by = stored.declared.seen_by
    if seen_by == "nobody":
        body.set_cell(cell, new)
        return
    seen = seers(stored, owner)
    with body.when(ir.negated(ir.operation(t.TRUTH, "is", old, new))):
        body.set_cell(cell, new)
        entry, id = ir.known("set", t.TEXT), ir.known(plain(stored.declared.id), t.TEXT)
        was = old if stored.type == t.NUMBER or stored.declared.per_seat else ir.NOTHING
        body.do("record", entry, id, veiled(owner, body), veiled(new, body), was, seen)


def seers(stored: Stored, owner: ir.Value) -> ir.Value:
    """The seats that see a variable, as a mask."""
    seen_by = stored.declared.seen_by
    if seen_by in ("everyone", "nobody"):
        return ir.known(audience(seen_by, None))
    by_seat = tuple(audience(seen_by, seat) for seat in stored.cells)
    return ir.operation(t.NUMBER, "entry", ir.known(by_seat, t.NUMBERS), owner)


def _block(block: s.Block, body: Body, loop: bool = False) -> ir.Steps:
    body.loops += loop
    with body.block() as steps:
        body.statements(block)
    body.loops -= loop
    return steps


@check.register
def _if(node: s.If, body: Body) -> None:
    test = truth_of(node.condition, body)
    with assuming(node.condition, body):
        then = _block(node.then, body)
    with assuming(node.condition, body, holds=False):
        body.steps.append(ir.Branch(node.at, test, then, _block(node.otherwise, body)))


@check.register
def _for(node: s.For, body: Body) -> None:
    items = list_of(node.items, body)
    with body.scoped():
        item, where = body.bind(node.name, items), condition(node.where, body) if node.where else None
        with assuming(node.where, body):
            body.steps.append(ir.Loop(node.at, item, items, where, _block(node.body, body, loop=True)))


@check.register
def _repeat(node: s.Repeat, body: Body) -> None:
    rounds = ir.operation(t.NUMBERS, "rounds", expect(node.times, t.NUMBER, body))
    body.steps.append(
        ir.Loop(node.at, body.local(t.NUMBER), rounds, None, _block(node.body, body, loop=True))
    )


@check.register
def _while(node: s.While, body: Body) -> None:
    body.steps.append(
        ir.LoopWhile(node.at, truth_of(node.condition, body), _block(node.body, body, loop=True))
    )


@check.register
def _stop(node: s.Stop, body: Body) -> None:
    if not body.loops:
        hint = 'To leave the rule, write "return".'
        body.fail("not-allowed", node.at, '"stop" leaves a loop, and there is none here', hint)
    body.steps.append(ir.Break(node.at))


@check.register
def _return(node: s.Return, body: Body) -> None:
    gives = body.routine.gives
    if node.value is None and gives not in (None, t.UNKNOWN):
        body.fail("missing-return", node.at, f"this must return {gives}")
    elif node.value is not None and gives is None:
        hint = 'A rule that returns one says its type under "gives".'
        body.fail("wrong-type", node.value.at, "this code gives no value", hint)
    else:
        body.leave(expect(node.value, gives, body) if gives and node.value else None)


def always_leaves(block: s.Block) -> bool:
    match block[-1] if block else None:
        case s.Return() | s.End(what="game") | s.While(condition=s.Constant(value=True)):
            return True
        case s.If(then=then, otherwise=otherwise):
            return always_leaves(then) and always_leaves(otherwise)
        case s.As(body=inner):
            return always_leaves(inner)
    return False


@check.register
def _do(node: s.Do, body: Body) -> None:
    call = node.call
    if isinstance(call, s.Name) and isinstance(body.names.meanings.get(call.id), model.Rule):
        call = s.Call(call.at, call.id, ())
    if isinstance(call, s.Call) and lookups.is_rule(call, body):
        body.perform(lookups.call_rule(call.at, call.name, call.arguments, body))
        return
    with body.noting_effects() as effects:
        value = body.value(call)
    if value.type != t.UNKNOWN and not (isinstance(call, s.Ask | s.Call) and effects):
        hint = 'To change something, write "=", and to give a value, "return".'
        body.fail("no-effect", node.at, "this line works out a value and does nothing with it", hint)
    body.perform(value)


@check.register
def _as(node: s.As, body: Body) -> None:
    with body.acting(expect(node.seat, t.SEAT, body)):
        body.statements(node.body)


@check.register
def _end(node: s.End, body: Body) -> None:
    body.effect(ir.Effect.CHANGE, node.at)
    if node.what == "round":
        if isinstance(flag := body.names.meanings.get(CALLED_OFF), Stored):
            body.set_cell(flag.cells[None], ir.TRUE)
        else:
            body.fail("not-allowed", node.at, "this game has no rounds", 'Add a section "rounds".')
    if node.ending is None:
        body.do("end_phase" if node.what == "phase" else "end_turn")
    elif verb := body.context.verbs.get(f"endings.{node.ending}"):
        body.perform(body.invoke(verb.entry, (), node.at))
    else:
        body.resolver.unknown(node.at, "there is no ending", node.ending, [*body.context.definition.endings])
