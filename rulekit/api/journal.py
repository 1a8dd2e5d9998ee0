"""The lines that follow a save while a table has it open. Each says what one choice changed.

A line has `kept`, how many of the log's entries stand, and `added`, those that follow them; `before`, how
many come before the checkpoint; `changes` to the other keys; and a `checksum`, which also covers the one
before it. A change is a path of keys and the new value. A path that ends in a number replaces a list from
that index on.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rulekit.engine.log import Trail
from rulekit.engine.machine import Machine

KeyPath = tuple[str | int, ...]


class Altered(Exception):
    """A checksum does not match."""


def checksum(data: Mapping[str, Any]) -> str:
    """Of the content, not its layout, so a save survives being reformatted."""
    content = {key: value for key, value in data.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def packed(data: Mapping[str, Any]) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


class Journal:
    """Makes the lines for one save. `state` is its keys that change, apart from the log."""

    def __init__(self, machine: Machine, state: Mapping[str, Any], last_checksum: str) -> None:
        self._state, self._checksum = state, last_checksum
        self._trail = Trail()
        self._trail.follow(machine.log)

    def line(self, machine: Machine, state: Mapping[str, Any]) -> bytes:
        kept = self._trail.follow(machine.log)
        step = {
            "kept": kept,
            "added": self._trail.entries[kept:],
            "before": self._trail.length(machine.log_at_checkpoint),
            "changes": list(_changes(self._state, state, ())),
        }
        self._state, self._checksum = state, checksum(step | {"after": self._checksum})
        return packed(step | {"checksum": self._checksum}) + b"\n"


def _changes(old: Any, new: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            yield from _changes(old[key], value, (*path, key))
    elif isinstance(old, list) and isinstance(new, list):
        unlike = (n for n, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
        same = next(unlike, min(len(old), len(new)))
        yield (*path, same), new[same:]
    else:
        yield path, new


def apply(data: dict[str, Any], lines: Iterable[bytes]) -> None:
    """Checks a save's data, and brings it up to date. Raises Altered, or a built-in error for nonsense."""
    last = checksum(data)
    if data.get("checksum") != last:
        raise Altered
    record, before = data["before"] + data["since"], len(data["before"])
    for step in map(json.loads, lines):
        last = checksum(step | {"after": last})
        if step.get("checksum") != last:
            raise Altered
        record[step["kept"] :], before = step["added"], step["before"]
        for (*keys, end), value in step["changes"]:
            holder = data
            for key in keys:
                holder = holder[key]
            holder[end if isinstance(end, str) else slice(end, None)] = value  # type: ignore[index]
    data["before"], data["since"] = record[:before], record[before:]
