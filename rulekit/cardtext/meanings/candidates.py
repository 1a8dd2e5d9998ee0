"""Picks, among what a text has brought in so far, the one thing that a reference means."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from rulekit.cardtext.meanings.phrase_tree import Mention, Node
from rulekit.cardtext.meanings.rivals import Candidate, Rivals
from rulekit.cardtext.meanings.shorthand import THEY
from rulekit.cardtext.vocabulary.connectives import (
    LOOPS,
    PLURALS,
    SUFFIXES,
    TURN_TRIGGERS,
)
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook

TESTED = 'is only tested for, and nobody picks one. Name it again, with "a" or "each"'
ONE_SIDE = "belongs to only one item of a list. Name it again"


class NothingMeant(Refusal):
    """A reference has no candidate of the kind that its slot takes."""


class Candidates:
    def __init__(self, book: Phrasebook, quote: Callable[[Node], str]) -> None:
        self._book, self._quote = book, quote
        self._rivals = Rivals(book, quote)
        self._candidates: list[Candidate] = []
        self._waiting: Node | None = None
        self._undone: dict[Candidate, Node] = {}
        """Inside "if you don't": what the step that was not done brought in, and what happens instead."""
        self.links: dict[Node, Mention] = {}
        self.kinds: dict[Node, str] = {}

    def _refer(self, node: Node, clause: Node, like: str) -> None:
        fitting = [c for c in self._candidates if self._suits(c, node, clause, like)]
        if node.role == "them" and node.wording and len(node.wording.parts) == 1:
            fitting = self._or_one_person(node, clause, like, fitting)
        candidate = self._only(node, clause, fitting)
        self._check_usable(node, clause, candidate)
        self.links[node] = candidate.mention
        self.kinds[node] = candidate.mention.kind

    def _or_one_person(self, node: Node, clause: Node, like: str, lists: list[Candidate]) -> list[Candidate]:
        """A bare "them" can also be a single thing, as in "Choose a player. Skip them."."""
        singular = replace(node, phrase=THEY)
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

    def _suits(self, candidate: Candidate, node: Node, clause: Node, like: str) -> bool:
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
        noun = node["kind"].phrase.whole if "kind" in node.slots else None
        if noun and all(inner.phrase is not noun for inner in mention.node.walk()):
            return False
        named = node["kind"].phrase.gives if "kind" in node.slots else None
        return (
            book.fits(mention.kind, node.wanted)
            and book.related(mention.kind, like)
            and (named is None or book.fits(mention.kind, named.base))
        )

    def _only(self, node: Node, clause: Node, fitting: list[Candidate]) -> Candidate:
        if not fitting:
            what = f"no {self._book.kind_name(node.wanted)}" if node.wanted else "nothing"
            what = "no amount" if node.role == "that_many" else what
            raise NothingMeant(
                "unclear-text",
                node,
                f'{what} comes before "{self._quote(node)}" for it to mean',
                'Name it in this step, with "a" or "each", or bring one in first with "Choose ... ."\n'
                'Words that only describe something else, as those after "with" do, bring nothing in.',
            )
        fitting = self._still_in_mind(node, clause, fitting)
        everything = fitting
        if fresh := [c for c in fitting if c.afresh and not c.doubts]:
            start = next(c for c in fitting if c.clause is fresh[-1].clause and c.afresh)
            fitting = fitting[fitting.index(start) :]
        if not self._is_suffix_end(node, clause):
            # In "move it from X to there", "there" is not X.
            fitting = [c for c in fitting if c.origin != "named" or c.clause is not clause] or fitting
        if node.role == "them":
            # After "all pieces in each town", they are the pieces.
            inside = {n for c in fitting if c.mention.node.role != "action" for n in _inside(c.mention.node)}
            fitting = [c for c in fitting if c.mention.node not in inside]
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

    def _still_in_mind(self, node: Node, clause: Node, fitting: list[Candidate]) -> list[Candidate]:
        if node.role not in PLURALS:
            # After "one of them", "it" is that one.
            lists = [self.links.get(inner) for c in fitting if c.single for inner in c.mention.node.walk()]
            fitting = [c for c in fitting if c.mention.sort != "many" or c.mention not in lists]
        if node.role == "chosen":
            return fitting
        # In "If you can't, go to a town and rest there", what could not be done is no rival.
        since = max(
            (c.clause.start for c in fitting if c.origin == "picked" and c.clause is not clause), default=-1
        )
        return [c for c in fitting if c not in self._undone or since < self._undone[c].start]

    def _is_suffix_end(self, node: Node, clause: Node) -> bool:
        return clause.role in SUFFIXES and node.start >= clause["effect"].end

    def _identity(self, candidate: Candidate) -> object:
        if candidate.origin != "named":
            return candidate
        return tuple(
            (node.phrase, node.number, self.links.get(node)) for node in candidate.mention.node.walk()
        )

    def _check_usable(self, node: Node, clause: Node, candidate: Candidate) -> None:
        mention = candidate.mention
        means = f'"{self._quote(node)}" would mean {self._rivals.describe(mention)}, which'
        if candidate.flaw and (candidate.clause is not clause or candidate.flaw in (TESTED, ONE_SIDE)):
            flaw, _, hint = candidate.flaw.partition(". ")
            raise Refusal("unclear-text", node, f"{means} {flaw}", hint and f"{hint}.")
        several = mention.sort == "many" and not candidate.single
        if several and node.role not in PLURALS and candidate.clause is not clause:
            raise Refusal(
                "unclear-text", node, f"{means} is several things", 'Write "them", or "For each ..., ...".'
            )
        for doubt in candidate.doubts:
            if doubt.role in LOOPS or doubt.role in TURN_TRIGGERS or doubt.role == "this_turn":
                hint = 'Put this step inside what repeats, as in "2 times, A and B", or "Choose ... ." first.'
                raise Refusal("unclear-text", node, f"{means} may happen any number of times", hint)
            if mention.sort != "amount":
                hint = 'Pick it beforehand, in a sentence of its own: "Choose ... ."'
                if doubt.role == "may" and candidate not in self._undone:
                    hint += f'\nOr make this step part of "{self._quote(doubt)}", joined with "and".'
                raise Refusal("unclear-text", node, f"{means} may not have happened", hint)
        if mention.sort == "many" and self._waiting and mention.node.start < self._waiting.start:
            hint = 'Pick one thing with "Choose a ... ." Then write "the chosen ...".'
            raise Refusal(
                "unclear-text", node, f"{means} is a list and cannot be kept for later in the turn", hint
            )


def _inside(node: Node) -> list[Node]:
    return list(node.walk())[1:]
