"""Finds the forms of a sentence that can be parsed: as it is written, filled out, or rephrased."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rulekit.cardtext.parser.earley import SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.phrases.phrase_tree import Node
from rulekit.cardtext.retelling.ellipses import completions
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook

Parsed: TypeAlias = tuple[Sequence[Word], list[Node]]

_OTHER_FORMS = 8
"""How many are tried for each sentence of a text that can be parsed, and then makes no sense."""


@dataclass(frozen=True)
class Told:
    written: Sequence[Word]
    parsed: list[Parsed]
    """The sentences that stand for those words."""
    is_rephrased: bool = False
    reminders: Sequence[Sequence[Word]] = ()


class Teller:
    def __init__(
        self,
        book: Phrasebook,
        parser: SentenceParser,
        trees: Callable[[Sequence[Word]], list[Node]],
        literal: bool,
    ) -> None:
        self._book, self._parser, self._trees = book, parser, trees
        self._literal, self._stop = literal, Word(book.lexicon.key(book.lexicon.full_stop), 0, 0)
        self.hasty = False
        """Set where the text is known to have no reading, and only `furthest` is wanted."""
        self.furthest: Sequence[Word] = ()
        """Of the last sentence that was tried, the form that gets furthest into its words."""

    def first_way(self, told: Sequence[Told], words: Sequence[Word], later: list[list[Word]]) -> list[Told]:
        """Empty if there is none. A sentence that needs the next one takes it out of `later`."""
        found, furthest = next(self.ways(told, words), []), self.furthest
        if not found and later and self._book.rephrasings.may_join(words, later[0]):
            if found := next(self.ways(told, [*words, self._stop, *later[0]]), []):
                del later[0]
            self.furthest = furthest
        return found

    def ways(self, told: Sequence[Told], words: Sequence[Word]) -> Iterator[list[Told]]:
        """The text so far with one more sentence, in each of its forms. It may join the one before."""
        if plain := self.completed(words):
            yield [*told, Told(words, plain)]
        if self._literal:
            return
        lexicon = self._book.lexicon
        *earlier, last = [each for each, trees in (told[-1].parsed if told else ()) if trees] or [()]
        before = (*last, self._stop) if last else ()
        self.furthest, reached = words, -1

        def stumble(form: Sequence[Word]) -> int | None:
            nonlocal reached
            at, own = self._stumble(form), form[len(before) :]
            is_one = form[: len(before)] == before and lexicon.full_stops.isdisjoint(w.key for w in own)
            if at is not None and is_one and (end := max((w.end for w in form[:at]), default=0)) > reached:
                self.furthest, reached = own, end
            return at

        for form in self._book.rephrasings.of([*before, *words], stumble, len(before)):
            other = form.words
            apart = other[: len(before)] == before
            sentences = lexicon.sentences(other[len(before) * apart :], self._book.abbreviations)
            found = [self.completed(each) for each in (*(() if apart else earlier), *sentences)]
            if all(found):
                parsed = [sentence for each in found for sentence in each]
                kept, written = (told, words) if apart else (told[:-1], [*told[-1].written, *words])
                reminders = [*(() if apart else told[-1].reminders), *form.reminders]
                yield [*kept, Told(written, parsed, is_rephrased=True, reminders=reminders)]

    def others(self, told: Sequence[Told]) -> Iterator[list[Told]]:
        """The text with one of its sentences in yet another form."""
        for at, each in enumerate(told):
            try:
                for start in itertools.islice(self.ways(told[:at], each.written), 1, 1 + _OTHER_FORMS):
                    yield [*start, *told[at + 1 :]]
            except Refusal:
                return

    def completed(self, words: Sequence[Word]) -> list[Parsed]:
        if not all(map(self._parser.knows, words)):
            return []
        for sentences in itertools.chain([[[*words]]], completions(words, self._book)):
            found: list[Parsed] = [(each, self._trees(each)) for each in sentences]
            if all(trees for _, trees in found):
                return found
        return []

    def _stumble(self, words: Sequence[Word]) -> int | None:
        start = 0
        for sentence in self._book.lexicon.sentences(words, self._book.abbreviations):
            known = [*itertools.takewhile(self._parser.knows, sentence)]
            try:
                found = self._parser.parse(sentence[: len(known) + 1], locate=False)
                if isinstance(found, Stumble):
                    return start + (found.at_most if self.hasty else found.index)
            except TooInvolved:
                return None
            start += len(sentence) + 1
        return None
