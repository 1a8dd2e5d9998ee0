import json

import pytest

from rulekit.frontends.cli.main import main


def test_a_sheet_comes_with_the_flags_that_it_was_written_with(run):
    printed = run(
        "cards", "clue_it", "--mod", "last_chance", "--set", "cards.peek.copies=3", "--csv", "a.csv"
    )
    flags = printed.partition("To use your edits:")[2].split()
    assert flags == ["--mod", "last_chance", "--mod", "a.csv", "--set", "cards.peek.copies=3"]


def test_a_field_that_is_called_like_a_key_of_the_json_is_kept(run, small_folder):
    game = small_folder(
        "kinds: {card: {fields: {from_text: number, worth: number}}}",
        "cards: {vase: {from_text: 2, worth: 3}}",
    )
    (card,) = json.loads(run("cards", str(game), "--json"))
    assert (card["from_text"], card["worth"], card["fields"]) == (False, 3, {"from_text": 2, "worth": 3})


def test_other_kinds_can_be_listed_and_edited_in_a_sheet(run, tmp_path):
    listed = json.loads(run("cards", "the_loop", "--kind", "agent", "--kind", "mission", "--json"))
    assert {card["kind"] for card in listed} == {"agent", "mission"}
    run("cards", "the_loop", "--kind", "agent", "--csv", "a.csv")
    sheet = tmp_path / "a.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"mr_time,Mr. Time", b"mr_time,Dr. Time"))
    (difference,) = json.loads(run("diff", "the_loop", "--mod", "a.csv", "--json"))["differences"]
    assert difference["path"] == "components.agent.mr_time.name"


def test_a_good_sheet_is_checked_quietly(run, tmp_path):
    rows = [f"Kettle {n},Star,Medieval,Draw a card.,{n}.png" for n in range(12)]
    (tmp_path / "a.csv").write_text("\n".join(["Name,Dimension,Era,Text,Art", *rows]))
    check = ("check", "the_loop", "--mod", "a.csv")
    assert len(run(*check).splitlines()) == 2
    for flag in ("--verbose", "--json"):
        printed = run(*check, flag)
        assert [said for said in ("no row", "fingerprint", "translation") if said not in printed] == []


def test_the_language_reaches_the_listing(capsys):
    assert main(["cards", "clue_it", "--lang", "ko", "--json"]) == 0
    card = json.loads(capsys.readouterr().out)[0]
    assert (card["id"], card["name"], card["moment"]) == ("red_balloon", "빨간 풍선", "when_drawn")


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (["--backs"], 2, "go with --html"),
        (["--html", "a.html", "--changed"], 2, "needs a --mod"),
        (["--html", "game.yaml"], 2, "game.html"),
        (["--html", "a.html", "--kind", "crad"], 1, '"card"'),
        (["--csv", "missing/a.csv"], 1, "I cannot write missing"),
        (["--lang", "xx"], 1, "It can be: en, ko."),
    ],
)
def test_a_wrong_request_writes_nothing(flags, status, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["cards", "clue_it" if "--csv" in flags else "hanabi", *flags]) == status
    assert said in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
