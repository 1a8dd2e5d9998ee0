import json


def test_list_gives_games_with_their_options_and_mods(run):
    clue = next(game for game in json.loads(run("list", "--json"))["games"] if game["id"] == "clue_it")
    assert clue["players"] == {"min": 2, "max": 7, "default": 4}
    assert clue["options"][0]["values"] == ["open", "hidden"]
    assert "old_town" in [mod["id"] for mod in clue["mods"]]
