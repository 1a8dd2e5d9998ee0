import json
import re
from pathlib import Path

import pytest

import rulekit
from rulekit.definition.files.finder import bundled_games
from rulekit.workshop.scenarios import Suite

GUIDE = Path(__file__).parents[4] / "docs" / "new-game.md"


def failures(suite, count):
    assert len(suite.scenarios) == count
    found = [*suite.problems, *(problem for each in suite.scenarios for problem in suite.run(each))]
    return [str(problem) for problem in found]


@pytest.mark.parametrize("name", ["market_day", "내 게임: $name #1"])
def test_a_new_game_passes_its_checks_and_plays(play_at_random, run, name):
    run("new", "game", name)
    assert "no problems" in run("check", name)
    assert failures(Suite(name, []), 3) == []
    assert play_at_random(rulekit.load(name).start(seed=1)).over


def test_a_new_game_declares_no_phrase_and_reads_ordinary_cards(play_at_random, run):
    run("new", "game", "g")
    assert "reads:" not in Path("g/game.yaml").read_text("utf-8")
    texts = [
        "Each opponent discards a card.",
        "Pay 2 coins to draw 3 cards.",
        "Move 2 towns clockwise. Remove all apples from your town.",
        "Look at the top 3 cards of the deck. Put one of them into your hand and discard the rest.",
        "The player with the most coins loses 2 coins.",
    ]
    with Path("g/cards.yaml").open("a", encoding="utf-8") as cards:
        cards.writelines(f"  card_{n}: {{copies: 4, text: {text}}}\n" for n, text in enumerate(texts))
    assert play_at_random(rulekit.load("g").start(seed=1)).over


def test_each_starter_file_names_a_schema_that_is_there(run, tmp_path):
    run("new", "game", "g")
    run("new", "mod", "m", "--for", "g")
    files = list(tmp_path.rglob("*.yaml"))
    assert len(files) == 5
    for file in files:
        schema = file.read_text("utf-8").splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        assert json.loads((file.parent / schema).read_text("utf-8"))["properties"]


@pytest.mark.parametrize("game", bundled_games())
def test_a_new_mod_passes_its_checks_also_with_its_example(run, game):
    run("new", "mod", "mine", "--for", game)
    mod = Path("mine/mod.yaml")
    mod.write_text(mod.read_text("utf-8").replace("# change:\n# ", "change:\n"), "utf-8")
    assert "\nchange:" in mod.read_text("utf-8")
    assert failures(Suite(game, ["mine"]), 1) == []


def test_new_never_overwrites(run):
    Path("mine").mkdir()
    Path("mine/game.yaml").write_text("precious")
    assert "already there" in run("new", "game", "mine", status=1)
    assert "already there" in run("new", "game", "mine/game.yaml", status=1)
    assert [(path.name, path.read_text()) for path in Path("mine").iterdir()] == [("game.yaml", "precious")]


def test_a_mod_needs_a_game_that_exists(run):
    run("new", "mod", "mine", status=2)
    run("new", "mod", "mine", "--for", "nothing", status=1)
    assert not Path("mine").exists()


def test_a_new_game_with_a_bundled_name_is_given_by_its_path(run):
    assert re.search(r"rulekit play \.[/\\]clue_it", run("new", "game", "clue_it"))


def test_the_guide_to_a_new_game_can_be_followed(play_at_random, run):
    run("new", "game", "g")
    card, rule, wager, action, scenario = re.findall(r"```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    for name, more in (("g/cards.yaml", card + wager), ("g/tests/rules.yaml", scenario)):
        Path(name).write_text(Path(name).read_text("utf-8") + more, "utf-8")
    text = Path("g/game.yaml").read_text("utf-8").replace("\nrules:\n", "\nrules:\n" + rule)
    Path("g/game.yaml").write_text(text.replace("\nactions:\n", "\nactions:\n" + action), "utf-8")
    assert "gamble(amount: number)" in run("rules", "g")
    assert failures(Suite("g", []), 4) == []
    assert play_at_random(rulekit.load("g").start(seed=1)).over
