"""The parts of a viewer's last scene that still hold. A choice changes few, so a scene costs little."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from rulekit.engine.sight import Sight

Part = TypeVar("Part")


class Memory:
    def __init__(self, sight: Sight, earlier: Memory | None, renamed: bool = False) -> None:
        """`earlier` is the same viewer's, for any other position. `renamed` is whether the seats' names have
        changed since, and then only what does not depend on the position is kept."""
        self._sight = sight
        self._kept: dict[Hashable, tuple[Any, object, set[int]]] = {}
        if earlier and renamed:
            self._kept = {key: kept for key, kept in earlier._kept.items() if not kept[2]}
        elif earlier and (changed := sight.changed_since(earlier._sight)) is not None:
            self._kept = {key: kept for key, kept in earlier._kept.items() if changed.isdisjoint(kept[2])}

    def recall(self, key: Hashable, make: Callable[..., Part], *given: object) -> Part:
        """`make(*given)`, which may depend on nothing else but what the sight notes in its `reads`."""
        sight, kept = self._sight, self._kept.get(key)
        if kept is None or kept[1] != given:
            outer, sight.reads = sight.reads, set()
            try:
                kept = self._kept[key] = make(*given), given, sight.reads
            finally:
                sight.reads = outer
        sight.reads |= kept[2]
        part: Part = kept[0]
        return part
