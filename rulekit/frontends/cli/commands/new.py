"""Write a small commented game or mod to start from, in a new folder. Nothing is ever overwritten.

rulekit new game NAME
rulekit new mod NAME --for GAME
"""

from __future__ import annotations

import argparse
import os
from pathlib import Path

from rulekit.api import load
from rulekit.definition.files.finder import bundled_games, bundled_mods
from rulekit.disk import user_path
from rulekit.frontends.cli.arguments import UsageError
from rulekit.frontends.cli.output import quoted
from rulekit.problems import printable
from rulekit.workshop.starters import new_game, new_mod


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=["game", "mod"], help="what to start")
    parser.add_argument("name", metavar="NAME", help="the folder to make")
    parser.add_argument("--for", dest="game", metavar="GAME", help="the game that a mod changes")


def run(args: argparse.Namespace) -> int:
    if not args.name.strip():
        raise UsageError("the name is empty")
    if args.what == "mod" and not args.game:
        raise UsageError("say which game the mod is for, with --for GAME")
    if args.what == "game" and args.game:
        raise UsageError('--for goes with "new mod"')
    folder = user_path(args.name)
    if args.game:
        rules = load(args.game)
        written = new_mod(folder, rules.definition)
        taken = bundled_mods(rules.bundle.paths[0])
        target = f"{quoted(args.game)} --mod {quoted(_unmistakable(args.name, taken))}"
    else:
        written = new_game(folder)
        target = quoted(_unmistakable(args.name, bundled_games()))
    lines = ["Wrote:", *(f"  {path}" for path in written), "Next:"]
    lines += [f"  rulekit {command} {target}" for command in ("play", "check", "test")]
    print("\n".join(map(printable, lines)))
    return 0


def _unmistakable(name: str, bundled: dict[str, Path]) -> str:
    """A bare name would mean the bundled one."""
    return os.path.join(os.curdir, name) if name in bundled else name
