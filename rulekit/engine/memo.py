"""Code that only reads, run again only when something that it reads has changed."""

from __future__ import annotations

from collections.abc import Iterable
from operator import itemgetter
from typing import Any

from rulekit.engine.machine import Machine
from rulekit.engine.program import ME, PLAYERS, Code, Datum

_HITS_THAT_PAY_FOR_A_MISS = 5
_FAIR_TRIAL = 100


class _Watched(dict[int, Datum]):
    """Stands in for the cells. It fetches any that it lacks, and so learns which are read."""

    __slots__ = ("cells",)
    cells: list[Datum]

    def __missing__(self, index: int) -> Datum:
        value = self[index] = self.cells[index]
        return value


class _Term:
    __slots__ = ("code", "key_of", "known", "misses", "read")

    def __init__(self, code: Code) -> None:
        self.code, self.misses = code, 0
        self.watch([ME, PLAYERS])

    def watch(self, read: list[int]) -> None:
        self.read, self.key_of = read, itemgetter(*read)
        self.known: dict[tuple[Datum, ...], int] = {}


class RememberedTotal:
    """`Machine.total` of the same code in many positions that are much alike."""

    def __init__(self, codes: Iterable[Code], seat: int) -> None:
        self._terms, self._seat = [*map(_Term, codes)], seat
        self._restless: list[Code] = []
        """Those that change too often to be worth remembering."""
        self._asked = 0

    def forget(self) -> None:
        """Call it when the notebook has changed, which advice can read too."""
        for term in [*self._terms]:
            term.known = {}
            if term.misses * _HITS_THAT_PAY_FOR_A_MISS > self._asked > _FAIR_TRIAL:
                self._terms.remove(term)
                self._restless.append(term.code)

    def of(self, machine: Machine) -> int:
        self._asked += 1
        cells, total = machine.cells, machine.total(self._restless, self._seat) if self._restless else 0
        for term in self._terms:
            value = term.known.get(key := term.key_of(cells))
            total += self._work_out(term, key, machine) if value is None else value
        return total

    def _work_out(self, term: _Term, key: tuple[Datum, ...], machine: Machine) -> int:
        term.misses += 1
        watched: Any = _Watched(zip(term.read, key, strict=True))
        watched.cells, machine.cells = machine.cells, watched
        try:
            value = machine.total((term.code,), self._seat)
        finally:
            machine.cells = watched.cells
        if len(watched) > len(key):
            term.watch([*watched])
        else:
            term.known[key] = value
        return value
