"""What a mod can reach in a game: everything that can be hooked, and every table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulekit.definition.model import Definition, Hook, Value
from rulekit.problems import Place, Text

_TURN_STEPS = {
    "first": "Gives the seat that takes the first turn.",
    "next": "Gives the seat that takes the next turn.",
    "start": "Runs before the first phase of each turn.",
    "end": "Runs after the last phase of each turn.",
}


@dataclass(frozen=True)
class Hookable:
    name: str
    """What a hook writes after `before`, `instead`, `adjust` or `after`."""
    place: Place | None
    """None for a step of the turn that the game leaves to its default."""
    about: str = ""
    takes: Mapping[Text, Text] = field(default_factory=dict)
    gives: str | None = None
    hooks: tuple[Hook, ...] = ()

    def as_json(self) -> dict[str, Any]:
        hooks = [{"id": hook.id, "moment": hook.moment, **_where(hook.id.place)} for hook in self.hooks]
        said = {"name": self.name, "takes": dict(self.takes), "gives": self.gives, "about": self.about}
        return {**said, **_where(self.place), "hooks": hooks}


@dataclass(frozen=True)
class Setting:
    """One value of a table."""

    path: str
    value: Value
    place: Place

    def as_json(self) -> dict[str, Any]:
        return {"path": self.path, "value": self.value, **_where(self.place)}


def hookables(game: Definition) -> list[Hookable]:
    """The game's own rules, then the steps of the game in the order in which they happen."""
    on: dict[str, list[Hook]] = {}
    for hooks in (game.hooks, *(component.hooks for component in game.components.values())):
        for hook in hooks.values():
            on.setdefault(hook.target, []).append(hook)

    def entry(name: str, written: Text | None, about: str | None, **more: Any) -> Hookable:
        place = None if written is None else written.place
        return Hookable(name, place, about or "", hooks=tuple(on.get(name, ())), **more)

    found = [
        entry(
            id, rule.id, rule.about, takes=rule.takes, gives=rule.gives or ("a value" if rule.value else None)
        )
        for id, rule in game.rules.items()
    ]
    found.append(entry("setup", game.setup, "Runs once, before the first turn."))
    for step, about in _TURN_STEPS.items():
        gives = "seat" if step in ("first", "next") else None
        found.append(entry(f"turns.{step}", getattr(game.turns, step), about, gives=gives))
    found += [entry(f"phases.{id}", phase.id, phase.name) for id, phase in game.phases.items()]
    found += [entry(f"actions.{id}", each.id, each.about or each.name) for id, each in game.actions.items()]
    found += [entry(f"endings.{id}", ending.id, None) for id, ending in game.endings.items()]
    return found


def settings(game: Definition) -> list[Setting]:
    return list(_cells("tables", game.tables))


def _cells(path: str, table: Mapping[Text, Value]) -> Iterator[Setting]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _cells(f"{path}.{key}", value)
        else:
            first = value[0] if isinstance(value, tuple) and value else value
            yield Setting(f"{path}.{key}", value, (first if isinstance(first, Text) else key).place)


def _where(place: Place | None) -> dict[str, Any]:
    return {"file": place and place.source.name, "line": place and place.line}
