"""One card as it will print, quickly enough to follow a designer's typing."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from rulekit.api import Rules
from rulekit.presentation.words import Words
from rulekit.problems import Problem, Problems, Text
from rulekit.workshop.printing.designs import Designer, Front
from rulekit.workshop.printing.press import Press
from rulekit.workshop.printing.prototype import lettering
from rulekit.workshop.printing.runs import plain
from rulekit.workshop.printing.sheets import INCH
from rulekit.workshop.printing.styles import Styles

_PIXELS = 700
"""On the longer side."""
_NOTHING: Mapping[str, str] = MappingProxyType({})


@dataclass(frozen=True)
class CardPreview:
    png: bytes
    problems: list[Problem]


class Previewer:
    """Keep one while a game is being edited, for one thread at a time, and close it when done."""

    def __init__(self) -> None:
        self._press: Press | None = None
        self._styles: tuple[Words, Styles] | None = None

    def card(self, rules: Rules, words: Words, id: str, typed: Mapping[str, str] = _NOTHING) -> CardPreview:
        """`typed` has any of `name`, `text` and `flavor`, to show in place of the card's own."""
        problems, card = Problems(), rules.definition.components[id]
        if "text" in typed:
            card = replace(card, printed=Text.loose(typed["text"], id), text=None)
        if "flavor" in typed:
            card = replace(card, flavor=Text.loose(typed["flavor"], id))
        if not self._styles or self._styles[0] is not words:
            self._styles = words, Styles(rules, words, Problems())
        styles = self._styles[1].reporting_to(problems)
        wanted = lettering(styles, words)
        if not self._press or self._press.lettering != wanted:
            self.close()
            self._press = Press(wanted)
        front = Designer(rules, words, styles).design(card).front
        front = replace(front, name=plain(typed["name"])) if "name" in typed else front
        return CardPreview(
            next(self._press.pictures([front], problems, _PIXELS / max(front.size) * INCH)), [*problems]
        )

    def close(self) -> None:
        if self._press:
            self._press.close()
        self._press = None


def fronts(rules: Rules, words: Words, ids: Iterable[str]) -> dict[str, Front]:
    """Without drawing them, to tell which need drawing again."""
    designer = Designer(rules, words, Styles(rules, words, Problems()))
    return {id: designer.design(rules.definition.components[id]).front for id in ids}
