"""What an option is called."""

from __future__ import annotations

import re
from dataclasses import dataclass

from rulekit.engine.program import PASS, Datum, Question, Sort
from rulekit.presentation.words import Words


@dataclass(frozen=True)
class Named:
    """An option in words. Either `verb` or `noun` may be empty."""

    verb: str
    noun: str = ""
    value: Datum = None
    """What the noun stands for, as a view would give it."""
    sort: Sort = "text"


def name_option(words: Words, option: str, question: Question | None = None, asked: bool = False) -> Named:
    """An event's option comes without its question, so the sort of its value is told from its spelling.

    `asked` then says that it answers an `ask`, whose verb may be spelled like an action.
    """
    if question and option in question.captions:
        return Named(words.caption(question.captions[option]))
    actions = {} if asked or (question and question.answer) else words.definition.actions
    move = question and question.move(option)
    verb, colon, word = option.partition(":")
    if option == PASS and PASS not in actions:
        return Named(words.say("Pass"))
    if question and move and question.answer and not move.labels.prefix:
        if option == "yes" and move.labels.sort == "truth":
            return Named(words.say("Yes"))
        verb, word = "", option
    elif not colon and question is None and verb not in actions and _read(words, verb, None)[1] != "text":
        verb, word = "", option
    label = verb and words.label("actions" if verb in actions else "verbs", verb)
    if not word:
        return Named(label)
    value, sort = _read(words, word, move.labels.sort if move else None)
    return Named(label, words.name(value, sort), value, sort)


def _read(words: Words, word: str, sort: Sort | None) -> tuple[Datum, Sort]:
    if sort == "text":
        return word, sort
    copies = words.compiled.catalog.copies
    if sort in (None, "card", "component"):
        if word in words.program.rank or copies.get(word):
            return copies.get(word, (word,))[0], "component"
        if word == "?" or word.rpartition(".")[0] in words.program.zones:
            return None if word == "?" else word, "card"
    if re.fullmatch(r"-?[0-9]{1,20}", word):
        return int(word), "number"
    if seat := re.fullmatch(r"seat([0-9]{1,2})", word):
        return int(seat[1]), "seat"
    return (word == "true", "truth") if word in ("true", "false") else (word, "text")
