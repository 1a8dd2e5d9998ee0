import io
import json
import os
import queue
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import rulekit
from rulekit.frontends.cli.main import main
from rulekit.problems import limits

COUNTING = """
variables:
  total: {start: 0, seen_by: everyone}
endings:
  done: {when: total >= 6}
"""


@pytest.fixture
def check(small_folder, tmp_path, capsys):
    def run(*pieces, flags=(), players=2, as_json=True):
        flags = ["--play", "20", "--keep", str(tmp_path / "kept"), *flags, *["--json"] * as_json]
        status = main(["check", str(small_folder(*pieces, players=players)), *flags])
        out = capsys.readouterr().out
        return status, json.loads(out) if as_json else out

    return run


def test_a_failing_rule_comes_with_the_shortest_save_and_the_choice_that_sets_it_off(check):
    actions = (
        "actions:\n  add: {do: total += 1}\n  split: {when: total >= 2, do: total = 6 / (total - total)}"
    )
    status, verdict = check(COUNTING, actions)
    [problem] = verdict["problems"]
    assert (status, problem["kind"], problem["line"], problem["decisions"]) == (1, "failing_rule", 9, 2)
    game = rulekit.resume(problem["save"])
    with pytest.raises(rulekit.RuleError, match="divides by zero"):
        game.choose(problem["choice"])
    _, text = check(COUNTING, actions, as_json=False)
    assert 'Seat 0 sets it off by choosing "split"' in text and problem["save"] in text


def test_a_failure_that_needs_chance_comes_again_from_its_save(check):
    game = "dice:\n  die: {faces: [0, 1, 1, 1, 1]}\nactions:\n  add: {do: total += 1 / roll(die)}"
    [problem] = check(COUNTING, game)[1]["problems"]
    with pytest.raises(rulekit.RuleError):
        rulekit.resume(problem["save"]).choose(problem["choice"])


def test_the_save_resumes_at_the_table_with_a_person_to_set_it_off(check, capsys, monkeypatch):
    actions = "actions:\n  add: {do: total += 1 / (1 - total)}\n  wait: {when: turn > 2}"
    [problem] = check(COUNTING, actions)[1]["problems"]
    assert main(["replay", problem["save"], "--seat", "referee"]) == 0
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{problem['choice']}\n"))
    main(["resume", problem["save"], "--json"])
    assert "divides by zero" in "".join(capsys.readouterr())


def test_a_faulty_display_hint_is_a_problem(check):
    status, verdict = check(COUNTING, "actions:\n  add: {do: total += 1}\ndisplay: {pieces: nonesuch}")
    assert status == 1 and "nonesuch" in verdict["problems"][0]["message"]


def test_a_dead_end_is_reported(check):
    [problem] = check(COUNTING, "actions:\n  add: {when: total < 3, do: total += 1}")[1]["problems"]
    assert (problem["kind"], problem["games"], problem["choice"]) == ("dead_end", 20, "add")


def test_a_fault_in_setup_names_the_players_options_and_seed_that_have_it(check):
    game = "options:\n  hard: {default: false}\nsetup: 'if hard and players is 3: total = 1 / total'"
    pieces = COUNTING, game, "actions:\n  add: {do: total += 1}"
    status, text = check(*pieces, players="{min: 2, max: 4}", as_json=False)
    assert status == 1 and "before the first decision, with --players 3 --option hard=true --seed" in text
    assert check(*pieces, players="{min: 2, max: 4}", flags=["--players", "4"])[0] == 0
    assert check(*pieces, players="{min: 2, max: 4}", flags=["--option", "hard=no"])[0] == 0


def test_an_endless_loop_is_reported_and_the_check_stops_early(check, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 20_000)
    _, verdict = check(COUNTING, "actions:\n  spin:\n    do: 'while total < 6: total = 0'")
    assert [problem["kind"] for problem in verdict["problems"]] == ["endless_turn"]
    assert verdict["play"]["games"] == 3


