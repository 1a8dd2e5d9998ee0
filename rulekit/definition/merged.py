"""A game's tree as its mods leave it, with what they removed."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from rulekit.definition.files.tree import Map
from rulekit.definition.model import Component
from rulekit.problems import Place, Text, limits

Steps = tuple[str, ...]
WORD = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Merged:
    """The game as its mods leave it, not yet validated. Each value has the place where it was last set."""

    tree: Map
    removed: Mapping[str, Place]
    """Where each id was removed."""
    names: Mapping[str, Text]
    """What those were called that had a name."""
    removed_values: Mapping[str, Place]
    """Where each value was taken from an option's list."""
    removals: Mapping[Steps, Place]
    """The same for any key, by its path."""
    placings: Mapping[Steps, Place]
    """Where the order of each map was last changed."""
    presumed: Sequence[Text]
    """Ids that a mod patched though they have no entry. It is an error unless the game makes them."""
    lost: Collection[str]
    """Names in the entries that were left out for a slip in their YAML."""


def is_component(path: Steps) -> bool:
    return (len(path), path[:1]) in ((2, ("cards",)), (3, ("components",)))


def words_of(name: str) -> tuple[str, ...]:
    """The same for an id and for the name that it spells."""
    return tuple(WORD.findall(unicodedata.normalize("NFKC", name).casefold()))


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
