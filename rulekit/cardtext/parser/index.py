"""Numbers the symbols of a grammar, and files its productions by how they begin.

A sort is a number from 0 up, and a class of words is a negative number. A set of sorts is a number with one
bit for each. Most of a large grammar is never looked at, so all else is worked out when it is first needed.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from rulekit.cardtext.parser.grammar import ANY_NUMBER, SENTENCE, Production, Sort
from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.wordings import FixedWord


class ProductionIndex:
    """A production's number is its place in `productions`."""

    def __init__(self, productions: Sequence[Production]) -> None:
        self.productions = productions
        self.symbols: dict[Sort, int] = {}
        self._classes: dict[frozenset[str], int] = {}
        self._classes_of: dict[str, list[int]] = {}
        self._number = self._symbol(ANY_NUMBER)
        self.sentence = self._symbol(SENTENCE)
        self.sorts = [self._symbol(production.sort) for production in productions]
        self.parts = [tuple(map(self._symbol, production.parts)) for production in productions]
        self.root = Prefix(self, (), range(len(productions)))
        self.root.unfinished.setdefault(self.sentence, [])
        self.whole = self.root.then(self.sentence)
        """A sentence, as the one part of what is to be read."""
        self._openers: dict[int, int] = {}

    def _symbol(self, part: FixedWord | Sort) -> int:
        if isinstance(part, Sort):
            return self.symbols.setdefault(part, len(self.symbols))
        if part.keys not in self._classes:
            symbol = self._classes[part.keys] = ~len(self._classes)
            for key in part.keys:
                self._classes_of.setdefault(key, []).append(symbol)
        return self._classes[part.keys]

    def classes(self, word: Word) -> tuple[int, ...]:
        return (*self._classes_of.get(word.key, ()), *[self._number] * word.is_number)

    def openers(self, sort: int) -> int:
        """The sorts that can begin at the same word as this one, itself included."""
        if sort not in self._openers:
            queue, found = [sort], 1 << sort
            for outer in queue:
                for inner in self._first_sorts.get(outer, ()):
                    if not found >> inner & 1:
                        found |= self._openers.get(inner, 1 << inner)
                        if inner not in self._openers:
                            queue.append(inner)
            self._openers[sort] = found
        return self._openers[sort]

    @cached_property
    def included(self) -> dict[int, set[int]]:
        """The narrower sorts that may stand for each."""
        found: dict[int, set[int]] = {}
        for production, sort, parts in zip(self.productions, self.sorts, self.parts, strict=True):
            if not production.phrase and len(parts) == 1:
                found.setdefault(sort, set()).add(parts[0])
        return found

    @cached_property
    def _first_sorts(self) -> dict[int, set[int]]:
        firsts: dict[int, set[int]] = {}
        for sort, parts in zip(self.sorts, self.parts, strict=True):
            if parts[0] >= 0:
                firsts.setdefault(sort, set()).add(parts[0])
        return firsts


class Prefix:
    """The first parts of some productions."""

    def __init__(self, index: ProductionIndex, parts: tuple[int, ...], numbers: Sequence[int]) -> None:
        self._index, self.parts = index, parts
        self.finished: dict[int, list[int]] = {}
        """By sort: the productions that have no more parts."""
        self.unfinished: dict[int, list[int]] = {}
        """By their next part: the others."""
        for number in numbers:
            if len(whole := index.parts[number]) == len(parts):
                self.finished.setdefault(index.sorts[number], []).append(number)
            else:
                self.unfinished.setdefault(whole[len(parts)], []).append(number)
        self.next_sorts = [symbol for symbol in self.unfinished if symbol >= 0]
        self._longer: dict[int, Prefix] = {}

    def then(self, symbol: int) -> Prefix:
        if symbol not in self._longer:
            self._longer[symbol] = Prefix(self._index, (*self.parts, symbol), self.unfinished[symbol])
        return self._longer[symbol]

    @cached_property
    def onward(self) -> dict[int, int]:
        """For the sort of each unfinished production: the sorts that can begin after these parts."""
        index, onward = self._index, dict[int, int]()
        for symbol, numbers in self.unfinished.items():
            openers = index.openers(symbol) if symbol >= 0 else 0
            for sort in {index.sorts[number] for number in numbers}:
                onward[sort] = onward.get(sort, 0) | openers
        return onward

    @cached_property
    def open_sorts(self) -> int:
        return sum(1 << sort for sort in self.onward)
