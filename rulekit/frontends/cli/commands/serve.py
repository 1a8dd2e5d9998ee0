"""Host a game in the browser, with a link for each person. With no GAME, open the lobby.

Without --seats you take the first seat, and bots take the others. Every choice is saved: start this again on
the same port, and the same links go on. Only this computer can open them, unless --host says otherwise.
"""

from __future__ import annotations

import argparse
import sys
import threading
import webbrowser

from rulekit.disk import is_stream, user_path
from rulekit.frontends.cli import arguments, output
from rulekit.frontends.cli.commands import play
from rulekit.frontends.cli.host import claim
from rulekit.frontends.web.network.address import Address, listen
from rulekit.frontends.web.network.server import Site
from rulekit.frontends.web.tables.hall import Hall
from rulekit.frontends.web.tables.lobby import Lobby
from rulekit.frontends.web.tables.table_records import TableRecord
from rulekit.presentation.locales.locale_files import choose_language
from rulekit.presentation.messages import Messages, messages_in
from rulekit.problems import RulekitError, SaveError, printable

_USUAL_PORT = 8642
_LAST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser, optional=True)
    play.add_table_arguments(parser)
    parser.add_argument("--host", default="127.0.0.1", help="listen here; 0.0.0.0 lets your network in")
    parser.add_argument(
        "--port",
        metavar="N",
        type=port_number,
        default=_USUAL_PORT,
        help=f"default: {_USUAL_PORT}; 0 picks one",
    )
    parser.add_argument("--public-url", metavar="URL", help="the address of a tunnel or a proxy in front")
    arguments.add_json(parser, "print the links as one line of JSON, and open no browser")


def run(args: argparse.Namespace) -> int:
    _check(args)
    with listen(args.host, args.port) as listener:
        hall = Hall(Address.of(args.host, listener.getsockname()[1], args.public_url))
        for path in hall.unreadable:
            output.warn(printable(f"{path} cannot be read, so its table is left out."))
        if args.game is None:
            record, words = None, messages_in(args.lang)
        else:
            record, words = _table(args, hall)
        lobby = Lobby(hall, args.lang and _shared(args.lang))
        site = Site(hall.address, [hall.page, lobby.page], hall.close)
        seats = hall.seat_links(record) if record else []
        watch = hall.link(record.watch_secret) if record else None
        if args.json:
            output.print_json({"url": lobby.link, "seats": seats, "watch": watch}, indent=None)
        else:
            _announce(words, hall.address, seats, watch, lobby.link)
            if sys.stdin.isatty() and sys.stdout.isatty():
                first = next(filter(None, [*seats, watch]), None)
                # The page keeps the host's secret, and takes it out of the address bar.
                open_in_browser(f"{first}#host={hall.host_secret}" if first else lobby.link)
        site.run(listener)
    return 0


def port_number(text: str) -> int:
    if (port := arguments.whole_number(0)(text)) > _LAST_PORT:
        raise argparse.ArgumentTypeError(f"it can be at most {_LAST_PORT}")
    return port


def _check(args: argparse.Namespace) -> None:
    if not args.host:
        raise arguments.UsageError("--host needs an address, such as 0.0.0.0")
    of_a_game = {"mod": args.mods, "set": args.sets, "option": args.options} | {
        flag: vars(args)[flag] for flag in ("drafts", "players", "seats", "seed", "save", "sandbox")
    }
    for flag, value in of_a_game.items():
        if args.game is None and value is not None and value is not False and value != []:
            raise arguments.UsageError(f"--{flag} needs a GAME")


def _table(args: argparse.Namespace, hall: Hall) -> tuple[TableRecord, Messages]:
    """The same command with the same --save goes on with its table."""
    match = play.new_match(args, pictured=True)
    for problem in match.hint_problems:
        output.warn(str(problem))
    if args.save is not None:
        path = user_path(args.save)
        if path.is_file() and (record := hall.table_of(path)):
            output.warn(printable(match.words.say("{file} has a table already, which goes on.", file=path)))
            return record, match.words
        if is_stream(path):
            raise SaveError(printable(f"{path} cannot hold a table's save, as it cannot be read back."))
    hall.check_room(match.words)
    if args.save is not None:
        claim(args.save, match, may_ask=not args.json)
    hall.add(record := hall.record(match))
    return record, match.words


def _shared(language: str) -> str | None:
    """Nothing for a language that only one game has."""
    try:
        return choose_language(language)
    except RulekitError:
        return None


def _announce(
    words: Messages, address: Address, seats: list[str | None], watch: str | None, lobby: str
) -> None:
    rows = [
        (words.say("Player {number}", number=n), link or words.say("bot")) for n, link in enumerate(seats, 1)
    ]
    rows += [(words.say("Watchers"), watch)] if watch else []
    rows += [(words.say("Lobby (for you alone)"), lobby)]
    for name, link in rows:
        print(f"{name}: {link}")
    if address.is_local:
        print(words.say("Only this computer can open these links. For your network, add --host 0.0.0.0."))
    print(words.say("Every choice is saved. Ctrl-C stops the server."), flush=True)


def open_in_browser(link: str) -> None:
    """On a thread, as some browsers' commands wait until their window is closed."""
    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
