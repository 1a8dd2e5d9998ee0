"""How long The LOOP takes to load with its own cards, and with ten times as many.

Run `python benchmarks/sentences.py`. The added cards name other eras and numbers, but as in any game some of
their sentences repeat, and those are parsed once. Exits 1 if the game itself takes 1.5 s or more, or if ten
times the cards take over twelve times as long.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import rulekit
from rulekit.workshop.cards.card_list import list_cards

RUNS = 4
LOAD = """
import sys, time
began = time.process_time()
import rulekit
rulekit.load("the_loop", mods=sys.argv[1:])
print(time.process_time() - began)
"""


def seconds(folder: str, *mods: Path) -> float:
    """Processor time in a fresh interpreter, imports included: the best of a few.

    Bytecode is cached in `folder`, as it is for an installed package.
    """
    cached = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-c", LOAD, *map(str, mods)]
    return min(float(subprocess.check_output(command, env=cached)) for _ in range(RUNS))


def more_cards(times: int) -> dict[str, dict[str, str]]:
    """Copies of the game's cards with other numbers and other eras in them."""
    rules, chance = rulekit.load("the_loop"), random.Random(1)
    eras = [str(each.name) for each in rules.definition.components.values() if each.kind == "era"]
    eras += ["your era", "Foo's era", "the next era", "the previous era"]
    added = {}
    for card in list_cards(rules):
        for copy in range(1, times) if card.from_text else ():
            text = re.sub(r"\d+", lambda _: str(chance.randrange(1, 100)), card.text)
            text = re.sub("your era", lambda _: chance.choice(eras), text)
            added[f"{card.id}_{copy}"] = {"kind": card.kind, "text": text, **card.fields}
    return added


def main() -> int:
    cards, added = len(list_cards(rulekit.load("the_loop"))), more_cards(10)
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "more_cards.yaml")
        mod.write_text(json.dumps({"for": "the_loop", "cards": added}, indent=1), encoding="utf-8")
        once, tenfold = seconds(folder), seconds(folder, mod)
    print(f"{cards:4} cards: {once:.2f} s")
    each = (tenfold - once) / len(added) * 1000
    print(f"{cards + len(added):4} cards: {tenfold:.2f} s, {each:.1f} ms for each more")
    return int(once >= 1.5 or tenfold > 12 * once)


if __name__ == "__main__":
    sys.exit(main())
