"""Loading and random play in this checkout against an earlier commit, measured in turns in one run.

python benchmarks/side_by_side.py [--against COMMIT] [--rounds 9]

Both play the first release's copies of the games, through the public API. Each figure is the best round's
processor time. Exits with 1 if anything is slower by more than the noise allowed.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
GAMES = ROOT / "tests" / "release" / "format_1" / "played" / "games"
FIRST_RELEASE = "6294939e3e066c9e4a6cf167a84fd7ef55a21ff4"
PLAYED = {"tic_tac_toe": 4000, "leduc_poker": 4000, "clue_it": 30, "the_loop": 150}
NOISE = 1.03

ROUND = """
import json, random, sys, time
began = time.process_time()
from rulekit import load
rules = load(sys.argv[1])
loaded = time.process_time()
chooser = random.Random(1)
for seed in range(int(sys.argv[2])):
    game = rules.start(seed=seed)
    while not game.over:
        game.choose(chooser.choice(game.decision.options))
print(json.dumps({"import and load": loaded - began, "random play": time.process_time() - loaded}))
"""


def one_round(tree: Path, game: str, cache: Path) -> dict[str, float]:
    command = [sys.executable, "-c", ROUND, str(GAMES / game), str(PLAYED[game])]
    env = {**os.environ, "PYTHONPATH": str(tree), "PYTHONPYCACHEPREFIX": str(cache), "PYTHONHASHSEED": "0"}
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    return json.loads(subprocess.run(command, cwd=tree, env=env, capture_output=True, check=True).stdout)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=FIRST_RELEASE)
    parser.add_argument("--rounds", type=int, default=9)
    args = parser.parse_args()
    slower = False
    with tempfile.TemporaryDirectory() as scratch:
        earlier, cache = Path(scratch, "earlier"), Path(scratch, "cache")
        packed = subprocess.run(["git", "archive", args.against], cwd=ROOT, capture_output=True, check=True)
        with tarfile.open(fileobj=io.BytesIO(packed.stdout)) as archive:
            archive.extractall(earlier, filter="data")
        print(f"{'':30}{'earlier':>9}{'now':>9}{'ratio':>7}")
        for game in PLAYED:
            rounds = [[one_round(tree, game, cache) for tree in (earlier, ROOT)] for _ in range(args.rounds)]
            for figure in rounds[0][0]:
                then, now = (min(pair[side][figure] for pair in rounds) for side in (0, 1))
                print(f"{f'{game}, {figure}':30}{then:8.3f}s{now:8.3f}s{now / then:7.2f}")
                slower |= now > then * NOISE
    return int(slower)


if __name__ == "__main__":
    sys.exit(main())
