"""Writes the code for steps, and for the words that join them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

from rulekit.cardtext.code.statement_run import CardDraft, Flow, Found, binary, count, negated
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings.choices import settled_first
from rulekit.cardtext.meanings.phrase_tree import Node
from rulekit.cardtext.vocabulary.connectives import SUFFIXES
from rulekit.cardtext.vocabulary.phrasebook import NUMBER, TRUTH
from rulekit.engine.program import PASS
from rulekit.language.syntax import nodes as s


class Steps(ABC):
    def __init__(self, card: CardDraft) -> None:
        self.card = card
        self.lent: Mapping[str, s.Expr] = {}
        """Inside a lasting change: the values of the rule that it adjusts."""
        self.on_entry: Mapping[Node, s.Block] = {}
        """Code to run just before a step."""

    @abstractmethod
    def leave_behind(self, flow: Flow, node: Node) -> None:
        """Writes a step that lasts for the turn."""

    def step(self, outer: Flow, node: Node, done: s.Expr | None = None) -> None:
        """`done` is a local to set when the step has been done."""
        with outer.inner() as flow:
            flow.add(*self.on_entry.get(node, ()))
            role = node.role
            if role == "action":
                self._action(flow, node, done)
            elif role == "change":
                flow.set(self.lent["result"], Values(flow).call(node, self.lent))
            elif role == "choose":
                self._choose(flow, node, done)
            elif role in ("and", "then"):
                self._sequence(flow, node, done)
            elif role == "may":
                at, prompt = self.card.at(node), self.card.prompt("may", effect=node["effect"])
                flow.guard(flow.let(s.Ask(at, s.Name(at, "me"), prompt, openly=True)))
                self.step(flow, node["effect"], done)
            elif role == "or":
                self._either(flow, node, done)
            elif role == "branch":
                tried = flow.let(s.Constant(self.card.at(node), False))
                self.step(flow, node["tried"], tried)
                self._fork(flow, tried, node.slots.get("done"), node.slots.get("not_done"))
            elif role in SUFFIXES or role in ("if", "while", "for_each", "repeat"):
                self._governed(flow, node, done)
            else:
                self.leave_behind(flow, node)

    def _governed(self, flow: Flow, node: Node, done: s.Expr | None) -> None:
        effect = node["change" if node.role == "while" else "effect"]
        values = Values(flow, effect if node.role in SUFFIXES else node)
        for thing in settled_first(node, self.card.reading) if node.role in SUFFIXES else ():
            values.one(thing)
        if "condition" in node.slots:
            holds = values.test(node["condition"])
            self._fork(
                flow,
                negated(holds) if node.role == "unless" else holds,
                effect,
                node.slots.get("other"),
                done,
            )
            return
        if "noun" not in node.slots:
            times = values.one(node["count"]) if "count" in node.slots else s.Constant(self.card.at(node), 2)
            flow.repeat(times)
        elif node["noun"].role == "noun":
            flow.found[node["noun"]] = Found(flow.loop(values.total(node["noun"])))
        else:
            flow.repeat(values.total(node["noun"]))
        with self.card.scope(flow):
            self.step(flow, effect, done)

    def _fork(
        self, flow: Flow, holds: s.Expr, then: Node | None, other: Node | None, done: s.Expr | None = None
    ) -> None:
        if then is None:
            holds, then, other = negated(holds), other, None
        flow.add(s.If(holds.at, holds, self._block(flow, then, done), self._block(flow, other, done)))

    def _block(self, outer: Flow, node: Node | None, done: s.Expr | None) -> s.Block:
        flow = outer.fork()
        if node:
            self.step(flow, node, done)
        return flow.block()

    def _sequence(self, flow: Flow, node: Node, done: s.Expr | None) -> None:
        steps = node.members()
        flags = [flow.let(s.Constant(self.card.at(step), False)) if done else None for step in steps]
        for step, flag in zip(steps, flags, strict=True):
            self.step(flow, step, flag)
        if done:
            for flag in filter(None, flags):
                flow.guard(flag)
            flow.set(done, True)

    def _either(self, flow: Flow, node: Node, done: s.Expr | None) -> None:
        card, at = self.card, self.card.at(node)
        ways: dict[str, Node] = {}
        for way in node.members():
            stem = next((n.phrase.subject for n in way.walk() if n.role in ("action", "change")), "choose")
            names = (stem, *(f"{stem}_{number}" for number in range(2, len(ways) + 3)))
            ways[next(name for name in names if name not in ways and name != PASS)] = way
        options = s.ListLiteral(at, tuple(s.Constant(at, name) for name in ways))
        captions = tuple((name, card.prompt("caption", effect=way)) for name, way in ways.items())
        prompt = card.prompt("or", effect=node)
        chosen = flow.let(s.Ask(at, s.Name(at, "me"), prompt, options, openly=True, captions=captions))
        for name, way in ways.items():
            flow.add(s.If(at, binary(chosen, "is", name), self._block(flow, way, done)))

    def _choose(self, flow: Flow, node: Node, done: s.Expr | None) -> None:
        found = Values(flow, node).find(node["thing"])
        if amount := self.card.mention(node, amount=True):
            flow.set(
                self.card.keep(amount), count(found.value) if found.many else s.Constant(found.value.at, 1)
            )
        if done:
            flow.set(done, binary(count(found.value), ">=", found.needed or 1) if found.many else True)

    def _action(self, flow: Flow, node: Node, done: s.Expr | None) -> None:
        card, at, gives = self.card, self.card.at(node), node.phrase.gives
        thing, amount = card.mention(node), card.mention(node, amount=True)
        successes = flow.let(s.Constant(at, 0)) if done else None
        call = Values(flow, node).call(node)
        numbers = [inner for name, inner in node.slots.items() if node.phrase.takes[name] == NUMBER]
        if gives == TRUTH and [n.role for n in numbers] == ["at_most"] and not node.phrase.asks:
            call = _as_much_as_works(flow, call, numbers[0])
        elif not (gives and (done or thing or amount)):
            flow.add(s.Do(at, call))
        else:
            call = flow.let(call)
        listed = bool(gives and gives.shape != "one")
        if thing and thing.sort == "many":
            flow.increase(card.keep(thing), call)
        elif thing:
            flow.set(card.keep(thing), s.Call(at, "first", (call,), builtin=True) if listed else call)
        if not (amount or done):
            return
        if gives:
            flow.guard(did_something(call, gives == NUMBER))
        lists = [
            flow.found[inner]
            for inner in node.slots.values()
            if inner in flow.found and flow.found[inner].many
        ]
        handled = count(lists[0].value) if lists else s.Constant(at, 1)
        if amount:
            if gives == NUMBER or listed:
                much = call if gives == NUMBER else count(call)
            else:
                much = flow.found[numbers[0]].value if gives == TRUTH and numbers else handled
            flow.increase(card.keep(amount), much)
        if done and successes:
            if (gives == NUMBER or listed) and len(numbers) == 1 and numbers[0].role != "at_most":
                flow.guard(binary(count(call) if listed else call, ">=", flow.found[numbers[0]].value))
            flow.increase(successes, handled)
            needed = [
                need for inner in node.walk() if inner in flow.found and (need := flow.found[inner].needed)
            ]
            flow.guard(
                binary(successes, ">=", reduce(lambda a, b: binary(a, "*", b), needed) if needed else 1)
            )
            flow.set(done, True)


def _as_much_as_works(flow: Flow, call: s.Expr, number: Node) -> s.Expr:
    """For "up to" with a rule that does all or nothing: too high a number comes down until it works."""
    assert isinstance(call, s.Call)
    at, picked = call.at, flow.found[number].value
    amount, worked = flow.let(picked), flow.let(s.Constant(at, False))
    with flow.inner() as tries:
        tries.repeat(picked)
        arguments = tuple(amount if argument is picked else argument for argument in call.arguments)
        tries.set(worked, replace(call, arguments=arguments))
        tries.add(s.If(at, worked, (s.Stop(at),)))
        tries.increase(amount, -1)
    flow.found[number] = Found(amount)
    return worked


def did_something(result: s.Expr, is_number: bool) -> s.Expr:
    """Any other value is its own condition: true, not nothing, or not empty."""
    return binary(result, ">", 0) if is_number else result
