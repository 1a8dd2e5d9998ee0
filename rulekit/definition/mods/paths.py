"""Follows a path such as `cards.vase.worth` through a game's tree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulekit.definition.budget import Budget
from rulekit.definition.files.schemas import Schema, child_schema, schema
from rulekit.definition.files.tree import EmptyValue, Map, Seq, as_number, derived
from rulekit.definition.merged import Steps, is_component
from rulekit.problems import Place, Problems, Text, did_you_mean, respelt

_MOST_DOTS = 8
"""In one key, such as the option `1.10`."""


@dataclass(frozen=True)
class Spot:
    """Where a value is, or would be."""

    holder: Map | Seq
    key: Text
    """As the mod wrote it. In a list, a position from 1."""
    path: Steps
    schema: Schema
    standard: bool = False
    """The format gives its holder this key, so it counts as there even if the game leaves it out."""

    @property
    def value(self) -> Any:
        if isinstance(self.holder, Map):
            return self.holder.get(self.key)
        position = as_number(self.key) or 0
        return self.holder[position - 1] if 1 <= position <= len(self.holder) else None

    def put(self, value: Any) -> None:
        if isinstance(self.holder, Map):
            self.holder[self.key] = value
        else:
            self.holder[(as_number(self.key) or 0) - 1] = value

    def __str__(self) -> str:
        return ".".join(self.path)


@dataclass
class Navigator:
    tree: Map
    problems: Problems
    lost: set[str]
    removals: dict[Steps, Place] = field(default_factory=dict)
    presumed: list[Text] = field(default_factory=list)
    """Ids with no entry, patched on the presumption that `one_for_each` or a grid makes them."""
    budget: Budget = field(default_factory=Budget)
    _reported: set[Place] = field(default_factory=set)

    def root(self) -> Spot:
        key = Text("", self.tree.place)
        return Spot(Map(self.tree.place, [(key, self.tree)]), key, (), schema("game"))

    def follow(self, start: Spot, dotted: Text) -> Spot | None:
        """Every step but the last must be there, or else it is reported."""
        spot, offset = start, 0
        while offset <= len(dotted):
            holder = self.open(spot, dotted.at(offset))
            if holder is None:
                return None
            key = dotted.part(offset, offset + _key_length(holder, dotted[offset:]))
            spot, offset = self.step(spot, holder, key), offset + len(key) + 1
        return spot

    def step(self, parent: Spot, holder: Map | Seq, key: Text) -> Spot:
        path = (*parent.path, str(key))
        if isinstance(holder, Seq):
            return Spot(holder, key, path, parent.schema.get("items", {}))
        standard = key in parent.schema.get("properties", ()) or is_component(parent.path)
        return Spot(holder, key, path, child_schema(parent.schema, key) or {}, standard)

    def open(self, spot: Spot, place: Place) -> Map | Seq | None:
        """The map or list at a spot. One that the game abbreviates or implies is first written out."""
        value = spot.value
        if isinstance(value, Map | Seq):
            return value
        if value is None and not (spot.standard or self._is_implied(spot)):
            self.report_missing(spot)
            return None
        if value is None or isinstance(value, EmptyValue):
            keys: tuple[str, ...] = ()
        elif not (keys := long_form(spot)):
            self.problems.add("bad-patch", place, f'"{spot}" is a single value, with nothing inside it')
            return None
        origin = spot.key if value is None else value
        opened = Map(origin.place, [(derived(key, origin), value) for key in keys])
        spot.put(opened)
        return opened

    def _is_implied(self, spot: Spot) -> bool:
        match spot.path:
            case ("kinds" | "components", kind):
                return kind in self._kinds()
            case ("components", kind, _) if kind in self._made_kinds() and spot.path not in self.removals:
                self.presumed.append(spot.key)
                return True
        return False

    def _kinds(self) -> set[str]:
        self.budget.spend(len(_entries(self.tree.get("cards"))), self.tree.place)
        cards = [card.get("kind", "card") for card in _maps(self.tree.get("cards"))]
        named = [*_entries(self.tree.get("kinds")), *_entries(self.tree.get("components")), *cards]
        return {"seat", *self._made_kinds(), *(kind for kind in named if isinstance(kind, str))}

    def _made_kinds(self) -> list[Any]:
        kinds = _entries(self.tree.get("kinds"))
        self.budget.spend(len(kinds) + len(_entries(self.tree.get("boards"))), self.tree.place)
        legends = [each for board in _maps(self.tree.get("boards")) for each in _maps(board.get("legend"))]
        made = [id for id, kind in kinds.items() if "one_for_each" in _entries(kind)]
        rims = [board.get(key) for board in _maps(self.tree.get("boards")) for key in ("corners", "sides")]
        made += [kind for kind in rims if isinstance(kind, str)]
        return made + [each["each"] for each in legends if isinstance(each.get("each"), str)]

    def report_missing(self, spot: Spot) -> None:
        if spot.key.place in self._reported or spot.key in self.lost:
            return
        self._reported.add(spot.key.place)
        if spot.path in self.removals:
            message = f'"{spot}" was removed at {self.removals[spot.path]}'
            self.problems.add("removed-name", spot.key.place, message)
        elif isinstance(spot.holder, Seq):
            hint = f"An item of this list is named by its position, from 1 to {len(spot.holder)}."
            self.problems.add("unknown-name", spot.key.place, f'there is no "{spot}"', hint)
        else:
            self.problems.add("unknown-name", spot.key.place, f'there is no "{spot}"', self._hint(spot))

    def _hint(self, spot: Spot) -> str:
        spelling = did_you_mean(spot.key, [*spot.holder, *_holder_schema(spot.path).get("properties", ())])
        elsewhere = sorted((path for path in _paths(self.tree, ()) if path[-1] == spot.key), key=len)
        if elsewhere and (len(elsewhere) == 1 or not spelling.startswith("Did")):
            default = ".default" * (len(elsewhere[0]) == 2 and elsewhere[0][0] == "options")
            return _whole_path(spot, ".".join(elsewhere[0]) + default, bool(default))
        if spelling.startswith("Did"):
            return spelling
        if spot.path[:-1] == ("cards",) and (made := self._made_kinds()):
            example = f"components.{made[0]}.{spot.key}"
            return f'What "one_for_each" makes goes by its kind, as in "{example}".'
        return f'{spelling} What is new goes under "add" in a mod.'.strip()


def _whole_path(spot: Spot, meant: str, adds_a_key: bool) -> str:
    """Can be repaired where the path so far is written in one piece."""
    at = spot.key.place
    end = at.offset + len(spot.key)
    hint = respelt(str(spot), meant, at.part(-at.offset, end))
    return hint if at.value[:end] == str(spot) and not (adds_a_key and at.value[end:]) else str(hint)


def long_form(spot: Spot) -> tuple[str, ...]:
    """The keys that a single value stands for at this spot, as in `players: 2`."""
    match spot.path:
        case ("players",):
            return "min", "max"
        case ("kinds", _, "fields", _):
            return ("type",)
    return ()


def _key_length(holder: Map | Seq, rest: str) -> int:
    """A dot divides a path, unless it is part of a key that is there."""
    words = rest.split(".", _MOST_DOTS)
    for count in range(len(words), 1, -1):
        if isinstance(holder, Map) and (key := ".".join(words[:count])) in holder:
            return len(key)
    return len(words[0]) or len(rest)


def _entries(node: Any) -> dict[Any, Any]:
    return node if isinstance(node, Map) else {}


def _maps(node: Any) -> list[Map]:
    return [entry for entry in _entries(node).values() if isinstance(entry, Map)]


def _paths(node: Any, path: Steps) -> Iterator[Steps]:
    for key, value in _entries(node).items():
        yield (*path, key)
        yield from _paths(value, (*path, key))


def _holder_schema(path: Steps) -> Schema:
    part = schema("game")
    for key in path[:-1]:
        part = child_schema(part, key) or {}
    return part


def is_required(path: Steps) -> bool:
    return path in (("format",), ("players",)) or path[-1] in _holder_schema(path).get("required", ())


def is_named_by_the_game(path: Steps) -> bool:
    standard = path[-1] in _holder_schema(path).get("properties", ())
    return not standard and not is_component(path[:-1]) and as_number(path[-1]) is None
