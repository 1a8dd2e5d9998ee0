import random
import re
import shutil
import unicodedata
from pathlib import Path

import openpyxl
import pytest

# Slips are planted at seeded spots, which any edit of a bundled game would move.
FROZEN_GAMES = Path(__file__).parents[1] / "release" / "format_1" / "played" / "games"

GAME = """format: 1
players: 2
include: [more.yaml]
options:
  mood: {values: [calm, wild], default: calm}
kinds:
  token: {fields: {worth: number}, starts_in: deck}
cards:
  ace: {kind: token, worth: 1}
zones:
  deck: {holds: token, seen_by: everyone}
variables:
  total: {start: 0, seen_by: everyone}
actions:
  go:
    name: Go on
    when: mood is "calm" and total < 9
    do: |
      for each_one in every token:
        if total mod 2 is 0 or not ace in deck:
          total += 1
        else if total is not 3:
          total += ace.worth
      shuffle deck
  rest: {name: 한글 café, when: "mood is \\"wild\\"", do: 'total = count of deck'}
"""
MORE = "endings:\n  done:\n    when: total > 3\n"


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "sample"
    folder.mkdir()
    (folder / "more.yaml").write_text(MORE)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    return folder


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("[more.yaml]", "[mroe.yaml]"),
        ("default: calm", "default: clam"),
        ("starts_in", "start_in"),
        ("starts_in: deck", "starts_in: dekc"),
        ("kind: token", "kind: tokn"),
        ("worth: 1", "wroth: 1"),
        ("worth: 1", "worth:1"),
        ("name: Go on", "name:Go"),
        ("token, seen_by: everyone", "token, seen_by: evryone"),
        ('is "calm"', "is calm"),
        ('is "calm"', "is 'calm'"),
        ('is "calm"', 'is "clam"'),
        ('is \\"wild\\"', "is wild"),
        ('mood is "', 'mood=="'),
        ('mood is "', 'mood = "'),
        (" and ", " && "),
        (" or not ", " or !"),
        (" or ", "||"),
        (" mod ", "%"),
        ("is not", "!="),
        ("else if", "elif"),
        ("for each_one", "for each each_one"),
        ("every token", "token"),
        ("is not 3:", "is not 3"),
        ("is not 3:", "is not 3 then"),
        ("ace.worth", "ace.wort"),
        ("shuffle", "shufle"),
        ("count of", "cuont of"),
        ("do: |", "do:"),
        ("format: 1", "```yaml\nformat: 1"),
        ("players: 2", "players: 2\x07"),
    ],
)
def test_a_fix_undoes_the_slip(game, check, apply, right, wrong):
    assert right in GAME
    (game / "game.yaml").write_text(GAME.replace(right, wrong, 1), encoding="utf-8")
    (fix,) = next(problem["fixes"] for problem in check(game) if problem["fixes"])
    apply(game, fix)
    assert check(game) == []
    mended = (game / "game.yaml").read_text("utf-8").strip()
    assert mended == GAME.replace("Go on", "Go" if "Go" in wrong else "Go on").strip()


@pytest.mark.parametrize(
    ("entry", "mended"),
    [
        ("{when: calm is mood}", """{when: '"calm" is mood'}"""),
        ("{do: if true then total = 1}", '{do: "if true: total = 1"}'),
        ("\n    name: Lucky #7", '\n    name: "Lucky #7"'),
    ],
)
def test_a_value_gets_quotes_where_yaml_would_misread_it(game, check, apply, entry, mended):
    (game / "more.yaml").write_text(f"{MORE}actions:\n  wait: {entry}\n")
    apply(game, check(game)[0]["fixes"][0])
    assert (game / "more.yaml").read_text() == f"{MORE}actions:\n  wait: {mended}\n"
    assert check(game) == []


def test_an_edit_fits_the_file_as_it_is_stored(game, check, apply):
    stored = "\ufeff" + unicodedata.normalize("NFD", GAME).replace("\n", "\r\n")
    (game / "game.yaml").write_bytes(stored.replace("of deck", "of dekc").encode())
    apply(game, check(game)[0]["fixes"][0])
    assert (game / "game.yaml").read_bytes() == stored.encode()


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("cards.acee.worth", "cards.ace.worth"),
        ("ace.worth", "cards.ace.worth"),
        ("cards.ace.wort", "cards.ace.worth"),
    ],
)
def test_a_mods_path_is_mended(game, check, apply, tmp_path, wrong, right):
    mod = tmp_path / "rich.yaml"
    mod.write_text(f"for: sample\nchange: {{{wrong}: 2}}\n")
    apply(tmp_path, check(game, "--mod", mod)[0]["fixes"][0])
    assert mod.read_text() == f"for: sample\nchange: {{{right}: 2}}\n"


