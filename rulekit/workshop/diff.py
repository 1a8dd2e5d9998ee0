"""What differs between two games, such as a game without and with its mods."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from rulekit.definition.assembly import assemble
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.schemas import coerce, schema
from rulekit.definition.files.tree import Map, as_truth, listed, one_line, same
from rulekit.definition.merged import Merged, Steps, is_component
from rulekit.definition.model import Definition
from rulekit.definition.mods.stack import merge
from rulekit.problems import Place, Problems, line_json

_NOUNS = {
    section: section.removesuffix("s")
    for section in (
        *("options", "requirements", "kinds", "variables", "zones", "boards", "tables"),
        *("phases", "actions", "rules", "hooks", "endings"),
    )
} | {"dice": "die"}
_ORDERED = ("phases", "actions", "hooks", "endings")
"""With each kind's components, the sections whose order is part of the rules."""


@dataclass(frozen=True)
class Side:
    """A value as one of the games has it."""

    value: Any
    """Text, or lists and dicts of it."""
    place: Place

    @property
    def text(self) -> str:
        return "\n".join(_lines(self.value))

    def as_json(self) -> dict[str, Any]:
        return {"value": self.value, **line_json(self.place)}


@dataclass(frozen=True)
class Difference:
    change: Literal["added", "removed", "changed", "reordered"]
    path: str
    """As a mod or `--set` would name it."""
    subject: str
    """In the game's terms, such as `lot "Blue Vase", worth`."""
    before: Side | None
    after: Side | None
    removed_at: Place | None = None
    """The line of the mod that removed it."""

    def lines(self) -> list[str]:
        """Each begins with - or +. Of code or a drawing, only the lines that differ and their neighbours."""
        old, new = (list(_lines(side.value)) if side else [] for side in (self.before, self.after))
        hunks = list(difflib.unified_diff(old, new, n=1, lineterm=""))[3:]
        return ["  ..." if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in hunks]

    def as_json(self) -> dict[str, Any]:
        return {
            "change": self.change,
            "path": self.path,
            "subject": self.subject,
            "before": self.before and self.before.as_json(),
            "after": self.after and self.after.as_json(),
            "removed_at": self.removed_at and line_json(self.removed_at),
        }


def differences(before: Bundle, after: Bundle) -> list[Difference]:
    """Spelling, comments and the split into files make no difference. Raises DefinitionError."""
    (old_tree, old, _), (new_tree, new, merged) = _read(before), _read(after)
    comparison = _Comparison(old, new, merged)
    found = list(comparison.maps((), old_tree, new_tree))
    return found + list(comparison.made({each.path.rpartition(".")[2] for each in found}))


def changed_components(found: Iterable[Difference]) -> set[str]:
    """The ids of the cards and other components that were added, changed or removed."""
    paths = [(*each.path.split("."),) for each in found]
    return {path[n - 1] for path in paths for n in (2, 3) if len(path) >= n and is_component(path[:n])}


def _read(bundle: Bundle) -> tuple[Map, Definition, Merged]:
    problems = Problems()
    merged = merge(bundle, problems)
    definition = assemble(bundle.game.id, merged, problems)
    problems.raise_errors()
    tree = coerce(merged.tree, schema("game"))
    tree.pop("include", None)
    players = Map(tree.at("players"))
    for key, count in vars(definition.players).items():
        players[key] = count
        players.places[key] = tree["players"].at(key) if isinstance(tree["players"], Map) else players.place
    tree["players"] = players
    return tree, definition, merged


