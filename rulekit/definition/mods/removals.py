"""What mods removed, so that a text or code that still names it can be told where it went."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from rulekit.definition.merged import WORD, words_of
from rulekit.definition.model import Definition
from rulekit.problems import Place

_LONGEST = 12
"""Words in a name that is looked for."""


def removal_hint(game: Definition, name: str) -> str:
    place = game.removed_names.get(words_of(name))
    return f"It is removed at {place}." if place else ""


def removed_name(game: Definition, text: str, offset: int) -> tuple[int, int, str] | None:
    """The start and end of the removed name that covers `offset`, or that the word there leads to.

    The message for it comes third.
    """
    words = [*WORD.finditer(text)]
    at = next((index for index, word in enumerate(words) if word.end() > offset), len(words))
    # A reader may stumble on the "the" before a name.
    is_article = at < len(words) and words[at][0].casefold() in ("the", "a", "an")
    for start, end in (span for near in range(at, at + 1 + is_article) for span in _spans(near, len(words))):
        written = text[words[start].start() : words[end].end()]
        if place := _removal(game.removed_names, words_of(written)):
            return (
                words[start].start(),
                words[end].end(),
                f'"{written}" is used here, but is removed at {place}',
            )
    return None


def _spans(index: int, count: int) -> Iterator[tuple[int, int]]:
    """The first and last word of each run that holds this one, longest first."""
    for length in range(_LONGEST, 0, -1):
        for start in range(max(0, index - length + 1), min(index, count - length) + 1):
            yield start, start + length - 1


def _removal(removed: Mapping[tuple[str, ...], Place], words: tuple[str, ...]) -> Place | None:
    *others, last = words or ("",)
    singulars = (last, last.removesuffix("s"), last.removesuffix("es"), re.sub("ies$", "y", last))
    return next((removed[name] for each in singulars if (name := (*others, each)) in removed), None)
