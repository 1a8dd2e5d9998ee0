"""One card's text while it is typed: what is wrong with it, what could come next, and what it will do.

Nothing here loads the game again. Each function takes the words that the game had when it was last loaded.
One that is given a `Claim` raises Dropped once that is over.
"""

from __future__ import annotations

import contextlib
import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeVar

from rulekit.cardtext.edition import Unread
from rulekit.cardtext.expansion import Expansion, text_setting
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.parser.earley import Stumble, TooInvolved
from rulekit.cardtext.phrases.prompts import capitalised
from rulekit.cardtext.reader import TextReader
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word, fold
from rulekit.cardtext.vocabulary.phrasebook import Phrasebook
from rulekit.cardtext.writing.gist import gist
from rulekit.cardtext.writing.paraphrase import restated
from rulekit.cardtext.writing.speller import Unsayable
from rulekit.cardtext.writing.unsaid import Unsaid
from rulekit.definition.model import Component
from rulekit.editor.right_of_way import Claim, RightOfWay
from rulekit.presentation.locales.card_translator import CardTranslator
from rulekit.presentation.words import Words
from rulekit.problems import Hint, ProblemCode, Problems, Text, limits
from rulekit.workshop.cards.explanation import OutlineRow

_MOST_COMPLETIONS = 40
_ONE_AT_A_TIME = RightOfWay()
_USUAL = Claim()
Result = TypeVar("Result")


@dataclass(frozen=True)
class SuggestedText:
    words: str
    """Those that are new."""
    text: str
    """The whole text with them."""


@dataclass(frozen=True)
class Remark:
    code: ProblemCode
    start: int
    end: int
    message: str
    hint: str
    rewordings: tuple[SuggestedText, ...] = ()
    notice: bool = False
    """The text runs in spite of it."""


@dataclass(frozen=True)
class Review:
    remarks: tuple[Remark, ...] = ()
    reading: Reading | None = None
    """None for a text that cannot be read, is empty or is only shown."""


@dataclass(frozen=True)
class Completion:
    words: str
    start: int
    """They take the place of what is typed from here to the cursor."""


def unread(expansion: Expansion) -> dict[str, str]:
    """By component, each text that should run and does not."""
    game = expansion.phrasebook.definition
    running = (each for each in game.components.values() if each.text and text_setting(game, each) != "plain")
    return {str(each.id): str(each.text) for each in running if each.id not in expansion.readings}


@lru_cache(maxsize=2)
def _reader_for(book: Phrasebook) -> TextReader:
    """With the whole grammar, which takes far longer to make than to use."""
    texts = (each.name for each in book.definition.components.values())
    return TextReader(book, texts, Problems(), lean=False)


def _with_reader(expansion: Expansion, claim: Claim, work: Callable[[TextReader], Result]) -> Result:
    def afresh(look_up: Callable[[], None]) -> Result:
        reader = _reader_for(expansion.phrasebook)
        reader.start_afresh()
        reader.first.parser.look_up = reader.newest.parser.look_up = look_up
        return work(reader)

    return _ONE_AT_A_TIME.do(claim, afresh)


def _read(expansion: Expansion, card: Component, text: str, claim: Claim, explain: bool) -> Reading | None:
    setting = text_setting(expansion.phrasebook.definition, card)
    if setting == "plain" or not text.strip():
        return None
    written = Text.loose(text, card.id)
    card = replace(card, text=written)
    return _with_reader(expansion, claim, lambda it: it.read(card, written, setting == "standing", explain))


def is_readable(expansion: Expansion, card: Component, text: str) -> bool:
    """Quicker than a review."""
    try:
        _read(expansion, card, text, _USUAL, explain=False)
    except (Unread, Refusal):
        return False
    return True


def stumble(expansion: Expansion, card: Component, text: str, claim: Claim) -> Word | None:
    """Where the text stops making sense as it is written. In other words it may yet be read."""
    book = expansion.phrasebook

    def find(reader: TextReader) -> Word | None:
        words = book.typography.words(text[: limits.CODE_CHARACTERS], card.numbers)[: limits.SENTENCE_WORDS]
        sentences, parser = book.lexicon.sentences(words, book.abbreviations), reader.newest.parser
        if unknown := next((word for each in sentences for word in each if not parser.knows(word)), None):
            return unknown
        for sentence in sentences:
            if isinstance(found := parser.parse(sentence, locate=False), Stumble):
                return sentence[min(found.at_most, len(sentence) - 1)]
        return None

    with contextlib.suppress(Refusal, TooInvolved):
        return _with_reader(expansion, claim, find)
    return None


