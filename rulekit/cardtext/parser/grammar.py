"""Turns a phrasebook into productions, with one symbol for each sort of phrase and kind of thing."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from rulekit.cardtext.vocabulary.constructions import BY_KIND, CONSTRUCTIONS, INCLUDES
from rulekit.cardtext.vocabulary.leeway import WHOSE, WordingVariant
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, NUMBER, TRUTH, Phrase, SlotType
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording
from rulekit.problems import limits

DIGITS = Phrase("digits", "digits")
ANY_NUMBER = FixedWord(frozenset(), "2")
_SORTS = {"value": "simple", "values": "simple", "name": "simple"}
"""Where a role's sort has another name."""
_OF_PLAYERS = {"person": "thing", "whose": "owner"}
_NAMES_FOR_HINTS = 12


class Sort(NamedTuple):
    name: str
    kind: str = ANY_KIND
    after: FixedWord | None = None
    """The preposition of a `placed` thing, which an adverb may stand for too."""


SENTENCE = Sort("sentence")
_Parts = tuple[FixedWord | Sort, ...]
_Shape = tuple[_Parts, Wording, tuple[str, ...], int]
"""A production's parts, its wording, its slots, and how far it strays from that wording."""


@dataclass(eq=False, slots=True)
class Production:
    """Without a phrase, it stands for its one inner sort."""

    sort: Sort
    parts: tuple[FixedWord | Sort, ...]
    phrase: Phrase | None = None
    wording: Wording | None = None
    slots: tuple[str, ...] = ()
    """The name of each sort among the parts."""
    cost: int = 0
    """0 for what the first standard words can read. Of two readings, the cheaper wins."""
    reworded: bool = False
    """It only says a phrase in other words."""
    inner: list[Sort] = field(init=False)

    def __post_init__(self) -> None:
        self.inner = [part for part in self.parts if type(part) is Sort]


def productions(book: Phrasebook, vocabulary: Set[str], lean: bool = False) -> list[Production]:
    """All that can be part of a sentence. Names that `vocabulary` cannot spell are mostly left out,
    so that the grammar does not grow with the number of cards. If `lean`, so is all else that it cannot."""
    maker, most = _ProductionMaker(book, vocabulary, lean), limits.PRODUCTIONS * (1 + 20 * book.is_wider)
    made: list[Production] = []
    sorts, known = [SENTENCE], {SENTENCE}
    for sort in sorts:
        for production in maker.of(sort):
            made.append(production)
            for inner in production.inner:
                if inner not in known:
                    known.add(inner)
                    sorts.append(inner)
            if len(made) > most:
                raise Refusal(
                    "too-large", 0, "this game's phrases and kinds combine in too many ways to read its cards"
                )
    usable, waiting = set[Sort](), made
    while more := {each.sort for each in waiting if usable.issuperset(each.inner)}:
        usable |= more
        waiting = [each for each in waiting if each.sort not in more]
    return made if usable == known else [each for each in made if usable.issuperset(each.inner)]


def shortest(
    made: list[Production], cost: Callable[[Production], int] = lambda _: 1
) -> dict[Sort, tuple[int, Production]]:
    """For each sort that can be written at all, its cheapest way."""
    best: dict[Sort, tuple[int, Production]] = {}
    changed = True
    while changed:
        changed = False
        for production in reversed(made):
            inner = production.inner
            if all(sort in best for sort in inner):
                total = cost(production) + sum(best[sort][0] for sort in inner)
                if production.sort not in best or total < best[production.sort][0]:
                    best[production.sort] = (total, production)
                    changed = True
    return best


