"""Wraps a verb in its hooks. docs/format.md gives their order."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from rulekit.definition import model
from rulekit.engine.program import ME, Origin
from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.code.body import Body
from rulekit.language.check.code.conversions import condition, expect
from rulekit.language.check.code.statements import always_leaves
from rulekit.language.check.context import Context, Verb
from rulekit.language.check.effects import CONDITION
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text, respelt


def parse_hook(hook: model.Hook, owner: str | None, context: Context) -> list[s.HookCode]:
    """One for each thing that it hooks."""
    parser = context.parser
    when = [parser.value(text) for text in hook.when]
    body: s.Block | None = ()
    if hook.value is not None:
        value = parser.value(hook.value)
        body = (s.Return(value.at, value),) if value else None
    elif hook.do is not None:
        body = parser.code(hook.do)
    if body is None or None in when:
        return []
    id = f"{owner}.{hook.id}" if owner else str(hook.id)
    return [
        s.HookCode(id, hook.id.place, hook.moment, target, body, tuple(filter(None, when)), hook.order, owner)
        for target in context.definition.hooked_by(hook)
    ]


def bind_numbers(component: model.Component, body: Body) -> None:
    body.scope |= {str(name): ir.known(number, t.NUMBER) for name, number in component.numbers.items()}


def weave(context: Context) -> None:
    for verb in context.verbs.values():
        if verb.hooks:
            _wrap(verb, context)
    for target in context.hooks.keys() - context.verbs.keys():
        for hook in context.hooks[target]:
            _report_lost(target, hook.target.place, context)


def _report_lost(target: str, at: Place, context: Context) -> None:
    known = [id for id in context.verbs if id.count(".") < 2]
    id, definition = target.rpartition(".")[2], context.definition
    if spelled := next((each for each in known if each.endswith(f".{target}")), None):
        context.problems.add("unknown-name", at, f'there is no rule "{target}"', respelt(target, spelled))
    else:
        name = id if id in definition.broken or id in definition.removed else target
        context.resolver.unknown(at, "there is no rule", name, known)


def _wrap(verb: Verb, context: Context) -> None:
    """Fills in `verb.entry`."""
    gives = verb.entry.gives = verb.core.gives
    hooks = sorted(verb.hooks, key=lambda hook: hook.order)
    inner = verb.core
    _check_rivals([hook for hook in hooks if hook.moment == "instead"], context)
    for hook in hooks:
        if hook.moment == "instead":
            inner = _replacement(hook, verb, inner, context)
    body = Body(context, verb.entry)
    for hook in hooks:
        if hook.moment == "before":
            with _applying(hook, body):
                body.perform(_run(hook, body, None))
    result = body.keep(body.invoke(inner, body.given, body.at))
    if gives:
        body.scope["result"] = result
    for hook in hooks:
        if hook.moment == "adjust" and gives is None:
            message = f'"{verb.id}" gives no value to adjust'
            body.fail("wrong-type", hook.target.place, message, 'Use "before", "instead" or "after".')
        elif hook.moment == "adjust":
            with _applying(hook, body):
                body.set(result, _run(hook, body, gives))
    for hook in hooks:
        if hook.moment == "after":
            with _applying(hook, body):
                body.perform(_run(hook, body, None))
    body.leave(result)


def _check_rivals(replacements: list[s.HookCode], context: Context) -> None:
    """A replacement with no condition hides every earlier one, unless it calls the rule."""
    always = [hook for hook in replacements if not hook.when and not hook.owner]
    for earlier, later in zip(always, always[1:], strict=False):
        message = f'"{later.target}" is replaced both here and by "{earlier.id}" at {earlier.at}'
        context.problems.add("conflicting-keys", later.at, message, 'Remove one, or give one a "when".')


def _replacement(hook: s.HookCode, verb: Verb, inner: ir.Routine, context: Context) -> ir.Routine:
    layer = context.glue(hook.at, verb.core.takes, verb.core.gives)
    body, running = Body(context, layer), context.names.layout.scratch()
    body.redirects[verb.id] = inner
    with body.when(ir.negated(ir.cell(running, t.TRUTH))):
        body.set_cell(running, ir.TRUE)
        with _applying(hook, body):
            result = body.hold(_run(hook, body, layer.gives))
            body.set_cell(running, ir.FALSE)
            body.leave(result)
        body.set_cell(running, ir.FALSE)
    body.leave(body.invoke(inner, body.given, hook.at))
    return layer


@contextmanager
def _applying(hook: s.HookCode, body: Body) -> Iterator[None]:
    """What is written inside runs where the hook applies: for each copy in play, if its `when` holds."""
    with body.scoped(), ExitStack() as stack:
        body.at, actor = hook.at, ir.cell(ME, t.SEAT)
        if hook.owner is not None:
            actor = _for_owner(hook.owner, hook.in_play, body, stack) or actor
        body.scope[s.ACTOR] = actor
        for test in hook.when:
            body.at = test.at
            stack.enter_context(body.when(condition(test, body)))
        yield


def _for_owner(owner: str, longer: Text | None, body: Body, stack: ExitStack) -> ir.Value | None:
    """Binds `this` and `me`. Gives the seat that was `me` before, if that changes."""
    catalog, definition = body.catalog, body.context.definition
    copies, type = catalog.copies[owner], t.Thing(catalog.kind_of[owner])
    if len(copies) == 1:
        body.scope["this"] = ir.known(copies[0], type)
    else:
        stack.enter_context(body.each("this", ir.known(copies, t.ListOf(type))))
    actor = None
    kinds = [definition.kinds[kind] for kind in catalog.lineages[type.kind][:-1]]
    in_play, you = (
        next(filter(None, texts), None) for texts in zip(*((k.in_play, k.you) for k in kinds), strict=True)
    )
    if in_play := longer or in_play:
        with _only_this(body):
            test = condition(body.read(in_play), body)
        stack.enter_context(body.when(test))
    if you:
        with _only_this(body), body.banning(CONDITION):
            seat = expect(body.read(you), t.SEAT, body)
        actor = stack.enter_context(body.acting(seat))
    if body.context.blankable:
        stack.enter_context(body.when(ir.operation(t.TRUTH, "acts", body.scope["this"])))
    bind_numbers(definition.components[owner], body)
    return actor


@contextmanager
def _only_this(body: Body) -> Iterator[None]:
    """A kind's code must not see the hooked rule's values, which could hide the game's names."""
    scope, body.scope = body.scope, {"this": body.scope["this"]}
    yield
    body.scope = scope


def _run(hook: s.HookCode, caller: Body, gives: t.Type | None) -> ir.Value:
    """Checks the hook's code as a routine that takes all that the caller has in scope, and calls it."""
    context, scope = caller.context, caller.scope
    routine = context.routine(
        Origin(hook.section, hook.id, hook.at), {name: v.type for name, v in scope.items()}, gives
    )
    body = Body(context, routine)
    body.redirects = caller.redirects
    body.statements(hook.body)
    if hook.moment == "adjust":
        body.leave(body.given[[*scope].index("result")])
    elif gives not in (None, t.UNKNOWN) and not always_leaves(hook.body):
        message = f'"{hook.target}" gives {gives}, so this must too'
        body.fail("missing-return", hook.at, message, 'Use "is", or end with "return".')
    return caller.invoke(routine, [*scope.values()], hook.at)
