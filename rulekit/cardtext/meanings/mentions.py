"""Settles the kind of each thing in a step or a test, and notes it for later words to refer to."""

from __future__ import annotations

from collections.abc import Callable

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.candidates import ONE_SIDE, TESTED, NothingMeant
from rulekit.cardtext.meanings.homes import Homes, group_of
from rulekit.cardtext.meanings.rivals import Candidate
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import ANY_KIND
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import Component


class Mentions(Homes):
    def __init__(
        self, book: Phrasebook, component: Component, quote: Callable[[m.Meaning], str], doubts: Doubts
    ) -> None:
        super().__init__(book, quote, doubts)
        self._component = component

    def _thing(self, node: m.Meaning, clause: m.Meaning, like: str = ANY_KIND) -> None:
        if node in self._settled:
            return
        self._settled.add(node)
        if isinstance(node, m.Ref):
            self._refer(node, clause, like)
            if self._doubts.lenient and node.called and node.how == "one":  # It is "it" from here on.
                self._candidates.append(Candidate(node.meant, clause, "given", True))
            elif node.how == "rest":
                self._add(m.Mention(node, "many", node.kind), clause, "given", True)
            return
        self._take_sides(node)
        self._house_counts(node)
        self._house_pick(node)
        self._check_own_kind(node)
        self._check_stand_in(node)
        if isinstance(node, m.Compare | m.Matches | m.Group) or node.role == "test":
            self._test(node, clause)
            return
        start, listed = len(self._candidates), isinstance(node, m.Select) and bool(node.listed)
        for part in node.parts:
            if isinstance(node, m.Except) and part is node.things:
                with self._described(True):
                    self._thing(part, clause, node.noun.kind)
            elif isinstance(node, m.History) or (isinstance(node, m.Copies) and not isinstance(part, m.Ref)):
                with self._described(True):
                    self._thing(part, clause)
            else:
                self._thing(
                    part,
                    clause,
                    like if listed else node.kind if part is getattr(node, "group", None) else ANY_KIND,
                )
        node.kind = self._kind(node)
        self._finish(node)
        if listed:
            parts = [c for c in self._candidates[start:] if not self._book.related(c.mention.kind, node.kind)]
            self._candidates[start:] = parts
            for candidate in parts:
                candidate.flaw = ONE_SIDE
        if origin := self._origin(node, start):
            self._bring_in(node, clause, origin)

    def _test(self, node: m.Meaning, clause: m.Meaning) -> None:
        if isinstance(node, m.Group):
            for test in node.members:
                self._test(test, clause)
            return
        start = len(self._candidates)
        self._take_sides(node)
        self._house_counts(node)
        if isinstance(node, m.Matches):
            self._match(node, clause)
        else:
            for part in node.parts:
                self._thing(part, clause)
        if (
            isinstance(node, m.Compare)
            and (noun := node.left).role in ("noun", "tally")
            and not isinstance(noun, m.Ref | m.History)
        ):
            self._add(m.Mention(noun, "amount"), clause, "given")
            if noun.role == "noun" and not (node.denied and self._doubts.lenient):
                self._add(m.Mention(noun, "one", noun.kind), clause, "given")
        for candidate in self._candidates[start:]:
            if candidate.origin != "named" and any(
                candidate.mention.source is each for each in node.walk() if not isinstance(each, m.Ref)
            ):
                candidate.flaw = TESTED

    def _match(self, node: m.Matches, clause: m.Meaning) -> None:
        thing, other = node.thing, node.description
        described = next((n.phrase.gives.base for n in other.words.walk() if n.phrase.gives), ANY_KIND)
        self._thing(thing, clause, like=described)
        with self._described(True):
            self._thing(other, clause, like=thing.kind)
        if not self._book.related(thing.kind, other.kind):
            message = f'"{self._quote(thing)}" can never be "{self._quote(other)}"'
            raise Refusal("wrong-type", other, message, "They are different kinds of thing.")

    def _check_own_kind(self, node: m.Meaning) -> None:
        """A phrase that speaks of this very card is for cards of its kind."""
        own = (
            node.phrase.takes.get("this")
            if isinstance(node, m.Use) and "this" not in node.arguments
            else None
        )
        if own and not self._book.fits(self._component.kind, own.base):
            raise NothingMeant(
                "unplayable-text",
                node,
                f'"{self._quote(node)}" is only for a {self._book.kind_name(own.base)}',
            )

    def _check_stand_in(self, node: m.Meaning) -> None:
        """ "An adjacent one" is a town only after a town."""
        phrase = node.words.phrase
        if isinstance(node, m.Use) and phrase.is_marked("stands_in") and not phrase.is_marked("placeless"):
            kind = phrase.gives.base if phrase.gives else ANY_KIND
            if not any(
                each.mention.kind and self._book.related(each.mention.kind, kind) for each in self._candidates
            ):
                raise NothingMeant(
                    "unclear-text", node, f'it is unclear what "{self._quote(node)}" stands for'
                )

    def _origin(self, node: m.Meaning, start: int) -> str | None:
        """How it comes to mind, if it does. The candidates from `start` on are those inside it."""
        if isinstance(node, m.Select):
            return "given" if node.how == "every" else "picked"
        if not (
            node.role in ("value", "values")
            or (isinstance(node, m.Particular) and node.how in ("name", "this"))
        ):
            return None
        if m.asks(node):
            return "picked"
        alike = [c for c in self._candidates[start:] if c.mention.kind == node.kind]
        self._candidates[start:] = [
            c for c in self._candidates[start:] if c not in alike or c.origin != "named"
        ]
        return "given" if any(c.origin != "named" for c in alike) else "named"

    def _bring_in(self, node: m.Meaning, clause: m.Meaning, origin: str) -> None:
        candidate = self._add(
            m.Mention(node, "many" if node.sounds_plural else "one", node.kind), clause, origin
        )
        if isinstance(node, m.Select) and node.how == "exactly" and node.noun and is_one(node.count):
            candidate.single = (
                bool(group_of(node)) or isinstance(node.noun, m.Among) or not has_plural(node.noun)
            )
        # After "reveal this" in answer to a card, "it" is still that card.
        candidate.minor = isinstance(node, m.Particular) and any(c.mention.value for c in self._candidates)
        if candidate.minor and clause.words.phrase.is_marked("parks"):
            candidate.minor, candidate.afresh = False, True
        if not node.sounds_plural and not (isinstance(node, m.Select) and node.listed) and has_plural(node):
            candidate.flaw = 'comes to several things. Write "For each ..., ..."'

    def _kind(self, node: m.Meaning) -> str:
        book, own = self._book, str(self._component.kind)
        match node:
            case m.Particular(how="this", called=called):
                named = called.gives.base if called and called.gives else ANY_KIND
                if not (book.fits(own, named) and book.fits(own, node.words.wanted)):
                    message = f'"{self._quote(node)}" does not fit here: it is of the kind "{own}"'
                    raise Refusal("unclear-text", node, message)
                return own
            case m.Particular(how="you"):
                return book.terms.players.kind
            case m.Particular(called=phrase) | m.Use(phrase=phrase):
                return phrase.gives.base if phrase and phrase.gives else ANY_KIND
            case m.From():
                kinds = [each.kind for each in (node.noun, node, node.group) if each and each.kind]
                kinds += [str(zone.holds) for zone in node.zones[:1]]
                return next((kind for kind in kinds if all(book.fits(kind, k) for k in kinds)), kinds[0])
            case m.Union():
                return book.common_kind([each.kind for each in node.nouns])
            case m.Select(noun=None):
                if kind := book.common_kind([each.kind for each in node.listed]):
                    return kind
                message = f'"{self._quote(node)}" joins different kinds of thing'
                if book.is_wider:  # A word such as "Treasure" can be a sort of card, or such a card.
                    raise NothingMeant("wrong-type", node.listed[-1], message)
                raise Refusal("wrong-type", node, message)
            case (
                m.Select(noun=m.Meaning() as noun)
                | m.Narrow(noun=noun)
                | m.Except(noun=noun)
                | m.Among(things=noun)
                | m.Copies(card=noun)
            ):
                return noun.kind
        return ANY_KIND

    def _add(self, mention: m.Mention, clause: m.Meaning, origin: str, afresh: bool = False) -> Candidate:
        self._candidates.append(Candidate(mention, clause, origin, afresh))
        return self._candidates[-1]


def has_plural(node: m.Meaning) -> bool:
    return any(inner.is_plural for inner in m.repeating(node))


def is_one(number: m.Meaning | None) -> bool:
    return isinstance(number, m.Amount) and (number.how, number.number) == ("number", 1)
