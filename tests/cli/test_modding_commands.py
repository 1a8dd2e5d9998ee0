import json
import re
import shutil
from pathlib import Path
from textwrap import indent

import pytest

import rulekit
from rulekit.cli.main import main
from rulekit.definition.loading import bundled_games
from rulekit.workshop.scenarios import Suite

GUIDE = Path(__file__).parents[2] / "docs" / "new-game.md"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*argv, status=0):
        assert main(argv) == status, capsys.readouterr()
        return "".join(capsys.readouterr())

    return run


def failures(suite, count):
    own = [each for each in suite.scenarios if "turn is counted" in each.name] or suite.scenarios
    assert len(own) == count
    return [str(problem) for problem in [*suite.problems, *(it for each in own for it in suite.run(each))]]


@pytest.mark.parametrize("name", ["market_day", "내 게임: $name #1"])
def test_a_new_game_passes_its_checks_and_plays(play_at_random, run, name):
    run("new", "game", name)
    assert "no problems" in run("check", name)
    assert failures(Suite(name, []), 2) == []
    assert play_at_random(rulekit.load(name).start(seed=1)).over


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
    card, rule, thief, action, scenario = re.findall(r"```yaml\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    for name, more in (("g/cards.yaml", card + thief), ("g/tests/rules.yaml", scenario)):
        Path(name).write_text(Path(name).read_text("utf-8") + more, "utf-8")
    text = Path("g/game.yaml").read_text("utf-8").replace("\nrules:\n", "\nrules:\n" + rule)
    Path("g/game.yaml").write_text(text.replace("\nactions:\n", "\nactions:\n" + action), "utf-8")
    assert "steal(amount: number)" in run("rules", "g")
    assert failures(Suite("g", []), 3) == []
    assert play_at_random(rulekit.load("g").start(seed=1)).over


def test_diff_shows_both_values_with_their_lines(run):
    run("new", "game", "g")
    Path("m.yaml").write_text("for: g\nchange:\n  cards.gold.text: Gain 5 coins.\n")
    changed = 'changed card "Gold", text  (cards.yaml:13 -> m.yaml:3)\n'
    changed += indent("- Gain 4 coins.\n+ Gain 5 coins.\n", "  ")
    assert run("diff", "g", "--mod", "m.yaml") == changed + "1 difference.\n"
    run("diff", "g", status=2)


def test_diff_of_a_copy_shows_the_lines_of_code_that_differ(run):
    run("new", "game", "g")
    file = Path(shutil.copytree("g", "copy")) / "game.yaml"
    assert run("diff", "g", "copy") == "No differences.\n"
    file.write_text(file.read_text("utf-8").replace("shuffle deck", "shuffle discard"), "utf-8")
    shown = run("diff", "g", "copy")
    assert re.findall(r"(?m)^  ([-+]) +(.*)", shown) == [("-", "shuffle deck"), ("+", "shuffle discard")]
    assert "repeat" not in shown


def test_diff_prints_no_escape_code_of_a_mod(run):
    run("new", "game", "g")
    assert "\x1b" not in run("diff", "g", "--set", r'cards.gold.name="\e[2J"')


@pytest.mark.parametrize("game", bundled_games())
def test_what_rules_lists_is_on_its_line_and_can_be_hooked_or_set(run, game):
    listed = json.loads(run("rules", game, "--json"))
    folder = bundled_games()[game]
    for rule in (rule for rule in listed["rules"] if "." not in rule["name"] and rule["file"]):
        assert f"{rule['name']}:" in (folder / rule["file"]).read_text("utf-8").splitlines()[rule["line"] - 1]
    rules = rulekit.load(game).definition
    assert {id for kind in listed["components"] for id in kind["holds"]} == set(rules.components)
    assert [zone["name"].partition("[")[0] for zone in listed["zones"]] == list(rules.zones)
    assert {variable["name"] for variable in listed["variables"]} >= set(rules.variables)
    hooks = {
        f"probe_{n}": {"before": rule["name"], "do": "let x = 1"} for n, rule in enumerate(listed["rules"])
    }
    change = {cell["path"]: cell["value"] for cell in listed["tables"]}
    Path("m.yaml").write_text(json.dumps({"for": game, "hooks": hooks, "change": change}))
    assert "no problems" in run("check", game, "--mod", "m.yaml")
