import io
import shutil
from pathlib import Path

import pytest
from PIL import Image

import rulekit
from rulekit.definition.files.finder import bundled_games
from rulekit.editor.desk import changes, errands
from rulekit.editor.desk.catalogue import catalogue
from rulekit.editor.desk.desk import Declined, Desk
from rulekit.editor.desk.home import Home
from rulekit.problems import DefinitionError, RulekitError, SaveError

TEXT = ("cards", "silver", "text")
HEAD = "format: 1\nfor: coins\nname: Mine\n"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def modded(coins):
    """A desk over the game, with a mod that has this text, or is not there yet."""

    def open(text=None):
        if text is not None:
            Path("mine").mkdir()
            Path("mine/mod.yaml").write_text(HEAD + text, "utf-8")
        return Desk(str(coins), ["mine"])

    return open


def put(desk, path, value):
    desk.type(tuple(path.split(".")) if isinstance(path, str) else path, value)
    desk.settle()


def mod():
    return Path("mine/mod.yaml").read_text("utf-8").removeprefix(HEAD).strip("\n")


def card(desk, id="silver"):
    return desk.rules.definition.components[id]


def test_edits_make_an_ordinary_mod_that_says_only_what_differs(modded, coins):
    desk = modded()
    assert not Path("mine").exists()
    put(desk, TEXT, "Gain 3 coins. ")
    put(desk, "cards.silver.copies", "7")
    put(desk, "cards.silver.copies", "6")
    put(desk, "cards.gold.name", "Gold")
    assert mod() == "change:\n  cards.silver.text: Gain 3 coins."
    assert rulekit.load(coins, ["mine"]).definition.components["silver"].text == "Gain 3 coins."
    put(desk, TEXT, "Gain 2 coins.")
    assert (mod(), [path.name for path in Path("mine").iterdir()]) == ("", ["mod.yaml"])


@pytest.mark.parametrize(
    "written",
    [
        "change:\n  cards.silver.text: {}  # Why.",
        "change:\n  cards:\n    # Why.\n    silver:\n      text: {}",
        "change:\n  cards.silver: {{copies: 2, text: {}}}  # Why.",
        "replace:\n  # Why.\n  cards.silver:\n    text: {}",
    ],
)
def test_a_value_is_changed_where_the_mod_already_has_it(modded, written):
    desk = modded(written.format("Gain 3 coins."))
    put(desk, TEXT, "Gain 5 coins.")
    assert mod() == written.format("Gain 5 coins.")


