"""Starting, random play and `smart` in this checkout against an earlier commit, in turns in one run.

python benchmarks/side_by_side.py [--against COMMIT] [--rounds 9] [--only start random smart]

Both play the first release's copies of the games. Each figure is processor time: the best round's for a
start, and for play the sum of each small batch's best round. Exits with 1 if a ratio is too high.
"""

import argparse
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from subprocess import PIPE

ROOT = Path(__file__).parents[1]
GAMES = ROOT / "tests" / "release" / "format_1" / "played" / "games"
FIRST_RELEASE = "6294939e3e066c9e4a6cf167a84fd7ef55a21ff4"
GAMES_A_BATCH = {"tic_tac_toe": 100, "leduc_poker": 100, "clue_it": 1, "the_loop": 4}
NOISE = 1.03
STARTS = {"first start, empty cache": NOISE, "first start of this game": NOISE, "second start": 1 / 2.5}

START = """
import sys, time
began = time.process_time()
from rulekit import load
load(sys.argv[1]).start(seed=1)
print(time.process_time() - began)
"""
RANDOM = """
import random, sys, time
from rulekit import load
rules, size = load(sys.argv[1]), int(sys.argv[2])
for batch in map(int, sys.stdin):
    chooser, began = random.Random(batch), time.process_time()
    for seed in range(batch * size, (batch + 1) * size):
        game = rules.start(seed=seed)
        while not game.over:
            game.choose(chooser.choice(game.decision.options))
    print([time.process_time() - began], flush=True)
"""
SMART = """
import sys, time
from rulekit import load
from rulekit.bots.players import Player
rules = load("the_loop")
program = getattr(rules, sys.argv[1])
for seed in map(int, sys.stdin):
    began, game = time.process_time(), rules.start(players=2, seed=seed)
    bots = [Player("smart", program, seat, seed) for seat in range(2)]
    while not game.over:
        game.choose(bots[game.decision.seat].choose(game._machine))
    print([time.process_time() - began, len(game.result.winners) // 2], flush=True)
"""


class Trees:
    def __init__(self, scratch, commit):
        self.scratch, self.both = Path(scratch), (Path(scratch, "earlier"), ROOT)
        packed = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
            archive.extractall(self.both[0], filter="data")

    def run(self, tree, script, *arguments, cache="cache"):
        env = os.environ | {"PYTHONPATH": str(tree), "PYTHONHASHSEED": "0"}
        env |= {"XDG_CACHE_HOME": str(self.scratch / cache), "PYTHONPYCACHEPREFIX": str(self.scratch / "pyc")}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        command = [sys.executable, "-c", script, *map(str, arguments)]
        return subprocess.Popen(command, cwd=tree, env=env, stdin=PIPE, stdout=PIPE, text=True, bufsize=1)

    def start(self, tree, game, cache="cache"):
        return float(self.run(tree, START, game, cache=cache).communicate()[0])

    def in_turns(self, numbers, script, earlier, now):
        """For each number, what the two sides answer."""
        with self.run(self.both[0], script, *earlier) as one, self.run(ROOT, script, *now) as other:
            for number in numbers:
                yield [
                    print(number, file=it.stdin) or json.loads(it.stdout.readline()) for it in (one, other)
                ]


def starts(trees, args):
    for game in GAMES_A_BATCH:
        rounds = []
        for round in range(args.rounds):
            path, cache = GAMES / game, f"{game}{round}"
            then, empty = trees.start(trees.both[0], path), trees.start(ROOT, path, cache)
            # To the cache, the same files by another path are another game.
            other = shutil.copytree(path, trees.scratch / cache / game)
            rounds.append((then, empty, trees.start(ROOT, other, cache), trees.start(ROOT, other, cache)))
        then, *now = map(min, zip(*rounds, strict=True))
        for (figure, target), seconds in zip(STARTS.items(), now, strict=True):
            yield f"`{game}`, {figure}", then, seconds, target


def random_play(trees, args, batches=10):
    for game, size in GAMES_A_BATCH.items():
        arguments = (GAMES / game, size)
        found = [*trees.in_turns([*range(batches)] * 2 * args.rounds, RANDOM, arguments, arguments)]
        then, now = (
            sum(min(pair[side][0] for pair in found[batch::batches]) for batch in range(batches))
            for side in (0, 1)
        )
        yield f"`{game}`, {batches * size:,} random games", then, now, NOISE


def smart_play(trees, args):
    """Each side plays The LOOP as it bundles it, with its own advice."""
    earlier = "compiled" if args.against == FIRST_RELEASE else "program"
    found = [*trees.in_turns(range(args.games), SMART, [earlier], ["program"])]
    (then, won_then), (now, won_now) = (
        map(sum, zip(*side, strict=True)) for side in zip(*found, strict=True)
    )
    yield f"`the_loop`, {args.games} games of two `smart` ({won_then} won, now {won_now})", then, now, 0.5


def main() -> int:
    parts = {"start": starts, "random": random_play, "smart": smart_play}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=FIRST_RELEASE)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--games", type=int, default=100, help="for smart")
    parser.add_argument("--only", nargs="+", choices=parts, default=[*parts])
    args, missed = parser.parse_args(), False
    print("| | Earlier (s) | Now (s) | Ratio | At most |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        trees = Trees(scratch, args.against)
        for name, then, now, target in (row for part in args.only for row in parts[part](trees, args)):
            print(f"| {name} | {then:.3f} | {now:.3f} | {now / then:.2f} | {target:.2f} |", flush=True)
            missed |= now > then * target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
