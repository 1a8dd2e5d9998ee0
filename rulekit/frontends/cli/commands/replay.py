"""Step through a saved game. To a pipe, print all of it."""

from __future__ import annotations

import argparse

from rulekit.api import saves
from rulekit.disk import user_path
from rulekit.frontends.cli import arguments
from rulekit.frontends.terminal.match import Match, Sitting
from rulekit.frontends.terminal.replaying import Replay
from rulekit.problems import RulekitError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the save, which is not changed")
    parser.add_argument(
        "--seat",
        metavar="N",
        help='whose view: a seat from 0, or "referee" (default: the referee if the game is over, else you)',
    )
    parser.add_argument("--trace", action="store_true", help="show the rules and hooks that ran")
    arguments.add_lang(parser)
    arguments.add_json(parser, "print each step's events as one line of JSON")


def run(args: argparse.Namespace) -> int:
    saved = saves.read(user_path(args.file))
    players = saved.game._machine.players
    sitting = Sitting.from_json(saved.table, players)
    sitting.language = args.lang or sitting.language
    match = Match(saved.game, sitting)
    viewers: dict[str | None, int | None] = {str(seat): seat for seat in range(players)}
    viewers |= {"referee": None, None: match.people[0] if match.people and not saved.game.over else None}
    if args.seat not in viewers:
        raise RulekitError(printable(f'--seat can be 0 to {players - 1} or "referee", not "{args.seat}".'))
    replay = Replay(match, viewers[args.seat], args.trace)
    if args.json:
        replay.print_json()
    else:
        replay.run()
    if not replay.complete:
        raise RulekitError(match.words.say("The record of this game no longer fits its rules."))
    return 0
