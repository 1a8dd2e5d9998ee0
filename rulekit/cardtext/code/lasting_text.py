"""Writes the hooks for text that lasts: standing text, and what a played card leaves behind for the turn.

What is left behind is a row in a few list variables, one for each time that the card was played. So a game
stays plain data, and the lists empty themselves when the next turn begins.
"""

from __future__ import annotations

from rulekit.cardtext.code.statement_run import Flow, binary, count, negated
from rulekit.cardtext.code.steps import Steps, did_something
from rulekit.cardtext.code.values import Values
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.vocabulary.phrase import NUMBER
from rulekit.definition.model import DeclaredVariable, Moment
from rulekit.language.syntax import nodes as s
from rulekit.problems import Text


class Writer(Steps):
    def effect(self) -> s.Block:
        """What `resolve` runs. Standing text becomes hooks alone."""
        flow = Flow(self.card)
        with self.card.scope(flow):
            for step in self.card.reading.steps:
                if not self.card.reading.standing:
                    self.step(flow, step)
                elif isinstance(step, m.Trigger):
                    self._standing_trigger(step)
                else:
                    self._adjust(step, None)
        return flow.block()

    def leave_behind(self, flow: Flow, node: m.Trigger | m.Modifier) -> None:
        card, at = self.card, self.card.at(node)
        inside = set(node.walk())
        row = _Row(self._variable(node, "seats", "list of seat"))
        carried: list[tuple[s.Expr, s.Expr]] = [(row.seats, s.Name(at, "me"))]
        for reference in (inner for inner in node.walk() if isinstance(inner, m.Ref)):
            mention = reference.meant
            if mention.source not in inside and mention not in row.kept:
                type = f"list of {card.type_of(mention)}"
                row.kept[mention] = self._variable(node, f"kept{len(row.kept) + 1}", type, mention.kind)
                carried.append((row.kept[mention], Values(flow).find(reference).value))
        if any(isinstance(inner, m.Particular) and inner.how == "this" for inner in inside):
            kind = card.reading.component.kind
            row.this = self._variable(node, "this", f"list of {kind}", kind)
            carried.append((row.this, card.this))
        for variable, value in carried:
            flow.increase(variable, value)
        outer = card.kept, card.this
        card.kept = {}
        if isinstance(node, m.Modifier):
            self._adjust(node.effect, row)
        else:
            self._turn_trigger(node, row)
        card.kept, card.this = outer

    def _variable(
        self,
        node: m.Meaning,
        purpose: str,
        type: str,
        kind: str = "",
        resets: bool = True,
        public: bool = True,
    ) -> s.Name:
        """Saves store it by its id. So that depends on the text alone, and not on the code written for it."""
        card, at = self.card, self.card.at(node)
        id = Text(f"{card.reading.component.id}~{purpose}@{node.start}", at)
        seen = public and not (kind and card.book.secret(kind))
        name = card.reading.component.name
        variable = DeclaredVariable(
            id, "everyone" if seen else "nobody", Text(type, at), resets=resets, name=name
        )
        card.output.variables.append(variable)
        return s.Name(at, id)

    def _hook(self, node: m.Meaning, moment: Moment, rule: str, body: s.Block, owned: bool) -> None:
        card, at = self.card, self.card.at(node)
        id = str(card.reading.component.id)
        owner = id if owned else None
        card.output.hooks.append(
            s.HookCode(id, at, moment, Text(rule, at), body, owner=owner, section="cards")
        )

    def _each_row(self, flow: Flow, row: _Row, rows: s.Expr) -> s.Expr:
        """Goes on once for each of the first `rows`, as the seat that played the card."""
        at = rows.at
        index = flow.loop(binary(s.Constant(at, 1), "..", rows))
        flow.wrap(lambda rest: (s.As(at, s.Index(at, row.seats, index), rest),))
        for mention, variable in row.kept.items():
            self.card.kept[mention] = flow.let(s.Index(at, variable, index))
        if row.this:
            self.card.this = flow.let(s.Index(at, row.this, index))
        return index

    def _only_for_you(self, flow: Flow, node: m.Meaning) -> None:
        if (wording := node.words.wording) and wording.keys & self.card.book.lexicon.you:
            at = self.card.at(node)
            flow.guard(binary(s.Name(at, s.ACTOR), "is", s.Name(at, "me")))

    def _adjust(self, node: m.Meaning, row: _Row | None) -> None:
        change = next(each for each in node.walk() if each.role == "change")
        at, body = self.card.at(node), Flow(self.card)
        assert isinstance(change, m.Use) and change.phrase.rule and change.phrase.rule.adjusts
        result = body.let(s.Name(at, "result"))
        self.lent = {name: s.Name(at, name) for name in change.phrase.takes} | {"result": result}
        with body.inner() as flow:
            if row:
                self._each_row(flow, row, count(row.seats))
            self._only_for_you(flow, change)
            with self.card.scope(flow):
                self.step(flow, node)
        body.add(s.Return(at, result))
        self._hook(node, "adjust", change.phrase.rule.adjusts, body.block(), owned=row is None)

    def _match(self, flow: Flow, trigger: m.Use) -> None:
        """Goes on only if what happened is what the trigger describes."""
        at, gives, rule = self.card.at(trigger), trigger.phrase.gives, trigger.phrase.rule
        self._only_for_you(flow, trigger)
        if gives and rule and rule.do:
            flow.guard(did_something(s.Name(at, "result"), gives == NUMBER))
        for mention in self.card.reading.mentions:
            if mention.value and mention.source in (trigger, *trigger.parts):
                self.card.kept[mention] = s.Name(at, mention.value)
        for name, pattern in trigger.arguments.items():
            flow.guard(Values(flow).matches(s.Name(at, name), trigger.phrase.takes[name].base, pattern))

    def _not_within_itself(self, flow: Flow, node: m.Meaning) -> None:
        at, busy = self.card.at(node), self._variable(node, "busy", "truth", resets=False, public=False)
        flow.guard(negated(busy))
        flow.set(busy, True)
        flow.wrap(lambda rest: (*rest, s.Assign(at, busy, "=", s.Constant(at, False))))

    def _standing_trigger(self, node: m.Trigger) -> None:
        card, flow, effect = self.card, Flow(self.card), node.effect
        with card.scope(flow):
            self._match(flow, node.event)
            if node.how == "whenever":
                self._not_within_itself(flow, node)
            else:
                kind = card.reading.component.kind
                used = self._variable(node, "used", f"list of {kind}", kind, resets=node.how != "once_a_game")
                flow.guard(binary(card.this, "not in", used))
                using = effect if node.how == "first_time" else _first_certain(effect)
                self.on_entry = {using: (s.Assign(used.at, used, "+=", card.this),)}
            self.step(flow, effect)
        self._hook(node, "after", node.event.phrase.subject, flow.block(), owned=True)

    def _turn_trigger(self, node: m.Trigger, row: _Row) -> None:
        flow, trigger, at = Flow(self.card), node.event, self.card.at(node)
        rows = count(row.seats)
        if trigger.phrase.rule and trigger.phrase.rule.do:
            # The rule may be running right now, and be what played this card. That time does not count.
            waiting = self._variable(node, "waiting", "number", public=False)
            self._hook(
                node, "before", trigger.phrase.subject, (s.Assign(at, waiting, "=", rows),), owned=False
            )
            rows = waiting
        flow.guard(binary(rows, ">", 0))
        self._not_within_itself(flow, node)
        index = self._each_row(flow, row, rows)
        with self.card.scope(flow):
            self._match(flow, trigger)
            if node.how == "next_time":
                spent = self._variable(node, "spent", "list of number")
                flow.guard(binary(index, "not in", spent))
                flow.increase(spent, index)
            self.step(flow, node.effect)
        self._hook(node, "after", trigger.phrase.subject, flow.block(), owned=False)


class _Row:
    """The variables that hold what one "this turn" needs later."""

    def __init__(self, seats: s.Expr) -> None:
        self.seats = seats
        self.kept: dict[m.Mention, s.Expr] = {}
        self.this: s.Expr | None = None


def _first_certain(effect: m.Meaning) -> m.Meaning:
    """The step that uses up a "once": past any "may" or "if" that leaves nothing else to do."""
    match effect:
        case (
            m.Attempt(tried=inner, not_done=None)
            | m.May(effect=inner)
            | m.Provided(effect=inner, otherwise=None)
        ):
            return _first_certain(inner)
    return effect
