"""One routine as it is checked: the names in scope, what is banned, and its typed steps so far."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import singledispatch
from typing import Any

from rulekit.language import ir
from rulekit.language import types as t
from rulekit.language.check.context import Context
from rulekit.language.check.effects import Ban, CallSite
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, ProblemCode, Text, limits

_LOOK_AHEAD = 8


@singledispatch
def check(node: Any, body: Body) -> Any:
    """A typed value for an expression. A statement adds its steps. Each module registers its own nodes."""
    raise NotImplementedError(type(node))


class Body:
    size = depth = loops = 0
    """How many nodes have been checked, how many are being, and how many of those are loops."""
    too_early = ""
    """In an action's `when`, the name of what it picks."""
    following: s.Block = ()
    """The statements after this one in its block."""
    circular = False
    """It calls a rule that is itself waiting for this one to be checked."""

    def __init__(self, context: Context, routine: ir.Routine) -> None:
        self.context, self.routine, self.at = context, routine, routine.origin.place
        self.catalog, self.names, self.resolver = context.catalog, context.names, context.resolver
        self.steps, self.calls = routine.steps, context.calls.get(routine, [])
        self.given = tuple(ir.Local(type, number) for number, type in enumerate(routine.takes.values()))
        self.scope: dict[str, ir.Value] = dict(zip(routine.takes, self.given, strict=True))
        self.lets: dict[ir.Value, ir.Local] = {}
        """Each `let` name's local, and the same with the type that it has come to have."""
        self.known_as: dict[ir.Value, str] = {}
        """The narrower kind that a condition has shown a name's value to be."""
        self.ban: Ban | None = None
        self.redirects: dict[str, ir.Routine] = {}
        """In a replacement, what a call to the replaced rule runs."""
        self._locals = len(self.given)

    def read(self, text: Text) -> s.Expr | None:
        self.at = text.place
        return self.context.parser.value(text)

    def value(self, expr: s.Expr | None) -> ir.Value:
        """None stands for text that did not parse."""
        return ir.BROKEN if expr is None else self._check(expr) or ir.BROKEN

    def statements(self, block: s.Block | None) -> None:
        for done, statement in enumerate(block or (), 1):
            self.at, self.following = statement.at, (block or ())[done : done + _LOOK_AHEAD]
            self._check(statement)

    def _check(self, node: s.Expr | s.Stmt) -> Any:
        self.grow(1, node.at)
        if self.depth >= limits.CODE_DEPTH:
            message = f"this is more than {limits.CODE_DEPTH} levels deep"
            return self.fail("too-large", node.at, message, "Split it up.")
        self.depth += 1
        result = check(node, self)
        self.depth -= 1
        if self.context.listener:
            self.context.listener.checked(node, result, self.scope)
        return result

    def grow(self, nodes: int, at: Place) -> None:
        self.size += nodes
        self.context.spend(nodes, at)

    def fail(self, code: ProblemCode, at: Place, message: str, hint: str = "") -> ir.Value:
        self.context.problems.add(code, at, message, hint)
        return ir.BROKEN

    # Effects

    @contextmanager
    def banning(self, ban: Ban) -> Iterator[None]:
        outer = self.ban
        self.ban = outer if outer and outer.effects >= ban.effects else ban
        yield
        self.ban = outer

    def effect(self, effect: ir.Effect, at: Place) -> None:
        if self.ban and effect in self.ban.effects:
            self.fail(
                "not-allowed", at, f"this {effect.value}, which {self.ban.where} cannot do", self.ban.hint
            )
        self.routine.effects.setdefault(effect, at)

    @contextmanager
    def noting_effects(self) -> Iterator[Mapping[ir.Effect, Place]]:
        """Gives the effects of what is checked inside, but not those of the rules that it runs."""
        outer, self.routine.effects = self.routine.effects, {}
        yield self.routine.effects
        self.routine.effects = self.routine.effects | outer

    def invoke(self, routine: ir.Routine, arguments: Sequence[ir.Value], at: Place) -> ir.Value:
        self.calls.append(CallSite((routine,), at, self.ban))
        return ir.Invoke(routine.gives or t.NOTHING, at, routine, tuple(arguments))

    # Steps

    def perform(self, value: ir.Value) -> None:
        self.steps.append(ir.Perform(self.at, value))

    def do(self, operator: ir.Operator, *operands: ir.Value) -> None:
        self.perform(ir.Operation(t.NOTHING, operator, operands))

    def leave(self, value: ir.Value | None) -> None:
        self.steps.append(ir.Leave(self.at, value))

    def set_cell(self, index: ir.Value | int, value: ir.Value) -> None:
        self.steps.append(ir.SetCell(self.at, ir.known(index) if isinstance(index, int) else index, value))

    def local(self, type: t.Type) -> ir.Local:
        self._locals += 1
        return ir.Local(type, self._locals - 1)

    def set(self, local: ir.Local, value: ir.Value) -> ir.Local:
        self.steps.append(ir.SetLocal(self.at, local, value))
        return local

    def keep(self, value: ir.Value) -> ir.Local:
        return self.set(self.local(value.type), value)

    def hold(self, value: ir.Value) -> ir.Value:
        """Works the value out now, for use within the same statement."""
        if isinstance(value, ir.Known | ir.Local):
            return value
        local = self.local(value.type)
        self.steps.append(ir.SetLocal(self.at, local, value, passing=True))
        return local

    @contextmanager
    def scoped(self) -> Iterator[None]:
        scope, self.scope = self.scope, dict(self.scope)
        yield
        self.scope = scope

    def bind(self, name: str, items: ir.Value) -> ir.Local:
        """Names each of the items, for the rest of the scope."""
        self.scope[name] = item = self.local(t.item_of(items.type))
        return item

    @contextmanager
    def block(self) -> Iterator[ir.Steps]:
        """Collects the steps that are added inside, in a scope of their own."""
        outer = self.steps, self.scope
        self.steps, self.scope = [], dict(self.scope)
        yield self.steps
        self.steps, self.scope = outer

    @contextmanager
    def when(self, test: ir.Value) -> Iterator[None]:
        steps, at = self.steps, self.at
        with self.block() as then:
            steps.append(ir.Branch(at, test, then))
            yield

    @contextmanager
    def each(self, name: str, items: ir.Value, glance: bool = False) -> Iterator[ir.Local]:
        outer = self.steps
        with self.block() as steps:
            item = self.bind(name, items)
            outer.append(ir.Loop(self.at, item, items, None, steps, glance))
            yield item

    @contextmanager
    def acting(self, seat: ir.Value) -> Iterator[ir.Local]:
        """Gives the seat that was `me`."""
        outer, before = self.steps, self.local(t.SEAT)
        with self.block() as steps:
            outer.append(ir.Acting(self.at, seat, before, steps))
            yield before
