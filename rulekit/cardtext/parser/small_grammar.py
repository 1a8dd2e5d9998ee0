"""Writes what the sieve lets through as a grammar for Lark, and the sentence as its tokens.

Lark takes far longer to load a rule than to use it, so there are as few as can be. Symbols are numbered as
they come up: sentences of one shape get the same grammar, and no user's text becomes its source.
"""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence

from lark import Token
from lark.parsers.earley_forest import PackedNode

from rulekit.cardtext.parser.grammar import Production
from rulekit.cardtext.parser.index import Prefix
from rulekit.cardtext.parser.sieve import Bounds, Fits, Sieve, places

START = "start"
GOAL = -1
"""Stands for the sort of the goals, which have no productions."""
_NO_WORD = "NONE"

_Run = tuple[int, ...]
"""The classes of some words in a row."""


class SmallGrammar:
    """Reads the first `length` words as one of the goals or, if `in_a_row`, as several."""

    def __init__(
        self, sieve: Sieve, goals: Mapping[Prefix, Bounds], length: int, in_a_row: bool = False
    ) -> None:
        self._sieve, self._length = sieve, length
        sifted = sieve.sift(goals)
        self._fits = {**sifted.sorts, GOAL: sifted.goals}
        self._fixed: dict[int, _Run | None] = {}
        self._names = {GOAL: "goal" if in_a_row else START}
        self._sorts = [GOAL] if sifted.goals else []
        self._runs: dict[_Run, int] = {}
        """Where each starts."""
        rules = [[self._pieces(*fit) for fit in self._fits[sort].items()] for sort in self._sorts]
        self.tokens, spellings = self._tokens()
        self._meant: dict[str, tuple[int, list[list[Prefix]]]] = {}
        """By the name of a sort: its number, and for each of its rules the parts that it stands for."""
        self.source = self._source(rules, spellings) + f"\n{START}: goal | {START} goal" * in_a_row

    @property
    def rules(self) -> list[Fits]:
        """Those that Lark is given, sort by sort."""
        return [self._fits[sort] for sort in self._sorts]

    def meant(self, packed: PackedNode) -> tuple[int, Sequence[Prefix]]:
        """The sort that Lark has read, and the parts that it has read it as. Mere words have none."""
        sort, rules = self._meant.get(packed.rule.origin.name, (GOAL, None))
        return sort, rules[packed.rule.order] if rules else ()

    def productions(self, sort: int, prefix: Prefix) -> list[tuple[int, Production]]:
        return [(number, self._sieve.index.productions[number]) for number in prefix.finished.get(sort, ())]

    def only_way(self, sort: int) -> tuple[Prefix, Production] | None:
        if len(fits := self._fits[sort]) == 1:
            (prefix,) = fits
            if len(numbers := prefix.finished[sort]) == 1:
                return prefix, self._sieve.index.productions[numbers[0]]
        return None

    def fixed(self, symbol: int) -> _Run | None:
        """Its words, if here it can be written in one way only. Lark then sees those words in its place."""
        if symbol < 0:
            return (symbol,)
        if symbol not in self._fixed:
            self._fixed[symbol] = None
            if only := self.only_way(symbol):
                words: _Run = ()
                for part in only[0].parts:
                    if not (more := self.fixed(part)) or len(words) > self._length:
                        return None
                    words += more
                self._fixed[symbol] = words
        return self._fixed[symbol]

    def _name(self, sort: int) -> str:
        """A sort that here only stands for another is left out."""
        if sort not in self._names:
            only = self.only_way(sort)
            if only and len(only[0].parts) == 1 and only[0].parts[0] >= 0 and not only[1].phrase:
                self._names[sort] = self._name(only[0].parts[0])
            else:
                self._names[sort] = f"s{len(self._sorts)}"
                self._sorts.append(sort)
        return self._names[sort]

    def _pieces(self, prefix: Prefix, joints: Sequence[int]) -> list[str | _Run]:
        pieces: list[str | _Run] = []
        run: _Run = ()
        starts = 0
        for at, symbol in enumerate(prefix.parts):
            if words := self.fixed(symbol):
                run, starts = run + words, starts if run else joints[at]
            if run and (not words or at == len(prefix.parts) - 1):
                starts &= (2 << self._length) - 1 >> len(run)
                self._runs[run] = self._runs.get(run, 0) | self._sieve.spelt(run, starts)
                pieces.append(run)
            if not words:
                pieces.append(self._name(symbol))
                run = ()
        return pieces

    def _tokens(self) -> tuple[list[Token], dict[_Run, list[str]]]:
        """Words that no rule parts are one token, and tokens that can play the same roles have one type.

        It also gives the rows of types that spell each run.
        """
        cuts = 1 | 1 << self._length
        for run, starts in self._runs.items():
            cuts |= starts | starts << len(run)
        ends = dict(itertools.pairwise(places(cuts)))
        roles: dict[int, list[tuple[_Run, int, int]]] = {start: [] for start in ends}
        uses: list[tuple[_Run, list[int]]] = []
        for run, starts in self._runs.items():
            for start in places(starts):
                covered = [at for at in range(start, start + len(run)) if at in ends]
                uses.append((run, covered))
                for at in covered:
                    roles[at].append((run, at - start, ends[at] - at))
        types: dict[object, str] = {}
        type_at = {at: types.setdefault(tuple(each), f"T{len(types)}") for at, each in roles.items()}
        spellings: dict[_Run, list[str]] = {run: [] for run in self._runs}
        for run, covered in uses:
            if (spelling := " ".join(type_at[at] for at in covered)) not in spellings[run]:
                spellings[run].append(spelling)
        return [Token(type_at[at], "", start_pos=at, end_pos=end) for at, end in ends.items()], spellings

    def _source(self, rules: Sequence[list[list[str | _Run]]], spellings: Mapping[_Run, list[str]]) -> str:
        choices: dict[str, str] = {}
        written: dict[_Run, str] = {}
        for run, ways in spellings.items():
            rule = "|".join(ways) or _NO_WORD
            written[run] = choices.setdefault(rule, f"w{len(choices)}") if len(ways) > 1 else rule
        lines = [" ".join(["%declare", _NO_WORD, *dict.fromkeys(token.type for token in self.tokens)])]
        for sort, own in zip(self._sorts, rules, strict=True):
            twins: dict[str, list[Prefix]] = {}
            for prefix, pieces in zip(self._fits[sort], own, strict=True):
                rule = " ".join(piece if isinstance(piece, str) else written[piece] for piece in pieces)
                twins.setdefault(rule, []).append(prefix)
            self._meant[self._names[sort]] = sort, list(twins.values())
            lines.append(f"{self._names[sort]}: {'|'.join(twins)}")
        return "\n".join([*lines, *(f"{name}: {ways}" for ways, name in choices.items())])
