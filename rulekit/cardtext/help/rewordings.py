"""For a sentence that has no reading, finds small changes that keep its meaning and that the card accepts."""

from __future__ import annotations

import difflib
import itertools
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from rulekit.cardtext.parser.earley import SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.parser.grammar import ANY_NUMBER
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.lexicon import PLACEHOLDER, Refusal, Word
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, read_wording
from rulekit.cardtext.writing.speller import Speller
from rulekit.cardtext.writing.word_sense import Part
from rulekit.definition.files.tree import listed
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.problems import Problems, Source, Text, limits

_OFFERS = 3
_TRIES = 12
_LOCATING = 4
"""To find where a try stumbles takes as long as so many tries."""
_CHANGES = 4
_FEW = 3
"""Where more words than this could come next, any one of them would be a guess."""
_NEAR = 4
"""A sentence can stumble so many words after its fault."""

Judge = Callable[[str], Hashable]
"""What the card means with this sentence in place of its own. Nothing if it is refused."""


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    new: str
    is_spelling: bool = False


@dataclass(frozen=True)
class Offer:
    sentence: str
    changes: tuple[Change, ...]
    """The first is placed in the sentence as it was written."""


@cache
def _table() -> Mapping[Text, Text | list[Text]]:
    text = files(__package__).joinpath("rewordings.yaml").read_text(encoding="utf-8")
    tree = read_tree(Source("rewordings.yaml", text), Problems())
    assert isinstance(tree, Mapping)
    return tree


