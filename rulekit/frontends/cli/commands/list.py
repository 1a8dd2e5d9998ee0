"""List the games that come with rulekit, with their options and mods."""

from __future__ import annotations

import argparse
from typing import Any

from rulekit.definition.files.tree import one_line
from rulekit.frontends.cli import arguments, output
from rulekit.workshop.game_list import list_games


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    games = list_games()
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


def _range(option: dict[str, Any]) -> str:
    if "values" not in option:
        return f"{option['min']}..{option['max']}"
    return "|".join(map(one_line, option["values"]))
