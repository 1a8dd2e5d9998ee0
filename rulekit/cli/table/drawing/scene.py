"""What one seat is shown, before it is fitted to a screen: the game's hints worked out against its sight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text

from rulekit.cli.table.drawing.lines import plain
from rulekit.cli.table.drawing.palette import COLOURS, Palette
from rulekit.engine.program import Datum, Wording
from rulekit.language import types as t
from rulekit.narration.display import Display, Line, Template
from rulekit.narration.events import Sentence
from rulekit.narration.sight import UNSEEN, Sight
from rulekit.narration.words import Words

_MOST_ITEMS = 200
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


def roles(display: Display, sight: Sight) -> list[str | None]:
    """The component that each seat plays as."""
    found = [display.seat and sight.attempt(display.seat, seat) for seat in range(sight.view["players"])]
    return [role if isinstance(role, str) else None for role in found]


class Scene:
    def __init__(self, words: Words, display: Display, sight: Sight, palette: Palette) -> None:
        self.words, self.display, self.sight, self.palette = words, display, sight, palette

    def panels(self) -> Iterator[Panel]:
        """Those that have something to show."""
        for panel in self.display.panels:
            per_seat = panel.each is not None and panel.each.type == t.ListOf(t.SEAT)
            for values in self._instances(panel, ()):
                if items := self.items(panel.lines, values):
                    title = self.palette.paint(self._fill(panel.text, values), "bold")
                    yield Panel(title, items, values[0] if per_seat else None)

    def items(self, lines: Sequence[Line], outer: tuple[Datum, ...]) -> list[Item]:
        found = [self._item(line, values) for line in lines for values in self._instances(line, outer)]
        return [item for item in found if item.text or item.detail]

    def label(self, component: str) -> str:
        """What the hints add to its name among the options."""
        catalog = self.words.compiled.unit.catalog
        for kind in catalog.lineages.get(catalog.kind_of[catalog.faces[component]], ()):
            if kind in self.display.labels:
                return self._fill(self.display.labels[kind].text, (component,), unknown=False)
        return ""

    def told(self, sentence: Sentence) -> Text:
        """As a line of the log."""
        return self.palette.paint(*((sentence.text, "bold") if sentence.heading else (f"  {sentence.text}",)))

    def card_text(self, component: Datum) -> str:
        return " ".join(self.words.card_text(component).split()) if isinstance(component, str) else ""

    def _instances(self, line: Line, outer: tuple[Datum, ...]) -> list[tuple[Datum, ...]]:
        found = [outer]
        if line.each:
            items = self.sight.attempt(line.each, *outer)
            found = [(*outer, item) for item in items[:_MOST_ITEMS]] if isinstance(items, tuple) else []
        answers = ((values, not line.when or self.sight.attempt(line.when, *values)) for values in found)
        return [values for values, holds in answers if holds and holds is not UNSEEN]

    def _item(self, line: Line, values: tuple[Datum, ...]) -> Item:
        style = COLOURS.get(line.colour, "")
        text = self.palette.paint(self._fill(line.text, values), style)
        if line.meter:
            full = self.sight.attempt(line.meter, *values)
            meter = _meter(full, self.sight.attempt(line.out_of, *values) if line.out_of else full)
            text.append_text(plain(f" {meter}" if text else meter, style))
        return Item(text, self.card_text(line.card and self.sight.attempt(line.card, *values)))

    def _fill(self, template: Template | None, values: tuple[Datum, ...], unknown: bool = True) -> str:
        """What cannot be worked out shows as "?", or without `unknown` leaves no text at all."""
        if template is None:
            return ""
        filled, slots = {}, []
        for (code, sort), fragment in zip(template.wording.slots, template.values, strict=True):
            value = self.sight.attempt(fragment, *values)
            if not unknown and (value is UNSEEN or value is None):
                return ""
            if isinstance(value, tuple):
                value = [None if item is UNSEEN else item for item in value]
            filled[code] = "?" if value is UNSEEN else value
            slots.append((code, "text" if value is UNSEEN else sort))
        return self.words.fill(Wording(template.wording.template, tuple(slots)), filled)


def _meter(full: Datum, size: Datum) -> str:
    if not isinstance(full, int) or not isinstance(size, int):
        return "?"
    if 0 <= full <= size <= _LONGEST_METER:
        return "●" * full + "○" * (size - full)
    return f"{full}/{size}" if full != size else str(full)
