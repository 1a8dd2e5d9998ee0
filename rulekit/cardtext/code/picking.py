"""Writes the code by which a player, or chance, picks things."""

from __future__ import annotations

from abc import ABC

from rulekit.cardtext.code.statement_run import Found, binary, builtin, count
from rulekit.cardtext.code.things_in_zones import Places, Tell
from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import choices_in
from rulekit.cardtext.meanings.homes import group_of
from rulekit.cardtext.meanings.nouns import heads
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.terms import declared
from rulekit.language.syntax import nodes as s
from rulekit.problems import Text


class Picks(Places, ABC):
    def _selected(self, node: m.Select) -> Found:
        if node.how == "every":
            found = Found(self._options(node), many=True)
        else:
            found = self._several(node) if node.is_plural else Found(self._pick(node, self._options(node)))
        group = group_of(node)
        if group and self._asking and (taken := self._card.taken(group)):
            self._flow.increase(taken, found.value)
        return found

    def _options(self, node: m.Select) -> s.Expr:
        if node.noun:
            if self._asking and node.how in ("one", "random", "exactly"):
                self._pick_fruitful(node.noun)
            may_stop = node.how in ("up_to", "any_number") and not node.blind
            tell: Tell = "all" if node.how == "every" else "" if may_stop else "any"
            return self._covered(node.noun, tell)
        items = self._flow.let_list(self._card.at(node), node.kind)
        for member in node.listed:
            with self._flow.inner() as inner:
                asking = self._asking if node.how == "every" else None
                inner.increase(items, self._within(inner, asking).find(member).value)
        return self._flow.let(builtin("distinct", items))

    def _pick_fruitful(self, noun: m.Meaning) -> None:
        """For "a piece in a town", offers only the towns that have a piece."""
        flow, choices = self._flow, choices_in(noun)
        where = choices[0] if len(choices) == 1 else None
        if not isinstance(where, m.Select) or where.how != "one" or where in flow.found:
            return
        if self._card.book.is_wider and where.listed and not self._card.mentions(where):
            return
        rules = (each.phrase.rule for each in noun.walk() if isinstance(each, m.Use))
        if self._is_secret(noun) or any(rule and rule.do for rule in rules):
            return
        options, fruitful = self._options(where), flow.let_list(self._card.at(where), where.kind)
        with flow.inner() as trial:
            tried = trial.loop(options)
            trial.found[where] = Found(tried)
            trial.guard(binary(count(self._within(trial).one(noun)), ">", 0))
            trial.increase(fruitful, tried)
        flow.found[where] = Found(self._pick(where, fruitful))
        flow.remember(where, flow.found[where])

    def _is_secret(self, noun: m.Meaning) -> bool:
        """Whether the others may not know which things it covers."""
        book = self._card.book
        if not book.is_wider:
            return book.secret(noun.kind)
        zones = book.definition.zones.values()
        owned = any(
            zone.seen_by in ("owner", "others") and book.related(zone.holds, noun.kind) for zone in zones
        )
        return book.secret(noun.kind) and any(
            bool(head.group) or any(zone.seen_by != "everyone" for zone in head.zones)
            if isinstance(head, m.From)
            else owned
            for head in heads(noun)
        )

    def _pick(self, node: m.Select, options: s.Expr) -> s.Expr:
        flow = self._flow
        if node.how == "random" or (node.blind and self._asking):
            flow.guard(binary(count(options), ">", 0))
            return flow.let(builtin("random", options))
        if not self._asking and not (node.sure and _are_alike(node)):
            return flow.loop(options)
        if _are_alike(node):
            picked = flow.let(builtin("first", options))
        elif node.sure:
            only = binary(count(options), "is", 1)
            picked = flow.let(
                s.Conditional(options.at, builtin("first", options), only, self._ask(node, options))
            )
        else:
            picked = flow.let(self._ask(node, options))
        flow.guard(binary(picked, "is not", None))
        return picked

    def _ask(self, node: m.Select, options: s.Expr, may_pass: bool = False) -> s.Ask:
        assert self._asking
        card, at = self._card, self._card.at(node)
        noun = Node(Phrase(f"kinds.{node.kind}", "kind"), node.start, node.end)
        # A noun is quoted unless it is plural, or has a choice inside that is already made.
        if node.how == "one" and node.noun and not choices_in(node) and not node.sure:
            noun = node.words.slots.get("noun", noun)
        prompt = card.prompt("pick", effect=self._asking.words, noun=noun)
        who = card.book.terms.players.seat(at, self.one(node.chooser)) if node.chooser else s.Name(at, "me")
        secret = self._is_secret(node.noun) if node.noun else card.book.secret(node.kind)
        return s.Ask(at, who, prompt, options, may_pass=may_pass, openly=not secret)

    def _several(self, node: m.Select) -> Found:
        flow, at = self._flow, self._card.at(node)
        limit = self.one(node.count) if node.count else None
        options, picked = self._options(node), flow.let_list(at, node.kind)
        secret = self._is_secret(node.noun) if node.noun else self._card.book.secret(node.kind)
        if limit and (node.how == "exactly" or node.blind) and node.noun and secret:
            with flow.inner() as short:
                short.guard(binary(count(options), "<", limit))
                self._within(short)._tell(node.noun, "all")
        if limit and node in self._card.prices:
            flow.guard(binary(count(options), ">=", limit))
        if node.chooser:
            self.one(node.chooser)
        with flow.inner() as rounds:
            most, left = count(options), binary(options, "-", picked)
            if secret and (limit or self._card.book.is_wider):
                most = limit or self._most(node)  # Not asking again would tell the others that no more fit.
            elif limit:
                most = builtin("min", limit, most)
            rounds.repeat(most)
            if node.blind or (node.how == "exactly" and _are_alike(node)):
                rounds.guard(binary(count(left), ">", 0))
                choice = rounds.let(builtin("random" if node.blind else "first", left))
            else:
                choice = rounds.let(self._ask(node, left, may_pass=node.how != "exactly"))
            rounds.add(s.If(at, binary(choice, "is", None), (s.Stop(at),)))
            rounds.increase(picked, choice)
        return Found(picked, many=True, needed=limit if node.how == "exactly" else None)

    def _most(self, node: m.Select) -> s.Expr:
        """As many as there could be, for all that the others know."""
        assert node.noun
        at, place = self._card.at(node), next(heads(node.noun))
        if isinstance(place, m.From) and place.group and self.find(place.group).many:
            return count(self.find(place.group).value)
        if (
            isinstance(place, m.From)
            and len(place.zones) == 1
            and self._card.book.terms.is_owned(place.zones[0])
        ):
            return count(self._zone(place.zones[0], place, self._owner(place)))
        return count(s.Every(at, node.kind))

    def name(self, node: m.Meaning) -> Found:
        """A hidden card would be offered by its slot, so the names are asked for as text."""
        assert isinstance(node, m.Select) and node.noun
        flow, at, terms = self._flow, self._card.at(node), self._card.book.terms
        faces = [each.id for each in terms.members(node.kind) if each.copies]
        firsts = flow.let(
            s.ListLiteral(at, tuple(builtin("first", builtin("copies", declared(at, id))) for id in faces))
        )
        ids, fitting = (
            flow.let(s.ListLiteral(at, tuple(s.Constant(at, str(id)) for id in faces))),
            self.one(node.noun),
        )

        def card(id: s.Expr) -> s.Expr:
            return s.Index(at, firsts, builtin("position", id, ids))

        ask = self._ask(node, flow.each(ids, lambda id: binary(card(id), "in", fitting)))
        captions = tuple((str(id), Text(f"components~{id}", at)) for id in faces)
        chosen = flow.let(s.Ask(at, ask.who, ask.prompt, ask.options, openly=True, captions=captions))
        flow.guard(binary(chosen, "is not", None))
        found = flow.found[node] = Found(flow.let(card(chosen), node.kind))
        flow.remember(node, found)
        return found


def _are_alike(node: m.Select) -> bool:
    """As those of "a Silver" are."""
    noun = node.noun
    while isinstance(noun, m.From):
        noun = noun.noun
    return isinstance(noun, m.Copies) or (
        isinstance(noun, m.Use) and noun.phrase.usage.template == "kind.copy"
    )
