"""The tree that a YAML file becomes: maps, lists and `Text`, each of which knows its place."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from rulekit.problems import Place, Text, limits

KeyPath: TypeAlias = tuple[Any, ...]
"""Keys and list positions, from the top of a tree."""


class EmptyValue(Text):
    """What follows a key that has nothing after its colon."""


class Map(dict[Any, Any]):
    """Its keys are `Text`."""

    def __init__(self, place: Place, items: Iterable[tuple[Text, Any]] = ()) -> None:
        super().__init__(items)
        self.place = place
        self.end: int | None = None
        """Where it ends in its source, if that stretch could be read as text instead."""
        self.places: dict[str, Place] = {}
        """Where the values are that became numbers and truths, which cannot carry a place."""

    def key(self, name: str) -> Text:
        """The key as it was written, with its place."""
        found: Text = next(key for key in self if key == name)
        return found

    def at(self, key: str) -> Place:
        """The place of a key's value, or of the map if the key is absent."""
        return self.places.get(key) or getattr(self.get(key), "place", self.place)


class Seq(list[Any]):
    """A list. `end` and `places` are as in `Map`."""

    def __init__(self, place: Place, items: Iterable[Any] = ()) -> None:
        super().__init__(items)
        self.place = place
        self.end: int | None = None
        self.places: dict[int, Place] = {}

    def at(self, index: int) -> Place:
        return self.places.get(index) or getattr(self[index], "place", self.place)


Node: TypeAlias = Text | Map | Seq

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE = re.compile(r"([+-]?[0-9]{1,20})(\.0*)?")


def as_truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().casefold())


def as_number(text: str) -> int | None:
    """The whole number that `3`, `+3` or `3.0` means. `1.000` may mean a thousand, so it is none."""
    match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip().replace("\N{MINUS SIGN}", "-"))
    if not match or match[2] == ".000" or abs(int(match[1])) > limits.NUMBER:
        return None
    return int(match[1])


def as_json(value: Any) -> Any:
    """With numbers and truths as such, wherever text spells one."""
    if isinstance(value, dict):
        return {str(key): as_json(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(as_json, value)]
    return next(each for each in (as_number(value), as_truth(value), str(value)) if each is not None)


def is_id(text: str) -> bool:
    return bool(text) and f"_{text}".isidentifier() and not text.isdigit()


def listed(value: Any) -> tuple[Any, ...]:
    """The items of a key that takes one value or a list, and may be absent."""
    return () if value is None else tuple(value) if isinstance(value, list | tuple) else (value,)


def copy_tree(node: Any) -> Any:
    if not isinstance(node, Map | Seq):
        return node
    copy: Map | Seq
    if isinstance(node, Map):
        copy = Map(node.place, ((key, copy_tree(value)) for key, value in node.items()))
    else:
        copy = Seq(node.place, map(copy_tree, node))
    copy.end = node.end
    return copy


def same(one: Any, other: Any) -> bool:
    """Whether two trees say the same, however a number is spelt."""
    if isinstance(one, str) and isinstance(other, str):
        return one == other or (as_number(one) is not None and as_number(one) == as_number(other))
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if isinstance(one, dict) and isinstance(other, dict):
        return list(one) == list(other) and all(same(one[key], other[key]) for key in one)
    return False


def one_line(value: Any) -> str:
    """A value as YAML would have it between brackets, for showing."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {one_line(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(one_line, value)) + "]"
    if value is None:
        return "nothing"
    return str(value).lower() if isinstance(value, bool) else " ".join(str(value).split())


def derived(value: str, origin: Text) -> Text:
    """Text that nobody typed, placed at what it was made from."""
    return Text(value, Place(origin.place.source, origin.place.index))


def title(name: str) -> str:
    """An id as a name, with capitals and spaces."""
    return " ".join(word[0].upper() + word[1:] for word in name.split("_") if word) or name


def made_name(names: Sequence[str]) -> str:
    """Of a component that is made from others: `Red 5`, but `♠5`, since a lone symbol needs no space."""
    gaps = ("" if len(name) == 1 and unicodedata.category(name) == "So" else " " for name in names)
    return "".join(name + gap for name, gap in zip(names, gaps, strict=True)).removesuffix(" ")
