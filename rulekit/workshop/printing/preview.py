"""One card as it will print, quickly enough to follow a designer's typing."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulekit.api import Rules
from rulekit.presentation.words import Words
from rulekit.problems import Problem, Problems, Text
from rulekit.workshop.printing.designs import Designer
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.prototype import lettering
from rulekit.workshop.printing.styles import Styles


@dataclass(frozen=True)
class Preview:
    svg: bytes
    """It needs no font and no other file."""
    problems: list[Problem]


class Previewer:
    """Keep one while a game is being edited, for one thread at a time, and close it when done."""

    def __init__(self) -> None:
        self._press: Press | None = None
        self._styles: tuple[Words, Styles] | None = None

    def card(self, rules: Rules, words: Words, id: str, text: str | None = None) -> Preview:
        """`text` is shown in place of the card's own, whether or not it can be read."""
        problems, card = Problems(), rules.definition.components[id]
        if text is not None:
            card = replace(card, printed=Text.loose(text, id), text=None)
        if not self._styles or self._styles[0] is not words:
            self._styles = words, Styles(rules, words, Problems())
        styles = self._styles[1].reporting_to(problems)
        wanted = lettering(styles, words)
        if not self._press or self._press.lettering != wanted:
            self.close()
            self._press = Press(wanted)
        front = Designer(rules, words, styles).design(card).front
        return Preview(next(self._press.pictures([front], problems)), [*problems])

    def close(self) -> None:
        if self._press:
            self._press.close()
        self._press = None
