"""Go on with a saved game, with the same seats and language. With no FILE, offer the latest ones."""

from __future__ import annotations

import argparse
import os
import time
from pathlib import Path

from rulekit.api import saves
from rulekit.definition.files.finder import bundled_games
from rulekit.disk import user_path
from rulekit.frontends.cli import arguments, output
from rulekit.frontends.cli.host import claim, host
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.match import save_folder
from rulekit.match.match import Match
from rulekit.match.seats import SEAT_KINDS, Sitting
from rulekit.presentation.messages import messages_in
from rulekit.problems import SaveError, SetupError

_MOST_OFFERED = 9


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="the save, which goes on being updated")
    arguments.add_seats(parser)
    arguments.add_save(parser, "save to this file from now on, and leave FILE as it is")
    arguments.add_lang(parser)
    arguments.add_sandbox(parser)
    arguments.add_json(parser, "print one decision a line and read one option a line, for other programs")
    parser.set_defaults(players=None)


def run(args: argparse.Namespace) -> int:
    seated = arguments.players(args, SEAT_KINDS)
    path = user_path(args.file) if args.file is not None else _latest(args)
    if path is None:
        return 0
    if args.file in bundled_games() and not path.exists():
        raise SaveError(f'{args.file} is a game, not a save. "rulekit resume" alone offers your saves.')
    saved = saves.read(path)
    sitting = Sitting.of(saved)
    if seated not in (None, len(sitting.seats)):
        raise SetupError(f"--seats names {seated} seats, but this game has {len(sitting.seats)}.")
    sitting.seats, sitting.language = args.seats or sitting.seats, args.lang or sitting.language
    sitting.sandbox |= args.sandbox
    match = Match(saved.game, sitting)
    if args.save is None or os.path.realpath(user_path(args.save)) == os.path.realpath(path):
        match.keep_in(path, saved.stamp)
    else:
        claim(args.save, match, may_ask=not args.json)
    return host(match, as_json=args.json, resumed=True, remarks=[saved.notice] if saved.notice else [])


def _latest(args: argparse.Namespace) -> Path | None:
    """None if the user wants none of them."""
    words, terminal = messages_in(args.lang), Terminal(output.console())
    found = save_folder.unfinished(_MOST_OFFERED)
    if not found:
        raise SaveError(words.say("There is no unfinished game to resume. To begin one: rulekit play GAME"))
    if args.json or not terminal.attended:
        return found[0].path
    for number, save in enumerate(found, 1):
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(save.when))
        terminal.say(
            f"{number}  "
            + words.say("{game}, turn {turn}, saved {when}", game=save.game, turn=save.turn, when=when)
            + f" · {save.sitting}"
        )
    paths = {str(number): save.path for number, save in enumerate(found, 1)} | {"": found[0].path}
    try:
        while (typed := terminal.read(words.say("Which one? Enter takes the latest.") + " ")) not in paths:
            if typed.casefold() in ("q", "quit", "n", "no"):
                return None
    except EOFError:
        return None
    return paths[typed]
