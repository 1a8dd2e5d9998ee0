"""Reads a text from its words to a checked `Reading`, with the first standard words or the newer ones too."""

from __future__ import annotations

import contextlib
from collections.abc import Hashable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from rulekit.cardtext.help.misreadings import Adviser, is_no_rival, two_readings
from rulekit.cardtext.meanings.candidates import NothingMeant
from rulekit.cardtext.meanings.construer import Construer
from rulekit.cardtext.meanings.facts import fields_told
from rulekit.cardtext.meanings.references import References
from rulekit.cardtext.meanings.soundness import Soundness
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.parser.earley import (
    READINGS_KEPT,
    SentenceParser,
    Shunned,
    Stumble,
    TooInvolved,
)
from rulekit.cardtext.parser.grammar import productions
from rulekit.cardtext.phrases.doubts import Doubts
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.phrases.plan import SentenceJoiner
from rulekit.cardtext.phrases.reach import Reach
from rulekit.cardtext.phrases.sharing import with_endings_shared
from rulekit.cardtext.phrases.shorthand import spelt_out
from rulekit.cardtext.phrases.subjects import with_subjects_cut
from rulekit.cardtext.phrases.timing import Timing
from rulekit.cardtext.phrases.trees import SHORTER, check_depth, tree_of
from rulekit.cardtext.retelling.retold_text import Retelling
from rulekit.cardtext.retelling.teller import Parsed, Teller, Told
from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch, Word
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.typography import Typography
from rulekit.cardtext.writing.gist import gist
from rulekit.definition.model import Component, Value
from rulekit.definition.mods.removals import removed_name
from rulekit.problems import Text, joined, limits

_REMOVALS_NAMED = 3
_SECOND_THOUGHTS = 4
_PATIENCE = 3
"""After so many sentences have been given up on, the fault is in the phrases and the rest are not tried."""


class Unread(Exception):
    """Every reason why a text cannot run. There are none if it stumbled on a problem already reported."""

    def __init__(self, refusals: Sequence[Refusal]) -> None:
        super().__init__(*refusals)
        self.refusals = refusals


@dataclass(frozen=True)
class CardText:
    component: Component
    text: Text
    standing: bool
    typography: Typography
    fields: Mapping[Text, Value] = field(default_factory=dict)
    literal: bool = False
    """It is not tried in other words."""

    def quote(self, stretch: Stretch) -> str:
        return self.typography.quoted(self.text[stretch.start : stretch.end], self.component.numbers)


