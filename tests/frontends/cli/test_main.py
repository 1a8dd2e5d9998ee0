import os
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from rulekit.frontends.cli import output
from rulekit.frontends.cli.commands import COMMANDS
from rulekit.frontends.cli.main import main

ROOT = Path(__file__).parents[3]


def test_help_names_every_command_and_imports_no_engine():
    code = "import sys; from rulekit.frontends.cli.main import main; main(['--help']); print(*sys.modules)"
    printed = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True).stdout
    assert all(f"  {name} " in printed for name in COMMANDS)
    assert not {"rulekit.api", "rich", "yaml", "lark"} & set(printed.split())


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("paly", 'Did you mean "play"?'),
        ("play", "GAME"),
        ("play clue_it --see 1", 'no flag "--see"'),
        ("play clue_it --seed one", '"one" is not a whole number'),
        ("play clue_it --option teams", "NAME=VALUE"),
        ("play clue_it --players 3 --seats human,random", "--seats names 2 seats, but --players is 3"),
        ("check the_loop gentle.yaml", "write --mod before it"),
        ("play my game", "Put quotes around"),
        ("play clue_it --seats human, smart", "no space after the comma"),
        ("cards clue_it --csv mod.yaml", "name it mod.csv"),
        ("cards clue_it --html cards.ods", "name it cards.html"),
        ("simulate tic_tac_toe --html game.yaml", "name it game.html"),
    ],
)
def test_wrong_usage_is_status_2(line, message, capsys):
    assert main(line.split()) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play clue", "there is no game"),
        ("play tic_tac_toe --players 3", "is for 2 players"),
        ("play tic_tac_toe --seats human,smrt", 'Did you mean "smart"?'),
        ("play tic_tac_toe --lang xx", 'no translation into "xx"'),
        ("resume nothing.json", "cannot be read"),
        ("resume clue_it", "a game, not a save"),
        ("cards hanabi --csv cards.csv", 'nothing under "cards"'),
        ("cards tic_tac_toe --html cards.html", "no such cards"),
        ("play hanabi --set cards.red_1.copies=0", "components.card.red_1"),
        ("replay README.md", "is not a rulekit save"),
    ],
)
def test_bad_input_is_status_1(line, message, capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert main(line.split()) == 1
    assert message in capsys.readouterr().err


def bots_play(**how):
    command = [sys.executable, "-m", "rulekit", "play", "tic_tac_toe", "--seats", "random,random"]
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, **how)


def test_an_ascii_terminal_gets_an_ascii_board():
    done = bots_play(stdout=subprocess.PIPE, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Tic-tac-toe . Game over" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = bots_play(stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_wide_letters_are_wrapped_by_the_cells_that_they_take(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    lines = output.wrapped("균열을 제거합니다. " * 8, 2, 4)
    assert [cell_len(line) for line in lines] == [46, 41, 41, 34]
    assert output.wrapped("see " + "x" * 70, 0, 2) == ["see", "  " + "x" * 70]
