"""Writes the code that finds things and numbers, and that makes tests."""

from __future__ import annotations

from collections.abc import Mapping

from rulekit.cardtext.code.statement_run import Flow, Found, binary, count, negated
from rulekit.cardtext.meanings.choices import SOME, choices_in, is_fixed
from rulekit.cardtext.meanings.phrase_tree import Node
from rulekit.cardtext.vocabulary.connectives import (
    COUNTED_AGAIN,
    EVERY,
    FILTERS,
    PLURALS,
    REFERENCES,
    SEVERAL,
)
from rulekit.cardtext.vocabulary.phrasebook import TRUTH, Phrase
from rulekit.language.syntax import nodes as s

_COMPARISONS = {
    "there_are_at_least": ">=",
    "there_are_at_most": "<=",
    "there_are_exactly": "is",
    "there_are_none": "<",
    "there_are_more": ">",
    "there_are_fewer": "<",
    "with": ">=",
    "with_no": "<",
    "with_at_least": ">=",
    "with_at_most": "<=",
    "with_exactly": "is",
    "at_least": ">=",
    "no_more_than": "<=",
}


class Values:
    """Adds to `flow` whatever a value needs first. Where there is nothing to be had, the rest is skipped.

    `asking` is the step to name in prompts. Without one nobody picks: "a" goes through all that it could be.
    """

    def __init__(self, flow: Flow, asking: Node | None = None) -> None:
        self._flow, self._card, self._asking = flow, flow.card, asking
        self._kinds = flow.card.reading.kinds

    def one(self, node: Node) -> s.Expr:
        found = self.find(node)
        if found.many:
            found = self._flow.found[node] = Found(self._flow.loop(found.value), needed=found.needed)
        return found.value

    def find(self, node: Node) -> Found:
        if node not in self._flow.found:
            found = self._flow.found[node] = self._find(node)
            mention = self._card.mention(node)
            if mention and node.role != "noun":
                store = self._flow.increase if found.many else self._flow.set
                store(self._card.keep(mention), found.value)
        return self._flow.found[node]

    def call(self, node: Node, lent: Mapping[str, s.Expr] | None = None) -> s.Expr:
        """What needs no choice is worked out first, so that a repeated step does not change it."""
        at, phrase = self._card.at(node), node.phrase
        slots = {name: inner for name, inner in node.slots.items() if phrase.takes[name] != TRUTH}
        for inner in sorted(slots.values(), key=lambda inner: not is_fixed(inner)):
            self.find(inner)
        arguments = []
        for name, type in phrase.takes.items():
            if name not in node.slots:
                arguments.append((lent or {})[name])
            elif type == TRUTH:
                arguments.append(self.test(node[name]))
            elif type.shape != "list" or node[name].role == "noun":
                arguments.append(self.one(node[name]))
            else:
                found = self.find(node[name])
                arguments.append(found.value if found.many else s.ListLiteral(at, (found.value,)))
        return s.Call(at, phrase.subject, tuple(arguments))

    def total(self, noun: Node) -> s.Expr:
        """All that a noun covers, or its count if it is a tally: empty or 0 where there is nothing."""
        flow, at = self._flow, self._card.at(noun)
        total = flow.let_list(at, self._kinds[noun]) if noun.role == "noun" else flow.let(s.Constant(at, 0))
        with flow.inner() as inner:
            inner.increase(total, Values(inner).one(noun))
        return total

    def _count(self, noun: Node) -> s.Expr:
        return count(self.total(noun)) if noun.role == "noun" else self.total(noun)

    def _find(self, node: Node) -> Found:
        flow, role, at = self._flow, node.role, self._card.at(node)
        if role in ("digits", "one"):
            return Found(s.Constant(at, node.number if role == "digits" else 1))
        if role == "name":
            return Found(s.Name(at, node.phrase.subject))
        if role == "this":
            return Found(self._card.this)
        if role in REFERENCES:
            return self._referred(node)
        if role == "number_of":
            return Found(self._count(node["noun"]))
        if role == "at_most":
            return Found(self._how_many(node))
        if node.phrase.id in FILTERS:
            return Found(flow.let(self._filtered(node)))
        if node.phrase.id in COUNTED_AGAIN:
            return Found(self.find(node["noun"]).value)
        if node.phrase.rule:
            value = flow.let(self.call(node))
            if role == "value":
                flow.guard(binary(value, "is not", None))
            return Found(value, many=role == "values")
        if role in EVERY:
            return Found(self._options(node), many=True)
        if role in SEVERAL:
            return self._several(node)
        return Found(self._pick(node, self._options(node)))

    def _filtered(self, node: Node) -> s.Expr:
        at, id, name = self._card.at(node), node.phrase.id, self._card.invent("each")
        places, whole = self.one(node["noun"]), node["part"].phrase.whole
        assert whole
        held: s.Expr = s.Call(at, whole.subject, (s.Name(at, name),))
        held = count(held) if whole.role == "noun" else held
        if id not in _COMPARISONS:
            return s.Each(at, name, places, ranking="highest" if id == "with_most" else "lowest", key=held)
        limit = self.one(node["count"]) if "count" in node.slots else 1
        return s.Each(at, name, places, where=binary(held, _COMPARISONS[id], limit))

    def _referred(self, node: Node) -> Found:
        mention = self._card.reading.links[node]
        many = node.role in PLURALS and mention.sort == "many"
        # One that is not kept yet comes from this same step, whose parts are not found in the order written.
        at_hand = mention.node in self._flow.found or mention not in self._card.kept
        if at_hand and mention.sort != "amount" and mention.value is None:
            return self.find(mention.node) if many else Found(self.one(mention.node))
        value = self._card.kept[mention]
        if mention.sort == "many" and not many:
            value = self._flow.let(s.Call(value.at, "first", (value,), builtin=True))
        if mention.sort != "amount" and not many:
            self._flow.guard(binary(value, "is not", None))
        return Found(value, many)

    def _options(self, node: Node) -> s.Expr:
        if "noun" in node.slots:
            if self._asking and node.role in ("a", "random", "exactly"):
                self._pick_fruitful(node["noun"])
            return self.one(node["noun"])
        items = self._flow.let_list(self._card.at(node), self._kinds[node])
        for member in node.members():
            with self._flow.inner() as inner:
                asking = self._asking if node.role == "both" else None
                inner.increase(items, Values(inner, asking).find(member).value)
        return self._flow.let(s.Call(items.at, "distinct", (items,), builtin=True))

    def _pick_fruitful(self, noun: Node) -> None:
        """For "a piece in a town", offers only the towns that have a piece."""
        choices = choices_in(noun)
        if len(choices) != 1 or choices[0].role not in SOME or choices[0] in self._flow.found:
            return
        if self._card.book.secret(self._kinds[noun]) or any(
            n.phrase.rule and n.phrase.rule.do for n in noun.walk()
        ):
            return
        flow, where = self._flow, choices[0]
        options, fruitful = self._options(where), flow.let_list(self._card.at(where), self._kinds[where])
        with flow.inner() as trial:
            tried = trial.loop(options)
            trial.found[where] = Found(tried)
            trial.guard(binary(count(Values(trial).one(noun)), ">", 0))
            trial.increase(fruitful, tried)
        picked = self._pick(where, fruitful)
        flow.found[where] = Found(picked)
        if mention := self._card.mention(where):
            flow.set(self._card.keep(mention), picked)

    def _pick(self, node: Node, options: s.Expr) -> s.Expr:
        flow = self._flow
        if node.role == "random":
            flow.guard(binary(count(options), ">", 0))
            return flow.let(s.Call(options.at, "random", (options,), builtin=True))
        if not self._asking:
            return flow.loop(options)
        picked = flow.let(self._ask(node, options))
        flow.guard(binary(picked, "is not", None))
        return picked

    def _ask(self, node: Node, options: s.Expr, may_pass: bool = False) -> s.Expr:
        assert self._asking
        card, at, kind = self._card, self._card.at(node), self._kinds[node]
        noun = Node(Phrase(f"kinds.{kind}", "kind"), node.start, node.end)
        # A noun is quoted unless it is plural, or has a choice inside that is already made.
        if node.role == "a" and not choices_in(node):
            noun = node["noun"]
        prompt = card.prompt("pick", effect=self._asking, noun=noun)
        return s.Ask(
            at, s.Name(at, "me"), prompt, options, may_pass=may_pass, openly=not card.book.secret(kind)
        )

    def _several(self, node: Node) -> Found:
        flow, at, kind = self._flow, self._card.at(node), self._kinds[node]
        limit = self.one(node["count"]) if "count" in node.slots else None
        options, picked = self._options(node), flow.let_list(at, kind)
        with flow.inner() as rounds:
            most = count(options)
            if limit and self._card.book.secret(kind):
                most = limit  # Not asking again would tell the others that no more fit.
            elif limit:
                most = s.Call(at, "min", (limit, most), builtin=True)
            rounds.repeat(most)
            choice = rounds.let(
                self._ask(node, binary(options, "-", picked), may_pass=node.role != "exactly")
            )
            rounds.add(s.If(at, binary(choice, "is", None), (s.Stop(at),)))
            rounds.increase(picked, choice)
        return Found(picked, many=True, needed=limit if node.role == "exactly" else None)

    def _how_many(self, node: Node) -> s.Expr:
        assert self._asking
        at, prompt = self._card.at(node), self._card.prompt("amount", effect=self._asking)
        options = binary(s.Constant(at, 0), "..", self.one(node["count"]))
        amount = self._flow.let(s.Ask(at, s.Name(at, "me"), prompt, options, openly=True))
        self._flow.guard(binary(amount, "is not", None))
        self._flow.guard(binary(amount, ">", 0))
        return amount

    def test(self, node: Node) -> s.Expr:
        flow, at = self._flow, self._card.at(node)
        if node.role in ("both_hold", "either_holds"):
            operator = "and" if node.role == "both_hold" else "or"
            return binary(self.test(node["first"]), operator, self.test(node["second"]))
        subject = node["thing"] if node.role in ("is", "is_not") else None
        every = next((inner for inner in choices_in(node) if inner.role in EVERY), None)
        if every is None:
            return self._holds_for_some(node, subject)
        holds = flow.let(s.Constant(at, False))
        with flow.inner() as inner:
            values = Values(inner)
            values.find(every)
            inner.set(holds, True)
            values.one(every)
            inner.guard(negated(values._holds_for_some(node, subject)))
            inner.set(holds, False)
        return holds

    def _holds_for_some(self, node: Node, subject: Node | None) -> s.Expr:
        holds = self._flow.let(s.Constant(self._card.at(node), False))
        with self._flow.inner() as inner:
            values = Values(inner)
            if subject:
                matches = values.matches(values.one(subject), self._kinds[subject], node["other"])
                inner.guard(matches if node.role == "is" else negated(matches))
            elif node.role == "test":
                inner.guard(values.call(node))
            else:
                amount = values._amount(node["noun" if "noun" in node.slots else "number"])
                against = node.slots.get("count") or node.slots.get("other")
                limit = values._amount(against) if against else 1
                inner.guard(binary(amount, _COMPARISONS.get(node.role, ">="), limit))
            inner.set(holds, True)
        return negated(holds) if node.role == "there_is_no" else holds

    def _amount(self, node: Node) -> s.Expr:
        return count(self.one(node)) if node.role == "noun" else self.one(node)

    def _widen(self, noun: Node, value: s.Expr, kind: str) -> None:
        """In "it is a red card", any card counts, even where the game's noun "card" means those in a hand."""
        book = self._card.book
        for inner in noun.slots.values():
            if inner.role == "noun":
                self._widen(inner, value, kind)
        if noun.wording and book.names_a_kind(noun.wording) and book.fits(kind, self._kinds[noun]):
            itself = s.ListLiteral(value.at, (value,))
            self._flow.found[noun] = Found(binary(binary(self.one(noun), "-", itself), "+", itself))

    def matches(self, value: s.Expr, kind: str, pattern: Node) -> s.Expr:
        """Whether the value is the thing, or one of the things, that the words describe."""
        at = self._card.at(pattern)
        if pattern.role == "any":
            return s.IsA(at, value, self._kinds[pattern])
        holds = self._flow.let(s.Constant(at, False))
        with self._flow.inner() as inner:
            values = Values(inner)
            if pattern.role == "a":
                values._widen(pattern["noun"], value, kind)
                inner.guard(binary(value, "in", values.one(pattern["noun"])))
            else:
                inner.guard(binary(value, "is", values.one(pattern)))
            inner.set(holds, True)
        return holds
