import json
import os
import pwd
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import rulekit

TWO = ("--seats", "human,human")


def test_two_programs_on_one_save_lose_no_choice_even_when_killed(chosen, piped, tmp_path):
    save = tmp_path / "games" / "s.json"
    save.parent.mkdir()
    piped("play", "tic_tac_toe", *TWO, "--save", save, lines=["b2"])
    assert json.loads(save.read_text())["rulekit_save"] == 1
    line = [sys.executable, "-m", "rulekit", "resume", save, "--json"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with (
        subprocess.Popen(line, text=True, **pipes) as one,
        subprocess.Popen(line, text=True, **pipes) as other,
    ):
        assert one.stdout.readline() == other.stdout.readline()
        for table, option in ((one, "mark:a1"), (other, "mark:c3")):
            print(option, file=table.stdin, flush=True)
            assert json.loads(table.stdout.readline())["type"] == "decision"
            table.kill()
        assert "goes on in" in other.stderr.read()
    assert piped("replay", save)[0] == piped("resume", save, lines=["a2"])[0] == 0
    assert {each.name: chosen(each) for each in save.parent.iterdir()} == {
        "s.json": ["mark:b2", "mark:a1", "mark:a2"],
        "s-2.json": ["mark:b2", "mark:c3"],
    }


def test_a_stale_terminal_says_where_it_goes_on_and_save_overwrites_nothing(chosen, sit, piped, tmp_path):
    save = tmp_path / "s.json"
    stale = sit("play", "tic_tac_toe", *TWO, "--sandbox", "--save", save)
    piped("resume", save, lines=["b2"])
    stale.type(f"save {save}")
    assert chosen(save) == ["mark:b2"]
    stale.type("set a1.mark = seat_1")
    assert stale.says(f"was changed elsewhere, so this game goes on in {tmp_path / 's-2.json'}")
    assert chosen(save) == ["mark:b2"]
    assert rulekit.resume(tmp_path / "s-2.json").view(0)["variables"]["mark[a1]"] == 1


@pytest.fixture
def read_only(piped):
    """A folder that holds `s.json` and takes no new files. Root may write anywhere, so it steps down."""
    with tempfile.TemporaryDirectory() as name:
        piped("play", "tic_tac_toe", *TWO, "--save", f"{name}/s.json", lines=["b2"])
        os.chmod(name, 0o555)
        user = os.getuid()
        try:
            if not user:
                os.setresuid(65534, 0, 0)  # The real user is the one whom `os.access` asks about.
            yield Path(name)
        finally:
            if not user:
                os.setresuid(0, 0, 0)
            os.chmod(name, 0o755)


@pytest.mark.parametrize(
    "line",
    [
        "play tic_tac_toe",
        "play tic_tac_toe --json",
        "play tic_tac_toe --save new.json",
        "resume s.json",
        "cards hanabi --html c.html",
        "simulate tic_tac_toe --html r.html",
        "new game mine",
    ],
)
def test_a_read_only_folder_is_reported_as_such(piped, read_only, monkeypatch, line):
    monkeypatch.chdir(read_only)
    monkeypatch.setenv("XDG_DATA_HOME", str(read_only))
    status, printed = piped(*line.split())
    assert (status, "is read-only" in printed) == (1, True)


def test_with_no_home_folder_a_game_is_played_and_can_be_saved_by_name(chosen, piped, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HOME")
    monkeypatch.delenv("XDG_DATA_HOME")
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    status, printed = piped("play", "tic_tac_toe", *TWO, lines=["b2", "save s.json", "a1"])
    assert (status, "There is no home folder" in printed) == (0, True)
    assert piped("resume", "s.json", lines=["c3"])[0] == 0
    assert chosen("s.json") == ["mark:b2", "mark:a1", "mark:c3"]
    assert piped("resume") == (1, "There is no home folder to keep saves in.\n")
    assert os.listdir() == ["s.json"]
