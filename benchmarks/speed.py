"""Random play and copying through the public API, beside OpenSpiel in the same process.

A decision counts when it has two or more options. Setup is included. Each pair takes turns in short
rounds of processor time, so that a busy machine slows both alike; the ratio is the median over the rounds.
Exits 1 if a ratio misses its target.
"""

import argparse
import random
import statistics
import time

import pyspiel
from open_spiel.python import games  # noqa: F401 - registers OpenSpiel's Python games

import rulekit

PAIRS = [
    ("tic_tac_toe", 2, "python_tic_tac_toe", 3),
    ("kuhn_poker", 2, "python_kuhn_poker", 1.5),
    ("clue_it", 4, "python_block_dominoes", 1),
    ("the_loop", 3, "python_block_dominoes", 1),
    *(
        (name, 2, name, None)
        for name in ("tic_tac_toe", "connect_four", "kuhn_poker", "leduc_poker", "hanabi")
    ),
]
chooser = random.Random(1)


def ours(name, players):
    rules, choice = rulekit.load(name), chooser.choice

    def play(seed):
        game, decisions = rules.start(players=players, seed=seed), 0
        while not game.over:
            options = game.decision.options
            decisions += len(options) > 1
            game.choose(choice(options))
        return decisions

    return play


def theirs(name):
    game, choice, choices = pyspiel.load_game(name), chooser.choice, chooser.choices

    def play(seed):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(choices(outcomes, weights)[0])
            else:
                actions = state.legal_actions()
                decisions += len(actions) > 1
                state.apply_action(choice(actions))
        return decisions

    return play


def rates(work, seconds):
    """What `work` counts, and its calls, each per second."""
    counted, calls, batch, start = 0, 0, 1, time.process_time()
    first = chooser.getrandbits(40)
    while (spent := time.process_time() - start) < seconds:
        for seed in range(first + calls, first + calls + batch):
            counted += work(seed)
        calls += batch
        batch = calls // 8 + 1
    return counted / spent, calls / spent


def side_by_side(one, other, rounds):
    pairs = [(rates(one, 0.3), rates(other, 0.3)) for _ in range(rounds)]
    median = statistics.median
    return (
        median(a[0] for a, _ in pairs),
        median(a[1] for a, _ in pairs),
        median(b[0] for _, b in pairs),
        median(b[1] for _, b in pairs),
        median(a[0] / b[0] for a, b in pairs),
    )


def halfway(name, players):
    def play(decisions):
        game, picker, made = rules.start(players=players, seed=1), random.Random(1), 0
        while not game.over and made != decisions:
            game.choose(picker.choice(game.decision.options))
            made += 1
        return game, made

    rules = rulekit.load(name)
    return play(play(None)[1] // 2)[0]


def dominoes_halfway():
    state, moves = pyspiel.load_game("python_block_dominoes").new_initial_state(), 0
    while moves < 4:
        moves += not state.is_chance_node()
        state.apply_action(state.legal_actions()[0])
    return state


def main(rounds=7):
    missed = False
    print("| Ours | Decisions/s | Games/s | Beside | Decisions/s | Games/s | Ratio | Target |")
    print("|---|--:|--:|---|--:|--:|--:|--:|")
    for name, players, other, target in PAIRS:
        a, b, c, d, ratio = side_by_side(ours(name, players), theirs(other), rounds)
        missed |= ratio < (target or 0)
        beside = f"`{other}`{'' if target else ' (C++)'} | {c:,.0f} | {d:,.0f}"
        print(
            f"| `{name}`, {players} players | {a:,.0f} | {b:,.0f} | {beside} | {ratio:.2f} | {target or ''} |"
        )
    print("\n| `copy()` in mid-game | Microseconds | `python_block_dominoes` `clone()` | Ratio | Target |")
    print("|---|--:|--:|--:|--:|")
    clone = dominoes_halfway().clone
    for name, players in (("clue_it", 4), ("the_loop", 3)):
        copy = halfway(name, players).copy
        a, _, b, _, ratio = side_by_side(lambda _, copy=copy: bool(copy()), lambda _: bool(clone()), rounds)
        print(f"| `{name}` | {1e6 / a:.1f} | {1e6 / b:.0f} | {ratio:.0f} | 5 |")
        missed |= ratio < 5
    return missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    raise SystemExit(main(parser.parse_args().rounds))
