"""The keys of `display` that only the browser uses. docs/browser-looks.md describes them."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from rulekit.compiler import Compiled, Fragment
from rulekit.language import types as t
from rulekit.language.syntax.outline import split_cost
from rulekit.presentation.display.conditions import Scope, spaced, split_pick
from rulekit.presentation.display.hint_reader import COMPONENT, HintReader, LineHint, Template
from rulekit.problems import DefinitionError, Problem, Text, did_you_mean

_COMPONENTS = t.ListOf(COMPONENT)
Entry = Mapping[str, Any]
Hint = TypeVar("Hint")


@dataclass(frozen=True)
class FaceHint:
    like: Fragment | None
    corner: Template | None
    foot: Template | None
    order: Fragment | None
    token: Template | None
    turned: Fragment | None
    lines: tuple[LineHint, ...]


@dataclass(frozen=True)
class PointerHint:
    at: Fragment
    reach: Fragment | None
    text: Template | None
    icon: str
    colour: str


@dataclass(frozen=True)
class PreviewHint:
    text: Template | None
    lights: Fragment | None
    picks: int
    """How many things an option picks, which its code takes."""


@dataclass(frozen=True)
class PriceHint:
    amount: Fragment
    picks: int


@dataclass(frozen=True)
class FormHint:
    title: Template | None
    asks: Mapping[str, Fragment]
    """By the question's wording, what it offers."""


class BrowserHints:
    def __init__(self, compiled: Compiled, read: HintReader, section: Entry) -> None:
        self._compiled, self._read, self._section = compiled, read, section
        game = compiled.definition
        self.faces = self._each("faces", "kind", compiled.catalog.lineages, self._face)
        self.pointers = self._each("pointers", "board", game.boards, self._pointer)
        self.previews = self._each("previews", "action", game.actions, self._preview)
        self.prices = self._prices() if read.pictured else {}
        """By action, what it costs, where that is no plain number. The code takes what the action picks."""
        self.forms = self._each("forms", "action", game.actions, self._form)
        self.emblem = str(section.get("emblem", ""))
        self.leads = read.optional(section.get("leads"), {}, COMPONENT)
        self.spread = read.known(section.get("spread"), "zone", game.zones)
        self.sought = next(iter(read.known(section.get("sought"), "zone", game.zones)), "")

    def _each(
        self, key: str, what: str, known: Mapping[Any, Any], build: Callable[[str, Entry], Hint | None]
    ) -> dict[str, Hint]:
        found = {}
        for id, entry in self._section.get(key, {}).items():
            try:
                if self._read.knows(id, what, known) and (hint := build(str(id), entry)):
                    found[str(id)] = hint
            except DefinitionError as error:
                self._read.problems += error.problems
        return found

    def _text(self, entry: Entry, key: str, scope: Scope) -> Template | None:
        return self._read.template(entry[key], scope) if entry.get(key) else None

    def _face(self, kind: str, entry: Entry) -> FaceHint:
        read, scope = self._read, {"it": t.Thing(kind)}
        read.note_drawn(entry.get(key, "") for key in ("corner", "foot", "token", "turned"))
        return FaceHint(
            read.optional(entry.get("like"), scope, COMPONENT),
            self._text(entry, "corner", scope),
            self._text(entry, "foot", scope),
            read.optional(entry.get("order"), scope, t.NUMBER),
            self._text(entry, "token", scope),
            read.optional(entry.get("turned"), scope, t.TRUTH),
            read.lines(entry.get("lines", {}), scope, drawn=True),
        )

    def _pointer(self, board: str, entry: Entry) -> PointerHint:
        self._read.note_drawn([entry["at"]])
        return PointerHint(
            self._compiled.value(entry["at"], {}, COMPONENT),
            self._read.optional(entry.get("reach"), {}, _COMPONENTS),
            self._text(entry, "text", {}),
            entry.get("icon", ""),
            entry.get("colour", ""),
        )

    def _picked(self, action: str) -> Scope:
        written = self._compiled.definition.actions[action].pick
        pick = split_pick(self._compiled, written) if written else None
        while pick and pick.rest:
            pick = pick.rest
        return pick.scope if pick else {}

    def _prices(self) -> dict[str, PriceHint]:
        found = {}
        for id, action in self._compiled.definition.actions.items():
            if action.cost and not (price := split_cost(action.cost)[0]).isdigit():
                with contextlib.suppress(DefinitionError):  # Its pick may not come apart from the action.
                    scope = self._picked(id)
                    found[str(id)] = PriceHint(self._compiled.value(price, scope, t.NUMBER), len(scope))
        return found

    def _preview(self, action: str, entry: Entry) -> PreviewHint:
        scope = self._picked(action)
        lights = self._read.optional(entry.get("lights"), scope, _COMPONENTS)
        return PreviewHint(self._text(entry, "text", scope), lights, len(scope))

    def _form(self, action: str, entry: Entry) -> FormHint | None:
        """Nothing if one of its questions is not asked, as after a mod has reworded it."""
        asked = {spaced(each.prompt.template) for each in self._compiled.program.asks if each.prompt}
        unknown: list[Text] = [wording for wording in entry["asks"] if spaced(wording) not in asked]
        for wording in unknown:
            if not self._read.was_written(wording):
                message = "no rule asks this question, so the form is not used"
                hint = did_you_mean(wording, asked)
                self._read.problems.append(Problem("no-effect", wording.place, message, hint, notice=True))
        if unknown:
            return None
        asks = {
            spaced(key): self._compiled.value(code, {}, _COMPONENTS) for key, code in entry["asks"].items()
        }
        return FormHint(self._text(entry, "title", {}), asks)