class Reworder:
    def __init__(self, book: Phrasebook, parser: SentenceParser, speller: Speller) -> None:
        self._book, self._parser, self._speller = book, parser, speller
        self._words: Callable[[str], list[Word]] = book.typography.words
        self.allowance = 5 * limits.SENTENCE_WORK
        """For all the texts of one game, so that a file full of faults is still checked quickly."""

    @cached_property
    def _patterns(self) -> list[tuple[Sequence[frozenset[str]], tuple[Part, ...], Sequence[Text]]]:
        found = []
        for words, others in _table().items():
            for parts in read_wording(words, self._book.lexicon, any_plural=True).variants():
                needed = [part.keys for part in parts if isinstance(part, FixedWord)]
                found.append((needed, parts, listed(others)))
        return sorted(found, key=lambda each: -len(each[0]))

    def offers(self, sentence: str, words: Callable[[str], list[Word]], judge: Judge) -> list[Offer]:
        """The smallest first, and no two that mean the same. `words` cuts a sentence into words."""
        self._words, before = words, self._parser.work
        found: dict[Hashable, Offer] = {}
        try:
            for offer in self._readable(Offer(sentence, ()), before):
                if meaning := judge(offer.sentence):
                    found.setdefault(meaning, offer)
                if len(found) == _OFFERS:
                    break
        except (TooInvolved, Refusal):
            pass
        finally:
            self.allowance -= self._parser.work - before
            self._parser.work = before
        return [*found.values()]

    def _readable(self, written: Offer, before: int) -> Iterator[Offer]:
        """Changes go on from a try that gets further, until some sentence has a reading."""
        waiting, tried, tries = [(written, len(written.sentence) + 1)], {written.sentence}, 0
        for offer, left in waiting:
            words = self._words(offer.sentence)
            if not self._book.lexicon.full_stops.isdisjoint(word.key for word in words):
                continue
            if all(map(self._knows, words)):
                tries += _LOCATING * bool(offer.changes)
                stumble = self._parser.parse(words, locate=False)
                if tries >= _TRIES or not isinstance(stumble, Stumble):
                    continue
                at = stumble.index
                if (
                    rest := len(offer.sentence) - (words[at].start if at < len(words) else words[-1].end)
                ) >= left:
                    continue
                changes = self._at_stumble(offer.sentence, words, stumble)
            else:
                rest, changes = left, self._of_unknown(offer.sentence, words)
            later, is_done = [], False
            for new in (self._changed(offer, change) for change in changes):
                if new.sentence in tried or not (said := self._words(new.sentence)):
                    continue
                tried.add(new.sentence)
                if tries >= _TRIES or len(tried) > 10 * _TRIES or self._parser.work - before > self.allowance:
                    return
                if all(map(self._knows, said)):
                    tries += 1
                    if self._has_reading(said):
                        is_done = True
                        yield new
                        continue
                later.append((new, rest))
            if is_done:
                return
            waiting += later[:_FEW] * (len(offer.changes) < _CHANGES - 1)

    def _knows(self, word: Word) -> bool:
        return self._parser.knows(word) or word.key in self._book.lexicon.full_stops

    def _has_reading(self, words: Sequence[Word]) -> bool:
        sentences = self._book.lexicon.sentences(words, self._book.abbreviations)
        return not any(isinstance(self._parser.parse(each, locate=False), Stumble) for each in sentences)

    def _changed(self, offer: Offer, change: Change) -> Offer:
        text = offer.sentence
        head, tail = text[: change.start], text[change.end :]
        if before := re.search(r"\b([Aa])n? +\Z", head):  # "a" or "an", for the word that now follows
            article = self._book.lexicon.spelt(["a", (change.new + tail).lstrip()])[0]
            head = f"{head[: before.start()]}{before[1]}{article[1:]} "
        new = re.sub(r" +(?=[ ,.;:]|\Z)|^[ ,]+", "", head + change.new + tail)
        return Offer(capitalised(new) if text[:1].isupper() else new, (*offer.changes, change))

    def _of_unknown(self, text: str, words: Sequence[Word]) -> Iterator[Change]:
        """A word that no phrase has must go, wherever the sentence stumbles."""
        at = next(at for at, word in enumerate(words) if not self._knows(word))
        usual = [*self._from_table(text, words, range(at, at + 1))]
        yield from usual
        if not usual and words[at].key.isalpha() and not self._is_advised(words[at]):
            yield from self.spellings(text, words[at])

    def _is_advised(self, word: Word) -> bool:
        return any(word.key in wording.keys for wording, _ in self._book.advice)

    def spellings(self, text: str, word: Word, stumble: Stumble | None = None) -> Iterator[Change]:
        """Only a slip of the fingers: "remove" is no way to write "move"."""
        parts = _expected(stumble) if stumble else self._parser.words
        alike = {part.shown: part for part in parts if part.shown[:1].casefold() == word.key[0]}
        # A word that also begins a card's name is offered in small letters.
        spelt = sorted((each for part in alike.values() for each in self._spelt(part)), key=str.islower)
        shown = {each.casefold(): each for each in spelt}
        written = text[word.start : word.end]
        near = [key for key in shown if abs(len(key) - len(word.key)) < 3]
        closest = difflib.get_close_matches(word.key[:40], near, n=_FEW, cutoff=0.6)
        if any(each.is_number and each.key != "1" for each in [*self._words(text[: word.start])][-1:]):
            closest.sort(key=lambda key: not self._book.leeway.is_inflected(key))  # "2 cards"
        for close in closest:
            if _slips(word.key, close) <= 1 + (len(close) > 7) and len(close) > 2:
                new = capitalised(shown[close]) if written[:1].isupper() else shown[close]
                yield Change(
                    word.start, word.end, new.upper() if written.isupper() else new, is_spelling=True
                )

    def _spelt(self, part: FixedWord) -> list[str]:
        stem = part.shown.partition("(")[0]
        return [stem, self._speller.inflected(stem, part.keys)] if stem.isalpha() else []

    def _at_stumble(self, text: str, words: Sequence[Word], stumble: Stumble) -> Iterator[Change]:
        at, lexicon = stumble.index, self._book.lexicon
        yield from self._from_table(text, words, range(at - _NEAR, at + 2))
        yield from self._verbs_own_preposition(words[: at + 1])
        if at == len(words):
            return
        word = words[at]
        placing = [*{p.shown: p for p in _expected(stumble, plain=True) if p.keys & lexicon.prepositions}]
        if len(placing) <= _FEW and words[at - 1].key not in ("and", "or"):
            replaces = word.key in lexicon.prepositions
            for each in placing:
                yield Change(
                    word.start, word.end, each if replaces else f"{each} {text[word.start : word.end]}"
                )
        if at and words[at - 1].key == word.key:
            yield Change(words[at - 1].end, word.end, "")

    def _verbs_own_preposition(self, words: Sequence[Word]) -> Iterator[Change]:
        """In "take 2 to A", "to" can begin the next step, so the sentence stumbles only later."""
        placing = self._book.lexicon.prepositions
        verb = next(
            (at for at in reversed(range(len(words))) if words[at].key in self._book.verbs), len(words)
        )
        if word := next((word for word in words[verb:] if word.key in placing), None):
            actions = (each for each in self._book.rules if each.role == "action")
            wordings = [w for each in actions for w in each.wordings if _begins(w.parts[0], words[verb])]
            if all(word.key not in wording.keys for wording in wordings):
                parts = (
                    part for wording in wordings for part in wording.parts if isinstance(part, FixedWord)
                )
                for each in [*{part.shown: None for part in parts if part.shown in placing}][:1]:
                    yield Change(word.start, word.end, each)

    def _from_table(self, text: str, words: Sequence[Word], near: range) -> Iterator[Change]:
        keys = {word.key for word in words}
        for needed, parts, others in self._patterns:
            if any(each.isdisjoint(keys) for each in needed):
                continue
            for start in range(len(words)) if isinstance(parts[0], FixedWord) else [0]:
                end, slots = next(_matches(parts, words, start), (0, {}))
                fixed = {*range(start, end)}.difference(*slots.values())
                if end and not fixed.isdisjoint(near):
                    written = {
                        name: text[words[at[0]].start : words[at[-1]].end] for name, at in slots.items()
                    }
                    for other in others:
                        new = self._filled(other, written, words[start], parts[0])
                        yield Change(words[start].start, words[end - 1].end, new)

    def _filled(self, other: str, written: Mapping[str, str], first: Word, part: Part) -> str:
        """Its first word gets the ending of the one that it replaces."""
        lexicon, leeway = self._book.lexicon, self._book.leeway
        if other[:1].isalpha() and isinstance(part, FixedWord) and leeway.is_inflected(first.key):
            head, space, rest = other.partition(" ")
            if not leeway.is_inflected(part.shown) and first.key not in lexicon.you:
                other = self._speller.inflected(head, lexicon.forms(head)) + space + rest
        return re.sub(PLACEHOLDER, lambda slot: written[slot["name"]], other)


