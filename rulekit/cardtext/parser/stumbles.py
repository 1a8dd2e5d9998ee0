"""Finds how far a sentence without a reading gets, and what could have come next.

The words up to there are a row of unfinished productions, each inside the one before it: "if {condition} ,"
and "take {amount} coins". Lark finds such rows, and `Row` checks that each fits in the last.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property

from rulekit.cardtext.parser.forest import goals_in_rows
from rulekit.cardtext.parser.grammar import Production, Sort
from rulekit.cardtext.parser.index import Prefix, ProductionIndex
from rulekit.cardtext.parser.sieve import Bounds, Sieve, places
from rulekit.cardtext.parser.small_grammar import SmallGrammar

_Begun = tuple[Prefix, int]
"""Parts that end at some place, and where they might start."""


class Stumble:
    """No reading gets past word `index`."""

    def __init__(self, guess: Callable[[], Row], find: Callable[[Row], Row]) -> None:
        self._guess, self._find = guess, find
        self._row: Row | None = None

    @cached_property
    def _rough(self) -> Row:
        return self._guess()

    @property
    def at_most(self) -> int:
        """Mostly the same as `index`, and many times quicker to find."""
        return self._rough.length

    def locate(self) -> Row:
        self._row = self._row or self._find(self._rough)
        return self._row

    @property
    def index(self) -> int:
        return self.locate().length

    @property
    def could_end(self) -> bool:
        return self.locate().could_end

    @cached_property
    def expected(self) -> Sequence[tuple[Production, int]]:
        """Each production that could have gone on with a word, and the part that it had reached."""
        return self.locate().expected()

    @cached_property
    def awaited(self) -> set[Sort]:
        """The sorts that a slot takes here, as opposed to those that only begin one of these."""
        return self.locate().awaited()


class Row:
    """Goes from place to place, and keeps the unfinished productions that fit where they start."""

    def __init__(self, index: ProductionIndex) -> None:
        self._index = index
        self.wanted = [index.openers(index.sentence)]
        """For each place, the sorts that can begin there."""
        self.open: list[list[tuple[Prefix, int, int]]] = [[]]
        """For each place, the parts that end there, with their starts and the sorts that they can become."""

    @property
    def length(self) -> int:
        return len(self.wanted) - 1

    @property
    def could_end(self) -> bool:
        return any(self._is_sentence(prefix, starts) for prefix, starts, _ in self.open[-1])

    def _is_sentence(self, prefix: Prefix, starts: int) -> bool:
        return bool(starts & 1) and prefix is self._index.whole

    def add(self, begun: Sequence[_Begun]) -> None:
        wanted, fitting = 0, []
        for prefix, starts in begun:
            sorts = 0
            for start in places(starts):
                sorts |= self.wanted[start]
            sorts &= prefix.open_sorts
            if sorts or self._is_sentence(prefix, starts):
                fitting.append((prefix, starts, sorts))
                for sort in places(sorts) if prefix.next_sorts else ():
                    wanted |= prefix.onward[sort]
        self.wanted.append(wanted)
        self.open.append(fitting)

    def leading_to(self, length: int) -> dict[Prefix, Bounds]:
        """The parts that might be in a row of this length."""
        goals: dict[Prefix, Bounds] = {}
        needed = [0] * length
        for end in range(length, 0, -1):
            for prefix, starts, sorts in self.open[end] if end == length or needed[end] else ():
                if end < length:
                    sorts = sum(1 << sort for sort in places(sorts) if prefix.onward[sort] & needed[end])
                useful = int(end == length and self._is_sentence(prefix, starts))
                for start in places(starts) if sorts else ():
                    if fitting := sorts & self.wanted[start]:
                        needed[start] |= fitting
                        useful |= 1 << start
                if useful:
                    first, last = goals.get(prefix, (0, 0))
                    goals[prefix] = first | useful, last | 1 << end
        return goals

    def awaited(self) -> set[Sort]:
        index = self._index
        found = [index.sentence] * (not self.length) + [
            symbol
            for prefix, _, sorts in self.open[-1]
            for symbol in prefix.next_sorts
            if any(sorts >> index.sorts[number] & 1 for number in prefix.unfinished[symbol])
        ]
        seen = {*found}
        for sort in found:
            found += (more := index.included.get(sort, set()) - seen)
            seen |= more
        return {sort for sort, symbol in index.symbols.items() if symbol in seen}

    def expected(self) -> list[tuple[Production, int]]:
        found = sorted(
            (number, len(prefix.parts))
            for prefix, _, sorts in [*self.open[-1], (self._index.root, 0, self.wanted[-1])]
            for symbol, numbers in prefix.unfinished.items()
            if symbol < 0
            for number in numbers
            if sorts >> self._index.sorts[number] & 1
        )
        return [(self._index.productions[number], part) for number, part in found]


def longest_row(sieve: Sieve, spend: Callable[[int], None], rough: Row) -> Row:
    best, too_long, length, step = Row(sieve.index), rough.length + 1, rough.length, 1
    # The rough length is mostly right, or nearly so. If a row gets to some word, others get to those before.
    while length > best.length:
        grammar = SmallGrammar(sieve, rough.leading_to(length), length, in_a_row=True)
        ending: list[dict[Prefix, int]] = [{} for _ in range(length + 1)]
        for prefix, start, end in goals_in_rows(grammar, spend):
            ending[end][prefix] = ending[end].get(prefix, 0) | 1 << start
        row = Row(sieve.index)
        for begun in ending[1:]:
            row.add(list(begun.items()))
        if row.open[-1]:
            best = row
        else:
            too_long = length
        length, step = max((best.length + too_long) // 2, too_long - step), 2 * step
    return best


def rough_row(sieve: Sieve, spend: Callable[[int], None]) -> Row:
    """By the sieve's bounds alone, so it may get too far."""
    ending: list[list[Prefix]] = [[] for _ in range(sieve.length + 1)]
    for prefix, (_, ends) in sieve.prefixes.items():
        for end in places(ends):
            ending[end].append(prefix)
    row, ever = Row(sieve.index), 0
    for end, prefixes in enumerate(ending[1:], 1):
        ever |= row.wanted[-1]
        likely = (prefix for prefix in prefixes if prefix.open_sorts & ever or prefix is sieve.index.whole)
        begun = [(prefix, sieve.starts(prefix, 1 << end)) for prefix in likely]
        spend(len(prefixes) + sum(starts.bit_count() for _, starts in begun) // 4)
        row.add(begun)
        if not row.open[-1]:
            del row.open[-1], row.wanted[-1]
            break
    return row
