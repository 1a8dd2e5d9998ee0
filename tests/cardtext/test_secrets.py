"""Texts that pick from hidden zones tell no seat what it should not know."""

import json

import pytest

import rulekit
from rulekit.workshop.playcheck.checker import check_play
from rulekit.workshop.playcheck.setups import setups

CASES = {
    "market_town": (
        {"cost": 0, "types": ["treasure"]},
        [
            "Each other player discards 2 Victory cards.",
            "You may reveal up to 2 Treasures from your hand.",
            "Search your deck for a Victory card and put it into your hand.",
            "Put 2 Victory cards from your hand on top of your deck.",
        ],
    ),
    "clue_it": (
        {"kind": "intrigue", "copies": 12, "moment": "when_drawn"},
        [
            "Look at up to 2 location cards from another player's hand.",
            "Each other player gives 2 kid cards to the player to their left.",
        ],
    ),
}


@pytest.mark.filterwarnings("ignore:.*notice")
@pytest.mark.parametrize("game", CASES)
def test_a_filtered_pick_of_several_leaks_nothing(tmp_path, game):
    fields, texts = CASES[game]
    cards = {f"case{n}": fields | {"text": text} for n, text in enumerate(texts)}
    (mod := tmp_path / "mod.yaml").write_text(json.dumps({"for": game, "cards": cards}), encoding="utf-8")
    rules = rulekit.load(game, [mod])
    report = check_play(rules, setups(rules), 2)
    assert report.comparisons > 100
    assert [str(each.problem) for each in report.findings if each.kind != "unfinished"] == []
