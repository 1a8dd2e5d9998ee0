import copy
import difflib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulekit.definition.files.finder import bundled_games, yaml_files
from rulekit.definition.files.sources import read_source
from rulekit.editor.desk.manuscript import value_at
from rulekit.editor.desk.rewriting import Entangled, as_read, rewritten, tree_of
from rulekit.problems import Source

TEXT = """\
# The top.
cards:
    # About a.
    a:
        name: A   # Beside.
        text: >
            Long
            text.

    # About b.
    b: {name: B, copies: 2}  # In braces.

    c:

    d:
        text: Choose one: this or that.
        cost: 007
# About the tables.
tables:
    steps: [1,   2,
            3]
    yes: {1.10: no, 2: 010}
remove:
- one  # The first.
- two
"""


def edited(text, path, value):
    """The lines that went, and those that came."""
    tree = tree_of(source := Source("game.yaml", text))
    holder = value_at(tree, path[:-1])
    holder.pop(path[-1]) if value is None else holder.update({path[-1]: value})
    return [
        line
        for line in difflib.ndiff(text.splitlines(), rewritten(source, tree).splitlines())
        if line[0] in "+-"
    ]


@pytest.mark.parametrize(
    ("path", "value", "lines"),
    [
        ("cards/a/name", "Z", ["-         name: A   # Beside.", "+         name: Z   # Beside."]),
        ("cards/a/flavor", "Lucky #7: yes", ['+         flavor: "Lucky #7: yes"']),
        ("cards/a/text", None, ["-         text: >", "-             Long", "-             text."]),
        (
            "cards/b/copies",
            "3",
            ["-     b: {name: B, copies: 2}  # In braces.", "+     b: {name: B, copies: 3}  # In braces."],
        ),
        ("cards/c", {"name": "C"}, ["+       name: C"]),
        ("cards/d/cost", "2", ["-         cost: 007", "+         cost: 2"]),
        ("cards/d/text", "Draw.", ["-         text: Choose one: this or that.", "+         text: Draw."]),
        ("cards/d", None, ["-     d:", "-         text: Choose one: this or that.", "-         cost: 007"]),
        ("cards/e", {"types": ["x", "y"]}, ["+ ", "+     e:", "+       types: [x, y]"]),
        ("tables/yes/2", "4", ["-     yes: {1.10: no, 2: 010}", "+     yes: {1.10: no, 2: 4}"]),
    ],
)
def test_only_the_lines_of_what_changed_are_touched(path, value, lines):
    assert sorted(edited(TEXT, tuple(path.split("/")), value)) == sorted(lines)


def test_a_list_keeps_the_comments_of_its_items():
    assert any(
        "# The first." in line for line in edited(TEXT, ("remove",), ["one", "three"]) if line[0] == "+"
    )


TYPED = st.text(st.sampled_from(" \n\t:#'\"{}[]-|>&*!%@`,?\\“”\xa0\u2028\x07=<~.01aé한😀"), max_size=12).map(
    as_read
)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(
    TYPED | st.sampled_from(["null", "~", "1e3", "0x10", "2024-01-01", "=", "<<", "True"]),
    st.sampled_from("abd"),
)
def test_whatever_is_typed_reads_back_as_it_was(value, card):
    tree = tree_of(source := Source("game.yaml", TEXT))
    tree["cards"][card] |= {"name": value, "tags": [value]}
    text = rewritten(source, tree)
    assert tree_of(Source("", text)) == tree
    assert all(line in text for line in TEXT.splitlines() if line.strip().startswith("#"))


def test_a_value_that_others_repeat_is_not_changed_for_them_all():
    text = "a: &usual {cost: 1}\nb: *usual\nc:\n  <<: *usual\n  name: C\n"
    assert edited(text, ("c", "cost"), "2") == ["+   cost: 2"]
    assert edited(text, ("b", "cost"), "2") == ["- b: *usual", "+ b:", "+   cost: 2"]
    with pytest.raises(Entangled):
        edited(text, ("a", "cost"), "2")


def test_every_card_and_table_of_a_real_game_can_be_rewritten():
    folder = bundled_games()["the_loop"]
    for path in [folder / "tables.yaml", *yaml_files(folder / "components"), folder / "cards/starting.yaml"]:
        tree = tree_of(source := read_source(path, path.name))
        assert rewritten(source, copy.deepcopy(tree)) == source.text
        for section in (tree.get("cards", {}), tree.get("tables", {}), *tree.get("components", {}).values()):
            for id, entry in section.items():
                section[id] = entry | {"notes": "Mine."} if isinstance(entry, dict) else "9"
        comments = [line.partition("# ")[2] for line in source.text.splitlines()]
        text = rewritten(source, tree)
        assert [comment for comment in comments if comment not in text] == []
