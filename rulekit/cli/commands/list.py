"""List the games that come with rulekit, with their options and mods."""

from __future__ import annotations

import argparse
import shutil
import textwrap
from pathlib import Path
from typing import Any

from rulekit.cli import arguments, output
from rulekit.definition.loading import build, bundled_games, bundled_mods, gather
from rulekit.definition.model import Option
from rulekit.definition.reading import read_tree
from rulekit.definition.tree import Map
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
        _print_wrapped(game["about"], "  ")
        for option in game["options"]:
            _print_wrapped(f"--option {option['id']}={_range(option)}  {option['about']}", "      ")
        for mod in game["mods"]:
            _print_wrapped(f"--mod {mod['id']}  {mod['about']}", "      ")
        print()
    print("To play one: rulekit play GAME")
    return 0


def _game(id: str, folder: Path) -> dict[str, Any]:
    definition = build(gather(id), Problems())
    return {
        "id": id,
        "name": definition.name,
        "about": _one_line(definition.about),
        "players": vars(definition.players),
        "options": [_option(option) for option in definition.options.values()],
        "mods": [_mod(id, mod) for mod in bundled_mods(folder)],
    }


def _option(option: Option) -> dict[str, Any]:
    described = {"id": option.id, "about": _one_line(option.about), "default": option.default}
    if type(option.default) is int:
        return described | {"min": option.min, "max": option.max}
    return described | {"values": option.values or (False, True)}


def _mod(game: str, id: str) -> dict[str, Any]:
    tree = read_tree(gather(game, [id]).mods[0].files[0], Problems())
    written: Any = tree if isinstance(tree, Map) else {}
    return {"id": id, "name": written.get("name", id), "about": _one_line(written.get("about"))}


def _range(option: dict[str, Any]) -> str:
    if "values" not in option:
        return f"{option['min']}..{option['max']}"
    return "|".join(str(value).lower() if isinstance(value, bool) else value for value in option["values"])


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _print_wrapped(text: str, indent: str) -> None:
    width = max(40, min(shutil.get_terminal_size().columns, 110))
    for line in textwrap.wrap(text, width, initial_indent="  ", subsequent_indent=indent):
        print(line)
