"""The part of the construer that says where a noun's things lie, and how some of them are picked."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.candidates import NothingMeant
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.phrase_tree import Node, implied
from rulekit.cardtext.vocabulary.constructions import SINGLE_WORDS
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, Phrase, SlotType
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook


def narrowed_slot(noun: m.Meaning) -> str | None:
    """Where the noun is that this one narrows, as "red {cards}" does."""
    if not isinstance(noun, m.Use):
        return None
    lists = (name for name, each in noun.arguments.items() if each.role == "noun")
    return next((name for name in lists if noun.phrase.takes[name].shape == "list"), None)


def heads(noun: m.Meaning) -> Iterator[m.Meaning]:
    """What is left of a noun without all that narrows it."""
    if isinstance(noun, m.Union):
        yield from (head for each in noun.nouns for head in heads(each))
    elif isinstance(noun, m.Narrow | m.Except):
        yield from heads(noun.noun)
    elif isinstance(noun, m.Use) and (slot := narrowed_slot(noun)):
        yield from heads(noun.arguments[slot])
    else:
        yield noun


def rebased(noun: m.Meaning, place: Callable[[m.Meaning], m.Meaning]) -> m.Meaning:
    """With each of its heads put in a place. So "the dearest card in your hand" is the dearest of those."""
    if isinstance(noun, m.Union):
        if all(each is next(heads(each)) and is_placeless(each) for each in noun.nouns):
            return place(noun)
        noun.amend(nouns=[rebased(each, place) for each in noun.nouns])
    elif isinstance(noun, m.Narrow | m.Except):
        noun.amend(noun=rebased(noun.noun, place))
    elif isinstance(noun, m.Use) and (slot := narrowed_slot(noun)):
        noun.amend(arguments={**noun.arguments, slot: rebased(noun.arguments[slot], place)})
    else:
        return place(noun)
    return noun


def is_placeless(head: m.Meaning) -> bool:
    """Whether it covers things wherever they are, as the bare name of a kind does."""
    if isinstance(head, m.Union):
        return all(map(is_placeless, heads(head)))
    return isinstance(head, m.Copies) or (isinstance(head, m.Use) and head.phrase.is_marked("placeless"))


def is_only_a_kind(head: m.Meaning, book: Phrasebook) -> bool:
    """Such as "card", also where the game's own noun means those in a hand."""
    if not isinstance(head, m.Use) or head.arguments or head.whose or not head.words.wording:
        return False
    return head.phrase.usage.template in ("kind.any_of", "kind.one") or book.names_a_kind(head.words.wording)


def kind_of(noun: m.Meaning) -> str:
    """As far as its words tell, before any reference is settled."""
    head = next(heads(noun))
    if isinstance(head, m.From):
        return head.kind
    return next((node.phrase.gives.base for node in head.words.walk() if node.phrase.gives), ANY_KIND)


def called(node: Node) -> Any:
    return node["kind"].phrase if "kind" in node.slots else None


def deed(node: Node) -> m.Deed | None:
    words = {name: node[name].key for name in SINGLE_WORDS if name in node.slots}
    return m.Deed(**words) if words else None


