from collections import Counter

import pytest

import rulekit
from rulekit.engine.chance import Streams
from rulekit.engine.paused import Paused

GAME = """
cards: {a: {}, b: {}, c: {}}
kinds: {card: {starts_in: deck}}
zones:
  deck: {holds: card, layout: pile, seen_by: nobody}
  row: {holds: card, layout: row, seen_by: everyone}
dice: {odd: {faces: ["?", 2, 2], counts: {"?": 0}}}
variables: {total: {start: 9, seen_by: everyone}}
setup: |
  move 3 from deck to row
  total = roll(odd)
actions: {go: {do: total += roll(odd)}}
"""


def test_every_order_of_a_deck_is_as_likely_over_neighbouring_seeds(small_game):
    rules = small_game(GAME)
    counts = Counter(tuple(rules.start(seed=seed).view(0)["zones"]["row"]["cards"]) for seed in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # Chi-squared at p = 0.001.


def test_a_seed_gives_the_same_game_in_every_release(small_game):
    rules = small_game(GAME)
    deals = [
        "".join(rules.start(seed=seed).view(0)["zones"]["row"]["cards"]) for seed in (0, 1, 2, 3, -1, 2**70)
    ]
    assert deals == ["bca", "bac", "abc", "bca", "bca", "cba"]


def test_chance_can_wait_for_its_outcome_with_the_odds_on_show(small_game):
    rules = small_game(GAME)
    start = Paused.at(rules.program, rules.opening())
    assert (start.draw.source, start.draw.weights) == ("deck", {"a": 1, "b": 1, "c": 1})
    rolling = start.decide("c").decide("a").decide("b")
    assert rolling.draw.weights == {"?": 1, "2": 2}
    ended = rolling.decide("?").choose("go").decide("2")
    view = rulekit.Game(rules, ended.machine).view(0)
    assert (ended.draw, view["zones"]["row"]["cards"], view["variables"]["total"]) == (
        None,
        ["c", "a", "b"],
        2,
    )
    with pytest.raises(rulekit.IllegalChoice):
        start.decide("c").decide("c")


def test_a_hidden_bag_empties_into_a_row_at_random(small_game):
    rules = small_game(
        "kinds: {card: {starts_in: sack}}\ncards: {a: {}, b: {}, c: {}}",
        "zones:\n  sack: {holds: card, seen_by: nobody}\n"
        "  spread: {holds: card, layout: row, seen_by: everyone}",
        "setup: move sack to spread\nactions: {go: {}}",
    )
    assert len({tuple(rules.start(seed=seed).view(0)["zones"]["spread"]["slots"]) for seed in range(60)}) == 6


def drawn(cards, seed, count=5):
    streams, left = Streams(seed, lambda: 1), [*cards]
    return [left.pop(streams("deck", left)) for _ in range(count)]


def test_streams_give_each_order_as_often():
    orders = Counter((*drawn("abc", seed, 3),) for seed in range(3_000))
    assert len(orders) == 6 and all(430 < times < 570 for times in orders.values())


def test_one_more_card_changes_no_draw_until_it_is_drawn():
    deck = [f"card{number}" for number in range(20)]
    for seed in range(100):
        before, after = drawn(deck, seed), drawn([*deck[:7], "new", *deck[7:]], seed)
        until = after.index("new") if "new" in after else 5
        assert before[:until] == after[:until]
