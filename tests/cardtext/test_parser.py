"""The parser, on small grammars whose every sentence can be listed."""

import itertools
import random
from functools import cache

import pytest

from rulekit.cardtext.parser.earley import READINGS_KEPT, SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.parser.grammar import ANY_NUMBER, SENTENCE, Production, Sort, shortest
from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import limits


def grammar(*lines):
    """`id SORT part ...`: S is the sentence, a/b either word and # a number. The id - has no phrase."""

    def part(text):
        if text.isupper():
            return SENTENCE if text == "S" else Sort(text)
        return ANY_NUMBER if text == "#" else FixedWord(frozenset(text.split("/")), text)

    return [
        Production(
            part(sort),
            tuple(map(part, parts)),
            None if id == "-" else Phrase(id, "action"),
            slots=tuple(f"slot{at}" for at, text in enumerate(parts) if text.isupper()),
        )
        for id, sort, *parts in map(str.split, lines)
    ]


def words(text):
    return [Word(key, 0, 0) for key in text.split()]


def shown(reading):
    inner = " ".join(map(shown, reading.inner))
    return f"{reading.production.phrase.id}[{reading.first}:{reading.last}]" + (f"({inner})" if inner else "")


def read(productions, text):
    return [shown(reading) for reading in SentenceParser(productions).parse(words(text))]


SHOP = grammar(
    "then S S then S",
    "may S you may S",
    "gain S gain N coin/coins",
    "rest S rest",
    "- N D",
    "digits D #",
    "all N all your",
)
SUMS = grammar("gain S gain N", "sum N N N", "digits N #")


def test_a_reading_has_its_phrases_with_their_words():
    assert read(SHOP, "gain 2 coins then gain all your coin") == [
        "then[0:8](gain[0:3](digits[1:2]) gain[4:8](all[5:7]))"
    ]


def test_readings_come_in_the_order_of_their_productions():
    assert read(SHOP, "you may rest then rest") == [
        "then[0:5](may[0:3](rest[2:3]) rest[4:5])",
        "may[0:5](then[2:5](rest[2:3] rest[4:5]))",
    ]


def test_two_phrases_in_the_same_words_are_two_readings():
    twins = grammar("nap S rest", "sleep S rest", "doze S rest/doze")
    assert read(twins, "rest") == ["nap[0:1]", "sleep[0:1]", "doze[0:1]"]


def test_words_that_mean_something_to_lark_are_only_words():
    assert read(grammar('odd S %import start: | " ( ->'), '%import start: | " ( ->') == ["odd[0:6]"]


@pytest.mark.parametrize(
    ("text", "index", "expected", "could_end"),
    [
        ("", 0, "may:0 gain:0 rest:0", False),
        ("gain", 1, "digits:0 all:0", False),
        ("you may gain all coins", 4, "all:1", False),
        ("gain 2 gems then rest", 2, "gain:2", False),
        ("rest rest", 1, "then:1", True),
    ],
)
def test_a_stumble_says_what_could_come_next(text, index, expected, could_end):
    stumble = SentenceParser(SHOP).parse(words(text))
    assert (stumble.index, stumble.could_end) == (index, could_end)
    assert [f"{made.phrase.id}:{part}" for made, part in stumble.expected] == expected.split()


def test_a_stumble_need_not_be_worked_out_until_it_is_asked():
    parser = SentenceParser(SHOP)
    stumble = parser.parse(words("you may gain 2 gems"), locate=False)
    before = parser.work
    assert stumble.index == 4
    assert parser.work > before


def test_a_sentence_with_other_numbers_is_not_parsed_again():
    parser = SentenceParser(SHOP)
    found, before = parser.parse(words("gain 2 coins")), parser.work
    assert (parser.parse(words("gain 7 coin")), parser.work) == (found, before)


