"""What a mod can reach in a game: everything that can be hooked, every table, and the other names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulekit.api import Rules
from rulekit.definition.files.tree import as_json, one_line
from rulekit.definition.model import Definition, Hook, Value
from rulekit.engine.program import is_internal
from rulekit.language.types import TRUTH, Type
from rulekit.problems import Place, Text, line_json

_ROUND_STEPS = {
    "start": "Runs before a round's first turn.",
    "first": "The seat that takes a round's first turn.",
    "until": "Whether the round is over, after each turn.",
    "end": "Runs after a round's last turn.",
}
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
    takes: Mapping[str, str] = field(default_factory=dict)
    gives: str | None = None
    hooks: tuple[Hook, ...] = ()

    def as_json(self) -> dict[str, Any]:
        hooks = [{"id": hook.id, "moment": hook.moment, **line_json(hook.id.place)} for hook in self.hooks]
        said = {"name": self.name, "takes": dict(self.takes), "gives": self.gives, "about": self.about}
        return {**said, **line_json(self.place), "hooks": hooks}


@dataclass(frozen=True)
class Setting:
    """One value of a table."""

    path: str
    value: Value
    place: Place

    def as_json(self) -> dict[str, Any]:
        return {"path": self.path, "value": as_json(self.value), **line_json(self.place)}


def hookables(rules: Rules) -> list[Hookable]:
    """The game's own rules, then the steps of the game in the order in which they happen."""
    game, signatures = rules.definition, rules.compiled.signatures
    on: dict[str, list[Hook]] = {}
    for hooks in (game.hooks, *(component.hooks for component in game.components.values())):
        for hook in hooks.values():
            for target in game.hooked_by(hook):
                on.setdefault(target, []).append(hook)

    def entry(name: str, written: Text | None, about: str | None) -> Hookable:
        taken, given = signatures[name]
        takes = {str(value): _as_written(type) for value, type in taken.items()}
        gives = _as_written(given) if given else None
        place = None if written is None else Place(written.place.source, written.place.start)
        return Hookable(name, place, one_line(about or ""), takes, gives, tuple(on.get(name, ())))

    return [
        *(entry(id, rule.id, rule.about) for id, rule in game.rules.items()),
        entry("setup", game.setup, "Runs once, before the first turn."),
        *(
            entry(f"rounds.{step}", getattr(game.rounds, step), about)
            for step, about in _ROUND_STEPS.items()
            if game.rounds
        ),
        *(entry(f"turns.{step}", getattr(game.turns, step), about) for step, about in _TURN_STEPS.items()),
        *(entry(f"phases.{id}", phase.id, phase.name) for id, phase in game.phases.items()),
        *(entry(f"actions.{id}", each.id, each.about or each.name) for id, each in game.actions.items()),
        *(entry(f"endings.{id}", ending.id, None) for id, ending in game.endings.items()),
    ]


def _as_written(type: Type) -> str:
    return re.sub(r"^an? ", "", str(type)).replace(str(TRUTH), "truth")


def settings(game: Definition) -> list[Setting]:
    return list(_cells("tables", game.tables))


def _cells(path: str, table: Mapping[Text, Value]) -> Iterator[Setting]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _cells(f"{path}.{key}", value)
        else:
            first = value[0] if isinstance(value, tuple) and value else value
            yield Setting(f"{path}.{key}", value, (first if isinstance(first, Text) else key).place)


@dataclass(frozen=True)
class CatalogueEntry:
    """A zone, a variable or a kind, as code writes it, and what it holds."""

    name: str
    holds: list[str]
    place: Place

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name, "holds": self.holds, **line_json(self.place)}


def other_names(rules: Rules) -> dict[str, list[CatalogueEntry]]:
    game, by_kind = rules.definition, dict[str, list[str]]()
    for component in game.components.values():
        by_kind.setdefault(component.kind, []).append(str(component.id))
    variables = [v for v in rules.compiled.variables if not is_internal(v.declared.id)]
    return {
        "zones": [
            CatalogueEntry(f"{id}[{zone.per}]" if zone.per else str(id), [str(zone.holds)], zone.id.place)
            for id, zone in game.zones.items()
        ],
        "variables": [
            CatalogueEntry(
                ".".join(filter(None, [v.kind, v.declared.id])), [_as_written(v.type)], v.declared.id.place
            )
            for v in variables
        ],
        "components": [
            CatalogueEntry(str(kind), ids, game.kinds[kind].id.place) for kind, ids in by_kind.items()
        ],
    }


def line_text(place: Place) -> str:
    return f"{place.source.name}:{place.line}"
