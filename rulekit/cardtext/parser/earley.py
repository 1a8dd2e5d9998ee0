"""Finds the readings of one sentence, with Lark's Earley parser and a grammar cut down to that sentence."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property, partial

from rulekit.cardtext.parser.derivation import Derivation
from rulekit.cardtext.parser.forest import forest
from rulekit.cardtext.parser.grammar import Production
from rulekit.cardtext.parser.index import ProductionIndex
from rulekit.cardtext.parser.readings import READINGS_KEPT, Shunned, readings
from rulekit.cardtext.parser.sieve import Sieve
from rulekit.cardtext.parser.small_grammar import SmallGrammar
from rulekit.cardtext.parser.stumbles import Row, Stumble, longest_row, rough_row
from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import limits

__all__ = ["READINGS_KEPT", "Derivation", "SentenceParser", "Shunned", "Stumble", "TooInvolved"]

_SENTENCES_KEPT = 200


class TooInvolved(Exception):
    """The sentence used up its allowance of work."""


class SentenceParser:
    def __init__(self, productions: Sequence[Production]) -> None:
        self._index = ProductionIndex(productions)
        self._known: dict[Hashable, list[Derivation] | Stumble] = {}
        self.work = 0
        """The total so far, in the units of `limits.SENTENCE_WORK`."""
        self._most = 0
        self.look_up: Callable[[], None] = lambda: None
        """Called all through a parse. An editor breaks one off by raising there."""

    def knows(self, word: Word) -> bool:
        return bool(self._index.classes(word))

    @cached_property
    def words(self) -> list[FixedWord]:
        parts = (part for each in self._index.productions for part in each.parts)
        return [*{part.shown: part for part in parts if isinstance(part, FixedWord)}.values()]

    def start_afresh(self) -> None:
        self.work = 0
        if len(self._known) > _SENTENCES_KEPT:
            self._known.clear()

    def parse(
        self, words: Sequence[Word], locate: bool = True, shunned: Shunned = frozenset()
    ) -> list[Derivation] | Stumble:
        """Without `locate`, a Stumble is worked out when it is first asked, which may raise TooInvolved."""
        self.look_up()
        classes = tuple(map(self._index.classes, words))
        if (key := (classes, shunned)) not in self._known:
            with self._allowance():
                sieve = Sieve(self._index, classes, self._spend)
                self._known[key] = self._readings(sieve, shunned) or Stumble(
                    partial(self._row, rough_row, sieve), partial(self._row, longest_row, sieve)
                )
        found = self._known[key]
        if locate and isinstance(found, Stumble):
            found.locate()
        return found

    def _readings(self, sieve: Sieve, shunned: Shunned) -> list[Derivation]:
        if self._index.whole not in sieve.prefixes:
            return []
        grammar = SmallGrammar(sieve, {self._index.whole: (1, 1 << sieve.length)}, sieve.length)
        root = forest(grammar, self._spend)
        return readings(root, grammar, self._spend, shunned) if root else []

    def _row(self, find: Callable[..., Row], sieve: Sieve, *rough: Row) -> Row:
        with self._allowance():
            return find(sieve, self._spend, *rough)

    @contextlib.contextmanager
    def _allowance(self) -> Iterator[None]:
        self._most = self.work + limits.SENTENCE_WORK
        try:
            yield
        except RecursionError:
            raise TooInvolved from None

    def _spend(self, work: int) -> None:
        self.look_up()
        self.work += work
        if self.work > self._most:
            self.work = self._most
            raise TooInvolved
