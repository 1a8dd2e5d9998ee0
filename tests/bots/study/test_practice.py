from dataclasses import replace
from itertools import repeat
from random import Random

import pytest

from rulekit.bots import playouts
from rulekit.bots.players import Player
from rulekit.bots.study import practice
from rulekit.bots.study.hunches import Hunches
from rulekit.bots.study.known_games import lore_for
from rulekit.bots.study.leanings import Leanings
from rulekit.bots.trial import attempt

ORCHARD = """
kinds:
  seat:
    variables:
      apples: {start: 0, seen_by: everyone}
      trees: {start: 1, seen_by: everyone}
      weeds: {start: 0, seen_by: everyone}
actions:
  harvest: {do: me.apples += me.trees}
  plant: {cost: 2 from me.apples, do: me.trees += 1}
  sow_weeds: {do: me.weeds += 1}
endings:
  winter: {when: turn is 80, score: seat.apples}
"""
LOWEST_WINS = ORCHARD.replace(
    "score: seat.apples", "score: 1000 - seat.apples, winners: each one in seats with highest one.apples"
)


@pytest.fixture(autouse=True)
def less_practice(monkeypatch):
    monkeypatch.setattr(practice, "_WORK_OF_A_WARM_UP", 300)
    monkeypatch.setattr(practice, "_WORK_OF_A_ROUND", 3_000)


def played(rules):
    game, bot, made = rules.start(seed=1), Player("smart", rules.program, 0, 1), []
    while not game.over:
        made += [bot.choose(game._machine)] if game.decision.seat == 0 else []
        game.choose(made[-1] if game.decision.seat == 0 else "harvest")
    return game, made


@pytest.mark.parametrize("rules", [ORCHARD, LOWEST_WINS])
def test_with_no_advice_it_learns_to_invest_early_and_reap_late(small_game, rules):
    game, made = played(small_game(rules + "advice: {effort: 60}"))
    assert game.result.winners == [0] and game.view(0)["variables"]["apples[0]"] > 4 * 40
    assert "plant" in made[:5] and made[-3:] == ["harvest"] * 3


def test_the_same_rules_teach_the_same_whatever_the_match(small_game):
    one, other = (small_game(ORCHARD).start(seed=seed) for seed in (1, 2))
    other.choose("sow_weeds")
    first, second = lore_for(one._machine), lore_for(other._machine)
    assert first is not second and first.leanings.learnt == second.leanings.learnt
    assert first.worth.weights.tolist() == second.worth.weights.tolist()


def test_a_choice_looks_no_further_ahead_in_a_longer_game(small_game, monkeypatch):
    tried, counts = [], []
    monkeypatch.setattr(playouts, "attempt", lambda *step: tried.append(1) or attempt(*step))
    for turns in ("120", "800"):
        rules = small_game(ORCHARD.replace("80", turns))
        world, tried[:] = rules.start(seed=1)._machine, []
        lore = replace(lore_for(world), leanings=Leanings({}, Hunches({}, {})))
        pick = playouts.best_by_lore(repeat(world), [*world.menu], lore, 200, Random(1), False)
        counts.append(len(tried) / pick.tries)
    assert 0 < counts[1] < 1.5 * counts[0]


def test_a_short_game_is_not_practised(bundled):
    assert lore_for(bundled("connect_four").start()._machine) is None


def test_a_firm_habit_gives_way_to_what_looking_ahead_shows(small_game):
    world = small_game(ORCHARD).start(seed=1)._machine
    world.set_value(world.program.variables["trees[0]"], 60)
    lore, name = lore_for(world), world.question.name
    habit = Leanings({(name, "sow_weeds", -1): 12.0}, Hunches({}, {}))
    pick = playouts.best_by_lore(
        repeat(world), [*world.menu], replace(lore, leanings=habit), 80, Random(1), True
    )
    assert pick.option == "harvest"
