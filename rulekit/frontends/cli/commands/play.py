"""Play a game at the terminal. Without --seats you take the first seat, and bots take the others.

Type "help" at any prompt. The game is saved as you go, and "rulekit resume" goes on with it.
"""

from __future__ import annotations

import argparse

from rulekit.frontends.cli import arguments
from rulekit.frontends.cli.host import claim, host
from rulekit.match.match import Match
from rulekit.match.seats import SEAT_KINDS, Sitting


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    add_table_arguments(parser)
    arguments.add_json(parser, "print one decision a line and read one option a line, for other programs")


def add_table_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_setup(parser)
    arguments.add_seats(parser)
    arguments.add_seed(parser)
    arguments.add_save(parser, "where to save the game (default: your data folder)")
    arguments.add_lang(parser)
    arguments.add_sandbox(parser)


def new_match(args: argparse.Namespace, pictured: bool = False) -> Match:
    players = arguments.players(args, SEAT_KINDS)
    rules = arguments.load_rules(args)
    game = rules.start(players, args.seed, arguments.options(args))
    sitting = Sitting(args.seats or [], args.lang, sandbox=args.sandbox)
    if args.seed is not None:
        sitting.bot_seed = args.seed
    return Match(game, sitting, pictured)


def run(args: argparse.Namespace) -> int:
    match = new_match(args)
    if args.save is not None:
        claim(args.save, match, may_ask=not args.json)
    elif match.sitting.people:
        match.keep_in_own_folder()
    return host(match, as_json=args.json)
