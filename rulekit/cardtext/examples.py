"""Finds, for each phrase, a card text that uses it and that the game really accepts."""

from __future__ import annotations

import itertools
import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache

from rulekit.cardtext.edition import Unread
from rulekit.cardtext.expansion import text_setting
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.parser.grammar import ANY_NUMBER, DIGITS, SENTENCE, Production, Sort, shortest
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.reader import TextReader
from rulekit.cardtext.vocabulary.constructions import that_mean
from rulekit.cardtext.vocabulary.lexicon import fill_numbers
from rulekit.cardtext.vocabulary.phrase import NUMBER, Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.problems import Problems, Text

_STYLES = 10
"""Ways to fill slots. The first is the shortest, and the others differ by seeded chance."""
_OPENINGS = ("may", "if", "a", "up_to", "each", "at_most")
"""Their examples go before a phrase that needs something to refer back to."""
_SEQUELS = that_mean("ref", "among") | {"their", "otherwise", "if_done", "if_not_done", "afterwards"}
_COSTS = dict.fromkeys(_SEQUELS | {"this", "choose"}, 50) | {"one": 5, "name": 9, "random": 5, "per": 4}
_COSTS |= dict.fromkeys(("at_most", "change", "while"), 25)
_COSTS |= dict.fromkeys(("number_of", *that_mean("narrow")), 20)
_FILLERS = {"choose": "a", "either": "or"}
"""What these must hold to make sense."""
_COUNTING = frozenset({"all", "exactly", "up_to", "any_number", "number_of", "those", "there_are_at_least"})
_COUNTING |= {"there_are_at_most", "there_are_exactly", "of_those", "there_are_more", "there_are_fewer"}


def examples(book: Phrasebook, readings: Mapping[str, Reading], problems: Problems) -> dict[Phrase, str]:
    """The game's own example, else the shortest card that uses the phrase, else one made up.

    A phrase that no text can use in this game has none, and none is made up of the newer words.
    """
    given = [phrase.rule.example for phrase in book.rules if phrase.rule and phrase.rule.example]
    given += book.examples.values()
    if not book.definition.components or not book.rules:
        return {}
    texts = [*given, *(reading.text for reading in readings.values())]
    finder = maker = _Finder(book, TextReader(book, texts, problems), readings)
    found: dict[Phrase, str] = {}
    for reading in sorted(readings.values(), key=lambda reading: -len(reading.text)):
        found |= dict.fromkeys(reading.phrases, fill_numbers(reading.text, reading.component.numbers))
    for id, example, own in _given(book):
        ids = {(phrase.whole or phrase).id for phrase in finder.phrases_of(example)}
        found |= {phrase: str(example) for phrase in own if phrase.id in ids}
        if ids.isdisjoint([id, *(phrase.id for phrase in own)]):
            message = f'this example is not a card text that uses "{id}"'
            problems.notice(
                "unreadable-text", example.place, message, 'Try it on a card, and run "rulekit check".'
            )
    for phrase in sorted(book.worded, key=lambda phrase: phrase.role in _SEQUELS):
        if phrase not in found and (text := maker.made_up(phrase)):
            found[phrase] = text
    return {phrase: found[phrase] for phrase in book.worded if phrase in found}


def _given(book: Phrasebook) -> Iterator[tuple[str, Text, set[Phrase]]]:
    for rule in book.definition.rules.values():
        if rule.example and (own := {phrase for phrase in book.rules if phrase.rule is rule}):
            yield rule.id, rule.example, own
    for id, example in book.examples.items():
        yield id, example, {phrase for phrase in book.connectives.values() if phrase.id == id}


class _Finder:
    def __init__(self, book: Phrasebook, reader: TextReader, readings: Mapping[str, Reading]) -> None:
        self._book, self._reader = book, reader
        components = [reading.component for reading in readings.values()]
        components = components or list(book.definition.components.values())
        self._hosts = list(
            {component.kind: replace(component, numbers={}) for component in components}.values()
        )
        self._style = cache(lambda seed: _Style(reader.first.productions, seed, book))

    def phrases_of(self, text: Text) -> frozenset[Phrase]:
        """Empty unless some kind of card could have this text."""
        found = frozenset[Phrase]()
        for host, standing in itertools.product(self._hosts, (False, True)):
            try:
                reading = self._reader.read(host, text, standing, explain=False)
            except Unread:
                continue
            suits = standing == (text_setting(self._book.definition, host) == "standing")
            if suits or all(phrase.role != "this" for phrase in reading.phrases):
                if not reading.book.is_wider:
                    return reading.phrases
                found |= reading.phrases
        return found

    def made_up(self, phrase: Phrase) -> str | None:
        if phrase.wordings[0].newer:
            return None
        sentences: list[str] = []
        for sentence in self._sentences(phrase):
            if sentence not in sentences and phrase in self.phrases_of(Text.loose(sentence, "example")):
                return sentence
            sentences.append(sentence)
        if phrase.role == "choose" and (it := self._book.connectives.get("it")):
            texts = map(
                " ".join, itertools.product(dict.fromkeys(sentences), dict.fromkeys(self._sentences(it)))
            )
            return next((text for text in texts if self.phrases_of(Text.loose(text, "example"))), None)
        before = [self._book.connectives.get(id) for id in _OPENINGS] if phrase.role in _SEQUELS else []
        before.append(self._book.connectives.get("whenever"))
        rounds = itertools.zip_longest(*(self._sentences(opening) for opening in before if opening))
        openings = dict.fromkeys(filter(None, itertools.chain(*rounds)))
        for sentence, opening in itertools.product(dict.fromkeys(sentences), openings):
            text = f"{opening} {sentence}"
            if phrase in self.phrases_of(Text.loose(text, "example")):
                return text
        return None

    def _sentences(self, phrase: Phrase) -> Iterator[str]:
        ways = [production for production in self._reader.first.productions if production.phrase is phrase]
        if phrase.role in that_mean("among"):  # After "for each", which takes any kind, not after "a".
            ways = [production for production in ways if not production.sort.kind]
        for style in map(self._style, range(_STYLES if ways else 0)):
            for production in sorted(ways, key=style.price)[:3]:
                words = self._book.lexicon.spelt(style.sentence_with(production))
                text = re.sub(r" (?=\W( |$))", "", " ".join(words))
                yield capitalised(text) + self._book.lexicon.full_stop


