"""Reads a text from its words to a checked `Reading`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from rulekit.cardtext.help.misreadings import no_reading, two_readings
from rulekit.cardtext.help.nearest import Nearest
from rulekit.cardtext.meanings.candidates import NothingMeant
from rulekit.cardtext.meanings.choices import Choices
from rulekit.cardtext.meanings.interpreter import interpret
from rulekit.cardtext.meanings.meaning import Reading
from rulekit.cardtext.meanings.references import References
from rulekit.cardtext.parser.earley import READINGS_KEPT, Derivation, SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.parser.grammar import productions
from rulekit.cardtext.phrases.phrase_tree import Node, quote
from rulekit.cardtext.phrases.plan import SentenceJoiner
from rulekit.cardtext.phrases.reach import Reach
from rulekit.cardtext.phrases.shorthand import spelt_out
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word
from rulekit.cardtext.vocabulary.phrasebook import ANY_KIND, Phrasebook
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


class TextReader:
    def __init__(self, book: Phrasebook, texts: Iterable[str]) -> None:
        """`texts` are those that will be read: the grammar holds the names that they use."""
        self.book = book
        vocabulary = {
            word.key for text in texts for word in book.lexicon.words(text[: limits.CODE_CHARACTERS])
        }
        self.productions = productions(book, vocabulary)
        self._parser = SentenceParser(self.productions)
        self._nearest = Nearest(book, self._parser)
        self._allowance = 5 * limits.SENTENCE_WORK
        self._given_up = 0

    def read(self, component: Component, text: Text, standing: bool) -> Reading:
        try:
            parsed, refusals = [], []
            for words in self._sentences(component, text):
                try:
                    parsed.append(
                        self._trees(text, words, partial(self._works, component, text, standing, words))
                    )
                except Refusal as refusal:
                    refusals.append(refusal)
            if refusals or not all(parsed):
                raise Unread(refusals)
            return self._reading(component, text, standing, parsed)
        except Refusal as refusal:
            raise Unread([refusal]) from None

    def _reading(
        self,
        component: Component,
        text: Text,
        standing: bool,
        parsed: Sequence[list[Node]],
        whole: bool = True,
    ) -> Reading:
        settle = partial(self._settled, component, text, standing)
        trees: list[Node] = []
        refusals = []
        for candidates in parsed:
            fitting = _with_something_to_mean(candidates, lambda tree: settle([*trees, tree]))
            if len(fitting) > 1:
                refusals.append(two_readings(text, *fitting[:2]))
            trees.append(fitting[0])
        if refusals:
            raise Unread(refusals)
        reading = settle(trees)
        if whole:
            choices = Choices(self.book, reading)
            choices.check_used()
            choices.check_prices()
        return reading

    def _works(self, component: Component, text: Text, standing: bool, old: Sequence[Word], new: str) -> bool:
        """Whether the card is accepted with one sentence replaced, as far as its others have readings."""
        start = old[0].start
        text = Text.loose(text[:start] + new + text[old[-1].end :], "repair")
        parsed: list[list[Node]] = []
        try:
            sentences = self._sentences(component, text)
            for words in sentences:
                found = self._parser.parse(words)
                if not isinstance(found, Stumble):
                    parsed.append([_node(derivation, words, ANY_KIND) for derivation in found])
                elif words[0].start > start:
                    break
                else:
                    parsed = []
            self._reading(component, text, standing, parsed, whole=len(parsed) == len(sentences))
        except (Refusal, Unread):
            return False
        return bool(parsed)

    def _settled(self, component: Component, text: Text, standing: bool, trees: Sequence[Node]) -> Reading:
        quoted = partial(quote, component, text)
        sentences = [sentence for tree in trees for sentence in Reach(quoted).sentences(spelt_out(tree))]
        plan = SentenceJoiner(quoted, standing).plan(sentences)
        for step in plan:
            _check_depth(step)
        steps = [interpret(step) for step in plan]
        References(self.book, component, quoted).follow(steps, standing)
        phrases = frozenset(node.phrase for tree in trees for node in tree.walk())
        reading = Reading(component, text, standing, sentences, steps, phrases)
        Choices(self.book, reading).check()
        return reading

    def _sentences(self, component: Component, text: Text) -> list[list[Word]]:
        lexicon = self.book.lexicon
        words = list(lexicon.words(text[: limits.CODE_CHARACTERS], component.numbers))
        if len(words) > limits.SENTENCE_WORDS or len(text) > limits.CODE_CHARACTERS:
            message = f"a card's text can have at most {limits.SENTENCE_WORDS} words and marks"
            raise Refusal("too-large", 0, message, "Shorten it, or give the card an effect in code.")
        return lexicon.sentences(words, self.book.abbreviations)

    def _trees(self, text: str, words: Sequence[Word], works: Callable[[str], bool]) -> list[Node]:
        """None at all if the sentence stumbles on a problem that is already reported."""
        if self._given_up >= _PATIENCE:
            return []
        # Many sentences that each stay just under their own limit must not add up to minutes.
        self._allowance += len(words) * limits.WORD_WORK
        try:
            if self._parser.work > self._allowance:
                raise TooInvolved
            found = self._parser.parse(words)
        except TooInvolved:
            self._given_up += 1
            raise Refusal(
                "too-large", words[0], "this sentence can be read in too many ways", _SHORTER
            ) from None
        if isinstance(found, Stumble):
            if self._follows_from_another_problem(words):
                return []
            refusal = no_reading(text, words, found, self._nearest, works)
            if removed := removed_name(self.book.definition, text[: words[-1].end], refusal.offset):
                start, end, message = removed
                raise Refusal("removed-name", Word("", start, end), message)
            for id, place in [*self.book.definition.removed_phrases.items()][:_REMOVALS_NAMED]:
                refusal.hint = joined(f'The phrase of the rule "{id}" was removed at {place}.', refusal.hint)
            raise refusal
        return [_node(derivation, words, ANY_KIND) for derivation in found]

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
        phrase, first.start, words[derivation.last - 1].end, slots, production.wording, wanted, number
    )


def _check_depth(node: Node, depth: int = 0) -> None:
    if depth > limits.SENTENCE_DEPTH:
        raise Refusal("too-large", node, "too many sentences depend on one another here", _SHORTER)
    for inner in node.slots.values():
        _check_depth(inner, depth + 1)
