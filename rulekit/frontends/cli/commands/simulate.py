"""Let bots play many games, and report wins, endings, length, the game's measures and each card's use."""

from __future__ import annotations

import argparse
from functools import partial

from rulekit.frontends.cli import arguments, simulations
from rulekit.workshop.reports.records import simulation_record
from rulekit.workshop.reports.summaries import simulation_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    simulations.add_arguments(parser, 200, "how many to play (default 200)")


def run(args: argparse.Namespace) -> int:
    rules = arguments.load_rules(args)
    done = simulations.play(args, simulations.job(args, [rules]), args.games)
    return simulations.report(
        args,
        simulations.Finish.of(done),
        partial(simulation_report, done, rules),
        partial(simulation_record, done, rules),
    )
