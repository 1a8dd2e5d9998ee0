"""Writes a tree of phrases as a person would: with plurals, "a" or "an", and verbs that agree."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field

from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.vocabulary.constructions import CONSTRUCTIONS, that_mean
from rulekit.cardtext.vocabulary.leeway import WHOSE
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording
from rulekit.cardtext.writing.word_sense import Part, WordSense

_NOUNS = frozenset({"noun", "tally", "part", "kind", "what"})
_COUNTED = frozenset(
    {"all", "any_number", "number_of", "those", "of_those", "bare", "rest_of", "with_no", "has_no"}
    | {"with_most", "with_fewest", "there_are_more", "there_are_fewer", "has_more", "has_fewer"}
)
"""The constructions whose noun is plural with no number before it."""
_SEVERAL = _COUNTED | {"exactly", "up_to", "both", "them", "they", "you", "rest", "values", "several_random"}
_SUBJECTS = frozenset({"action", "test", "trigger", "would", "change"})
_SLOTS = {
    "step": ("chain", "action", "sentence", "ways"),
    "change": ("lasting",),
    "test": ("condition",),
    "number": ("amount", "quantity", "formula", "term"),
    "thing": ("simple", "pattern", "alternatives", "together"),
    "noun": ("countable", "part", "called", "kind", "ranked", "what"),
    "player": ("person",),
    "name": ("label",),
    "zone": ("source",),
    "did": ("past",),
}
"""What a designer would call each sort."""
_STEPS = that_mean("group", "price", "may", "for_each", "provided", "amended") | {
    "either",
    "or_else",
    "comma",
}
_ENDING = re.compile(r"\((\w+)\)")


@dataclass(frozen=True)
class Said:
    """A phrase with its slots filled. A string in a slot is written as it is."""

    phrase: Phrase
    slots: Mapping[str, Said | str] = field(default_factory=dict)
    wording: Wording | None = None
    """If not the first that has these slots."""
    prefer: str = ""
    """A word to take wherever there is a choice."""
    kept: frozenset[str] = frozenset()
    """Optional words that stay."""


Saying = Said | str


class Composer:
    """Builds what is to be said from a book's connectives."""

    def __init__(self, book: Phrasebook) -> None:
        self._book = book

    def _say(self, id: str, **slots: Saying) -> Said:
        if id not in self._book.connectives:
            raise Unsayable
        return Said(self._book.connectives[id], slots)


