import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass

import pytest

from rulekit.frontends.cli.main import main

HOSTILE = '</p><script>a()</script> #panic() $x$ [b] @y "\\'
STALLS = f"""\
format: 1
name: Stalls
players: 2
kinds:
  ware: {{fields: {{colour: text, cost: {{type: number, default: 1}}}}, text: plain}}
  omen: {{text: plain}}
components:
  omen: {{storm: {{text: Rain.}}}}
cards:
  vase: {{kind: ware, colour: red, copies: 7, text: Blue.}}
  clock: {{kind: ware, colour: "#36c", name: {json.dumps(HOSTILE)}, text: {json.dumps(HOSTILE)}}}
  gone: {{kind: ware, colour: red, copies: 0}}
  essay: {{kind: ware, colour: "red;x:url(a)", text: {"WWWW MMMM " * 25}END}}
  poem: {{kind: omen, name: 긴이름, text: {"균열을 제거합니다. 가져옵니다. " * 8}끝말}}
actions:
  wait: {{about: Let time pass.}}
endings:
  dusk: {{when: turn > 1, says: Night falls.}}
"""


@pytest.fixture
def hostile():
    return HOSTILE


@pytest.fixture
def stalls(tmp_path, monkeypatch):
    """Writes the game into `stalls/`, with more YAML after it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "stalls").mkdir()

    def write(more=""):
        (tmp_path / "stalls/game.yaml").write_text(STALLS + more, encoding="utf-8")
        return tmp_path / "stalls"

    write()
    return write


@pytest.fixture
def printed(stalls, capsys):
    """Runs `rulekit print`, and gives what it remarks on."""

    def run(*flags, game="stalls", status=0):
        assert main(["print", game, *flags]) == status
        return capsys.readouterr().err

    return run


@pytest.fixture
def program():
    """Skips a test that needs a program which is not installed. CI installs them all."""

    def need(name):
        if not shutil.which(name) and not os.environ.get("CI"):
            pytest.skip(f"needs {name}")
        return name

    return need


@dataclass
class Paper:
    width: float
    height: float
    words: list
    """Each with its middle, in millimetres from the top left."""

    def places(self, word):
        return [(x, y) for text, x, y in self.words if text == word]

    @property
    def text(self):
        return " ".join(text for text, _, _ in self.words)


@pytest.fixture
def read_pdf(program):
    """As Poppler finds it."""
    import html

    def read(path):
        command = [program("pdftotext"), "-bbox", path, "-"]
        pages = subprocess.run(command, check=True, capture_output=True).stdout.decode().split("<page ")[1:]
        box, mm = r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)<', 25.4 / 72
        return [
            Paper(
                *(float(side) * mm for side in re.match(r'width="(\S+)" height="(\S+)"', page).groups()),
                [
                    (html.unescape(text), (float(a) + float(c)) * mm / 2, (float(b) + float(d)) * mm / 2)
                    for a, b, c, d, text in re.findall(box, page)
                ],
            )
            for page in pages
        ]

    return read
