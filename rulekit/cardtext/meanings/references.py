"""Walks a meaning in order, keeping track of what each "it" or "that many" can stand for at each step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.choices import picked_for_repeats
from rulekit.cardtext.meanings.mentions import Mentions, has_plural, is_one
from rulekit.cardtext.meanings.rivals import Candidate
from rulekit.cardtext.vocabulary.phrase import NUMBER, TRUTH
from rulekit.language.syntax.nodes import ACTOR


class References(Mentions):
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
        unseen = [c for c in self._candidates if self._actor is not actor and _is_bonus_cards(c)]
        self._candidates = [c for c in self._candidates if c not in unseen]
        start -= len(unseen)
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
        has_rivals = any(each.mention.sort != "amount" for each in before)
        for step in steps:
            # "If ..., add 1 to your town. Otherwise, take 1 from it."
            named = [c for c in after if c.origin == "named" and self._doubts.lenient and not has_rivals]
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
        if node.role != "change":
            self._add_results(node, clause, described)

    def _add_results(self, node: m.Use | m.Pick, clause: m.Meaning, described: list[m.Meaning]) -> None:
        """What the step gives, and how much it did."""
        inside, plural = list(node.walk()), has_plural(node)
        gives, numbers = (node.phrase.gives, node.numbers) if isinstance(node, m.Use) else (None, [])
        lists = gives is not None and gives.shape != "one"
        if gives and gives.base in self._book.definition.kinds:
            node.kind = gives.base
            # The list that "draw a card" gives is "it".
            single = not lists or (len(numbers) == 1 and is_one(numbers[0]) and not plural)
            result = self._add(m.Mention(node, "one" if single else "many", gives.base), clause, "given")
            if plural and not lists:
                result.flaw = "gives several things"
            result.minor = _is_bonus_cards(result)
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


def _is_bonus_cards(candidate: Candidate) -> bool:
    """What "+2 Cards" drew, which is seldom spoken of again, and never by another player."""
    return (
        bool(candidate.mention.kind)
        and candidate.mention.source.words.phrase.usage.template == "zone.plus_cards"
    )


def _is_optional(step: m.Meaning) -> bool:
    """Whether "if you do" shows that it happened."""
    return isinstance(step, m.May) or (isinstance(step, m.Provided) and step.trailing)
