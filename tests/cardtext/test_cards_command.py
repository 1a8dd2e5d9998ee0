import json
import re
from pathlib import Path

import pytest

from rulekit.frontends.cli.main import main

HARBOURS = str(Path(__file__).parent / "harbours")
FIELDS = "add:\n  kinds.card.fields: {cost: {type: number, default: 4}}"
TEXT = "If Cove is deserted, you may take {fee} crates from a nearby town. If you do, sail there. Rest."


@pytest.fixture
def cards(harbours, capsys):
    played = [TEXT, {"name": "Loud \u202e", "text": "Shown.", "effect": "rest"}]
    mod = harbours.mod(played, ["Whenever you sail, rest."], FIELDS)

    def run(*arguments, status=0):
        assert main(["cards", HARBOURS, "--mod", str(mod), *arguments]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_json_gives_each_card_with_its_fields(cards):
    listed = {card["id"]: card for card in json.loads(cards("--json"))}
    assert listed["card0"]["text"] == TEXT.replace("{fee}", "3")
    assert listed["card0"]["cost"] == 4
    assert {id for id, card in listed.items() if card["from_text"]} == {"card0", "relic0"}


def test_the_list_marks_text_that_is_only_shown_and_prints_no_control_character(cards):
    printed = cards()
    assert "Shown. [shown only]" in printed
    assert "\u202e" not in printed


def test_explain_shows_reach_by_indentation_and_what_a_reference_means(cards):
    lines = json.loads(cards("--explain", "card0", "--json"))["lines"]
    assert [(line["depth"], line["text"]) for line in lines if not line["note"]] == [
        (0, "When it is played:"),
        (1, "If Cove is deserted:"),
        (2, "The player may do all of this, or none:"),
        (3, "take 3 crates from a nearby town"),
        (2, 'If "take 3 crates from a nearby town" was done:'),
        (3, "sail there"),
        (1, "Rest"),
    ]
    assert '("there" means "a nearby town")' in cards("--explain", "Card0")


def test_explain_suggests_a_card_for_a_wrong_id(cards):
    assert 'Did you mean "relic0"?' in cards("--explain", "relic", status=1)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_every_phrase_has_an_example_that_loads(cards, harbours):
    phrases = json.loads(cards("--phrases", "--json"))
    examples = {phrase["id"]: phrase["example"] for phrase in phrases}
    assert examples["rules.unload"] == "Add 2 crates to your town."
    taught = {id.partition("~")[0] for id, example in examples.items() if example}
    assert {"rules.hide", "whenever.sink.boat", "choose", "either", "those", "that_many", "is_not"} <= taught
    assert {"price", "modes", "capped", "at_moment", "rules.steal"} <= taught
    assert examples["rules.extra_turn~turn."] == "Take 2 more turns."
    assert not any(re.search(r"[{(/$]", form) for phrase in phrases for form in phrase["forms"])
    texts = list(filter(None, examples.values()))
    stands = re.compile("Whenever|Once |The first time|While (?!this)|During|.*this relic").match
    harbours.load([text for text in texts if not stands(text)], [*filter(stands, texts)], FIELDS)


def test_an_example_that_does_not_work_gets_a_notice(capsys):
    assert main(["cards", HARBOURS, "--phrases", "--set", "rules.unload.example=Add crates."]) == 0
    printed = capsys.readouterr()
    assert 'this example is not a card text that uses "unload"' in printed.err
    assert "Add crates." not in printed.out
