import re

import pytest

import rulekit
from rulekit.api import Rules
from rulekit.definition.files.finder import gather
from rulekit.presentation.words import words_in
from rulekit.workshop.cards.spreadsheet import card_rows, write_sheet
from rulekit.workshop.diff import differences


@pytest.mark.parametrize(
    ("game", "file", "language"),
    [
        ("the_loop", "a.csv", None),
        ("clue_it", "a.csv", "ko"),
        ("clue_it", "a.xlsx", None),
        ("hanabi", "a.csv", None),
    ],
)
def test_an_unedited_sheet_changes_nothing(game, file, language, tmp_path):
    rules = rulekit.load(game)
    write_sheet(card_rows(rules, words_in(language, rules.compiled, rules.bundle)), tmp_path / file)
    modded = gather(game, [tmp_path / file])
    assert differences(rules.bundle, modded) == []
    assert Rules(modded).notices == []


def test_an_edited_text_changes_the_game_and_goes_into_saves(desk):
    desk.edit("vase", text="Gain 7 coins.").load()
    assert desk.notices == ""
    desk.rules.start(seed=1).save(desk.folder / "save.json")
    desk.path.unlink()
    game = rulekit.resume(desk.folder / "save.json")
    game.choose("play:vase")
    game.choose("play:clock#1")
    assert list(game.result.scores) == [7, 4]


def test_each_sort_of_cell_patches(desk):
    desk.edit("vase", copies="0", flavor="", rare="TRUE", sold_at="South, North Gate", notes="weak")
    cards = desk.edit("clock", stall="North Gate", worth="2,0", sold_at="", **{"numbers.gain": "5.0"}).load()
    vase, clock = cards["vase"], cards["clock"]
    assert (vase.copies, vase.flavor, vase.notes) == (0, None, "weak")
    assert (vase.fields["rare"], vase.fields["sold_at"]) == ("TRUE", ("south", "north"))
    assert (clock.fields["stall"], clock.fields["worth"], clock.fields["sold_at"]) == ("north", "2", ())
    assert clock.numbers == {"gain": 5}


def test_an_emptied_text_or_number_of_copies_is_told(desk):
    clock = desk.edit("clock", text="", copies="").load()["clock"]
    assert (clock.text, clock.copies) == (None, 1)
    assert "now has no text" in desk.notices
    assert "now has 1 copy" in desk.notices


def test_a_card_can_gain_a_number(desk):
    assert desk.edit("vase", text="Gain {gain} coins.", **{"numbers.gain": "6"}).load()["vase"].numbers == {
        "gain": 6
    }


def test_a_new_row_adds_a_card_even_if_copied_from_another(desk):
    desk.rows.append(["urn", *desk.row("vase")[1:]])
    cards = desk.add(id="lamp", text="Gain 1 coin.", worth="1", stall="south").load()
    assert (cards["urn"].name, cards["lamp"].name, cards["lamp"].kind) == ("꽃병", "Lamp", "ware")
    assert [notice.message[:21] for notice in desk.rules.notices] == ["two cards are called "]


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"text": "Gain 2 goats."}, ["cards.csv:2:9: row 2, column I (text)", "goats"]),
        ({"copies": "many"}, ["cards.csv:2:4: row 2, column D (copies)", "whole number"]),
        ({"copies": "1.5"}, ["cards.csv:2:4", "whole number"]),
        ({"worth": "1,000"}, ["cards.csv:2:5", "thousands or a fraction"]),
        ({"kind": "wear"}, ["cards.csv:2:3", 'no kind "wear"']),
        ({"stall": "nroth"}, ["cards.csv:2:6", '"north"']),
        ({"worth": ""}, ["cards.csv:2:5: row 2", 'needs a value for "worth"']),
        ({"sold_at": "north, {"}, ["cards.csv:2:8", "list"]),
        ({"flavor": "#NAME?"}, ["cards.csv:2:11", "apostrophe"]),
        ({"name": "A\x1b[2J"}, ["cards.csv:2:2", "U+001B"]),
        ({"id": "", "name": ""}, ["cards.csv:2:1", "needs an id or a name"]),
        ({"name": "x" * 501}, ["cards.csv:2:2", "at most 500 characters"]),
        ({"id": "?!"}, ["cards.csv:2:1", "cannot be an id"]),
        ({"id": "clock"}, ["cards.csv:3:1", "in row 2 too"]),
    ],
)
def test_an_error_names_its_row_and_column(desk, cells, said):
    report = desk.edit("vase", **cells).refusal()
    assert [words for words in said if words not in report] == [], report


def test_the_errors_of_a_sheet_come_in_one_run(desk):
    desk.edit("vase", copies="two", stall="nroth", text="Gain 2 goats.").edit("clock", worth="", copies="-1")
    report = desk.add(id="lamp", name="Lamp", worth="1").refusal()
    assert re.findall(r"^cards.csv:(\d+:\d+)", report, re.MULTILINE) == [
        "2:4",
        "2:6",
        "2:9",
        "3:4",
        "3:5",
        "4:6",
    ]


