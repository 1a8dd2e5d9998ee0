"""Write, try, judge and print a game's cards in the browser. Only this computer can open it.

Edits go to the last --mod, or without one to the game, if that is your own. A bundled game is never
written to: its edits go to a mod in the current folder, such as my_the_loop.
"""

from __future__ import annotations

import argparse
import os
import sys

from rulekit.editor.desk.desk import Desk
from rulekit.frontends.cli import arguments, output
from rulekit.frontends.cli.commands.serve import open_in_browser, port_number
from rulekit.frontends.web.network.address import Address, listen
from rulekit.frontends.web.network.server import Site
from rulekit.frontends.web.studio.hatch import page_of
from rulekit.frontends.web.studio.studio import Studio
from rulekit.frontends.web.studio.tryout import Door
from rulekit.frontends.web.tables.hall import Hall
from rulekit.presentation.words import words_in
from rulekit.problems import printable

_OWN_MACHINE, _NETWORK = "127.0.0.1", "0.0.0.0"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="a bundled game's name, or a folder")
    parser.add_argument(
        "--mod",
        dest="mods",
        metavar="MOD",
        action="append",
        default=[],
        help="lay a mod over the game, or name a new one (repeatable)",
    )
    arguments.add_lang(parser)
    parser.add_argument("--port", metavar="N", type=port_number, default=0, help="default: any that is free")
    parser.add_argument(
        "--host", help="where the table listens once you invite friends (default: your network)"
    )
    parser.add_argument("--table-port", metavar="N", type=port_number, default=0, help="the port for that")
    parser.add_argument("--public-url", metavar="URL", help="the address of a tunnel or a proxy in front")
    arguments.add_json(parser, "print the link as one line of JSON, and open no browser")


def run(args: argparse.Namespace) -> int:
    if args.public_url and not args.table_port:
        raise arguments.UsageError("--public-url needs the --table-port that it leads to")
    door = Door(
        args.host or (_OWN_MACHINE if args.public_url else _NETWORK), args.table_port, args.public_url
    )
    Address.of(_OWN_MACHINE, door.port, door.public_url)
    desk = Desk(args.game, args.mods)
    words = words_in(args.lang, desk.rules.compiled, desk.rules.bundle)
    with listen(_OWN_MACHINE, args.port) as listener:
        hall = Hall(address := Address.of(_OWN_MACHINE, listener.getsockname()[1]))
        studio = Studio(desk, hall, door, args.lang and words.locale.language)
        site = Site(address, [hall.page, page_of(studio)], studio.close)
        link = f"{address.base}/studio/{studio.secret}"
        if args.json:
            output.print_json(
                {"url": link, "folder": os.fsencode(desk.home.path).decode(errors="replace")}, indent=None
            )
        else:
            print(words.say("The studio (for you alone): {link}", link=link))
            print(
                printable(words.say("Your edits are saved in {folder} as you type.", folder=desk.home.path))
            )
            print(words.say("Ctrl-C closes the studio."), flush=True)
            if sys.stdin.isatty() and sys.stdout.isatty():
                open_in_browser(link)
        site.run(listener)
    return 0
