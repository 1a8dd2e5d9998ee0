"""Step through a saved game. To a pipe, print all of it."""

from __future__ import annotations

import argparse

from rulekit.api import saves
from rulekit.disk import user_path
from rulekit.frontends.cli import arguments, output
from rulekit.frontends.terminal.asides import MISFIT
from rulekit.frontends.terminal.replay_viewer import ReplayViewer
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.match.match import Match
from rulekit.match.seats import Sitting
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
    sitting = Sitting.of(saved)
    sitting.language = args.lang or sitting.language
    match, players = Match(saved.game, sitting), len(sitting.seats)
    viewers = {str(seat): match.seat(seat) for seat in range(players)} | {"referee": match.referee()}
    usual = str(sitting.people[0]) if sitting.people and not match.result else "referee"
    if not (viewer := viewers.get(usual if args.seat is None else args.seat)):
        raise RulekitError(printable(f'--seat can be 0 to {players - 1} or "referee", not "{args.seat}".'))
    replay = match.replay(viewer, args.trace)
    if args.json:
        for episode, _ in replay.steps:
            output.print_json(episode.as_json(args.trace), indent=None)
    elif replay.steps:
        ReplayViewer(replay, Terminal(output.console()), match.words, args.trace).run()
    if not replay.complete:
        raise RulekitError(match.words.say(MISFIT))
    return 0
