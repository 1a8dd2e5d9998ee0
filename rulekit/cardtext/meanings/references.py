"""Walks a text in order, noting the kind of each thing and what "it" or "that many" could mean later."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from rulekit.cardtext.meanings.candidates import ONE_SIDE, TESTED, Candidates
from rulekit.cardtext.meanings.phrase_tree import Mention, Node, is_plural
from rulekit.cardtext.meanings.rivals import Candidate
from rulekit.cardtext.vocabulary.connectives import (
    COUNTED_AGAIN,
    PICKS,
    PLURALS,
    REFERENCES,
    SUFFIXES,
    TRIGGERS,
    TURN_TRIGGERS,
)
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import ANY_KIND, NUMBER, TRUTH, Phrasebook, SlotType
from rulekit.definition.model import Component

_OPTIONAL = frozenset({"may", "only_if", "unless"})
"""What "if you do" shows to have happened."""


class References(Candidates):
    def __init__(self, book: Phrasebook, component: Component, quote: Callable[[Node], str]) -> None:
        super().__init__(book, quote)
        self._component = component

    def follow(self, plan: Sequence[Node], standing: bool) -> None:
        for step in plan:
            if standing:
                self._candidates = []
            self._step(step)

    @contextmanager
    def _doubtful(self, step: Node) -> Iterator[None]:
        start = len(self._candidates)
        yield
        for candidate in self._candidates[start:]:
            candidate.doubts.append(step)

    def _step(self, node: Node, clause: Node | None = None) -> None:
        """`clause` is the outer step when its end may refer to this one."""
        role = node.role
        if role in ("action", "choose", "change"):
            self._action(node, clause or node)
        elif role in ("and", "then"):
            self._step(node["first"])
            self._step(node["second"])
        elif role == "or":
            self._alternatives(node, node.members())
        elif role == "branch":
            self._branch(node)
        elif role in ("if", "while"):
            self._test(node["condition"], node["condition"])
            self._alternatives(node, [inner for name, inner in node.slots.items() if name != "condition"])
        elif role in SUFFIXES:
            self._suffix(node)
        elif role == "may" and clause:
            self._step(node["effect"], clause)
        else:
            with self._doubtful(node):
                self._opened(node)

    def _opened(self, node: Node) -> None:
        waiting = self._waiting
        if node.role in TURN_TRIGGERS or node.role == "this_turn":
            self._waiting = node
        if node.role == "for_each":
            self._thing(node["noun"], node["noun"])
            if node["noun"].role == "noun":
                self._add(Mention(node["noun"], "one", self.kinds[node["noun"]]), node["noun"], "given", True)
        elif node.role == "repeat":
            self._thing(node["count"], node)
        elif node.role in TRIGGERS:
            self._trigger(node["trigger"])
        self._step(node["change" if node.role == "this_turn" else "effect"])
        self._waiting = waiting

    def _suffix(self, node: Node) -> None:
        with self._doubtful(node):
            self._step(node["effect"], node)
            for name, end in node.slots.items():
                if name == "condition":
                    self._test(end, node)
                elif name in ("noun", "count"):
                    self._thing(end, node)
        if "other" in node.slots:
            self._alternatives(node, [node["other"]])

    def _alternatives(self, whole: Node, steps: Sequence[Node]) -> None:
        """Only one of them happens, so none is a rival inside another."""
        before, after = self._candidates, []
        for step in steps:
            self._candidates = list(before)
            with self._doubtful(whole):
                self._step(step)
            after += self._candidates[len(before) :]
        self._candidates = before + after

    def _branch(self, node: Node) -> None:
        start = len(self._candidates)
        self._step(node["tried"])
        tried = {candidate: candidate.doubts for candidate in self._candidates[start:]}
        before, after = self._candidates, []
        for name in ("done", "not_done"):
            for candidate, doubts in tried.items():
                candidate.doubts = [d for d in doubts if name != "done" or d.role not in _OPTIONAL]
            if name in node.slots:
                self._candidates = list(before)
                undone = self._undone
                if name == "not_done":
                    self._undone = undone | dict.fromkeys(tried, node[name])
                self._alternatives(node, [node[name]])
                self._undone = undone
                after += self._candidates[len(before) :]
        self._candidates = before + after

    def _action(self, node: Node, clause: Node) -> None:
        start = len(self._candidates)
        for inner in node.slots.values():
            self._thing(inner, clause)
        if node.role == "choose" and len(self._candidates) > start:
            self._candidates[-1].afresh = True
        if node.role == "change":
            return
        gives, roles = node.phrase.gives, {inner.role for inner in node.walk()}
        if not self._has_plural(node):
            roles -= PLURALS
        if gives and gives.base in self._book.definition.kinds:
            self.kinds[node] = gives.base
            single = gives.shape == "one" or (_asks_for_one(node) and not roles & PLURALS)
            result = self._add(Mention(node, "one" if single else "many", gives.base), clause, "given")
            if roles & PLURALS and gives.shape == "one":
                result.flaw = "gives several things"
        numbers = list(node.phrase.takes.values()).count(NUMBER)
        counts = gives == NUMBER or numbers or roles & PLURALS or (gives and gives.shape != "one")
        if counts and "that_many" not in roles:
            varies = bool(roles & (PLURALS - {"exactly"} | {"at_most"}))
            amount = self._add(Mention(node, "amount"), clause, "given", varies)
            if numbers and gives != NUMBER and not (gives == TRUTH and numbers == 1) and not _lists(gives):
                amount.flaw = "does not tell how much it did. Its rule should give a number"

    def _trigger(self, node: Node) -> None:
        start = len(self._candidates)
        for inner in node.slots.values():
            self._thing(inner, node)
        del self._candidates[start:]
        values = {**node.phrase.takes}
        if gives := node.phrase.gives:
            values = {name: type for name, type in values.items() if type != NUMBER or gives != NUMBER}
            values["result"] = gives
        for name, type in values.items():
            if type == NUMBER:
                self._add(Mention(node, "amount", value=name), node, "given", True).unspoken = True
            elif type.base in self._book.definition.kinds:
                sort: Literal["one", "many"] = "one" if type.shape == "one" else "many"
                pattern = node.slots.get(name, node)
                described = self.kinds.get(pattern, ANY_KIND)
                kind = described if self._book.fits(described, type.base) else type.base
                mention = Mention(pattern, sort, kind, name)
                spoken = name in node.slots or self._says_kind(node, kind)
                self._add(mention, node, "given", True).unspoken = not spoken

    def _says_kind(self, trigger: Node, kind: str) -> bool:
        """As "you play a card" does, though it has no slot for the card."""
        words = self._book.lexicon.words(self._book.kind_name(kind))
        return bool(trigger.wording and {word.key for word in words} <= trigger.wording.keys)

    def _test(self, node: Node, clause: Node) -> None:
        if node.role in ("both_hold", "either_holds"):
            for test in node.members():
                self._test(test, clause)
            return
        start = len(self._candidates)
        if node.role in ("is", "is_not"):
            self._comparison(node, clause)
        else:
            for inner in node.slots.values():
                self._thing(inner, clause)
        if "noun" in node.slots:
            self._add(Mention(node["noun"], "amount"), clause, "given")
            if node["noun"].role == "noun":
                self._add(Mention(node["noun"], "one", self.kinds[node["noun"]]), clause, "given")
        for candidate in self._candidates[start:]:
            if candidate.origin != "named":
                candidate.flaw = TESTED

    def _comparison(self, node: Node, clause: Node) -> None:
        thing, other = node["thing"], node["other"]
        described = next((n.phrase.gives.base for n in other.walk() if n.phrase.gives), ANY_KIND)
        self._thing(thing, clause, like=described)
        start = len(self._candidates)
        self._thing(other, clause, like=self.kinds[thing])
        del self._candidates[start:]
        if not self._book.related(self.kinds[thing], self.kinds[other]):
            message = f'"{self._quote(thing)}" can never be "{self._quote(other)}"'
            raise Refusal("wrong-type", other, message, "They are different kinds of thing.")

    def _thing(self, node: Node, clause: Node, like: str = ANY_KIND) -> None:
        role, gives, start = node.role, node.phrase.gives, len(self._candidates)
        if node in self.kinds:
            return None  # The place in "has more A than B" belongs to both.
        if role in REFERENCES:
            return self._refer(node, clause, like)
        if role == "test" or role.startswith(("there_", "is", "at_least", "no_more")):
            return self._test(node, clause)
        for inner in node.slots.values():
            self._thing(inner, clause, like if role in ("one_of", "both") else ANY_KIND)
        kind = self.kinds[node] = self._kind(node)
        if role in ("one_of", "both"):
            parts = [c for c in self._candidates[start:] if not self._book.related(c.mention.kind, kind)]
            self._candidates[start:] = parts
            for part in parts:
                part.flaw = ONE_SIDE
        if role in ("name", "this", "value", "values") and not node.phrase.asks:
            inner_ones = self._candidates[start:]
            self._candidates[start:] = [
                c for c in inner_ones if c.origin != "named" or c.mention.kind != kind
            ]
            chosen = any(c.origin != "named" and c.mention.kind == kind for c in inner_ones)
            origin = "given" if chosen else "named"
        elif role in PICKS | PLURALS or (gives and role in ("value", "values")):
            origin = "given" if role in ("each", "all", "both") else "picked"
        else:
            return None
        candidate = self._add(Mention(node, "many" if role in PLURALS else "one", kind), clause, origin)
        if role == "exactly" and node["count"].number == 1:
            candidate.single = node["noun"].phrase.id in COUNTED_AGAIN or not self._has_plural(node["noun"])
        if role not in PLURALS and role != "one_of" and self._has_plural(node):
            candidate.flaw = 'comes to several things. Write "For each ..., ..."'
        return None

    def _has_plural(self, node: Node) -> bool:
        return any(is_plural(inner, self.links) for inner in node.walk())

    def _kind(self, node: Node) -> str:
        book, gives = self._book, node.phrase.gives
        if node.role == "this":
            named = self.kinds[node["kind"]]
            if not book.fits(self._component.kind, named) or not book.fits(self._component.kind, node.wanted):
                message = (
                    f'"{self._quote(node)}" does not fit here: it is of the kind "{self._component.kind}"'
                )
                raise Refusal("unclear-text", node, message)
            return str(self._component.kind)
        if node.role in ("one_of", "both"):
            if kind := book.common_kind([self.kinds[inner] for inner in node.slots.values()]):
                return kind
            raise Refusal("wrong-type", node, f'"{self._quote(node)}" joins different kinds of thing')
        if gives:
            return gives.base
        return next((self.kinds[node[slot]] for slot in ("noun", "kind") if slot in node.slots), ANY_KIND)

    def _add(self, mention: Mention, clause: Node, origin: str, afresh: bool = False) -> Candidate:
        self._candidates.append(Candidate(mention, clause, origin, afresh))
        return self._candidates[-1]


def _asks_for_one(action: Node) -> bool:
    """Then the list that it gives is "it", as after "draw a card"."""
    numbers = [inner for name, inner in action.slots.items() if action.phrase.takes[name] == NUMBER]
    return len(numbers) == 1 and (numbers[0].role == "one" or numbers[0].number == 1)


def _lists(gives: SlotType | None) -> bool:
    return gives is not None and gives.shape != "one"
