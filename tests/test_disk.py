import os
import signal
import subprocess
import sys

import pytest

import rulekit
from rulekit.disk import write_atomically
from rulekit.frontends.cli.main import main

KILLED = """
import os, pathlib, sys
from rulekit.disk import write_atomically
setattr(os, sys.argv[2], lambda *_: os.kill(os.getpid(), 9))
pathlib.Path.replace = lambda self, target: os.replace(self, target)
write_atomically(pathlib.Path(sys.argv[1]), b"new")
"""


@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_leaves_the_old_file_and_a_draft_that_the_next_write_removes(tmp_path, moment):
    (path := tmp_path / "s").write_bytes(b"old")
    assert subprocess.run([sys.executable, "-c", KILLED, path, moment]).returncode == -signal.SIGKILL
    assert path.read_bytes() == b"old"
    write_atomically(path, b"newer")
    assert os.listdir(tmp_path) == ["s"]


def test_a_file_keeps_its_mode_and_is_replaced_only_if_asked(tmp_path):
    write_atomically(path := tmp_path / "s", b"one", replace=False)
    path.chmod(0o600)
    write_atomically(path, b"two")
    with pytest.raises(FileExistsError):
        write_atomically(path, b"three", replace=False)
    assert (path.read_bytes(), path.stat().st_mode & 0o777, os.listdir(tmp_path)) == (b"two", 0o600, ["s"])


@pytest.mark.parametrize(("typed", "written"), [("~r", "~r"), ("~/r", "home/r")])
@pytest.mark.parametrize(
    "line",
    [
        "simulate tic_tac_toe --games 2 --jobs 1 --seats random,random --html {}.html",
        "cards hanabi --html {}.html",
        "cards the_loop --csv {}.csv",
        "play tic_tac_toe --seats random,random --save {}.json",
        "new game {}",
    ],
)
def test_a_tilde_is_a_home_folder_or_else_part_of_the_name(tmp_path, monkeypatch, line, typed, written):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "home").mkdir()
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    assert main(line.format(typed).split()) == 0
    assert os.path.exists(line.split()[-1].format(written))


@pytest.mark.parametrize(
    "name", ["", "/", ".", "a\0b", "~\0", "~no_such_user/s", "x" * 300, "\ud800", "no/s"]
)
def test_a_bad_path_gives_the_api_its_own_error(bundled, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(rulekit.SaveError, match="cannot be written"):
        bundled("tic_tac_toe").start().save(name)
    with pytest.raises(rulekit.SaveError, match="cannot be read"):
        rulekit.resume(name)
    with pytest.raises(rulekit.DefinitionError):
        rulekit.load(name)
    with pytest.raises(rulekit.DefinitionError):
        rulekit.load("tic_tac_toe", [name])