def _begins(part: Part, word: Word) -> bool:
    return isinstance(part, FixedWord) and word.key in part.keys


def _matches(parts: Sequence[Part], words: Sequence[Word], at: int) -> Iterator[tuple[int, dict[str, range]]]:
    """Where it ends, and what each slot holds. A last slot runs to the end."""
    if not parts:
        yield at, {}
    elif isinstance(part := parts[0], FixedWord):
        if at < len(words) and words[at].key in part.keys:
            yield from _matches(parts[1:], words, at + 1)
    else:
        for end in range(at + 1 if parts[1:] else max(at + 1, len(words)), len(words) + 1):
            yield from (
                (last, {part: range(at, end), **slots}) for last, slots in _matches(parts[1:], words, end)
            )


def _expected(stumble: Stumble, plain: bool = False) -> list[FixedWord]:
    """With `plain`, only the words that a begun phrase lacks."""
    parts = (made.parts[at] for made, at in stumble.expected if not plain or made.sort.after)
    return [part for part in parts if isinstance(part, FixedWord) and part is not ANY_NUMBER]


def _slips(typed: str, meant: str) -> int:
    """Letters added, dropped or changed. Two that are swapped are one slip."""
    for at, (a, b) in enumerate(itertools.pairwise(typed)):
        if typed[:at] + b + a + typed[at + 2 :] == meant:
            return 1
    edits = difflib.SequenceMatcher(None, typed, meant).get_opcodes()
    return sum(max(b - a, d - c) for tag, a, b, c, d in edits if tag != "equal")
