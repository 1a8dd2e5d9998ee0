"""Writes the hooks for text that lasts: standing text, reactions, and what a played card leaves behind."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rulekit.cardtext.code.events import first_certain, match_change, match_event, not_within_itself
from rulekit.cardtext.code.lasting_rows import Rows
from rulekit.cardtext.code.powers import write_permit, write_power
from rulekit.cardtext.code.reactions import each_held, offer_reaction
from rulekit.cardtext.code.statement_run import Flow, binary, count, negated, nothing_of
from rulekit.cardtext.code.steps import Steps
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.definition.model import Moment
from rulekit.language.syntax import nodes as s
from rulekit.problems import Text

_Keeper = Rows | m.Held | None
"""What says for whom a text holds. With none, that is the component's kind."""


class Writer(Steps):
    def effect(self) -> s.Block:
        """What `resolve` runs. Standing text becomes hooks alone."""
        card, flow = self.card, Flow(self.card)
        with card.scope(flow):
            for step in card.reading.steps:
                if isinstance(step, m.Permit):
                    write_permit(card, step)
                    flow.guard(Values(flow).test(step.test))
                elif isinstance(step, m.Power):
                    write_power(self, step)
                elif isinstance(step, m.Held):
                    self._lasting(step.effect, step)
                elif card.reading.standing and not isinstance(step, m.Fact):
                    self._lasting(step, None)
                else:
                    self.step(flow, step)
        return flow.block()

    def leave_behind(self, flow: Flow, node: m.Trigger | m.Modifier) -> None:
        rows = Rows(self.card, node)
        rows.add(flow)
        self._lasting(node.effect if isinstance(node, m.Modifier) else node, rows)

    def _lasting(self, node: m.Meaning, keeper: _Keeper) -> None:
        with self.card.apart():
            if isinstance(node, m.Trigger):
                self._trigger(node, keeper)
                return
            change = next(each for each in node.walk() if isinstance(each, m.Use) and each.role == "change")
            for phrase in (change.phrase, *self.card.book.bans_like(change.phrase)):
                change.phrase, written = phrase, change.phrase
                self._change(node, change, keeper)
                change.phrase = written

    def _hook(
        self, node: m.Meaning, moment: Moment, targets: Sequence[str], body: s.Block, owned: bool
    ) -> None:
        card, at = self.card, self.card.at(node)
        id = str(card.reading.component.id)
        hook = s.HookCode(id, at, moment, Text("", at), body, owner=id if owned else None, section="cards")
        if moment == "instead":  # It is no rival of another, since it calls the rule unless it applies.
            hook = replace(hook, when=(s.Constant(at, True),))
        uses = (each for each in node.walk() if isinstance(each, m.Use))
        if card.book.is_wider and (moment == "adjust" or any(each.phrase.usage.moment for each in uses)):
            hook = replace(hook, in_play=card.book.terms.in_play(card.reading.component.kind))
        card.output.hooks += (replace(hook, target=Text(target, at)) for target in targets)

    @contextmanager
    def _replacing(self, node: m.Meaning, verb: Phrase, owned: bool) -> Iterator[tuple[Flow, s.Expr]]:
        """Gives a flow, and a local that it sets to true if the verb is not to be done."""
        body, at = Flow(self.card), self.card.at(node)
        replaced = body.let(s.Constant(at, False))
        with body.inner() as flow:
            yield flow, replaced
        call = s.Call(at, verb.subject, tuple(s.Name(at, name) for name in verb.takes))
        result = body.let(nothing_of(str(verb.gives), at), str(verb.gives)) if verb.gives else None
        done = s.Assign(at, result, "=", call) if result else s.Do(at, call)
        body.add(s.If(at, negated(replaced), (s.As(at, s.Name(at, s.ACTOR), (done,)),)), s.Return(at, result))
        self._hook(node, "instead", verb.targets, body.block(), owned)

    # Changes

    def _change(self, node: m.Meaning, change: m.Use, keeper: _Keeper) -> None:
        card, at, phrase = self.card, self.card.at(node), change.phrase
        spent = keeper.spent() if isinstance(keeper, Rows) and phrase.usage.until else None

        def write(flow: Flow, result: s.Expr) -> None:
            if isinstance(keeper, Rows):
                index = keeper.each(flow, count(keeper.seats), change.words.says_you(card.book))
                if spent:
                    flow.guard(binary(index, "not in", spent))
            elif keeper:
                each_held(flow, keeper)
            with card.scope(flow):
                self.lent = match_change(flow, change) | {"result": result}
                self.step(flow, node)

        with card.apart(is_condition=True):
            if phrase.is_marked("ban"):
                with self._replacing(node, phrase, owned=not keeper) as (flow, replaced):
                    write(flow, replaced)
            else:
                body = Flow(card)
                result = body.let(s.Name(at, "result"))
                with body.inner() as flow:
                    write(flow, result)
                body.add(s.Return(at, result))
                self._hook(node, "adjust", phrase.targets, body.block(), owned=not keeper)
        if isinstance(keeper, Rows) and phrase.usage.until:
            flow = Flow(card)
            index = keeper.each(flow, count(keeper.seats), only_yours=True)
            flow.guard(binary(s.Name(at, s.ACTOR), "is", s.Name(at, "me")))
            keeper.use_up(flow, index, spent)
            self._hook(node, "before", phrase.usage.until, flow.block(), owned=False)

    # Triggers

    def _trigger(self, node: m.Trigger, keeper: _Keeper) -> None:
        phrase = node.event.phrase
        if node.event.role == "would":
            with self._replacing(node, phrase, owned=not keeper) as (flow, replaced):
                self._answer(flow, node, keeper, replaced)
        else:
            flow = Flow(self.card)
            self._answer(flow, node, keeper, None)
            moment: Moment = "before" if phrase.usage.moment == "before" else "after"
            self._hook(node, moment, phrase.targets, flow.block(), owned=not keeper)

    def _answer(self, flow: Flow, node: m.Trigger, keeper: _Keeper, replaced: s.Expr | None) -> None:
        card, effect = self.card, node.effect
        if isinstance(keeper, Rows):
            index = self._each_waiting(flow, node, keeper)
        elif keeper:
            each_held(flow, keeper)
        with card.scope(flow):
            if replaced:
                flow.guard(negated(replaced))
            match_event(flow, node.event)
            if isinstance(keeper, Rows):
                if node.how == "next_time":
                    if spent := keeper.spent():
                        flow.guard(binary(index, "not in", spent))
                    keeper.use_up(flow, index, spent)
            elif node.how == "whenever":
                not_within_itself(flow, node)
            if isinstance(keeper, m.Held) and keeper.reacts:
                effect = offer_reaction(flow, node, keeper)
            if node.how in ("once_a_turn", "once_a_game", "first_time"):
                self._limit(flow, node, effect)
            if replaced:
                self._instead(flow, node, effect, replaced)
            else:
                self.step(flow, effect)

    def _instead(self, flow: Flow, node: m.Trigger, effect: m.Meaning, replaced: s.Expr) -> None:
        at, certain = replaced.at, first_certain(effect)
        self.on_entry = {
            **self.on_entry,
            certain: (*self.on_entry.get(certain, ()), s.Assign(at, replaced, "=", s.Constant(at, True))),
        }
        if node.event.per_unit:
            flow.repeat(
                next(s.Name(at, name) for name, type in node.event.phrase.takes.items() if type == NUMBER)
            )
        self.step(flow, effect)

    def _limit(self, flow: Flow, node: m.Trigger, effect: m.Meaning) -> None:
        card, kind = self.card, self.card.reading.component.kind
        used = card.variable(node, "used", f"list of {kind}", kind, resets=node.how != "once_a_game")
        flow.guard(binary(card.this, "not in", used))
        using = effect if node.how == "first_time" else first_certain(effect)
        self.on_entry = {using: (s.Assign(used.at, used, "+=", card.this),)}

    def _each_waiting(self, flow: Flow, node: m.Trigger, rows: Rows) -> s.Expr:
        phrase, at, most = node.event.phrase, self.card.at(node), count(rows.seats)
        if phrase.rule and phrase.rule.do and node.event.role != "would":
            # The rule may be running right now, and be what played this card. That time does not count.
            waiting = self.card.variable(node, "waiting", "number", public=False)
            self._hook(node, "before", phrase.targets, (s.Assign(at, waiting, "=", most),), owned=False)
            most = waiting
        flow.guard(binary(most, ">", 0))
        not_within_itself(flow, node)
        return rows.each(flow, most, node.event.words.says_you(self.card.book))
