"""Turns a scene's colours, marks, facts and log lines into styled text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from rulekit.frontends.terminal.drawing.lines import FAINT, plain
from rulekit.match.trace import RuleRun
from rulekit.presentation.display.readout import Fact
from rulekit.presentation.narration.digest import LogLine
from rulekit.presentation.scene.looks import Look, Token
from rulekit.problems import printable

# Mid tones, which can be read on a dark terminal and on a light one.
STYLES = {
    "red": "color(203)", "orange": "color(208)", "yellow": "color(178)", "green": "color(71)",
    "cyan": "color(37)", "blue": "color(33)", "purple": "color(135)", "pink": "color(205)",
    "brown": "color(137)", "white": "default", "grey": FAINT, "": "",
}  # fmt: skip
OFFERED = "color(157) on color(22)"
"""For a place on a map that can be chosen."""
_LONGEST_METER = 12


class Palette:
    def __init__(self, tints: Mapping[str, str]) -> None:
        self._styles = {printable(name): STYLES[colour] for name, colour in tints.items() if name}
        longest_first = sorted(self._styles, key=len, reverse=True)
        self._names = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, longest_first))})(?![a-z0-9])")

    def paint(self, text: str, style: str = "") -> Text:
        """With each name in its colour, unless the whole text is faint."""
        painted = plain(text, style)
        for match in self._names.finditer(painted.plain) if self._styles and style != FAINT else ():
            painted.stylize(self._styles[match[0]], *match.span())
        return painted

    def fact(self, fact: Fact) -> Text:
        text = self.paint(fact.text, STYLES[fact.colour])
        if fact.meter:
            text.append_text(plain(" " * bool(text) + _meter(*fact.meter), STYLES[fact.colour]))
        if fact.die:
            text.append_text(plain(" " * bool(text) + f"[{fact.die}]", "bold"))
        return Text.assemble(self.paint(fact.lead, "bold"), " ", text) if fact.lead else text

    def facts(self, facts: Iterable[Fact]) -> list[Text]:
        return [self.fact(fact) for fact in facts]

    def told(self, line: LogLine | RuleRun) -> Text:
        """As a line of the log."""
        if isinstance(line, RuleRun):
            return plain(f"      {line.name}{f' ×{line.times}' * (line.times > 1)}  {line.source}", FAINT)
        return self.paint(line.text, "bold") if line.heading else self.paint(f"  {line.text}")


def mark_of(look: Look) -> Text:
    """At most two cells wide."""
    mark = printable(look.mark)
    return plain(set_cell_size(mark, 2) if cell_len(mark) > 2 else mark, f"bold {STYLES[look.mark_colour]}")


def token_of(token: Token) -> Text:
    if isinstance(token, Look):
        return mark_of(token)
    return plain("▒", FAINT) if token is None else plain("●" if token is True else token, "bold")


def _meter(full: int | None, size: int | None) -> str:
    if full is None or size is None:
        return "?"
    if 0 <= full <= size <= _LONGEST_METER:
        return "●" * full + "○" * (size - full)
    return f"{full}/{size}" if full != size else str(full)