class NounConstruer(ABC):
    def __init__(self, book: Phrasebook, quote: Callable[[Stretch], str], doubts: Doubts) -> None:
        self._book, self._quote, self._doubts = book, quote, doubts
        self._made: dict[Node, m.Meaning] = {}

    def of(self, node: Node) -> m.Meaning:
        if node not in self._made:
            self._made[node] = self._make(node)
        return self._made[node]

    @abstractmethod
    def _make(self, node: Node) -> m.Meaning: ...

    def _slot(self, node: Node, *names: str) -> Any:
        """The meaning of the first of these slots that it has."""
        return next((self.of(node[name]) for name in names if name in node.slots), None)

    # Where things are

    def _placed(self, node: Node, noun: m.Meaning, **where: Any) -> m.Meaning:
        def place(head: m.Meaning) -> m.Meaning:
            if isinstance(head, m.From) and not (head.zones or head.group) and not where.get("group"):
                head.amend(**{key: value for key, value in where.items() if value})  # "your cards in play"
                return head
            found = m.From(node, None if is_only_a_kind(head, self._book) else head, **where)
            found.kind = kind_of(head)
            return found

        return rebased(noun, place)

    def _source(self, source: Node) -> dict[str, Any]:
        if zone := source.phrase.usage.zone:
            whose = self._slot(source, WHOSE)
            if not whose and source.says_you(self._book):
                whose = m.Particular(implied("you", source.start), "you", None)
            return {"zones": (zone,), "whose": whose}
        return {"group": self.of(source)}

    def _from(self, node: Node, how: str) -> m.Meaning:
        noun, terms = self.of(node["noun"]), self._book.terms
        if how == "source":
            return self._placed(node, noun, **self._source(node["source"]))
        if how in ("group", "any", "none"):
            group = m.Ref(implied("them", node.start), "either", _kind_phrase(kind_of(noun)), deed(node))
            group.implied_by, placed = node, self._placed(node, noun, group=group)
            return placed if how == "group" else m.Compare(node, placed, ">=", None, how == "none")
        if how == "everywhere":
            owned = (
                zone
                for zone in terms.zones
                if terms.is_owned(zone) and terms.related(zone.holds, kind_of(noun))
            )
            return self._placed(node, noun, zones=tuple(owned))
        whose, places = self.of(node["who"]), [*heads(noun)]
        if node["who"].role == "your" and not any(
            isinstance(each, m.From) or is_placeless(each) for each in places
        ):
            return noun  # The game's own noun already says which are yours.
        return self._placed(node, noun, whose=whose)

    def _among(self, node: Node) -> m.Meaning:
        things = self._slot(node, "noun", "things")
        if not self._book.is_wider:
            return m.Among(node, things)
        if m.selects(things, "every") and things.noun:
            return things.noun  # type: ignore[no-any-return]
        if not things.sounds_plural:
            raise NothingMeant("unclear-text", things, f'"{self._quote(things)}" is only one thing')
        return m.From(node, None, group=things)

    # Picking

    def _select(self, node: Node, how: Any) -> m.Meaning:
        noun, count = self._slot(node, "noun"), self._slot(node, "count")
        if not noun and isinstance(count, m.Use):
            raise NothingMeant(
                "unclear-text", m.Meaning(node), f'it is unclear what "{self._quote(node)}" counts'
            )
        if how == "whole":
            return m.Select(node, "every", m.From(node, None, **self._source(node["source"])))
        if how == "anywhere":
            return m.Select(node, "one", self._everywhere(node))
        if how == "rest":
            group = m.Ref(implied("rest", node.start), "rest")
            heads_now = [*heads(noun)]
            for head in heads_now:
                if isinstance(head, m.From) and head.group:
                    if isinstance(head.group, m.Ref):
                        group.called, group.deed = head.group.called, head.group.deed
                    head.amend(group=group)
            placed = noun if isinstance(heads_now[0], m.From) else self._placed(node, noun, group=group)
            return m.Select(node, "every", placed)
        if how in ("definite", "bare"):
            return self._definite(node, noun, bare=how == "bare")
        return m.Select(node, how, noun or m.From(node, None), count, blind=node.role == "several_random")

    def _everywhere(self, node: Node) -> m.Meaning:
        nouns = (each for each in self._book.rules if each.usage.template == "kind.any_of" and each.gives)
        phrase = next((each for each in nouns if each.gives and each.gives.base == node.wanted), None)
        if not phrase or not self._book.terms.is_place(node.wanted):
            raise Refusal("unplayable-text", node, f'"{self._quote(node)}" is no place here')
        return m.Use(replace(node, phrase=phrase), phrase, {})

    def _definite(self, node: Node, noun: m.Meaning, bare: bool) -> m.Meaning:
        head = next(heads(noun))
        words = (head.noun.words if isinstance(head, m.From) and head.noun else head.words).walk()
        nouns = [each for each in words if each.role in ("noun", "name", "named")]
        nouns = [each for each in nouns if each.phrase.usage.template not in ("value.those", "value.others")]
        plural = any(map(self._book.leeway.is_inflected, nouns[0].own if nouns else ()))
        if isinstance(head, m.Copies) and not plural:
            plural = head.card.words.key not in self._spelling(head.card.words.phrase)
        if not bare:
            sort: Any = "many" if plural else "one"
            if (
                isinstance(head, m.From)
                and head.zones
                and node.own.isdisjoint(self._book.leeway.article.keys)
            ):
                if noun is head and not head.noun:  # "that card from the trash" is that card.
                    return m.Ref(node, sort, _kind_phrase(head.kind))
                head.amend(zones=(), whose=None)
            if noun is head and is_only_a_kind(head, self._book):
                return m.Ref(node, sort, _kind_phrase(kind_of(head)))
            if noun is head and isinstance(head, m.From) and not head.noun and isinstance(head.group, m.Ref):
                return m.Ref(node, sort, head.group.called, head.group.deed)
        return m.Select(node, "every" if plural else "one", noun, sure=not bare)

    def _spelling(self, name: Phrase) -> set[str]:
        return {word.key for word in self._book.lexicon.words(name.wordings[0].text)}

    def _pick(self, node: Node, how: str) -> m.Meaning:
        thing = self.of(node["thing"])
        if how == "search" and isinstance(thing, m.Select) and thing.noun:
            thing.amend(noun=self._placed(node, thing.noun, **self._source(node["source"]), seen=True))
        elif how == "search":
            raise Refusal("unplayable-text", thing, f'"{self._quote(thing)}" is nothing to search for')
        by_name = how == "name" and isinstance(thing, m.Select) and thing.noun is not None
        return m.Pick(node, thing, by_name and self._book.terms.is_held(kind_of(thing.noun)))  # type: ignore[attr-defined]

    def _amended(self, node: Node, how: str) -> m.Meaning:
        """Words at the end of a step that belong to the pick inside it."""
        whole = self._slot(node, "effect", "thing")
        if how == "split":
            plurals = (name for name, each in getattr(whole, "arguments", {}).items() if each.sounds_plural)
            return self._shared_out(whole, next(plurals, ""), node)
        forks = [each for each in whole.walk() if isinstance(each, m.Group) and each.how == "one"]
        if node.role == "their_choice" and forks:
            forks[-1].amend(chooser=self.of(node["who"]))
            return whole  # type: ignore[no-any-return]
        picks = [each for each in whole.walk() if isinstance(each, m.Select) and each.how != "every"]
        cards = [each for each in picks if each.noun and not self._is_player(each.noun)]
        if not (picks := cards or picks):
            if how == "chooser" and isinstance(whole, m.As):
                return whole  # Whoever does a step makes its choices anyway.
            raise Refusal("unplayable-text", node, f'nothing is picked in "{self._quote(whole)}"')
        if how == "chooser":
            picks[0].amend(chooser=self.of(node["who"]))
        elif how == "at_random":
            picks[0].amend(blind=True)
        else:
            more, noun = self.of(node["more"]), picks[0].noun
            assert isinstance(more, m.Use)
            slot, type = next(
                (name, type) for name, type in more.phrase.takes.items() if type.shape == "list"
            )
            if not noun or not self._book.fits(kind_of(noun), type.base):
                raise Refusal("unclear-text", more, f'it is unclear what "{self._quote(more)}" describes')
            more.amend(arguments={slot: noun, **more.arguments})
            picks[0].amend(noun=more)
        return whole  # type: ignore[no-any-return]

    def _is_player(self, noun: m.Meaning) -> bool:
        return kind_of(noun) == self._book.terms.players.kind

    def _shared_out(self, step: m.Meaning, slot: str, node: Node) -> m.Meaning:
        """ "Add 3 among A and B" is "3 times, add 1 to A or B"."""
        if not (isinstance(step, m.Use) and step.phrase.number and slot):
            raise Refusal("unclear-text", node, f'it is unclear what is shared out in "{self._quote(node)}"')
        number = step.arguments[step.phrase.number]
        one = m.Amount(number.words, "number", number=1)
        step.amend(
            arguments={**step.arguments, step.phrase.number: one, slot: self._one_of(step.arguments[slot])}
        )
        return m.ForEach(node, step, "repeat", number)

    def _one_of(self, things: m.Meaning) -> m.Meaning:
        if not isinstance(things, m.Select):
            return (
                m.Select(things.words, "one", m.From(things.words, None, group=things))
                if things.sounds_plural
                else things
            )
        if things.count:
            hint = 'Pick them first: "Choose 2 ... ." Then write "among them".'
            raise Refusal(
                "unclear-text", things, f'nothing can be shared among "{self._quote(things)}"', hint
            )
        return m.Select(things.words, "one", things.noun, listed=[*map(self._one_of, things.listed)])


def _kind_phrase(kind: str) -> Phrase:
    return Phrase(f"kinds.{kind}", "kind", gives=SlotType(kind))
