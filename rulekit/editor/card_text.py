"""One card's text while it is typed: what is wrong with it, what could come next, and what it will do.

Nothing here loads the game again. Each function takes the words that the game had when it was last loaded.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rulekit.cardtext.edition import Unread
from rulekit.cardtext.expansion import Expansion, text_setting
from rulekit.cardtext.meanings.typed import Reading
from rulekit.cardtext.parser.earley import SentenceParser, Stumble, TooInvolved
from rulekit.cardtext.parser.grammar import ANY_NUMBER, Production
from rulekit.cardtext.reader import TextReader
from rulekit.cardtext.vocabulary.lexicon import Refusal, Word
from rulekit.cardtext.vocabulary.wordings import FixedWord
from rulekit.definition.model import Component
from rulekit.presentation.locales.card_translator import CardTranslator
from rulekit.presentation.words import Words
from rulekit.problems import Hint, ProblemCode, Problems, Text, limits
from rulekit.workshop.cards.explanation import OutlineRow, outline

_OFFERED = re.compile(r'(?m)^This can be read, if it is what you mean: "(.*)"$')
_MOST_COMPLETIONS = 60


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


def review(expansion: Expansion, card: Component, text: str) -> Review:
    book = expansion.phrasebook
    setting = text_setting(book.definition, card)
    if setting == "plain" or not text.strip():
        return Review()
    try:
        written = Text.loose(text, card.id)
        reading = TextReader(book, [text], Problems()).read(
            replace(card, text=written), written, setting == "standing"
        )
    except Unread as error:
        return Review(tuple(_remark(each, text) for each in error.refusals))
    except Refusal as refusal:
        return Review((_remark(refusal, text),))
    return Review(tuple(replace(_remark(each, text), notice=True) for each in reading.notices), reading)


def paraphrase(expansion: Expansion, reading: Reading, words: Words) -> list[OutlineRow]:
    """What the card will do, for somebody who has not seen the game's code."""
    alone = replace(expansion, readings={reading.component.id: reading})
    if translated := CardTranslator(words.locale, alone, words.label).text(reading.component.id):
        return [OutlineRow(0, translated)]
    return [row for row in outline(reading) if not (row.note and row.text.startswith("the rule "))]


def completions(expansion: Expansion, card: Component, text: str, index: int) -> list[Completion]:
    """What could stand at that index, the likeliest first."""
    book, head = expansion.phrasebook, text[:index]
    if text_setting(book.definition, card) == "plain" or index > limits.CODE_CHARACTERS:
        return []
    start = len(re.sub(r"[\w'’]+\Z", "", head))
    try:
        words = book.typography.words(head[:start], card.numbers)
        is_over = not words or words[-1].key in book.lexicon.full_stops
        sentence = [] if is_over else book.lexicon.sentences(words, book.abbreviations)[-1]
        names = (each.name for each in book.definition.components.values())
        parser = SentenceParser(TextReader(book, [text, *names], Problems()).newest.productions)
        found = parser.parse([*sentence[: limits.SENTENCE_WORDS], Word("\0", start, start)])
    except (Refusal, TooInvolved):
        return []
    if not isinstance(found, Stumble) or found.index < len(sentence):
        return []
    offered = dict.fromkeys(_next_words(found.expected, head[:start]))
    fitting = [each for each in offered if each.casefold().startswith(head[start:].casefold())]
    return [
        Completion(each[0].upper() + each[1:] if is_over else each, start)
        for each in fitting[:_MOST_COMPLETIONS]
    ]


def _next_words(expected: Sequence[tuple[Production, int]], before: str) -> Iterator[str]:
    """Of each phrase, the words up to its next gap."""

    def interest(each: tuple[Production, int]) -> tuple[bool, ...]:
        made, at = each
        return (
            made.reworded,
            not (at or made.sort.after),
            not (made.phrase and made.phrase.rule),
            made.cost > 0,
        )

    for made, at in sorted(expected, key=interest):
        words = ""
        for part in made.parts[at:]:
            if not isinstance(part, FixedWord) or part is ANY_NUMBER:
                break
            if not part.optional:
                is_one = re.search(r"\b(1|an?|one|each) \Z", f"{words} " if words else before)
                words += " " * bool(words and not part.glued) + re.sub(
                    r"\((\w+)\)", "" if is_one else r"\1", part.shown
                )
        if words[:1].isalpha():
            yield re.sub(r" ([,.:])", r"\1", words)


def _remark(refusal: Refusal, text: str) -> Remark:
    place = Text.loose(text, "").at(refusal.offset, refusal.end)
    start = min(refusal.offset, len(text.rstrip()) - 1)
    end = max(start + 1, min(start + len(place.content), len(text)))
    rewordings = []
    for repair in refusal.hint.repairs if isinstance(refusal.hint, Hint) else ():
        if (at := text.find(repair.old, repair.at.offset if repair.at else start)) >= 0:
            rewordings.append(Rewording(repair.new, text[:at] + repair.new + text[at + len(repair.old) :]))
    for offer in _OFFERED.finditer(refusal.hint):
        sentence = next(each for each in re.finditer(r"\s*([^.]*\.?)", text) if each.end() > start)
        if "<" not in offer[1]:
            rewordings.append(
                Rewording(offer[1], text[: sentence.start(1)] + offer[1] + text[sentence.end() :])
            )
    unique = {each.text: each for each in reversed(rewordings)}
    hint = _OFFERED.sub("", refusal.hint).strip()
    return Remark(refusal.code, start, end, refusal.message, hint, tuple(reversed(unique.values())))
