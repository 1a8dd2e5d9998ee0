"""Cuts text into words and sentences, ignoring case, spacing and typography."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, Protocol

from rulekit.problems import ProblemCode, Text, did_you_mean, limits

APOSTROPHES = "'\u2018\u2019\u02bc\u00b4`"
WORD = rf"[\w\u0300-\u036f]+(?:[{APOSTROPHES}]\w+)*"
GAP = r"[\s\u200b-\u200f\u2060\ufeff]+|(?<=[^\W\d])[-\u2010\u2011\u00ad](?=[^\W\d])"
PLACEHOLDER = r"\{\s*(?P<name>\w+)\s*\}"

_TOKEN = re.compile(rf"(?P<gap>{GAP})|{PLACEHOLDER}|{WORD}|.", re.DOTALL)
_PLAIN = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("\u201c\u201d\u201e", '"'))
_SHORTEST_STEM = 3
"""Shorter words are not nouns often enough: "it" is not the singular of "its"."""


class Stretch(Protocol):
    """A word or a phrase of a text."""

    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Refusal(Exception):
    """Why a text or a wording cannot be used, and where: a stretch of it, or the word at an offset."""

    def __init__(self, code: ProblemCode, at: Stretch | int, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.code, self.message, self.hint = code, message, hint
        self.offset = at if isinstance(at, int) else at.start
        self.end = None if isinstance(at, int) else at.end

    def __reduce__(self) -> tuple[Any, ...]:
        """A notice is kept in the cache."""
        return Refusal, (self.code, self.offset, self.message), vars(self)


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    """What is compared. A number's key is its digits, however it was written."""
    start: int
    end: int
    spelling: str = field(default="", compare=False)
    """Of a word that a rephrasing put in."""

    @property
    def is_number(self) -> bool:
        digits = self.key.removeprefix("-")
        return digits.isascii() and digits.isdigit() and len(digits) < len(str(limits.NUMBER))


def fold(word: str) -> str:
    if word.isascii() and "`" not in word:
        return word.lower()
    return unicodedata.normalize("NFKC", word.translate(_PLAIN)).casefold()


def is_placeholder(key: str) -> bool:
    """Whether a word is a name in braces."""
    return len(key) > 2 and key.startswith("{")


def fill_numbers(text: str, numbers: Mapping[Text, int]) -> str:
    """A card's text as it is printed."""
    digits = {str(name): str(value) for name, value in numbers.items()}
    return re.sub(PLACEHOLDER, lambda found: digits.get(found["name"], found[0]), text)


class Lexicon:
    """The `numbers` and `words` of a game's phrase file."""

    def __init__(self, section: Mapping[str, Any]) -> None:
        lists = section.get("words", {})
        self._same = {fold(word): fold(group[0]) for group in lists.get("same", ()) for word in group}
        self._same |= {fold(word): str(value) for word, value in section.get("numbers", {}).items()}
        self._endings = [fold(ending) for ending in lists.get("plural_endings", ()) if ending]
        self._pairs = {fold(first + last): len(first) for first, last in lists.get("pairs", ())}
        self.clitics = [fold(clitic) for clitic in lists.get("clitics", ()) if clitic]
        self._before: Mapping[str, Sequence[str]] = lists.get("before", {})
        self.literals: dict[tuple[str, bool], list[tuple[frozenset[str], str, bool]]] = {}
        """Each word of a wording that has been read, since thousands of wordings share a few hundred."""
        self.plural_ending = next(iter(self._endings), "")
        self.full_stop = str(next(iter(lists.get("full_stops", ())), ""))
        self.full_stops, self.prepositions, self.adverbs, self.you, self.negations, self.times = (
            frozenset(map(self.key, lists.get(name, ())))
            for name in ("full_stops", "prepositions", "adverbs", "you", "negations", "times")
        )

    def key(self, word: str) -> str:
        folded = fold(word)
        return self._same.get(folded, folded)

    def pieces(self, word: str) -> list[str]:
        """The words that one written word stands for: "another", or a name and its possessive."""
        folded = fold(word)
        cuts = (len(word) - len(clitic) for clitic in self.clitics if folded.endswith(clitic))
        cut = self._pairs.get(folded) or next(cuts, 0)
        return [word[:cut], word[cut:]] if 0 < cut < len(word) else [word]

    def forms(self, key: str) -> frozenset[str]:
        """A word with and without a plural ending."""
        if len(key) < _SHORTEST_STEM or not key.isalpha():
            return frozenset({key})
        stems = [key.removesuffix(ending) for ending in self._endings]
        plurals = [key + ending for ending in self._endings]
        return frozenset({key, *plurals, *(stem for stem in stems if len(stem) >= _SHORTEST_STEM)})

    def spelt(self, words: Sequence[str]) -> list[str]:
        """For text that is made up: of the words that count as one, each that suits the next word."""
        spelt = list(words)
        for index, following in enumerate(words[1:]):
            for spelling, beginnings in self._before.items():
                if self.key(spelling) == self.key(words[index]) and fold(following).startswith(
                    tuple(beginnings)
                ):
                    spelt[index] = spelling
        return spelt

    def words(self, text: str, numbers: Mapping[Text, int] | None = None) -> Iterator[Word]:
        """With `numbers`, each `{name}` is one of them."""
        for found in _TOKEN.finditer(text):
            if found["gap"]:
                continue
            key, name = self.key(found[0]), found["name"]
            if len(pieces := self.pieces(found[0])) > 1:
                cut = found.start() + len(pieces[0])
                yield Word(self.key(pieces[0]), found.start(), cut)
                yield Word(self.key(pieces[1]), cut, found.end())
                continue
            if name and numbers is not None:
                values = {str(known): value for known, value in numbers.items()}
                if name not in values:
                    hint = did_you_mean(name, values) or f"Add it to the card: numbers: {{{name}: 2}}"
                    raise Refusal(
                        "unknown-name",
                        Word(key, *found.span()),
                        f'this card has no number called "{name}"',
                        hint,
                    )
                key = str(values[name])
            yield Word(key, found.start(), found.end())

    def sentences(self, words: Sequence[Word], abbreviations: Set[tuple[str, str]]) -> list[list[Word]]:
        """`abbreviations` are the words on either side of a stop that is part of a name or a phrase."""
        sentences: list[list[Word]] = [[]]
        for index, word in enumerate(words):
            inner = (
                0 < index < len(words) - 1 and (words[index - 1].key, words[index + 1].key) in abbreviations
            )
            if word.key in self.full_stops and not inner:
                sentences.append([])
            else:
                sentences[-1].append(word)
        return [sentence for sentence in sentences if sentence]
