"""Sentences drawn at random from the grammar are refused in words, or else play as they say."""

import random
import re

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rulekit.editor.card_text import in_plain_words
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


def course(rules, table, seed):
    """How many options each decision of a random game has, and how things stand after it."""
    played, chance, steps = table(rules), random.Random(seed), []
    while not played.game.over and len(steps) < 200:
        options = played.game.decision.options
        played.game.choose(options[chance.randrange(len(options))])
        steps.append((len(options), played.state()))
    return steps


@pytest.mark.filterwarnings("ignore:.*notice")
def test_an_accepted_text_compiles_and_plays_as_its_paraphrase_does(harbours, author, table):
    chance, expansion = random.Random(1), author.rules.compiled.expansion
    written = [[author.accepted(chance, standing) for _ in range(n)] for standing, n in enumerate((14, 2))]
    plain = [
        [
            str((in_plain_words(expansion, reading := author.read(text, standing)) or reading).text)
            for text in texts
        ]
        for standing, texts in enumerate(written)
    ]
    assert sum(map(str.__ne__, written[0], plain[0])) >= 7
    one, other = harbours.load(*written), harbours.load(*plain)
    for seed in range(6):
        assert len(steps := course(one, table, seed)) >= 7
        assert steps == course(other, table, seed)


def test_synonyms_play_alike(harbours, table):
    frames = [
        "{add|Put|Place} {2|two} crates {to|into|onto} {Cove|the Cove}.",
        "{You may|You can|If you like,} {gain|get|receive} {1 coin|a coin|one coin}.",
        "{Pay|Spend} 1 coin {to|in order to} rest.",
        "{For each|For every|Per} boat in your town, gain 1 coin.",
        "{If|Provided} Cove has {2 or more|at least 2|more than 1} crates, {gain|take} 2 coins.",
        "Add 1 crate to a town {other than|except|except for} Cove.",
    ]
    chance = random.Random(2)

    def worded(pick):
        return harbours.load(
            [re.sub(r"{(.*?)}", lambda ways: pick(ways[1].split("|")), each) for each in frames]
        )

    usual = worded(lambda ways: ways[0])
    for other in (worded(chance.choice), worded(lambda ways: ways[-1])):
        for seed in range(6):
            assert course(usual, table, seed) == course(other, table, seed)


@settings(QUICK, max_examples=40)
@given(
    st.lists(
        st.sampled_from(["gain", "2", "coins", "if", "you", "may", ",", ".", "{", "}"]) | st.text(max_size=4)
    )
)
def test_any_typing_is_read_or_refused_in_words(author, words):
    reading = author.read(" ".join(words), False)
    assert reading is None or all(sentence.end <= len(reading.text) for sentence in reading.sentences)


@pytest.mark.filterwarnings("ignore:.*notice")
def test_a_ban_or_a_replacement_on_what_players_give_compiles(harbours):
    harbours.load(
        [
            "This turn, you can't give coins to a player.",
            "This turn, if you would give 1 or more coins, gain that many score instead.",
        ]
    )
