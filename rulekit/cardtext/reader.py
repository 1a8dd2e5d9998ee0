"""Reads a text with the oldest words that can read all of it, so that new words change no old card."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from rulekit.cardtext.edition import CardText, Edition, Unread
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.retelling.goals import goals
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.typography import Typography, has_lines
from rulekit.definition.model import Component
from rulekit.problems import Problems, Text, limits

_GOALS_TRIED = 40


class TextReader:
    def __init__(self, book: Phrasebook, texts: Iterable[str], problems: Problems, lean: bool = True) -> None:
        """`texts` will be read. The grammar holds their names, and if `lean` only their words."""
        self.book, self._problems, self._lean = book, problems, lean
        self._texts = [text[: limits.CODE_CHARACTERS] for text in texts]
        self._plain = Typography(book.lexicon)
        self.first = Edition(book, self._words(self._plain, self._texts))

    def _words(self, typography: Typography, texts: Iterable[str]) -> set[str]:
        return {word.key for text in texts for word in typography.words(text)}

    @cached_property
    def wider(self) -> Phrasebook:
        from rulekit.cardtext.derived.wider_book import (
            WiderBook,  # A game whose texts are all plain does not pay.
        )

        return WiderBook(self.book, self._problems) if self.book.newer else self.book

    @cached_property
    def newest(self) -> Edition:
        """With every word, as it takes to say what would have worked."""
        if not self.book.newer:
            return self.first
        return Edition(
            self.wider, self.wider.rephrasings.reach(self._words(self.book.typography, self._texts))
        )

    @cached_property
    def _quickest(self) -> Edition:
        if not self._lean:
            return self.newest
        kinds = (self.book.terms.of("kinds", kind).get("goals", {}) for kind in self.book.definition.kinds)
        frames = (str(meanings) for forms in kinds for meanings in forms.values())
        words = self._words(self.book.typography, [*self._texts, *frames])
        return Edition(self.wider, self.wider.rephrasings.reach(words), lean=True)

    def start_afresh(self) -> None:
        """For a reader that is kept while somebody types."""
        for edition in (self.first, self.newest):
            edition.start_afresh()

    def read(self, component: Component, text: Text, standing: bool, explain: bool = True) -> Reading:
        """Raises Unread, with the reasons of the last way that was tried."""
        card = CardText(component, text, standing, self._plain)
        if not self.book.newer:
            return self.first.read(card, explain)
        with contextlib.suppress(Unread):
            return self.first.read(card, explain=False)
        card = replace(card, typography=self.book.typography)
        with contextlib.suppress(Refusal):
            for way in self._ways(card):
                with contextlib.suppress(Unread):
                    return self._quickest.read(way, explain=False)
        return (self.newest if explain else self._quickest).read(card, explain)

    def read_literally(self, component: Component, text: Text, standing: bool) -> Reading | None:
        """For a text that was made from the grammar. It needs no other words, and a refusal no reasons."""
        for edition, typography in ((self.first, self._plain), (self._quickest, self.book.typography)):
            with contextlib.suppress(Unread):
                return edition.read(
                    CardText(component, text, standing, typography, literal=True), explain=False
                )
        return None

    def _ways(self, card: CardText) -> Iterator[CardText]:
        yield card
        if has_lines(card.text):
            yield replace(card, typography=self.book.run_on)
        if len(card.text) < limits.CODE_CHARACTERS:
            for text, fields in itertools.islice(goals(card.component, card.text, self.wider), _GOALS_TRIED):
                yield replace(card, text=text, fields=fields)
