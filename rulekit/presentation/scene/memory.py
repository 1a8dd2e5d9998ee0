"""The parts of other scenes that hold for this one too. A choice changes few of them, and most look the same
to every seat, so a scene costs little."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeAlias, TypeVar

from rulekit.engine.sight import Sight

Part = TypeVar("Part")
_Kept: TypeAlias = dict[Hashable, tuple[Any, object, set[int]]]
"""Each part, with what it was given and the cells that it read."""


class Memory:
    """A part is used again only if it read nothing in which the two sights differ. So it is what this sight
    would have made, and can tell nothing of the other."""

    def __init__(self, sight: Sight, earlier: Memory | None, beside: Memory | None, renamed: bool) -> None:
        """`earlier` is the same viewer's, for any other position, and `renamed` is whether the seats' names
        have changed since. `beside` is another viewer's, for the same position and in the same words."""
        self._sight = sight
        self._lasting: _Kept = earlier._lasting if earlier else {}
        """Those that read nothing."""
        self._kept: _Kept = {}
        if earlier and not renamed and (changed := sight.changed_since(earlier._sight)) is not None:
            self._kept = {key: kept for key, kept in earlier._kept.items() if changed.isdisjoint(kept[2])}
        self._lent: _Kept = {}
        self._unlike: set[int] = set()
        if beside and (unlike := sight.changed_since(beside._sight)) is not None:
            self._lasting, self._lent, self._unlike = beside._lasting, beside._kept, unlike

    def recall(self, key: Hashable, make: Callable[..., Part], *given: object) -> Part:
        """`make(*given)`, which may depend on nothing else but what the sight notes in its `reads`."""
        sight, kept = self._sight, self._kept.get(key) or self._lasting.get(key)
        if kept is None or kept[1] != given:
            kept = self._lent.get(key)
            if kept is None or kept[1] != given or not self._unlike.isdisjoint(kept[2]):
                outer, sight.reads = sight.reads, set()
                try:
                    kept = make(*given), given, sight.reads
                finally:
                    sight.reads = outer
            self._kept.pop(key, None)
            (self._kept if kept[2] else self._lasting)[key] = kept
        sight.reads |= kept[2]
        part: Part = kept[0]
        return part
