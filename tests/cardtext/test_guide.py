"""The guide's examples, and cards as newcomers have written them, load in The LOOP."""

import json
import re
from pathlib import Path

import pytest

import rulekit
from rulekit.problems import Problems
from rulekit.workshop.cards.phrase_list import list_phrases

GUIDE = (Path(__file__).parents[2] / "docs" / "card-text.md").read_text(encoding="utf-8")
WRITING = GUIDE.partition("## Writing a card")[2].partition("## Giving a game")[0]
STEPS = {"A": "draw a card", "B": "recharge your battery", "C": "move to Foo's era"}


def cells(heading, column=0):
    section = WRITING.partition(heading)[2].partition("\n\n|" if heading[0] == "#" else "\n")[2]
    rows = section.partition("---|\n")[2].partition("\n\n")[0].splitlines()
    assert rows, heading
    return [row.split("|")[column + 1].strip() for row in rows]


def sentences(heading, column=0):
    written = (text for cell in cells(heading, column) for text in cell.split(" / ") if "…" not in text)
    filled = (re.sub(r"\b[ABC]\b", lambda step: STEPS[step[0]], text) for text in written)
    return [text.replace("*test*", "Foo faces your era") for text in filled]


def fragments(heading, between):
    return [part for cell in cells(heading) for part in re.split(between, cell) if "…" not in part]


def load(folder, played, standing=()):
    lines = ["for: the_loop", "cards:"]
    lines += [f"  c{n}: {json.dumps({'dimension': 'star', 'text': text})}" for n, text in enumerate(played)]
    lines += ["components:", "  agent:"] * bool(standing)
    lines += [
        f"    a{n}: {json.dumps({'home': 'medieval', 'text': text})}" for n, text in enumerate(standing)
    ]
    (folder / "mod.yaml").write_text("\n".join(lines), encoding="utf-8")
    return rulekit.load("the_loop", mods=[folder / "mod.yaml"])


def test_the_examples_of_the_guide_load(tmp_path):
    before = {"Otherwise": "If Foo faces your era, draw a card. ", "If you": "You may discard a card. "}
    played = [
        next((opening for start, opening in before.items() if text.startswith(start)), "") + text
        for text in sentences("### Joining steps")
    ]
    played += sentences("| On a played card") + sentences("### What is refused", column=1)
    played += [
        f"Draw a card. If {test}, draw a card." for test in fragments("### Tests", ", ") if "*" not in test
    ]
    played += [f"Move to {noun}." for noun in fragments("### Narrowing", ", ")]
    quoted = re.findall(r'"([A-Z][^"…]*)"', " ".join(WRITING.split()))
    played += [text for text in quoted if len(text.split()) > 4 and not text.startswith("Whenever")]
    standing = sentences("| In standing text") + [text for text in quoted if text.startswith("Whenever ")]
    assert len(played) > 55
    readings = load(tmp_path, played, standing).compiled.expansion.readings
    assert {*played, *standing} <= {reading.text for reading in readings.values()}


def test_every_example_in_the_list_of_phrases_works():
    problems = Problems()
    listed = list_phrases(rulekit.load("the_loop"), problems)
    assert list(problems) == []
    assert all(phrase.example for phrase in listed)


def test_an_error_says_how_to_reword(tmp_path):
    cases = {
        "Move to an era with a clone and a vortex.": 'Repeat "with"',
        "This turn, whenever you move to another era, draw a card.": "Leave it out here",
        "This turn, whenever you add energy to an era with no energy, draw a card.": "Leave it out here",
        "Destroy a clon in your era.": 'Did you mean "clone"?',
    }
    with pytest.raises(rulekit.DefinitionError) as raised:
        load(tmp_path, list(cases))
    for problem, words in zip(raised.value.problems, cases.values(), strict=True):
        assert words in problem.hint
