"""Writes the studio's changes, and takes them back. Neither ever replaces what somebody else has written."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from rulekit.definition.merged import Steps
from rulekit.disk import write_atomically, writing

Content = bytes | None
"""None for a file that is not there."""
Swaps = Mapping[Path, tuple[Content, Content]]
"""What each file holds, and what it is to hold."""

_STEPS = 200
_PAUSE = 10
"""Seconds after which typing in the same place is a new step."""


class Overtaken(Exception):
    """A file no longer holds what it did."""


@dataclass(frozen=True)
class Deed:
    """What a step did, for the page to put into words."""

    verb: Literal["set", "add", "remove", "revert", "import"]
    path: Steps = ()


@dataclass
class _Step:
    deed: Deed
    swaps: dict[Path, tuple[Content, Content]] = field(default_factory=dict)
    typed_at: float | None = None


def content_of(path: Path) -> Content:
    with writing(path):
        return path.read_bytes() if path.exists() else None


class Revisions:
    """Each method raises SaveError and Overtaken."""

    def __init__(self) -> None:
        self._done: deque[_Step] = deque(maxlen=_STEPS)
        self._undone: deque[_Step] = deque()

    @property
    def to_undo(self) -> Deed | None:
        return self._done[-1].deed if self._done else None

    @property
    def to_redo(self) -> Deed | None:
        return self._undone[-1].deed if self._undone else None

    def write(self, swaps: Swaps, deed: Deed | None, typed: bool = False) -> None:
        """With no deed, it completes the last step."""
        if not (swaps := {path: swap for path, swap in swaps.items() if swap[0] != swap[1]}):
            return
        _swap(swaps)
        last, now = self._done[-1] if self._done else None, time.monotonic()
        follows = last and all(last.swaps[p][1] == old for p, (old, _) in swaps.items() if p in last.swaps)
        goes_on = typed and last and last.deed == deed and last.typed_at and now - last.typed_at < _PAUSE
        if deed and not (follows and goes_on and not self._undone):
            self._done.append(last := _Step(deed))
            self._undone.clear()
        elif not (last and follows):
            return
        last.typed_at = now if typed else last.typed_at
        for path, (old, new) in swaps.items():
            last.swaps[path] = last.swaps.get(path, (old, new))[0], new

    def undo(self) -> None:
        self._turn(self._done, self._undone)

    def redo(self) -> None:
        self._turn(self._undone, self._done)

    def _turn(self, source: deque[_Step], target: deque[_Step]) -> None:
        """A step that has been overtaken is forgotten."""
        if source:
            back = {path: (new, old) for path, (old, new) in reversed(source[-1].swaps.items())}
            try:
                _swap(back)
            except Overtaken:
                source.pop()
                raise
            target.append(_Step(source.pop().deed, back))


def _swap(swaps: Swaps) -> None:
    """In the order given, so that a kill leaves a text in two files and never in none."""
    if any(content_of(path) != old for path, (old, _) in swaps.items()):
        raise Overtaken
    for path, (_, new) in swaps.items():
        with writing(path):
            path.unlink(missing_ok=True) if new is None else write_atomically(path, new)
