"""How long a user waits for a game in the cache: the median of several new processes, by the clock."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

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


def wait_for(arguments, sign, folder, first=None):
    """Seconds on a pseudo-terminal until `sign` appears: from the start, or from calling `first` at one."""
    start = time.perf_counter()
    environment = os.environ | {"TERM": "xterm", "XDG_DATA_HOME": folder}
    command = ["-m", "rulekit", *arguments]
    with pexpect.spawn(sys.executable, command, env=environment, dimensions=(40, 100)) as process:
        process.expect_exact(sign)
        if first:
            start = time.perf_counter()
            first()
            process.expect_exact(sign)
        return time.perf_counter() - start


def interactive(game):
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "mod.yaml")

        def save():
            mod.write_text(f"for: {game}\nabout: Saved at {time.time()}.\n")

        save()
        watch = ["check", game, "--mod", str(mod), "--watch"]
        screen = statistics.median(wait_for(["play", game], "\x1b[?2004h", folder) for _ in range(3))
        verdict = statistics.median(wait_for(watch, "no problems", folder, save) for _ in range(3))
    print(f"`{game}`: first screen {screen:.2f} s; from a save to the verdict of `--watch` {verdict:.2f} s")


def main():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode cached.
    print("| Game | `import` (s) | `load` (s) | `rulekit check` (s) | Peak memory in play (MB) |")
    print("|---|--:|--:|--:|--:|")
    for game in ("clue_it", "the_loop"):
        runs = [subprocess.check_output([sys.executable, "-c", LOAD, game]).split() for _ in range(RUNS)]
        imports, load, memory = (statistics.median(map(float, column)) for column in zip(*runs, strict=True))
        check = statistics.median(command_time("check", game) for _ in range(RUNS))
        print(f"| `{game}` | {imports:.2f} | {load:.2f} | {check:.2f} | {memory:.0f} |")
    print(f"\n`rulekit --help`: {statistics.median(command_time('--help') for _ in range(RUNS)):.2f} s")
    for game in ("clue_it", "the_loop"):
        interactive(game)


if __name__ == "__main__":
    main()
