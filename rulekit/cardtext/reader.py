"""Reads a text with the oldest words that can read all of it, so that new words change no old card."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable
from functools import cached_property

from rulekit.cardtext.edition import CardText, Edition, Unread
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.parser.grammar import Production
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.typography import Typography, has_lines
from rulekit.definition.model import Component
from rulekit.problems import Text, limits


class TextReader:
    def __init__(self, book: Phrasebook, texts: Iterable[str], newer: bool = True) -> None:
        """`texts` are those that will be read: the grammar holds the names that they use."""
        self.book, self._newer = book, newer and bool(book.newer)
        self._texts = [text[: limits.CODE_CHARACTERS] for text in texts]
        self._plain = Typography(book.lexicon)
        self._first = self._edition(self._plain, newer=False)

    def _edition(self, typography: Typography, newer: bool) -> Edition:
        return Edition(
            self.book, {word.key for text in self._texts for word in typography.words(text)}, newer
        )

    @cached_property
    def _newest(self) -> Edition:
        return self._edition(self.book.typography, newer=True) if self._newer else self._first

    @property
    def productions(self) -> list[Production]:
        return self._newest.productions

    def read(self, component: Component, text: Text, standing: bool, explain: bool = True) -> Reading:
        """Raises Unread, with the reasons of the last way that was tried."""
        if self._newer:
            with contextlib.suppress(Unread):
                return self._first.read(CardText(component, text, standing, self._plain), explain=False)
            if has_lines(text):
                with contextlib.suppress(Unread):
                    card = CardText(component, text, standing, self.book.run_on)
                    return self._newest.read(card, explain=False)
        typography = self.book.typography if self._newer else self._plain
        return self._newest.read(CardText(component, text, standing, typography), explain)
