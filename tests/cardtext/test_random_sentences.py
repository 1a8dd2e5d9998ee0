"""Sentences drawn at random from the grammar are refused in words, or else compile and play."""

import random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.cardtext.author import Author

QUICK = settings(
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(scope="module")
def author(harbours):
    return Author(harbours.load(["Rest."], ["Whenever you sail, rest."]), "card0", "relic0")


@settings(QUICK, max_examples=2)
@given(st.integers(0, 2**32))
def test_an_accepted_text_compiles_and_plays(harbours, author, seed):
    chance = random.Random(seed)
    played = [author.accepted(chance, False) for _ in range(8)]
    standing = [author.accepted(chance, True) for _ in range(2)]
    game = harbours.load(played, standing).start(seed=seed)
    decisions = 0
    while not game.over and decisions < 300:
        game.choose(chance.choice(game.decision.options))
        decisions += 1
    assert decisions >= 7


@settings(QUICK, max_examples=40)
@given(
    st.lists(
        st.sampled_from(["gain", "2", "coins", "if", "you", "may", ",", ".", "{", "}"]) | st.text(max_size=4)
    )
)
def test_any_typing_is_read_or_refused_in_words(author, words):
    reading = author.read(" ".join(words), False)
    assert reading is None or all(sentence.end <= len(reading.text) for sentence in reading.sentences)
