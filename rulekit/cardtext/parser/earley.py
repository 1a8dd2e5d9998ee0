"""Finds the readings of one sentence with Lark's Earley parser.

Lark is given numbered symbols and rule objects, so no user's text ever becomes grammar source.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedToken
from lark.grammar import NonTerminal, Rule, Symbol, Terminal
from lark.parsers import earley
from lark.parsers.earley_forest import SymbolNode

from rulekit.cardtext.parser.derivation import Derivation, Way, cost_of
from rulekit.cardtext.parser.grammar import ANY_NUMBER, SENTENCE, Production, Sort
from rulekit.cardtext.parser.predictions import Predictor
from rulekit.cardtext.parser.preferences import preferred
from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import limits

__all__ = ["READINGS_KEPT", "Derivation", "SentenceParser", "Stumble", "TooInvolved"]

_END = FixedWord(frozenset({" "}), "")
"""No word is a space."""
_WAY_WORK = 20
"""What one way through the forest costs, in parser items."""
READINGS_KEPT = 9
"""For each stretch of words. A sentence with this many may have more."""


@dataclass(frozen=True)
class Stumble:
    """No reading gets past word `index`."""

    index: int
    expected: Sequence[tuple[Production, int]]
    """Each production that could have gone on, and the part that it had reached."""
    could_end: bool


class TooInvolved(Exception):
    """The sentence used up its allowance of work."""


class _Earley(earley.Parser):
    """Counts its work, since a wildly ambiguous grammar takes cubic time."""

    work = 0

    def predict_and_complete(self, i: int, to_scan: Any, columns: Any, *rest: Any) -> None:
        super().predict_and_complete(i, to_scan, columns, *rest)  # type: ignore[no-untyped-call]
        work = len(to_scan) + sum(len(columns[item.start]) if item.is_complete else 1 for item in columns[i])
        self.spend(work)

    def spend(self, work: int) -> None:
        self.work += work
        if self.work > limits.SENTENCE_WORK:
            raise TooInvolved


class SentenceParser:
    def __init__(self, productions: Sequence[Production]) -> None:
        self._symbols: dict[Hashable, Symbol] = {}
        self._terminals: dict[str, set[str]] = {}
        """By word: the names of the terminals that it matches."""
        self._productions: dict[Rule, Production | None] = {}
        self._number = self._symbol(ANY_NUMBER).name
        start = NonTerminal("start")
        self._productions[Rule(start, [self._symbol(SENTENCE), self._symbol(_END)])] = None
        for production in productions:
            self._add(production)
        lexer = LexerConf([], None, ignore=())  # type: ignore[arg-type]
        lexer.lexer_type = "basic"
        # Lark would analyse the whole grammar in advance, which takes longer than reading a game's cards.
        grammar = ParserConf([Rule(start, [self._symbol(_END)])], {}, [start.name])
        self._earley = _Earley(
            lexer, grammar, lambda terminal, names: terminal.name in names, tree_class=None
        )
        self._earley.TERMINALS = {symbol for symbol in self._symbols.values() if symbol.is_term}
        self._earley.NON_TERMINALS = {
            symbol for rule in self._productions for symbol in rule.expansion if not symbol.is_term
        }
        self._predictions = Predictor(self._productions)
        self._known: dict[tuple[frozenset[str], ...], list[Derivation] | Stumble] = {}
        self.work = 0
        """The total so far, in the units of `limits.SENTENCE_WORK`."""

    def _symbol(self, part: FixedWord | Sort) -> Symbol:
        key = part.keys if isinstance(part, FixedWord) else part
        if key not in self._symbols:
            name = str(len(self._symbols))
            self._symbols[key] = Terminal(name) if isinstance(part, FixedWord) else NonTerminal(name)
            for word in part.keys if isinstance(part, FixedWord) else ():
                self._terminals.setdefault(word, set()).add(name)
        return self._symbols[key]

    def _add(self, production: Production) -> None:
        origin, parts = self._symbol(production.sort), [self._symbol(part) for part in production.parts]
        assert isinstance(origin, NonTerminal)
        if Rule(origin, parts) in self._productions or (len(parts) == 1 and parts[0].is_term):
            # Lark takes twin rules, and one-word rules that match one word, for a single reading.
            own = NonTerminal(f"own{len(self._productions)}")
            self._productions[Rule(origin, [own])] = None
            origin = own
        self._productions[Rule(origin, parts)] = production

    def knows(self, word: Word) -> bool:
        return word.is_number or word.key in self._terminals

    def parse(self, words: Sequence[Word]) -> list[Derivation] | Stumble:
        tokens = tuple(
            frozenset([*self._terminals.get(word.key, ()), *([self._number] if word.is_number else [])])
            for word in words
        )
        if tokens not in self._known:
            self._earley.work = 0
            try:
                try:
                    forest = self._run(tokens, look_ahead=True)
                except UnexpectedToken:
                    forest = self._run(tokens, look_ahead=False)
                self._known[tokens] = _Forest(self._productions, self._earley.spend).readings(forest)
            except UnexpectedToken as error:
                self._known[tokens] = self._stumble(error)
            except RecursionError:
                raise TooInvolved from None
            finally:
                self.work += self._earley.work
        return self._known[tokens]

    def _run(self, tokens: Sequence[frozenset[str]], look_ahead: bool) -> SymbolNode:
        self._tokens = [*tokens, frozenset({self._symbol(_END).name})]
        self._look_ahead = look_ahead
        self._predict_for(0)
        forest: SymbolNode = self._earley.parse(self, "start")  # type: ignore[no-untyped-call]
        return forest

    def lex(self, _expected: object) -> Iterator[frozenset[str]]:
        """Lark takes its tokens from here, each just before it predicts what may begin with it."""
        for index, token in enumerate(self._tokens):
            self._index = index
            self._predict_for(index)
            yield token

    def _predict_for(self, index: int) -> None:
        """Predicting only what the remaining words can spell is faster, but lists no alternatives."""
        rest = self._tokens[index:]
        bounds = (rest[0], frozenset().union(*rest)) if self._look_ahead else (None, None)
        self._earley.predictions = self._predictions.before(*bounds)

    def _stumble(self, error: UnexpectedToken) -> Stumble:
        order = {rule: index for index, rule in enumerate(self._productions)}
        considered: Any = error.considered_rules
        items = sorted(considered, key=lambda item: (order[item.rule], item.ptr))
        reached = [(self._productions[item.rule], item.ptr) for item in items]
        expected = [(production, part) for production, part in reached if production]
        return Stumble(self._index, expected, could_end=len(expected) < len(reached))


class _Forest:
    """Takes a few distinct readings out of Lark's shared forest, which may hold astronomically many."""

    def __init__(self, productions: dict[Rule, Production | None], spend: Callable[[int], None]) -> None:
        self._productions, self._spend = productions, spend
        self._found: dict[int, list[tuple[Derivation, ...]]] = {}
        self._meanings: dict[Hashable, int] = {}

    def readings(self, root: SymbolNode) -> list[Derivation]:
        return [reading for (reading,) in self._of(root)]

    def _of(self, node: Any) -> list[tuple[Derivation, ...]]:
        """Each way to read the node, as the phrases that lie side by side in it."""
        if not isinstance(node, SymbolNode):
            return [()]
        if id(node) not in self._found:
            ways: list[Way] = []
            for packed in node:
                production = None if node.is_intermediate else self._productions[packed.rule]
                for left, right in itertools.product(self._of(packed.left), self._of(packed.right)):
                    self._spend(_WAY_WORK)
                    way = left + right
                    if production and production.phrase:
                        way = (self._derive(production, way, node),)
                    ways.append(way)
            self._found[id(node)] = preferred(ways, whole=not node.is_intermediate)[:READINGS_KEPT]
        return self._found[id(node)]

    def _derive(self, production: Production, inner: tuple[Derivation, ...], node: SymbolNode) -> Derivation:
        slots = frozenset(zip(production.slots, (derivation.meaning for derivation in inner), strict=True))
        meaning = self._meanings.setdefault(
            (production.phrase, slots, None if inner else node.start), len(self._meanings)
        )
        return Derivation(production, inner, node.start, node.end, meaning, production.cost + cost_of(inner))
