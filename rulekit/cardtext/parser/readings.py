"""Takes a few distinct readings out of Lark's shared forest, which may hold astronomically many."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from lark.parsers.earley_forest import SymbolNode, TokenNode

from rulekit.cardtext.parser.derivation import Derivation, Way, cost_of
from rulekit.cardtext.parser.grammar import Production
from rulekit.cardtext.parser.index import Prefix
from rulekit.cardtext.parser.preferences import preferred
from rulekit.cardtext.parser.small_grammar import GOAL, SmallGrammar
from rulekit.cardtext.vocabulary.phrase import Phrase

READINGS_KEPT = 9
"""For each stretch of words. A sentence with this many may have more."""
_WAY_WORK = 20
"""What one way through the forest costs, in parser steps."""


Shunned: TypeAlias = frozenset[tuple[int, Phrase, str]]
"""Phrases that turned out to mean nothing, each with its first word and its kind. They are taken last."""
_SHUNNED_COST = 100


def readings(
    root: SymbolNode, grammar: SmallGrammar, spend: Callable[[int], None], shunned: Shunned
) -> list[Derivation]:
    return [reading for (reading,) in _Walk(grammar, spend, shunned).of(root).ways]


class _Stretch(NamedTuple):
    first: int
    last: int
    ways: list[Way]


class _Walk:
    def __init__(self, grammar: SmallGrammar, spend: Callable[[int], None], shunned: Shunned) -> None:
        self._grammar, self._spend, self._shunned = grammar, spend, shunned
        self._found: dict[SymbolNode, _Stretch] = {}
        self._meanings: dict[Hashable, int] = {}

    def of(self, node: SymbolNode | TokenNode) -> _Stretch:
        if isinstance(node, TokenNode):
            return _Stretch(node.token.start_pos, node.token.end_pos, [()])
        if node not in self._found:
            self._found[node] = self._stretch(node)
        return self._found[node]

    def _stretch(self, node: SymbolNode) -> _Stretch:
        found: list[tuple[tuple[int, ...], Way]] = []
        for packed in node.children:
            first, last, ways = self.of(packed.right)
            if packed.left:
                first, _, lefts = self.of(packed.left)
                ways = [left + right for left in lefts for right in ways]
            sort, prefixes = (GOAL, ()) if node.is_intermediate else self._grammar.meant(packed)
            before = len(found)
            found += [(_rank(0, way), way) for way in ways if not prefixes]
            for prefix, way in itertools.product(prefixes, ways):
                inner = self._filled(prefix, way, first)
                found += [(_rank(0, inner), inner)] * (sort == GOAL)
                for number, production in self._grammar.productions(sort, prefix):
                    found.append((_rank(number, inner), (self._derive(production, inner, first, last),)))
            self._spend(_WAY_WORK * (len(found) - before))
        if len(found) < 2:
            return _Stretch(first, last, [way for _, way in found])
        ways = [way for _, way in sorted(found, key=itemgetter(0))]
        return _Stretch(first, last, preferred(ways, whole=bool(prefixes))[:READINGS_KEPT])

    def _filled(self, prefix: Prefix, way: Way, place: int) -> Way:
        """Puts back the phrases that Lark saw only as words."""
        found, filled = iter(way), []
        for symbol in prefix.parts:
            if symbol < 0:
                place += 1
            else:
                filled.append(self._fixed(symbol, place) or next(found))
                place = filled[-1].last
        return tuple(filled)

    def _fixed(self, sort: int, first: int) -> Derivation | None:
        if (words := self._grammar.fixed(sort)) and (only := self._grammar.only_way(sort)):
            prefix, production = only
            return self._derive(production, self._filled(prefix, (), first), first, first + len(words))
        return None

    def _derive(self, production: Production, inner: Way, first: int, last: int) -> Derivation:
        if not production.phrase:
            return inner[0]
        slots = frozenset(zip(production.slots, (derivation.meaning for derivation in inner), strict=True))
        meaning = self._meanings.setdefault(
            (production.phrase, slots, None if inner else first), len(self._meanings)
        )
        shunned = _SHUNNED_COST * ((first, production.phrase, production.sort.kind) in self._shunned)
        return Derivation(production, inner, first, last, meaning, production.cost + cost_of(inner) + shunned)


def _rank(production: int, inner: Way) -> tuple[int, ...]:
    """The order of readings does not hang on Lark's: earlier productions first, then shorter last slots."""
    return production, *(-derivation.first for derivation in reversed(inner))
