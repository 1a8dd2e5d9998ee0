"""Reads a wording such as `take {count} coin(s) from/in (the) {place}`."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulekit.cardtext.vocabulary.lexicon import APOSTROPHES, GAP, PLACEHOLDER, WORD, Lexicon, Refusal
from rulekit.problems import Text, limits

_ATOM = rf"(?:(?<=\}})[{APOSTROPHES}])?{WORD}(?:\(\w+\))?|[^\s{{}}()/]"
_CHOICE = rf"(?:{_ATOM})(?:/(?:{_ATOM}))*"
_PART = re.compile(rf"(?P<gap>{GAP})|{PLACEHOLDER}|\((?P<optional>{_CHOICE})\)|(?P<words>{_CHOICE})")
_OPTIONAL_WORDS = 4
"""Each doubles the wording's share of the grammar."""


@dataclass(frozen=True, slots=True)
class FixedWord:
    keys: frozenset[str]
    shown: str
    """The first of its spellings, with `(s)` if it was written so."""
    optional: bool = False
    glued: bool = False
    """Written with no space before it."""
    loose: bool = False
    """It takes the other words of its class too."""


@dataclass(frozen=True, slots=True)
class Wording:
    text: Text
    parts: tuple[FixedWord | str, ...]
    """A string is the name of a slot."""
    cost: int = 0
    """Above 0, it is tried only if a text cannot be read without it. Of two readings, the cheaper wins."""

    @property
    def newer(self) -> bool:
        return self.cost > 0

    @property
    def slots(self) -> list[str]:
        return [part for part in self.parts if isinstance(part, str)]

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for part in self.parts if isinstance(part, FixedWord) for key in part.keys)

    def variants(self) -> Iterator[tuple[FixedWord | str, ...]]:
        """With and without each optional word, the fullest first."""
        choices = [
            [(part,), ()] if isinstance(part, FixedWord) and part.optional else [(part,)]
            for part in self.parts
        ]
        for chosen in itertools.product(*choices):
            yield tuple(itertools.chain(*chosen))


def read_wording(text: Text, lexicon: Lexicon, any_plural: bool, wordless: bool = False) -> Wording:
    """With `any_plural`, each word may gain or lose a plural ending though none is marked."""
    parts: list[FixedWord | str] = []
    at = 0
    while at < len(text):
        found = _PART.match(text, at)
        if not found:
            raise Refusal(
                "bad-wording",
                at,
                f'"{text[at]}" has no meaning here',
                'A wording has words, {slots}, endings like "card(s)", single optional words like "(the)"'
                ' and choices like "to/into".',
            )
        if found["name"] in parts:
            raise Refusal("duplicate", at, f"the slot {found[0]} appears twice")
        if not found["gap"]:
            parts += [found["name"]] if found["name"] else _literals(found, lexicon, any_plural)
        if len(parts) > limits.PHRASE_WORDS:
            raise Refusal("too-large", at, f"a wording can have at most {limits.PHRASE_WORDS} words")
        at = found.end()
    needed = [part for part in _trimmed(parts, lexicon) if isinstance(part, str) or not part.optional]
    if len(needed) < 2 - wordless and not any(isinstance(part, FixedWord) for part in needed):
        raise Refusal("bad-wording", 0, "a wording needs a word of its own that is not optional")
    if len(parts) - len(needed) > _OPTIONAL_WORDS:
        raise Refusal(
            "too-large",
            0,
            f"a wording can have at most {_OPTIONAL_WORDS} optional words",
            "Write several wordings.",
        )
    return Wording(text, tuple(parts))


def name_wording(name: Text, lexicon: Lexicon) -> Wording:
    """A name is its own words and nothing more, whatever brackets or braces it has."""
    parts: list[FixedWord | str] = [
        FixedWord(
            lexicon.forms(word.key), name[word.start : word.end], glued=name[: word.start][-1:].isalnum()
        )
        for word in lexicon.words(name)
    ]
    return Wording(name, tuple(_trimmed(parts, lexicon)))


def without_place(wording: Wording, lexicon: Lexicon) -> Wording | None:
    """The words before the preposition, if it ends in one and a slot."""
    if len(wording.parts) < 3:
        return None
    *head, before, slot = wording.parts
    if not (isinstance(slot, str) and isinstance(before, FixedWord) and before.keys & lexicon.prepositions):
        return None
    if all(isinstance(part, FixedWord) and part.optional for part in head):
        return None
    written = re.sub(r"\s+\S+\s*\{[^}]*\}\W*$", "", wording.text)
    return Wording(wording.text.part(0, len(written)), tuple(head), wording.cost)


def _trimmed(parts: list[FixedWord | str], lexicon: Lexicon) -> list[FixedWord | str]:
    """Takes off a last full stop, which belongs to the sentence."""
    while parts and isinstance(parts[-1], FixedWord) and parts[-1].keys <= lexicon.full_stops:
        parts.pop()
    return parts


def _literals(found: re.Match[str], lexicon: Lexicon, any_plural: bool) -> list[FixedWord]:
    written, optional = found["optional"] or found["words"], bool(found["optional"])
    if known := lexicon.literals.get((written, any_plural)):
        return [FixedWord(keys, shown, optional, glued) for keys, shown, glued in known]
    doubles = [spelling for spelling in written.split("/") if len(lexicon.pieces(spelling)) > 1]
    if doubles and (optional or "/" in written):
        message = f'"{doubles[0]}" counts as two words, so it cannot be optional or one of a choice'
        raise Refusal("bad-wording", found.start(), message, "Write a second wording for it.")
    words = [
        (*_literal(piece, lexicon, any_plural), index > 0 or piece[0] in APOSTROPHES)
        for index, piece in enumerate(lexicon.pieces(written))
    ]
    if not doubles:
        lexicon.literals[written, any_plural] = words
    return [FixedWord(keys, shown, optional, glued) for keys, shown, glued in words]


def _literal(written: str, lexicon: Lexicon, any_plural: bool) -> tuple[frozenset[str], str]:
    spellings = written.split("/")
    keys: set[str] = set()
    for spelling in spellings:
        stem, _, ending = spelling.removesuffix(")").partition("(")
        keys |= {lexicon.key(stem), lexicon.key(stem + ending)}
        if any_plural and lexicon.key(stem) not in lexicon.prepositions | lexicon.adverbs:
            keys |= lexicon.forms(lexicon.key(stem))
    return frozenset(keys), spellings[0]