class Edition:
    def __init__(self, book: Phrasebook, vocabulary: Set[str], lean: bool = False) -> None:
        self.book, self._newer = book, book.is_wider
        self.productions = productions(book, vocabulary, lean)
        self.parser = SentenceParser(self.productions)
        self.start_afresh()

    def start_afresh(self) -> None:
        """The work that earlier texts took no longer counts against the next."""
        self.parser.start_afresh()
        self._allowance, self._given_up = 5 * limits.SENTENCE_WORK, 0
        if "adviser" in vars(self):
            self.adviser.reworder.allowance = self._allowance

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser(self.book, self.parser)

    def read(self, card: CardText, explain: bool) -> Reading:
        """Raises Unread. Without `explain`, no time goes into saying what would work."""
        try:
            teller, told, refusals = self._teller(card), list[Told](), []
            teller.hasty = explain
            waiting = self._sentences(card)
            while waiting:
                words = waiting.pop(0)
                try:
                    longer = teller.first_way(told, words, waiting) if self._newer else None
                    told = longer or [
                        *told,
                        Told(words, [(words, self._trees(card, words, explain, furthest=teller.furthest))]),
                    ]
                except Refusal as refusal:
                    refusals.append(refusal)
            parsed = [sentence for each in told for sentence in each.parsed]
            if refusals or not all(trees for _, trees in parsed) or (told and not parsed):
                raise Unread(refusals)
        except Refusal as refusal:
            raise Unread([refusal]) from None
        try:
            return self._understood(card, told)
        except Unread:
            for other in teller.others(told) if self._newer else ():
                with contextlib.suppress(Unread):
                    return self._understood(card, other)
            raise

    def _teller(self, card: CardText) -> Teller:
        return Teller(self.book, self.parser, partial(self._trees, card, explain=False), card.literal)

    def _understood(self, card: CardText, told: Sequence[Told]) -> Reading:
        if not any(each.is_rephrased for each in told):
            try:
                return self._reading(card, [sentence for each in told for sentence in each.parsed])
            except Refusal as refusal:
                raise Unread([refusal]) from None
        retelling = Retelling(card.text, told, self.book.lexicon)
        card = replace(card, text=retelling.text)
        try:
            reading = self._reading(card, [(w, self._trees(card, w, False)) for w in retelling.sentences])
        except (Refusal, Unread) as failure:
            refusals = failure.refusals if isinstance(failure, Unread) else [failure]
            raise Unread([*map(retelling.traced, refusals)]) from None
        return replace(reading, notices=[*retelling.notices(), *map(retelling.traced, reading.notices)])

    def _meaningful(self, card: CardText, before: Sequence[Node], parsed: Parsed) -> list[Node]:
        """In "move it", what "it" can mean tells which of two rules for "move" this is."""
        words, trees = parsed
        first, shunned = trees[:1], frozenset[tuple[int, Phrase, str]]()
        if not (self._newer or 1 < len(trees) < READINGS_KEPT):
            return trees
        for _ in range(_SECOND_THOUGHTS):
            fitting, empty = [], []
            for tree in trees:
                try:
                    self._settled(card, [*before, tree])
                except NothingMeant as nothing:
                    empty.append(nothing.words)
                    continue
                except Refusal:
                    pass  # It is still a reading, and is refused in its turn.
                fitting.append(tree)
            starts = {word.start: at for at, word in reversed([*enumerate(words)])}
            more = {(starts[each.start], each.phrase, each.wanted) for each in empty if each.start in starts}
            if fitting or not self._newer or more <= shunned:
                return fitting or first
            shunned |= more
            trees = self._trees(card, words, explain=False, shunned=shunned)
        return first

    def _reading(self, card: CardText, parsed: Sequence[Parsed], whole: bool = True) -> Reading:
        if self._newer and all(len(trees) == 1 for _, trees in parsed):
            with contextlib.suppress(NothingMeant):
                return self._checked(card, [trees[0] for _, trees in parsed], whole)
        trees: list[Node] = []
        refusals = []
        for sentence in parsed:
            best, *others = self._meaningful(card, trees, sentence)
            if rival := next(
                (each for each in others if not (self._newer and is_no_rival(best, each))), None
            ):
                refusals.append(two_readings(card.text, best, rival, self.adviser.speller))
            trees.append(best)
        if refusals:
            raise Unread(refusals)
        return self._checked(card, trees, whole)

    def _checked(self, card: CardText, trees: Sequence[Node], whole: bool) -> Reading:
        reading = self._settled(card, trees)
        if not whole:
            return reading
        doubts = Doubts(self._newer)
        soundness = Soundness(reading, doubts)
        soundness.check_used()
        soundness.check_prices()
        notices = [
            *card.typography.notices(card.text),
            *reading.notices,
            *doubts.notices,
            *soundness.notices(),
        ]
        return replace(reading, notices=notices)

    def _meaning_with(self, card: CardText, old: Sequence[Word], new: str) -> Hashable:
        """Of the card with one sentence replaced, as far as its others can be read. None if refused."""
        start = old[0].start
        card = replace(card, text=Text.loose(card.text[:start] + new + card.text[old[-1].end :], "repair"))
        parsed: list[Parsed] = []
        whole = True
        try:
            for words in self._sentences(card):
                found = self._teller(card).completed(words)
                if found:
                    parsed += found
                    continue
                whole = False
                if words[0].start >= start + len(new):
                    break
                if words[-1].end > start:
                    return None
                parsed = []
            return gist(self._reading(card, parsed, whole))
        except (Refusal, Unread):
            return None

    def _settled(self, card: CardText, trees: Sequence[Node]) -> Reading:
        book, quote, doubts = self.book, card.quote, Doubts(self._newer)
        trees = [with_endings_shared(tree, book) for tree in trees] if self._newer else trees
        plain = (with_subjects_cut(spelt_out(tree), book) for tree in trees)
        sentences = timed = [sentence for tree in plain for sentence in Reach(quote, doubts).sentences(tree)]
        if self._newer:
            timed = Timing(book, quote, doubts).text(sentences, card.standing)
        plan = SentenceJoiner(quote, card.standing, doubts, book.leeway.words("inability")).plan(timed)
        for step in plan:
            check_depth(step)
        construer = Construer(book, quote, doubts)
        steps = construer.priced([construer.of(step) for step in plan])
        References(book, card.component, quote, doubts).follow(steps, card.standing)
        phrases = frozenset(node.phrase for tree in trees for node in tree.walk())
        fields = fields_told(card.component, steps, book, card.fields)
        reading = Reading(
            book,
            card.component,
            card.text,
            card.standing,
            sentences,
            steps,
            phrases,
            quote,
            doubts.notices,
            fields,
        )
        Soundness(reading, doubts).check()
        return reading

    def _sentences(self, card: CardText) -> list[list[Word]]:
        words = card.typography.words(card.text[: limits.CODE_CHARACTERS], card.component.numbers)
        if len(words) > limits.SENTENCE_WORDS or len(card.text) > limits.CODE_CHARACTERS:
            message = f"a card's text can have at most {limits.SENTENCE_WORDS} words and marks"
            raise Refusal("too-large", 0, message, "Shorten it, or give the card an effect in code.")
        return self.book.lexicon.sentences(words, self.book.abbreviations)

    def _trees(
        self,
        card: CardText,
        words: Sequence[Word],
        explain: bool,
        shunned: Shunned = frozenset(),
        furthest: Sequence[Word] = (),
    ) -> list[Node]:
        """None at all if the sentence stumbles and nothing more needs to be said of that."""
        if self._given_up >= _PATIENCE or not (explain or all(map(self.parser.knows, words))):
            return []
        # Many sentences that each stay just under their own limit must not add up to minutes.
        self._allowance += len(words) * limits.WORD_WORK
        try:
            if self.parser.work > self._allowance:
                raise TooInvolved
            found = self.parser.parse(words, explain, shunned)
        except TooInvolved:
            self._given_up += explain or not self._newer
            message = "this sentence can be read in too many ways"
            raise Refusal("too-large", words[0], message, SHORTER) from None
        if not isinstance(found, Stumble):
            trees = [tree_of(derivation, words, ANY_KIND) for derivation in found]
            return trees if explain else [tree for tree in trees if not self._takes_a_verb_for_a_zone(tree)]
        if not explain or self._follows_from_another_problem(words):
            return []
        cut = partial(card.typography.words, numbers=card.component.numbers)
        refusal = self.adviser.no_reading(
            card.text, words, furthest or words, cut, partial(self._meaning_with, card, words)
        )
        if removed := removed_name(self.book.definition, card.text[: words[-1].end], refusal.offset):
            start, end, message = removed
            raise Refusal("removed-name", Word("", start, end), message)
        for id, place in [*self.book.definition.removed_phrases.items()][:_REMOVALS_NAMED]:
            refusal.hint = joined(f'The phrase of the rule "{id}" was removed at {place}.', refusal.hint)
        raise refusal

    def _takes_a_verb_for_a_zone(self, tree: Node) -> bool:
        """As "... and trash or discard the other" might."""
        zones = (node["source"] for node in tree.walk() if node.role == "whole")
        return any(zone.own <= self.book.verbs and not zone.slots for zone in zones)

    def _follows_from_another_problem(self, words: Sequence[Word]) -> bool:
        book, keys = self.book, {word.key for word in words}
        if any(all(not forms.isdisjoint(keys) for forms in wording) for wording in book.lost):
            return True
        return bool(book.definition.broken) and not all(map(self.parser.knows, words))
