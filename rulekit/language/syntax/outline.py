"""Cuts a value that is known to be sound at its outermost words, keeping each part as it was written."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulekit.language.syntax.lexer import words
from rulekit.problems import Text

_LOOSER_THAN_AND = ("or", "if", "each", "any", "all")
_LOOSER_THAN_A_COMPARISON = ("and", "where", *_LOOSER_THAN_AND)
_COMPARING = ("<", "<=", ">", ">=", "is", "in", "not")


def outermost(text: Text) -> Iterator[tuple[str, int, int]]:
    """Each word and sign that stands outside any brackets and quotes, with its start and end."""
    depth = 0
    for token in words(text, lines=False):
        depth += token in ("(", "[")
        if not depth and token.type != "TEXT":
            for word in re.finditer(r"\S+", token):  # "is not a" is one token.
                yield word[0], token.offset + word.start(), token.offset + word.end()
        depth -= token in (")", "]")


def conjuncts(text: Text) -> list[Text]:
    """The parts between `and`s, where nothing else in the condition could bind more loosely."""
    cuts = [0]
    for word, start, end in outermost(text):
        if word in _LOOSER_THAN_AND:
            return [text]
        if word == "and":
            cuts += start, end
    cuts.append(len(text))
    return [trimmed(text.part(start, end)) for start, end in zip(cuts[::2], cuts[1::2], strict=True)]


def split_comparison(text: Text) -> tuple[Text, str, Text] | None:
    """Its two sides, and all from the first word that compares to the last."""
    found = list(outermost(text))
    signs = [(start, end) for word, start, end in found if word in _COMPARING]
    if not signs or any(word in _LOOSER_THAN_A_COMPARISON for word, _, _ in found):
        return None
    start, end = signs[0][0], signs[-1][1]
    return text.part(0, start), text[start:end], text.part(end)


def split_cost(cost: Text) -> tuple[Text, Text]:
    """The price, and what it is paid from."""
    start, end = [(start, end) for word, start, end in outermost(cost) if word == "from"][-1]
    return trimmed(cost.part(0, start)), trimmed(cost.part(end))


def trimmed(text: Text) -> Text:
    return text.part(len(text) - len(text.lstrip()), len(text.rstrip()))
