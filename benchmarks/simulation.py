"""How `rulekit simulate` scales: with a second process, and in memory with ten times the games.

Run it on a quiet machine with at least two cores. The times include starting the command.
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

import psutil


def simulate(game, seats, games, jobs):
    """Gives the result, the seconds, and the peak of the memory that all its processes hold together."""
    flags = [game, "--seats", seats, "--games", str(games), "--jobs", str(jobs), "--json"]
    began, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "rulekit", "simulate", *flags]
    with psutil.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parent.parent) as process:
        while True:
            try:
                printed, _ = process.communicate(timeout=0.25)
                return json.loads(printed), time.perf_counter() - began, peak / 2**20
            except subprocess.TimeoutExpired:
                peak = max(peak, memory(process))


def memory(process):
    try:
        return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
    except psutil.NoSuchProcess:
        return 0


def jobs_row(args):
    (one, slow, _), (two, quick, _) = (simulate(args.game, args.seats, args.games, jobs) for jobs in (1, 2))
    print(f"--jobs 1: {slow:.1f} s, --jobs 2: {quick:.1f} s, {slow / quick:.2f} times as fast (target 1.7)")
    print(f"The results are {'the same' if one == two else 'DIFFERENT'}.")
    return slow / quick >= 1.7 and one == two


def memory_row(args):
    few, many = (simulate(args.game, args.seats, games, 2)[2] for games in (args.games, 10 * args.games))
    print(f"{args.games} games: {few:.0f} MB, {10 * args.games}: {many:.0f} MB (target: within a tenth)")
    return many <= 1.1 * few


if __name__ == "__main__":
    rows = {"jobs": jobs_row, "memory": memory_row}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=rows)
    parser.add_argument("--game", default="the_loop")
    parser.add_argument("--seats", default="smart,smart")
    parser.add_argument("--games", type=int, default=400)
    args = parser.parse_args()
    print(f"{args.game}, --seats {args.seats}, {args.games} games")
    met = [row(args) for name, row in rows.items() if args.only in (None, name)]
    sys.exit(not all(met))
