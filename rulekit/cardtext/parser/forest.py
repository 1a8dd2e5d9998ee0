"""Runs Lark's Earley parser, which gives every way to read the words as one shared forest."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from lark import Lark, Token, UnexpectedInput
from lark.lexer import Lexer
from lark.parsers.earley_forest import SymbolNode, TokenNode

from rulekit.cardtext.parser.index import Prefix
from rulekit.cardtext.parser.sieve import Fits, places
from rulekit.cardtext.parser.small_grammar import START, SmallGrammar

_RULE_WORK = 50
_SPLIT_WORK = 4
"""What Lark spends on loading a rule, and on one way to split a stretch of words between parts."""


class _Tokens(Lexer):
    def __init__(self, _settings: object) -> None:
        pass

    def lex(self, tokens: Sequence[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


@lru_cache(maxsize=256)
def _lark(source: str) -> Lark:
    return Lark(source, parser="earley", lexer=_Tokens, ambiguity="forest", start=START)


def forest(grammar: SmallGrammar, spend: Callable[[int], None]) -> SymbolNode | None:
    if not grammar.rules:
        return None
    spend(_work(grammar.rules))
    try:
        root: SymbolNode = _lark(grammar.source).parse(grammar.tokens)  # type: ignore[assignment]
    except UnexpectedInput:
        return None
    return root


def goals_in_rows(grammar: SmallGrammar, spend: Callable[[int], None]) -> Iterator[tuple[Prefix, int, int]]:
    """Each goal in any row, with its start and its end. A row is a goal, or a shorter row and a goal."""
    root = forest(grammar, spend)
    rows = [root] if root else []
    seen = set(rows)
    for row in rows:
        for packed in row.children:
            if (goal := packed.right) not in seen:
                seen.add(goal)
                start, end = _span(goal)
                for way in goal.children:
                    yield from ((prefix, start, end) for prefix in grammar.meant(way)[1])
            if packed.left and (shorter := packed.left.children[0].right) not in seen:
                seen.add(shorter)
                rows.append(shorter)


def _span(node: SymbolNode) -> tuple[int, int]:
    first: Any = node
    last: Any = node
    while not isinstance(first, TokenNode):
        first = first.children[0].children[0]
    while not isinstance(last, TokenNode):
        last = last.children[0].children[-1]
    return first.token.start_pos, last.token.end_pos


def _work(grammar: Sequence[Fits]) -> int:
    """Paid in advance: Lark takes cubic time on wild ambiguity, and does not tell how much it has done."""
    rules = splits = 0
    for fits in grammar:
        rules += len(fits)
        for prefix, joints in fits.items():
            for at, symbol in enumerate(prefix.parts):
                for place in places(joints[at]) if symbol >= 0 else ():
                    starts = (joints[0] & (1 << place) - 1).bit_count() if at else 1
                    splits += starts * (joints[at + 1] >> place + 1).bit_count()
    return rules * (_RULE_WORK + rules // 10) + splits * _SPLIT_WORK
