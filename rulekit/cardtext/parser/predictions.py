"""Which rules the parser should try at a word, worked out only for the words and symbols that come up.

No rule is empty, so only the first symbol of each matters.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set

from lark.grammar import NonTerminal, Rule

_Option = tuple[Rule, frozenset[str]]
"""A rule, with the names of the terminals in it."""


class Predictor:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = list(rules)
        self._beginning: dict[str, list[int]] = {}
        """By the name of a symbol: the positions of the rules that begin with it."""
        for position, rule in enumerate(self._rules):
            self._beginning.setdefault(rule.expansion[0].name, []).append(position)
        self._needs = [frozenset(s.name for s in rule.expansion if s.is_term) for rule in self._rules]
        self._known: dict[frozenset[str] | None, dict[str, list[_Option]]] = {}

    def before(
        self, terminals: frozenset[str] | None, left: Set[str] | None
    ) -> dict[NonTerminal, list[Rule]]:
        """For each symbol, the rules that can begin it with one of `terminals` and need only those `left`.

        None sets no limit.
        """
        if terminals not in self._known:
            by_origin = self._known[terminals] = {}
            for position in range(len(self._rules)) if terminals is None else self._begun_by(terminals):
                rule = self._rules[position]
                by_origin.setdefault(rule.origin.name, []).append((rule, self._needs[position]))
        return _Predictions(self._known[terminals], left)

    def _begun_by(self, terminals: frozenset[str]) -> list[int]:
        names, seen, positions = list(terminals), set(terminals), []
        for name in names:
            for position in self._beginning.get(name, ()):
                positions.append(position)
                if (origin := self._rules[position].origin.name) not in seen:
                    seen.add(origin)
                    names.append(origin)
        return sorted(positions)


class _Predictions(dict[NonTerminal, list[Rule]]):
    def __init__(self, by_origin: Mapping[str, Sequence[_Option]], left: Set[str] | None) -> None:
        self._by_origin, self._left = by_origin, left

    def _of(self, name: str) -> list[Rule]:
        left = self._left
        return [rule for rule, needs in self._by_origin.get(name, ()) if left is None or needs <= left]

    def __missing__(self, symbol: NonTerminal) -> list[Rule]:
        rules, seen = self._of(symbol.name), {symbol.name}
        for rule in rules:
            if (first := rule.expansion[0].name) not in seen:
                seen.add(first)
                rules += self._of(first)
        self[symbol] = rules
        return rules
