"""Writes the code for things in zones, and makes public whatever a step gives away about hidden ones."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Literal, Self, TypeAlias

from rulekit.cardtext.code.statement_run import Flow, Found, binary, builtin, count, negated
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import choices_in
from rulekit.cardtext.meanings.homes import is_only_named
from rulekit.cardtext.meanings.nouns import heads
from rulekit.definition.model import DeclaredZone
from rulekit.language.syntax import nodes as s

Tell: TypeAlias = Literal["", "any", "all"]
"""What the others can work out from a step: nothing, whether any card fits a noun, or all that do."""


class Places(ABC):
    """Adds to `flow` whatever a value needs first. Where there is nothing to be had, the rest is skipped.

    `asking` is the step to name in prompts. Without one nobody picks: "a" goes through all that it could be.
    """

    def __init__(self, flow: Flow, asking: m.Meaning | None = None) -> None:
        self._flow, self._card, self._asking = flow, flow.card, asking

    def _within(self, flow: Flow, asking: m.Meaning | None = None) -> Self:
        return type(self)(flow, asking)

    @abstractmethod
    def _find(self, node: m.Meaning) -> Found: ...

    def one(self, node: m.Meaning) -> s.Expr:
        found = self.find(node)
        if found.many:
            found = self._flow.found[node] = Found(self._flow.loop(found.value), needed=found.needed)
        return found.value

    def find(self, node: m.Meaning) -> Found:
        if node not in self._flow.found:
            found = self._flow.found[node] = self._find(node)
            if node.role != "noun":
                self._flow.remember(node, found)
        return self._flow.found[node]

    def _gathered(self, things: m.Meaning, tell: Tell = "") -> s.Expr:
        """All that the words could mean."""
        found = self._flow.let_list(self._card.at(things), things.kind)
        with self._flow.inner() as inner:
            values = self._within(inner)
            inner.increase(found, values.one(things))
            values._tell(things, tell)
        return found

    def _covered(self, noun: m.Meaning, tell: Tell) -> s.Expr:
        """Where it has "red or blue" inside, those of either."""
        if self._card.book.is_wider and any(
            m.is_together(each) and not self._card.mentions(each) for each in choices_in(noun)
        ):
            return self._flow.let(builtin("distinct", self._gathered(noun, tell)))
        things = self.one(noun)
        self._tell(noun, tell)
        return things

    def _all_copies(self, cards: s.Expr, kind: str) -> s.Expr:
        found = self._flow.let_list(cards.at, kind)
        with self._flow.inner() as inner:
            inner.increase(found, builtin("copies", inner.loop(cards)))
        return found

    # Zones

    def _possible(self, place: m.From) -> s.Expr:
        return self.one(place.noun) if place.noun else s.Every(self._card.at(place), place.kind)

    def _lying(self, place: m.From) -> s.Expr:
        flow, at = self._flow, self._card.at(place)
        if place.group:
            found = self.find(place.group)
            group = found.value if found.many else s.ListLiteral(at, (found.value,))
            if isinstance(place.group, m.Ref) and place.group.is_plural and not found.many:
                group = self._card.kept[place.group.meant]  # The step is going through them.
            things = self._possible(place)
            items, others = (group, things) if place.group.kind == place.kind else (things, group)
            return flow.let(flow.those_in(items, others))
        owner, things = self._owner(place), self._possible(place)
        if len(place.zones) == 1 and not place.seen:
            (only,) = place.zones
            if (
                only.holds == place.kind
                and only.layout != "pile"
                and (self._card.book.terms.is_owned(only) or not only.per)
            ):
                zone = self._zone(only, place, owner)
                return flow.let(
                    flow.each(
                        zone, lambda each: binary(each, "in", things) if place.noun else s.Constant(at, True)
                    )
                )
        cards = flow.let_list(at, place.kind)
        for declared in place.zones:
            with flow.inner() as inner:
                zone = self._within(inner)._zone(declared, place, owner)
                if place.seen and declared.seen_by != "everyone":
                    inner.add(s.Show(at, zone, s.Name(at, "me")))
                inner.increase(cards, inner.those_in(things, zone))
        return cards

    def shuffle_searched(self, pick: m.Meaning) -> None:
        """Or the slot that a found card lay in would tell the others something of the rest."""
        for place in (each for each in pick.walk() if isinstance(each, m.From) and each.seen):
            for declared in (z for z in place.zones if z.layout == "pile" and z.seen_by != "everyone"):
                with self._flow.inner() as flow:
                    zone = self._within(flow)._zone(declared, place, self._owner(place))
                    flow.add(s.Shuffle(zone.at, zone))

    def _owner(self, place: m.From) -> s.Expr | None:
        return self.one(place.whose) if place.whose else None

    def _zone(self, zone: DeclaredZone, place: m.From, owner: s.Expr | None) -> s.Expr:
        terms, at = self._card.book.terms, self._card.at(place)
        if zone.per and not terms.is_owned(zone):
            return s.Index(at, s.Name(at, s.DECLARED + zone.id), self._flow.loop(s.Every(at, zone.per)))
        return terms.zone_of(zone, at, owner)

    # Secrets

    def _can_tell(self, kind: str) -> bool:
        card = self._card
        return card.book.is_wider and not card.is_condition and bool(kind) and card.book.secret(kind)

    def _tell(self, noun: m.Meaning, tell: Tell) -> None:
        """How many cards a zone has is public. How many of them are red is not, until it is declared."""
        places = [each for each in heads(noun) if isinstance(each, m.From)] if noun.role == "noun" else []
        if not (tell and places and self._can_tell(noun.kind)):
            return
        whole = all(self._card.book.fits(zone.holds, noun.kind) for place in places for zone in place.zones)
        if places == [noun] and not places[0].noun and whole:
            return
        with self._flow.inner() as flow:
            values, fitting = self._within(flow), self._flow.found[noun].value
            for node in (
                node for node in noun.walk() if node.role == "noun" and any(p in node.walk() for p in places)
            ):
                flow.found.pop(node, None)
            flow.found |= {place: Found(values._possible(place)) for place in places}
            ranks = any(each.phrase.is_marked("ranks") for each in noun.words.walk())
            like = None if ranks else values.one(noun)
            for place in places:
                values._tell_of(place, like, fitting if tell == "all" else None)

    def _tell_of(self, place: m.From, like: s.Expr | None, fitting: s.Expr | None) -> None:
        """Without `like`, only showing all the cards will do."""
        at = self._card.at(place)
        if place.group:
            with self._flow.inner() as flow:
                values = self._within(flow)
                values._vouch(values.one(place.group), place.kind, like)
        for declared in (zone for zone in place.zones if zone.seen_by != "everyone"):
            with self._flow.inner() as flow:
                zone = self._within(flow)._zone(declared, place, self._owner(place))
                cards = s.Every(at, declared.holds)
                unseen = flow.each(flow.those_in(cards, zone), _hidden)
                flow.guard(binary(count(unseen), ">", 0))
                if not like:
                    flow.add(s.Show(at, zone, _everyone(zone)))
                    continue
                held = flow.let(flow.those_in(cards, like))
                there = flow.let(flow.those_in(held, zone))
                none, some = (
                    s.Declare(at, zone, "none", binary(held, "-", there)),
                    s.Declare(at, zone, "some", held),
                )
                told = (s.Show(at, there, _everyone(zone)), none) if fitting else (some,)
                flow.add(s.If(at, binary(count(there), ">", 0), told, (none,)))

    def _vouch(self, card: s.Expr, kind: str, like: s.Expr | None) -> None:
        """For a test of a card that not everyone has seen. In a pile it need not be shown."""
        if self._can_tell(kind):
            at, slot = card.at, builtin("slot", card)
            told: s.Stmt = s.Show(at, card, _everyone(card))
            if like:
                some, none = s.Declare(at, slot, "some", like), s.Declare(at, slot, "none", like)
                told = s.If(
                    at,
                    s.Lies(at, card, "in_a_slot"),
                    (s.If(at, binary(card, "in", like), (some,), (none,)),),
                    (told,),
                )
            self._flow.add(s.If(at, _hidden(card), (told,)))

    def _show_if_read(self, thing: m.Meaning, card: s.Expr) -> None:
        """A card whose cost or name decides what happens in the open is shown."""
        if (
            thing.role != "noun"
            and thing.kind in self._card.book.definition.kinds
            and not is_only_named(thing)
        ):
            self._vouch(card, thing.kind, None)


def _hidden(card: s.Expr) -> s.Expr:
    return negated(s.Lies(card.at, card, "openly"))


def _everyone(near: s.Expr) -> s.Expr:
    return s.Every(near.at, "seat")
