"""A wording for people, beside the text that runs."""

import csv
import json

import pytest

import rulekit
from rulekit.frontends.cli.main import main

MARKET = """
include: standard/phrases
kinds: {seat: {variables: {coins: {start: 0, seen_by: everyone}}}}
cards:
  purse: {text: "Gain {n} coins.", printed: "Jingle! +{n}", numbers: {n: 2}}
  rock: {}
rules: {gain: {reads: "gain {amount} coin(s)", takes: {amount: number}, do: me.coins += amount}}
actions: {spend: {do: resolve purse}}
"""


@pytest.fixture
def run(capsys):
    def command(*argv):
        assert main([*map(str, argv)]) == 0
        return capsys.readouterr().out

    return command


def test_people_read_the_printed_wording_and_the_text_runs(small_folder, run, tmp_path):
    folder = small_folder(MARKET)
    game = rulekit.load(folder).start()
    game.choose("spend")
    assert game.view(0)["variables"]["coins[0]"] == 2
    run("cards", folder, "--html", tmp_path / "page.html")
    for shown in (run("cards", folder), (tmp_path / "page.html").read_text("utf-8")):
        assert "Jingle! +2" in shown and "Gain" not in shown
    assert "Gain 2 coins.\n  Printed as: Jingle! +2" in run("cards", folder, "--explain", "purse")


def test_it_is_translated(small_folder, run):
    folder = small_folder(MARKET)
    (folder / "locales").mkdir()
    (folder / "locales/ko.yaml").write_text("sentences: {}", encoding="utf-8")
    assert '"Jingle! +{n}" has no "ko" translation' in run("check", folder, "--lang", "ko")
    (folder / "locales/ko.yaml").write_text('sentences: {"Jingle! +{n}": "짤랑! +{n}"}', encoding="utf-8")
    assert "짤랑! +2" in run("cards", folder, "--lang", "ko")


def test_both_keys_go_through_a_sheet_and_show_in_a_diff(small_folder, run, tmp_path):
    folder, sheet = small_folder(MARKET.replace("rock: {}", "rock: {by_hand: true}")), tmp_path / "cards.csv"
    run("cards", folder, "--csv", sheet)
    assert "No differences" in run("diff", folder, "--mod", sheet)
    purse, rock = csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines())
    assert (purse["text.printed"], rock["text.by_hand"]) == ("Jingle! +{n}", "true")
    with sheet.open("w", newline="") as file:
        writer = csv.DictWriter(file, purse)
        writer.writeheader()
        writer.writerow(purse | {"text.printed": "", "text.by_hand": "Y"})
        writer.writerow(rock | {"text.printed": "Heavy.", "text.by_hand": ""})
    found = json.loads(run("diff", folder, "--mod", sheet, "--json"))["differences"]
    assert {each["path"]: each["change"] for each in found} == {
        "cards.purse.printed": "removed",
        "cards.purse.by_hand": "added",
        "cards.rock.printed": "added",
        "cards.rock.by_hand": "removed",
    }


def test_a_change_to_the_text_alone_gets_a_notice(small_folder, run):
    argv = ["check", small_folder(MARKET), "--set", "cards.purse.text=Gain 5 coins."]
    assert 'its "printed" wording is not' in run(*argv)
    assert "notice" not in run(*argv, "--set", "cards.purse.printed=Five!")


def test_fields_of_those_names_stay_fields(small_folder, run):
    folder = small_folder(
        "kinds: {card: {text: plain, fields: {printed: list of number, by_hand: truth}}}",
        "cards: {ace: {text: High., printed: [1990, 2004], by_hand: true}}",
    )
    [card] = json.loads(run("cards", folder, "--json"))
    assert (card["text"], card["fields"]) == ("High.", {"printed": [1990, 2004], "by_hand": True})
    assert "[by hand]" not in run("cards", folder)


def test_a_sheets_columns_of_those_names_stay_the_designers_own(small_folder, run, tmp_path):
    (tmp_path / "own.csv").write_text("id,printed,By hand\nrock,yes,yes\n")
    rock = json.loads(run("cards", small_folder(MARKET), "--mod", tmp_path / "own.csv", "--json"))[1]
    assert (rock["text"], rock["own_columns"]) == ("", {"printed": "yes", "By hand": "yes"})
    assert "by_hand" not in rock


def test_it_must_be_text(small_game):
    with pytest.raises(rulekit.DefinitionError, match="should be text"):
        small_game("cards: {ace: {printed: [a, b]}}")


def test_braces_hold_a_number_or_an_icon_or_get_a_notice(small_folder, run):
    folder = small_folder(MARKET.replace("+{n}", "+{n} {coin} {m}"), 'phrases: {icons: {coin: "$"}}')
    assert "Jingle! +2 $ {m}" in run("cards", folder)
    notices = json.loads(run("check", folder, "--json"))["notices"]
    assert [each["message"] for each in notices] == ['"numbers" has no "m", so this is shown as it is typed']
