"""How well the bots play, how hard The LOOP is for them, and the processor time that a game takes.

Each row plays the same games as `rulekit simulate` does with the same seats, options and seed. The whole
table takes about 25 minutes of one core. It exits with 1 if a row misses its target.
"""

import argparse
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from rulekit.definition.files.finder import gather
from rulekit.workshop.simulation.arena import ANYONE, FAILED, TURNS, UNFINISHED, Key
from rulekit.workshop.simulation.batches import run_job
from rulekit.workshop.simulation.intervals import mean, share
from rulekit.workshop.simulation.jobs import Job, Variant
from rulekit.workshop.simulation.processes import local_workers

SECONDS_A_GAME = 1
WON, SOLVED = Key("wins", ANYONE), Key("endings", "solved")


@dataclass(frozen=True)
class Row:
    name: str
    seats: tuple[str, ...]
    counted: Key
    target: str
    met: Callable[[float, float, dict[str, float]], bool]
    """Takes the share, the mean number of turns, and the shares of the rows above."""
    options: tuple[tuple[str, str], ...] = ()
    mods: tuple[Path, ...] = ()


def smart(players):
    return ("smart",) * players


def clue_rows():
    for seat in range(4):
        seats = tuple("smart" if each == seat else "random" for each in range(4))
        name = f"smart in seat {seat}, three random"
        yield Row(name, seats, Key("wins", str(seat)), "wins 80% or more", lambda won, *_: won >= 0.8)
    target = "95% solved, in 30 turns or fewer"
    yield Row("4 smart", smart(4), SOLVED, target, lambda solved, turns, _: solved >= 0.95 and turns <= 30)
    for players in (2, 3, 6, 7):
        yield Row(f"{players} smart", smart(players), SOLVED, "90% solved", lambda solved, *_: solved >= 0.9)


def loop_rows():
    for players in range(1, 5):
        yield Row(
            f"{players} smart", smart(players), WON, "45% to 75% won", lambda won, *_: 0.45 <= won <= 0.75
        )
    yield Row(
        "2 smart, year",
        smart(2),
        WON,
        "harder than month",
        lambda won, _, above: won < above["2 smart"],
        options=(("difficulty", "year"),),
    )
    yield Row(
        "2 smart, eternity",
        smart(2),
        WON,
        "harder than year, 10% won",
        lambda won, _, above: 0.1 <= won < above["2 smart, year"],
        options=(("difficulty", "eternity"),),
    )
    yield Row(
        "2 smart, no loops",
        smart(2),
        WON,
        "at most half as many won",
        lambda won, _, above: won <= above["2 smart"] / 2,
        mods=(Path(__file__).with_name("no_loops"),),
    )
    yield Row("2 random", ("random",) * 2, WON, "under 2% won", lambda won, *_: won < 0.02)


def measure(game, row, above, arguments):
    """Prints the row, and gives whether it met its target."""
    job = Job((Variant(gather(game, row.mods), row.options),), row.seats, arguments.seed)
    began = sum(os.times()[:4])
    run = run_job(job, arguments.games, local_workers(arguments.jobs))
    if run.games < arguments.games:
        sys.exit(run.trouble or "Stopped.")
    seconds, values = (sum(os.times()[:4]) - began) / run.games, run.tallies[0].values
    found, turns = share(values[row.counted]), mean(values[TURNS]).value
    lost = sum(values[Key("endings", ending)].total for ending in (FAILED, UNFINISHED))
    above[row.name] = found.value
    met = row.met(found.value, turns, above) and seconds <= SECONDS_A_GAME and not lost
    cells = [game, row.name, f"{found.value:.1%}", f"{found.low:.0%} to {found.high:.0%}", f"{turns:.1f}"]
    cells += [str(lost), f"{seconds:.2f}", row.target, "yes" if met else "NO"]
    print("|", " | ".join(cells), "|", flush=True)
    return met


def main():
    tables = {"clue_it": clue_rows, "the_loop": loop_rows}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=tables)
    parser.add_argument("--players", type=int, nargs="+", help="only the rows with so many seats")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    print(
        "| Game | Seats | Share | 95% interval | Turns | Failed or unfinished | CPU s a game | Target | Met |"
    )
    print("|---|---|--:|--:|--:|--:|--:|---|---|")
    met = []
    for game in [arguments.only] if arguments.only else tables:
        above = {}
        rows = [row for row in tables[game]() if len(row.seats) in (arguments.players or [len(row.seats)])]
        met += [measure(game, row, above, arguments) for row in rows]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
