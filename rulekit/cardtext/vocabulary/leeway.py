"""Other ways to word a game's own phrases: a word of the same class, a word left out, a verb's past form."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulekit.cardtext.vocabulary.lexicon import Lexicon
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording

WHOSE = "whose"
"""The slot that any phrase can have for the player from whose side it is said."""


@dataclass(frozen=True)
class WordingVariant:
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
        self._words: Mapping[str, Sequence[str]] = section.get("words", {})
        self._doing_endings = self._words.get("doing_endings", ())
        articles: Sequence[str] = section.get("words", {}).get("before_names", ())
        self._alike: dict[frozenset[str], list[tuple[frozenset[str], frozenset[str]]]] = {}
        self._lists: dict[str, frozenset[str]] = {}
        self.article = FixedWord(self._keys(articles), next(iter(articles), ""))

    def _keys(self, words: Sequence[str]) -> frozenset[str]:
        return frozenset(map(self._lexicon.key, words))

    def alike(self, keys: frozenset[str], among: frozenset[str] = frozenset()) -> frozenset[str]:
        """With the others of their classes, as they count in a phrase that has the words `among`."""
        if keys not in self._alike:
            self._alike[keys] = [
                (words.union(*map(self._lexicon.forms, words - self._lexicon.prepositions)), after)
                for words, after in self._classes
                if not words.isdisjoint(keys)
            ]
        return keys.union(*(words for words, after in self._alike[keys] if not after or after & among))

    def past(self, verbs: frozenset[str]) -> frozenset[str]:
        """More than the true forms, which does no harm: nobody writes the others."""
        stems = [stem for verb in verbs for stem in (verb, verb + verb[-1], f"{verb[:-1]}i")]
        regular = (stem + ending for stem in stems for ending in self._past_endings)
        return frozenset(regular).union(*(self._past.get(verb, ()) for verb in verbs))

    def past_form(self, verb: str) -> str:
        verb = verb.removesuffix(self._lexicon.plural_ending) if self.is_inflected(verb) else verb
        endings = (ending for ending in self._past_endings if not ending.startswith(verb[-1]))
        return max(
            self._past.get(verb, ()), default=verb + max(endings, key=len, default=self._past_endings[-1])
        )

    def verbs(self, wording: Wording) -> frozenset[str]:
        words = (
            part for part in [*wording.parts, _NONE] if isinstance(part, FixedWord) and not part.optional
        )
        return self.alike(next(part.keys for part in words if part.keys.isdisjoint(self._lexicon.you)))

    def doing(self, verbs: frozenset[str]) -> frozenset[str]:
        stems = [stem for verb in verbs for stem in (verb, verb + verb[-1], verb[:-1])]
        return frozenset(stem + ending for stem in stems for ending in self._doing_endings)

    def is_inflected(self, key: str) -> bool:
        """As a plural is, or a verb after "each player"."""
        ending = self._lexicon.plural_ending
        return (
            bool(ending)
            and key.endswith(ending)
            and not key.endswith(ending * 2)
            and key not in self.words("uninflected")
        )

    def words(self, name: str) -> frozenset[str]:
        if name not in self._lists:
            self._lists[name] = self._keys(self._words.get(name, ()))
        return self._lists[name]

    def in_order(self, name: str) -> Sequence[str]:
        return self._words.get(name, ())

    def unit(self, wording: Wording, slot: str) -> int | None:
        """Where the one word stands that says what the number in this slot counts."""
        at = wording.parts.index(slot) + 1 if slot in wording.parts else len(wording.parts)
        word, after = (*wording.parts[at : at + 2], None, None)[:2]
        counts = isinstance(word, FixedWord) and not self._is_preposition(word)
        return at if counts and at > 1 and (after is None or self._is_preposition(after)) else None

    def _is_preposition(self, part: FixedWord | str) -> bool:
        return isinstance(part, FixedWord) and not part.keys.isdisjoint(self._lexicon.prepositions)

    def _loosened(self, part: FixedWord | str, wording: Wording, among: frozenset[str]) -> FixedWord | str:
        if isinstance(part, str):
            return part
        keys = self.alike(part.keys, among)
        if part is not wording.parts[0] and keys & (self._lexicon.you - self.words("possessives")):
            keys |= self.words("others")  # "Each player draws until they have 5."
        return part if keys == part.keys else replace(part, keys=keys, loose=True)

    def renamings(self, name: Wording) -> Iterator[WordingVariant]:
        """With "the" before it, or without the one that it has."""
        first, *rest = name.parts
        if rest and isinstance(first, FixedWord) and first.keys & self.article.keys:
            yield WordingVariant(replace(name, parts=tuple(rest)), 1)
        elif self.article.keys:
            yield WordingVariant(replace(name, parts=(self.article, *name.parts)), 1)

    def for_others(self, wording: Wording, subject: bool) -> Wording | None:
        """With a slot for another player in place of "your", or of the "you" that it begins with."""
        for at, part in enumerate(wording.parts):
            yours = self._lexicon.you if subject and not at else self.words("possessives")
            if isinstance(part, FixedWord) and WHOSE not in wording.parts and part.keys & yours:
                return replace(wording, parts=(*wording.parts[:at], WHOSE, *wording.parts[at + 1 :]))
        return None

    def rewordings(
        self, wording: Wording, number: str, acts: bool, taken: frozenset[str]
    ) -> Iterator[WordingVariant]:
        """`number` is the slot of an action's only number, or empty.

        After a verb that is `taken`, a bare number counts things, so the unit is never left out there.
        """
        among = wording.keys
        parts = tuple(self._loosened(part, wording, among) for part in wording.parts)
        if acts and isinstance(verb := parts[0], FixedWord) and min(verb.keys).isalpha():
            parts = (replace(verb, keys=verb.keys | self.doing(verb.keys), loose=True), *parts[1:])
        if parts != wording.parts:
            yield WordingVariant(replace(wording, parts=parts), 1)
        if not self.unit(wording, number):  # "{amount} (more) coin(s) (token)"
            needed = [at for at, part in enumerate(parts) if isinstance(part, str) or not part.optional]
            wording = replace(wording, parts=tuple(wording.parts[at] for at in needed))
            parts = tuple(parts[at] for at in needed)
        if at := self.unit(wording, number):
            head, unit, tail = parts[: at - 1], parts[at], parts[at + 1 :]
            verbs = [p for p in head if isinstance(p, FixedWord) and not p.optional and min(p.keys).isalpha()]
            if verbs and (tail or taken.isdisjoint(verbs[0].keys)):
                yield WordingVariant(replace(wording, parts=(*head, number, *tail)), 2)
            for moved in dict.fromkeys([(*head, unit, number, *tail), (*head, unit, *tail, number)]):
                yield WordingVariant(replace(wording, parts=moved), 1, number)


_NONE = FixedWord(frozenset(), "")