def test_productions_for_other_words_cost_no_work():
    small = SentenceParser(SHOP)
    large = SentenceParser(SHOP + grammar(*(f"other S gain w{n} N coins" for n in range(5000))))
    for parser in small, large:
        assert len(parser.parse(words("you may gain 2 coins"))) == 1
    assert large.work == small.work


def test_only_a_few_of_many_readings_are_kept():
    assert len(set(read(SUMS, "gain" + " 1" * 8))) == READINGS_KEPT


@pytest.mark.parametrize("text", [" 1" * 40, " 1" * 119, " 1" * 118 + " gain"], ids=["40", "119", "stumbles"])
def test_wild_ambiguity_is_given_up_on_within_the_allowance(text):
    parser = SentenceParser(SUMS)
    with pytest.raises(TooInvolved):
        parser.parse(words("gain" + text))
    assert limits.SENTENCE_WORK <= parser.work < 1.1 * limits.SENTENCE_WORK
    assert len(parser.parse(words("gain 1 1"))) == 1


def random_grammar(chance):
    lines = ["top S A"]
    for number in range(chance.randrange(4, 10)):
        parts = chance.choices(["a", "b", "c", "a/b", "S", "A", "B"], k=chance.randint(1, 3))
        parts += ["c"] * (len(parts) == 1 and parts[0].isupper())
        lines.append(f"p{number} {chance.choice('SAAB')} {' '.join(parts)}")
    made = grammar(*lines, "leaf A a", "- A B")
    usable = shortest(made)
    return [production for production in made if all(sort in usable for sort in production.inner)]


class Listed:
    """What the parser should say, found by trying everything."""

    def __init__(self, productions, keys):
        self._productions, self._keys = productions, keys
        self.rows = cache(self._rows)

    def _rows(self, parts, first, last):
        if not parts:
            return [()] * (first == last)
        if len(parts) > 1:
            return [
                left + right
                for cut in range(first + 1, last)
                for left in self.rows(parts[:1], first, cut)
                for right in self.rows(parts[1:], cut, last)
            ]
        if isinstance(parts[0], FixedWord):
            return [()] * (last == first + 1 and self._keys[first] in parts[0].keys)
        return [
            (f"{made.phrase.id}[{first}:{last}]" + (f"({' '.join(row)})" if row else ""),)
            if made.phrase
            else row
            for made in self._productions
            if made.sort == parts[0]
            for row in self.rows(made.parts, first, last)
        ]

    def expected(self, index):
        found, wanted = set(), [(SENTENCE, 0)]
        for sort, first in wanted:
            for made in (made for made in self._productions if made.sort == sort):
                for (at, part), last in itertools.product(enumerate(made.parts), range(first, index + 1)):
                    if not self.rows(made.parts[:at], first, last):
                        continue
                    if isinstance(part, Sort) and (part, last) not in wanted:
                        wanted.append((part, last))
                    elif isinstance(part, FixedWord) and last == index:
                        found.add((made, at))
        return found


@pytest.mark.parametrize("seed", range(12))
def test_no_reading_and_no_way_on_is_sifted_out(seed):
    chance = random.Random(seed)
    productions = random_grammar(chance)
    parser, keys = SentenceParser(productions), []
    for _ in range(25):
        keys = [*(keys if len(keys) < 7 else keys[:1]), *chance.choices("abc", k=chance.randint(1, 2))]
        listed, found = Listed(productions, keys), parser.parse(words(" ".join(keys)))
        readings = {reading for (reading,) in listed.rows((SENTENCE,), 0, len(keys))}
        if not isinstance(found, Stumble):
            assert set(map(shown, found)) <= readings
            assert len(found) == min(len(readings), READINGS_KEPT)
            continue
        assert not readings
        assert set(found.expected) == listed.expected(found.index)
        assert found.could_end == bool(listed.rows((SENTENCE,), 0, found.index))
        assert found.expected or found.could_end
        keys, rest = keys[: found.index], keys[found.index :]
        assert not any(key in made.parts[at].keys for made, at in found.expected for key in rest[:1])
