import io
import os
import sys
import time
from pathlib import Path

import pexpect
import pyte
import pytest

import rulekit
from rulekit.frontends.cli.main import main

ROOT = Path(__file__).parents[3]


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Keeps the tests' saves out of the user's own folder."""
    for name in ("HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"


@pytest.fixture
def piped(capsys, monkeypatch):
    """Runs the command with these lines as its input. Gives the status, and stdout and stderr as one."""

    def run(*argv, lines=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        status = main([*map(str, argv)])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


@pytest.fixture
def chosen():
    """The options chosen so far in a saved game."""
    return lambda path: [e["option"] for e in rulekit.resume(path).events("referee") if e["type"] == "chose"]


class Seat:
    """The real command on a pseudo-terminal, and a screen with a scrollback that shows what it prints."""

    def __init__(self, argv, width, height, env, preexec_fn):
        self.raw = b""
        self.screen = pyte.HistoryScreen(width, height, history=5000)
        self._stream = pyte.ByteStream(self.screen)
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "rulekit", *map(str, argv)],
            cwd=ROOT,
            dimensions=(height, width),
            env=os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1", "COLUMNS": "", "LINES": ""} | env,
            preexec_fn=preexec_fn,
        )
        self.process.delaybeforesend = None
        self.over = False
        self._settle()

    def _settle(self):
        """Reads until the command is at a fresh prompt, which turns bracketed paste on, or has ended."""
        fresh, deadline = b"", time.monotonic() + 60
        while not self.over and not (b"\x1b[?2004h" in fresh and fresh.endswith(b"\x1b[?25h")):
            try:
                fresh += self.process.read_nonblocking(65536, max(deadline - time.monotonic(), 0))
            except pexpect.EOF:
                self.over = True
                self.process.close()
        self.raw += fresh
        self._stream.feed(fresh)

    def press(self, keys):
        self.process.send(keys)
        self._settle()
        return self.text

    def type(self, *lines):
        for line in lines:
            self.press(f"{line}\r")
        return self.text

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def says(self, words):
        """Wherever the lines break, which depends on the length of any path in them."""
        return "".join(words.split()) in "".join(self.text.split())

    @property
    def scrollback(self):
        rows = self.screen.history.top
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)


@pytest.fixture
def sit():
    if sys.platform == "win32":
        pytest.skip("there is no pseudo-terminal")
    seats = []

    def start(*argv, size=(100, 40), env=None, preexec_fn=None):
        seats.append(Seat(argv, *size, env or {}, preexec_fn))
        return seats[-1]

    yield start
    for seat in seats:
        seat.process.close(force=True)
