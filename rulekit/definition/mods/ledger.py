"""Who set each value, so that a later mod can be told when it undoes an earlier one's work."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any

from rulekit.definition.files.tree import Map, Seq, same
from rulekit.definition.mods.paths import (
    Navigator,
    Spot,
    Steps,
    is_named_by_the_game,
)
from rulekit.problems import Place, Text


@dataclass
class Ledger:
    changes: dict[Steps, tuple[object, Place]] = field(default_factory=dict)
    """Who last set or appended to each value, and where."""
    additions: dict[Steps, tuple[object, Place]] = field(default_factory=dict)
    placings: dict[Steps, tuple[Map, Place]] = field(default_factory=dict)
    removed: dict[str, Place] = field(default_factory=dict)
    names: dict[str, Text] = field(default_factory=dict)
    """What each of those was called, if it had a name."""
    removed_items: dict[Steps, Place] = field(default_factory=dict)
    """Each a list's path and then the item. A second mod may ask for the same removal."""


class Owner:
    """One mod, as the ledger knows it. It may freely change what the mods that it `needs` added."""

    def __init__(self, paths: Navigator, ledger: Ledger, owner: object, needs: Collection[str] = ()) -> None:
        self.paths, self.ledger, self.owner, self.needs = paths, ledger, owner, needs
        self.problems = paths.problems

    def _claim(self, spot: Spot, value: Any) -> None:
        for path, node in within(spot.path, value):
            self.ledger.changes[path] = (self.owner, node.place)

    def _undo(self, spot: Spot, new: Any, verb: str) -> None:
        """Notes what goes when a value gives way to `new`, and says so if it was another mod's."""
        kept = dict(within(spot.path, new)) if new is not None else {}
        losses: dict[object, tuple[Steps, Place]] = {}
        for path, old in within(spot.path, spot.value):
            if path not in kept:
                self.paths.removals[path] = spot.key.place
                if is_named_by_the_game(path):
                    self.ledger.removed[path[-1]] = spot.key.place
                    if isinstance(old, Map) and isinstance(old.get("name"), Text):
                        self.ledger.names[path[-1]] = old["name"]
            elif isinstance(old, Map) or same(old, kept[path]):
                continue
            changed, added = self.ledger.changes.pop(path, None), self.ledger.additions.pop(path, None)
            earlier = changed or (added if added and added[0] not in self.needs else None)
            if earlier and earlier[0] != self.owner:
                losses.setdefault(earlier[0], (path, earlier[1]))
        for path, place in losses.values():
            here = kept[path].place if path in kept else spot.key.place
            self._conflict(here, f'this {verb} "{".".join(path)}", which is also set at {place}')

    def _conflict(self, place: Place, what: str) -> None:
        self.problems.notice("overridden", place, f"{what}; {place.source.name} wins, because it comes later")


def within(path: Steps, node: Any) -> Iterator[tuple[Steps, Any]]:
    yield path, node
    for key, value in node.items() if isinstance(node, Map) else ():
        yield from within((*path, key), value)
    for position, item in enumerate(node, 1) if isinstance(node, Seq) else ():
        yield from within((*path, str(position)), item)
