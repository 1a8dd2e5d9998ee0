"""How long card text takes to load with no cache: against the first release, and with more and more cards.

Run `python benchmarks/sentences.py`. The added cards name other eras and numbers, but as in any game some of
their sentences repeat, and those are parsed once. Exits 1 if a seed game takes over 1.25 times as long as
the first release took over its own, or if 800 more cards take over 2.2 times as long as 400 more.
"""

import io
import json
import os
import random
import re
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from side_by_side import FIRST_RELEASE, ROOT

import rulekit

RUNS = 3
LOAD = """
import sys, time, warnings
warnings.simplefilter("ignore")
began = time.process_time()
import rulekit
rulekit.load(sys.argv[1], mods=sys.argv[2:])
print(time.process_time() - began)
"""
WIDE = [
    "Spend 1 energy to put 2 energy into your era.",
    "Look at the top 3 Foo cards. Put them back in any order.",
    "Choose two different: move 1 era; remove 2 rifts from your era; draw 2.",
    "Add 1 energy to your era for each clone in your era, max 4.",
    "Remove 1 rift from your era. If Foo faces your era, remove 3 instead.",
    "Each other player draws 2 cards. Your era loses 2 rifts.",
    "Until the end of your turn, whenever you destroy a clone, add 1 energy to your era.",
    "Hop over to your era and drop 2 energy there.",
]
"""The first release reads none of these."""


def seconds(folder: str, tree: Path, *arguments: object) -> float:
    """Processor time in a fresh interpreter, imports included. Bytecode is cached, as once installed."""
    settings = {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": "", "RULEKIT_NO_CACHE": "1"}
    command = [sys.executable, "-c", LOAD, *map(str, arguments)]
    return float(
        subprocess.check_output(command, env=os.environ | settings | {"PYTHONPATH": str(tree)}, cwd=tree)
    )


def more_cards(texts: list[str], eras: list[str], count: int) -> dict[str, dict[str, str]]:
    """With other numbers and other eras in them."""
    chance, added = random.Random(1), {}
    for n in range(count):
        text = re.sub(r"(?<!Choose )\b\d+\b", lambda _: str(chance.randrange(1, 100)), texts[n % len(texts)])
        text = re.sub("your era", lambda _: chance.choice(eras), text, flags=re.IGNORECASE)
        added[f"added_{n}"] = {"dimension": "star", "text": text}
    return added


def against_first_release(folder: str) -> bool:
    archive = subprocess.check_output(
        ["git", "archive", FIRST_RELEASE, "rulekit", "games", "schemas"], cwd=ROOT
    )
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(old := Path(folder, "old"), filter="data")
    ratios = []
    for game in ("clue_it", "the_loop"):
        rounds = [[seconds(folder, tree, game) for tree in (old, ROOT)] for _ in range(RUNS + 1)]
        before, now = map(min, zip(*rounds, strict=True))
        ratios.append(now / before)
        print(
            f"{game}: {now:.2f} s, and {before:.2f} s in the first release: {now / before:.2f} times",
            flush=True,
        )
    print(f"market_town: {min(seconds(folder, ROOT, 'market_town') for _ in range(RUNS)):.2f} s", flush=True)
    return max(ratios) <= 1.25


def in_proportion(folder: str) -> bool:
    rules = rulekit.load("the_loop")
    eras = [str(each.name) for each in rules.definition.components.values() if each.kind == "era"]
    eras += ["your era", "Foo's era", "the next era", "the previous era"]
    own = [str(each.text) for each in rules.compiled.expansion.readings.values() if not each.standing]
    holds, mod = True, Path(folder, "more_cards.yaml")
    for name, texts in {"like its own": own, "in the wider words": WIDE}.items():
        times = []
        for count in (8, 400, 800):
            mod.write_text(json.dumps({"for": "the_loop", "cards": more_cards(texts, eras, count)}, indent=1))
            times.append(min(seconds(folder, ROOT, "the_loop", mod) for _ in range(2)))
        print(
            f"the_loop with 8, 400 and 800 more cards {name}:",
            *(f"{each:.2f} s" for each in times),
            flush=True,
        )
        holds &= times[2] <= 2.2 * times[1]
    return holds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not all([against_first_release(scratch), in_proportion(scratch)]))
