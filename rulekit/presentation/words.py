"""Names for a game's values, and its sentences with their braces filled in, in one language."""

from __future__ import annotations

import copy
import functools
import itertools
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias, cast

from rulekit.cardtext.vocabulary.lexicon import fill_numbers
from rulekit.compiler import Compiled
from rulekit.definition.files.bundle import Bundle
from rulekit.definition.files.tree import made_name, title
from rulekit.definition.model import Component
from rulekit.engine.blanks import CARD_TEXT
from rulekit.engine.program import Datum, Question, Saying, Sort
from rulekit.engine.spots import CENTRE
from rulekit.presentation.locales.card_translator import CardTranslator
from rulekit.presentation.locales.locale_files import Locale, choose_language, load_locale
from rulekit.presentation.messages import Messages
from rulekit.problems import Problems

Section: TypeAlias = Literal[
    "components", "kinds", "zones", "variables", "fields", "dice",
    "phases", "actions", "options", "endings", "verbs",
]  # fmt: skip
_TERSE_LINE = re.compile(r"(?m)^([-+$\d][^.\n]*\w) *\n(?=\s*[^a-z\s])")
"""Such as "+1 Card", which has no full stop to keep it apart from the next line."""


@dataclass(frozen=True)
class Pattern:
    """How one of the game's own sentences is made: its template, and what each blank holds."""

    template: str
    names: Mapping[str, str]
    counts: Mapping[str, int]


def words_in(language: str | None, compiled: Compiled, bundle: Bundle) -> Words:
    """Raises RulekitError for an unknown language, and DefinitionError for a locale that cannot be read."""
    problems = Problems()
    locale = load_locale(choose_language(language, bundle), bundle, problems)
    problems.raise_errors()
    return Words(compiled, locale)


def in_runs(names: Iterable[str]) -> list[str]:
    """Copies that lie together are counted, so the order still shows."""
    counted = ((name, len([*run])) for name, run in itertools.groupby(names))
    return [name + f" ×{count}" * (count > 1) for name, count in counted]


@functools.lru_cache(4096)
def _on_one_line(text: str) -> str:
    return " ".join(_TERSE_LINE.sub(r"\1 · ", text).split())