def review(expansion: Expansion, card: Component, text: str, claim: Claim = _USUAL) -> Review:
    try:
        if not (reading := _read(expansion, card, text, claim, explain=True)):
            return Review()
    except Unread as error:
        return Review(tuple(_remark(each, text) for each in error.refusals))
    except Refusal as refusal:
        return Review((_remark(refusal, text),))
    return Review(tuple(replace(_remark(each, text), notice=True) for each in reading.notices), reading)


def paraphrase(
    expansion: Expansion, reading: Reading, words: Words, claim: Claim = _USUAL
) -> list[OutlineRow]:
    """What the card will do: card text that means the same, and notes on what that leaves unsaid."""
    alone = replace(expansion, readings={reading.component.id: reading})
    if translated := CardTranslator(words.locale, alone, words.label).text(reading.component.id):
        return [OutlineRow(0, translated)]
    plain = in_plain_words(expansion, reading, claim) or reading
    unsaid = Unsaid(plain, in_full=plain is reading and reading.book.is_wider, rules=False)
    notes = dict.fromkeys(note for step in plain.steps for note in unsaid.everywhere(step))
    text = plain.quote(Word("", 0, len(plain.text)))
    return [OutlineRow(0, text), *(OutlineRow(1, note, note=True) for note in notes)]


def in_plain_words(expansion: Expansion, reading: Reading, claim: Claim = _USUAL) -> Reading | None:
    """The reading of its meaning written out afresh. None unless that means the very same."""

    def reread(reader: TextReader) -> Reading | None:
        text = Text.loose(" ".join(restated(reading, reader.newest.adviser.speller)), reading.component.id)
        plain = reader.read_literally(reading.component, text, reading.standing)
        return plain if plain and gist(plain) == gist(reading) else None

    with contextlib.suppress(Unsayable):
        return _with_reader(expansion, claim, reread)
    return None


def completions(
    expansion: Expansion, card: Component, text: str, index: int, claim: Claim = _USUAL
) -> list[Completion]:
    """What could stand at that index, the likeliest first."""
    book, head = expansion.phrasebook, text[:index]
    if text_setting(book.definition, card) == "plain" or index > limits.CODE_CHARACTERS:
        return []
    start = len(re.sub(r"[\w'’]+\Z", "", head))
    begun = fold(head[start:])
    try:
        # With the next word, since whether a line break ends a sentence depends on it.
        words = book.typography.words(f"{head[:start]}{head[start:][:1] or 'Q'}qq", card.numbers)[:-1]
        is_over = not words or words[-1].key in book.lexicon.full_stops
        sentence = [] if is_over else book.lexicon.sentences(words, book.abbreviations)[-1]
        last = fold(head[sentence[-1].start : start].strip()) if sentence else ""

        def offered(reader: TextReader) -> list[str]:
            found = reader.newest.parser.parse([*sentence[: limits.SENTENCE_WORDS], Word("\0", start, start)])
            if not isinstance(found, Stumble) or found.index < len(sentence):
                return []
            offers = reader.newest.adviser.continuations.after(sentence, found, begun, last)
            return [*itertools.islice(offers, _MOST_COMPLETIONS)]

        likeliest = _with_reader(expansion, claim, offered)
    except (Refusal, TooInvolved):
        return []
    return [Completion(capitalised(each) if is_over else each, start) for each in likeliest]


def _remark(refusal: Refusal, text: str) -> Remark:
    place = Text.loose(text, "").at(refusal.offset, refusal.end)
    start = min(refusal.offset, len(text.rstrip()) - 1)
    end = max(start + 1, min(start + len(place.content), len(text)))
    repairs = refusal.hint.repairs if isinstance(refusal.hint, Hint) else ()
    rewordings = (
        SuggestedText(repair.new, text[:at] + repair.new + text[at + len(repair.old) :])
        for repair in repairs
        if (at := text.find(repair.old, repair.at.offset if repair.at else start)) >= 0
    )
    titles = {repair.title for repair in repairs}
    hint = "\n".join(line for line in refusal.hint.splitlines() if line not in titles)
    return Remark(refusal.code, start, end, refusal.message, hint, tuple(rewordings))
