import re
import shutil
from pathlib import Path
from textwrap import indent


def test_diff_shows_both_values_with_their_lines(run):
    run("new", "game", "g")
    Path("m.yaml").write_text("for: g\nchange:\n  cards.gold.text: Gain 5 coins.\n")
    changed = 'changed card "Gold", text  (cards.yaml:13 -> m.yaml:3)\n'
    changed += indent("- Gain 4 coins.\n+ Gain 5 coins.\n", "  ")
    assert run("diff", "g", "--mod", "m.yaml") == changed + "1 difference.\n"
    run("diff", "g", status=2)


def test_diff_of_a_copy_shows_the_lines_of_code_that_differ(run):
    run("new", "game", "g")
    file = Path(shutil.copytree("g", "copy")) / "game.yaml"
    assert run("diff", "g", "copy") == "No differences.\n"
    file.write_text(file.read_text("utf-8").replace("shuffle deck", "shuffle discard"), "utf-8")
    shown = run("diff", "g", "copy")
    assert re.findall(r"(?m)^  ([-+]) +(.*)", shown) == [("-", "shuffle deck"), ("+", "shuffle discard")]
    assert "repeat" not in shown


def test_diff_prints_no_escape_code_of_a_mod(run):
    run("new", "game", "g")
    shown = run("diff", "g", "--set", r'cards.gold.name="\e[2J"')
    assert "[2J" in shown and "\x1b" not in shown
