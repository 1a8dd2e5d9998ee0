"""Show what mods, or a second copy of a game, change, and where each value comes from.

rulekit diff GAME --mod MOD    compares the game without and with the mod
rulekit diff GAME COPY         compares two games; any mods are laid over the second
"""

from __future__ import annotations

import argparse

from rulekit.definition.files.finder import gather
from rulekit.frontends.cli import arguments, output
from rulekit.problems import printable
from rulekit.workshop.diff import Difference, differences
from rulekit.workshop.mod_targets import line_text

_STYLES = {"-": "red", "+": "green"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument("copy", metavar="COPY", nargs="?", help="a second game to compare it with")
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    if not (args.copy or args.mods or args.sets):
        raise arguments.UsageError("give a --mod, a --set or a second game to compare with")
    before = gather(args.game)
    after = arguments.load_rules(argparse.Namespace(**{**vars(args), "game": args.copy or args.game})).bundle
    found = differences(before, after)
    if args.json:
        output.print_json({"differences": [each.as_json() for each in found]})
        return 0
    console = output.console()
    if args.copy and found:
        print(printable(f"Lines with - are in {args.game}, and lines with + in {args.copy}.") + "\n")
    for difference in found:
        heading = f"{difference.change} {difference.subject}"
        console.print(printable(heading), style="bold", end="  ", soft_wrap=True)
        console.print(printable(f"({_where(difference)})"), soft_wrap=True)
        for line in difference.lines():
            console.print("  " + printable(line), style=_STYLES.get(line[:1]), soft_wrap=True)
    print(f"{len(found) or 'No'} difference{'s' * (len(found) != 1)}.")
    return 0


def _where(difference: Difference) -> str:
    places = [side.place for side in (difference.before, difference.after) if side]
    removal = f", removed at {line_text(difference.removed_at)}" if difference.removed_at else ""
    return " -> ".join(map(line_text, places)) + removal