class _Style:
    """One preferred way to write each sort, and to reach it from the top of a sentence."""

    def __init__(self, productions: list[Production], seed: int, book: Phrasebook) -> None:
        self._ending, self._key = book.lexicon.plural_ending, book.lexicon.key
        self._articles = (
            {key for w in book.connectives["a"].wordings for key in w.keys}
            if "a" in book.connectives
            else set()
        )
        chance = random.Random(seed)
        self._costs = {p: _cost(p) + (int(chance.random() * 8) if seed else 0) for p in productions}
        self._best = shortest(productions, self._costs.__getitem__)
        self._ways: dict[Sort, tuple[int, Production | None]] = {SENTENCE: (0, None)}
        changed = True
        while changed:
            changed = False
            for production in (p for p in productions if p.sort in self._ways):
                for sort in production.inner:
                    price = self.price(production) - self._best[sort][0]
                    if sort not in self._ways or price < self._ways[sort][0]:
                        self._ways[sort], changed = (price, production), True

    def price(self, production: Production) -> int:
        """Of the cheapest sentence that uses it."""
        around = self._ways[production.sort][0]
        return around + self._costs[production] + sum(self._best[sort][0] for sort in production.inner)

    def sentence_with(self, production: Production) -> list[str]:
        path = [production]
        while outer := self._ways[path[0].sort][1]:
            path.insert(0, outer)
        if production.phrase and production.phrase.role in _FILLERS:
            path += self._down_to(_FILLERS[production.phrase.role], production.inner[0])
        return self._words(path, False, {step.phrase for step in path})

    def _down_to(self, role: str, sort: Sort) -> list[Production]:
        for production in (p for p in self._costs if p.sort == sort):
            if production.phrase and production.phrase.role == role:
                return [production]
            if not production.phrase and (below := self._down_to(role, production.inner[0])):
                return [production, *below]
        return []

    def _words(self, path: list[Production], plural: bool, used: set[Phrase | None]) -> list[str]:
        """Writes the first production, with the rest of the path in the first slot that suits it."""
        production, rest = path[0], path[1:]
        words: list[str] = []
        role = production.phrase.role if production.phrase else ""
        plural = plural and production.sort.name in (
            "noun",
            "tally",
            "countable",
            "ranked",
            "called",
            "kind",
            "part",
        )
        slots = iter(production.slots)
        for part in production.parts:
            if isinstance(part, FixedWord):
                many = plural or words[-1:] == [ANY_NUMBER.shown] or (role == "change" and not words)
                before = words.pop() if part.glued and words else ""
                words.append(before + re.sub(r"\((\w+)\)", r"\1" if many else "", part.shown))
                continue
            slot = next(slots, "")
            compared = slot == "number"
            if role in ("is", "is_not"):  # Both sides must be of one kind.
                things = [sort for sort in self._best if sort.name == "simple" and sort.kind]
                part = min(things, key=lambda sort: self._best[sort][0], default=part)
            if rest and rest[0].sort == part:
                inner, rest = rest, []
            elif words and self._key(words[-1]) in self._articles and (named := self._down_to("name", part)):
                inner = named  # As in "a {colour} piece".
            else:
                inner = [self._unused(part, used | {DIGITS} if compared else used - {DIGITS})]
                used.add(inner[0].phrase)
            many = role not in ("with", "has") if slot == "part" else plural or role in _COUNTING
            words += self._words(inner, many, used)
        if plural and production.phrase and role == "kind" and not production.phrase.whole:
            words[-1] += self._ending
        return words

    def _unused(self, sort: Sort, used: set[Phrase | None]) -> Production:
        """So that "A or B" does not come out as "A or A"."""
        best = self._best[sort][1]
        if sort.name not in ("action", "test", "number", "simple"):
            return best
        return min(
            (p for p in self._costs if p.sort == sort and p.phrase not in used), key=self.price, default=best
        )


def _cost(production: Production) -> int:
    phrase, wording = production.phrase, production.wording
    cost = 1 + len(production.parts) + 5 * (production.sort.name == "adverb")
    if not phrase or not wording:
        return cost
    if phrase.role == "action" and NUMBER not in phrase.takes.values():
        cost += 15  # One with a number reads better beside "twice" and "for each".
    cost += 30 * (phrase.role == "kind" and phrase.whole is not None)
    cost += 6 * phrase.wordings.index(wording)
    if phrase.role == "action" and isinstance(wording.parts[0], str):
        cost += 15  # Its verb might not agree with what is put before it.
    after = itertools.pairwise([*wording.parts, None])
    needless = sum(isinstance(a, FixedWord) and a.optional and not isinstance(b, str) for a, b in after)
    written = len(production.parts) + sum(bool(sort.after) for sort in production.inner)
    return cost + _COSTS.get(phrase.role, 0) + 3 * abs(len(wording.parts) - needless - written)
