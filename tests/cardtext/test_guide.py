"""Every sentence in the tables of the guide loads in the game that its table names."""

import json
import re
import warnings
from pathlib import Path

import pytest

import rulekit
from rulekit.problems import Problems
from rulekit.workshop.cards.phrase_list import list_phrases

GUIDE = (Path(__file__).parents[2] / "docs" / "card-text.md").read_text(encoding="utf-8")
HOSTS = {
    "In The LOOP": ("the_loop", "card", {"dimension": "star"}),
    "A power in The LOOP": ("the_loop", "agent", {"home": "medieval"}),
    "A mission in The LOOP": ("the_loop", "mission", {"slots": 3}),
    "In Clue: IT": ("clue_it", "intrigue", {}),
    "In Market Town": ("market_town", "card", {"cost": 3, "types": ["action"]}),
}


def examples(game):
    """Each with its kind, its fields, and whether the guide says that it gets a notice."""
    for header, rows in re.findall(r"(?m)^\| (.*) \|\n\|[-|]+\n((?:\|.*\n)+)", GUIDE):
        host = HOSTS.get(header.split(" | ")[0], ("",))
        for cells in (row[2:-2].split(" | ") for row in rows.splitlines() if host[0] == game):
            yield cells[0], *host[1:], len(cells) == 3
            yield from ((text, *host[1:], False) for text in cells[2:])


@pytest.mark.parametrize("game", ["the_loop", "clue_it", "market_town"])
def test_the_examples_of_the_guide_load_and_only_the_doubtful_get_a_notice(game, tmp_path):
    cases = [*examples(game)]
    lines = [f"for: {game}", "cards:"]
    lines += [
        f"  text{n}: {json.dumps({'kind': kind, **fields, 'text': text})}"
        for n, (text, kind, fields, _) in enumerate(cases)
    ]
    (tmp_path / "mod.yaml").write_text("\n".join(lines), encoding="utf-8")
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        readings = rulekit.load(game, mods=[tmp_path / "mod.yaml"]).compiled.expansion.readings
    assert len(cases) > 8
    assert [text for n, (text, *_) in enumerate(cases) if readings[f"text{n}"].notices] == [
        text for text, *_, doubtful in cases if doubtful
    ], [str(each.message) for each in notices]


def load(folder, played):
    lines = ["for: the_loop", "cards:"]
    lines += [f"  c{n}: {json.dumps({'dimension': 'star', 'text': text})}" for n, text in enumerate(played)]
    (folder / "mod.yaml").write_text("\n".join(lines), encoding="utf-8")
    return rulekit.load("the_loop", mods=[folder / "mod.yaml"])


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
