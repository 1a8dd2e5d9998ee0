import random
from collections import Counter
from itertools import islice

import pytest

from rulekit.bots.brief import Briefing
from rulekit.bots.worlds import Sampler
from rulekit.engine import views


def worlds(game, seat, count, seed=0):
    sampler = Sampler(game._machine.program).update(Briefing(seat).update(game._machine))
    found = list(islice(sampler.worlds(random.Random(seed)), count))
    assert len(found) == count
    for world in found:
        events = views.events(world, seat)
        assert views.view(world, seat) == game.view(seat)
        assert events == game.events(seat)[len(game.events(seat)) - len(events) :]
    return found


def cards_in(world, zone):
    return tuple(views.view(world, views.REFEREE)["zones"][zone]["cards"])


def reaction_to_an_answer(rules):
    """A match in which a card has just been shown, and an onlooker is asked whether to react."""
    for seed in range(100):
        game, chance = rules.start(4, seed), random.Random(seed)
        while not game.over:
            if game.decision.prompt == "Play a card as another player is shown a card?" and game.turn > 8:
                return game
            game.choose(chance.choice(game.decision.options))
    raise AssertionError("no match came to that")


def test_a_world_for_the_asker_in_the_middle_of_a_question_with_a_reaction_pending(bundled):
    game = reaction_to_an_answer(bundled("clue_it"))
    asker = game.view(0)["active"]
    shown = [event for event in game.events(asker) if event["type"] == "shown"][-1]
    notebook = game.notebook(asker)
    found = worlds(game, asker, 30)
    assert len({cards_in(world, "envelope") for world in found}) > 10
    for world in found:
        assert world.seat == game.decision.seat != asker
        assert len(world.stack) > 1
        assert views.view(world, views.REFEREE)["variables"]["shown_card"] == shown["card"]
        assert all(world.cells[card.cell].name in notebook[id] for id, card in world.program.cards.items())
        for _ in range(40):
            if world.menu:
                world.choose([*world.menu][-1])


def test_an_onlooker_does_not_know_which_card_was_shown(bundled):
    game = reaction_to_an_answer(bundled("clue_it"))
    seat = game.decision.seat
    declared = [event for event in game.events(seat) if event["type"] == "declared"][-1]
    open_to_doubt = {card for card in declared["cards"] if declared["zone"] in game.notebook(seat)[card]}
    shown = {views.view(world, views.REFEREE)["variables"]["shown_card"] for world in worlds(game, seat, 60)}
    assert shown == open_to_doubt


def test_a_row_that_its_holder_cannot_see_is_dealt_to_fit_the_hints(bundled):
    game = bundled("hanabi").start(2, 1)
    game.choose("hint_rank:seat1")
    game.choose(option := game.decision.options[0])
    game.choose("play:hand[1].1")
    game.choose("play:hand[0].1")
    rank = option.partition(":")[2]
    truth = game.view(0)["zones"]["hand[1]"]["cards"]
    found = worlds(game, 1, 30)
    assert len({cards_in(world, "hand[1]") for world in found}) > 25
    for world in found:
        hinted = [f"_{rank}" in card for card in cards_in(world, "hand[1]")[:4]]
        assert hinted == [f"_{rank}" in card for card in truth[:4]]


@pytest.mark.parametrize(
    ("name", "players"), [("clue_it", 2), ("clue_it", 6), ("the_loop", 1), ("the_loop", 3)]
)
def test_there_is_a_world_at_every_decision(bundled, name, players):
    game, chance = bundled(name).start(players, 5), random.Random(5)
    briefings = [Briefing(seat) for seat in range(players)]
    samplers = [Sampler(game._machine.program) for _ in briefings]
    for _ in range(100):
        if game.over:
            break
        seat = game.decision.seat
        world = next(samplers[seat].update(briefings[seat].update(game._machine)).worlds(chance))
        assert (views.view(world, seat), [*world.menu]) == (game.view(seat), game.decision.options)
        game.choose(chance.choice(game.decision.options))


def test_deals_come_about_evenly(small_game):
    rules = small_game("""
        kinds: {card: {starts_in: deck}}
        cards: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}}
        zones:
          deck: {holds: card, seen_by: nobody}
          hand: {holds: card, per: seat, seen_by: owner}
        setup: |
          move random([a, b]) to hand[1]
          move 1 from deck to hand[1]
          declare hand[1] has some of [a, b]
        actions: {wait: {}}
    """)
    hands = Counter(cards_in(world, "hand[1]") for world in worlds(rules.start(seed=1), 0, 900))
    assert len(hands) == 9
    assert all(65 < count < 135 for count in hands.values()), hands


SEALED = """
    kinds: {seat: {variables: {bid: {start: 0, seen_by: owner}, total: {start: 0, seen_by: everyone}}}}
    actions:
      bid:
        pick: amount in 1..9
        secret: true
        do: |
          me.bid = amount
          if me is 3:
            for player in seats: player.total += player.bid
"""


def test_a_hidden_variable_gets_a_value_that_could_have_come_about(small_game):
    game = small_game(SEALED, players=4).start(seed=1)
    for amount in (3, 1, 4, 1, 5, 9):
        game.choose(f"bid:{amount}")
    found = [views.view(world, views.REFEREE)["variables"] for world in worlds(game, 2, 80)]
    assert {variables["bid[0]"] for variables in found} == set(range(1, 10))
    assert {variables["bid[3]"] for variables in found} == {1}


def test_simultaneous_choices_are_redrawn_until_they_are_revealed(small_game):
    auction = """
        phases:
          auction:
            do: |
              repeat 2 times:
                let bids = ask each bidder in seats to bid "How much?" from 1..30
    """
    game = small_game(auction, players=4).start(seed=1)
    for amount in (17, 4, 17, 29, 8):
        game.choose(f"bid:{amount}")
    last_bids = {views.events(world, views.REFEREE)[-1]["option"] for world in worlds(game, 1, 40)}
    assert len(last_bids) > 12


def test_late_in_a_game_a_world_is_found_without_going_back_to_the_start(small_game, monkeypatch):
    game = small_game(SEALED, players=4).start(seed=1)
    for turn in range(402):
        game.choose(f"bid:{turn % 9 + 1}")
    monkeypatch.delattr(Sampler, "_from_opening")
    bids = {views.view(world, views.REFEREE)["variables"]["bid[0]"] for world in worlds(game, 2, 30)}
    assert len(bids) > 3 and bids <= set(range(1, 10))