def test_a_new_card_with_no_text_is_told(desk):
    assert desk.add(id="lamp", name="Lamp", worth="1", stall="south").load()["lamp"].text is None
    assert '"lamp" has no text' in desk.notices


def test_a_misspelt_id_is_not_a_new_card(desk):
    desk.rows = [["id", "copies"], ["vaze", "2"]]
    assert 'Did you mean "vase"' in desk.save().refusal()


def test_unknown_columns_and_missing_rows_get_a_notice(desk):
    desk.rows = [[*desk.rows[0], "Artist"], [*desk.row("vase"), "me"]]
    assert desk.save().load()["clock"].copies == 2
    assert 'no rule reads them: "Artist"' in desk.notices
    assert "no row stay as they are: clock" in desk.quiet


def test_an_old_sheet_keeps_a_later_edit_of_the_yaml(desk):
    desk.edit_yaml("Gain 2 coins.", "Gain 9 coins.")
    desk.edit_yaml("    worth: -1\n", "    worth: -1\n    flavor: Tick.\n")
    cards = desk.edit("vase", copies="3").load()
    assert (cards["vase"].text, cards["vase"].copies, cards["clock"].flavor) == ("Gain 9 coins.", 3, "Tick.")
    assert '"vase.text" has changed at game.yaml:23:11' in desk.notices


def test_an_old_sheet_does_not_bring_back_a_deleted_card(desk):
    desk.edit_yaml("  vase:\n", "  urn:\n")
    assert "vase" not in desk.load()
    assert '"vase" is no longer in the game' in desk.notices


def test_a_cell_edited_on_both_sides_names_both(desk):
    desk.edit_yaml("Gain 2 coins.", "Gain 9 coins.")
    assert desk.edit("vase", text="Gain 5 coins.").load()["vase"].text == "Gain 5 coins."
    assert "cards.csv:2:9" in desk.notices
    assert "game.yaml:23:11 since; cards.csv wins" in desk.notices


def test_without_fingerprints_every_replacement_is_told(desk):
    desk.drop_column("fingerprint").load()
    assert desk.notices == ""
    desk.edit_yaml("Gain 2 coins.", "Gain 9 coins.")
    desk.edit_yaml("  clock:\n", "  watch:\n")
    cards = desk.edit("vase", flavor="").load()
    assert (cards["vase"].text, cards["vase"].flavor) == ("Gain 2 coins.", 'Blue, and "almost" whole.')
    for said in ('replaces "vase.text" at game.yaml:23:11', 'adds the card "clock"', "cell is empty"):
        assert said in desk.quiet


def test_an_unedited_cell_leaves_an_earlier_mod_alone(desk):
    mod = desk.folder / "rich.yaml"
    mod.write_text("for: market\nchange:\n  cards.vase.worth: 8\n  cards.clock.worth: 8\n")
    cards = desk.edit("clock", worth="5").load(mod)
    assert (cards["vase"].fields["worth"], cards["clock"].fields["worth"]) == ("8", "5")
    assert desk.notices.count("cards.csv wins") == 1
    assert "rich.yaml:4" in desk.notices


def test_a_sheet_written_from_a_sheet_carries_its_edits(desk):
    desk.edit("vase", worth="6", flavor="").add(id="lamp", text="Gain 1 coin.", worth="1", stall="south")
    desk.edit_yaml("copies: 2", "copies: 4")
    desk.export(desk.path)
    cards = desk.load()
    assert (cards["vase"].fields["worth"], cards["vase"].flavor, cards["clock"].copies) == ("6", None, 4)
    assert "lamp" in cards
    assert desk.notices == ""


def test_writing_over_an_edited_sheet_keeps_it(desk):
    desk.export()
    assert desk.kept is None
    edited = desk.edit("vase", worth="6").path.read_bytes()
    desk.export()
    assert (desk.kept.name, desk.kept.read_bytes()) == ("cards.old.csv", edited)


def test_another_games_sheet_is_refused(desk):
    with pytest.raises(rulekit.DefinitionError, match="none of these cards is in Hanabi"):
        rulekit.load("hanabi", [desk.path])


def test_a_translated_column_is_only_for_reading(desk):
    desk.export(language="ko")
    assert desk.edit("vase", **{"name (ko)": "항아리"}).load()["vase"].name == "꽃병"
    assert "only for reading" in desk.notices


def test_a_new_name_that_lost_its_letters_gets_a_notice(desk):
    desk.edit("clock", name="시계").save("cp1252").load()
    assert '"clock.name" now has "??" in it' in desk.notices


def test_a_sheet_given_as_the_game_or_without_its_ending_is_recognised(desk):
    with pytest.raises(rulekit.DefinitionError, match="a sheet, not a game"):
        rulekit.load(desk.path)
    with pytest.raises(rulekit.DefinitionError, match=r'Did you mean ".*cards\.csv"'):
        rulekit.load(desk.yaml, [desk.path.with_suffix("")])
