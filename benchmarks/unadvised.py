"""How `smart` plays when a game's advice is taken away, and the processor time that it needs.

python benchmarks/unadvised.py [--only hearts] [--games 40]

It takes each seat in turn. A shared win counts, as in `simulate`, and is shown.
The time of a first game includes the bot's practice, which a process does once.
Exits with 1 if a row misses its target.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import rulekit
from rulekit.bots.players import Player
from rulekit.bots.study.known_games import lore_for
from rulekit.workshop.simulation.intervals import Sums, share

SECONDS_A_GAME = 10


def at_random(rules, seat, seed):
    return Player("random", rules.program, seat, seed).choose


def money_only(rules, seat, seed):
    """Buys the best victory card if it can, and otherwise the best money."""
    wishes = ("play_treasures", "buy:castle", "buy:gold", "buy:silver", "pass")
    junk = ("curse", "cottage", "manor", "castle", "copper", "silver")

    def choose(machine):
        spare = (option for card in junk for option in machine.menu if option.endswith(card))
        return next((wish for wish in wishes if wish in machine.menu), None) or next(
            spare, [*machine.menu][0]
        )

    return choose


ROWS = [
    ("hearts", at_random, 0.8),
    ("yacht", at_random, 0.8),
    ("market_town", at_random, 0.8),
    ("market_town", money_only, 0.45),
    ("hex_traders", at_random, 0.8),
    ("tile_trails", at_random, 0.8),
]


def without_advice(name):
    with tempfile.TemporaryDirectory() as folder:
        mod = Path(folder, "no_advice.yaml")
        mod.write_text(f"format: 1\nfor: {name}\nremove: [advice]\n")
        return rulekit.load(name, [mod])


def play(rules, rival, seed):
    """With how many the bot won, or 0, and for each of its choices the seconds and whether it was a guess."""
    game, choices = rules.start(seed=seed), []
    machine = game._machine
    seat = seed % machine.players
    bot = Player("smart", rules.program, seat, seed)
    others = [rival(rules, each, seed) for each in range(machine.players)]
    while not game.over:
        if machine.seat == seat:
            began = time.process_time()
            pick = bot.pick(machine)
            if pick.basis != "forced":
                choices.append((time.process_time() - began, pick.basis == "guess"))
            game.choose(pick.option)
        else:
            game.choose(others[machine.seat](machine))
    return len(game.result.winners) * (seat in game.result.winners), choices


def measure(name, rival, target, seeds):
    rules, began = without_advice(name), time.process_time()
    lore_for(rules.start(seed=0)._machine)
    practice = time.process_time() - began
    games = [play(rules, rival, seed) for seed in seeds]
    wins, shared = (sum(winners > least for winners, _ in games) for least in (0, 1))
    found = share(Sums(len(games), wins, wins))
    every = [choice for _, choices in games for choice in choices]
    seconds = sum(spent for spent, _ in every) / len(games)
    early, late = (
        sum(spent for _, choices in games for spent, _ in choices[::order][: len(choices) // 3])
        for order in (1, -1)
    )
    met = found.value >= target and practice + seconds < SECONDS_A_GAME
    cells = [f"`{name}`", rival.__name__.replace("_", " "), f"{wins}/{len(games)} ({shared})"]
    cells += [f"{found.low:.0%} to {found.high:.0%}", f"{target:.0%}", f"{practice:.1f}", f"{seconds:.1f}"]
    cells += [
        f"{late / early:.1f}",
        f"{sum(guess for _, guess in every)}/{len(every)}",
        "yes" if met else "NO",
    ]
    print("|", " | ".join(cells), "|", flush=True)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", help="games, or rivals such as money_only")
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(
        "| Game | Others play | Won (shared) | 95% interval | Target | Practice (s) | A game (s) "
        "| Last third / first | Guesses | Met |\n|---|---|--:|--:|--:|--:|--:|--:|--:|---|"
    )
    rows = [row for row in ROWS if not args.only or {row[0], row[1].__name__} & {*args.only}]
    met = [measure(*row, range(args.seed, args.seed + args.games)) for row in rows]
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
