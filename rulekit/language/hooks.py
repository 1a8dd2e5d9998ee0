"""Wraps a verb in its hooks. docs/format.md gives their order."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rulekit.definition import model
from rulekit.engine.program import ME, Origin
from rulekit.language import pycode as py
from rulekit.language import syntax as s
from rulekit.language import types as t
from rulekit.language.body import CONDITION, Body
from rulekit.language.emitting import Val
from rulekit.language.routines import Routine
from rulekit.language.statements import always_leaves
from rulekit.language.unit import Unit, Verb


def parse_hook(hook: model.Hook, owner: str | None, unit: Unit) -> s.HookCode | None:
    parser = unit.parser
    when = [parser.value(text) for text in hook.when]
    body: s.Block | None = ()
    if hook.value is not None:
        value = parser.value(hook.value)
        body = (s.Return(value.at, value),) if value else None
    elif hook.do is not None:
        body = parser.code(hook.do)
    if body is None or None in when:
        return None
    id = f"{owner}.{hook.id}" if owner else str(hook.id)
    return s.HookCode(
        id, hook.id.place, hook.moment, hook.target, body, tuple(filter(None, when)), hook.order, owner
    )


def bind_numbers(component: model.Component, body: Body) -> None:
    body.scope |= {str(name): body.fixed(number, t.NUMBER) for name, number in component.numbers.items()}


def wrap(verb: Verb, unit: Unit) -> None:
    """Writes `verb.entry`."""
    gives = verb.entry.gives = verb.core.gives
    hooks = sorted(verb.hooks, key=lambda hook: hook.order)
    inner = verb.core
    _check_rivals([hook for hook in hooks if hook.moment == "instead"], unit)
    for hook in hooks:
        if hook.moment == "instead":
            inner = _replacement(hook, verb, inner, unit)
    body = Body(unit, verb.entry)
    for hook in hooks:
        if hook.moment == "before":
            with _applying(hook, body):
                _run(hook, body, None)
    result = body.run(inner, [*map(py.name, verb.entry.parameters)], body.at)
    if gives:
        body.scope["result"] = Val(result, gives)
    for hook in hooks:
        if hook.moment == "adjust" and gives is None:
            body.fail(
                hook.target.place,
                f'"{verb.id}" gives no value to adjust',
                'Use "before", "instead" or "after".',
            )
        elif hook.moment == "adjust":
            with _applying(hook, body):
                body.emit(py.assign(result.id, _run(hook, body, gives)))
    for hook in hooks:
        if hook.moment == "after":
            with _applying(hook, body):
                _run(hook, body, None)
    body.leave(result)


def _check_rivals(replacements: list[s.HookCode], unit: Unit) -> None:
    """A replacement with no condition hides every earlier one, unless it calls the rule."""
    always = [hook for hook in replacements if not hook.when and not hook.owner]
    for earlier, later in zip(always, always[1:], strict=False):
        message = f'"{later.target}" is replaced both here and by "{earlier.id}" at {earlier.at}'
        unit.problems.add(later.at, message, 'Remove one, or give one a "when".')


def _replacement(hook: s.HookCode, verb: Verb, inner: Routine, unit: Unit) -> Routine:
    layer = unit.glue(hook.at, verb.core.takes, verb.core.gives)
    body, running = Body(unit, layer), unit.layout.scratch()
    body.redirects[verb.id] = inner
    with body.when(py.negate(py.cell(running))):
        body.emit(py.set_cell(running, py.constant(True)))
        with _applying(hook, body):
            result = _run(hook, body, layer.gives)
            body.emit(py.set_cell(running, py.constant(False)))
            body.leave(result)
        body.emit(py.set_cell(running, py.constant(False)))
    body.leave(body.run(inner, [*map(py.name, layer.parameters)], hook.at))
    return layer


@contextmanager
def _applying(hook: s.HookCode, body: Body) -> Iterator[None]:
    """What is written inside runs where the hook applies: for each copy in play, if its `when` holds."""
    with body.block(body.out), ExitStack() as stack:
        body.at, actor = hook.at, py.cell(ME)
        if hook.owner is not None:
            actor = _for_owner(hook, hook.owner, body, stack) or actor
        body.scope[s.ACTOR] = Val(actor, t.SEAT)
        for condition in hook.when:
            body.at = condition.at
            stack.enter_context(body.when(body.condition(condition)))
        yield


def _for_owner(hook: s.HookCode, owner: str, body: Body, stack: ExitStack) -> ast.expr | None:
    """Binds `this` and `me`. Gives the seat that was `me` before, if that changes."""
    catalog, definition = body.catalog, body.unit.definition
    copies, type = catalog.copies[owner], t.Thing(catalog.kind_of[owner])
    if len(copies) == 1:
        body.scope["this"] = body.fixed(copies[0], type)
    else:
        stack.enter_context(body.each(body.fixed(copies, t.ListOf(type)), "this"))
    actor = None
    kinds = [definition.kinds[kind] for kind in catalog.lineages[type.kind][:-1]]
    in_play, you = (
        next(filter(None, texts), None) for texts in zip(*((k.in_play, k.you) for k in kinds), strict=True)
    )
    if in_play:
        with _only_this(body):
            test = body.condition(body.read(in_play))
        stack.enter_context(body.when(test))
    if you:
        with _only_this(body), body.banning(CONDITION):
            seat = body.expect(body.read(you), t.SEAT)
        actor = stack.enter_context(body.acting(seat.node))
    bind_numbers(definition.components[owner], body)
    return actor


@contextmanager
def _only_this(body: Body) -> Iterator[None]:
    """A kind's code must not see the hooked rule's values, which could hide the game's names."""
    scope, body.scope = body.scope, {"this": body.scope["this"]}
    yield
    body.scope = scope


def _run(hook: s.HookCode, caller: Body, gives: t.Type | None) -> ast.expr:
    """Compiles the hook's code as a routine that takes all that the caller has in scope, and calls it."""
    unit, scope = caller.unit, caller.scope
    routine = unit.routine(
        Origin(hook.section, hook.id, hook.at), {name: v.type for name, v in scope.items()}, gives
    )
    body = Body(unit, routine)
    body.redirects = caller.redirects
    body.statements(hook.body)
    if hook.moment == "adjust":
        body.leave(py.name(routine.parameters[[*scope].index("result")]))
    elif gives not in (None, t.UNKNOWN) and not always_leaves(hook.body):
        body.fail(
            hook.at, f'"{hook.target}" gives {gives}, so this must too', 'Use "is", or end with "return".'
        )
    return caller.run(routine, [value.node for value in scope.values()], hook.at)
