"""Time and memory at ten times the cards, the squares and the turns, in a game made to measure."""

import random
import tempfile
import time
import timeit
import tracemalloc
from pathlib import Path

import rulekit

GAME = """
format: 1
players: 2
kinds:
  card: {{fields: {{worth: number}}, starts_in: deck}}
  seat:
    variables:
      at: {{type: square, start: a1, seen_by: everyone}}
      points: {{start: 0, seen_by: everyone}}
cards: {{{cards}}}
zones:
  deck: {{holds: card, layout: pile, seen_by: nobody}}
  hand: {{holds: card, per: seat, seen_by: owner}}
  discard: {{holds: card, layout: pile, seen_by: everyone}}
boards:
  field: {{grid: [{rows}], legend: {{o: {{each: square}}}}}}
setup: "for player in seats: move 3 from deck to hand[player]"
actions:
  walk: {{pick: "place in within(me.at, 2, empty)", do: me.at = place}}
  play:
    pick: card in hand[me]
    do: |
      me.points += card.worth
      move card to discard
      if deck is empty:
        move discard to deck
        shuffle deck
      move 1 from deck to hand[me]
endings:
  time: {{when: turn is {turns}, score: seat.points}}
"""


def measure(cards, squares, turns):
    with tempfile.TemporaryDirectory() as folder:
        listed = ", ".join(f"card_{n}: {{worth: {n % 7}}}" for n in range(cards))
        rows = ", ".join(["o" * 20] * (squares // 20))
        Path(folder, "game.yaml").write_text(GAME.format(cards=listed, rows=rows, turns=turns))
        load = min(timeit.repeat(lambda: rulekit.load(folder), timer=time.process_time, number=1, repeat=3))
        tracemalloc.start()
        rules = rulekit.load(folder)
    play(rules, turns)
    memory = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    early, late, early_copy, late_copy = map(min, zip(*(play(rules, turns) for _ in range(5)), strict=True))
    times = " | ".join(f"{each * 1e6:.1f}" for each in (early, late, early_copy, late_copy))
    print(f"| {cards:,} | {squares:,} | {turns:,} | {load:.2f} | {times} | {memory / 1e6:.1f} |")


def play(rules, turns):
    """Seconds for a decision in the first and the last tenth of the game, then for a copy after each."""
    game, choice, decisions, copies = rules.start(seed=1), random.Random(1).choice, [], []
    for _ in range(10):
        start = time.process_time()
        for _ in range(turns // 10 - 1):
            game.choose(choice(game.decision.options))
        decisions.append((time.process_time() - start) / (turns // 10 - 1))
        copies.append(timeit.timeit(game.copy, timer=time.process_time, number=200) / 200)
    return decisions[0], decisions[-1], copies[0], copies[-1]


def main():
    print("| Cards | Squares | Turns | Load (s) | Decision, early (µs) | late | Copy, early | late | MB |")
    print("|--:" * 9 + "|")
    for sizes in ((100, 400, 2000), (1000, 400, 2000), (100, 4000, 2000), (100, 400, 20000)):
        measure(*sizes)


if __name__ == "__main__":
    main()