class Words(Messages):
    """Never changes. Seats go by number, except in the copy that `seated` gives."""

    def __init__(self, compiled: Compiled, locale: Locale | None = None) -> None:
        super().__init__(locale)
        self._definition, self._zones = compiled.definition, compiled.program.zones
        self._faces = compiled.catalog.faces
        self._cards = CardTranslator(self.locale, compiled.expansion, self.label)
        self._phrasebook = compiled.expansion.phrasebook
        self._card_texts: dict[str, str] = {}
        self._labels: dict[tuple[str, str], str] = {}
        self._seat_names: Mapping[int, str] = {}
        self._people: Sequence[str] = ()
        self.solo = False
        """Whether there is one seat, which then needs no number."""

    def seated(self, names: Mapping[int, str], solo: bool) -> Words:
        words = copy.copy(self)
        words._seat_names, words.solo = names, solo
        return words

    def calling(self, people: Sequence[str]) -> Words:
        """A copy in which a seat that plays as nobody goes by its player's name, in place of its number."""
        words = copy.copy(self)
        words._people = people
        return words

    @property
    def game_name(self) -> str:
        return self.text(self._definition.name)

    def owner(self, of: str | int) -> str:
        """The name of a seat or a component."""
        return self.name(of, "seat" if isinstance(of, int) else "component")

    def name(self, value: Datum, sort: Sort) -> str:
        """For a value as a view or an event gives it: a hidden card is its slot, or None."""
        if isinstance(value, list | tuple):
            names = [self.name(item, sort) for item in value]
            return self.join(in_runs(names) if sort in ("card", "component") and all(value) else names)
        if value is None:
            return self.say("a card") if sort == "card" else self.say("nothing")
        if sort == "seat":
            if name := self._seat_names.get(value) or dict(enumerate(self._people)).get(value):
                return name
            return self.say("Player") if self.solo else self.say("Seat {number}", number=value)
        if sort == "truth":
            return self.say("yes") if value else self.say("no")
        if sort == "spot":
            return self.say("Centre") if value == CENTRE else str(value).upper()
        if sort == "zone":
            return self.zone(value)
        if sort in ("card", "component"):
            if value in self._faces:
                return self.label("components", self._faces[value])
            zone, _, slot = value.rpartition(".")
            return self.say("card {slot} of {zone}", slot=slot, zone=self.zone(zone))
        return (self._declared(value) or self.text(value)) if sort == "text" else str(value)

    def by_seat(self, numbers: Sequence[int]) -> str:
        """A number for each seat. Those with 0 are left out."""
        each = [f"{self.name(seat, 'seat')} ×{number}" for seat, number in enumerate(numbers) if number]
        return ", ".join(each) or self.say("none")

    def label(self, section: Section, id: str) -> str:
        """The name of something that the game declares. Without one, its id with capitals and spaces."""
        if (section, id) not in self._labels:
            self._labels[section, id] = self._label(section, id)
        return self._labels[section, id]

    def _label(self, section: Section, id: str) -> str:
        original = self.written_name(section, id)
        if entry := self.locale.find(section, id, original):
            return str(entry.text)
        components = self._definition.components
        if section == "components" and id in components and self.locale.entries and components[id].parts:
            parts = components[id].parts
            return made_name(
                [self.label(section, p) if p in components else self.text(title(p)) for p in parts]
            )
        return self.text(original or title(id))

    def _declared(self, text: str) -> str:
        """Rules that rulekit writes name a declaration as in `zones~hand`."""
        section, _, id = text.partition("~")
        is_made = section in ("zones", "variables", "dice", "components") and id.isidentifier()
        return self.label(cast(Section, section), id) if is_made else ""

    def written_name(self, section: Section, id: str) -> str | None:
        entry = getattr(self._definition, section, {}).get(id)
        if entry is None and section == "variables":
            entry = next(
                (k.variables[id] for k in self._definition.kinds.values() if id in k.variables), None
            )
        return getattr(entry, "name", None)

    def text(self, original: str) -> str:
        """Any text of the game's that has no braces to fill, such as its name, an `about` or a `flavor`."""
        entry = self.locale.find("sentences", original)
        return str(entry.text if entry else original)

    def card_text(self, id: str) -> str:
        """With its numbers filled in. A translation of the whole text wins over one made of phrases."""
        if id not in self._card_texts:
            self._card_texts[id] = self._translated(self._definition.components[self._faces.get(id, id)])
        return self._card_texts[id]

    def card_line(self, id: object) -> str:
        """Its text on one line. Nothing for what is no component, such as a hidden card."""
        return _on_one_line(self.card_text(id)) if isinstance(id, str) else ""

    def card_as_typed(self, component: Component) -> str:
        """With the marks of bold type and icons left in, for printing."""
        return self._translated(component, as_typed=True)

    def _translated(self, component: Component, as_typed: bool = False) -> str:
        """A translation of what runs is of more use than a printed wording that has none."""
        for text in filter(None, [component.printed, component.text]):
            if entry := self.locale.find("sentences", text):
                return self.compose(entry.text, {k: str(n) for k, n in component.numbers.items()}, {})
        shown = fill_numbers if as_typed else self._phrasebook.typography.shown
        written = shown(component.printed or component.text or "", component.numbers)
        return (component.text and self._cards.text(component.id)) or written

    def zone(self, name: str) -> str:
        zone = self._zones[name]
        words = self.label("zones", zone.id)
        if zone.owner is None or (self.solo and isinstance(zone.owner, int)):
            return words
        return self.say("{zone} ({owner})", zone=words, owner=self.owner(zone.owner))

    def turn(self, number: int, seat: int) -> str:
        if self.solo and seat not in self._seat_names:
            return self.say("Turn {turn}", turn=number)
        return self.say("Turn {turn}: {who}", turn=number, who=self.name(seat, "seat"))

    def fill(self, wording: Saying, values: Mapping[str, Datum]) -> str:
        """`card(s)` follows the number, or the length of the list, that was filled in last."""
        if not wording.slots:
            return self.caption(wording.template)
        made = self.pattern(wording, values)
        return self.compose(made.template, made.names, made.counts)

    def pattern(self, wording: Saying, values: Mapping[str, Datum]) -> Pattern:
        words, counts = {}, {}
        for code, sort in wording.slots:
            if code in values:
                value = values[code]
                words[code] = self.card_line(value) if code == CARD_TEXT else self.name(value, sort)
                if isinstance(value, list | tuple) or sort == "number":
                    counts[code] = len(value) if isinstance(value, list | tuple) else value
        return Pattern(self.translation("sentences", wording.template), words, counts)

    def caption(self, template: str) -> str:
        """One of a question's `captions`."""
        made = self._declared(template) or self._cards.prompt(template)
        return made or self.compose(self.translation("sentences", template), {}, {})

    def prompt(self, question: Question, values: Mapping[str, Datum]) -> str:
        return self.fill(question.prompt, values) if question.prompt else self.say("What do you do?")
