"""One card's text while it is typed: what is wrong with it, what could come next, and what it will do.

Nothing here loads the game again. Each function takes the words that the game had when it was last loaded.
"""

from __future__ import annotations

import contextlib
import itertools
import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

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
from rulekit.presentation.locales.card_translator import CardTranslator
from rulekit.presentation.words import Words
from rulekit.problems import Hint, ProblemCode, Problems, Text, limits
from rulekit.workshop.cards.explanation import OutlineRow

_MOST_COMPLETIONS = 40
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Rewording:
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
    rewordings: tuple[Rewording, ...] = ()
    notice: bool = False
    """The text runs in spite of it."""


@dataclass(frozen=True)
class Review:
    remarks: tuple[Remark, ...] = ()
    reading: Reading | None = None
    """None for a text that cannot be read, is empty or is only shown."""

    @property
    def is_refused(self) -> bool:
        return any(not remark.notice for remark in self.remarks)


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


@contextlib.contextmanager
def _reader(expansion: Expansion) -> Iterator[TextReader]:
    with _ONE_AT_A_TIME:
        reader = _reader_for(expansion.phrasebook)
        reader.start_afresh()
        yield reader


def review(expansion: Expansion, card: Component, text: str) -> Review:
    setting = text_setting(expansion.phrasebook.definition, card)
    if setting == "plain" or not text.strip():
        return Review()
    try:
        written = Text.loose(text, card.id)
        with _reader(expansion) as reader:
            reading = reader.read(replace(card, text=written), written, setting == "standing")
    except Unread as error:
        return Review(tuple(_remark(each, text) for each in error.refusals))
    except Refusal as refusal:
        return Review((_remark(refusal, text),))
    return Review(tuple(replace(_remark(each, text), notice=True) for each in reading.notices), reading)


def paraphrase(expansion: Expansion, reading: Reading, words: Words) -> list[OutlineRow]:
    """What the card will do: card text that means the same, and notes on what that leaves unsaid."""
    alone = replace(expansion, readings={reading.component.id: reading})
    if translated := CardTranslator(words.locale, alone, words.label).text(reading.component.id):
        return [OutlineRow(0, translated)]
    plain = in_plain_words(expansion, reading) or reading
    unsaid = Unsaid(plain, in_full=plain is reading and reading.book.is_wider, rules=False)
    notes = dict.fromkeys(note for step in plain.steps for note in unsaid.everywhere(step))
    text = plain.quote(Word("", 0, len(plain.text)))
    return [OutlineRow(0, text), *(OutlineRow(1, note, note=True) for note in notes)]


def in_plain_words(expansion: Expansion, reading: Reading) -> Reading | None:
    """The reading of its meaning written out afresh. None unless that means the very same."""
    with _reader(expansion) as reader, contextlib.suppress(Unsayable):
        text = Text.loose(" ".join(restated(reading, reader.newest.adviser.speller)), reading.component.id)
        plain = reader.read_literally(reading.component, text, reading.standing)
        return plain if plain and gist(plain) == gist(reading) else None
    return None


def completions(expansion: Expansion, card: Component, text: str, index: int) -> list[Completion]:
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
        with _reader(expansion) as reader:
            found = reader.newest.parser.parse([*sentence[: limits.SENTENCE_WORDS], Word("\0", start, start)])
            if not isinstance(found, Stumble) or found.index < len(sentence):
                return []
            offers = reader.newest.adviser.continuations.after(sentence, found, begun, last)
            likeliest = [*itertools.islice(offers, _MOST_COMPLETIONS)]
    except (Refusal, TooInvolved):
        return []
    return [Completion(capitalised(each) if is_over else each, start) for each in likeliest]


def _remark(refusal: Refusal, text: str) -> Remark:
    place = Text.loose(text, "").at(refusal.offset, refusal.end)
    start = min(refusal.offset, len(text.rstrip()) - 1)
    end = max(start + 1, min(start + len(place.content), len(text)))
    repairs = refusal.hint.repairs if isinstance(refusal.hint, Hint) else ()
    rewordings = (
        Rewording(repair.new, text[:at] + repair.new + text[at + len(repair.old) :])
        for repair in repairs
        if (at := text.find(repair.old, repair.at.offset if repair.at else start)) >= 0
    )
    titles = {repair.title for repair in repairs}
    hint = "\n".join(line for line in refusal.hint.splitlines() if line not in titles)
    return Remark(refusal.code, start, end, refusal.message, hint, tuple(rewordings))
