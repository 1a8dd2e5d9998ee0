"""The words that could come next in a sentence, in good English and the likeliest first."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from rulekit.cardtext.parser.earley import Stumble
from rulekit.cardtext.parser.grammar import ANY_NUMBER, Production
from rulekit.cardtext.vocabulary.constructions import SINGLE_WORDS
from rulekit.cardtext.vocabulary.lexicon import Word
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.cardtext.writing.speller import Said, Speller, Unsayable

_TEXTS_LEARNT = 300
_NUMBER = "#"
_WEIGHTS = (0.3, 1.5, 1.5)
"""Of how often the game's cards have a word at all, after the last word, and after the last two."""
_NOUNS = ("noun", "tally", "ranked", "countable", "kind", "called", "part", "label")
_BEFORE_NOUNS = (
    "a",
    "each",
    "all",
    "the",
    "that",
    "those",
    "this",
    "any_number",
    "with",
    "with_no",
    "with_most",
)
_REPEATS = ("there", "often", "owner")
"""A production with one of these only repeats another."""
_SEVERAL = ("all", "any_number", "those", "number_of", "with_most", "with_fewest")

_Step = tuple[Production, FixedWord]


class Continuations:
    def __init__(self, book: Phrasebook, speller: Speller) -> None:
        self._book, self._speller = book, speller
        self._articles = {*map(book.lexicon.key, book.section.get("words", {}).get("before", ()))}
        self._determiners = self._keys_of(_BEFORE_NOUNS) | {_NUMBER} | book.leeway.words("possessives")
        self._several = self._keys_of(_SEVERAL) - self._keys_of(("with",)) - book.leeway.article.keys

    def _keys_of(self, ids: Sequence[str]) -> set[str]:
        known = self._book.connectives
        return {key for id in ids if id in known for key in known[id].wordings[0].keys}

    @cached_property
    def _runs(self) -> Counter[tuple[str, ...]]:
        """How often the game's cards and examples have each run of up to three words."""
        game = self._book.definition
        cards = [(each.text, each.numbers) for each in game.components.values() if each.text]
        cards += [(rule.example, {}) for rule in game.rules.values() if rule.example]
        runs = Counter[tuple[str, ...]]()
        for text, _ in cards[:_TEXTS_LEARNT]:
            for words in self._book.lexicon.sentences(self._book.typography.words(text[:1000]), set()):
                keys = _keys(words)
                runs.update((*keys[at : at + n],) for n in (1, 2, 3) for at in range(len(keys) - n + 1))
        return runs

    def after(
        self, words: Sequence[Word], stumble: Stumble, begun: str = "", last: str = ""
    ) -> Iterator[str]:
        """`begun` is the start of the next word, and `last` the word before it as it is written."""
        before, seen = _keys(words)[-2:], set[str]()
        steps: dict[tuple[int, int], tuple[float, _Step]] = {}
        likely: dict[frozenset[str], float] = {}
        theirs, wants_noun, awaited = False, before[-1] in self._determiners, stumble.awaited
        for made, at in stumble.expected:
            part = made.parts[at]
            assert isinstance(part, FixedWord)
            theirs |= bool(at == 1 and made.phrase and made.phrase.id == "subject")
            if part.keys not in likely:
                fits = not begun or any(key.startswith(begun) for key in part.keys)
                likely[part.keys] = self._likelihood(before, part) if fits else -math.inf
            if likely[part.keys] > -math.inf and (at or begun or not made.reworded):
                score = likely[part.keys] - _oddness(made, at)
                if not at and not made.sort.after:
                    score -= 4 * (made.sort not in awaited) + 3 * ((made.sort.name in _NOUNS) != wants_noun)
                if score > steps.get(key := (id(made.wording), id(part)), (-math.inf,))[0]:
                    steps[key] = score, (made, part)
        theirs &= bool(words) and not self._is_several(words[-1].key)
        unsuited = []
        for _, step in sorted(steps.values(), key=lambda each: -each[0]):
            for offer in self._written(step, words, begun, theirs):
                if offer.casefold() not in seen and offer.casefold().startswith(begun):
                    seen.add(offer.casefold())
                    if self._suits(last, offer):
                        yield offer
                    else:
                        unsuited.append(offer)
        yield from unsuited if begun else ()

    def _suits(self, last: str, offer: str) -> bool:
        """As "a" does not suit "era", nor "an" "card"."""
        key = self._book.lexicon.key(last)
        return key not in self._articles or self._book.lexicon.spelt([key, offer])[0] == last

    def _likelihood(self, before: Sequence[str], part: FixedWord) -> float:
        lexicon = self._book.lexicon
        keys = [_NUMBER] if part is ANY_NUMBER else lexicon.forms(lexicon.key(part.shown.partition("(")[0]))
        counts = (sum(self._runs[(*before[at:], key)] for key in keys) for at in range(len(before), -1, -1))
        return sum(weight * math.log1p(count) for weight, count in zip(_WEIGHTS, counts, strict=False))

    def _written(self, step: _Step, words: Sequence[Word], begun: str, theirs: bool) -> Iterator[str]:
        """The phrase's words from there up to its next gap."""
        made, part = step
        if part is ANY_NUMBER:
            yield from ("1", "2")
            return
        spelling = part.shown.partition("(")[0]
        other = (
            ""
            if spelling.casefold().startswith(begun)
            else min((k for k in part.keys if k.startswith(begun)), key=len)
        )
        if not (made.phrase and made.wording) or part not in made.wording.parts:
            yield from [other or spelling] if spelling.isalpha() and (begun or not made.phrase) else ()
            return
        if made.phrase.role in SINGLE_WORDS or (other and not self._is_a_word(other, made)):
            return
        number = next(
            (word.key for word in reversed(words) if word.is_number or word.key in self._articles), "2"
        )
        said = Said(
            made.phrase,
            dict.fromkeys(made.wording.slots, number),
            made.wording,
            other,
            part.keys if begun else frozenset(),
        )
        try:
            pieces = [
                *self._speller.pieces(said, made.phrase.role != "name" and self._wants_several(words), theirs)
            ]
        except Unsayable:
            return
        rest = itertools.dropwhile(lambda piece: piece[0] is not part, pieces)
        run = [
            word
            for _, written in itertools.takewhile(lambda piece: not isinstance(piece[0], str), rest)
            for word in written
        ]
        if (offer := self._speller.joined(run))[:1].isalpha():
            yield offer

    def _is_a_word(self, key: str, made: Production) -> bool:
        """A wording takes more endings than English has."""
        assert made.wording
        return key in made.wording.text.casefold()

    def _is_several(self, key: str) -> bool:
        leeway = self._book.leeway
        return key in self._book.lexicon.you | leeway.words("others") or leeway.is_inflected(key)

    def _wants_several(self, words: Sequence[Word]) -> bool:
        """Going by the nearest word before that tells."""
        for word in reversed(words[-3:]):
            if word.is_number:
                return word.key != "1"
            if word.key in self._several:
                return True
            if (
                word.key
                in self._book.lexicon.prepositions | self._determiners - self._book.leeway.article.keys
            ):
                break
        return False


def _keys(words: Sequence[Word]) -> list[str]:
    """After an empty one for the start of the sentence."""
    return ["", *(_NUMBER if word.is_number else word.key for word in words)]


def _oddness(made: Production, at: int) -> float:
    """The rest of a phrase that has begun comes first, and a first wording before its others."""
    phrase, wording = made.phrase, made.wording
    odd: float = made.cost + 2 * made.reworded + 3 * any(sort.name in _REPEATS for sort in made.inner)
    if phrase and wording:
        odd += 2 * (wording is not phrase.wordings[0]) + 2 * (phrase.role == "name") + bool(phrase.whole)
        odd += 3 * (not at and wording.parts[0] is not made.parts[0]) - (phrase.rule is not None)
        odd += 2 * (not at and made.sort.name in ("number", "source", "change")) + 0.2 * len(made.parts)
    return odd - 2 * any(isinstance(part, FixedWord) for part in made.parts[:at])