class Speller(WordSense):
    def sentence(self, said: Said | str) -> str:
        return capitalised(self.write(said)) + self._lexicon.full_stop

    def write(self, said: Said | str, many: bool = False) -> str:
        return self.joined(self._words(said, many, False))

    def form(self, phrase: Phrase, wording: Wording) -> str:
        """With what each slot takes in angle brackets."""
        return self.write(
            Said(phrase, {name: f"<{self._takes(phrase, name)}>" for name in wording.slots}, wording)
        )

    def _takes(self, phrase: Phrase, slot: str) -> str:
        if type := phrase.takes.get(slot):
            is_kind = type.base in self._book.definition.kinds
            name = (
                "player" if type.base == "seat" else self._book.kind_name(type.base) if is_kind else type.base
            )
            return "test" if name == "truth" else name + self._lexicon.plural_ending * (type.shape == "list")
        sort = next(slots[slot] for _, slots in CONSTRUCTIONS[phrase.id].signatures if slot in slots)
        return next((name for name, sorts in _SLOTS.items() if sort in sorts), sort)

    def joined(self, words: Sequence[str]) -> str:
        text = " ".join(self._lexicon.spelt([*filter(None, words)]))
        text = re.sub(r" (?=[,;:?.]( |$)|'|\0)", "", text).replace("\0", "")
        for apart, together in self._pairs:
            text = apart.sub(together, text)
        return re.sub(r"(?<!\d )(?<!\S)([+-]) (?=\d|<)|\b([Nn]on) ", lambda m: m[1] or f"{m[2]}-", text)

    def _words(self, said: Said | str, many: bool, theirs: bool) -> list[str]:
        if isinstance(said, str):
            return [said]
        return [word for _, words in self.pieces(said, many, theirs) for word in words]

    def pieces(self, said: Said, many: bool, theirs: bool) -> Iterator[tuple[Part, list[str]]]:
        """Each part with its words. With `theirs`, it is a step that one other player does."""
        phrase, slots = said.phrase, dict(said.slots)
        wording = said.wording or wording_for(phrase, slots, said.prefer)
        parts = self.parts(phrase, wording, said.kept | {said.prefer})
        if WHOSE in slots and WHOSE not in parts:
            parts = self._for_another(parts)
        if isinstance(number := slots.get(phrase.number), Said) and number.phrase.id == "equal_to":
            at = parts.index(phrase.number)
            parts = [*parts[:at], *parts[at + 1 :], phrase.number]
        if theirs and phrase.role == "may":
            parts = parts[1:]
        written: dict[str, list[str]] = {}
        for at, part in enumerate(parts):
            if isinstance(part, str):
                inner = self._is_plural(said, part, parts[:at], written, many)
                yield (
                    part,
                    written.setdefault(part, self._words(slots[part], inner, _acts(said, part, theirs))),
                )
            else:
                plural = self._takes_ending(said, parts, at, written, many, theirs)
                word = self._word(part, said, plural, self._agrees(said, parts, at))
                before = parts[at - 1] if at else ""
                is_compound = isinstance(before, FixedWord) and f"{before.shown}-{part.shown}" in wording.text
                yield part, ["\0-" * is_compound + "\0" * part.glued + word]

    def _for_another(self, parts: list[Part]) -> list[Part]:
        at = next((at for at, part in enumerate(parts) if self._has(part, self._lexicon.you)), None)
        if at is None:
            raise Unsayable
        return [*parts[:at], WHOSE, *parts[at + 1 :]]

    def _is_plural(
        self, said: Said, slot: str, before: Sequence[Part], written: Mapping[str, list[str]], many: bool
    ) -> bool:
        phrase, inner = said.phrase, said.slots[slot]
        if not (isinstance(inner, Said) and (_is_noun(inner.phrase) or phrase.id == "named")):
            return False
        if number := next((part for part in reversed(before) if self._is_number(phrase, part)), None):
            return not self._is_one(written[str(number)]) or phrase.id.endswith(("at_least", "at_most"))
        if slot == "part" or not _is_noun(phrase):
            return phrase.id in _COUNTED or phrase.role == "action"
        return many

    def _takes_ending(
        self,
        said: Said,
        parts: Sequence[Part],
        at: int,
        written: Mapping[str, list[str]],
        many: bool,
        theirs: bool,
    ) -> bool | None:
        """None leaves the word as it is."""
        phrase, part, before = said.phrase, parts[at], parts[:at]
        assert isinstance(part, FixedWord)
        if not at and (phrase.role == "action" or phrase.id == "choose"):
            return theirs or None
        agrees = self._agrees(said, parts, at)
        if agrees is not None and ("(" in part.shown or phrase.usage.template.startswith("amount.")):
            return not agrees
        if self._is_general(phrase, parts) and not any(map(_is_needed, before)):
            return _is_needed(part) or None
        is_head = at == len(parts) - 1 and (phrase.role == "name" or phrase.usage.template.endswith("alone"))
        if not (is_head or self._is_countable(part)) or any(map(self._is_countable, parts[at + 1 : at + 2])):
            return None
        if parts[-1] == phrase.number and not any(map(self._is_preposition, before)):
            return True  # "Draw cards equal to ..."
        for each in reversed(before[-3:]):
            if self._is_number(phrase, each):
                return not self._is_one(written[str(each)])
            if isinstance(each, str) or self._is_preposition(each):
                break
        if phrase.role in _NOUNS or phrase.role == "name":
            narrows = any(isinstance(each, Said) and _is_noun(each.phrase) for each in said.slots.values())
            later = any(isinstance(each, str) or self._is_preposition(each) for each in before)
            if any(self._has(each, self._comparing) for each in before[-1:]):
                return True
            return None if narrows or (later and phrase.role != "name") else many
        every = any(self._has(each, self._keys("all")) for each in before[-3:])
        compared = any(self._has(each, self._comparing) for each in before[-1:]) and phrase.role != "action"
        return (
            every
            or compared
            or (
                at == 1
                and phrase.role == "action"
                and self._has(before[0], self._book.verbs)
                and "(" not in part.shown
            )
            or None
        )

    def _agrees(self, said: Said, parts: Sequence[Part], at: int) -> bool | None:
        """Whether its subject is plural, if this word follows one."""
        sort = CONSTRUCTIONS[said.phrase.id].sort if said.phrase.id in CONSTRUCTIONS else said.phrase.role
        if at == 1 and isinstance(slot := parts[0], str) and sort in _SUBJECTS:
            return None if self._is_number(said.phrase, slot) else _is_several(said.slots[slot])
        if said.phrase.role == "change" and at and isinstance(part := parts[at], FixedWord):
            is_verb = "(" in part.shown or part.shown in self._plural_verbs
            if is_verb and not any(self._is_number(said.phrase, each) for each in parts[:at]):
                return self._is_general(said.phrase, parts) if any(map(_is_needed, parts[:at])) else None
        return None

    def _is_general(self, phrase: Phrase, parts: Sequence[Part]) -> bool:
        """As "loops cost 1 less" is, and "your first loop costs 1 less" is not."""
        first = next(filter(_is_needed, parts), None)
        if phrase.role != "change" or not isinstance(first, FixedWord):
            return False
        is_named = "(" in first.shown or phrase.usage.template.startswith("action.")
        return is_named and first.keys.isdisjoint(self._determiners | self._lexicon.you)

    def _word(self, part: FixedWord, said: Said, ending: bool | None, agrees: bool | None) -> str:
        key, stem = self._lexicon.key, _ENDING.sub("", part.shown)
        if said.prefer in part.keys:
            return said.prefer
        if said.phrase.rule and not said.phrase.usage.template and "(" not in part.shown:
            stem = self._own_choice(part, said.kept) or stem
        if said.phrase.id == "choose" and ending:
            return stem + self._lexicon.plural_ending
        if (
            any(stem in word.split() for _, word in said.phrase.usage.labels.values())
            or stem in said.phrase.subject
        ):
            stem = self._capitals.get(stem, stem) if said.phrase.usage.template else stem
        if stem == "1":
            return self._one_in_words
        if stem == self._theirs and part.keys & self._yours:
            return min(part.keys & self._yours)
        if agrees and stem in self._plural_verbs:
            return str(self._plural_verbs[stem])
        if WHOSE in said.slots and agrees is False and said.phrase.rule:
            ending = True
        if agrees is False and key(stem) in self._plural_verbs:
            return key(stem)
        if ending is None or stem.isupper():
            return stem
        if "(" in part.shown:
            return _ENDING.sub(r"\1" if ending else "", part.shown)
        return self.inflected(stem, part.keys) if ending else self._singular(stem, part, said)

    def _own_choice(self, part: FixedWord, written: Set[str]) -> str:
        """In a game's "push/pull" the words are not the same to a player."""
        forms = self._lexicon.forms
        if not forms(self._lexicon.key(part.shown)).isdisjoint(written):
            return ""
        used = (key for key in part.keys & written if key.isalpha())
        return min((key.removesuffix(self._lexicon.plural_ending) for key in used), default="")

    def _singular(self, word: str, part: FixedWord, said: Said) -> str:
        stem = word.removesuffix(self._lexicon.plural_ending)
        is_plural = said.phrase.role != "name" and self._book.leeway.is_inflected(word.casefold())
        return stem if is_plural and stem.casefold() in part.keys else word


