"""Sheets that did not begin as rulekit's own."""

import pytest

import rulekit
from rulekit.api import Rules
from rulekit.definition.files.bundle import Bundle
from rulekit.language.check.code.functions import FUNCTIONS


@pytest.fixture
def two_kinds(desk):
    desk.edit_yaml("components:\n", "  spell: {fields: {cost: number}}\ncomponents:\n")
    desk.edit_yaml("cards:\n", "cards:\n  hex: {kind: spell, cost: 1, text: Gain 1 coin.}\n")
    return desk


def test_without_ids_rows_go_by_name(desk):
    cards = desk.write("Name\tQty", "꽃병\t3", " CLOCK \t0").load()
    assert (cards["vase"].copies, cards["clock"].copies, cards["clock"].name) == (3, 0, "Clock")
    assert desk.notices == ""


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Ben’s Lamp!", "bens_lamp"),
        ("푸른 등불", "푸른_등불"),
        ("Clock+", "clock_2"),
        ("1984", "card_1984"),
        ("🔥", "card_1f525"),
        ("Total Recall", "total_recall"),
        ("North Gate", "north_gate"),
        *((word.title(), f"{word}_card") for word in ("gain", "south", "me", "pass", "yes")),
    ],
)
def test_a_new_name_gets_an_id(desk, name, id):
    assert desk.write("name,worth,stall,text", f"{name},1,north,Gain 1 coin.").load()[id].name == name


def test_a_new_name_takes_no_function_from_the_rules(desk):
    cards = desk.write("name,worth,stall", *(f"{name},1,north" for name in FUNCTIONS)).load()
    assert [name for name in FUNCTIONS if f"{name}_card" not in cards] == []


@pytest.mark.parametrize(
    ("written", "id"), [("1", "card_1"), ("7.0", "card_7"), ("#12", "card_12"), ("ART-002", "art_002")]
)
def test_a_number_or_a_code_is_an_id(desk, written, id):
    assert desk.write("Card ID,Name,Worth,Stall", f"{written},Lamp,1,north").load()[id].name == "Lamp"


def test_a_name_that_two_cards_have_is_settled_by_the_rest_of_its_row(desk):
    desk.edit_yaml("name: 꽃병", "name: Clock")
    assert desk.write("name,stall,copies", "Clock,North Gate,5").load()["vase"].copies == 5
    assert "could be any of vase, clock" in desk.write("name,copies", "Clock,5").refusal()


def test_a_misspelt_name_is_pointed_out(desk):
    assert 'Did you mean "Clock"' in desk.write("name,copies", "Clok,5").refusal()


@pytest.mark.parametrize(
    "header",
    [
        "Title,Description,Qty,Type,Worth,Stall",
        "Card Name,Rules Text,Count,Card Type,WORTH (coins),Stall:",
        "cardName,Ability,# of copies,Category,card-worth,*stall",
        "Card,Effect,card-count,Kind,Worth,Stall",
        "이름,효과,수량,종류,worth,stall",
    ],
)
def test_the_usual_headings_are_understood(two_kinds, header):
    lamp = two_kinds.write("My cards", "", header, "Lamp,Gain 1 coin,x3,Wares,1,south").load()["lamp"]
    assert (lamp.text, lamp.copies, lamp.kind, lamp.fields["worth"]) == ("Gain 1 coin", 3, "ware", "1")
    assert two_kinds.notices == ""


def test_a_games_own_field_wins(desk):
    desk.edit_yaml("      worth:", "      count: {type: number, default: 0}\n      worth:")
    vase = desk.write("id,Card Count", "vase,4").load()["vase"]
    assert (vase.fields["count"], vase.copies) == ("4", 1)


def test_a_type_that_is_no_kind_stays_with_the_card(desk):
    assert desk.write("id,Type", "vase,Attack").load()["vase"].own_columns == {"Type": "Attack"}


@pytest.mark.parametrize("second", ["Ability", "Effect"])
def test_two_columns_that_could_be_the_text_are_both_named(desk, second):
    report = desk.write(f"id,Description,{second}", "vase,A fine vase.,Gain 1 coin.").refusal()
    assert f"columns B (Description) and C ({second}) could both be the text" in report


def test_a_column_headed_text_wins_with_a_notice(desk):
    vase = desk.write("id,Description,Text", "vase,Fine.,Gain 1 coin.").load()["vase"]
    assert (vase.text, vase.own_columns) == ("Gain 1 coin.", {"Description": "Fine."})
    assert "B (Description) and C (Text) could both be the text" in desk.notices


