import itertools

import pytest

from rulekit.cardtext.writing.gist import gist
from rulekit.editor.card_text import completions, in_plain_words, paraphrase, review, stumble
from rulekit.editor.right_of_way import Claim, Dropped
from rulekit.presentation.words import words_in
from rulekit.workshop.cards.explanation import outline


@pytest.fixture(scope="module")
def loop(bundled):
    return bundled("the_loop")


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


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Remove 1 ", "rift from"),
        ("Remove 2 ", "rifts from"),
        ("Remove 2 rifts from an ", "adjacent era"),
        ("Destroy all ", "clones in"),
        ("Each teammate ", "draws"),
        ("Draw a card.\nRem", "Remove"),
    ],
)
def test_the_likeliest_completion_agrees_with_the_words_before(kit, typed, first):
    assert completions(*kit, f"{typed} and more", len(typed))[0].words == first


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


@pytest.fixture(scope="module")
def town(bundled):
    rules = bundled("market_town")
    return rules, lambda text: review(rules.compiled.expansion, rules.definition.components["copper"], text)


@pytest.mark.parametrize(
    ("typed", "plain", "note"),
    [
        ("+1 Card, $2. Trash a Copper.", "Draw 1 card. Gain 2 coins. Trash a Copper from your hand.", None),
        ("Cards cost $1 less.", "This turn, cards cost 1 coin less.", None),
        (
            "Each opponent discards 2 cards.",
            "Each other player discards 2 cards from their hand.",
            "each of those players picks",
        ),
        (
            "Gain a Silver and put it onto your deck.",
            "Gain a Silver from the supply. Put that card on top of your deck.",
            '"that card" means "a Silver from the supply"',
        ),
    ],
)
def test_a_paraphrase_says_what_was_left_unsaid(town, typed, plain, note):
    rules, reviewed = town
    text, *notes = paraphrase(rules.compiled.expansion, reviewed(typed).reading, rules.words)
    assert text.text == plain
    assert any(note in each.text for each in notes) if note else not notes


def test_the_games_own_cards_read_back_from_their_paraphrases(loop, town):
    for expansion in (loop.compiled.expansion, town[0].compiled.expansion):
        readings = expansion.readings.values()
        failed = [each.text for each in readings if not in_plain_words(expansion, each)]
        assert len(failed) <= len(readings) // 20, failed


def test_texts_that_differ_in_one_point_do_not_count_as_the_same(town):
    texts = [
        "Discard a card.",
        "Discard a random card.",
        "Discard a Treasure.",
        "Discard a card from your deck.",
        "Discard up to 2 cards.",
        "Discard 2 cards.",
        "You may discard a card.",
        "Each other player discards a card.",
        "Reveal a card. Gain a Silver. Trash the revealed card.",
        "Reveal a card. Gain a Silver. Trash the gained card.",
        "Cards cost $1 less this turn.",
        "Until your next turn, cards cost $1 less.",
    ]
    assert len({gist(town[1](text).reading) for text in texts}) == len(texts)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Each other player discards a card.", 'Done by "Each other player", one after another:'),
        ("Discard a card.", '"card" is looked for in "hand", which belongs to the player'),
        ("When you gain this, +$1.", "Wherever the card is:"),
        (
            "When an opponent plays an Attack, you may reveal this to draw a card.",
            "While the card is in a hand",
        ),
        ("Worth 2 VP.", 'Its "points" is set to: 2'),
        ("Play only if you have 2 or more cards in hand. +$1.", "It can be played only if"),
        ("+$1 for each card you have drawn this turn.", "counts all that was done in this turn"),
        ("Until your next turn, cards cost $1 less.", "Until the player's next turn starts:"),
        ("At the start of your next turn, +$1.", "During the player's next turn:"),
    ],
)
def test_an_outline_covers_each_kind_of_meaning(town, typed, said):
    assert said in " ".join(row.text for row in outline(town[1](typed).reading))


@pytest.mark.parametrize(
    ("typed", "marked", "mended"),
    [
        ("Gian a Silver.", "Gian", "Gain a Silver."),
        ("+$1. Gain a Sliver, then trsah a card.", "Sliver", "+$1. Gain a Silver, then trash a card."),
        ("Sacrifice a card. +1 Buy.", "Sacrifice", "Trash a card. +1 Buy."),
        ("Grab a Silver and juggle it.", "juggle", None),
        ("Look at a random Treasure from your deck.", "a random Treasure from your deck", None),
    ],
)
def test_a_refusal_marks_its_cause_and_offers_only_what_can_be_read(town, typed, marked, mended):
    [remark] = town[1](typed).remarks
    assert typed[remark.start : remark.end] == marked
    assert [each.text for each in remark.rewordings][:1] == [*filter(None, [mended])]
    assert all(town[1](each.text).reading for each in remark.rewordings)
    assert not {*"{}"} & {*remark.hint}


@pytest.mark.parametrize(
    ("typed", "mended"),
    [("Remove 1 rfit here.", "rift"), ("Rmeove 1 rift here.", "Remove"), ("Move to medeival.", "Medieval")],
)
def test_a_spelling_fix_has_a_capital_only_where_one_belongs(kit, typed, mended):
    (remark,) = review(*kit, typed).remarks
    assert [each.words for each in remark.rewordings] == [mended]


def test_a_review_that_is_broken_off_spoils_no_later_one(kit):
    text = "Remove 7 rifts to your era, then draw 5 cards."
    for looks in (0, 3, 30):
        is_over = (n >= looks for n in itertools.count()).__next__
        with pytest.raises(Dropped):
            review(*kit, text, Claim(1, is_over))
    word = stumble(*kit, "Remove 7 rifts wildly.", Claim())
    assert (word.start, word.end) == (15, 21)
    (remark,) = review(*kit, text).remarks
    assert remark.rewordings[0].text == text.replace(" to ", " from ")
