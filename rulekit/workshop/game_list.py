"""The games that come with rulekit, with their options and mods, as `list --json` gives them."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from rulekit.definition.files.finder import bundled_games, bundled_mods, gather
from rulekit.definition.files.tree import Map, one_line
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.definition.loader import build
from rulekit.definition.model import Definition, Option
from rulekit.problems import Problems


def list_games() -> list[dict[str, Any]]:
    return [listing for listing, _ in listed_definitions()]


def listed_definitions() -> list[tuple[dict[str, Any], Definition]]:
    built = ((id, folder, build(gather(id), Problems())) for id, folder in bundled_games().items())
    return [(_game(id, folder, definition), definition) for id, folder, definition in built]


def _game(id: str, folder: Path, definition: Definition) -> dict[str, Any]:
    return {
        "id": id,
        "name": definition.name,
        "about": one_line(definition.about or ""),
        "players": vars(definition.players),
        "options": [_option(option) for option in definition.options.values()],
        "mods": [_mod(id, mod) for mod in bundled_mods(folder)],
    }


def _option(option: Option) -> dict[str, Any]:
    described = {"id": option.id, "about": one_line(option.about or ""), "default": option.default}
    if type(option.default) is int and not option.values:
        return described | {"min": option.min, "max": option.max}
    return described | {"values": option.values or (False, True)}


def _mod(game: str, id: str) -> dict[str, Any]:
    tree = read_tree(gather(game, [id]).mods[0].files[0], Problems())
    written: Any = tree if isinstance(tree, Map) else {}
    return {"id": id, "name": written.get("name", id), "about": one_line(written.get("about") or "")}
