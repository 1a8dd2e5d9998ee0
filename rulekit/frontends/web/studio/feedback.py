"""What the page says of a text or of a problem, in its language and without what only a terminal needs."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from rulekit.api import Rules
from rulekit.cardtext.expansion import Expansion, text_setting
from rulekit.cardtext.vocabulary.lexicon import fill_numbers
from rulekit.definition.model import Component
from rulekit.editor import card_text
from rulekit.editor.desk.desk import Declined
from rulekit.editor.right_of_way import Claim, Dropped
from rulekit.match.carrying import Unfit
from rulekit.presentation.locales.interpreter import interpreted
from rulekit.presentation.messages import Messages
from rulekit.presentation.words import Words
from rulekit.problems import DefinitionError, Problem, RulekitError
from rulekit.workshop.cards.explanation import OutlineRow

_FOR_A_TERMINAL = re.compile(r'(?m)^.*("rulekit |--drafts|--mod ).*\n?')
_MOST_TOLD = 8


@dataclass(frozen=True)
class Complaint:
    message: str
    hint: str
    where: str


@dataclass(frozen=True)
class Feedback:
    remarks: tuple[card_text.Remark, ...]
    paraphrase: tuple[OutlineRow, ...]
    is_rough: bool = False
    """Time ran out, and the page is to ask for the whole."""


def feedback(expansion: Expansion, words: Words, card: Component, text: str, claim: Claim) -> Feedback:
    review = card_text.review(expansion, card, text, claim)
    remarks = (
        replace(each, message=_sentence(each.message, words), hint=_hint(each.hint, words))
        for each in review.remarks
    )
    rows = card_text.paraphrase(expansion, review.reading, words, claim) if review.reading else ()
    return Feedback((*remarks,), (*rows,))


def first_impression(
    expansion: Expansion, words: Words, card: Component, text: str, claim: Claim
) -> Feedback:
    with contextlib.suppress(Dropped):
        if (word := card_text.stumble(expansion, card, text, claim)) and word.start < word.end:
            said = words.say('I stumble at "{word}".', word=text[word.start : word.end][:40])
            return Feedback((card_text.Remark("unreadable-text", word.start, word.end, said, ""),), (), True)
    return Feedback((), (), True)


def examples(rules: Rules, card: Component) -> list[str]:
    """Those that the game's phrases come with, and the texts of the cards that run as this one does."""
    game, readings = rules.definition, rules.compiled.expansion.readings
    stands = text_setting(game, card) == "standing"
    texts = (
        fill_numbers(each.text, each.component.numbers)
        for each in readings.values()
        if each.standing == stands
    )
    own = (rule.example for rule in game.rules.values() if rule.example and not stands)
    return sorted(dict.fromkeys(str(text).strip() for text in (*own, *texts)), key=len)


def complaints(problems: Iterable[Problem], words: Messages) -> tuple[Complaint, ...]:
    def where(problem: Problem) -> str:
        source = problem.place.source
        if source.cell:
            return words.say("{file}, row {number}", file=source.name, number=source.cell[0])
        return source.text and words.say("{file}, line {number}", file=source.name, number=problem.place.line)

    told = (
        Complaint(_sentence(p.message, words), _hint(p.hint, words), where(p))
        for p in [*problems][:_MOST_TOLD]
    )
    return tuple(dict.fromkeys(told))


def in_words(error: RulekitError, words: Messages) -> RulekitError:
    if isinstance(error, Declined | Unfit):
        return RulekitError(words.translation("messages", str(error)))
    if isinstance(error, DefinitionError):
        lines = (
            f"{each.message} ({each.where})\n{each.hint}" for each in complaints(error.problems[:3], words)
        )
        return RulekitError("\n".join(line.strip().removesuffix("()") for line in lines))
    return RulekitError(interpreted(str(error), words.locale.language))


def _sentence(message: str, words: Messages) -> str:
    said = interpreted(words.translation("messages", message), words.locale.language)
    return said[:1].upper() + said[1:] + "." * (said[-1:] not in ".?")


def _hint(hint: str, words: Messages) -> str:
    return interpreted(_FOR_A_TERMINAL.sub("", hint).strip(), words.locale.language)
