"""Sentences drawn at random from the grammar are refused in words, or else compile and play."""

import random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from rulekit.cardtext.edition import Unread
from rulekit.cardtext.parser.grammar import SENTENCE, shortest
from rulekit.cardtext.reader import TextReader
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import Problems, Text

QUICK = settings(
    phases=[Phase.generate],
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


class Author:
    def __init__(self, rules):
        self.book = rules.compiled.expansion.phrasebook
        self.reader = TextReader(self.book, [], Problems(), lean=False)
        self._shortest = shortest(self.reader.newest.productions)
        self._ways = {}
        for production in self.reader.newest.productions:
            self._ways.setdefault(production.sort, {}).setdefault(production.phrase or production, []).append(
                production
            )

    def words(self, chance, sort=SENTENCE, depth=0):
        ways = list(self._ways[sort].values())
        plain = [way for way in ways if not way[0].phrase or way[0].phrase.rule]
        production = chance.choice(chance.choice(plain if plain and chance.random() < 0.2 * depth else ways))
        if depth > 4 and (production.phrase and production.inner and chance.random() < 0.2 * depth - 0.5):
            production = self._shortest[sort][1]
        for part in production.parts:
            if isinstance(part, FixedWord):
                yield part.shown.partition("(")[0]
            else:
                yield from self.words(chance, part, depth + bool(production.phrase) + (depth == 0))

    def read(self, text, standing, explain=True):
        host = self.book.definition.components["relic0" if standing else "card0"]
        try:
            return self.reader.read(host, Text.loose(text, "text"), standing, explain)
        except Unread as unread:
            assert unread.refusals or not explain
            assert all(0 <= refusal.offset <= len(text) and refusal.message for refusal in unread.refusals)
            return None

    def accepted(self, chance, standing):
        """Grows a text by whichever of a few random sentences keep it readable."""
        text = ""
        while not text:
            for _ in range(4):
                longer = f"{text} {' '.join(self.words(chance))}.".strip()
                text = longer if self.read(longer, standing, explain=False) and len(longer) < 220 else text
        return text


@pytest.fixture(scope="module")
def author(harbours):
    return Author(harbours.load(["Rest."], ["Whenever you sail, rest."]))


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
