"""A game's display hints, worked out against what one seat sees. Nothing here knows how they are drawn."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

from rulekit.engine.program import Datum, Saying, verb_of
from rulekit.engine.sight import UNSEEN, Sight
from rulekit.language.catalog import Catalog
from rulekit.language.syntax.templates import pieces
from rulekit.presentation.display.conditions import Scope, spaced
from rulekit.presentation.display.hint_reader import LineHint, Template
from rulekit.presentation.display.section import Display
from rulekit.presentation.words import Words, in_runs

_MOST_ITEMS = 200
Values = tuple[Datum, ...]


@dataclass(frozen=True)
class Fact:
    """What a line of the hints comes to, or a line that needs no hint."""

    text: str
    colour: str = ""
    """One of `looks.COLOURS`, or none."""
    meter: tuple[int | None, int | None] | None = None
    """How full it is, and out of how many. None stands for what the seat cannot see."""
    card_text: str = ""
    about: str = ""
    """The id of the card or other component that it tells of, if it is one."""
    lead: str = ""
    """The name of what it belongs to, where the panel's title does not give that."""
    icon: str = ""
    outline: bool = False
    """Whether the place or card that it tells of is to be outlined in its colour."""
    die: str = ""
    """The face of a die to draw, which is "?" if the seat cannot see it."""
    under: str = ""
    """For a card after the first of its zone: the words before that one, under whose end it lines up."""


@dataclass(frozen=True)
class Caution:
    """A warning that holds now."""

    text: str
    options: Sequence[str]
    """Actions, verbs or whole options. Empty for any."""
    picked: Values
    """What the option must pick, or nothing for whatever it picks."""

    def covers(self, option: str, value: Datum) -> bool:
        named = not self.options or option in self.options or verb_of(option) in self.options
        return named and self.picked in ((), (value,))


