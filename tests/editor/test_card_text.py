import pytest

import rulekit
from rulekit.editor.card_text import completions, paraphrase, review
from rulekit.presentation.words import words_in


@pytest.fixture(scope="module")
def loop():
    return rulekit.load("the_loop")


@pytest.fixture(scope="module")
def kit(loop):
    return loop.compiled.expansion, loop.definition.components["patch_kit"]


@pytest.mark.parametrize(
    ("typed", "wanted", "unwanted"),
    [
        ("", "Remove", "your era"),
        ("Draw a card. rem", "Remove", "Draw"),
        ("Remove 2 ", "rifts", "Remove"),
        ("Remove 2 rifts from y", "your era", "an"),
    ],
)
def test_completions_fit_the_sentence_so_far(kit, typed, wanted, unwanted):
    offered = [each.words for each in completions(*kit, typed, len(typed))]
    assert any(words.startswith(wanted) for words in offered)
    assert unwanted not in offered


def test_nothing_is_offered_after_a_slip(kit):
    assert completions(*kit, "Zorp 2 rifts ", 13) == []


@pytest.mark.parametrize(
    ("typed", "marked"),
    [
        ("Draw a card. Remove 2 rifts to your era.", "to"),
        ("Remvoe 2 rifts from your era. Draw a card.", "Remvoe"),
    ],
)
def test_a_slip_is_marked_and_its_rewording_can_be_read(kit, typed, marked):
    [remark] = review(*kit, typed).remarks
    assert typed[remark.start : remark.end] == marked
    mended = remark.rewordings[0].text
    assert "Remove 2 rifts from your era." in mended and "Draw a card." in mended
    assert review(*kit, mended).reading


def test_a_paraphrase_names_no_code_and_speaks_the_language(loop, kit):
    reading = review(*kit, "You may remove 3 rifts from an adjacent era.").reading
    said = " ".join(row.text for row in paraphrase(kit[0], reading, loop.words))
    assert "picks" in said and "remove_rifts" not in said
    [korean] = paraphrase(kit[0], reading, words_in("ko", loop.compiled, loop.bundle))
    assert "3개" in korean.text
