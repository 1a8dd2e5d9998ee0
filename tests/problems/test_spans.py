import pytest

import rulekit

WORLD = """
variables:
  total: {start: 0, seen_by: everyone}
zones:
  deck: {holds: card, seen_by: everyone}
cards:
  ace: {}
endings:
  done: {when: total > 3}
"""


@pytest.mark.parametrize(
    ("action", "culprit", "code"),
    [
        ("do: total = totl + 1", "totl", "unknown-name"),
        ("do: total = doubled(1, 2)", "doubled", "unknown-name"),
        ("when: total + 2 * (total - 1)", "total + 2 * (total - 1)", "wrong-type"),
        ("do: total = [1, 2] # two", "[1, 2]", "wrong-type"),
        ("do: total = each c in deck where c is ace", "each c in deck where c is ace", "wrong-type"),
        ("do: total = count(deck, deck)", "count(deck, deck)", "wrong-arguments"),
        ("when: total == 1", "==", "bad-syntax"),
        (r'do: "total = \"한\\글\""', r"\"한\\글\"", "wrong-type"),
        (r'do: "let a = \"\u00e9\U0001F600\t\"\ntotal\x20= t\x6ftl"', r"t\x6ftl", "unknown-name"),
        ('do: "total = \\\n      totl"', "totl", "unknown-name"),
        ("do: 'total = \"it''s\"'", "\"it''s\"", "wrong-type"),
        ("when: >- # totl\n      total +\n      1", "total +\n      1", "wrong-type"),
        ("when: total > 0 and\n      totl > 0", "totl", "unknown-name"),
        ("do: |\n      if true:\n\n        total = totl\n", "totl", "unknown-name"),
        ("do: “total = totl”", "totl", "unknown-name"),
        ("wen it: true", "wen it", "unknown-key"),
        ("secret: now and then", "now and then", "wrong-type"),
        ("secret: {a: 1}", "{a: 1}", "wrong-type"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_span_covers_the_culprit(small_folder, check, marked, action, culprit, code, line_end):
    folder = small_folder(f"actions:\n  go:\n    {action}", WORLD)
    file = folder / "game.yaml"
    file.write_bytes(file.read_text("utf-8").replace("\n", line_end).encode())
    (problem,) = check(folder)
    assert (marked(folder, problem), problem["code"]) == (culprit.replace("\n", line_end), code)


def test_the_underline_goes_by_cells_and_stops_at_the_end_of_the_first_line(small_game):
    with pytest.raises(rulekit.DefinitionError) as caught:
        small_game("""actions:\n  가기: {do: 'total = ["한글",\n    "b"]'}""", WORLD)
    assert str(caught.value).splitlines()[1:3] == ["""    가기: {do: 'total = ["한글",""", " " * 24 + "^" * 8]


def test_a_cell_is_the_span_in_a_sheet_and_the_word_is_underlined(small_folder, tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("id,name,effect\nace,Ace,total = totl\n")
    with pytest.raises(rulekit.DefinitionError) as caught:
        rulekit.load(small_folder("actions:\n  go: {}", WORLD), mods=[sheet])
    (problem,) = caught.value.problems
    assert [problem.as_json()[key] for key in ("line", "column", "end_line", "end_column")] == [2, 3, 2, 4]
    assert str(problem).splitlines()[1:3] == ["  total = totl", "          ^^^^"]


def test_a_fault_found_by_playing_has_a_span_and_a_code(small_folder, check, marked, tmp_path):
    folder = small_folder("actions:\n  go: {do: total = 6 / total}", WORLD)
    (problem,) = check(folder, "--play", 2, "--keep", tmp_path)
    assert (marked(folder, problem), problem["code"], problem["fixes"]) == (
        "total = 6 / total",
        "rule-failed",
        [],
    )
