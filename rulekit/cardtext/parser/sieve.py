"""Sifts out the productions that cannot be part of a sentence, since Lark pays for each one that it is given.

For each symbol it keeps where it might start and where it might end, but not which start goes with which end.
So it lets too much through, and never too little. A set of places is a number, with bit 0 for the place
before the first word.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulekit.cardtext.parser.index import Prefix, ProductionIndex

Bounds = tuple[int, int]
"""Where something might start, and where it might end."""
Fits = dict[Prefix, list[int]]
"""For some parts in a row: the places where each might start, and then where the last might end."""
_NOWHERE = (0, 0)


@dataclass(frozen=True)
class Sifted:
    goals: Fits
    sorts: Mapping[int, Fits]
    """Every sort that the goals need, with the parts of its productions. Each has at least one."""


def places(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


class Sieve:
    def __init__(
        self, index: ProductionIndex, words: Sequence[Sequence[int]], spend: Callable[[int], None]
    ) -> None:
        """Each word is given as its classes."""
        self.index, self.length, self._spend = index, len(words), spend
        self._starts: dict[int, int] = {}
        for place, classes in enumerate(words):
            for symbol in classes:
                self._starts[symbol] = self._starts.get(symbol, 0) | 1 << place
        self._ends = {symbol: starts << 1 for symbol, starts in self._starts.items()}
        self.prefixes: dict[Prefix, Bounds] = {}
        """Those that the words might spell."""
        self._finished: dict[int, list[Prefix]] = {}
        self._spell()

    def _spell(self) -> None:
        """From the words up: which sorts they might spell."""
        root, starts, ends, prefixes = self.index.root, self._starts, self._ends, self.prefixes
        waiting: dict[int, list[Prefix]] = {}
        grown = dict.fromkeys(starts)

        def reach(prefix: Prefix, begun: int, reached: int) -> None:
            if (known := prefixes.get(prefix)) == (begun, reached):
                return
            self._spend(1 + len(prefix.finished) + len(prefix.next_sorts))
            prefixes[prefix] = begun, reached
            if not known:
                for sort in prefix.next_sorts:
                    waiting.setdefault(sort, []).append(prefix)
            for sort in prefix.finished:
                if not known:
                    self._finished.setdefault(sort, []).append(prefix)
                first, last = starts.get(sort, 0), ends.get(sort, 0)
                if begun & ~first or reached & ~last:
                    starts[sort], ends[sort], grown[sort] = first | begun, last | reached, None
            for symbol in prefix.unfinished.keys() & starts.keys() if prefix.unfinished else ():
                if reached & starts[symbol] and (further := self._after(symbol, reached)):
                    reach(prefix.then(symbol), begun, further)

        for symbol in _drained(grown):
            self._spend(len(waiting.get(symbol, ())) // 4)
            if symbol in root.unfinished:
                reach(root.then(symbol), starts[symbol], ends[symbol])
            for prefix in waiting.get(symbol, ()):
                begun, reached = prefixes[prefix]
                if further := self._after(symbol, reached):
                    reach(prefix.then(symbol), begun, further)

    def _after(self, symbol: int, starts: int) -> int:
        starts &= self._starts[symbol]
        return starts << 1 if symbol < 0 else self._ends[symbol] & -((starts & -starts) << 1)

    def _before(self, symbol: int, ends: int) -> int:
        ends &= self._ends[symbol]
        return ends >> 1 if symbol < 0 else self._starts[symbol] & ((1 << ends.bit_length()) - 1 >> 1)

    def starts(self, prefix: Prefix, ends: int) -> int:
        for symbol in reversed(prefix.parts):
            ends = self._before(symbol, ends)
        return ends

    def spelt(self, words: Sequence[int], starts: int) -> int:
        """Those of the places where words of these classes do stand in a row."""
        for offset, symbol in enumerate(words):
            starts &= self._starts[symbol] >> offset
        return starts

    def _fit(self, parts: Sequence[int], starts: int, ends: int) -> list[int] | None:
        joints = [starts]
        for symbol in parts:
            joints.append(self._after(symbol, joints[-1]))
        joints[-1] &= ends
        if not joints[-1]:
            return None
        for at in reversed(range(len(parts))):
            joints[at] &= self._before(parts[at], joints[at + 1])
        return joints

    def sift(self, goals: Mapping[Prefix, Bounds]) -> Sifted:
        """From the goals down: which productions they might use. The goals are among `prefixes`."""
        wanted: dict[int, Bounds] = {}
        grown: dict[int, None] = {}

        def fit(prefix: Prefix, starts: int, ends: int, fits: Fits) -> None:
            self._spend(len(prefix.parts))
            if joints := self._fit(prefix.parts, starts, ends):
                fits[prefix] = joints
                for at, symbol in enumerate(prefix.parts):
                    if symbol >= 0:
                        first, last = wanted.get(symbol, _NOWHERE)
                        if joints[at] & ~first or joints[at + 1] & ~last:
                            wanted[symbol], grown[symbol] = (first | joints[at], last | joints[at + 1]), None

        fitted: Fits = {}
        for prefix, bounds in goals.items():
            fit(prefix, *bounds, fitted)
        sorts: dict[int, Fits] = {}
        for sort in _drained(grown):
            (starts, ends), fits = wanted[sort], sorts.setdefault(sort, {})
            for prefix in self._finished[sort]:
                begun, reached = self.prefixes[prefix]
                if begun & starts and reached & ends:
                    fit(prefix, starts, ends, fits)
        while empty := {sort for sort, fits in sorts.items() if not fits}:
            sorts = {sort: _without(fits, empty) for sort, fits in sorts.items() if fits}
            fitted = _without(fitted, empty)
        return Sifted(fitted, sorts)


def _drained(queue: dict[int, None]) -> Iterator[int]:
    """Takes out each key in turn, and those that are added meanwhile."""
    while queue:
        for key in list(queue):
            del queue[key]
            yield key


def _without(fits: Fits, sorts: set[int]) -> Fits:
    return {prefix: joints for prefix, joints in fits.items() if sorts.isdisjoint(prefix.parts)}
