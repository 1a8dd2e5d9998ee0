"""Tells a run of small changes in one line."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulekit.engine.program import Datum
from rulekit.language.syntax.templates import Blank, pieces
from rulekit.presentation.words import Pattern, Words

_ENDED = re.compile(r"[.!?…。]\W*(×\d+)?$")
"""A line with no full stop needs something else to keep it apart from the next."""


@dataclass(frozen=True)
class Total:
    """The number that a variable has come to."""

    variable: str
    of: Datum
    owner: str
    """In words. Empty for a variable of the game."""
    value: int


@dataclass(frozen=True)
class LogLine:
    text: str
    event: int
    """The index of the last event that it tells."""
    heading: bool = False
    informs: bool = False
    """Whether it tells what a card is, or is not."""


@dataclass(frozen=True)
class Sentence(LogLine):
    """A line, with what it takes to join it to its neighbours."""

    total: Total | None = None
    """Set if it tells a new total and nothing else, so that a later total outdates it."""
    pattern: Pattern | None = None


def digest(words: Words, sentences: Sequence[Sentence]) -> list[Sentence]:
    found = []
    for _, group in itertools.groupby(sentences, _likeness):
        run = list(group)
        texts = _totals(words, run) if run[0].total else _repeats(words, run)
        *before, last = [*texts] or [""]
        line = "".join(text + (" " if _ENDED.search(text) else " · ") for text in before) + last
        found.append(run[-1] if line == run[-1].text else replace(run[-1], text=line))
    return found


def _likeness(sentence: Sentence) -> object:
    """Equal for neighbours that share a line."""
    return bool(sentence.total) or (sentence.pattern.template if sentence.pattern else object())


def _totals(words: Words, run: Sequence[Sentence]) -> Iterator[str]:
    """Only where each number ended, and a variable of several owners as one list."""
    latest: dict[str, dict[Datum, tuple[Total, str]]] = {}
    for sentence in run:
        if total := sentence.total:
            latest.setdefault(total.variable, {})[total.of] = total, sentence.text
    for variable, told in latest.items():
        if len(told) == 1:
            yield from (text for _, text in told.values())
        else:
            totals = ", ".join(f"{total.owner} {total.value}" for total, _ in told.values())
            yield words.say("{name} now: {totals}.", name=words.label("variables", variable), totals=totals)


def _repeats(words: Words, run: Sequence[Sentence]) -> list[str]:
    """Sentences that differ in one name become one with a list there, unless the name is their subject."""
    patterns = [sentence.pattern for sentence in run if sentence.pattern]
    if len(patterns) < 2:
        return [sentence.text for sentence in run]
    first, parts = patterns[0], list(pieces(patterns[0].template))
    blanks = {part.code for part in parts if isinstance(part, Blank)}
    varying = [code for code in blanks if len({each.names.get(code) for each in patterns}) > 1]
    if len(varying) == 1 and varying[0] not in first.counts and varying[0] != getattr(parts[0], "code", None):
        names = words.join(_counted([each.names[varying[0]] for each in patterns]))
        return [words.compose(first.template, {**first.names, varying[0]: names}, first.counts).strip()]
    return [
        text
        for _, same in itertools.groupby(sentence.text for sentence in run)
        for text in _counted(list(same))
    ]


def _counted(texts: Sequence[str]) -> list[str]:
    return [text + f" ×{count}" * (count > 1) for text, count in Counter(texts).items()]
