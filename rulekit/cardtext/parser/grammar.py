"""Turns a phrasebook into productions, with one symbol for each sort of phrase and kind of thing."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from rulekit.cardtext.vocabulary.constructions import BY_KIND, CONSTRUCTIONS, INCLUDES
from rulekit.cardtext.vocabulary.leeway import Rewording
from rulekit.cardtext.vocabulary.lexicon import Refusal
from rulekit.cardtext.vocabulary.phrase import ANY_KIND, NUMBER, TRUTH, Phrase, SlotType
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord, Wording
from rulekit.problems import limits

DIGITS = Phrase("digits", "digits")
ANY_NUMBER = FixedWord(frozenset(), "2")
_SORTS = {"value": "simple", "values": "simple", "name": "simple"}
"""Where a role's sort has another name."""
_NAMES_FOR_HINTS = 12


class Sort(NamedTuple):
    name: str
    kind: str = ANY_KIND
    after: FixedWord | None = None
    """The preposition of a `placed` thing, which an adverb may stand for too."""


SENTENCE = Sort("sentence")


@dataclass(frozen=True, eq=False)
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

    @property
    def inner(self) -> list[Sort]:
        return [part for part in self.parts if isinstance(part, Sort)]


def productions(book: Phrasebook, vocabulary: Set[str], newer: bool) -> list[Production]:
    """All that can be part of a sentence. Names that `vocabulary` cannot spell are mostly left out,
    so that the grammar does not grow with the number of cards."""
    maker = _ProductionMaker(book, vocabulary, newer)
    made: list[Production] = []
    sorts, known = [SENTENCE], {SENTENCE}
    for sort in sorts:
        for production in maker.of(sort):
            made.append(production)
            sorts += [inner for inner in dict.fromkeys(production.inner) if inner not in known]
            known.update(production.inner)
            if len(made) > limits.PRODUCTIONS * (1 + 2 * newer):
                raise Refusal(
                    "too-large", 0, "this game's phrases and kinds combine in too many ways to read its cards"
                )
    usable = shortest(made)
    return [production for production in made if all(inner in usable for inner in production.inner)]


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
    def __init__(self, book: Phrasebook, vocabulary: Set[str], newer: bool) -> None:
        self._book, self._newer = book, newer
        self._phrases: dict[str, list[Phrase]] = {}
        for phrase in (
            *book.rules,
            *book.kinds,
            *self._names(vocabulary),
            *(book.single_words if newer else ()),
        ):
            self._phrases.setdefault(_SORTS.get(phrase.role, phrase.role), []).append(phrase)
        self._phrases |= {"part": book.parts, "called": book.nicknames}
        self._places = list(dict.fromkeys(part.gives.base for part in book.parts if part.gives))
        self._connectives: dict[str, list[tuple[Phrase, Mapping[str, str]]]] = {}
        for id, phrase in book.connectives.items():
            for whole, slots in CONSTRUCTIONS[id].signatures:
                self._connectives.setdefault(whole, []).append((phrase, slots))

    def _names(self, vocabulary: Set[str]) -> Iterator[Phrase]:
        seen: Counter[SlotType | None] = Counter()
        for name in self._book.names:
            seen[name.gives] += 1
            words = [part.keys for part in name.wordings[0].parts if isinstance(part, FixedWord)]
            if self._newer and len(words) > 1 and words[0] & self._book.leeway.article.keys:
                del words[0]
            if seen[name.gives] <= _NAMES_FOR_HINTS or not any(keys.isdisjoint(vocabulary) for keys in words):
                yield name

    def of(self, sort: Sort) -> Iterator[Production]:
        if sort.after:
            yield Production(sort, (sort.after, Sort(sort.name, sort.kind)))
            yield Production(sort, (sort.after, Sort("there")))
            yield Production(sort, (Sort("adverb", sort.kind),))
            return
        if sort.name == "number":
            yield Production(sort, (ANY_NUMBER,), DIGITS)
        yield from self._of_game(sort)
        for phrase, slots in self._connectives.get(sort.name, ()):
            for kind in self._with_parts(sort.kind) if "part" in slots else [sort.kind]:
                inner = {name: _of_kind(part, kind) for name, part in slots.items()}
                for wording in phrase.wordings:
                    if not wording.newer:
                        yield from self._worded(sort, phrase, wording, inner)
                    elif self._newer:
                        yield from (replace(p, cost=1) for p in self._worded(sort, phrase, wording, inner))
        for name in INCLUDES.get(sort.name, ()):
            yield Production(sort, (_of_kind(name, sort.kind),))

    def _with_parts(self, wanted: str) -> list[str]:
        """The kinds that fit here and can have something in them."""
        fits = self._book.fits
        related = (place for place in self._places if self._book.related(place, wanted))
        return list(dict.fromkeys(place if fits(place, wanted) else wanted for place in related))

    def _of_game(self, sort: Sort) -> Iterator[Production]:
        book = self._book
        for phrase in self._phrases.get("simple" if sort.name == "adverb" else sort.name, ()):
            if sort.name in BY_KIND and not (phrase.gives and self._suits(phrase.gives.base, sort)):
                continue
            inner = {name: _slot_sort(phrase.role, type) for name, type in phrase.takes.items()}
            for wording in phrase.wordings:
                if sort.name != "adverb" or (
                    len(wording.parts) == 1 and wording.keys <= book.lexicon.adverbs
                ):
                    for made in self._worded(sort, phrase, wording, inner):
                        yield replace(made, cost=1) if wording.newer else made
                for other in (
                    self._rewordings(phrase, wording) if self._newer and sort.name != "adverb" else ()
                ):
                    slots = inner | ({other.equal: Sort("equal")} if other.equal else {})
                    for made in self._worded(sort, phrase, other.wording, slots):
                        yield replace(made, wording=wording, cost=other.cost, reworded=True)

    def _rewordings(self, phrase: Phrase, wording: Wording) -> Iterable[Rewording]:
        leeway = self._book.leeway
        if phrase.role == "name":
            return leeway.renamings(wording)
        return leeway.rewordings(wording, phrase.number) if phrase.rule else ()

    def _suits(self, kind: str, sort: Sort) -> bool:
        if sort.name == "part":
            return self._book.fits(sort.kind, kind)
        return (self._book.related if sort.name in ("kind", "called") else self._book.fits)(kind, sort.kind)

    def _worded(
        self, sort: Sort, phrase: Phrase, wording: Wording, inner: Mapping[str, Sort]
    ) -> Iterator[Production]:
        for variant in wording.variants():
            parts: list[FixedWord | Sort] = []
            for part in variant:
                last = parts[-1] if parts else None
                if isinstance(part, FixedWord):
                    parts.append(part)
                elif inner[part].name in ("thing", "pattern") and self._is_preposition(last):
                    assert isinstance(last, FixedWord)
                    parts[-1] = inner[part]._replace(after=last)
                else:
                    parts.append(inner[part])
            yield Production(sort, tuple(parts), phrase, wording, tuple(wording.slots))
            for index, (slot, word) in enumerate(itertools.pairwise(parts) if phrase.rule else ()):
                counts = isinstance(slot, Sort) and slot.name in ("amount", "quantity", "number")
                if counts and isinstance(word, FixedWord) and word.keys & self._book.lexicon.times:
                    often = (*parts[:index], Sort("often"), *parts[index + 2 :])
                    yield Production(sort, often, phrase, wording, tuple(wording.slots))
                owns = isinstance(word, FixedWord) and not word.keys.isdisjoint(self._book.lexicon.clitics)
                if owns and isinstance(slot, Sort) and slot.name == "thing":
                    before = (slot.after,) if slot.after else ()
                    theirs = (*parts[:index], *before, Sort("owner", slot.kind), *parts[index + 2 :])
                    yield Production(sort, theirs, phrase, wording, tuple(wording.slots))

    def _is_preposition(self, part: FixedWord | Sort | None) -> bool:
        return isinstance(part, FixedWord) and not part.keys.isdisjoint(self._book.lexicon.prepositions)


def _of_kind(name: str, kind: str) -> Sort:
    return Sort(name, kind if name in BY_KIND else ANY_KIND)


def _slot_sort(role: str, type: SlotType) -> Sort:
    if type == NUMBER:
        return Sort({"action": "amount", "trigger": "number"}.get(role, "quantity"))
    if type == TRUTH:
        return Sort("test")
    if type.shape == "zone":
        return Sort("zone", type.base)
    if type.shape == "list" and role in ("noun", "tally"):
        return Sort("noun", type.base)
    return Sort("pattern" if role == "trigger" else "thing", type.base)