def test_a_turn_that_goes_on_asking_is_endless_and_is_saved_where_it_began(check, monkeypatch):
    monkeypatch.setattr(limits, "DECISIONS", 200)
    phases = "phases:\n  a: {}\n  b: {when: turn is 3, repeat: true}\nactions:\n  wait: {during: [a, b]}"
    [problem] = check(COUNTING, phases)[1]["problems"]
    assert (problem["kind"], problem["line"]) == ("endless_turn", 9)
    assert rulekit.resume(problem["save"]).turn == 3


def test_games_that_never_end_are_a_problem_and_a_few_long_ones_a_notice(check, monkeypatch):
    monkeypatch.setattr(limits, "DECISIONS", 13)
    status, verdict = check(COUNTING, "actions:\n  wait: {}")
    assert (status, [problem["kind"] for problem in verdict["problems"]]) == (1, ["unfinished"])
    status, verdict = check(COUNTING, "actions:\n  wait: {}\n  add: {do: total += 1}")
    assert (status, [notice["kind"] for notice in verdict["notices"]]) == (0, ["unfinished"])


def test_what_never_ran_is_listed(check):
    game = """
        cards:
          used: {effect: step}
          unused: {effect: total += 2}
        rules:
          step: {do: total += size}
          size: {is: 1}
          idle: {is: 7}
        hooks:
          never: {after: step, when: total > 50, do: total = 0}
        actions:
          add: {do: resolve used}
          cheat: {when: total < 0}
    """
    status, verdict = check(COUNTING, game)
    found = [(each["section"], each["id"]) for each in verdict["play"]["never_ran"]]
    assert (status, found) == (
        0,
        [("cards", "unused"), ("rules", "idle"), ("actions", "cheat"), ("hooks", "never")],
    )


def test_a_folder_that_cannot_be_written_does_not_cost_the_report(check, tmp_path):
    (tmp_path / "kept").write_text("a file")
    [problem] = check(COUNTING, "actions:\n  add: {do: total = 1 / total}")[1]["problems"]
    assert problem["save"] is None and (tmp_path / "kept").read_text() == "a file"


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        (["--seed", "0"], 2, "--seed goes with --play"),
        (["--play", "0"], 2, "at least 1"),
        (["--play", "1", "--players", "9"], 1, "is for 2 players"),
        (["--play", "1", "--option", "x=1"], 1, 'no option "x"'),
        (["--play", "1", "--seats", "human,random"], 1, 'cannot be "human"'),
    ],
)
def test_flags_that_make_no_sense_are_refused(flags, status, words, capsys):
    assert main(["check", "tic_tac_toe", *flags]) == status
    assert words in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
@pytest.mark.usefixtures("ctrl_c_works")
def test_watch_checks_again_on_each_save_even_of_a_game_that_did_not_load(small_folder):
    folder = small_folder("include: more.yaml", COUNTING)

    def save(text):
        """In one step, so that the file is never seen empty."""
        (folder / "draft").write_text(text)
        (folder / "draft").replace(folder / "more.yaml")

    command = [sys.executable, "-m", "rulekit", "check", str(folder), "--watch", "--play", "2", "--json"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[4], stdout=subprocess.PIPE) as watching:
        verdicts = queue.Queue()
        threading.Thread(target=lambda: [verdicts.put(json.loads(line)) for line in watching.stdout]).start()
        try:
            assert "more.yaml" in verdicts.get(timeout=60)["problems"][0]["message"]
            save("actions:\n  add: {do: totl += 1}")
            assert "totl" in verdicts.get(timeout=60)["problems"][0]["message"]
            save("actions:\n  add: {do: total += 1}")
            assert verdicts.get(timeout=60)["play"]["ended"] == 2
            watching.send_signal(signal.SIGINT)
            assert watching.wait(60) == 0
        finally:
            watching.kill()