class Readout:
    def __init__(self, catalog: Catalog, words: Words, display: Display, sight: Sight) -> None:
        self._catalog, self._words, self._display, self._sight = catalog, words, display, sight

    def instances(self, line: LineHint, outer: Values = ()) -> list[Values]:
        """The values for each time that the line is shown."""
        found = [outer]
        if line.each:
            items = self._sight.attempt(line.each, *outer)
            found = [(*outer, item) for item in items[:_MOST_ITEMS]] if isinstance(items, tuple) else []
        answers = ((values, not line.when or self._sight.attempt(line.when, *values)) for values in found)
        return [values for values, holds in answers if holds and holds is not UNSEEN]

    def facts(self, lines: Sequence[LineHint], outer: Values = (), short: bool = False) -> tuple[Fact, ...]:
        """With `short`, things go by their short names, and a line's `for` does not repeat its opening."""
        found = []
        for line in lines:
            facts = [self._fact(line, values, short) for values in self.instances(line, outer)]
            found += self._gathered(line, facts) if short else facts
        return tuple(
            fact for fact in found if fact.text or fact.meter or fact.card_text or fact.icon or fact.die
        )

    def help(self) -> list[str]:
        """How to play, in paragraphs."""
        if not (help := self._display.help):
            return []
        text = self.fill(help, ()) if help.values else self._words.text(help.wording.template)
        return [spaced(line) for line in text.strip().split("\n")]

    def label(self, component: str, about: Sequence[str] = ()) -> list[Fact]:
        """What to add to its name among the options. The first of `about` that has a topic settles them."""
        lineage = self._catalog.lineages.get(self._catalog.kind_of[self._catalog.faces[component]], ())
        lines = [
            line
            for by_kind in (self._display.details, self._display.labels)
            for line in next((by_kind[kind] for kind in lineage if kind in by_kind), ())
        ]
        raised = ([line for line in lines if _mentions(text, (*line.topics,))] for text in about)
        topical = next(filter(None, raised), [])
        return [
            self._fact(line, values)
            for line in lines
            if not line.topics or line in topical
            for values in self.instances(line, (component,))
            if all(self._is_known(code, values) for code in (line.text.values if line.text else ()))
        ]

    def cautions(self) -> Iterator[Caution]:
        for options, line in self._display.warnings:
            for values in self.instances(line):
                if all(value is not UNSEEN for value in values):
                    yield Caution(spaced(self.fill(line.text, values)), options, values)

    def reason(self, need: str, scope: Scope, values: Values) -> str:
        """The game's own words for what stands in a player's way, if it has any."""
        return spaced(self.fill(self._display.reason(need, scope), values))

    def short_name(self, component: str) -> str:
        """The whole name, if a mod has changed it since the short one was written. The browser has no need of
        one that is cut off, such as "Renaiss."."""
        words, face = self._words, self._catalog.faces.get(component, "")
        short, name = self._display.looks.get(face, {}).get("short"), words.written_name("components", face)
        is_cut = short and self._display.pictured and short.endswith(".")
        if short and not is_cut and words.locale.layer_of(name) <= words.locale.layer_of(short):
            return words.text(short)
        return words.name(component, "component")

    def fill(self, template: Template | None, values: Values, short: bool = False) -> str:
        """What cannot be worked out shows as "?"."""
        if template is None:
            return ""
        filled, slots = {}, []
        for (code, sort), fragment in zip(template.wording.slots, template.values, strict=True):
            value = self._sight.attempt(fragment, *values)
            if value is UNSEEN:
                value, sort = "?", "text"
            elif isinstance(value, tuple):
                value = [None if item is UNSEEN else item for item in value]
            if sort in ("card", "component") and value:
                name = self.short_name if short else partial(self._words.name, sort="card")
                if isinstance(value, list) and all(value):
                    value, sort = in_runs(map(name, value)), "text"
                elif isinstance(value, str) and short:
                    value, sort = name(value), "text"
            filled[code] = value
            slots.append((code, sort))
        return self._words.fill(Saying(template.wording.template, tuple(slots)), filled)

    def _is_known(self, code: Datum, values: Values) -> bool:
        value = self._sight.attempt(code, *values)
        return value is not UNSEEN and value is not None

    def _fact(self, line: LineHint, values: Values, short: bool = False) -> Fact:
        meter = None
        if line.meter:
            numbers = (self._sight.attempt(code, *values) for code in (line.meter, line.out_of or line.meter))
            full, size = (number if isinstance(number, int) else None for number in numbers)
            meter = full, size
        card = line.card and self._sight.attempt(line.card, *values)
        things = (each for each in (card, *values[-1:]) if isinstance(each, str))
        about = next((each for each in things if each in self._catalog.faces), "")
        text, card_text = self.fill(line.text, values, short), self._words.card_line(card)
        if (value := line.value and self._sight.attempt(line.value, *values)) is not None:
            text = f"{text}: {'?' if value is UNSEEN else value}".removeprefix(": ")
        face = line.die and self._sight.attempt(line.die, *values)
        die = "" if face is None else "?" if face is UNSEEN else str(face)
        return Fact(text, line.colour, meter, card_text, about, "", line.icon, line.outline, die)

    def _gathered(self, line: LineHint, facts: list[Fact]) -> list[Fact]:
        """`Boat to A`, `Boat to B`, `Boat to B` become `Boat to A, B×2`."""
        if len(facts) < 2 or not line.text or line.meter or line.card or line.die or line.value:
            return facts
        parts = list(pieces(self._words.translation("sentences", line.text.wording.template)))
        if len(parts) != 2 or not isinstance(opening := parts[0], str):
            return facts
        counts = Counter(fact.text.removeprefix(opening) for fact in facts)
        rest = ", ".join(text + f"×{count}" * (count > 1) for text, count in counts.items())
        return [replace(facts[0], text=opening + rest, about="")]


@lru_cache(4096)
def _mentions(text: str, topics: tuple[str, ...]) -> bool:
    """A topic is the start of a word, so that it is found in its plural too."""
    return any(re.search(rf"(?<!\w){re.escape(topic)}", spaced(text), re.IGNORECASE) for topic in topics)
