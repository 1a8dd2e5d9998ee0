"""What users stored in format 1 goes on working. Never regenerate the files in format_1/."""

import json
from pathlib import Path

import pytest

import rulekit
from rulekit.frontends.cli.main import main
from tests.release.transcript import kept

FOLDER = Path(__file__).parent / "format_1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", EXPECTED)
def test_a_stored_game_stands_where_it_stood_and_ends_as_it_did(name):
    game = (
        rulekit.resume(FOLDER / name) if name.endswith(".json") else rulekit.load(FOLDER / name).start(seed=1)
    )
    expected = EXPECTED[name]
    assert (game.decision.seat, game.decision.options) == (expected["seat"], expected["options"])
    assert kept(expected["view"], game.view(game.decision.seat))
    for option in expected["choices"]:
        game.choose(option)
    assert vars(game.result) == expected["result"]


def test_a_stored_mod_still_changes_the_bundled_game():
    game = rulekit.load("the_loop", [FOLDER / "gentle.yaml"]).start(players=2, seed=1)
    for agent in ("mr_time", "v_girl"):
        game.choose(f"pick:{agent}")
    zones = game.view("referee")["zones"]
    own = zones["hand[mr_time]"]["cards"] + zones["draw_pile[0]"]["cards"]
    assert zones["hand[mr_time]"]["count"] == 4
    assert ("spare_fuse" in own, "stern_look" in own) == (True, False)


def test_a_stored_sheet_makes_its_edit_and_undoes_no_later_one():
    with pytest.warns(UserWarning, match='"shake.text" has changed'):
        rules = rulekit.load(FOLDER / "orchard", [FOLDER / "cards.csv"])
    baskets = []
    for choices in (["play:ladder", "oak", "pass"], ["play:shake"]):
        game = rules.start(seed=1)
        for option in choices:
            game.choose(option)
        baskets.append(game.view(0)["variables"]["basket[0]"])
    assert baskets == [5, 3]


def test_stored_scenarios_pass_and_a_stored_locale_translates(capsys):
    assert main(["test", str(FOLDER / "orchard")]) == 0
    assert main(["cards", str(FOLDER / "orchard"), "--lang", "ko"]) == 0
    printed = capsys.readouterr().out
    assert "2 of 2 scenarios passed" in printed
    assert "열매를 2개 땁니다" in printed


def test_a_save_from_the_table_keeps_its_language_and_its_edits(capsys):
    assert main(["replay", str(FOLDER / "table.json")]) == 0
    assert "Oak의 Fruit: 9" in capsys.readouterr().out
