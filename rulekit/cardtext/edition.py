"""Reads a text from its words to a checked `Reading`, with the first standard words or the newer ones too."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from functools import partial

from rulekit.cardtext.help.misreadings import no_reading, two_readings
from rulekit.cardtext.help.nearest import Nearest
from rulekit.cardtext.meanings.candidates import NothingMeant
from rulekit.cardtext.meanings.choices import Choices
from rulekit.cardtext.meanings.construer import Construer
from rulekit.cardtext.meanings.references import References
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.parser.earley import READINGS_KEPT, Derivation, SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.parser.grammar import productions
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.phrases.plan import SentenceJoiner
from rulekit.cardtext.phrases.reach import Reach
from rulekit.cardtext.phrases.shorthand import spelt_out
from rulekit.cardtext.vocabulary.lexicon import Refusal, Stretch, Word
from rulekit.cardtext.vocabulary.phrase import ANY_KIND
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.typography import Typography
from rulekit.definition.model import Component
from rulekit.definition.mods.removals import removed_name
from rulekit.problems import Text, joined, limits

_SHORTER = "Split it into shorter sentences, or give the card an effect in code."
_REMOVALS_NAMED = 3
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

    def quote(self, stretch: Stretch) -> str:
        return self.typography.quoted(self.text[stretch.start : stretch.end], self.component.numbers)


class Edition:
    def __init__(self, book: Phrasebook, vocabulary: Set[str], newer: bool) -> None:
        self.book, self._newer = book, newer
        self.productions = productions(book, vocabulary, newer)
        self._parser = SentenceParser(self.productions)
        self._nearest = Nearest(book, self._parser)
        self._allowance = 5 * limits.SENTENCE_WORK
        self._given_up = 0

    def read(self, card: CardText, explain: bool) -> Reading:
        """Raises Unread. Without `explain`, no time goes into saying what would work."""
        try:
            parsed, refusals = [], []
            for words in self._sentences(card):
                try:
                    parsed.append(self._trees(card, words, explain))
                except Refusal as refusal:
                    refusals.append(refusal)
            if refusals or not all(parsed):
                raise Unread(refusals)
            return self._reading(card, parsed)
        except Refusal as refusal:
            raise Unread([refusal]) from None

    def _reading(self, card: CardText, parsed: Sequence[list[Node]], whole: bool = True) -> Reading:
        trees: list[Node] = []
        refusals = []
        for candidates in parsed:
            fitting = _with_something_to_mean(candidates, lambda tree: self._settled(card, [*trees, tree]))
            if len(fitting) > 1:
                refusals.append(two_readings(card.text, *fitting[:2]))
            trees.append(fitting[0])
        if refusals:
            raise Unread(refusals)
        reading = self._settled(card, trees)
        if not whole:
            return reading
        choices = Choices(self.book, reading)
        choices.check_used()
        choices.check_prices()
        return replace(reading, notices=[*card.typography.notices(card.text), *choices.notices()])

    def _works(self, card: CardText, old: Sequence[Word], new: str) -> bool:
        """Whether the card is accepted with one sentence replaced, as far as its others have readings."""
        start = old[0].start
        card = replace(card, text=Text.loose(card.text[:start] + new + card.text[old[-1].end :], "repair"))
        parsed: list[list[Node]] = []
        try:
            sentences = self._sentences(card)
            for words in sentences:
                found = self._parser.parse(words)
                if not isinstance(found, Stumble):
                    parsed.append([_node(derivation, words, ANY_KIND) for derivation in found])
                elif words[0].start > start:
                    break
                else:
                    parsed = []
            self._reading(card, parsed, whole=len(parsed) == len(sentences))
        except (Refusal, Unread):
            return False
        return bool(parsed)

    def _settled(self, card: CardText, trees: Sequence[Node]) -> Reading:
        sentences = [sentence for tree in trees for sentence in Reach(card.quote).sentences(spelt_out(tree))]
        plan = SentenceJoiner(card.quote, card.standing).plan(sentences)
        for step in plan:
            _check_depth(step)
        steps = [Construer(self.book, card.quote).of(step) for step in plan]
        References(self.book, card.component, card.quote).follow(steps, card.standing)
        phrases = frozenset(node.phrase for tree in trees for node in tree.walk())
        reading = Reading(card.component, card.text, card.standing, sentences, steps, phrases, card.quote)
        Choices(self.book, reading).check()
        return reading

    def _sentences(self, card: CardText) -> list[list[Word]]:
        words = card.typography.words(card.text[: limits.CODE_CHARACTERS], card.component.numbers)
        if len(words) > limits.SENTENCE_WORDS or len(card.text) > limits.CODE_CHARACTERS:
            message = f"a card's text can have at most {limits.SENTENCE_WORDS} words and marks"
            raise Refusal("too-large", 0, message, "Shorten it, or give the card an effect in code.")
        return self.book.lexicon.sentences(words, self.book.abbreviations)

    def _trees(self, card: CardText, words: Sequence[Word], explain: bool) -> list[Node]:
        """None at all if the sentence stumbles and nothing more needs to be said of that."""
        if self._given_up >= _PATIENCE or not (explain or all(map(self._parser.knows, words))):
            return []
        # Many sentences that each stay just under their own limit must not add up to minutes.
        self._allowance += len(words) * limits.WORD_WORK
        try:
            if self._parser.work > self._allowance:
                raise TooInvolved
            found = self._parser.parse(words, locate=explain)
        except TooInvolved:
            self._given_up += explain or not self._newer
            message = "this sentence can be read in too many ways"
            raise Refusal("too-large", words[0], message, _SHORTER) from None
        if not isinstance(found, Stumble):
            return [_node(derivation, words, ANY_KIND) for derivation in found]
        if not explain or self._follows_from_another_problem(words):
            return []
        refusal = no_reading(card.text, words, found, self._nearest, partial(self._works, card, words))
        if removed := removed_name(self.book.definition, card.text[: words[-1].end], refusal.offset):
            start, end, message = removed
            raise Refusal("removed-name", Word("", start, end), message)
        for id, place in [*self.book.definition.removed_phrases.items()][:_REMOVALS_NAMED]:
            refusal.hint = joined(f'The phrase of the rule "{id}" was removed at {place}.', refusal.hint)
        raise refusal

    def _follows_from_another_problem(self, words: Sequence[Word]) -> bool:
        book, keys = self.book, {word.key for word in words}
        if any(all(not forms.isdisjoint(keys) for forms in wording) for wording in book.lost):
            return True
        return bool(book.definition.broken) and not all(map(self._parser.knows, words))


def _with_something_to_mean(trees: list[Node], settle: Callable[[Node], Reading]) -> list[Node]:
    """In "move it", what "it" can mean tells which of two rules for "move" this is."""
    if not 1 < len(trees) < READINGS_KEPT:
        return trees
    fitting = []
    for tree in trees:
        try:
            settle(tree)
        except NothingMeant:
            continue
        except Refusal:
            pass  # It is still a reading, and is refused in its turn.
        fitting.append(tree)
    return fitting or trees[:1]


def _node(derivation: Derivation, words: Sequence[Word], wanted: str, depth: int = 0) -> Node:
    production, first = derivation.production, words[derivation.first]
    if depth > limits.SENTENCE_DEPTH:
        raise Refusal("too-large", first, "this sentence has too many phrases one inside another", _SHORTER)
    phrase = production.phrase
    assert phrase
    slots = {
        name: _node(inner, words, sort.kind, depth + 1)
        for name, inner, sort in zip(production.slots, derivation.inner, production.inner, strict=True)
    }
    number = int(first.key) if phrase.role == "digits" else 0
    return Node(
        phrase,
        first.start,
        words[derivation.last - 1].end,
        slots,
        production.wording,
        wanted,
        number,
        first.key,
    )


def _check_depth(node: Node, depth: int = 0) -> None:
    if depth > limits.SENTENCE_DEPTH:
        raise Refusal("too-large", node, "too many sentences depend on one another here", _SHORTER)
    for inner in node.slots.values():
        _check_depth(inner, depth + 1)
