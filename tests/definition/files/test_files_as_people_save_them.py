import unicodedata

import pytest
import yaml

from rulekit.definition.files import yaml_reader

GAME = "format: 1\nplayers: 2\ncards:\n  vase:\n    name: {}\n    copies: 2\n"


@pytest.fixture(autouse=True, params=["C", "Python"])
def parser(request, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(yaml_reader, "_LOADER", yaml.BaseLoader)


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(
            (each, "푸른 꽃병")
            for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp949")
        ),
        ("utf-8", "é"),
        ("utf-8", "😀"),
        ("cp949", "검"),
        ("cp949", "꽃병"),
        ("cp1252", "Piñata"),
        ("cp1252", "Zoë’s Ärger"),
        ("cp1252", "Ben’s vase"),
    ],
)
def test_encodings_and_line_ends_make_no_difference(load, encoding, name, line_end):
    data = GAME.format(name).replace("\n", line_end).encode(encoding)
    vase = load(files={"game.yaml": data}).game.components["vase"]
    assert (vase.name, vase.copies, str(vase.name.place)) == (name, 2, "game.yaml:5:11")


def test_korean_stored_in_parts_is_composed(load):
    assert "꽃병" in load(unicodedata.normalize("NFD", "cards: {꽃병: }")).game.components


def test_a_damaged_character_in_utf8_is_located(load):
    data = GAME.format("푸른 꽃병과 오래된 시계와 책상 X").encode("utf-8-sig").replace(b"X", b"\x81")
    load(files={"game.yaml": data}).only("\ufffd", "game.yaml:5:", "UTF-8")


@pytest.mark.parametrize(("encoding", "notices"), [("utf-8", 0), ("cp1252", 1)])
def test_a_late_accent_is_read_and_only_unicode_needs_no_notice(load, encoding, notices):
    text = "# A remark.\n" * 30_000 + GAME.format("Café")
    loaded = load(files={"game.yaml": text.encode(encoding)})
    assert loaded.game.components["vase"].name == "Café"
    assert loaded.report.count("game.yaml:30005:14: notice: this file is not Unicode") == notices


@pytest.mark.parametrize("escape", [r"\U00110000", r"\UFFFFFFFF", r"\ud800"])
def test_an_escape_that_is_no_character_is_located(load, escape):
    (problem,) = load(f'name: "a{escape}"').problems
    assert problem.place.line == 3


@pytest.mark.parametrize(
    "text", ["name: {}", "cards:\n  a:\n    name: {}", "cards:\n  {}:", "components:\n  thing: [{}]"]
)
def test_an_id_or_a_name_has_a_longest_length(load, text):
    assert load(text.format("x" * 500)).problems == []
    load(text.format("x" * 501)).only("x", "at most 500 characters")


def test_a_file_that_an_editor_gave_a_second_ending_gets_a_notice(load):
    files = {"cards/a.yaml": "", "cards/b.yaml.txt": "cards: {b: }", "cards/readme.txt": ""}
    load("include: [cards]", files=files).only("", "cards/b.yaml.txt", 'to "b.yaml"')
    load("include: [cards/b.yaml]", files=files).only("cards/b", 'Rename "b.yaml.txt"')


def test_two_cards_of_one_name_get_a_notice(load):
    load("cards: {a: {name: Urn}, b: {name: URN}, c: {name: Urn, copies: 0}}").only("URN", '"a"', '"b"')


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Choose one: draw, or pass.", "Choose one: draw, or pass."),
        ("Choose one:", "Choose one:"),
        ("“Draw 1 card.”", "Draw 1 card."),
        ("“Choose: draw.”", "Choose: draw."),
        ("“Hi” or “bye”", "“Hi” or “bye”"),
        ("Draw\xa01 card.", "Draw 1 card."),
        ("{steps}", "{steps}"),
        ("{steps} steps: go.", "{steps} steps: go."),
        ("[a, b]", "[a, b]"),
        ("[a, b] + c", "[a, b] + c"),
        ('"Run!" he said.', '"Run!" he said.'),
        ("@home", "@home"),
        ("no", "no"),
        ("1.10", "1.10"),
        ("null", "null"),
    ],
)
def test_text_reads_as_it_was_meant(load, written, meant):
    game = load(f"cards:\n  a:\n    text: {written}\n    copies: 2\n  b:\n    text: {written}\n").game
    assert [game.components[id].text for id in "ab"] == [meant, meant]
    assert game.components["a"].copies == 2


def test_code_with_a_colon_stays_one_line_of_code(load):
    game = load("rules:\n  r:\n    do: if x: y\nphases:\n  p:\n    when:\n      - if a: b\n").game
    assert (game.rules["r"].do, game.phases["p"].when) == ("if x: y", ("if a: b",))


