"""Picks, among what a text has brought in so far, the one thing that a reference means."""

from __future__ import annotations

from collections.abc import Callable

from rulekit.cardtext.meanings import typed as m
from rulekit.cardtext.meanings.deeds import does
from rulekit.cardtext.meanings.rivals import Candidate, Rivals
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook

TESTED = 'is only tested for, and nobody picks one. Name it again, with "a" or "each"'
ONE_SIDE = "belongs to only one item of a list. Name it again"


class NothingMeant(Refusal):
    """A reference has no candidate of the kind that its slot takes."""


class Candidates:
    def __init__(self, book: Phrasebook, quote: Callable[[m.Meaning], str]) -> None:
        self._book, self._quote = book, quote
        self._rivals = Rivals(book, quote)
        self._candidates: list[Candidate] = []
        self._waiting: m.Meaning | None = None
        self._undone: dict[Candidate, m.Meaning] = {}
        """Inside "if you don't": what the step that was not done brought in, and what happens instead."""

    def _refer(self, node: m.Ref, clause: m.Meaning, like: str) -> None:
        fitting = [c for c in self._candidates if self._suits(c, node, clause, like)]
        if _is_them(node) and node.words.wording and len(node.words.wording.parts) == 1:
            fitting = self._or_one_person(node, clause, like, fitting)
        candidate = self._only(node, clause, fitting)
        self._check_usable(node, clause, candidate)
        node.meant, node.kind = candidate.mention, candidate.mention.kind

    def _or_one_person(
        self, node: m.Ref, clause: m.Meaning, like: str, lists: list[Candidate]
    ) -> list[Candidate]:
        """A bare "them" can also be a single thing, as in "Choose a player. Skip them."."""
        singular = m.Ref(node.words, "either")
        fitting = [c for c in self._candidates if self._suits(c, singular, clause, like)]
        if not lists:
            return fitting
        for one in fitting[fitting.index(lists[-1]) + 1 :]:
            if one.origin != "named" and one.clause is not clause and one.clause is not lists[-1].clause:
                several, kind = (
                    self._rivals.describe(lists[-1].mention),
                    self._book.kind_name(one.mention.kind),
                )
                raise Refusal(
                    "unclear-text",
                    node,
                    f'"{self._quote(node)}" could mean {several} or {self._rivals.describe(one.mention)}',
                    f'For {several}, write "each of them". For the one, write "that {kind}".',
                )
        return lists

    def _suits(self, candidate: Candidate, node: m.Ref, clause: m.Meaning, like: str) -> bool:
        mention, book = candidate.mention, self._book
        if (node.how == "amount") != (mention.sort == "amount"):
            return False
        if _is_step(mention.source) and candidate.clause is clause:
            return False
        if node.how == "amount":
            return does(mention.source, node.deed, book) if node.deed else not candidate.by_deed
        if node.how == "many" and mention.sort != "many":
            return False
        if node.how == "chosen" and candidate.origin != "picked":
            return False
        noun = node.called and node.called.whole
        if noun and all(inner.phrase is not noun for inner in mention.source.words.walk()):
            return False
        named = node.called.gives if node.called else None
        return (
            book.fits(mention.kind, node.words.wanted)
            and book.related(mention.kind, like)
            and (named is None or book.fits(mention.kind, named.base))
        )

    def _only(self, node: m.Ref, clause: m.Meaning, fitting: list[Candidate]) -> Candidate:
        if not fitting and node.deed:
            hint = "Use the verb of an earlier step of this card. Card text has no memory of other cards."
            raise NothingMeant("unclear-text", node, f'no step before "{self._quote(node)}" does that', hint)
        if not fitting:
            what = f"no {self._book.kind_name(node.words.wanted)}" if node.words.wanted else "nothing"
            what = "no amount" if node.how == "amount" else what
            raise NothingMeant(
                "unclear-text",
                node,
                f'{what} comes before "{self._quote(node)}" for it to mean',
                'Name it in this step, with "a" or "each", or bring one in first with "Choose ... ."\n'
                'Words that only describe something else, as those after "with" do, bring nothing in.',
            )
        if node.deed and len(fitting) > 1:
            raise self._rivals.refusal(node, clause, fitting[-2:], fitting)
        fitting = self._still_in_mind(node, clause, fitting)
        everything = fitting
        if fresh := [c for c in fitting if c.afresh and not c.doubts]:
            start = next(c for c in fitting if c.clause is fresh[-1].clause and c.afresh)
            fitting = fitting[fitting.index(start) :]
        if not self._is_suffix_end(node, clause):
            # In "move it from X to there", "there" is not X.
            fitting = [c for c in fitting if c.origin != "named" or c.clause is not clause] or fitting
        if _is_them(node):
            # After "all pieces in each town", they are the pieces.
            inside = {
                n for c in fitting if c.mention.source.role != "action" for n in _inside(c.mention.source)
            }
            fitting = [c for c in fitting if c.mention.source not in inside]
        first = next((index for index, c in enumerate(fitting) if c.origin != "named"), 0)
        distinct = {self._identity(c): c for c in fitting[first:]}
        if len(distinct) > 1:
            raise self._rivals.refusal(node, clause, list(distinct.values())[-2:], everything)
        certain = [c for c in fitting[first:] if not c.doubts]
        meant = (certain or fitting)[-1]
        if meant.unspoken:
            # An amount is named only where it varies. "Draw a card" brings none to mind.
            spoken = [c for c in everything if not c.unspoken and (c.afresh or c.mention.sort != "amount")]
            if spoken:
                raise self._rivals.refusal(node, clause, [spoken[-1], meant], everything)
        return meant

    def _still_in_mind(self, node: m.Ref, clause: m.Meaning, fitting: list[Candidate]) -> list[Candidate]:
        if not node.sounds_plural:
            # After "one of them", "it" is that one.
            lists = [meant for c in fitting if c.single for meant in _meant_in(c.mention.source)]
            fitting = [c for c in fitting if c.mention.sort != "many" or c.mention not in lists]
        if node.how == "chosen":
            return fitting
        # In "If you can't, go to a town and rest there", what could not be done is no rival.
        since = max(
            (c.clause.start for c in fitting if c.origin == "picked" and c.clause is not clause), default=-1
        )
        return [c for c in fitting if c not in self._undone or since < self._undone[c].start]

    def _is_suffix_end(self, node: m.Ref, clause: m.Meaning) -> bool:
        return isinstance(clause, m.Governed) and clause.trailing and node.start >= clause.effect.end

    def _identity(self, candidate: Candidate) -> object:
        if candidate.origin != "named":
            return candidate
        source = candidate.mention.source
        return *((node.phrase, node.number) for node in source.words.walk()), *_meant_in(source)

    def _check_usable(self, node: m.Ref, clause: m.Meaning, candidate: Candidate) -> None:
        mention = candidate.mention
        means = f'"{self._quote(node)}" would mean {self._rivals.describe(mention)}, which'
        if candidate.flaw and (candidate.clause is not clause or candidate.flaw in (TESTED, ONE_SIDE)):
            flaw, _, hint = candidate.flaw.partition(". ")
            raise Refusal("unclear-text", node, f"{means} {flaw}", hint and f"{hint}.")
        several = mention.sort == "many" and not candidate.single
        if several and not node.sounds_plural and candidate.clause is not clause:
            raise Refusal(
                "unclear-text", node, f"{means} is several things", 'Write "them", or "For each ..., ...".'
            )
        for doubt in candidate.doubts:
            if isinstance(doubt, m.ForEach) or m.is_left_behind(doubt):
                hint = 'Put this step inside what repeats, as in "2 times, A and B", or "Choose ... ." first.'
                raise Refusal("unclear-text", node, f"{means} may happen any number of times", hint)
            if mention.sort != "amount":
                hint = 'Pick it beforehand, in a sentence of its own: "Choose ... ."'
                if isinstance(doubt, m.May) and candidate not in self._undone:
                    hint += f'\nOr make this step part of "{self._quote(doubt)}", joined with "and".'
                raise Refusal("unclear-text", node, f"{means} may not have happened", hint)
        if mention.sort == "many" and self._waiting and mention.source.start < self._waiting.start:
            hint = 'Pick one thing with "Choose a ... ." Then write "the chosen ...".'
            raise Refusal(
                "unclear-text", node, f"{means} is a list and cannot be kept for later in the turn", hint
            )


def _inside(node: m.Meaning) -> list[m.Meaning]:
    return list(node.walk())[1:]


def _meant_in(node: m.Meaning) -> list[m.Mention]:
    return [inner.meant for inner in node.walk() if isinstance(inner, m.Ref)]


def _is_them(node: m.Ref) -> bool:
    return node.how == "many" and not node.called


def _is_step(node: m.Meaning) -> bool:
    return node.role == "action" or isinstance(node, m.Pick)
