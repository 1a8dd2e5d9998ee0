"""Reads a text from its words to a checked `Reading`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from rulekit import limits
from rulekit.definition.model import Component
from rulekit.language.sentences import bounds
from rulekit.language.sentences.choices import Choices
from rulekit.language.sentences.grammar import productions
from rulekit.language.sentences.misreadings import no_reading, two_readings
from rulekit.language.sentences.parsing import Derivation, Parser, Stumble, TooInvolved
from rulekit.language.sentences.phrasebook import ANY_KIND, Phrase, Phrasebook
from rulekit.language.sentences.planning import Planner
from rulekit.language.sentences.reach import Reach
from rulekit.language.sentences.reading import Node, Reading, quote
from rulekit.language.sentences.references import References
from rulekit.language.sentences.words import Refusal, Word
from rulekit.problems import Text

_SHORTER = "Split it into shorter sentences, or give the card an effect in code."


class Unread(Exception):
    """Every reason why a text cannot run. There are none if it stumbled on a problem already reported."""

    def __init__(self, refusals: Sequence[Refusal]) -> None:
        super().__init__(*refusals)
        self.refusals = refusals


class Reader:
    def __init__(self, book: Phrasebook, texts: Iterable[str]) -> None:
        """`texts` are those that will be read: the grammar holds the names that they use."""
        self.book = book
        vocabulary = {
            word.key for text in texts for word in book.lexicon.words(text[: limits.CODE_CHARACTERS])
        }
        self.productions = productions(book, vocabulary)
        self._parser = Parser(self.productions)
        self._allowance = 5 * bounds.SENTENCE_WORK

    def read(self, component: Component, text: Text, standing: bool) -> Reading:
        quoted = partial(quote, component, text)
        sentences: list[Node] = []
        refusals: list[Refusal] = []
        phrases: set[Phrase] = set()
        try:
            complete = True
            for words in self._sentences(component, text):
                try:
                    tree = self._tree(text, words)
                    if tree:
                        sentences += Reach(quoted).sentences(tree)
                        phrases.update(node.phrase for node in tree.walk())
                    else:
                        complete = False
                except Refusal as refusal:
                    refusals.append(refusal)
            if refusals or not complete:
                raise Unread(refusals)
            plan = Planner(quoted, standing).plan(sentences)
            for step in plan:
                _check_depth(step)
            references = References(self.book, component, quoted)
            references.follow(plan, standing)
            reading = Reading(
                component,
                text,
                standing,
                sentences,
                plan,
                references.links,
                references.kinds,
                frozenset(phrases),
            )
            Choices(self.book, reading).check()
        except Refusal as refusal:
            raise Unread([refusal]) from None
        return reading

    def _sentences(self, component: Component, text: Text) -> list[list[Word]]:
        lexicon = self.book.lexicon
        words = list(lexicon.words(text[: limits.CODE_CHARACTERS], component.numbers))
        if len(words) > limits.SENTENCE_WORDS or len(text) > limits.CODE_CHARACTERS:
            message = f"a card's text can have at most {limits.SENTENCE_WORDS} words and marks"
            raise Refusal(0, message, "Shorten it, or give the card an effect in code.")
        return lexicon.sentences(words, self.book.abbreviations)

    def _tree(self, text: str, words: Sequence[Word]) -> Node | None:
        # Many sentences that each stay just under their own limit must not add up to minutes.
        self._allowance += len(words) * bounds.WORD_WORK
        try:
            if self._parser.work > self._allowance:
                raise TooInvolved
            found = self._parser.parse(words)
        except TooInvolved:
            raise Refusal(words[0].start, "this sentence can be read in too many ways", _SHORTER) from None
        if isinstance(found, Stumble):
            if self._follows_from_another_problem(words):
                return None
            raise no_reading(text, words, found)
        trees = [_node(derivation, words, ANY_KIND) for derivation in found[:2]]
        if len(trees) > 1:
            raise two_readings(text, *trees)
        return trees[0]

    def _follows_from_another_problem(self, words: Sequence[Word]) -> bool:
        book, keys = self.book, {word.key for word in words}
        if any(all(not forms.isdisjoint(keys) for forms in wording) for wording in book.lost):
            return True
        return bool(book.definition.broken) and not all(map(self._parser.knows, words))


def _node(derivation: Derivation, words: Sequence[Word], wanted: str, depth: int = 0) -> Node:
    production, first = derivation.production, words[derivation.first]
    if depth > bounds.SENTENCE_DEPTH:
        raise Refusal(first.start, "this sentence has too many phrases one inside another", _SHORTER)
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
    if depth > bounds.SENTENCE_DEPTH:
        raise Refusal(node.start, "too many sentences depend on one another here", _SHORTER)
    for inner in node.slots.values():
        _check_depth(inner, depth + 1)