def test_the_designers_own_game_is_edited_in_place_with_its_comments_and_line_ends(coins):
    file = coins / "cards.yaml"
    file.write_bytes(before := b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    desk = Desk(str(coins), [])
    put(desk, TEXT, "Gain 3 coins.")
    assert file.read_bytes() == before.replace(b"Gain 2 coins.", b"Gain 3 coins.")
    assert errands.add(desk, "silver", "Deck", whole=True) == "card_deck"  # The game has a zone of that name.
    assert b"card_deck:\r\n    name: Deck\r\n    copies: 6" in file.read_bytes()
    for _ in range(2):
        desk.undo()
    assert file.read_bytes() == before


def test_a_bundled_game_or_mod_gets_a_mod_of_its_own(tmp_path):
    assert Home.of("hearts", []).path == tmp_path / "my_hearts"
    home = Home.of("the_loop", ["antiquity"])
    assert (home.path, home.under) == (tmp_path / "my_antiquity", ("antiquity",))
    with pytest.raises(RulekitError, match="among the bundled games"):
        Home.of("hearts", [str(bundled_games()["hearts"] / "mods" / "mine")])
    with pytest.raises(DefinitionError, match='Did you mean "antiquity"'):
        Home.of("the_loop", ["antiquty"])


@pytest.mark.parametrize(
    ("path", "value"), [(TEXT, "Gain 3 dragons."), (("cards", "silver", "copies"), "many")]
)
def test_what_cannot_be_read_is_kept_as_a_draft_and_the_mod_still_loads(modded, coins, path, value):
    put(modded(), path, value)
    assert rulekit.load(coins, ["mine"]).definition.components["silver"].text == "Gain 2 coins."
    again = modded()
    again.settle()
    assert (again.drafts[path].value, path in again.snags) == (value, True)
    again.discard(path)
    assert not again.home.drafts.exists()


def test_a_keystroke_that_was_taken_survives_without_any_closing(modded):
    modded().type(TEXT, "Gain 9 coins.")
    again = modded()
    again.settle()
    assert card(again).text == "Gain 9 coins."


def test_a_draft_goes_in_once_something_else_lets_it(modded):
    desk = modded()
    put(desk, "players.default", "9")
    assert desk.snags
    put(desk, "players.max", "9")
    desk.settle()
    assert (desk.rules.definition.players.default, desk.drafts) == (9, {})


def test_an_outside_edit_shows_up_and_is_never_overwritten(modded):
    desk = modded("change:\n  cards.silver.text: Gain 3 coins.\n")
    desk.type(TEXT, "Gain 4 coins.")
    Path("mine/mod.yaml").write_text(
        HEAD + (theirs := "change:\n  cards.silver.text: Gain 77 coins.  # Mine.")
    )
    desk.settle()
    assert (mod(), card(desk).text, desk.snags[TEXT].clashes) == (theirs, "Gain 77 coins.", True)
    desk.insist(TEXT)
    desk.settle()
    assert mod() == theirs.replace("77 coins.", "4 coins. ")
    Path("mine/mod.yaml").write_text(HEAD + theirs)
    with pytest.raises(Declined, match="outside"):
        desk.undo()
    assert mod() == theirs


def test_typing_is_kept_while_an_outside_edit_has_broken_the_files(modded):
    desk = modded("")
    Path("mine/mod.yaml").write_text(HEAD + "change: [")
    put(desk, TEXT, "Gain 4 coins.")
    assert (desk.trouble[0].code, mod()) == ("bad-yaml", "change: [")
    with pytest.raises(DefinitionError):
        errands.remove(desk, "gold")
    Path("mine/mod.yaml").write_text(HEAD + "change:\n  cards.gold.copies: 11\n")
    desk.settle()
    assert (desk.trouble, card(desk).text, card(desk, "gold").copies) == ((), "Gain 4 coins.", 11)


def test_a_damaged_file_of_drafts_is_left_alone(modded):
    desk = modded("")
    desk.home.drafts.write_text("[{")
    with pytest.raises(SaveError, match="cannot be read"):
        desk.type(TEXT, "x")
    assert desk.home.drafts.read_text() == "[{"


def test_a_run_of_typing_is_one_step_to_undo_and_redo(modded):
    desk = modded()
    for text in ("Gain", "Gain 3 coins.", "Gain 3 coins. Draw", "Gain 3 coins. Draw a card."):
        put(desk, TEXT, text)
    desk.type(("cards", "gold", "copies"), "5")
    desk.undo()
    assert (card(desk).text, desk.drafts) == ("Gain 3 coins. Draw a card.", {})
    desk.undo()
    assert (card(desk).text, desk.revisions.to_undo) == ("Gain 2 coins.", None)
    desk.undo(forwards=True)
    desk.undo(forwards=True)
    desk.settle()
    assert (card(desk).text, card(desk, "gold").copies) == ("Gain 3 coins. Draw a card.", 5)


def test_cards_are_added_copied_and_removed(modded):
    desk = modded()
    assert errands.add(desk, "silver", "행운의 동전!", whole=False) == "행운의_동전"
    assert errands.add(desk, "silver", "7 Gold", whole=True) == "card_7_gold"
    put(desk, "cards.card_7_gold.copies", "2")
    put(desk, "cards.gold.copies", "3")
    errands.remove(desk, "gold")
    errands.remove(desk, "행운의_동전")
    entry = "  card_7_gold:\n    name: 7 Gold\n    copies: 2\n    text: Gain 2 coins."
    assert mod() == f"cards:\n{entry}\n\nremove:\n  - cards.gold"


@pytest.mark.parametrize("mods", [[], ["mine"]])
def test_each_change_can_be_reverted(coins, mods):
    desk = Desk(str(coins), mods)
    put(desk, TEXT, "Gain 3 coins.")
    put(desk, "cards.silver.flavor", "Shiny.")
    put(desk, "players.max", "5")
    errands.remove(desk, "gold")
    errands.add(desk, "copper", "Tin", whole=True)
    found = {each.path: each for each in changes.changes(desk, desk.rules.words)}
    assert found[TEXT].pieces == (("same", "Gain "), ("old", "2"), ("new", "3"), ("same", " coins."))
    assert len(found) == 5
    for path, each in found.items():
        changes.revert(desk, path, each.change == "reordered")
    assert changes.changes(desk, desk.rules.words) == []


def test_the_changes_to_an_own_game_outlast_a_restart_until_it_starts_afresh(coins):
    def changed():
        desk = Desk(str(coins), [])
        return [each.path for each in changes.changes(desk, desk.rules.words)]

    put(Desk(str(coins), []), TEXT, "Gain 3 coins.")
    put(desk := Desk(str(coins), []), "players.max", "5")
    assert sorted(changed()) == [TEXT, ("players", "max")]
    desk.start_afresh()
    assert changed() == []
    desk.home.original.write_text("[")
    assert changed() == []


def test_a_mods_own_verbs_are_reverted_too(modded):
    desk = modded(
        "phases:\n  dawn: {}\nplace:\n  phases.dawn: {before: play}\nremove:\n  - cards: [gold, market]\n"
    )
    changes.revert(desk, ("cards", "gold"), False)
    changes.revert(desk, ("phases",), True)
    assert mod() == "phases:\n  dawn: {}\nremove:\n  - cards: [market]"


def test_art_goes_into_the_mod_and_never_over_another_picture(modded):
    desk = modded()
    for colour in ("red", "blue"):
        Image.new("RGB", (8, 8), colour).save(data := io.BytesIO(), "PNG")
        errands.give_art(desk, "silver", "../../My Picture.PNG", data.getvalue())
    assert sorted(path.name for path in Path("mine/art").iterdir()) == ["silver-2.png", "silver.png"]
    assert card(desk).own_columns == {"Art": "art/silver-2.png"}
    with pytest.raises(Declined, match="picture"):
        errands.give_art(desk, "silver", "notes.png", b"not a picture")
    put(desk, ("cards", "silver", "own columns", "Art"), "")
    assert mod() == ""


@pytest.mark.parametrize("mods", [[], ["mine"]])
def test_a_sheet_comes_in_as_one_step_and_its_unreadable_texts_as_drafts(coins, mods):
    desk = Desk(str(coins), mods)
    rows = "Name;Qty;Text;Artist\nSilver;3;Gain 9 coins.;Kim\nTin;2;Gain a dragon.;\nGold;2;Be rich.;\n"
    assert errands.bring_in(desk, "mine.csv", rows.encode("utf-16"))[0] == 3
    assert (card(desk).copies, card(desk).text, card(desk).own_columns) == (
        3,
        "Gain 9 coins.",
        {"Artist": "Kim"},
    )
    assert {path[1]: each.value for path, each in desk.drafts.items()} == {
        "tin": "Gain a dragon.",
        "gold": "Be rich.",
    }
    assert rulekit.load(coins, mods).definition.components["tin"].copies == 2
    desk.undo()
    assert (changes.changes(desk, desk.rules.words), desk.drafts) == ([], {})


def test_cards_that_the_game_makes_or_only_lists_can_be_edited_too(small_folder):
    game = small_folder("""
        kinds: {tile: {one_for_each: {colour: colour}, starts_in: bag}, colour: {}, token: {starts_in: cup}}
        components: {colour: [red, blue], token: [coin, gem]}
        zones: {bag: {holds: tile, seen_by: everyone}, cup: {holds: token, seen_by: everyone}}
        actions: {wait: {}}
        endings: {done: {when: turn > 2}}
    """)
    for mods in (["mine"], []):
        desk = Desk(str(game), mods)
        paths = {
            each.id: each.path for each in catalogue(desk.rules, desk.original.game, desk.rules.words).cards
        }
        put(desk, (*paths["red_tile"], "copies"), "0")
        put(desk, (*paths["gem"], "name"), "Ruby")
        assert (card(desk, "red_tile").copies, card(desk, "gem").name, desk.drafts) == (0, "Ruby", {})
        assert {each.id for each in catalogue(desk.rules, desk.original.game, desk.rules.words).cards} == {
            *paths
        }


def test_the_games_words_are_made_again_only_when_an_edit_may_change_them(modded):
    desk = modded()
    wording = desk.wording
    put(desk, TEXT, "Gain 3 coins.")
    put(desk, "cards.silver.copies", "2")
    assert desk.wording is wording is not desk.rules.compiled.expansion
    put(desk, "cards.silver.name", "Penny")
    assert desk.wording is desk.rules.compiled.expansion


def test_a_new_card_starts_with_what_is_usual_for_its_kind(small_folder):
    game = small_folder("""
        kinds:
          card:
            fields: {cost: number, tags: {type: list of text, default: []}, rare: {type: truth, default: no}}
        cards: {a: {cost: 1, tags: [x]}, b: {cost: 3, tags: [x]}, c: {cost: 3, rare: true}}
        actions: {wait: {}}
        endings: {done: {when: turn > 2}}
    """)
    errands.add(Desk(str(game), ["mine"]), "c", "New", whole=False)
    assert Path("mine/mod.yaml").read_text().endswith("  new:\n    name: New\n    cost: 3\n    tags: [x]\n")


def test_a_revert_in_ones_own_game_leaves_no_trace_and_a_kits_tables_are_not_offered(tmp_path):
    game = shutil.copytree(bundled_games()["hex_traders"], tmp_path / "traders")
    desk, before = Desk(str(game), []), (game / "game.yaml").read_text("utf-8")
    put(desk, "components.ware.timber_ware.name", "Logs")
    changes.revert(desk, ("components", "ware", "timber_ware", "name"), False)
    assert (game / "game.yaml").read_text("utf-8") == before
    dials = catalogue(desk.rules, desk.original.game, desk.rules.words, is_mod=False).dials
    assert ("tables", "largest_offer") not in [dial.path for dial in dials]
