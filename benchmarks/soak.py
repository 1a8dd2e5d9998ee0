"""Plays many random games, across player counts and options. Any failure stops it, with the seed.

Exits 1 if a game did not end.
"""

import argparse
import collections
import itertools
import random
import time

import rulekit
from rulekit.problems import limits

SETTINGS = {
    "clue_it": [
        {"players": players, "options": {"leftovers": leftovers, "teams": teams}}
        for players, leftovers, teams in itertools.product(range(2, 8), ("open", "hidden"), (False, True))
        if players <= 3 or not teams
    ],
    "the_loop": [
        {"players": players, "options": {"difficulty": difficulty, "agents": agents}}
        for players, difficulty, agents in itertools.product(
            range(1, 5), ("month", "year", "eternity"), (2, 3, 4)
        )
        if players == 1 or agents == 2
    ],
    "market_town": [
        {"players": players, "options": {"kingdom": kingdom}}
        for players, kingdom in itertools.product(range(2, 5), ("ten", "all"))
    ],
    "hearts": [{"options": {"first_pass": way}} for way in ("left", "right", "across", "none")],
    "yacht": [{"players": players} for players in range(1, 5)],
    "hex_traders": [{"players": players} for players in range(2, 5)],
    "tile_trails": [{"players": players} for players in range(2, 5)],
}


def main(name, games):
    rules, endings, start = rulekit.load(name), collections.Counter(), time.process_time()
    for seed, setting in zip(range(games), itertools.cycle(SETTINGS[name])):
        try:
            game, choice = rules.start(seed=seed, **setting), random.Random(seed).choice
            for _ in range(limits.DECISIONS):
                if game.over:
                    break
                game.choose(choice(game.decision.options))
        except Exception as error:
            error.add_note(f"seed {seed}, {setting}")
            raise
        endings[game.result.reason if game.over else "unfinished"] += 1
    print(f"{name}: {games:,} games in {time.process_time() - start:.0f} s: {dict(endings.most_common())}")
    return "unfinished" in endings


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SETTINGS)
    parser.add_argument("--games", type=int, default=100_000)
    args = parser.parse_args()
    raise SystemExit(main(args.game, args.games))
