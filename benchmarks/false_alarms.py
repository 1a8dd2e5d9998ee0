"""How often `compare` says that an average moved, when it did not and when it did.

The first table draws figures from known distributions and hands them to the statistic. The second plays
small games from end to end, long shots included.
"""

import argparse
import math
import random
import tempfile
from pathlib import Path

import rulekit
from rulekit.workshop.simulation.arena import Key
from rulekit.workshop.simulation.batches import run_job
from rulekit.workshop.simulation.comparison import shifts
from rulekit.workshop.simulation.figures import Figure, figures
from rulekit.workshop.simulation.jobs import Job, Variant
from rulekit.workshop.simulation.processes import local_workers
from rulekit.workshop.simulation.tallies import Tally

GAMES = (10, 50, 200, 2_000)
SCORE = Figure(Key("scores", "0"), "", False)


def bet(luck, odds):
    return odds * (luck.random() * odds < 1)


def length(luck):
    return round(luck.gammavariate(9, 2))


# Each gives the change in one game, and the extremes that a long shot would show.
SAME = {
    **{
        f"1 in {n:,} against a constant": (lambda r, n=n: bet(r, n) - 1, [n - 1]) for n in (20, 50, 200, 1000)
    },
    "A constant against 1 in 50": (lambda r: 1 - bet(r, 50), [-49]),
    "1 in 200 against 1 in 20": (lambda r: bet(r, 200) - bet(r, 20), [200, -20]),
    "1 in 50 on top of game lengths": (lambda r: length(r) - length(r) + bet(r, 50) - 1, [49]),
    "Exponential against a constant": (lambda r: round(r.expovariate(0.01)) - 100, []),
    "Lognormal (σ 1.5) against a constant": (
        lambda r: round(100 * (r.lognormvariate(0, 1.5) - math.exp(1.125))),
        [],
    ),
    "Pareto (2) against a constant": (lambda r: round(100 * r.paretovariate(2)) - 200, []),
    "Game lengths": (lambda r: length(r) - length(r), []),
}
CHANGED = {
    "A constant shift": (lambda r: 1, []),
    "Game lengths, 18 to 21": (lambda r: length(r) - length(r) + 3, []),
    "Game lengths, 18 to 27": (lambda r: length(r) - length(r) + 9, []),
}
BETS = {
    "1 in 50": "50 if random(1..50) is 1 else 0",
    "1 in 1,000": "1000 if random(1..1000) is 617 else 0",
    "Three sixes": "216 if random(1..6) + random(1..6) + random(1..6) is 18 else 0",
}
GAME = """format: 1
name: Bet
players: 1
variables: {gold: {start: 0, seen_by: everyone}}
actions: {play: {do: "gold = %s"}}
endings: {done: {when: turn is 1, score: gold}}
"""


def moved(change, extremes, games, luck):
    """With one figure in the report, which gets the whole 5%. That is the hardest case."""
    first, second = Tally(), Tally(rigged=Tally())
    first.values.note([(SCORE.key, 0)])
    second.values.note([(SCORE.key, 0)])
    second.differences.note((SCORE.key, change(luck)) for _ in range(games))
    second.rigged.differences.note((SCORE.key, extreme) for extreme in extremes)
    return shifts([SCORE], [first, second])[0][0].moved


def played(variants, games, seed):
    job = Job(tuple(Variant(rules.bundle) for rules in variants), ("random",), seed)
    tallies = run_job(job, games, local_workers(1)).tallies
    return any(shift.moved for shift in shifts(figures(variants, job.seats, tallies), tallies)[0])


def load(payoff):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "game.yaml").write_text(GAME % payoff)
        return rulekit.load(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000, help="for each cell; a tenth as many are played")
    runs = parser.parse_args().runs
    print("| Figure |", " | ".join(f"{games:,} games" for games in GAMES), "|\n|---|" + "--:|" * len(GAMES))
    for name, case in (SAME | CHANGED).items():
        luck = random.Random(name)
        rates = [sum(moved(*case, games, luck) for _ in range(runs)) / runs for games in GAMES]
        print(f"| {name} |", " | ".join(f"{rate:.1%}" for rate in rates), "|", flush=True)
    print("\n| Played against a sure 1 | 50 games | 200 games |\n|---|--:|--:|")
    for name, payoff in BETS.items():
        variants, seeds = [load("1"), load(payoff)], range(runs // 10)
        rates = [sum(played(variants, games, seed) for seed in seeds) / len(seeds) for games in (50, 200)]
        print(f"| {name} |", " | ".join(f"{rate:.0%}" for rate in rates), "|", flush=True)


if __name__ == "__main__":
    main()