@dataclass
class _Comparison:
    old: Definition
    new: Definition
    merged: Merged

    def maps(self, path: Steps, old: Map, new: Map) -> Iterator[Difference]:
        for key in {**new, **old}:
            here = (*path, str(key))
            was, now = old.get(key), new.get(key)
            if self._is_heading(here):
                was, now = (Map(new.place) if each is None else each for each in (was, now))
            if isinstance(was, Map) and isinstance(now, Map):
                yield from self.maps(here, was, now)
            elif key == "copies" and is_component(path) and None in (was, now):
                sides = [
                    Side("1", each.place) if key not in each else _side(each, key) for each in (old, new)
                ]
                if not same(sides[0].value, sides[1].value):
                    yield self._difference("changed", here, *sides)
            elif was is None:
                yield self._difference("added", here, None, _side(new, key))
            elif now is None:
                yield self._difference("removed", here, _side(old, key), None)
            elif not _equal(_plain(was), _plain(now)):
                yield self._difference("changed", here, _side(old, key), _side(new, key))
        is_kind = len(path) == 2 and path[0] == "components"
        if is_kind or (len(path) == 1 and path[0] in _ORDERED):
            yield from self._order(path, old, new)

    def _is_heading(self, path: Steps) -> bool:
        """Whether it only groups entries, each of which is then told by itself."""
        match path:
            case (section,):
                return section in (*_NOUNS, "cards", "components", "turns")
            case ("components", _) | ("kinds", "seat") | ("kinds", _, "fields" | "variables"):
                return True
            case ("components", _, id):
                return id in self.old.components and id in self.new.components
        return False

    def _order(self, path: Steps, old: Map, new: Map) -> Iterator[Difference]:
        usual = [key for key in old if key in new] + [key for key in new if key not in old]
        moved = next((key for key, other in zip(new, usual, strict=True) if key != other), None)
        if moved is not None and old:
            place = self.merged.placings.get(path, moved.place)
            before, after = Side([*map(str, old)], old.place), Side([*map(str, new)], place)
            yield Difference("reordered", ".".join(path), ", ".join(path), before, after)

    def made(self, told: set[str]) -> Iterator[Difference]:
        """What `one_for_each` makes in only one of the games. A grid's squares show in its drawing."""
        for game, other in ((self.new, self.old), (self.old, self.new)):
            for id, component in game.components.items():
                if component.parts and id not in other.components and id not in told:
                    fields = {str(name): _plain(value) for name, value in component.fields.items()}
                    side, path = Side(fields, component.id.place), ("components", component.kind, id)
                    if game is self.new:
                        yield self._difference("added", path, None, side)
                    else:
                        yield self._difference("removed", path, side, None)

    def _difference(self, change: Any, path: Steps, before: Side | None, after: Side | None) -> Difference:
        length = next((n for n in (2, 3) if is_component(path[:n]) and len(path) >= n), 0)
        if length:
            id = path[length - 1]
            component = self.new.components.get(id) or self.old.components[id]
            entry = f'{component.kind.replace("_", " ")} "{component.name}"'
        elif path[0] in _NOUNS and len(path) > 1:
            length, entry = 2, f"{_NOUNS[path[0]]} {path[1]}"
        else:
            length, entry = 1, path[0]
        subject = ", ".join(filter(None, [entry, ".".join(path[length:])]))
        return Difference(change, ".".join(path), subject, before, after, self.merged.removals.get(path))


def _side(holder: Map, key: Any) -> Side:
    """An entry is placed at its id, unless a mod replaced what stands under it."""
    value = holder[key]
    at_id = isinstance(value, Map) and value.place.source == holder.key(key).place.source
    return Side(_plain(value), holder.key(key).place if at_id else holder.at(key))


def _plain(node: Any) -> Any:
    if isinstance(node, dict):
        return {str(key): _plain(value) for key, value in node.items()}
    if isinstance(node, list | tuple):
        return [*map(_plain, node)]
    return one_line(node) if isinstance(node, int) else str(node).rstrip()


def _lines(value: Any) -> Iterator[str]:
    if not isinstance(value, dict):
        yield from value.split("\n") if isinstance(value, str) else [one_line(value)]
        return
    for key, inner in value.items():
        lines = list(_lines(inner))
        if len(lines) > 1 or (isinstance(inner, dict) and lines):
            yield f"{key}:"
            yield from (f"  {line}" for line in lines)
        else:
            yield f"{key}: {''.join(lines)}".rstrip()


def _equal(one: Any, other: Any) -> bool:
    if isinstance(one, str) and isinstance(other, str) and as_truth(one) is not None:
        return as_truth(one) == as_truth(other)
    return same(list(listed(one)), list(listed(other)))
