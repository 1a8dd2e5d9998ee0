"""Walks a meaning in order, settling the kind of each thing and what each "it" or "that many" stands for."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.candidates import ONE_SIDE, TESTED, NothingMeant
from rulekit.cardtext.meanings.choices import picked_for_repeats
from rulekit.cardtext.meanings.homes import Homes, group_of
from rulekit.cardtext.meanings.rivals import Candidate
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, NUMBER, TRUTH
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.definition.model import Component
from rulekit.language.syntax.nodes import ACTOR


class References(Homes):
    def __init__(
        self, book: Phrasebook, component: Component, quote: Callable[[m.Meaning], str], doubts: Doubts
    ) -> None:
        super().__init__(book, quote, doubts)
        self._component = component

    def follow(self, steps: Sequence[m.Meaning], standing: bool) -> None:
        self._has_rest = any(isinstance(n, m.Ref) and n.how == "rest" for step in steps for n in step.walk())
        for step in steps:
            apart = standing or isinstance(step, m.Held | m.Permit)
            before, self._candidates = self._candidates, [] if apart else self._candidates
            self._counts_all = any(node.words.phrase.is_marked("counts_all") for node in step.walk())
            self._step(step)
            if apart:
                self._candidates = before
        for node in (node for step in steps for node in [*step.walk()]):
            node.amend()  # Its parts may have changed.

    @contextmanager
    def _doubtful(self, step: m.Meaning) -> Iterator[None]:
        start = len(self._candidates)
        yield
        for candidate in self._candidates[start:]:
            candidate.doubts.append(step)

    def _step(self, node: m.Meaning, clause: m.Meaning | None = None) -> None:
        """`clause` is the outer step when its end may refer to this one."""
        match node:
            case m.Use() | m.Pick():
                self._action(node, clause or node)
            case m.Group(how="in_order"):
                for step in node.members:
                    self._step(step)
            case m.Group():
                for part in filter(None, [node.count, node.chooser]):
                    self._thing(part, node)
                self._alternatives(node, node.members)
            case m.Attempt():
                self._attempt(node)
            case m.As():
                self._as_another(node)
            case m.Permit():
                self._test(node.test, node.test)
            case m.Held() | m.Power():
                self._step(node.effect)
            case m.Governed(trailing=True):
                self._trailing(node)
            case m.Provided():
                self._test(node.test, node.test)
                self._alternatives(node, [node.effect, *filter(None, [node.otherwise])])
            case m.May() if clause:
                self._step(node.effect, clause)
            case m.Governed():
                with self._doubtful(node):
                    self._opened(node)

    def _as_another(self, node: m.As) -> None:
        start, actor, who = len(self._candidates), self._actor, node.who
        self._thing(who, who)
        self._actor = self._player(who)
        if not who.is_plural:
            for candidate in self._candidates[start:][-1:]:
                candidate.afresh = self._actor is not None
            self._step(node.effect)
        else:
            each = self._add(m.Mention(who, "one", who.kind), who, "given", True)
            with self._doubtful(node):
                self._step(node.effect)
            self._candidates = [c for c in self._candidates if c is not each]
        self._actor = actor

    def _opened(self, node: m.Governed) -> None:
        waiting = self._waiting
        if m.is_left_behind(node):
            self._waiting = node
        self._house_counts(node)
        match node:
            case m.ForEach(how="for_each", over=noun):
                self._thing(noun, noun)
                if noun.role == "noun":
                    self._add(m.Mention(noun, "one", noun.kind), noun, "given", True)
            case m.ForEach():
                self._thing(node.over, node)
            case m.Trigger():
                self._event(node.event)
        self._step(node.effect)
        self._waiting = waiting
        if self._doubts.lenient and isinstance(node, m.ForEach):
            self._candidates = [each for each in self._candidates if each.mention.source is not node.over]

    def _trailing(self, node: m.Governed) -> None:
        with self._doubtful(node):
            self._step(node.effect, node)
            if isinstance(node, m.Provided):
                self._test(node.test, node)
            elif isinstance(node, m.ForEach):
                self._house_counts(node)
                self._thing(node.over, node)
        if isinstance(node, m.Provided) and node.otherwise:
            self._alternatives(node, [node.otherwise])
        if self._doubts.lenient and (rule := node.effect.words.phrase.rule) and rule.twice == "same":
            once = picked_for_repeats(node)
            for candidate in (each for each in self._candidates if each.mention.source in once):
                candidate.doubts.remove(node)

    def _alternatives(self, whole: m.Meaning, steps: Sequence[m.Meaning]) -> None:
        """Only one of them happens, so none is a rival inside another."""
        before, after = self._candidates, list[Candidate]()
        for step in steps:
            # "If ..., add 1 to your town. Otherwise, take 1 from it."
            named = [c for c in after if c.origin == "named" and self._doubts.lenient and not before]
            self._candidates = before + named
            with self._doubtful(whole):
                self._step(step)
            after += self._candidates[len(before) + len(named) :]
        self._candidates = before + after

    def _attempt(self, node: m.Attempt) -> None:
        start = len(self._candidates)
        self._step(node.tried)
        tried = {candidate: candidate.doubts for candidate in self._candidates[start:]}
        before, after = self._candidates, []
        for done, sequel in ((True, node.done), (False, node.not_done)):
            for candidate, doubts in tried.items():
                candidate.doubts = [doubt for doubt in doubts if not (done and _is_optional(doubt))]
            if sequel:
                self._candidates, undone = list(before), self._undone
                if not done:
                    self._undone = undone | dict.fromkeys(tried, sequel)
                self._alternatives(node, [sequel])
                self._undone = undone
                after += self._candidates[len(before) :]
        self._candidates = before + after

    def _action(self, node: m.Use | m.Pick, clause: m.Meaning) -> None:
        start = len(self._candidates)
        self._take_sides(node)
        self._house_arguments(node)
        self._check_own_kind(node)
        described = (
            [node.arguments[name] for name in node.phrase.usage.describes if name in node.arguments]
            if isinstance(node, m.Use)
            else []
        )
        for part in node.parts:
            with self._described(node.role == "change" or part in described):
                self._thing(part, clause)
        self._note_handled(node, self._candidates[start:])
        if node.role == "change":
            return
        inside, plural = list(node.walk()), _has_plural(node)
        gives, numbers = (node.phrase.gives, node.numbers) if isinstance(node, m.Use) else (None, [])
        lists = gives is not None and gives.shape != "one"
        if gives and gives.base in self._book.definition.kinds:
            node.kind = gives.base
            # The list that "draw a card" gives is "it".
            single = not lists or (len(numbers) == 1 and _is_one(numbers[0]) and not plural)
            result = self._add(m.Mention(node, "one" if single else "many", gives.base), clause, "given")
            if plural and not lists:
                result.flaw = "gives several things"
            result.minor = node.words.phrase.usage.template == "zone.plus_cards"
            if isinstance(node, m.Use) and node.phrase.is_marked("finds"):
                self._divided.append(result.mention)
                result.minor, result.mention.sort = True, "many"
                found = m.Mention(node, "many", gives.base, finding=described[0])
                self._add(found, clause, "given", True).single = single or not numbers
        repeats = any(isinstance(each, m.Ref) and each.how == "amount" for each in inside)
        varies = any(
            m.is_up_to(each) or (plural and each.sounds_plural and not m.selects(each, "exactly"))
            for each in inside
        )
        amount = self._add(m.Mention(node, "amount"), clause, "given", varies)
        amount.by_deed = repeats or not (gives == NUMBER or numbers or plural or lists)
        amount.minor = self._book.is_wider and node.words.key in self._book.leeway.words("signs")
        if numbers and gives != NUMBER and not (gives == TRUTH and len(numbers) == 1) and not lists:
            amount.flaw = "does not tell how much it did. Its rule should give a number"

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

    def _event(self, node: m.Use) -> None:
        with self._described(True):
            for part in node.parts:
                self._thing(part, node)
        if node.whose:
            self._add(m.Mention(node.whose, "one", node.whose.kind, ACTOR), node, "given", True)
        values = {**node.phrase.takes}
        if (gives := node.phrase.gives) and not node.phrase.usage.moment and node.role != "would":
            values = {name: type for name, type in values.items() if type != NUMBER or gives != NUMBER}
            values["result"] = gives
        for name, type in values.items():
            if type == NUMBER:
                self._add(m.Mention(node, "amount", value=name), node, "given", True).unspoken = True
            elif type.base in self._book.definition.kinds:
                sort: Literal["one", "many"] = "one" if type.shape == "one" or node.per_unit else "many"
                described = node.arguments.get(name, node)
                kind = described.kind if self._book.fits(described.kind, type.base) else type.base
                spoken = name in node.arguments or self._says_kind(node, kind)
                self._add(m.Mention(described, sort, kind, name), node, "given", True).unspoken = not spoken

    def _says_kind(self, event: m.Use, kind: str) -> bool:
        """As "you play a card" does, though it has no slot for the card."""
        words, wording = self._book.lexicon.words(self._book.kind_name(kind)), event.words.wording
        return bool(wording and {word.key for word in words} <= wording.keys)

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
        if isinstance(node, m.Select) and node.how == "exactly" and node.noun and _is_one(node.count):
            candidate.single = (
                bool(group_of(node)) or isinstance(node.noun, m.Among) or not _has_plural(node.noun)
            )
        # After "reveal this" in answer to a card, "it" is still that card.
        candidate.minor = isinstance(node, m.Particular) and any(c.mention.value for c in self._candidates)
        if candidate.minor and clause.words.phrase.is_marked("parks"):
            candidate.minor, candidate.afresh = False, True
        if not node.sounds_plural and not (isinstance(node, m.Select) and node.listed) and _has_plural(node):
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


def _has_plural(node: m.Meaning) -> bool:
    return any(inner.is_plural for inner in m.repeating(node))


def _is_one(number: m.Meaning | None) -> bool:
    return isinstance(number, m.Amount) and (number.how, number.number) == ("number", 1)


def _is_optional(step: m.Meaning) -> bool:
    """Whether "if you do" shows that it happened."""
    return isinstance(step, m.May) or (isinstance(step, m.Provided) and step.trailing)
