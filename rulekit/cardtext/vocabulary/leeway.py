"""Other ways to word a game's own phrases: a word of the same class, a word left out, a verb's past form."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulekit.cardtext.vocabulary.lexicon import Lexicon
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording


@dataclass(frozen=True)
class Rewording:
    wording: Wording
    cost: int
    """How far it strays. Of two readings, the one that strays less wins."""
    equal: str = ""
    """The slot that is written "equal to ..."."""


class Leeway:
    def __init__(self, section: Mapping[str, Any], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._classes = [
            (self._keys(entry["words"]), self._keys(entry.get("after", ())))
            for entry in section.get("classes", {}).values()
        ]
        self._past = {lexicon.key(verb): self._keys(forms) for verb, forms in section.get("past", {}).items()}
        self._past_endings: Sequence[str] = section.get("words", {}).get("past_endings", ())
        articles: Sequence[str] = section.get("words", {}).get("before_names", ())
        self.article = FixedWord(self._keys(articles), next(iter(articles), ""))

    def _keys(self, words: Sequence[str]) -> frozenset[str]:
        return frozenset(map(self._lexicon.key, words))

    def alike(self, keys: frozenset[str], among: frozenset[str] = frozenset()) -> frozenset[str]:
        """With the others of their classes, as they count in a phrase that has the words `among`."""
        lexicon, found = self._lexicon, set(keys)
        for words, after in self._classes:
            if not words.isdisjoint(keys) and not (after and after.isdisjoint(among)):
                found.update(words, *(lexicon.forms(word) for word in words - lexicon.prepositions))
        return frozenset(found)

    def past(self, verbs: frozenset[str]) -> frozenset[str]:
        """More than the true forms, which does no harm: nobody writes the others."""
        stems = [stem for verb in verbs for stem in (verb, verb + verb[-1], f"{verb[:-1]}i")]
        regular = (stem + ending for stem in stems for ending in self._past_endings)
        return frozenset(regular).union(*(self._past.get(verb, ()) for verb in verbs))

    def verbs(self, wording: Wording) -> frozenset[str]:
        return self.alike(next(part.keys for part in [*wording.parts, _NONE] if isinstance(part, FixedWord)))

    def unit(self, wording: Wording, slot: str) -> int | None:
        """Where the one word stands that says what the number in this slot counts."""
        at = wording.parts.index(slot) + 1 if slot in wording.parts else len(wording.parts)
        word, after = (*wording.parts[at : at + 2], None, None)[:2]
        counts = isinstance(word, FixedWord) and not self._is_preposition(word)
        return at if counts and at > 1 and (after is None or self._is_preposition(after)) else None

    def _is_preposition(self, part: FixedWord | str) -> bool:
        return isinstance(part, FixedWord) and not part.keys.isdisjoint(self._lexicon.prepositions)

    def _loosened(self, part: FixedWord | str, wording: Wording) -> FixedWord | str:
        if isinstance(part, str) or (keys := self.alike(part.keys, wording.keys)) == part.keys:
            return part
        return replace(part, keys=keys, loose=True)

    def renamings(self, name: Wording) -> Iterator[Rewording]:
        """With "the" before it, or without the one that it has."""
        first, *rest = name.parts
        if rest and isinstance(first, FixedWord) and first.keys & self.article.keys:
            yield Rewording(replace(name, parts=tuple(rest)), 1)
        elif self.article.keys:
            yield Rewording(replace(name, parts=(self.article, *name.parts)), 1)

    def rewordings(self, wording: Wording, number: str) -> Iterator[Rewording]:
        """`number` is the slot of an action's only number, or empty."""
        parts = tuple(self._loosened(part, wording) for part in wording.parts)
        if parts != wording.parts:
            yield Rewording(replace(wording, parts=parts), 1)
        if at := self.unit(wording, number):
            head, unit, tail = parts[: at - 1], parts[at], parts[at + 1 :]
            yield Rewording(replace(wording, parts=(*head, number, *tail)), 2)
            for moved in dict.fromkeys([(*head, unit, number, *tail), (*head, unit, *tail, number)]):
                yield Rewording(replace(wording, parts=moved), 1, number)


_NONE = FixedWord(frozenset(), "")
