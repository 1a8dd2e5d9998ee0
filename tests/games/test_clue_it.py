"""What the scenarios of Clue: IT cannot say about it."""

import random
import re
from pathlib import Path

import pytest

from rulekit.workshop.scenarios import Suite

RULES = {f"C{n}" for n in range(1, 43) if n != 30} | {f"C30{letter}" for letter in "abcdefg"}
MISTAKES_OF_OTHER_PROGRAMS = {
    "wrong_accusation_freezes",
    "envelope_not_random",
    "cards_undealt",
    "can_decline_to_show",
    "summoned_cannot_stay",
    "anyone_can_stay",
    "names_another_location",
    "summoned_still_blocks",
    "leave_and_reenter",
    "doorway_traps",
    "walking_goes_on",
    "unplayed_kids_polled",
    "passage_after_rolling",
}


@pytest.fixture(scope="module")
def rules(bundled):
    return bundled("clue_it")


def test_every_rule_and_every_known_mistake_has_a_scenario():
    covered = {label for scenario in Suite("clue_it").scenarios for label in scenario.covers}
    assert covered == RULES | MISTAKES_OF_OTHER_PROGRAMS


def test_the_doc_page_lists_every_rule():
    page = (Path(__file__).parents[2] / "docs" / "clue-it.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| (C\d+\w?) \|", page, re.MULTILINE)) == RULES


def test_any_card_can_be_in_the_envelope(rules):
    found = set()
    for seed in range(150):
        game = rules.start(players=2, seed=seed)
        game.choose("pick:ben")
        game.choose("pick:bill")
        found.update(game.view("referee")["zones"]["envelope"]["cards"])
    assert len(found) == 22


def test_no_variable_holds_a_secret_between_actions(rules):
    chooser, answers = random.Random(0), 0
    for seed in range(6):
        game = rules.start(players=2 + seed, seed=seed)
        while not game.over:
            answers += game.decision.name == "show"
            if game.decision.name in ("movement", "arrival", "wrap_up"):
                assert game.view("referee")["variables"]["shown_card"] is None
            game.choose(chooser.choice(game.decision.options))
    assert answers > 10


@pytest.mark.parametrize("players", [2, 4])
def test_the_notebook_places_every_rumor_card_that_a_player_has_seen(play_at_random, rules, players):
    game = rules.start(players=players, seed=1)
    play_at_random(game, until=lambda: game.turn >= 60)
    zones = game.view(0)["zones"]
    held = {card: zone for zone in ("hand[0]", "face_up") for card in zones[zone]["cards"]}
    shown = {e["card"]: e["zone"] for e in game.events(0) if e["type"] == "shown" and e["card"]}
    assert shown.keys() - held.keys()
    notebook = game.notebook(0)
    for card, zone in (held | shown).items():
        assert notebook[card] == [zone]
