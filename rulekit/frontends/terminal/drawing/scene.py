"""What one seat is shown, in colour, before it is fitted to a screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import plain
from rulekit.frontends.terminal.drawing.palette import COLOURS, Palette
from rulekit.language import types as t
from rulekit.presentation.digest import Sentence
from rulekit.presentation.display import Display, Line
from rulekit.presentation.hints import Fact, Hints, Values
from rulekit.presentation.sight import Sight

_LONGEST_METER = 12


@dataclass(frozen=True)
class Item:
    text: Text
    detail: str = ""
    """A card's text, shown where there is room."""


@dataclass(frozen=True)
class Panel:
    title: Text
    items: Sequence[Item]
    seat: int | None = None
    repeat: int = 0
    """How many panels its `for` made before this one."""


def roles(display: Display, sight: Sight) -> list[str | None]:
    """The component that each seat plays as."""
    found = [display.seat and sight.attempt(display.seat, seat) for seat in range(sight.view["players"])]
    return [role if isinstance(role, str) else None for role in found]


class Scene:
    def __init__(self, hints: Hints, palette: Palette) -> None:
        self.hints, self.palette = hints, palette
        self.words, self.display, self.sight = hints.words, hints.display, hints.sight

    def panels(self, short: bool = False) -> Iterator[Panel]:
        """Those that have something to show."""
        for panel in self.display.panels:
            per_seat = panel.each is not None and panel.each.type == t.ListOf(t.SEAT)
            for repeat, values in enumerate(self.hints.instances(panel)):
                if items := self.items(panel.lines, values, short):
                    title = self.palette.paint(self.hints.fill(panel.text, values, short), "bold")
                    yield Panel(title, items, values[0] if per_seat else None, repeat)

    def items(self, lines: Sequence[Line], outer: Values, short: bool = False) -> list[Item]:
        return [self._item(fact) for fact in self.hints.facts(lines, outer, short)]

    def told(self, sentence: Sentence) -> Text:
        """As a line of the log."""
        return self.palette.paint(*((sentence.text, "bold") if sentence.heading else (f"  {sentence.text}",)))

    def _item(self, fact: Fact) -> Item:
        style = COLOURS.get(fact.colour, "")
        text = self.palette.paint(fact.text, style)
        if fact.meter:
            text.append_text(plain(" " * bool(text) + _meter(*fact.meter), style))
        return Item(text, fact.card_text)


def _meter(full: int | None, size: int | None) -> str:
    if full is None or size is None:
        return "?"
    if 0 <= full <= size <= _LONGEST_METER:
        return "●" * full + "○" * (size - full)
    return f"{full}/{size}" if full != size else str(full)
