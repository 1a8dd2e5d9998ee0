"""Load a game with its mods, and report every problem.

With --play, also play it at random: that finds failing rules, dead ends, endless turns and leaks of
hidden cards, and lists what never ran.
"""

from __future__ import annotations

import argparse
import contextlib
import time
from typing import TYPE_CHECKING, Any

from rulekit.api import Rules
from rulekit.definition.files.finder import gather
from rulekit.editor.diagnosis import remarks
from rulekit.frontends.cli import arguments, faults, output
from rulekit.presentation.locales.interpreter import interpreted, problem_in
from rulekit.problems import DefinitionError, Problem, RulekitError, printable
from rulekit.workshop.file_watch import FileWatch

if TYPE_CHECKING:
    from rulekit.frontends.cli.play_report import PlayReport


class _Outdated(Exception):
    """A file was saved while the games were being played."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument(
        "--play",
        metavar="N",
        type=arguments.whole_number(1),
        help="also play N games, going through the numbers of players and the options",
    )
    parser.add_argument("--watch", action="store_true", help="check again each time a file is saved")
    parser.add_argument(
        "--verbose", action="store_true", help="also give the notices that seldom need anything done"
    )
    arguments.add_setup(parser)
    arguments.add_seats(parser, "smart,random")
    arguments.add_seed(parser)
    faults.add_keep(parser)
    arguments.add_lang(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    for_play = {"--players": args.players, "--option": args.options or None, "--seats": args.seats}
    for flag, value in (for_play | {"--seed": args.seed, "--keep": args.keep}).items():
        if value is not None and not args.play:
            raise arguments.UsageError(f"{flag} goes with --play")
    return _watch(args) if args.watch else _check(args, None)


def _watch(args: argparse.Namespace) -> int:
    watcher = FileWatch(args.game, args.mods)
    with contextlib.suppress(KeyboardInterrupt):
        while True:
            try:
                _check(args, watcher)
            except _Outdated:
                pass
            except RulekitError as error:
                output.warn(str(error))
            output.warn("Watching for changes. Ctrl-C stops.")
            watcher.wait()
            output.warn(f"\n--- {time.strftime('%H:%M:%S')} ---")
    return 0


def _check(args: argparse.Namespace, watcher: FileWatch | None) -> int:
    rules, found = _load(args)
    name = str(rules.definition.name) if rules else args.game
    if not args.json:
        for problem in found:
            if args.verbose or not problem.quiet:
                print(problem_in(args.lang, problem), flush=True)
    played = None
    if rules and args.play:
        if watcher and not args.json:
            print(printable(f"{name} loads. Playing it now."), flush=True)
        played = _play(rules, args, watcher)
    entries = [(problem, problem.as_json()) for problem in found] + (played.entries() if played else [])
    errors = sum(not problem.notice for problem, _ in entries)
    if args.json:
        verdict: dict[str, Any] = {
            "ok": not errors,
            "problems": [entry for problem, entry in entries if not problem.notice],
            "notices": [entry for problem, entry in entries if problem.notice],
        }
        output.print_json(
            verdict | ({"play": played.as_json()} if played else {}), indent=None if watcher else 2
        )
    else:
        for line in played.lines() if played else ():
            print(line)
        count = printable(f"{name}: {errors or 'no'} problem{'s' * (errors != 1)}.")
        print(interpreted(count, args.lang), flush=True)
    return 1 if errors else 0


def _load(args: argparse.Namespace) -> tuple[Rules | None, list[Problem]]:
    try:
        rules = Rules(gather(args.game, args.mods, args.sets, args.drafts), trace=bool(args.play))
    except DefinitionError as error:
        return None, [*error.clues, *error.problems]
    return rules, remarks(rules, args.lang)


def _play(rules: Rules, args: argparse.Namespace, watcher: FileWatch | None) -> PlayReport:
    from rulekit.frontends.cli.play_report import PlayReport
    from rulekit.frontends.cli.progress import progress
    from rulekit.workshop.lineup import BOT_NAMES
    from rulekit.workshop.playcheck.checker import check_play
    from rulekit.workshop.playcheck.setups import setups

    mixes = setups(rules, arguments.players(args, BOT_NAMES), arguments.options(args))
    played, looked = 0, time.monotonic()

    def after_each(_: object) -> None:
        nonlocal played, looked
        advance("Playing", played := played + 1, args.play)
        if watcher and time.monotonic() - looked > 0.2:
            looked = time.monotonic()
            if watcher.changed():
                raise _Outdated

    with progress() as advance:
        report = check_play(rules, mixes, args.play, args.seed or 0, args.seats, after_each)
    return PlayReport(rules, report, len(mixes), args)