@pytest.mark.parametrize(
    ("right", "wrong"), [("worth", "Wroth"), ("of deck", "of dekc"), ('""calm""', "calm"), ("token", "tokn")]
)
def test_a_sheet_is_mended_in_its_own_text(game, check, apply, tmp_path, right, wrong):
    text = "sep=;\r\nid;notes;kind;worth;effect\r\n"
    text += 'ace;"two;\r\nlines"; token;2;"if mood is ""calm"": total = count of deck"\r\n'
    sheet = tmp_path / "cards.csv"
    sheet.write_bytes(text.replace(right, wrong).encode())
    (fix,) = next(problem["fixes"] for problem in check(game, "--mod", sheet) if problem["fixes"])
    apply(tmp_path, fix)
    assert sheet.read_bytes() == text.encode()


def test_a_word_of_a_cards_text_is_marked_and_respelt(check, marked, apply, tmp_path):
    mod = tmp_path / "mine.yaml"
    text = 'for: the_loop\nchange:\n  cards.steam_engine.text: "Draw a card. Remove 2 rifts from your era."\n'
    mod.write_text(text.replace("Remove", "Remoove"))
    (problem,) = [each for each in check("the_loop", "--mod", mod) if each["file"] == "mine.yaml"]
    assert (marked(tmp_path, problem), problem["code"]) == ("Remoove", "unreadable-text")
    apply(tmp_path, problem["fixes"][0])
    assert mod.read_text() == text


def test_no_fix_writes_a_key_twice(game, check):
    (game / "game.yaml").write_text(GAME.replace("worth: 1", "worth: 1, wort: 2"), encoding="utf-8")
    assert [(problem["hint"], problem["fixes"]) for problem in check(game)] == [('Did you mean "worth"?', [])]


def test_no_fix_leads_into_a_workbook_a_bundled_file_or_a_flag(game, check, tmp_path, monkeypatch):
    book = openpyxl.Workbook()
    book.active.append(["id", "kind"])
    book.active.append(["ace", "tokn"])
    book.save(tmp_path / "cards.xlsx")
    found = check(game, "--mod", tmp_path / "cards.xlsx") + check(game, "--set", "cards.acee.worth=2")
    (game / "game.yaml").write_text(GAME.replace("of deck", "of dekc"), encoding="utf-8")
    for module in ("finder", "sources"):
        monkeypatch.setattr(f"rulekit.definition.files.{module}.GAMES", tmp_path)
    found += check("sample")
    assert [problem["fixes"] for problem in found if "Did you mean" in problem["hint"]] == [[], [], []]


def _misspelt(found, chooser):
    at = chooser.randrange(1, len(found[0]) - 1)
    return found[0][:at] + chooser.choice(["", found[0][at] * 2]) + found[0][at + 1 :]


SLIPS = [
    (r"\b[a-z_]{6,}\b", _misspelt),
    (r"\b[a-z_]{6,}\b", _misspelt),
    (r"\b[a-z_]{5,}(?=:)", _misspelt),
    (r"(?<= )is(?= )", lambda *_: "=="),
    (r"(?<= )and(?= )", lambda *_: "&&"),
    (r"else if", lambda *_: "elif"),
    (r"(?<=  )for(?= \w+ in )", lambda *_: "for each"),
    (r"(?<=in )every ", lambda *_: ""),
]


@pytest.mark.parametrize(
    ("name", "rounds"),
    [("leduc_poker", 30), ("connect_four", 20), ("hanabi", 20), ("clue_it", 6), ("the_loop", 6)],
)
def test_any_fix_of_a_planted_slip_keeps_the_yaml_valid_and_removes_its_problem(
    tmp_path, check, apply, name, rounds
):
    folder = shutil.copytree(
        FROZEN_GAMES / name, tmp_path / name, ignore=shutil.ignore_patterns("mods", "locales")
    )
    chooser, restored = random.Random(name), 0
    texts = {path: path.read_text("utf-8") for path in sorted(folder.rglob("*.yaml"))}
    for _ in range(rounds):
        pattern, slip = chooser.choice(SLIPS)
        spots = [
            (path, found)
            for path, text in texts.items()
            for found in re.finditer(pattern, text)
            if not re.search("#|about:|says:|name:", text[text.rfind("\n", 0, found.start()) : found.start()])
        ]
        if not spots:
            continue
        path, found = chooser.choice(spots)
        line = found.string.count("\n", 0, found.start()) + 1
        path.write_text(
            found.string[: found.start()] + slip(found, chooser) + found.string[found.end() :], "utf-8"
        )
        problems = [each for each in check(folder) if each["fixes"]]
        if problems:
            # A misspelt declaration shows where it is used, and is mended there.
            problem = next((each for each in problems if each["line"] == line), problems[0])
            apply(folder, problem["fixes"][0])
            after = check(folder)
            assert not [each for each in after if each["code"] == "bad-yaml"], problem
            assert problem not in after
            restored += not after and path.read_text("utf-8") == found.string
        for each, text in texts.items():
            each.write_text(text, "utf-8")
    assert restored >= rounds // 4
