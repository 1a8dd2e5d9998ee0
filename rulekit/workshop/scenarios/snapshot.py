"""Writes the present position of a game as a scenario, for a designer to add expectations to."""

from __future__ import annotations

from typing import Any

import yaml

from rulekit.api import Game
from rulekit.api.backstage import machine_of, rulebook_of
from rulekit.engine.happenings import choices
from rulekit.engine.log import outcomes
from rulekit.engine.position import Position, describe, opening
from rulekit.engine.program import Datum, Program
from rulekit.workshop.scenarios.names import variable_name


def scenario_text(game: Game, name: str) -> str:
    """A scenario file that reaches the game's decision, or its ending, and expects just that."""
    machine, bundle = machine_of(game), rulebook_of(game).bundle
    position = describe(machine.program, machine.checkpoint)
    own = bundle.game.path and bundle.game.path / "mods"
    given = {
        "players": position.players,
        "options": position.options,
        "mods": [str(mod.path if mod.path and mod.path.parent != own else mod.id) for mod in bundle.mods],
        "set": [*map(str, bundle.sets)],
        "setup": "skip",
        "turn": position.turn,
        "active": position.active,
        "resume_at": position.step,
        **_changes(machine.program, position),
    }
    record = machine.since_checkpoint()
    steps = [
        {"chance": outcomes(record)},
        {"choose": [chose.option for chose in choices(record)]},
        {"result": machine.result[0]}
        if machine.result
        else {"asked": machine.seat, "options": [*machine.menu]},
    ]
    scenario = {"given": _filled(given), "steps": [step for step in steps if _filled(step)]}
    tree = _plain({"scenarios": {name: scenario}})
    return yaml.safe_dump(tree, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)


def _changes(program: Program, position: Position) -> dict[str, Any]:
    """Whatever differs from the game before its setup."""
    before = describe(program, opening(program, position.players, position.options))
    remembers: dict[int, list[str]] = {}
    for card, seats in position.remembered.items():
        for seat in seats:
            remembers.setdefault(seat, []).append(card)
    return {
        "zones": {n: _cards(position, n) for n in position.zones if _cards(position, n) != _cards(before, n)},
        "variables": {
            variable_name(program.variables[name]): value[: position.players]
            if program.variables[name].per_seat
            else value
            for name, value in position.variables.items()
            if value != before.variables[name]
        },
        "remembers": dict(sorted(remembers.items())),
    }


def _cards(position: Position, zone: str) -> list[Any]:
    cards = position.zones[zone]
    start, end = position.unsettled.get(zone, (0, 0))
    return [*cards[:start], cards[start:end], *cards[end:]] if start < end else cards


def _filled(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value not in ([], {})}


def _plain(value: Datum) -> Any:
    if isinstance(value, dict):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    return "nothing" if value is None else str(value) if isinstance(value, str) else value
