"""Play the same seeds without and with a change, and say what moved.

The change is every --mod and --set. With --sweep, those hold throughout and one value is varied.
Without --games, it plays until it can tell whether the change matters.
"""

from __future__ import annotations

import argparse
from contextlib import suppress
from dataclasses import replace
from functools import partial

from rulekit.api import Rules
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.finder import gather
from rulekit.frontends.cli import arguments, output, simulations
from rulekit.problems import limits
from rulekit.workshop.reports.records import comparison_record, sweep_record
from rulekit.workshop.reports.summaries import comparison_report, sweep_report
from rulekit.workshop.simulation.comparison import MARGIN, until_clear

_SWEEP_GAMES = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    about = f"how many to play (default: until it can tell, or {_SWEEP_GAMES} for a sweep)"
    simulations.add_arguments(parser, None, about)
    parser.add_argument(
        "--within",
        metavar="POINTS",
        type=_points,
        default=MARGIN,
        help="how large a change in the chance of winning still does not matter (default 5)",
    )
    parser.add_argument(
        "--sweep",
        metavar="PATH=1,2,3",
        type=_sweep,
        action="append",
        help="try each of these values, as --set would, and compare it with the first",
    )


def run(args: argparse.Namespace) -> int:
    if not (args.mods or args.sets or args.sweep):
        raise arguments.UsageError("say what to compare, with --mod, --set or --sweep")
    if args.sweep and len(args.sweep) > 1:
        raise arguments.UsageError("--sweep varies one value at a time")
    bundle = gather(args.game, args.mods, args.sets, args.drafts)
    if not args.sweep:
        variants = _load([bundle.unchanged, bundle])
        job = simulations.job(args, variants)
        stopping = None if args.games else until_clear(variants, job.seats, args.within)
        done = simulations.play(args, job, stopping.looks[-1] if stopping else args.games, stopping)
        both, finish = (done, variants, args.within), simulations.Finish.of(done)
        return simulations.report(
            args, finish, partial(comparison_report, *both), partial(comparison_record, *both)
        )
    [(path, values)] = args.sweep
    variants = _load([replace(bundle, sets=(*bundle.sets, f"{path}={value}")) for value in values])
    done = simulations.play(args, simulations.job(args, variants), args.games or _SWEEP_GAMES)
    swept, finish = (done, variants, path, values, args.within), simulations.Finish.of(done)
    return simulations.report(args, finish, partial(sweep_report, *swept), partial(sweep_record, *swept))


def _points(text: str) -> float:
    with suppress(ValueError):
        if 0 < (points := float(text.removesuffix("%").replace(",", "."))) <= 100:
            return points / 100
    raise argparse.ArgumentTypeError("give a number of percentage points, above 0 and up to 100")


def _load(bundles: list[Bundle]) -> list[Rules]:
    variants = [Rules(bundle) for bundle in bundles]
    for notice in dict.fromkeys(str(notice) for rules in variants for notice in rules.notices):
        output.warn(notice)
    return variants


def _sweep(text: str) -> tuple[str, list[str]]:
    path, _, listed = text.partition("=")
    values = list(dict.fromkeys(filter(None, map(str.strip, listed.split(",")))))
    if not path.strip() or not 2 <= len(values) <= limits.SWEEP_VALUES:
        raise argparse.ArgumentTypeError(
            f"give a path and 2 to {limits.SWEEP_VALUES} values, as in tables.hand_size=2,3,4"
        )
    return path.strip(), values
