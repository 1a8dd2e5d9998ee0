"""Writes the code that finds things and numbers, and that makes tests."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

from rulekit.cardtext.code.statement_run import Flow, Found, binary, count, negated
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import choices_in, is_fixed
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.phrase import TRUTH, Phrase
from rulekit.language.syntax import nodes as s


class Values:
    """Adds to `flow` whatever a value needs first. Where there is nothing to be had, the rest is skipped.

    `asking` is the step to name in prompts. Without one nobody picks: "a" goes through all that it could be.
    """

    def __init__(self, flow: Flow, asking: m.Meaning | None = None) -> None:
        self._flow, self._card, self._asking = flow, flow.card, asking

    def one(self, node: m.Meaning) -> s.Expr:
        found = self.find(node)
        if found.many:
            found = self._flow.found[node] = Found(self._flow.loop(found.value), needed=found.needed)
        return found.value

    def find(self, node: m.Meaning) -> Found:
        if node not in self._flow.found:
            found = self._flow.found[node] = self._find(node)
            mention = self._card.mention(node)
            if mention and node.role != "noun":
                store = self._flow.increase if found.many else self._flow.set
                store(self._card.keep(mention), found.value)
        return self._flow.found[node]

    def call(self, node: m.Use, lent: Mapping[str, s.Expr] | None = None) -> s.Expr:
        """What needs no choice is worked out first, so that a repeated step does not change it."""
        at, phrase, given = self._card.at(node), node.phrase, node.arguments
        things = [each for name, each in given.items() if phrase.takes[name] != TRUTH]
        for each in sorted(things, key=lambda each: not is_fixed(each)):
            if each in node.numbers:
                self._settle(each)
            self.find(each)
        arguments = []
        for name, type in phrase.takes.items():
            if name not in given:
                arguments.append((lent or {})[name])
            elif type == TRUTH:
                arguments.append(self.test(given[name]))
            elif type.shape != "list" or given[name].role == "noun":
                arguments.append(self.one(given[name]))
            else:
                found = self.find(given[name])
                arguments.append(found.value if found.many else s.ListLiteral(at, (found.value,)))
        return s.Call(at, phrase.subject, tuple(arguments))

    def _settle(self, number: m.Meaning) -> None:
        """In "to each town, equal to the pieces there", the number is found anew for each town."""
        for each in number.walk():
            if isinstance(each, m.Ref) and not each.is_plural and self._is_at_hand(each.meant):
                self.one(each.meant.source)

    def total(self, noun: m.Meaning) -> s.Expr:
        """All that a noun covers, or its count if it is a tally: empty or 0 where there is nothing."""
        flow, at = self._flow, self._card.at(noun)
        if noun.role == "noun":
            return self._gathered(noun)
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
                return Found(s.Name(at, name.subject))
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
        if node.how == "every":
            return Found(self._options(node), many=True)
        return self._several(node) if node.is_plural else Found(self._pick(node, self._options(node)))

    def _worked_out(self, node: m.Formula) -> s.Expr:
        first, second = self.one(node.first), self.one(node.second)
        if node.test:
            return s.Conditional(first.at, first, self.test(node.test), second)
        if node.how == "min":
            return s.Call(first.at, "min", (first, second), builtin=True)
        return s.Call(
            first.at, "max", (s.Constant(first.at, 0), binary(first, node.how, second)), builtin=True
        )

    def _gathered(self, things: m.Meaning) -> s.Expr:
        """All that the words could mean."""
        found = self._flow.let_list(self._card.at(things), things.kind)
        with self._flow.inner() as inner:
            inner.increase(found, Values(inner).one(things))
        return found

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
        return found and mention.sort != "amount" and mention.value is None

    def _referred(self, node: m.Ref) -> Found:
        mention, many = node.meant, node.is_plural
        if self._is_at_hand(mention):
            return self.find(mention.source) if many else Found(self.one(mention.source))
        value = self._card.kept[mention]
        if mention.sort == "many" and not many:
            value = self._flow.let(s.Call(value.at, "first", (value,), builtin=True))
        if mention.sort != "amount" and not many:
            self._flow.guard(binary(value, "is not", None))
        return Found(value, many)

    def _options(self, node: m.Select) -> s.Expr:
        if node.noun:
            if self._asking and node.how in ("one", "random", "exactly"):
                self._pick_fruitful(node.noun)
            return self.one(node.noun)
        items = self._flow.let_list(self._card.at(node), node.kind)
        for member in node.listed:
            with self._flow.inner() as inner:
                asking = self._asking if node.how == "every" else None
                inner.increase(items, Values(inner, asking).find(member).value)
        return self._flow.let(s.Call(items.at, "distinct", (items,), builtin=True))

    def _pick_fruitful(self, noun: m.Meaning) -> None:
        """For "a piece in a town", offers only the towns that have a piece."""
        flow, choices = self._flow, choices_in(noun)
        where = choices[0] if len(choices) == 1 else None
        if not isinstance(where, m.Select) or where.how != "one" or where in flow.found:
            return
        rules = (each.phrase.rule for each in noun.walk() if isinstance(each, m.Use))
        if self._card.book.secret(noun.kind) or any(rule and rule.do for rule in rules):
            return
        options, fruitful = self._options(where), flow.let_list(self._card.at(where), where.kind)
        with flow.inner() as trial:
            tried = trial.loop(options)
            trial.found[where] = Found(tried)
            trial.guard(binary(count(Values(trial).one(noun)), ">", 0))
            trial.increase(fruitful, tried)
        picked = self._pick(where, fruitful)
        flow.found[where] = Found(picked)
        if mention := self._card.mention(where):
            flow.set(self._card.keep(mention), picked)

    def _pick(self, node: m.Select, options: s.Expr) -> s.Expr:
        flow = self._flow
        if node.how == "random":
            flow.guard(binary(count(options), ">", 0))
            return flow.let(s.Call(options.at, "random", (options,), builtin=True))
        if not self._asking:
            return flow.loop(options)
        picked = flow.let(self._ask(node, options))
        flow.guard(binary(picked, "is not", None))
        return picked

    def _ask(self, node: m.Select, options: s.Expr, may_pass: bool = False) -> s.Expr:
        assert self._asking
        card, at = self._card, self._card.at(node)
        noun = Node(Phrase(f"kinds.{node.kind}", "kind"), node.start, node.end)
        # A noun is quoted unless it is plural, or has a choice inside that is already made.
        if node.how == "one" and node.noun and not choices_in(node):
            noun = node.noun.words
        prompt = card.prompt("pick", effect=self._asking.words, noun=noun)
        openly = not card.book.secret(node.kind)
        return s.Ask(at, s.Name(at, "me"), prompt, options, may_pass=may_pass, openly=openly)

    def _several(self, node: m.Select) -> Found:
        flow, at = self._flow, self._card.at(node)
        limit = self.one(node.count) if node.count else None
        options, picked = self._options(node), flow.let_list(at, node.kind)
        if limit and node in self._card.prices:
            flow.guard(binary(count(options), ">=", limit))
        with flow.inner() as rounds:
            most = count(options)
            if limit and self._card.book.secret(node.kind):
                most = limit  # Not asking again would tell the others that no more fit.
            elif limit:
                most = s.Call(at, "min", (limit, most), builtin=True)
            rounds.repeat(most)
            choice = rounds.let(self._ask(node, binary(options, "-", picked), may_pass=node.how != "exactly"))
            rounds.add(s.If(at, binary(choice, "is", None), (s.Stop(at),)))
            rounds.increase(picked, choice)
        return Found(picked, many=True, needed=limit if node.how == "exactly" else None)

    def _how_many(self, node: m.Amount, limit: m.Meaning) -> s.Expr:
        assert self._asking
        at, prompt = self._card.at(node), self._card.prompt("amount", effect=self._asking.words)
        options = binary(s.Constant(at, 0), "..", self.one(limit))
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
                    amount = values._amount(node.left)
                    inner.guard(
                        binary(amount, node.operator, values._amount(node.right) if node.right else 1)
                    )
                case m.Use():
                    inner.guard(values.call(node))
            inner.set(holds, True)
        return negated(holds) if isinstance(node, m.Compare) and node.denied else holds

    def _amount(self, node: m.Meaning) -> s.Expr:
        return count(self.one(node)) if node.role == "noun" else self.one(node)

    def _widen(self, noun: m.Meaning, value: s.Expr, kind: str) -> None:
        """In "it is a red card", any card counts, even where the game's noun "card" means those in a hand."""
        book, wording = self._card.book, noun.words.wording
        for inner in noun.parts:
            if inner.role == "noun":
                self._widen(inner, value, kind)
        if wording and book.names_a_kind(wording) and book.fits(kind, noun.kind):
            itself = s.ListLiteral(value.at, (value,))
            self._flow.found[noun] = Found(binary(binary(self.one(noun), "-", itself), "+", itself))

    def matches(self, value: s.Expr, kind: str, description: m.Meaning) -> s.Expr:
        """Whether the value is the thing, or one of the things, that the words describe."""
        at = self._card.at(description)
        if isinstance(description, m.Particular) and description.how == "any":
            return s.IsA(at, value, description.kind)
        holds = self._flow.let(s.Constant(at, False))
        with self._flow.inner() as inner:
            values = Values(inner)
            if isinstance(description, m.Select) and description.how == "one" and description.noun:
                values._widen(description.noun, value, kind)
                inner.guard(binary(value, "in", values.one(description.noun)))
            else:
                inner.guard(binary(value, "is", values.one(description)))
            inner.set(holds, True)
        return holds
