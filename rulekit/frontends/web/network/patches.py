"""What a page is sent: first its whole state, and from then on what has changed in it."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator

import msgspec

KeyPath = tuple[str | int, ...]
Change = tuple[KeyPath, object] | tuple[KeyPath, int, tuple[object, ...]]
"""A path and its new value; or the path of a list, an index, and what stands there from that index on."""


def _plain(value: object) -> str:
    """A game's texts are of a class of their own."""
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    raise NotImplementedError(f"a page cannot be sent a {type(value).__name__}")


_ENCODER = msgspec.json.Encoder(enc_hook=_plain)


def encoded(**message: object) -> str:
    return _ENCODER.encode(message).decode()


def update(old: object, new: object) -> str:
    """The message that takes a page from one state to the next, if they differ. None is a page with none."""
    found = list(_changes(old, new, ()))
    return encoded(type="state", changes=found) if found else ""


def _changes(old: object, new: object, path: KeyPath) -> Iterator[Change]:
    if old is new or (old == new and isinstance(old, bool) == isinstance(new, bool)):
        return
    if dataclasses.is_dataclass(new) and type(old) is type(new):
        for name, value in vars(new).items():
            if value is not (was := getattr(old, name)):
                yield from _changes(was, value, (*path, name))
    elif isinstance(old, dict) and isinstance(new, dict) and [*old] == [*new]:
        for key, value in new.items():
            if value is not old[key]:
                yield from _changes(old[key], value, (*path, key))
    elif isinstance(old, tuple) and isinstance(new, tuple) and len(old) == len(new):
        for index, (was, value) in enumerate(zip(old, new, strict=True)):
            if value is not was:
                yield from _changes(was, value, (*path, index))
    elif isinstance(old, tuple) and isinstance(new, tuple):
        unlike = (
            n
            for n, (was, value) in enumerate(zip(old, new, strict=False))
            if was is not value and was != value
        )
        same = next(unlike, min(len(old), len(new)))
        yield path, same, new[same:]
    else:
        yield path, new
