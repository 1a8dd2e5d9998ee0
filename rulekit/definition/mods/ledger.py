"""Who set each value, so that a later mod can be told when it undoes an earlier one's work."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from rulekit.definition.files.tree import Map, Seq, same
from rulekit.definition.merged import Steps
from rulekit.definition.mods.paths import Navigator, Spot, is_named_by_the_game
from rulekit.problems import Place, Text


@dataclass(frozen=True)
class Author:
    """One mod, or one `--set`. It may freely change what the mods that it `needs` added."""

    id: str | int
    needs: Collection[str] = ()


@dataclass
class Ledger:
    paths: Navigator
    changes: dict[Steps, tuple[str | int, Place]] = field(default_factory=dict)
    """Who last set or appended to each value, and where."""
    additions: dict[Steps, tuple[str | int, Place]] = field(default_factory=dict)
    placings: dict[Steps, tuple[Map, Place]] = field(default_factory=dict)
    removed: dict[str, Place] = field(default_factory=dict)
    names: dict[str, Text] = field(default_factory=dict)
    """What each of those was called, if it had a name."""
    removed_items: dict[Steps, Place] = field(default_factory=dict)
    """Each a list's path and then the item. A second mod may ask for the same removal."""

    def claim(self, author: Author, spot: Spot, value: Any) -> None:
        for path, node in within(spot.path, value):
            self.changes[path] = (author.id, node.place)

    def undo(self, author: Author, spot: Spot, new: Any, verb: str) -> None:
        """Notes what goes when a value gives way to `new`, and says so if it was another mod's."""
        kept = dict(within(spot.path, new)) if new is not None else {}
        losses: dict[object, tuple[Steps, Place]] = {}
        for path, old in within(spot.path, spot.value):
            if path not in kept:
                self.paths.removals[path] = spot.key.place
                if is_named_by_the_game(path):
                    self.removed[path[-1]] = spot.key.place
                    if isinstance(old, Map) and isinstance(old.get("name"), Text):
                        self.names[path[-1]] = old["name"]
            elif isinstance(old, Map) or same(old, kept[path]):
                continue
            changed, added = self.changes.pop(path, None), self.additions.pop(path, None)
            earlier = changed or (added if added and added[0] not in author.needs else None)
            if earlier and earlier[0] != author.id:
                losses.setdefault(earlier[0], (path, earlier[1]))
        for path, place in losses.values():
            here = kept[path].place if path in kept else spot.key.place
            self.conflict(here, f'this {verb} "{".".join(path)}", which is also set at {place}')

    def conflict(self, place: Place, what: str) -> None:
        message = f"{what}; {place.source.name} wins, because it comes later"
        self.paths.problems.notice("overridden", place, message)


def within(path: Steps, node: Any) -> Iterator[tuple[Steps, Any]]:
    yield path, node
    for key, value in node.items() if isinstance(node, Map) else ():
        yield from within((*path, key), value)
    for position, item in enumerate(node, 1) if isinstance(node, Seq) else ():
        yield from within((*path, str(position)), item)
