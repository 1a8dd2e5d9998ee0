"""What was written for a game goes on working after the game renames its ids."""

import warnings

import pytest

import rulekit
from rulekit.workshop.scenarios import Suite

GAME = """
renamed: {gold: coins, money: gold, cost: price, pot: vase, lot: ware, shop: buy, earn: gain, easy: gentle,
          shelf: stall}
options: {gentle: {default: false}}
kinds:
  ware: {fields: {price: number}, starts_in: stall}
  seat: {variables: {coins: {start: 5, seen_by: everyone}}}
cards: {vase: {kind: ware, price: 1}}
zones: {stall: {holds: ware, seen_by: everyone}}
actions: {buy: {pick: item in stall, cost: item.price from me.coins, do: gain(0)}}
rules: {gain: {takes: {amount: number}, do: me.coins += amount}}
"""
OLD_MOD = """
format: 1
for: small
cards: {urn: {kind: lot, name: pot, cost: 4}}
change: {cards.pot.cost: 2, actions.shop.cost: item.cost + 1 from me.gold}
hooks:
  bonus:
    after: earn
    do: |
      let shelf = 10
      if pot in every lot: me.money += shelf
"""


def loaded(folder, *mods):
    with warnings.catch_warnings(record=True, action="always"):
        return rulekit.load(folder, mods)


def test_an_old_mod_plays_as_it_did_and_each_old_name_gets_a_notice(small_folder, tmp_path):
    (tmp_path / "old.yaml").write_text(OLD_MOD)
    rules = loaded(small_folder(GAME), tmp_path / "old.yaml")
    game = rules.start()
    game.choose("buy:vase")
    assert game.view(0)["variables"]["coins[0]"] == 5 - 3 + 10
    assert rules.definition.components["urn"].name == "pot"
    assert {each.code for each in rules.notices} == {"renamed"}
    assert {each.place.content for each in rules.notices} == {
        "lot",
        "cost",
        "pot",
        "shop",
        "gold",
        "earn",
        "money",
    }


def test_a_mod_that_takes_an_old_id_for_its_own_keeps_it(small_folder, tmp_path):
    (tmp_path / "new.yaml").write_text(
        "format: 1\nfor: small\ncards: {pot: {kind: ware, price: 3}}\nsetup: move pot to box"
    )
    assert rulekit.load(small_folder(GAME), tmp_path / "new.yaml").start().decision.options == ["buy:vase"]


def test_an_old_sheet_changes_the_card_that_it_meant(small_folder, tmp_path):
    (tmp_path / "old.csv").write_text("id,kind,cost\npot,lot,3\n")
    cards = loaded(small_folder(GAME), tmp_path / "old.csv").definition.components
    assert {id: dict(card.fields) for id, card in cards.items()} == {"vase": {"price": "3"}}


def test_an_old_program_is_warned(small_game):
    rules = small_game(GAME)
    with pytest.warns(UserWarning, match='"easy" is now called "gentle"'):
        game = rules.start(options={"easy": True})
    with pytest.warns(UserWarning, match='"shop:pot" is now called "buy:vase"'):
        game.choose("shop:pot")
    assert game.view(0)["options"] == {"gentle": True} and game.turn == 2


def test_an_old_scenario_passes(small_folder):
    folder = small_folder(GAME)
    (folder / "tests").mkdir()
    (folder / "tests" / "old.yaml").write_text(
        "scenarios:\n  a pot for gold:\n"
        "    given: {variables: {seat_0.gold: 2}, zones: {shelf: [pot]}}\n    steps:\n"
        "      - choose: shop:pot\n      - values: {seat_0.gold: 1}\n"
        "        events: {0: {type: set, variable: gold}}"
    )
    suite = Suite(folder)
    (scenario,) = suite.scenarios
    assert (scenario.name, suite.run(scenario), len(suite.notices)) == ("a pot for gold", [], 7)


def test_an_old_id_cannot_still_be_in_use(small_game):
    with pytest.raises(rulekit.DefinitionError, match='"pot" still names something'):
        small_game(GAME, "tables: {pot: 1}")
