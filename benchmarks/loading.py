"""How long a user waits, each time in a new process: the median of several runs, by the clock."""

import statistics
import subprocess
import sys
import time

LOAD = """
import resource, sys, time
start = time.perf_counter()
from rulekit import load
imported = time.perf_counter()
game = load(sys.argv[1]).start(seed=1)
loaded = time.perf_counter()
import random
while not game.over:
    game.choose(random.choice(game.decision.options))
print(imported - start, loaded - imported, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""
RUNS = 7


def command_time(*arguments):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "rulekit", *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main():
    print("| Game | `import` (s) | `load` (s) | `rulekit check` (s) | Peak memory in play (MB) |")
    print("|---|--:|--:|--:|--:|")
    for game in ("clue_it", "the_loop"):
        runs = [subprocess.check_output([sys.executable, "-c", LOAD, game]).split() for _ in range(RUNS)]
        imports, load, memory = (statistics.median(map(float, column)) for column in zip(*runs, strict=True))
        check = statistics.median(command_time("check", game) for _ in range(RUNS))
        print(f"| `{game}` | {imports:.2f} | {load:.2f} | {check:.2f} | {memory:.0f} |")
    print(f"\n`rulekit --help`: {statistics.median(command_time('--help') for _ in range(RUNS)):.2f} s")


if __name__ == "__main__":
    main()
