"""What an option is called."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulekit.compiler import Compiled
from rulekit.engine.blanks import BY_HAND, USE_POWER
from rulekit.engine.program import PASS, Datum, Question, Sort
from rulekit.engine.spots import is_spot
from rulekit.presentation.words import Words


@dataclass(frozen=True)
class OptionName:
    """An option in words. Either `verb` or `noun` may be empty."""

    verb: str
    noun: str = ""
    value: Datum = None
    """What the noun stands for, as a view would give it."""
    sort: Sort = "text"
    parts: Mapping[str, OptionName] = field(default_factory=dict)
    """By the name that the action gives to each, if it picks several things at once."""


class OptionNames:
    def __init__(self, compiled: Compiled, words: Words) -> None:
        self._words, self._actions, self._copies = words, compiled.definition.actions, compiled.catalog.copies
        self._components, self._zones = compiled.program.rank, compiled.program.zones
        self._compiled = compiled

    def of(self, option: str, question: Question | None = None, asked: bool = False) -> OptionName:
        """An event's option comes without its question, so the sort of its value is told from its spelling.

        `asked` then says that it answers an `ask`, whose verb may be spelled like an action.
        """
        words = self._words
        if question and option in question.captions:
            return OptionName(words.caption(question.captions[option]))
        actions = {} if asked or (question and question.answer) else self._actions
        move = question and question.move(option)
        verb, colon, word = option.partition(":")
        if option == PASS and PASS not in actions:
            return OptionName(words.say("Pass"))
        if question and move and question.answer and not move.labels.prefix:
            if option == "yes" and move.labels.sort == "truth":
                return OptionName(words.say("Yes"))
            verb, word = "", option
        elif not colon and question is None and verb not in actions and self._read(verb, None)[1] != "text":
            verb, word = "", option
        label = verb and words.label("actions" if verb in actions else "verbs", verb)
        label = words.say("By hand") if verb == BY_HAND else label
        label = words.say("Use the power of") if verb == USE_POWER else label
        if not word:
            return OptionName(label)
        if verb in actions and len(picked := self._compiled.signatures[f"actions.{verb}"][0]) > 1:
            named = zip(picked.items(), word.split(":"), strict=True)
            parts = {
                name: self._part(name, each, self._compiled.catalog.sort(type))
                for (name, type), each in named
            }
            return OptionName(label, ", ".join(part.noun for part in parts.values()), parts=parts)
        value, sort = self._read(word, move.labels.sort if move else None)
        if sort == "text" and not label:
            return self.of_word(word)
        return OptionName(label, words.name(value, sort), value, sort)

    def of_word(self, word: str) -> OptionName:
        """An answer that is a text. A single plain word begins with a capital, as other options do."""
        name = self._words.name(word, "text")
        return OptionName("", name.capitalize() if name.isalpha() and name.islower() else name, word)

    def _part(self, name: str, word: str, sort: Sort | None) -> OptionName:
        """A bare number would say too little, so it goes with what the action calls it."""
        value, sort = self._read(word, sort)
        noun = self._words.name(value, sort)
        lead = f"{self._words.text(name).replace('_', ' ')} " if sort == "number" else ""
        return OptionName("", lead + noun, value, sort)

    def _read(self, word: str, sort: Sort | None) -> tuple[Datum, Sort]:
        if sort == "spot" or (sort is None and self._compiled.definition.open_board and is_spot(word)):
            return word, "spot"
        if sort == "text":
            return word, sort
        if sort in (None, "card", "component"):
            if word in self._components or self._copies.get(word):
                return self._copies.get(word, (word,))[0], "component"
            if word == "?" or word.rpartition(".")[0] in self._zones:
                return None if word == "?" else word, "card"
        if re.fullmatch(r"-?[0-9]{1,20}", word):
            return int(word), "number"
        if seat := re.fullmatch(r"seat([0-9]{1,2})", word):
            return int(seat[1]), "seat"
        return (word == "true", "truth") if word in ("true", "false") else (word, "text")
