"""Writes the code for steps, and for the words that join them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import reduce

from rulekit.cardtext.code.deed_records import did_something
from rulekit.cardtext.code.statement_run import (
    CardDraft,
    Flow,
    Found,
    acting,
    binary,
    builtin,
    count,
    is_acting,
    negated,
)
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import described, is_fixed, picked_for_repeats, settled_first
from rulekit.cardtext.vocabulary.phrase import NUMBER, TRUTH
from rulekit.engine.program import PASS
from rulekit.language.syntax import nodes as s


class Steps(ABC):
    def __init__(self, card: CardDraft) -> None:
        self.card = card
        self.lent: Mapping[str, s.Expr] = {}
        """Inside a lasting change: the values of the rule that it adjusts."""
        self.on_entry: Mapping[m.Meaning, s.Block] = {}
        """Code to run just before a step."""

    @abstractmethod
    def leave_behind(self, flow: Flow, node: m.Trigger | m.Modifier) -> None:
        """Writes a step that lasts for the turn."""

    def step(self, outer: Flow, node: m.Meaning, done: s.Expr | None = None) -> None:
        """`done` is a local to set when the step has been done."""
        with outer.inner() as flow:
            flow.add(*self.on_entry.get(node, ()))
            match node:
                case m.Use(role="change"):
                    bans = node.phrase.is_marked("ban")
                    flow.set(self.lent["result"], True if bans else Values(flow).call(node, self.lent))
                case m.Use():
                    self._action(flow, node, done)
                case m.Pick():
                    self._choose(flow, node, done)
                case m.Group(how="in_order"):
                    self._sequence(flow, node, done)
                case m.Group():
                    self._either(flow, node, done)
                case m.May():
                    at, prompt = self.card.at(node), self.card.prompt("may", effect=node.effect.words)
                    flow.guard(flow.let(s.Ask(at, s.Name(at, "me"), prompt, openly=True)))
                    self.step(flow, node.effect, done)
                case m.Attempt():
                    tried = flow.let(s.Constant(self.card.at(node), False))
                    self.step(flow, node.tried, tried)
                    self._fork(flow, tried, node.done, node.not_done)
                    if done and (node.price or node.words.role == "or"):
                        flow.guard(tried)
                        flow.set(done, True)
                case m.Provided():
                    holds = _values_for(flow, node).test(node.test)
                    holds = negated(holds) if node.how == "unless" else holds
                    self._fork(flow, holds, node.effect, node.otherwise, done)
                case m.ForEach():
                    self._for_each(flow, node, done)
                case m.As():
                    self._as_another(flow, node, done)
                case m.Trigger() | m.Modifier():
                    self.leave_behind(flow, node)

    def _as_another(self, flow: Flow, node: m.As, done: s.Expr | None) -> None:
        card, effect, who = self.card, node.effect, node.who
        values, moved = (
            Values(flow, node),
            next((each for each in effect.parts if isinstance(each, m.Select)), None),
        )
        for yours in (each for each in effect.walk() if each.role == "value" and not card.actor):
            if is_fixed(yours) and isinstance(yours, m.Use) and yours.whose and is_acting(yours.whose, card):
                values.find(yours)
        if who.is_plural and moved and effect.words.phrase.is_marked("at_once"):
            self._all_pick_first(flow, node, moved)
        player = values.one(who)
        if moved not in flow.found:
            self._unless_spared(flow, who, player)
        with card.scope(flow, node) if who.is_plural else nullcontext(), acting(flow, who, player):
            self.step(flow, effect, done)

    def _unless_spared(self, flow: Flow, who: m.Meaning, player: s.Expr) -> None:
        rule = self.card.book.terms.affects
        if rule and not isinstance(who, m.Particular) and not is_acting(who, self.card):
            flow.guard(s.Call(player.at, rule, (player, self.card.this)))

    def _all_pick_first(self, flow: Flow, node: m.As, pick: m.Select) -> None:
        """So that nobody passes on what they have just been passed."""
        at, who = self.card.at(node), node.who
        players, things = flow.let_list(at, who.kind), flow.let_list(at, pick.kind)
        with flow.inner() as inner:
            player = Values(inner, node).one(who)
            self._unless_spared(inner, who, player)
            with acting(inner, who, player):
                thing = Values(inner, node.effect).one(pick)
                inner.increase(players, player)
                inner.increase(things, thing)
        index = flow.loop(binary(s.Constant(at, 1), "..", count(things)))
        flow.found[who] = Found(flow.let(s.Index(at, players, index)))
        flow.found[pick] = Found(flow.let(s.Index(at, things, index)))

    def _for_each(self, flow: Flow, node: m.ForEach, done: s.Expr | None) -> None:
        values, over = _values_for(flow, node), node.over
        if (rule := node.effect.words.phrase.rule) and rule.twice == "same":
            for pick in picked_for_repeats(node):
                values.find(pick)
        if over.role == "noun":
            flow.found[over] = Found(flow.loop(values.total(over)))
        else:
            flow.repeat(values.total(over) if over.role == "tally" else values.one(over))
        with self.card.scope(flow, node):
            self.step(flow, node.effect, done)

    def _fork(
        self,
        flow: Flow,
        holds: s.Expr,
        then: m.Meaning | None,
        other: m.Meaning | None,
        done: s.Expr | None = None,
    ) -> None:
        if then is None:
            holds, then, other = negated(holds), other, None
        flow.add(s.If(holds.at, holds, self._block(flow, then, done), self._block(flow, other, done)))

    def _block(self, outer: Flow, node: m.Meaning | None, done: s.Expr | None) -> s.Block:
        flow = outer.fork()
        if node:
            self.step(flow, node, done)
        return flow.block()

    def _sequence(self, flow: Flow, node: m.Group, done: s.Expr | None) -> None:
        steps = node.members
        flags = [flow.let(s.Constant(self.card.at(step), False)) if done else None for step in steps]
        for step, flag in zip(steps, flags, strict=True):
            self.step(flow, step, flag)
        if done:
            for flag in filter(None, flags):
                flow.guard(flag)
            flow.set(done, True)

    def _either(self, flow: Flow, node: m.Group, done: s.Expr | None) -> None:
        card, at = self.card, self.card.at(node)
        ways: dict[str, m.Meaning] = {}
        for way in node.members:
            uses = (each for each in way.walk() if isinstance(each, m.Use))
            stem = next((_option(use) for use in uses if use.role in ("action", "change")), "choose")
            names = (stem, *(f"{stem}_{number}" for number in range(2, len(ways) + 3)))
            ways[next(name for name in names if name not in ways and name != PASS)] = way
        options: s.Expr = s.ListLiteral(at, tuple(s.Constant(at, name) for name in ways))
        captions = tuple((name, card.prompt("caption", effect=way.words)) for name, way in ways.items())
        prompt = card.prompt("or", effect=node.words)
        if node.count:
            options = flow.let(options)
            flow.repeat(s.Call(at, "min", (Values(flow).one(node.count), count(options)), builtin=True))
        who = (
            card.book.terms.players.seat(at, Values(flow, node).one(node.chooser))
            if node.chooser
            else s.Name(at, "me")
        )
        chosen = flow.let(s.Ask(at, who, prompt, options, openly=True, captions=captions))
        if node.count:
            flow.add(s.Assign(at, options, "-=", chosen))
        for name, way in ways.items():
            flow.add(s.If(at, binary(chosen, "is", name), self._block(flow, way, done)))

    def _choose(self, flow: Flow, node: m.Pick, done: s.Expr | None) -> None:
        values = Values(flow, node)
        found = values.name(node.thing) if node.by_name else values.find(node.thing)
        values.shuffle_searched(node.thing)
        for amount in self.card.mentions(node, amount=True):
            flow.set(
                self.card.keep(amount), count(found.value) if found.many else s.Constant(found.value.at, 1)
            )
        if done:
            flow.set(done, binary(count(found.value), ">=", found.needed or 1) if found.many else True)

    def _action(self, flow: Flow, node: m.Use, done: s.Expr | None) -> None:
        card, at, gives = self.card, self.card.at(node), node.phrase.gives
        things, amounts = card.mentions(node), card.mentions(node, amount=True)
        successes = flow.let(s.Constant(at, 0)) if done else None
        call = Values(flow, node).call(node)
        numbers = node.numbers
        if not isinstance(call, s.Call):
            pass  # It has been run from another player's side.
        elif gives == TRUTH and len(numbers) == 1 and m.is_up_to(numbers[0]) and not node.phrase.asks:
            call = _as_much_as_works(flow, call, numbers[0])
        elif not (gives and (done or things or amounts)):
            flow.add(s.Do(at, call))
        else:
            call = flow.let(call)
        listed = bool(gives and gives.shape != "one")
        if things:
            self._keep_result(flow, node, call, listed)
        if not (amounts or done):
            return
        if gives:
            flow.guard(did_something(call, gives == NUMBER))
        lists = [flow.found[inner] for inner in node.parts if inner in flow.found and flow.found[inner].many]
        handled = count(lists[0].value) if lists else s.Constant(at, 1)
        for amount in amounts:
            if gives == NUMBER or listed:
                much = call if gives == NUMBER else count(call)
            else:
                much = flow.found[numbers[0]].value if gives == TRUTH and numbers else handled
            flow.increase(card.keep(amount), much)
        if done and successes:
            exact = len(numbers) == 1 and not m.is_up_to(numbers[0]) and not node.phrase.is_marked("towards")
            if (gives == NUMBER or listed) and exact:
                flow.guard(binary(count(call) if listed else call, ">=", flow.found[numbers[0]].value))
            flow.increase(successes, handled)
            needed = [
                need for inner in node.walk() if inner in flow.found and (need := flow.found[inner].needed)
            ]
            flow.guard(
                binary(successes, ">=", reduce(lambda a, b: binary(a, "*", b), needed) if needed else 1)
            )
            flow.set(done, True)

    def _keep_result(self, flow: Flow, node: m.Use, result: s.Expr, listed: bool) -> None:
        card, wanted = self.card, described(node)
        found = flow.those_in(result, flow.found[wanted[0]].value) if wanted else None
        if listed and (taken := card.taken(node)):
            flow.set(
                taken, found if found and node.phrase.is_marked("finds") else s.ListLiteral(result.at, ())
            )
        for thing in card.mentions(node):
            if thing.sort == "many":
                flow.increase(card.keep(thing), found if found and thing.finding else result)
            else:
                flow.set(card.keep(thing), builtin("first", result) if listed else result)


def _option(use: m.Use) -> str:
    """A derived rule's id has its topic after a mark that no option can have."""
    verb, _, topic = use.phrase.subject.partition("~")
    return f"{verb}_{topic.rpartition('.')[2]}" if topic.startswith(("holding", "counter", "total")) else verb


def _values_for(flow: Flow, node: m.Governed) -> Values:
    values = Values(flow, node.effect if node.trailing else node)
    for thing in settled_first(node):
        values.one(thing)
    return values


def _as_much_as_works(flow: Flow, call: s.Expr, number: m.Meaning) -> s.Expr:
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
