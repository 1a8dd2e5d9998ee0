"""Processor time for 300 and 3,000 choices at a table that saves each one, less the time to start."""

import contextlib
import io
import os
import sys
import tempfile
import time
from pathlib import Path

from rulekit.frontends.cli.main import main as rulekit

GAME = """
format: 1
players: 2
kinds:
  card: {starts_in: deck}
  seat: {variables: {points: {start: 0, seen_by: everyone}}}
cards: {stone: {copies: 6}, shell: {copies: 6}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  shown: {holds: card, seen_by: everyone}
actions:
  rest: {do: me.points += 1}
  draw:
    do: |
      if deck is empty:
        move shown to deck
        shuffle deck
      move 1 from deck to shown
advice: {effort: 1}
"""
PEOPLE, RANDOM, SMART = (["--seats", f"human,{other}"] for other in ("human", "random", "smart"))
TABLES = {
    "Two people": (PEOPLE, ["draw"]),
    "A person and `random`": (RANDOM, ["draw"]),
    "A person and `smart`": (SMART, ["draw"]),
    "`--json`": ([*RANDOM, "--json"], ["draw"]),
    "Each after an `undo`": (PEOPLE, ["rest", "undo", "draw"]),
    "Each after `notes`": (PEOPLE, ["notes", "draw"]),
    "Each after `log`": (PEOPLE, ["log", "draw"]),
    "Each after a sandbox edit": ([*PEOPLE, "--sandbox"], ["set me.points += 1", "draw"]),
}


def seconds(flags, lines):
    with tempfile.TemporaryDirectory() as folder, open(os.devnull, "w") as nowhere:
        os.environ["XDG_DATA_HOME"] = folder
        Path(folder, "game.yaml").write_text(GAME)
        sys.stdin = io.StringIO("".join(f"{line}\n" for line in lines))
        start = time.process_time()
        with contextlib.redirect_stdout(nowhere), contextlib.redirect_stderr(io.StringIO()) as errors:
            status = rulekit(["play", folder, "--seed", "1", "--save", f"{folder}/save.json", *flags])
        assert status == 0 and not sys.stdin.read(), errors.getvalue()
        return time.process_time() - start


def main(only):
    print("| Table | 300 choices (s) | 3,000 (s) | Ratio |\n|---|--:|--:|--:|")
    for name, (flags, lines) in TABLES.items():
        if only in name:
            idle = min(seconds(flags, []) for _ in range(3))
            short, long = (seconds(flags, lines * count) - idle for count in (300, 3000))
            print(f"| {name} | {short:.2f} | {long:.2f} | {long / short:.1f} |", flush=True)


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
