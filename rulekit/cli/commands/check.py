"""Load a game with its mods, and report every problem."""

from __future__ import annotations

import argparse

from rulekit.api import Rules
from rulekit.cli import arguments, output
from rulekit.definition.loading import gather
from rulekit.problems import DefinitionError, printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_game(parser)
    arguments.add_json(parser)


def run(args: argparse.Namespace) -> int:
    try:
        rules = Rules(gather(args.game, args.mods, args.sets))
        found, name = rules.notices, str(rules.definition.name)
    except DefinitionError as error:
        found, name = error.problems, args.game
    problems = [problem for problem in found if not problem.notice]
    if args.json:
        notices = [problem.as_json() for problem in found if problem.notice]
        output.print_json(
            {"ok": not problems, "problems": [problem.as_json() for problem in problems], "notices": notices}
        )
    else:
        for problem in found:
            print(problem)
        print(printable(f"{name}: {len(problems) or 'no'} problem{'s' * (len(problems) != 1)}."))
    return 1 if problems else 0
