"""Finds what "it", "there", "them" and "that many" mean, and the kind of each thing."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from rulekit.definition.model import Component
from rulekit.language.sentences.connectives import (
    LOOPS,
    PICKS,
    PLURALS,
    REFERENCES,
    SUFFIXES,
    TRIGGERS,
    TURN_TRIGGERS,
)
from rulekit.language.sentences.phrasebook import ANY_KIND, NUMBER, TRUTH, Phrasebook, Type
from rulekit.language.sentences.reading import Mention, Node
from rulekit.language.sentences.words import Refusal

_OPTIONAL = frozenset({"may", "only_if", "unless"})
"""What "if you do" shows to have happened."""
_TESTED = 'is only tested for, and nobody picks one. Name it again, with "a" or "each"'
_ONE_SIDE = "belongs to only one item of a list. Name it again"


class NothingMeant(Refusal):
    """A reference has no candidate of the kind that its slot takes."""


@dataclass(eq=False)
class _Candidate:
    mention: Mention
    clause: Node
    origin: str
    """`named`, `picked`, or `given` by an action, a loop or a trigger."""
    afresh: bool = False
    """Wins over every earlier candidate."""
    doubts: list[Node] = field(default_factory=list)
    """The finished steps inside which it may not have happened, or happened many times."""
    flaw: str = ""
    """Why it cannot be meant at all. Any hint follows a full stop.

    It is still a rival, so that an earlier one is not taken in silence.
    """


class References:
    def __init__(self, book: Phrasebook, component: Component, quote: Callable[[Node], str]) -> None:
        self._book, self._component, self._quote = book, component, quote
        self._candidates: list[_Candidate] = []
        self._waiting: Node | None = None
        self.links: dict[Node, Mention] = {}
        self.kinds: dict[Node, str] = {}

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
                self._alternatives(node, [node[name]])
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
        if gives and gives.base in self._book.definition.kinds:
            self.kinds[node] = gives.base
            result = self._add(
                Mention(node, "one" if gives.shape == "one" else "many", gives.base), clause, "given"
            )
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
                self._add(Mention(node, "amount", value=name), node, "given", True)
            elif type.base in self._book.definition.kinds:
                sort: Literal["one", "many"] = "one" if type.shape == "one" else "many"
                pattern = node.slots.get(name, node)
                described = self.kinds.get(pattern, ANY_KIND)
                kind = described if self._book.fits(described, type.base) else type.base
                mention = Mention(pattern, sort, kind, name)
                self._add(mention, node, "given", True)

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
                candidate.flaw = _TESTED

    def _comparison(self, node: Node, clause: Node) -> None:
        thing, other = node["thing"], node["other"]
        described = next((n.phrase.gives.base for n in other.walk() if n.phrase.gives), ANY_KIND)
        self._thing(thing, clause, like=described)
        start = len(self._candidates)
        self._thing(other, clause, like=self.kinds[thing])
        del self._candidates[start:]
        if not self._book.related(self.kinds[thing], self.kinds[other]):
            message = f'"{self._quote(thing)}" can never be "{self._quote(other)}"'
            raise Refusal(other.start, message, "They are different kinds of thing.")

    def _thing(self, node: Node, clause: Node, like: str = ANY_KIND) -> None:
        role, gives, start = node.role, node.phrase.gives, len(self._candidates)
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
                part.flaw = _ONE_SIDE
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
        if role not in PLURALS and role != "one_of" and any(inner.role in PLURALS for inner in node.walk()):
            candidate.flaw = 'comes to several things. Write "For each ..., ..."'
        return None

    def _kind(self, node: Node) -> str:
        book, gives = self._book, node.phrase.gives
        if node.role == "this":
            named = self.kinds[node["kind"]]
            if not book.fits(self._component.kind, named) or not book.fits(self._component.kind, node.wanted):
                message = (
                    f'"{self._quote(node)}" does not fit here: it is of the kind "{self._component.kind}"'
                )
                raise Refusal(node.start, message)
            return str(self._component.kind)
        if node.role in ("one_of", "both"):
            if kind := book.common_kind([self.kinds[inner] for inner in node.slots.values()]):
                return kind
            raise Refusal(node.start, f'"{self._quote(node)}" joins different kinds of thing')
        if gives:
            return gives.base
        return next((self.kinds[node[slot]] for slot in ("noun", "kind") if slot in node.slots), ANY_KIND)

    def _add(self, mention: Mention, clause: Node, origin: str, afresh: bool = False) -> _Candidate:
        self._candidates.append(_Candidate(mention, clause, origin, afresh))
        return self._candidates[-1]

    def _refer(self, node: Node, clause: Node, like: str) -> None:
        fitting = [c for c in self._candidates if self._suits(c, node, clause, like)]
        candidate = self._only(node, clause, fitting)
        self._check_usable(node, clause, candidate)
        self.links[node] = candidate.mention
        self.kinds[node] = candidate.mention.kind

    def _suits(self, candidate: _Candidate, node: Node, clause: Node, like: str) -> bool:
        mention, book = candidate.mention, self._book
        if (node.role == "that_many") != (mention.sort == "amount"):
            return False
        if mention.node.role in ("action", "choose") and candidate.clause is clause:
            return False
        if node.role == "that_many":
            return True
        if node.role in ("them", "those") and mention.sort != "many":
            return False
        if node.role == "chosen" and candidate.origin != "picked":
            return False
        named = node["kind"].phrase.gives if "kind" in node.slots else None
        return (
            book.fits(mention.kind, node.wanted)
            and book.related(mention.kind, like)
            and (named is None or book.fits(mention.kind, named.base))
        )

    def _only(self, node: Node, clause: Node, fitting: list[_Candidate]) -> _Candidate:
        if not fitting:
            what = f"no {self._book.kind_name(node.wanted)}" if node.wanted else "nothing"
            what = "no amount" if node.role == "that_many" else what
            raise NothingMeant(
                node.start,
                f'{what} comes before "{self._quote(node)}" for it to mean',
                'Name it, or bring one in first with "Choose ... ."',
            )
        if fresh := [c for c in fitting if c.afresh and not c.doubts]:
            start = next(c for c in fitting if c.clause is fresh[-1].clause and c.afresh)
            fitting = fitting[fitting.index(start) :]
        if not self._is_suffix_end(node, clause):
            # In "move it from X to there", "there" is not X.
            fitting = [c for c in fitting if c.origin != "named" or c.clause is not clause] or fitting
        first = next((index for index, c in enumerate(fitting) if c.origin != "named"), 0)
        distinct = {self._identity(c): c for c in fitting[first:]}
        if len(distinct) > 1:
            one, other = (self._describe(c.mention) for c in list(distinct.values())[-2:])
            hint = (
                'Put "that many" straight after the one step that it counts, and the other steps later.'
                if node.role == "that_many"
                else 'Name the one you mean, write "the chosen ...", or put the step straight after it.'
            )
            raise Refusal(node.start, f'"{self._quote(node)}" could mean {one} or {other}', hint)
        certain = [c for c in fitting[first:] if not c.doubts]
        return (certain or fitting)[-1]

    def _is_suffix_end(self, node: Node, clause: Node) -> bool:
        return clause.role in SUFFIXES and node.start >= clause["effect"].end

    def _identity(self, candidate: _Candidate) -> object:
        if candidate.origin != "named":
            return candidate
        return tuple(
            (node.phrase, node.number, self.links.get(node)) for node in candidate.mention.node.walk()
        )

    def _describe(self, mention: Mention) -> str:
        quoted = f'"{self._quote(mention.node)}"'
        return (
            f"the {mention.value} of {quoted}" if mention.value and mention.node.role == "trigger" else quoted
        )

    def _check_usable(self, node: Node, clause: Node, candidate: _Candidate) -> None:
        mention = candidate.mention
        means = f'"{self._quote(node)}" would mean {self._describe(mention)}, which'
        if candidate.flaw and (candidate.clause is not clause or candidate.flaw in (_TESTED, _ONE_SIDE)):
            flaw, _, hint = candidate.flaw.partition(". ")
            raise Refusal(node.start, f"{means} {flaw}", hint and f"{hint}.")
        if mention.sort == "many" and node.role not in ("them", "those") and candidate.clause is not clause:
            raise Refusal(node.start, f"{means} is several things", 'Write "them", or "For each ..., ...".')
        for doubt in candidate.doubts:
            if doubt.role in LOOPS or doubt.role in TURN_TRIGGERS or doubt.role == "this_turn":
                hint = 'Put this step in the same sentence, joined with "and".'
                raise Refusal(node.start, f"{means} may happen any number of times", hint)
            if mention.sort != "amount":
                hint = 'Begin this sentence with "If you do,", or join the two with "and".'
                raise Refusal(node.start, f"{means} may not have happened", hint)
        if mention.sort == "many" and self._waiting and mention.node.start < self._waiting.start:
            raise Refusal(node.start, f"{means} is a list and cannot be kept for later in the turn")


def _lists(gives: Type | None) -> bool:
    return gives is not None and gives.shape != "one"
