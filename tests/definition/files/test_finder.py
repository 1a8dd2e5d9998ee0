import json
import pickle

import pytest

from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.finder import bundled_games, gather
from rulekit.definition.loader import build
from rulekit.problems import DefinitionError, Problems, limits


@pytest.mark.parametrize("name", bundled_games())
def test_every_bundled_game_is_well_formed(name):
    problems = Problems()
    assert build(gather(name), problems).id == name
    assert not list(problems)


def test_a_game_is_found_by_its_folder_or_its_file(tmp_path, monkeypatch):
    folder = tmp_path / "내 게임 2"
    folder.mkdir()
    (folder / "game.yml").write_text("format: 1\nplayers: 2\n")
    monkeypatch.chdir(folder)
    assert {gather(each).game.id for each in (folder, str(folder / "game.yml"), ".", "game.yml")} == {
        "내 게임 2"
    }


def test_a_misspelt_game_gets_a_hint():
    with pytest.raises(DefinitionError, match='Did you mean "clue_it"'):
        gather("clue-it")


def test_includes_merge_in_order_and_each_file_once(load):
    files = {
        "cards/b.yml": "cards: {b: }\nkinds: {seat: {variables: {y: {start: 0, seen_by: owner}}}}",
        "cards/a.yaml": "cards: {a: }\nkinds: {seat: {variables: {x: {start: 0, seen_by: owner}}}}",
        "cards/._a.yaml": b"\0\5\x16",
        "cards/empty.yaml": "# nothing yet\n",
        "z.yml": "cards: {z: }",
    }
    game = load("include: [z.yaml, cards, cards\\a.yaml, standard/phrases]", files=files).game
    assert (list(game.components), list(game.kinds["seat"].variables)) == (["z", "a", "b"], ["x", "y"])
    assert game.sections["phrases"]["numbers"]["two"] == 2


def test_an_entry_in_two_files_names_both(load):
    loaded = load("include: x.yaml\ncards: {a: {name: A}}", files={"x.yaml": "cards: {a: {copies: 2}}"})
    loaded.only("a:", "x.yaml:1:9", "game.yaml:4:9")


def test_syntax_errors_of_all_files_come_together(load):
    loaded = load("include: [x.yaml, y.yaml]", files={"x.yaml": "a: [", "y.yaml": "a:\n\tb: 1"})
    assert [problem.place.source.name for problem in loaded.problems] == ["x.yaml", "y.yaml"]


def test_a_missing_include_gets_a_hint(load):
    load("include: card.yaml", files={"cards.yaml": ""}).only("card.yaml", 'Did you mean "cards.yaml"')


@pytest.mark.parametrize("entry", ["../other.yaml", "{outside}", "link.yaml", "link.yml", "linked"])
def test_an_include_cannot_leave_its_folder(load, folder, entry):
    outside = folder.parent / "other.yaml"
    outside.write_text("cards: {a: }")
    (folder / "link.yaml").symlink_to(outside)
    (folder / "linked").mkdir()
    (folder / "linked" / "x.yaml").symlink_to(outside)
    entry = entry.format(outside=outside)
    load(f"include: {entry}").only(entry, "outside")


def test_a_newer_format_is_refused_plainly(load):
    load("gadgets: 1", head="format: 2\n").only("2", "newer rulekit")


RINGS = f"components: {{k: {[f'k{n}' for n in range(2000)]}}}\n"
RINGS += "boards: {" + ", ".join(f"b{n}: {{ring: k}}" for n in range(300)) + "}"
BOMB = "tables:\n  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# " + "x" * limits.FILE_BYTES, "larger than"),
        ("tables: {a: " + "[" * 5000 + "]" * 5000 + "}", "nested"),
        (
            "tables:\n  a0: &a0 [x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
            "nested",
        ),
        (BOMB, "values"),
        (f"tables: {{a: &a {'x' * 100_000}, b: [{'*a,' * 1000}]}}", "characters"),
        ("tables: &a {a: *a}", "none above"),
        ("cards: {a: {copies: 999999}}", "components"),
        (RINGS, "too large"),
        (f"kinds: {{k: {{one_for_each: {{a: &n {[*range(999)]}, b: *n, c: *n}}}}}}", "components"),
    ],
    ids=[
        "size",
        "nesting",
        "alias nesting",
        "alias values",
        "alias text",
        "alias circle",
        "copies",
        "boards",
        "product",
    ],
)
def test_a_definition_past_a_limit_is_refused(load, text, words):
    load(text).only("", words)


def test_a_bundle_rebuilds_its_game_without_the_files(load, folder):
    files = {"locales/ko.yaml": "a: b", "mods/m/mod.yaml": "for: sample\ninclude: x.yaml", "tests/t.yaml": ""}
    load("tables: {n: 1}", files={**files, "mods/m/x.yaml": "cards: {a: }", "mods/m/locales/ko.yaml": ""})
    bundle = gather(folder, ["m"], ["tables.n=2"])
    assert [part.scenario_folder for part in bundle.parts] == [folder / "tests", None]
    saved = json.dumps(bundle.as_json())
    folder.rename(folder.with_name("gone"))
    again = Bundle.from_json(json.loads(saved))
    assert folder.parent.name not in saved
    assert again == bundle == pickle.loads(pickle.dumps(bundle))
    assert [source.name for source in again.locales] == ["locales/ko.yaml", "m/locales/ko.yaml"]
    game = build(again, Problems())
    assert (game.tables["n"], str(game.components["a"].id.place)) == ("2", "m/x.yaml:1:9")


PART = {"id": "g", "files": [{"name": "game.yaml", "text": ""}], "locales": []}


@pytest.mark.parametrize(
    "data",
    [
        None,
        {"game": PART, "mods": []},
        {"game": PART, "mods": [3], "sets": []},
        {"game": PART, "mods": [], "sets": [3]},
        {"game": {**PART, "files": []}, "mods": [], "sets": []},
        {"game": {**PART, "files": [{"name": "a", "text": 3}]}, "mods": [], "sets": []},
        {"game": PART, "mods": [PART] * limits.FILES, "sets": []},
    ],
)
def test_a_bundle_of_the_wrong_shape_is_refused(data):
    with pytest.raises(ValueError, match="source"):
        Bundle.from_json(data)
