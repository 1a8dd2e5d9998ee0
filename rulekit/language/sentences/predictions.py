"""Which rules the parser should try at a word, worked out only for the words and symbols that come up.

No rule is empty, so only the first symbol of each matters.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from lark.grammar import NonTerminal, Rule


class Predictor:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = list(rules)
        self._beginning: dict[str, list[int]] = {}
        """By the name of a symbol: the positions of the rules that begin with it."""
        for position, rule in enumerate(self._rules):
            self._beginning.setdefault(rule.expansion[0].name, []).append(position)
        self._known: dict[frozenset[str] | None, _Predictions] = {}

    def before(self, terminals: frozenset[str] | None) -> dict[NonTerminal, list[Rule]]:
        """For each symbol, the rules that can begin it with one of these terminals, or with any for None."""
        if terminals not in self._known:
            by_origin: dict[str, list[Rule]] = {}
            for rule in self._rules if terminals is None else self._begun_by(terminals):
                by_origin.setdefault(rule.origin.name, []).append(rule)
            self._known[terminals] = _Predictions(by_origin)
        return self._known[terminals]

    def _begun_by(self, terminals: frozenset[str]) -> list[Rule]:
        names, seen, positions = list(terminals), set(terminals), []
        for name in names:
            for position in self._beginning.get(name, ()):
                positions.append(position)
                if (origin := self._rules[position].origin.name) not in seen:
                    seen.add(origin)
                    names.append(origin)
        return [self._rules[position] for position in sorted(positions)]


class _Predictions(dict[NonTerminal, list[Rule]]):
    def __init__(self, by_origin: Mapping[str, Sequence[Rule]]) -> None:
        self._by_origin = by_origin

    def __missing__(self, symbol: NonTerminal) -> list[Rule]:
        rules, seen = list(self._by_origin.get(symbol.name, ())), {symbol.name}
        for rule in rules:
            if (first := rule.expansion[0].name) not in seen:
                seen.add(first)
                rules += self._by_origin.get(first, ())
        self[symbol] = rules
        return rules
