"""What mods removed, so that a text or code that still names it can be told where it went."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping

from rulekit.definition.model import Component, Definition
from rulekit.definition.mods.paths import is_component
from rulekit.definition.mods.stack import Merged
from rulekit.problems import Place, limits

_WORD = re.compile(r"[^\W_]+")
_LONGEST = 12
"""Words in a name that is looked for."""


def words_of(name: str) -> tuple[str, ...]:
    """The same for an id and for the name that it spells."""
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", name).casefold()))


def unmade(merged: Merged, components: Mapping[str, Component]) -> dict[str, Place]:
    """The ids that `one_for_each` would have made from what is removed, going by those that it did make."""
    gone = {path[-1]: place for path, place in merged.removals.items() if is_component(path)}
    ids = (
        ("_".join([*parts[:index], id, *parts[index + 1 :]]) + made.id.removeprefix("_".join(parts)), place)
        for made, parts in ((each, each.parts) for each in components.values())
        for index, part in enumerate(parts)
        if part in components
        for id, place in gone.items()
    )
    return {id: place for id, place in itertools.islice(ids, limits.COMPONENTS) if id not in components}


def removed_names(
    merged: Merged, removed: Mapping[str, Place], left_out: Collection[str]
) -> dict[tuple[str, ...], Place]:
    return {
        words_of(name): place
        for id, place in {**merged.removed_values, **removed}.items()
        if id not in left_out
        for name in (id, merged.names.get(id, id))
    }


def removal_hint(game: Definition, name: str) -> str:
    place = game.removed_names.get(words_of(name))
    return f"It is removed at {place}." if place else ""


def removed_name(game: Definition, text: str, offset: int) -> tuple[int, int, str] | None:
    """The start and end of the removed name that covers `offset`, or that the word there leads to.

    The message for it comes third.
    """
    words = [*_WORD.finditer(text)]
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
