import json
import re

import pytest

from rulekit.frontends.cli.main import main


@pytest.fixture
def check(capsys):
    """The problems and notices of `check --json`."""

    def run(*argv):
        main(["check", *map(str, argv), "--json"])
        verdict = json.loads(capsys.readouterr().out)
        return verdict["problems"] + verdict["notices"]

    return run


def _cut(path, span):
    """The file's text before a span, in it and after it, with its own line ends and any byte order mark."""
    text = path.read_bytes().decode()
    starts = [text.startswith("\ufeff"), *(found.end() for found in re.finditer("\n", text))]
    start = starts[span["line"] - 1] + span["column"] - 1
    end = starts[span["end_line"] - 1] + span["end_column"] - 1
    return text[:start], text[start:end], text[end:]


@pytest.fixture
def marked():
    return lambda folder, problem: _cut(folder / problem["file"], problem)[1]


@pytest.fixture
def apply():
    """Makes a fix's edits as an editor would, from the JSON alone."""

    def run(folder, fix):
        for edit in reversed(fix["edits"]):
            before, _, after = _cut(folder / edit["file"], edit)
            (folder / edit["file"]).write_bytes((before + edit["text"] + after).encode())

    return run
