"""Writes the code that finds things and numbers, and that makes tests."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import reduce

from rulekit.cardtext.code.deed_records import recorded
from rulekit.cardtext.code.picking import Picks
from rulekit.cardtext.code.statement_run import (
    Found,
    acting,
    binary,
    builtin,
    count,
    is_acting,
    negated,
    nothing_of,
)
from rulekit.cardtext.code.things_in_zones import Tell
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import choices_in, described, is_fixed
from rulekit.cardtext.meanings.homes import is_only_named
from rulekit.cardtext.meanings.nouns import heads, is_only_a_kind
from rulekit.cardtext.vocabulary.phrase import TRUTH, Phrase
from rulekit.cardtext.vocabulary.terms import declared
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place


class Values(Picks):
    def call(self, node: m.Use, lent: Mapping[str, s.Expr] | None = None) -> s.Expr:
        """What needs no choice is worked out first, so that a repeated step does not change it."""
        at, phrase, given = self._card.at(node), node.phrase, node.arguments
        lent = {"this": self._card.this, "among": s.Every(at, node.kind), **(lent or {})}
        if node.role == "change":
            given = {name: each for name, each in given.items() if each not in described(node)}
        things = [each for name, each in given.items() if phrase.takes[name] != TRUTH]
        for each in sorted(things, key=lambda each: not is_fixed(each)):
            if each in node.numbers:
                self._settle(each)
            for plural in things if isinstance(each, m.Select) and each.anew else ():
                if plural.is_plural and plural.start < each.start:
                    self.one(plural)
            self.find(each)
        arguments = []
        for name, type in phrase.takes.items():
            if name not in given:
                arguments.append(lent[name])
            elif type == TRUTH:
                arguments.append(self.test(given[name]))
            elif type.shape != "list" or given[name].role == "noun":
                arguments.append(self.one(given[name]))
                if node.role in ("number", "tally", "test", "noun") and not phrase.is_marked("by_name"):
                    self._show_if_read(given[name], arguments[-1])
            else:
                found = self.find(given[name])
                arguments.append(found.value if found.many else s.ListLiteral(at, (found.value,)))
        call = s.Call(at, phrase.subject, tuple(arguments))
        if node.role == "change":
            return call
        return self._from_the_side_of(node.whose, lambda _: call, str(phrase.gives or ""), at)

    def _from_the_side_of(
        self, whose: m.Meaning | None, value: Callable[[Values], s.Expr], type: str, at: Place
    ) -> s.Expr:
        """With no `type`, the value is a call that gives nothing."""
        if not whose or is_acting(whose, self._card):
            return value(self)
        player = self.one(whose)
        if not type:
            self._flow.act_as(player)
            return value(self)
        result = self._flow.let(nothing_of(type, at), type)
        with self._flow.inner() as inner, acting(inner, whose, player):
            inner.set(result, value(Values(inner, self._asking)))
        return result

    def _settle(self, number: m.Meaning) -> None:
        """In "to each town, equal to the pieces there", the number is found anew for each town."""
        for each in number.walk():
            if isinstance(each, m.Ref) and not each.is_plural and self._is_at_hand(each.meant):
                self.one(each.meant.source)

    def total(self, noun: m.Meaning) -> s.Expr:
        """All that a noun covers, or its count if it is a tally: empty or 0 where there is nothing."""
        flow, at = self._flow, self._card.at(noun)
        for pick in choices_in(noun) if self._asking else ():
            if isinstance(pick, m.Select) and pick.how == "one" and not pick.listed:
                self.find(pick)
        if noun.role == "noun":
            return self._gathered(noun, tell="all")
        total = flow.let(s.Constant(at, 0))
        with flow.inner() as inner:
            inner.increase(total, Values(inner).one(noun))
        return total

    def _find(self, node: m.Meaning) -> Found:
        flow, at = self._flow, self._card.at(node)
        match node:
            case m.Amount(of=None):
                return Found(s.Constant(at, node.number))
            case m.Amount(how="count", of=m.Meaning() as noun):
                return Found(count(self.total(noun)) if noun.role == "noun" else self.total(noun))
            case m.Amount(of=m.Meaning() as limit):
                return Found(self._how_many(node, limit))
            case m.Formula():
                return Found(flow.let(self._worked_out(node)))
            case m.Particular(how="name", called=Phrase() as name):
                return Found(self._called(name, at))
            case m.Particular(how="you"):
                return Found(self._card.player or self._card.book.terms.players.you(at))
            case m.Copies():
                return Found(flow.let(builtin("copies", self.one(node.card))))
            case m.Union():
                nouns = [self.one(each) for each in node.nouns]
                return Found(flow.let(builtin("distinct", reduce(lambda a, b: binary(a, "+", b), nouns))))
            case m.From():
                return Found(self._lying(node))
            case m.History():
                return Found(self._from_the_side_of(node.whose, lambda side: side._done(node), "number", at))
            case m.Particular():
                return Found(self._card.this)
            case m.Except():
                return Found(flow.let(binary(self.one(node.noun), "-", self._gathered(node.things))))
            case m.Ref():
                return self._referred(node)
            case m.Narrow():
                return Found(flow.let(self._narrowed(node)))
            case m.Among():
                found = self.find(node.things)  # It is not many while the step goes through them.
                return Found(found.value if found.many else self._card.kept[node.things.meant])
            case m.Use():
                value = flow.let(self.call(node))
                if node.role == "value":
                    flow.guard(binary(value, "is not", None))
                return Found(value, many=node.is_plural)
        assert isinstance(node, m.Select)
        return self._selected(node)

    def _called(self, name: Phrase, at: Place) -> s.Expr:
        book = self._card.book
        if not book.is_wider:
            return s.Name(at, name.subject)
        thing = declared(at, name.subject)
        return (
            builtin("first", builtin("copies", thing))
            if book.definition.components[name.subject].copies > 1
            else thing
        )

    def _done(self, node: m.History) -> s.Expr:
        flow, at = self._flow, self._card.at(node)
        doers, things = recorded(node, self._card)
        total = flow.let(s.Constant(at, 0))
        with flow.inner() as inner:
            index = inner.loop(binary(s.Constant(at, 1), "..", count(doers)))
            inner.guard(binary(s.Index(at, doers, index), "is", self._card.book.terms.players.you(at)))
            if things and node.about:
                thing, like = inner.let(s.Index(at, things, index)), m.Select(node.words, "one", node.about)
                inner.guard(Values(inner).matches(thing, node.about.kind, like))
            inner.increase(total, 1)
        return total

    def _worked_out(self, node: m.Formula) -> s.Expr:
        first, second = self.one(node.first), self.one(node.second)
        if node.test:
            return s.Conditional(first.at, first, self.test(node.test), second)
        if node.how == "mod":
            return binary(first, "mod", second)
        if node.how == "min":
            return s.Call(first.at, "min", (first, second), builtin=True)
        return s.Call(
            first.at, "max", (s.Constant(first.at, 0), binary(first, node.how, second)), builtin=True
        )

    def _narrowed(self, node: m.Narrow) -> s.Expr:
        at, name, places = self._card.at(node), self._card.invent("each"), self.one(node.noun)
        held: s.Expr = s.Call(at, node.part.subject, (s.Name(at, name),))
        held = count(held) if node.part.role == "noun" else held
        if node.test in ("highest", "lowest"):
            return s.Each(
                at, name, places, ranking="highest" if node.test == "highest" else "lowest", key=held
            )
        return s.Each(
            at, name, places, where=binary(held, node.test, self.one(node.count) if node.count else 1)
        )

    def _is_at_hand(self, mention: m.Mention) -> bool:
        """One that is not kept yet comes from this same step, whose parts are found in any order."""
        found = mention.source in self._flow.found or mention not in self._card.kept
        return (
            found
            and mention.sort != "amount"
            and not (mention.value or mention.scope or mention.source.role == "action")
        )

    def _referred(self, node: m.Ref) -> Found:
        mention, many = node.meant, node.is_plural
        source = mention.source
        if source.role in ("noun", "tally") and mention.sort == "amount":
            return Found(self._amount(source))
        if source.role == "noun" and not any(
            isinstance(n, m.ForEach) and n.over is source for n in self._card.reading.walk()
        ):
            pick = m.Select(source.words, "one", source, sure=True)
            pick.kind = source.kind
            return self._selected(pick)
        if self._is_at_hand(mention):
            found = self.find(source) if many else Found(self.one(source))
            return replace(found, value=self._less_taken(node, found.value))
        value = self._less_taken(node, self._card.kept[mention])
        if mention.sort == "many" and not many:
            value = self._flow.let(s.Call(value.at, "first", (value,), builtin=True))
        if mention.sort != "amount" and not many:
            self._flow.guard(binary(value, "is not", None))
        return Found(value, many)

    def _less_taken(self, node: m.Ref, group: s.Expr) -> s.Expr:
        taken = self._card.taken(node) if node.less_taken else None
        return self._flow.let(binary(group, "-", taken)) if taken else group

    def _how_many(self, node: m.Amount, limit: m.Meaning) -> s.Expr:
        assert self._asking
        at, prompt = self._card.at(node), self._card.prompt("amount", effect=self._asking.words)
        options = binary(s.Constant(at, node.number), "..", self.one(limit))
        amount = self._flow.let(s.Ask(at, s.Name(at, "me"), prompt, options, openly=True))
        self._flow.guard(binary(amount, "is not", None))
        self._flow.guard(binary(amount, ">", 0))
        return amount

    def test(self, node: m.Meaning) -> s.Expr:
        flow, at = self._flow, self._card.at(node)
        if isinstance(node, m.Group):
            tests = [self.test(each) for each in node.members]
            return reduce(lambda right, left: binary(left, node.how, right), reversed(tests))
        every = next((inner for inner in choices_in(node) if m.selects(inner, "every")), None)
        if every is None:
            return self._holds_for_some(node)
        holds = flow.let(s.Constant(at, False))
        with flow.inner() as inner:
            values = Values(inner)
            values.find(every)
            inner.set(holds, True)
            values.one(every)
            inner.guard(negated(values._holds_for_some(node)))
            inner.set(holds, False)
        return holds

    def _holds_for_some(self, node: m.Meaning) -> s.Expr:
        holds = self._flow.let(s.Constant(self._card.at(node), False))
        with self._flow.inner() as inner:
            values = Values(inner)
            match node:
                case m.Matches():
                    matches = values.matches(values.one(node.thing), node.thing.kind, node.description)
                    inner.guard(negated(matches) if node.denied else matches)
                case m.Compare():
                    whose = None if isinstance(node.left, m.History) else node.whose
                    inner.guard(
                        values._from_the_side_of(whose, lambda side: side._compared(node), "truth", holds.at)
                    )
                case m.Use():
                    inner.guard(values.call(node))
            inner.set(holds, True)
        return negated(holds) if isinstance(node, m.Compare) and node.denied else holds

    def _compared(self, node: m.Compare) -> s.Expr:
        amount = self._amount(node.left, "all" if node.right else "any")
        return binary(amount, node.operator, self._amount(node.right) if node.right else 1)

    def _amount(self, node: m.Meaning, tell: Tell = "all") -> s.Expr:
        return count(self._covered(node, tell)) if node.role == "noun" else self.one(node)

    def _widen(self, noun: m.Meaning, value: s.Expr, kind: str) -> None:
        """In "it is a red card", any card counts, even where the game's noun "card" means those in a hand."""
        book, wording = self._card.book, noun.words.wording
        for inner in noun.parts:
            if inner.role == "noun" and not isinstance(noun, m.From):
                self._widen(inner, value, kind)
        if wording and isinstance(noun, m.Use) and book.names_a_kind(wording) and book.fits(kind, noun.kind):
            itself = s.ListLiteral(value.at, (value,))
            self._flow.found[noun] = Found(binary(binary(self.one(noun), "-", itself), "+", itself))

    def _like(self, description: m.Meaning, only: s.Expr | None) -> s.Expr:
        """All that it describes. With `only`, the others may be left out, which spares going through them."""
        book, at = self._card.book, self._card.at(description)
        if only and any(each.phrase.is_marked("ranks") for each in description.words.walk()):
            only = None
        for noun in (each.noun for each in description.walk() if isinstance(each, m.Select) and each.noun):
            for head in (each for each in heads(noun) if isinstance(each, m.Use)):
                among = (
                    s.ListLiteral(at, (only,))
                    if only and head.kind == description.kind
                    else s.Every(at, head.kind)
                )
                if is_only_a_kind(head, book) and book.terms.is_held(head.kind):
                    self._flow.found[head] = Found(among)
                elif head.phrase.is_marked("placeless") and "among" in head.phrase.takes:
                    self._flow.found[head] = Found(self._flow.let(self.call(head, {"among": among})))
        if isinstance(description, m.Select) and description.noun:
            return self._gathered(description.noun)
        things = self._gathered(description)
        return self._all_copies(things, description.kind) if is_only_named(description) else things

    def matches(self, value: s.Expr, kind: str, description: m.Meaning) -> s.Expr:
        """Whether the value is the thing, or one of the things, that the words describe."""
        at = self._card.at(description)
        if isinstance(description, m.Particular) and description.how == "any":
            return s.IsA(at, value, description.kind) if description.kind != "seat" else s.Constant(at, True)
        holds = self._flow.let(s.Constant(at, False))
        with self._flow.inner() as inner:
            values = Values(inner)
            if self._card.book.is_wider:
                with inner.inner() as unseen:
                    if self._can_tell(kind):
                        unseen.guard(negated(s.Lies(at, value, "openly")))
                        Values(unseen)._vouch(value, kind, Values(unseen)._like(description, None))
                inner.guard(
                    binary(
                        value, "in", values._like(description, value if kind == description.kind else None)
                    )
                )
            elif isinstance(description, m.Select) and description.how == "one" and description.noun:
                values._widen(description.noun, value, kind)
                inner.guard(binary(value, "in", values.one(description.noun)))
            else:
                inner.guard(binary(value, "is", values.one(description)))
            inner.set(holds, True)
        return holds
