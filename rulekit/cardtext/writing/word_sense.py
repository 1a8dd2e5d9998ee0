"""What the words of a game's wordings are: which have a plural, and which optional ones are worth writing."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator, Sequence, Set

from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording

_OPENED = frozenset({"instead", "amount_instead", "must", "play_to", "play_when", "next_turn", "some_time"})
_NUMBERS = frozenset({"count", "least"})

Part = FixedWord | str


class WordSense:
    def __init__(self, book: Phrasebook) -> None:
        self._book, self._lexicon, leeway = book, book.lexicon, book.leeway
        self._yours, self._signs = leeway.words("possessives"), leeway.words("signs")
        self._theirs = self._first_word("their")
        self._marking = leeway.article.keys | self._yours
        self._one = {"1", *self._keys("a")}
        self._determiners = self._marking | self._one | self._keys("each") | self._keys("this")
        same = book.section.get("words", {}).get("same", ())
        self._plural_verbs = {group[0]: group[-1] for group in same if group[0] not in self._one}
        last = (wording.parts[-1] for kind in book.kinds for wording in kind.wordings)
        counted = (part for each in book.rules for part in self._counted(each))
        self._countable = {
            key for part in (*last, *counted) if isinstance(part, FixedWord) for key in part.keys
        }
        self._one_in_words = next(
            (word for word, n in book.section.get("numbers", {}).items() if str(n) == "1"), "1"
        )
        comparisons = (book.connectives.get(id) for id in ("there_are_more", "there_are_fewer"))
        self._comparing = (
            {key for each in comparisons if each for key in each.wordings[0].keys}
            - self._keys("there")
            - {"is", "than"}
        )
        self._capitals = _capitals(book)
        pairs = book.section.get("words", {}).get("pairs", ())
        self._pairs = [(re.compile(rf"\b({re.escape(a)}) {re.escape(b)}\b"), a + b) for a, b in pairs]

    def _keys(self, id: str) -> set[str]:
        phrase = self._book.connectives.get(id)
        first = phrase.wordings[0].parts[0] if phrase else None
        return {*first.keys} if isinstance(first, FixedWord) else set()

    def _first_word(self, id: str) -> str:
        return min(self._keys(id), default="")

    def _counted(self, phrase: Phrase) -> Iterator[FixedWord]:
        """Its words that a wording shows to have a plural."""
        parts = [each for each in phrase.wordings[0].parts if isinstance(each, str) or not each.optional]
        for before, part in zip([None, *parts], parts, strict=False):
            is_head = before is None and phrase.role in ("noun", "tally")
            is_counted = is_head or self._is_number(phrase, before)
            if (
                isinstance(part, FixedWord)
                and is_counted
                and self._book.leeway.is_inflected(part.shown.rstrip(")"))
            ):
                yield part

    def parts(self, phrase: Phrase, wording: Wording, wanted: Set[str] = frozenset()) -> list[Part]:
        """With those of its optional words that a sentence is the better for."""
        kept: list[Part] = []
        runs = [[*run] for _, run in itertools.groupby(wording.parts, _is_optional)]
        for run, after in zip(runs, [*(each[0] for each in runs[1:]), None], strict=True):
            words = [part for part in run if isinstance(part, FixedWord) and part.optional]
            usual = self._optional(phrase, words, kept, after) if words else run
            kept += [part for part in run if part in usual or self._has(part, wanted)]
        for at, (part, following) in enumerate(itertools.pairwise(kept)):
            if _is_optional(part) and self._has(part, self._yours) and self._is_preposition(following):
                return [*kept[:at], *kept[at + 2 :]]  # "into (your) in play"
        return kept

    def _optional(
        self, phrase: Phrase, run: list[FixedWord], before: Sequence[Part], after: Part | None
    ) -> list[FixedWord]:
        is_name = isinstance(after, FixedWord) and after.shown[0].isupper()
        if is_name and phrase.usage.template.startswith("marker."):
            return []
        if phrase.id == "all":
            return []
        if any(part.keys & self._marking for part in run) or (phrase.role == "action" and len(run) > 2):
            return run
        if phrase.role == "action" and not before:
            return [part for part in run[:1] if part.keys.isdisjoint(self._lexicon.you)]
        if phrase.role in ("with", "has"):
            return [part for part in run if part.keys & self._one]
        if not phrase.rule:
            opens = not any(isinstance(part, str) for part in before)
            pauses = isinstance(after, str) or opens or phrase.id in ("then", "capped")
            begins = not before and phrase.id in _OPENED
            return [part for part in run[:1] if begins or (pauses and not part.shown.isalnum())]
        if isinstance(after, FixedWord) and self._has(run[0], self._keys("a")):
            return run[:1]
        named = bool(before) and self._is_countable(before[-1])
        return [part for part in run[:1] if before and not named and self._is_countable(part)]

    def inflected(self, word: str, keys: frozenset[str]) -> str:
        ending = self._lexicon.plural_ending
        if self._book.leeway.is_inflected(word.casefold()):
            return word
        ways = [word[:-1] + "ies"] + [word + "es"] * word.endswith(("s", "x", "ch", "sh", "o"))
        ways += [word + ending] * (not re.search(r"[^aeou]y\Z", word))
        return next((way for way in ways if way.casefold() in keys), word)

    def _is_one(self, words: Sequence[str]) -> bool:
        return self._lexicon.key(words[-1].split()[-1]) in self._one and len(words) < 4

    def _is_number(self, phrase: Phrase, part: Part | None) -> bool:
        return isinstance(part, str) and (phrase.takes.get(part) == NUMBER or part in _NUMBERS)

    def _is_countable(self, part: Part) -> bool:
        return isinstance(part, FixedWord) and (
            "(" in part.shown or self._lexicon.key(part.shown) in self._countable
        )

    def _is_preposition(self, part: Part) -> bool:
        return self._has(part, self._lexicon.prepositions)

    @staticmethod
    def _has(part: Part, keys: Set[str]) -> bool:
        return isinstance(part, FixedWord) and not part.keys.isdisjoint(keys)


def _capitals(book: Phrasebook) -> dict[str, str]:
    """The words that the game's cards never write in lower case, by their lower case."""
    texts = [each.text for each in book.definition.components.values() if each.text]
    inner = {word for text in texts for word in re.findall(r"(?<=\w )[^\W\d]+", text)}
    inner.update(word for kind in book.kinds for word in kind.wordings[0].text.split())
    names = (each.name for each in book.definition.components.values() if book.terms.is_sort(each.kind))
    inner.update(word for name in names for word in name.split())
    return {word.lower(): word for word in sorted(inner) if word.lower() not in inner}


def _is_optional(part: Part) -> bool:
    return isinstance(part, FixedWord) and part.optional
