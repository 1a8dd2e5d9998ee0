"""Games, card texts and saves play as they did when they were released. Never regenerate format_1/played/."""

import json

import pytest

import rulekit
from tests.release.transcript import differences, record, rules_of

TEXTS = [
    (game, text) for game in ("the_loop", "clue_it", "harbours", "starter") for text in record(game)["cases"]
]


def hold(game, case, lines, whole):
    if found := list(differences(game, case, lines, whole)):
        about = {key: value for key, value in case.items() if key != "transcript"}
        pytest.fail("\n".join([*found[:2], f"in {about}"]), pytrace=False)


@pytest.mark.parametrize("name", record("games")["cases"])
def test_a_seed_and_the_same_choices_give_the_same_game(name):
    games = record("games")
    for case in games["cases"][name]:
        hold(rules_of(*case["load"]).start(**case["start"]), case, games["lines"], whole=True)


@pytest.mark.filterwarnings("ignore:.*is picked anew each time")
@pytest.mark.parametrize(("game", "text"), TEXTS)
def test_a_card_text_offers_and_does_the_same(game, text):
    """texts/GAME.yaml deals a random position, with the text whose `serial` is the option `trial`."""
    rules, texts = rules_of(game, f"texts/{game}.yaml"), record(game)
    for case in texts["cases"][text]:
        hold(rules.start(**case["start"]), case, texts["lines"], whole=False)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", record("saves")["cases"])
def test_a_save_in_the_middle_of_lasting_text_goes_on_the_same(name, tmp_path):
    saves, path = record("saves"), tmp_path / "save.json"
    path.write_bytes(saves["files"][name].encode())
    game = rulekit.resume(path)
    for case in saves["cases"][name]:
        hold(game.copy(), case, saves["lines"], whole=True)


@pytest.mark.parametrize("name", record("wider")["cases"])
def test_a_save_with_the_wider_words_or_the_later_mechanisms_goes_on_the_same(name, tmp_path):
    wider, path = record("wider"), tmp_path / "save.json"
    path.write_bytes(wider["files"][name].encode())
    hold(rulekit.resume(path), wider["resumed"][name], wider["lines"], whole=True)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", record("wider")["cases"])
def test_the_files_in_that_save_play_the_same_under_todays_words_and_kits(name, tmp_path):
    wider = record("wider")
    definition = json.loads(wider["files"][name])["definition"]
    for folder, layer in [(name, definition["game"]), *(("mods", mod) for mod in definition["mods"])]:
        for file in (each for each in layer["files"] if not each["name"].startswith("standard/")):
            (path := tmp_path / folder / file["name"]).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(file["text"], encoding="utf-8")
    rules = rulekit.load(tmp_path / name, [*tmp_path.glob("mods/*")])
    for case in wider["cases"][name]:
        hold(rules.start(**case["start"]), case, wider["lines"], whole=True)