def test_any_number_of_cards_may_have_a_colon(load):
    game = load("cards:\n" + "".join(f"  c{n}:\n    text: Choose: {n}.\n" for n in range(500))).game
    assert [each.text for each in game.components.values()] == [f"Choose: {n}." for n in range(500)]


def test_a_quotation_as_flavor_keeps_its_marks(load):
    assert load("cards:\n  a:\n    flavor: “Hello.”").game.components["a"].flavor == "“Hello.”"


def test_non_breaking_spaces_indent_and_separate(load):
    assert load("cards:\n\xa0\xa0a:\n\xa0\xa0\xa0 copies:\xa03").game.components["a"].copies == 3


@pytest.mark.parametrize("written", ["3", '"3"', "3.0", "+3", "“3”", "３"])
def test_a_number_may_be_spelt_several_ways(load, written):
    assert load(f"cards:\n  a:\n    copies: {written}").game.components["a"].copies == 3


@pytest.mark.parametrize("written", ["2.5", "1.000", "three", "9" * 5000])
def test_what_is_no_clear_whole_number_is_refused(load, written):
    load(f"cards:\n  a:\n    copies: {written}").only(written, "whole number")


@pytest.mark.parametrize(
    ("text", "at", "words"),
    [
        ("cards:\n\ta: {}", "\ta", "tab"),
        ("cards:\n  a:\n  \tname: A", "\tname", "tab"),
        ("cards:\n  a:\n    name: A\n   copies: 2", "copies", "indentation"),
        ("cards:\n  a:\n    name: A\n      copies: 2", ": 2", "continues the value above"),
        ("cards:\n  a:\n    name: A\n    copies 2\n  b: {}", "copies", "needs a colon"),
        ("cards:\n  a: {copies:2}", "copies", "space after the colon"),
        ("cards:\n  a: {text: Draw, then discard.}", "then", "a comma ends the value"),
        ("cards:\n  a: {text: Choose: draw}", ": draw", "quotes"),
        ("cards:\n  a: {name: A\n  b: {name: B}", "{name: A", "not closed"),
        ('cards:\n  a:\n    name: "A”\n', '"A', "never closed"),
        ("cards:\n  a:\n    name: *Wow\n", "*Wow", "quotes"),
        ("cards:\n  a:\n    name: !Wow\n", "!Wow", "quotes"),
        ("cards:\n  a:\n    name: # 1 fan\n", " # 1", "has no value"),
        ("cards:\n  a:\n    name: A\x1b[2J", "\x1b", "control character"),
        ("zones:\n  hand: holds: card", ": card", "second key"),
        ("setup:\n  if a:\n    b\n", "if a", '"|"'),
        ("```yaml\nname: A\n```", "```yaml", "Delete it"),
        ("name: A\n---\nname: B", "name: B", "second document"),
        ("cards:\n  a:\n    copies:3\n    name: A", ":3", "needs a space"),
        ("setup:\n  if true:\n    end turn\n  end turn\nname: A", "\n  if", 'Write "setup: |"'),
        ("setup:\n  end turn\n  if true: end turn", "\n  end", 'Write "setup: |"'),
        ("endings:\n  steal: {reads: steal}", "reads", 'stands under "endings"'),
        ("kinds: {spell: {fields: {cost: number}}}\ncards: {a: {cost: 1}}", "cost: 1", 'need a "kind"'),
    ],
)
def test_a_slip_gets_a_message_that_names_its_cause(load, text, at, words):
    load(text).only(at, words)


@pytest.mark.parametrize(
    "written",
    [
        "|\n  let 값 = 1\n  if 값:\n    target\n",
        "|-  # a target\n  t\n\n  target\n",
        ">\n  first\n  then target\n",
        '"say \\"t\\" \\u00e9\\n  target"',
        "'it''s the\n  target'",
        "plain 😀 and\n  continued target",
        "&anchor target",
        "if t: target",
        "“the target”",
    ],
)
def test_a_character_of_a_scalar_is_found_in_the_file(load, written):
    setup = load(f"about: 😀 한글\nsetup: {written}").game.setup
    place = setup.at(setup.index("target"))
    assert place.index == place.source.text.rindex("target")


def test_aliases_and_merge_keys_are_expanded(load):
    game = load("cards:\n  a: &common {copies: 2, name: A}\n  b: {<<: *common, name: B}\n  c: *common").game
    assert [(each.name, each.copies) for each in game.components.values()] == [("A", 2), ("B", 2), ("A", 2)]


def test_a_mod_given_as_the_game_is_recognised(load):
    load("change: {tables.a: 1}", head="format: 1\nfor: other\n").only("for: other", "--mod")


def test_a_hash_that_cuts_a_name_short_gets_a_notice(load):
    load("cards:\n  a:\n    name: Lucky #7\n  b:\n    name: Plain # a remark").only("#7", "begins a comment")
    load("cards:\n  a:\n    name: Agent # 1\n    text: Go. # 2 was too much").only("# 1", "begins a comment")
