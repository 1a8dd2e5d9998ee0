"""Finds, for each phrase, a card text that uses it and that the game really accepts."""

from __future__ import annotations

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from rulekit.cardtext.edition import Unread
from rulekit.cardtext.expansion import text_setting
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.reader import TextReader
from rulekit.cardtext.vocabulary.lexicon import fill_numbers
from rulekit.cardtext.vocabulary.phrase import Phrase
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.writing.samples import Samples
from rulekit.cardtext.writing.speller import Unsayable
from rulekit.definition.files.tree import listed
from rulekit.definition.files.yaml_reader import read_tree
from rulekit.problems import Problems, Source, Text

_SHORT = 60
"""In a longer card, the phrase would be hard to find."""


@cache
def lessons() -> Mapping[str, Any]:
    text = files("rulekit.cardtext.writing").joinpath("lessons.yaml").read_text(encoding="utf-8")
    tree = read_tree(Source("lessons.yaml", text), Problems())
    assert isinstance(tree, Mapping)
    return tree


class Examples:
    def __init__(self, book: Phrasebook, readings: Mapping[str, Reading], problems: Problems) -> None:
        """`problems` gets a notice for each `example` of the game's that does not work."""
        components = book.definition.components.values()
        self._reader = TextReader(book, (each.name for each in components), problems, lean=False)
        self.book, self.speller = self._reader.wider, self._reader.newest.adviser.speller
        hosts = [reading.component for reading in readings.values()] or components
        hosts = {
            each.kind: replace(each, numbers={}, effect=None, hooks={}, by_hand=False) for each in hosts
        }.values()
        settings = [(each, text_setting(book.definition, each)) for each in hosts]
        self._hosts = [(each, setting == "standing") for each, setting in settings if setting != "plain"]
        self._hosts.sort(key=lambda host: host[1])
        uses = Counter(phrase.id for reading in readings.values() for phrase in reading.phrases)
        self._samples = Samples(self.book, self.speller, uses)
        self._on_cards = {
            _id(phrase): fill_numbers(reading.text, reading.component.numbers).strip()
            for reading in sorted(readings.values(), key=lambda reading: -len(reading.text))
            for phrase in reading.phrases
        }
        self._given = dict(self._working(problems))

    def of(self, phrase: Phrase) -> str | None:
        """The game's own example, else one that is made up or on a card. None if no text can use it."""
        if given := self._given.get(phrase.id):
            return given
        on_card = self._on_cards.get(phrase.id)
        if on_card and phrase.rule and not phrase.usage.template and len(on_card) < _SHORT:
            return on_card
        return next((text for text in self._made_up(phrase) if self._uses(text, phrase.id)), on_card)

    def _working(self, problems: Problems) -> Iterator[tuple[str, str]]:
        given = [
            (str(each.rule.id), each.rule.example, each.id)
            for each in self.book.rules
            if each.rule and each.rule.example and not each.whole
        ]
        given += [(str(id), example, str(id)) for id, example in self.book.examples.items()]
        working = [(name, example, id) for name, example, id in given if self._uses(example, id)]
        for name, example, _ in given:
            if all(name != other for other, _, _ in working):
                message = f'this example is not a card text that uses "{name.partition("~")[0]}"'
                problems.notice(
                    "unreadable-text", example.place, message, 'Try it on a card, and run "rulekit check".'
                )
        return ((id, str(example)) for _, example, id in working)

    def _uses(self, example: str, id: str) -> bool:
        """Whether some kind of card could have this text, and it would use that phrase."""
        for host, standing in self._hosts:
            self._reader.start_afresh()
            with contextlib.suppress(Unread):
                if isinstance(example, Text):
                    reading: Reading | None = self._reader.read(host, example, standing, explain=False)
                else:
                    reading = self._reader.read_literally(host, Text.loose(example, "example"), standing)
                if reading and id in map(_id, reading.phrases):
                    return True
        return False

    def _made_up(self, phrase: Phrase) -> Iterator[str]:
        if phrase.role == phrase.id:
            frames = next(
                (each[phrase.id] for each in lessons()["lessons"].values() if phrase.id in each), ()
            )
            kinds: Sequence[str] = self._samples.kinds
        else:
            frames = lessons()["roles"].get(phrase.role, ())
            types = [*filter(None, [phrase.gives]), *phrase.takes.values()]
            kinds = [type.base for type in types if type.base in self.book.definition.kinds][
                :1
            ] or self._samples.kinds[:1]
        for nth, frame, kind in itertools.product(range(2), listed(frames), kinds or [""]):
            with contextlib.suppress(Unsayable):
                yield self._samples.text(frame, kind, phrase, nth)


def _id(phrase: Phrase) -> str:
    return phrase.whole.id if phrase.whole and phrase.role == "part" else phrase.id
