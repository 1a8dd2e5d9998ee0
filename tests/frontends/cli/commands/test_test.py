"""`rulekit test` reports each failure, and says by its status whether there was one."""

import json

import pytest

from rulekit.frontends.cli.main import main

GAME = """
format: 1
players: 1
tables: {goal: 2}
actions: {wait: {do: end game done}}
endings: {done: {}}
"""
SCENARIOS = """
scenarios:
  the goal is two:
    covers: R1
    steps: [{values: {goal: 2}}]
  waiting ends it:
    covers: R12
    steps: [{choose: wait, result: done}]
"""


@pytest.fixture
def game(tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "tests" / "a.yaml").write_text(SCENARIOS)
    return tmp_path


def test_passing_scenarios_give_one_line(game, capsys):
    assert main(["test", str(game)]) == 0
    assert capsys.readouterr().out == "2 of 2 scenarios passed.\n"


def test_a_failure_shows_its_line_with_expected_and_actual(game, capsys):
    assert main(["test", str(game), "--set", "tables.goal=3"]) == 1
    out = capsys.readouterr().out
    for part in ("Failed: the goal is two", "tests/a.yaml:5:", "expected: 2", "actual:   3", "1 of 2"):
        assert part in out


def test_json_lists_every_scenario(game, capsys):
    assert main(["test", str(game), "--set", "tables.goal=3", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert [scenario["passed"] for scenario in report["scenarios"]] == [False, True]
    assert (report["ok"], report["scenarios"][0]["problems"][0]["line"]) == (False, 5)


@pytest.mark.parametrize("text", ["r1", "Goal is"])
def test_only_picks_by_label_or_by_part_of_a_name(game, capsys, text):
    assert main(["test", str(game), "--only", text]) == 0
    assert "1 of 1 scenario passed" in capsys.readouterr().out


def test_picking_nothing_is_an_error(game):
    assert main(["test", str(game), "--only", "R2"]) == 1


def test_a_broken_file_fails_the_run(game, capsys):
    (game / "tests" / "b.yaml").write_text("scenaros: {}")
    assert main(["test", str(game)]) == 1
    assert 'Did you mean "scenarios"' in capsys.readouterr().out


def test_a_game_without_scenarios_says_where_they_go(game, capsys):
    (game / "tests" / "a.yaml").unlink()
    assert main(["test", str(game)]) == 0
    assert "folder called tests" in capsys.readouterr().out


def test_a_mods_broken_file_does_not_run_the_games_scenarios_in_its_place(game, run):
    (game / "m" / "tests").mkdir(parents=True)
    (game / "m" / "mod.yaml").write_text(f"for: {game.name}")
    (game / "m" / "tests" / "a.yaml").write_text("scenaros: {}")
    assert "0 of 0 scenarios passed" in run("test", str(game), "--mod", str(game / "m"), status=1)
    assert "a mod, not a game" in run("test", str(game / "m"), status=1)
