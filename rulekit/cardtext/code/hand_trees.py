"""Short ways to write the syntax trees of the rules for moving things by hand."""

from __future__ import annotations

import itertools
from collections.abc import Mapping
from dataclasses import replace

from rulekit.engine.blanks import BY_HAND
from rulekit.engine.program import PASS
from rulekit.language import types as t
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text

Ways = Mapping[str, tuple[str, s.Expr | None, s.Block]]
"""By option: its caption, when it is offered, and what it does."""


class HandTrees:
    """Every node gets the same place. A string stands for a name."""

    def __init__(self, at: Place) -> None:
        self.at, self._locals = at, itertools.count()

    def expr(self, value: s.Expr | str) -> s.Expr:
        return s.Name(self.at, value) if isinstance(value, str) else value

    def const(self, value: int | str | None) -> s.Expr:
        return s.Constant(self.at, value)

    def op(self, left: s.Expr | str, operator: str, right: s.Expr | str) -> s.Expr:
        return s.Binary(self.at, operator, self.expr(left), self.expr(right))

    def no(self, test: s.Expr | str) -> s.Expr:
        return s.Unary(self.at, "not", self.expr(test))

    def items(self, *items: s.Expr | str) -> s.Expr:
        return s.ListLiteral(self.at, tuple(map(self.expr, items)))

    def builtin(self, name: str, *values: s.Expr | str) -> s.Expr:
        return s.Call(self.at, name, tuple(map(self.expr, values)), builtin=True)

    def call(self, step: str, *values: s.Expr | str) -> s.Expr:
        return s.Call(self.at, f"{BY_HAND}-{step}", tuple(map(self.expr, values)))

    def run(self, step: str, *values: s.Expr | str) -> s.Block:
        return (s.Do(self.at, self.call(step, *values)),)

    def rule(self, step: str, body: s.Block, gives: t.Type | None = None, **takes: t.Type) -> s.RuleCode:
        named = {f"~{name}": type for name, type in takes.items()}
        return s.RuleCode(f"{BY_HAND}-{step}", self.at, named, body, gives)

    def when(self, test: s.Expr | str, then: s.Block, otherwise: s.Block = ()) -> s.Stmt:
        return s.If(self.at, self.expr(test), then, otherwise)

    def assign(self, target: s.Expr | str, sign: s.Sign, value: s.Expr | str) -> s.Stmt:
        return s.Assign(self.at, self.expr(target), sign, self.expr(value))

    def ask(self, name: str, prompt: str, options: s.Expr | str, /, **blanks: s.Expr) -> s.Block:
        """Names the answer, or leaves the rule if the player goes back."""
        question = s.Ask(self.at, self.expr("me"), Text(prompt, self.at), self.expr(options), openly=True)
        back = ((PASS, Text("Back", self.at)),)
        question = replace(question, may_pass=True, captions=back, blanks=tuple(blanks.items()))
        leave = self.when(self.op(name, "is", self.const(None)), (s.Return(self.at),))
        return s.Let(self.at, name, question), leave

    def choice(self, prompt: str, ways: Ways, may_pass: bool = True, **blanks: s.Expr) -> s.Block:
        """Offers the ways that apply, and takes the one chosen."""
        offered, chosen = (f"~{next(self._locals)}" for _ in range(2))
        block: list[s.Stmt] = [s.Let(self.at, offered, self.items(), "list of text")]
        for option, (_, test, _) in ways.items():
            offer = self.assign(offered, "+=", self.const(option))
            block.append(self.when(test, (offer,)) if test else offer)
        named = {option: caption for option, (caption, _, _) in ways.items()} | {PASS: "Back"}
        question = s.Ask(self.at, self.expr("me"), Text(prompt, self.at), self.expr(offered), openly=True)
        captions = tuple((option, Text(caption, self.at)) for option, caption in named.items())
        question = replace(question, may_pass=may_pass, captions=captions, blanks=tuple(blanks.items()))
        block.append(s.Let(self.at, chosen, question))
        block += (self.when(self.op(chosen, "is", self.const(way)), ways[way][2]) for way in ways)
        return tuple(block)
