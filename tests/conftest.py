import functools
import os
import random
import shutil
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from textwrap import dedent

import pytest

import rulekit
from rulekit.match.match import Match
from rulekit.match.seats import Sitting

pytest_plugins = ["tests.economies"]

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each command that a test starts compiles rulekit anew.


def pytest_configure(config):
    """The run has a cache of its own, which its workers and the commands that they start share."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory()
        os.environ["XDG_CACHE_HOME"] = folder.name
        config.add_cleanup(folder.cleanup)


@pytest.fixture(scope="session")
def bundled():
    """Loads a bundled game, once for all the tests."""
    return functools.cache(rulekit.load)


@pytest.fixture
def small_folder(tmp_path):
    """Writes the game `small` from pieces of YAML. The first piece begins on line 3."""

    def write(*pieces, players=2):
        text = "".join(dedent(piece).strip("\n") + "\n" for piece in pieces)
        folder = tmp_path / "small"
        folder.mkdir(exist_ok=True)
        (folder / "game.yaml").write_text(f"format: 1\nplayers: {players}\n{text}", encoding="utf-8")
        return folder

    return write


@pytest.fixture
def small_game(small_folder):
    """Loads what `small_folder` writes."""
    return lambda *pieces, players=2: rulekit.load(small_folder(*pieces, players=players))


@pytest.fixture(scope="session")
def play_at_random():
    """Plays until the game is over, so many decisions are made, or `until` holds. Gives the game."""

    def play(game, seed=1, decisions=5_000, until=lambda: False):
        chooser = random.Random(seed)
        for _ in range(decisions):
            if game.over or until():
                break
            game.choose(chooser.choice(game.decision.options))
        return game

    return play


@pytest.fixture(scope="session")
def seated():
    """A match of the game, with a person in each seat, after these choices."""

    def seat(game, *options, language=None):
        for option in options:
            game.choose(option)
        return Match(game, Sitting(["human"] * game.view(0)["players"], language))

    return seat


@pytest.fixture(scope="session")
def play_on():
    """As `play_at_random`, for a match. `until` is given the handle of the seat that decides."""

    def play(match, decisions=5_000, until=lambda seat: False):
        chooser = random.Random(1)
        for _ in range(decisions):
            if match.result or until(seat := match.seat(match.deciding)):
                break
            seat.choose(chooser.choice(seat.bare_menu().options), match.decision)

    return play


class Page(HTMLParser):
    """An HTML file: its source, its text, and each tag with its attributes."""

    def __init__(self, path):
        super().__init__()
        self.html, self.tags, self.text = path.read_text(encoding="utf-8"), [], ""
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture(scope="session")
def read_page():
    return Page


@pytest.fixture
def coins(tmp_path):
    """The folder of a small game of the designer's own, whose cards have text that runs."""
    return shutil.copytree(Path(__file__).with_name("editor") / "coins", tmp_path / "coins")
