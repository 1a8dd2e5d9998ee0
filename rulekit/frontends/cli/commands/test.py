"""Run the scenarios in a game's tests folder. With --mod, run the mods' own, if they have any."""

from __future__ import annotations

import argparse

from rulekit.frontends.cli import arguments, output
from rulekit.problems import RulekitError, counted, printable
from rulekit.workshop.scenarios import Suite


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    parser.add_argument(
        "--only", metavar="TEXT", help="run the scenarios that have this in their name, or that cover it"
    )
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    suite = Suite(args.game, args.mods, args.sets, args.drafts)
    chosen = [scenario for scenario in suite.scenarios if not args.only or scenario.is_about(args.only)]
    if args.only and not chosen and not suite.problems:
        raise RulekitError(printable(f'No scenario has "{args.only}" in its name or covers it.'))
    results = [(scenario, suite.run(scenario)) for scenario in chosen]
    failed = [(scenario, problems) for scenario, problems in results if problems]
    ok = not failed and not suite.problems
    if args.json:
        scenarios = [
            {"name": scenario.name, "passed": not problems, "problems": [p.as_json() for p in problems]}
            for scenario, problems in results
        ]
        output.print_json(
            {"ok": ok, "problems": [p.as_json() for p in suite.problems], "scenarios": scenarios}
        )
        return 0 if ok else 1
    for problem in (*suite.notices, *suite.problems):
        print(problem, end="\n\n")
    for scenario, problems in failed:
        print(printable(f"Failed: {scenario.name} ({scenario.name.place})"), *problems, "", sep="\n")
    print(_summary(len(results), len(failed), len(suite.problems)))
    return 0 if ok else 1


def _summary(ran: int, failed: int, problems: int) -> str:
    if not ran and not problems:
        return "There are no scenarios. They are YAML files in a folder called tests."
    unread = f" Some could not run: their files have {counted(problems, 'problem')}."
    return f"{ran - failed} of {counted(ran, 'scenario')} passed.{unread if problems else ''}"