class Unsayable(Exception):
    """The game's words have no way to say it."""


def wording_for(phrase: Phrase, slots: Mapping[str, object], prefer: str = "") -> Wording:
    wanted = {*slots}
    for names in (wanted, wanted - {WHOSE}):
        if found := [each for each in phrase.wordings if {*each.slots} == names]:
            return next((each for each in found if prefer in each.keys), found[0])
    raise Unsayable


def _is_noun(phrase: Phrase) -> bool:
    construction = CONSTRUCTIONS.get(phrase.id)
    return construction.sort in ("noun", "ranked", "tally") if construction else phrase.role in _NOUNS


def _is_several(said: Said | str) -> bool:
    if isinstance(said, str) or said.phrase.usage.template.startswith("players."):
        return False  # "everyone"
    return said.phrase.role in _SEVERAL and said.slots.get("count") != "1"


def _acts(said: Said, slot: str, theirs: bool) -> bool:
    """Whether that slot is a step of one other player."""
    if said.phrase.id == "subject":
        return slot == "effect" and not _is_several(said.slots["who"])
    return theirs and said.phrase.id in _STEPS - {"may"} and (slot, said.phrase.id) != ("effect", "price")


def _is_needed(part: Part) -> bool:
    return isinstance(part, str) or not part.optional
