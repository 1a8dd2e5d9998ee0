"""The LOOP's content, and that it is the YAML that decides play. Its rules are held by its scenarios."""

import random
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml

import rulekit
from rulekit.workshop.scenarios import Suite

FOLDER = Path(__file__).parents[2] / "games" / "the_loop"

# Every era is busy, and the active agent can take any card, since they all start face up.
WORKBENCH = """
format: 1
for: the_loop
change:
  tables.opening: {eras: 5, rifts: 2}
  tables.setup_table.2: {clones: 20, artifacts: 10}
  tables.rift_drop: {base: 0, per_clone: 0}
hooks:
  plenty:
    after: setup
    do: |
      for era in every era: add_energy(2, era)
      move 1 from artifact_deck to destroyed
      move artifact_deck to box
      for seat in seats: move draw_pile[seat] to discards[seat]
actions:
  conjure:
    during: actions
    pick: card in every card where not any seat in seats where card in draw_pile[seat]
    do: move card to hand[you]
"""


@pytest.fixture(scope="module")
def definition(bundled):
    return bundled("the_loop").definition


@pytest.fixture(scope="module")
def cards(definition):
    return [each for each in definition.components.values() if each.is_card]


@pytest.fixture(scope="module")
def workbench(tmp_path_factory):
    mod = tmp_path_factory.mktemp("mods") / "workbench.yaml"
    mod.write_text(WORKBENCH)
    return rulekit.load("the_loop", mods=[mod])


def start(rules, seed):
    game = rules.start(players=2, seed=seed)
    game.choose("pick:mr_time")
    game.choose("pick:v_girl")
    return game


def board(game):
    """The state, but for which cards are exhausted."""
    view = game.view(0)
    return view["zones"], {name: value for name, value in view["variables"].items() if "ready" not in name}


def test_the_cards_are_49_artifacts_and_30_starting_cards_with_their_own_names(cards):
    assert Counter(card.kind for card in cards) == {"artifact": 49, "starting_card": 30}
    assert len({card.name for card in cards}) == 79


def test_artifacts_all_differ_and_at_least_60_texts_do(cards):
    assert len({card.text for card in cards if card.kind == "artifact"}) == 49
    assert len({card.text for card in cards}) >= 60


def test_every_card_mission_and_power_is_its_text_alone(definition):
    written = [each for each in definition.components.values() if each.text]
    assert len(written) == 79 + 10 + 5
    assert [each.id for each in written if each.effect or each.hooks] == []


def test_every_rule_number_mission_power_and_phrase_has_a_scenario(definition):
    wanted = {f"L{number}" for number in range(1, 39)}
    wanted |= {id for id, each in definition.components.items() if each.kind in ("mission", "agent")}
    wanted |= {id for id, rule in definition.rules.items() if rule.reads or rule.whenever}
    covered = {label for scenario in Suite("the_loop").scenarios for label in scenario.covers}
    assert covered == wanted


def test_every_card_changes_the_game_when_played(workbench, cards):
    def has_an_effect(card, seed):
        game, chooser = start(workbench, seed), random.Random(seed)
        game.choose(f"conjure:{card}")
        before = board(game)
        game.choose(f"use:{card}")
        while game.decision.name != "actions":
            game.choose(chooser.choice(game.decision.options))
        return board(game) != before

    assert [card.id for card in cards if not any(has_an_effect(card.id, seed) for seed in range(10))] == []


@pytest.mark.parametrize("agent", ["mr_time", "time_prowler", "v_girl", "robofinisher_404", "cztwyzzek"])
def test_a_turn_runs_out_of_actions_even_with_every_card_in_hand(workbench, cards, agent):
    game, chooser = workbench.start(players=2, seed=1), random.Random(1)
    game.choose(f"pick:{agent}")
    game.choose(game.decision.options[0])
    for card in cards:
        game.choose(f"conjure:{card.id}")
    for _ in range(10_000):
        eager = [each for each in game.decision.options if each != "pass" and "conjure" not in each]
        if not eager:
            return
        game.choose(chooser.choice(eager))
    pytest.fail("the turn goes on and on")


def edited_copy(tmp_path, file, edit):
    copy = shutil.copytree(FOLDER, tmp_path / "my_loop")
    content = yaml.safe_load((copy / file).read_text(encoding="utf-8"))
    edit(content)
    (copy / file).write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    return rulekit.load(copy)


def energy_from_using(rules, card):
    """How much energy the card adds to the End of Times."""
    games = (start(rules, seed) for seed in range(100))
    game = next(game for game in games if f"use:{card}" in game.decision.options)
    before = game.view(0)["variables"]["energy[end_of_times]"]
    game.choose(f"use:{card}")
    return game.view(0)["variables"]["energy[end_of_times]"] - before


def test_a_changed_sentence_changes_play(tmp_path, workbench):
    def reword(content):
        content["cards"]["patch_kit"]["text"] = "Add 5 energy to End of Times."

    assert energy_from_using(workbench, "patch_kit") == 0
    assert energy_from_using(edited_copy(tmp_path, "cards/starting.yaml", reword), "patch_kit") == 5


def test_a_new_card_from_existing_phrases_is_dealt_and_played(tmp_path):
    def add(content):
        new = {"name": "Sunrise", "text": "Add 2 energy to each era."}
        content["cards"]["sunrise"] = content["cards"]["patch_kit"] | new

    assert energy_from_using(edited_copy(tmp_path, "cards/starting.yaml", add), "sunrise") == 2


def test_a_changed_setup_number_changes_play(tmp_path):
    def crowd(content):
        content["tables"]["setup_table"][2]["clones"] = 12

    game = start(edited_copy(tmp_path, "tables.yaml", crowd), seed=1)
    assert game.view(0)["zones"]["clone_bag"]["count"] == 28 - 12 - 1
