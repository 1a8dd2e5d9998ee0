"""The arguments that several commands share, so that each is spelled and read one way."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING

from rulekit.disk import user_path
from rulekit.frontends.cli import output
from rulekit.presentation.locales.interpreter import problem_in
from rulekit.problems import SetupError, did_you_mean, printable

if TYPE_CHECKING:
    from rulekit.api import Rules


class UsageError(Exception):
    """The arguments do not go together. Exit status 2."""


def add_game(parser: argparse.ArgumentParser, optional: bool = False) -> None:
    """`args.game`, `args.mods`, `args.sets` and `args.drafts`, for `load_rules`."""
    parser.add_argument(
        "game", metavar="GAME", nargs="?" if optional else None, help="a bundled game's name, or a folder"
    )
    parser.add_argument(
        "--mod",
        dest="mods",
        metavar="MOD",
        action="append",
        default=[],
        help="lay a mod over the game: a bundled name or a path (repeatable)",
    )
    parser.add_argument(
        "--set",
        dest="sets",
        metavar="PATH=VALUE",
        action="append",
        default=[],
        help="change one value of the definition (repeatable)",
    )
    parser.add_argument(
        "--drafts", action="store_true", help="leave each unreadable text to be carried out by hand"
    )


def add_setup(parser: argparse.ArgumentParser) -> None:
    """`args.players`, which may be None, and `args.options`, for `options`."""
    parser.add_argument("--players", metavar="N", type=whole_number(1), help="how many play")
    parser.add_argument(
        "--option",
        dest="options",
        metavar="NAME=VALUE",
        type=_pair,
        action="append",
        default=[],
        help="choose one of the game's options (repeatable)",
    )


def add_seats(parser: argparse.ArgumentParser, example: str = "human,smart,random") -> None:
    """`args.seats`, a list or None, for `players`."""
    parser.add_argument(
        "--seats", metavar="WHO,WHO", type=_names, help=f"who plays each seat, such as {example}"
    )


def add_seed(parser: argparse.ArgumentParser, default: int | None = None) -> None:
    parser.add_argument(
        "--seed", metavar="S", type=whole_number(), default=default, help="a number that fixes all chance"
    )


def add_save(parser: argparse.ArgumentParser, help: str = "where to save the game") -> None:
    parser.add_argument("--save", metavar="FILE", help=help)


def add_kinds(parser: argparse.ArgumentParser, help: str) -> None:
    parser.add_argument("--kind", dest="kinds", metavar="KIND", action="append", default=[], help=help)


def add_lang(parser: argparse.ArgumentParser) -> None:
    """`args.lang`, which is None unless given."""
    parser.add_argument("--lang", metavar="CODE", help="the language, such as ko")


def add_sandbox(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sandbox", action="store_true", help="see everything, change anything, undo freely")


def add_json(parser: argparse.ArgumentParser, help: str = "print JSON, for other programs") -> None:
    parser.add_argument("--json", action="store_true", help=help)


def load_rules(args: argparse.Namespace, *, trace: bool = False) -> Rules:
    """Prints the notices. Raises DefinitionError."""
    from rulekit.api import Rules
    from rulekit.definition.files.finder import gather

    rules = Rules(gather(args.game, args.mods, args.sets, args.drafts), trace=trace)
    for notice in rules.notices:
        output.warn(str(problem_in(vars(args).get("lang"), notice)))
    return rules


def options(args: argparse.Namespace) -> dict[str, str]:
    return dict(args.options)


def players(args: argparse.Namespace, kinds: Collection[str]) -> int | None:
    """From `--seats` or else `--players`. Each seat must be one of `kinds`."""
    if args.seats is None:
        return None if args.players is None else int(args.players)
    for kind in args.seats:
        if kind not in kinds:
            raise SetupError(printable(f'A seat cannot be "{kind}". {did_you_mean(kind, kinds)}'.strip()))
    if args.players not in (None, len(args.seats)):
        raise UsageError(f"--seats names {len(args.seats)} seats, but --players is {args.players}")
    return len(args.seats)


def page_path(name: str) -> Path:
    """The file for `--html`, which must not overwrite a game, a sheet or a save by a slip."""
    path = user_path(name)
    if path.suffix.lower() in (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".json", ".pdf"):
        raise UsageError(f"--html writes a web page, so name it {path.stem}.html")
    return path


def whole_number(least: int | None = None) -> Callable[[str], int]:
    """An argument's `type`."""

    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f'"{text[:50]}" is not a whole number') from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(f"it must be at least {least}")
        return number

    return read


def _pair(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals or not name.strip():
        raise argparse.ArgumentTypeError(f'write it as NAME=VALUE, not "{text}"')
    return name.strip(), value.strip()


def _names(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names:
        raise argparse.ArgumentTypeError("it names no seat")
    return names
