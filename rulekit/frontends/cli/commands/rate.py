"""Rank cards by what they add to their holder's chance of winning, and say which are weak or strong.

Bots play on from the same positions with each card and with a blank, until its verdict is clear.
"""

from __future__ import annotations

import argparse
from functools import partial

from rulekit.api import Rules
from rulekit.frontends.cli import arguments, simulations
from rulekit.frontends.cli.progress import progress
from rulekit.workshop.rating.entrants import entrants
from rulekit.workshop.rating.former_selves import rate_as_they_were
from rulekit.workshop.rating.rounds import rate
from rulekit.workshop.reports.ratings import rating_record, rating_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    simulations.add_arguments(
        parser, None, "the most tries that a card gets (default: 150, or more in a short game)"
    )
    parser.add_argument(
        "--card", dest="cards", metavar="ID", action="append", default=[], help="rate this card (repeatable)"
    )
    parser.add_argument("--changed", action="store_true", help="rate the cards that the mods add or change")
    parser.add_argument("--original", action="store_true", help="also rate each changed card as it was")


def run(args: argparse.Namespace) -> int:
    rules = arguments.load_rules(args)
    cards = entrants(rules, args.cards, args.changed)
    job = simulations.job(args, [rules])
    with progress() as advance:
        rated = rate(job, cards, args.games, simulations.workers(args), advance)
        if args.original:
            original, changed = Rules(rules.bundle.unchanged), {each.id for each in cards if each.changed}
            rate_as_they_were(rated, original, changed, args.games, simulations.workers(args), advance)
    finish = simulations.Finish(job, [rated.failures], bool(rated.ratings), rated.interrupted, rated.trouble)
    return simulations.report(
        args, finish, partial(rating_report, rated, rules), partial(rating_record, rated, rules)
    )