@pytest.mark.parametrize(
    "code",
    ["gain(2)", "me.coins += 1 # Just one.", "if me.coins > 1: gain(1)", "gain of 2", "end turn", "return"],
)
def test_code_under_effect_stays_code(desk, code):
    vase = desk.write("id,Effect", f"vase,{code}").load()["vase"]
    assert (vase.effect, vase.text) == (code, "Gain 2 coins.")


@pytest.mark.parametrize("text", ["Gain 3 coins.", "gain 3 coins", "Gain 1 coin. Gain 2 coins"])
def test_a_sentence_under_effect_is_text(desk, text):
    vase = desk.write("id,Effect", f"vase,{text}").load()["vase"]
    assert (vase.effect, vase.text) == (None, text)


def test_identical_rows_are_copies_and_others_are_not(desk):
    lamp, other = "Lamp,1,north,Gain 1 coin.,2", "Lamp,1,south,Gain 1 coin.,"
    cards = desk.write("name,worth,stall,text,qty", lamp, other, lamp, *["Clock,,,,"] * 3).load()
    assert [cards[id].copies for id in ("lamp", "lamp_2", "clock")] == [4, 1, 3]
    assert 'two cards are called "Lamp"' in desk.notices
    assert "in row 2 too" in desk.write("name,qty", "Clock,1", "Clock,2").refusal()


@pytest.mark.parametrize("column", ["text", "effect"])
@pytest.mark.parametrize("nothing", ["None", "-", "—", "n/a", "(none)"])
def test_none_and_a_dash_are_no_text(desk, column, nothing):
    lamp = desk.write(f"name,worth,stall,{column}", f"Lamp,1,north,{nothing}").load()["lamp"]
    assert (lamp.text, lamp.effect, desk.notices) == (None, None, "")


def test_the_kind_is_the_one_that_has_the_rows_fields(two_kinds):
    cards = two_kinds.write("name,cost,worth,stall", "Lamp,-,1,north", "Curse,2,,-").load()
    assert (cards["lamp"].kind, cards["curse"].kind) == ("ware", "spell")
    assert "needs a kind" in two_kinds.write("name,text", "Lamp,Gain 1 coin.").refusal()


def test_headings_totals_and_numbered_empty_rows_are_no_cards(desk):
    rows = [",North Gate,,,", "1,Lamp,1,north,2", ",North Gate,,,", "2,,,,FALSE", "# old,Rug,1,north,1"]
    cards = desk.write("id,name,worth,stall,qty", *rows, ",Total,1,,2").load()
    assert {id: card.copies for id, card in cards.items() if id not in ("vase", "clock")} == {
        "north": 1,
        "south": 1,
        "card_1": 2,
    }


def test_own_columns_stay_with_the_card_through_saves_and_export(desk):
    own = {"Art": "a.png", "Art (2)": "b.png", "v1.2": "#N/A", "Column G": "hm"}
    desk.write(
        "name,worth,stall,Art,Art,v1.2,", "Lamp,1,north,a.png,b.png,#N/A,hm", "Clock,,,c.png,,,"
    ).load()
    saved = Rules(Bundle.from_json(desk.rules.bundle.as_json())).definition.components
    desk.export(desk.path)
    for cards in (saved, desk.load()):
        assert (cards["lamp"].own_columns, cards["clock"].own_columns) == (own, {"Art": "c.png"})


def test_a_heading_that_is_not_understood_is_named_when_the_load_fails(desk):
    report = desk.write("name,Wroth,stall", "Lamp,1,north").refusal()
    assert '"Wroth": Did you mean "worth"?' in report
    assert 'needs a value for "worth"' in report


def test_a_save_goes_on_with_the_columns_that_it_was_played_with(desk):
    desk.write("id,Qty", "vase,3").load()
    stored = desk.rules.bundle.as_json()
    assert Rules(Bundle.from_json(stored)).definition.components["vase"].copies == 3
    del stored["mods"][0]["usual_headings"]
    assert Rules(Bundle.from_json(stored)).definition.components["vase"].copies == 1


@pytest.mark.filterwarnings("error")
def test_a_good_sheet_loads_without_a_warning(desk):
    desk.write("name,worth,stall,text", "Lamp,1,north,Gain 1 coin.", "Clock,2,,")
    assert rulekit.load(desk.yaml.parent, [desk.path]).definition.components["clock"].fields["worth"] == "2"
