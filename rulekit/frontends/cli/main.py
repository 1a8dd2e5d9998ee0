"""Finds the command, runs it, and turns whatever stops it into a message and an exit status."""

from __future__ import annotations

import argparse
import importlib
import itertools
import os
import re
import shutil
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from rulekit.frontends.cli import output
from rulekit.frontends.cli.arguments import UsageError
from rulekit.frontends.cli.commands import COMMANDS
from rulekit.presentation.locales.interpreter import error_in, interpreted
from rulekit.problems import RulekitError, did_you_mean, printable

_PIPE_CLOSED = 141
_FLAG_COLUMNS = 24


class _Help(argparse.RawDescriptionHelpFormatter):
    """In the language of `--lang`, which every command takes with `--help`."""

    def __init__(self, prog: str, language: str | None) -> None:
        self._language, columns = language, shutil.get_terminal_size().columns - 2
        is_wide = not self._said("options").isascii()  # argparse counts a letter as one column.
        super().__init__(prog, width=(columns + _FLAG_COLUMNS) // 2 + 4 if is_wide else columns)

    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, f"{self._said('usage:')} " if prefix is None else prefix)

    def start_section(self, heading: str | None) -> None:
        super().start_section(heading and self._said(heading))

    def add_text(self, text: str | None) -> None:
        super().add_text(text and "\n\n".join(map(self._paragraph, text.strip("\n").split("\n\n"))))

    def add_argument(self, action: argparse.Action) -> None:
        action.help = action.help and self._said(action.help)
        super().add_argument(action)

    def _paragraph(self, text: str) -> str:
        """A listing goes line by line."""
        if (said := self._said(joined := " ".join(text.split()))) != joined and "  " not in text:
            return "\n".join(output.wrapped(said, 0, 0))
        return re.sub(r"(?m)^(  \w+  +)?(.+)", lambda line: (line[1] or "") + self._said(line[2]), text)

    def _said(self, english: str) -> str:
        return interpreted(english, self._language, "help")


class _Parser(argparse.ArgumentParser):
    """Takes no abbreviations: one that works today would break when a flag is added."""

    def __init__(self, prog: str, description: str | None, language: str | None, **more: str) -> None:
        super().__init__(
            prog,
            usage=more.get("usage"),
            description=description,
            epilog=more.get("epilog"),
            allow_abbrev=False,
            formatter_class=lambda prog: _Help(prog, language),
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f'{self.prog}: {printable(message)}\nSee "{self.prog} --help".\n')


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 fine, 1 problems found or bad input, 2 wrong usage."""
    output.prepare_streams()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except OSError as error:
        output.warn(printable(": ".join(map(str, filter(None, [error.filename, error.strerror or error])))))
        _drop_output()
        return 1
    return status


def _run(argv: list[str]) -> int:
    language = _language(argv)
    try:
        name = _command(argv, language)
        command = importlib.import_module(f"rulekit.frontends.cli.commands.{name}")
        parser = _Parser(f"rulekit {name}", command.__doc__, language)
        command.add_arguments(parser)
        args, unknown = parser.parse_known_args(argv[1:])
        try:
            if unknown:
                raise UsageError(_unknown(unknown[0], parser, argv))
            return int(command.run(args))
        except UsageError as error:
            parser.error(str(error))
    except SystemExit as stop:
        return int(stop.code or 0)
    except RulekitError as error:
        output.warn(error_in(language, error))
        return 1


def _language(argv: list[str]) -> str | None:
    words = [part for word in argv for part in (word.split("=", 1) if word.startswith("--lang=") else [word])]
    return next((value for flag, value in itertools.pairwise(words) if flag == "--lang"), None)


def _command(argv: list[str], language: str | None) -> str:
    """Exits unless the first argument names a command."""
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = _Parser(
        "rulekit",
        f"Play, mod and test tabletop games that are written in YAML.\n\ncommands:\n{listing}",
        language,
        usage="rulekit COMMAND ...",
        epilog='To begin: rulekit list, then rulekit play GAME. "rulekit COMMAND --help" says more.\n'
        'Add "--lang ko" for Korean.',
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    if argv[:1] == ["help"] and argv[1:2] and argv[1] in COMMANDS:
        argv[:] = [argv[1], "--help"]
    first = argv[0] if argv else ""
    if first in COMMANDS:
        return first
    if first == "--version":
        print(f"rulekit {_version()}")
        parser.exit()
    if first in ("", "-h", "--help", "help") or (language and {"-h", "--help"} & {*argv}):
        parser.print_help(sys.stdout if first else sys.stderr)
        parser.exit(0 if first else 2)
    return parser.error(f'there is no command "{first}". {did_you_mean(first, COMMANDS)}'.strip())


def _unknown(word: str, parser: argparse.ArgumentParser, argv: list[str]) -> str:
    flags = ["--help", *re.findall(r"--[\w-]+", parser.format_usage())]
    if word in argv and argv[argv.index(word) - 1].endswith(","):
        return f'I did not expect "{word}". Put no space after the comma.'
    if not word.startswith("-"):
        as_a_mod = " If it is a mod, write --mod before it." * ("--mod" in flags)
        return f'I did not expect "{word}".{as_a_mod} Put quotes around a name that has spaces.'
    flag = word.partition("=")[0]
    return f'there is no flag "{flag}". {did_you_mean(flag, flags)}'.strip()


def _version() -> str:
    from importlib import metadata

    try:
        return metadata.version("rulekit-tabletop")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _drop_output() -> None:
    """Python flushes once more on the way out, and would complain if that failed too."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
