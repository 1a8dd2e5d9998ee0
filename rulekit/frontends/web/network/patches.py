"""What a page is sent: first its whole state, and from then on what has changed in it."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

import msgspec

KeyPath = tuple[str | int, ...]
Change = tuple[KeyPath, object] | tuple[KeyPath, int, tuple[object, ...]]
"""A path and its new value; or the path of a list, an index, and what stands there from that index on."""
Compared = dict[tuple[int, int, KeyPath], list[Change]]
_SHALLOW = 3
"""Parts this near the top nearly always differ, so to ask first whether they do would be wasted."""


def _plain(value: object) -> str:
    """A game's texts are of a class of their own."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    raise NotImplementedError(f"a page cannot be sent a {type(value).__name__}")


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)


def encoded(**message: object) -> str:
    return _ENCODER.encode(message).decode()


def update(old: object, new: object, compared: Compared | None = None) -> str:
    """The message that takes a page from one state to the next, if they differ. None is a page with none.

    Pages whose states have parts in common can share one `compared`, while all of those states are kept.
    """
    found = _changes(old, new, (), {} if compared is None else compared)
    return encoded(type="state", changes=found) if found else ""


def _changes(old: Any, new: Any, path: KeyPath, compared: Compared) -> list[Change]:
    if (key := (id(old), id(new), path)) in compared:
        return compared[key]
    pairs: Iterable[tuple[str | int, Any, Any]]
    if type(old) is type(new) and hasattr(new, "__dataclass_fields__"):
        pairs = zip(vars(new), map(vars(old).__getitem__, vars(new)), vars(new).values(), strict=True)
    elif isinstance(old, dict) and isinstance(new, dict) and [*old] == [*new]:
        pairs = zip(new, old.values(), new.values(), strict=True)
    elif isinstance(old, tuple) and isinstance(new, tuple):
        pairs = zip(itertools.count(), old, new)
        if len(old) != len(new):
            unlike = (int(n) for n, was, value in pairs if was is not value and was != value)
            same = next(unlike, min(len(old), len(new)))
            return [(path, same, new[same:])]
    else:
        return [] if old == new and isinstance(old, bool) == isinstance(new, bool) else [(path, new)]
    found = compared[key] = []
    for name, was, value in pairs:
        if was is not value and (len(path) < _SHALLOW or type(was) is not type(value) or was != value):
            found += _changes(was, value, (*path, name), compared)
    return found
