"""List the games that come with rulekit, with their options and mods."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import Any

from rulekit.definition.files.tree import Map, one_line
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.definition.loader import build, bundled_games, bundled_mods, gather
from rulekit.definition.model import Option
from rulekit.frontends.cli import arguments, output
from rulekit.problems import Problems


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    games = [_game(id, folder) for id, folder in bundled_games().items()]
    if args.json:
        output.print_json({"games": games})
        return 0
    for game in games:
        least, most = game["players"]["min"], game["players"]["max"]
        span = least if least == most else f"{least} to {most}"
        print(f"{game['id']}: {game['name']}, for {span} player{'s' * (most > 1)}")
        output.paragraph(game["about"], 2, 2)
        for option in game["options"]:
            output.paragraph(f"--option {option['id']}={_range(option)}  {option['about']}", 2, 6)
        for mod in game["mods"]:
            output.paragraph(f"--mod {mod['id']}  {mod['about']}", 2, 6)
        print()
    print("To play one: rulekit play GAME")
    return 0


def _game(id: str, folder: Path) -> dict[str, Any]:
    definition = build(gather(id), Problems())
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


def _range(option: dict[str, Any]) -> str:
    if "values" not in option:
        return f"{option['min']}..{option['max']}"
    return "|".join(map(one_line, option["values"]))