class _ProductionMaker:
    def __init__(self, book: Phrasebook, vocabulary: Set[str], lean: bool) -> None:
        self._book, self._newer, lexicon = book, book.is_wider, book.lexicon
        spared = {*lexicon.prepositions, *lexicon.clitics, *lexicon.times}  # Other words can stand for these.
        self._vocabulary = {*vocabulary, *spared} if lean else None
        self._player = book.terms.players.kind if self._newer else ANY_KIND
        self._phrases: dict[str, list[Phrase]] = {}
        names = [*self._names(vocabulary)]
        for phrase in (*book.rules, *book.kinds, *names, *(book.single_words if self._newer else ())):
            self._phrases.setdefault(_SORTS.get(phrase.role, phrase.role), []).append(phrase)
        if self._newer:  # A card with copies is "a Silver", and so a noun.
            components = book.definition.components
            self._phrases["simple"] = [
                each
                for each in self._phrases.get("simple", ())
                if each.role != "name" or components[each.subject].copies == 1
            ]
        self._phrases |= {"part": book.parts, "called": book.nicknames}
        self._phrases["label"] = [
            name for name in names if name.gives and book.terms.is_held(name.gives.base)
        ]
        self._phrases["qualifier"] = [each for each in book.rules if each.usage.template and _qualifies(each)]
        self._places = list(dict.fromkeys(part.gives.base for part in book.parts if part.gives))
        self._connectives: dict[str, list[tuple[Phrase, Mapping[str, str], bool]]] = {}
        for id, phrase in book.connectives.items():
            for whole, slots in CONSTRUCTIONS[id].signatures:
                sort = _OF_PLAYERS.get(whole, whole)
                if self._newer or "batch" not in slots.values():
                    entry = (phrase, slots, sort != whole)
                    self._connectives.setdefault("simple" if sort == "thing" else sort, []).append(entry)
        self._forms, self._possessives = cache(self._forms_of), book.leeway.words("possessives")
        self._shapes: dict[tuple[object, ...], list[_Shape]] = {}

    def _names(self, vocabulary: Set[str]) -> Iterator[Phrase]:
        seen: Counter[SlotType | None] = Counter()
        for name in self._book.names:
            seen[name.gives] += 1
            spelt = False
            for wording in name.wordings:
                words = [part.keys for part in wording.parts if isinstance(part, FixedWord)]
                if self._newer and len(words) > 1 and words[0] & self._book.leeway.article.keys:
                    del words[0]
                spelt |= not any(keys.isdisjoint(vocabulary) for keys in words)
            if seen[name.gives] <= _NAMES_FOR_HINTS or spelt:
                yield name

    def of(self, sort: Sort) -> Iterator[Production]:
        if sort.after:
            yield Production(sort, (sort.after, Sort(sort.name, sort.kind)))
            yield Production(sort, (sort.after, Sort("there")))
            yield Production(sort, (Sort("adverb", sort.kind),))
            if self._newer:
                yield Production(sort, (sort.after, Sort("adverb", sort.kind)), cost=1)
            return
        if sort.name == "number":
            yield Production(sort, (ANY_NUMBER,), DIGITS)
        yield from self._of_game(sort)
        for phrase, slots, personal in self._connectives.get(sort.name, ()):
            if personal and not self._book.fits(self._player, sort.kind):
                continue
            for kind in self._kinds_for(sort, slots):
                yield from self._made(
                    sort, phrase, {name: self._sort(part, kind) for name, part in slots.items()}
                )
        for name in INCLUDES.get(sort.name, ()):
            yield Production(sort, (self._sort(name, sort.kind),))

    def _sort(self, name: str, kind: str) -> Sort:
        if name in _OF_PLAYERS:
            return Sort(_OF_PLAYERS[name], self._player)
        return Sort(name, kind if name in BY_KIND else ANY_KIND)

    def _kinds_for(self, sort: Sort, slots: Mapping[str, str]) -> list[str]:
        """The kinds that fit here, and that can hold things or lie in a zone if that is said of them."""
        book, wanted = self._book, sort.kind
        held = sort.name == "noun" and not {"source", "whose", "person"}.isdisjoint(slots.values())
        if "part" not in slots and not held:
            return [wanted]
        related = (
            each for each in (book.terms.held_kinds if held else self._places) if book.related(each, wanted)
        )
        return list(dict.fromkeys(each if book.fits(each, wanted) else wanted for each in related))

    def _of_game(self, sort: Sort) -> Iterator[Production]:
        for phrase in self._phrases.get("simple" if sort.name == "adverb" else sort.name, ()):
            if sort.name not in BY_KIND or (phrase.gives and self._suits(phrase.gives.base, sort)):
                inner = {name: _slot_sort(phrase, name) for name in phrase.takes}
                yield from self._made(sort, phrase, inner)

    def _made(self, sort: Sort, phrase: Phrase, inner: Mapping[str, Sort]) -> Iterator[Production]:
        """Many kinds share a phrase's parts, so those are worked out once."""
        special = sort.name if sort.name in ("adverb", "qualifier") else ""
        if (key := (phrase, special, *inner.values())) not in self._shapes:
            self._shapes[key] = [*self._shapes_of(special, phrase, inner)]
        for parts, wording, slots, cost in self._shapes[key]:
            yield Production(sort, parts, phrase, wording, slots, wording.cost + cost, cost > 0)

    def _shapes_of(self, sort: str, phrase: Phrase, inner: Mapping[str, Sort]) -> Iterator[_Shape]:
        for wording, form in self._forms(phrase):
            parts = form.wording.parts
            if sort == "adverb" and phrase.role not in CONSTRUCTIONS:
                if form.cost or len(parts) > 1 or not wording.keys <= self._book.lexicon.adverbs:
                    continue
            elif sort == "qualifier":
                if not (isinstance(parts[0], str) and inner[parts[0]].name == "noun"):
                    continue
                parts = parts[1:]
            names = tuple(part for part in parts if isinstance(part, str))
            slots = {**inner, form.equal: Sort("equal")} if form.equal else {**inner}
            if WHOSE in names and WHOSE not in inner:
                replaced = wording.parts[parts.index(WHOSE)] if len(parts) == len(wording.parts) else None
                owns = not isinstance(replaced, FixedWord) or replaced.keys & self._possessives
                slots[WHOSE] = Sort("owner" if owns else "thing", self._player)
            for made in self._worded(phrase, parts, slots):
                yield made, wording, names, form.cost

    def _forms_of(self, phrase: Phrase) -> list[tuple[Wording, WordingVariant]]:
        """Each of its wordings as it stands, and then in other words."""
        leeway, found = self._book.leeway, []
        speaks = phrase.role in ("test", "trigger", "would", "change") or (
            phrase.role in CONSTRUCTIONS and CONSTRUCTIONS[phrase.role].sort in ("test", "tally")
        )
        for wording in phrase.wordings:
            forms = [WordingVariant(wording, 0)]
            if self._newer and phrase.role == "name":
                forms += leeway.renamings(wording)
            elif self._newer and phrase.rule:
                forms += leeway.rewordings(
                    wording, phrase.number, phrase.role == "action", self._book.verbs_of_things
                )
            for form in forms[:2] if self._newer and (phrase.rule or speaks) else ():
                if theirs := leeway.for_others(form.wording, speaks):
                    forms.append(WordingVariant(theirs, form.cost + 1))
            found += [(wording, form) for form in forms if self._can_spell(form.wording)]
        return found

    def _can_spell(self, wording: Wording) -> bool:
        vocabulary = self._vocabulary
        if vocabulary is None:
            return True
        needed = (part.keys for part in wording.parts if isinstance(part, FixedWord) and not part.optional)
        return not any(map(vocabulary.isdisjoint, needed))

    def _suits(self, kind: str, sort: Sort) -> bool:
        if sort.name == "part":
            return self._book.fits(sort.kind, kind)
        loosely = sort.name in ("kind", "called", "source")
        return (self._book.related if loosely else self._book.fits)(kind, sort.kind)

    def _worded(
        self, phrase: Phrase, written: tuple[FixedWord | str, ...], inner: Mapping[str, Sort]
    ) -> Iterator[_Parts]:
        """With and without each optional word, the fullest first."""
        lexicon = self._book.lexicon
        keys = [part.keys for part in written if isinstance(part, FixedWord)] if phrase.rule else []
        varies = any(
            not (each.isdisjoint(lexicon.times) and each.isdisjoint(lexicon.clitics)) for each in keys
        )
        variants: list[_Parts] = [()]
        for part in written:
            if isinstance(part, FixedWord):
                ends = [(part,), ()] if part.optional else [(part,)]
                variants = [each + end for each in variants for end in ends]
            else:
                variants = [self._with_slot(each, inner[part]) for each in variants]
        for parts in variants:
            yield parts
            for index, (slot, word) in enumerate(itertools.pairwise(parts)) if varies else ():
                if not (isinstance(slot, Sort) and isinstance(word, FixedWord)):
                    continue
                if slot.name in ("amount", "quantity", "number") and word.keys & lexicon.times:
                    yield (*parts[:index], Sort("often"), *parts[index + 2 :])
                if slot.name == "thing" and not word.keys.isdisjoint(lexicon.clitics):
                    before = (slot.after,) if slot.after else ()
                    yield (*parts[:index], *before, Sort("owner", slot.kind), *parts[index + 2 :])

    def _with_slot(self, parts: _Parts, sort: Sort) -> _Parts:
        """A thing takes the preposition before it into its sort."""
        last = parts[-1] if parts and sort.name in ("thing", "pattern") else None
        if isinstance(last, FixedWord) and not last.keys.isdisjoint(self._book.lexicon.prepositions):
            return (*parts[:-1], Sort(sort.name, sort.kind, last))
        return (*parts, sort)


def _qualifies(phrase: Phrase) -> bool:
    """Whether its words can follow the end of a step, and still narrow the noun in it."""
    return phrase.role == "noun" and phrase.usage.template.startswith(("amount.", "field."))


def _slot_sort(phrase: Phrase, name: str) -> Sort:
    role, type = phrase.role, phrase.takes[name]
    if type == NUMBER:
        return Sort({"action": "amount", "trigger": "number", "fact": "number"}.get(role, "quantity"))
    if type == TRUTH:
        return Sort("test")
    if type.shape == "zone":
        return Sort("zone", type.base)
    described = name in phrase.usage.describes
    if type.shape == "list" and (
        described or (role in ("noun", "tally") and not phrase.is_marked("takes_things"))
    ):
        return Sort("noun", type.base)
    matched = described or role in ("trigger", "would") or phrase.is_marked("ban")
    return Sort("pattern" if matched else "thing", type.base)
