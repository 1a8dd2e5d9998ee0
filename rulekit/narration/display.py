"""Checks and compiles a game's `display` section. docs/display.md describes it."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from rulekit.definition.tree import listed
from rulekit.engine.program import PASS, Wording
from rulekit.language import types as t
from rulekit.language.compiler import Compiled, Fragment
from rulekit.language.templates import blanks
from rulekit.problems import DefinitionError, Problem, Text, did_you_mean

Scope: TypeAlias = Mapping[str, t.Type]
MOVE_BLANKS = ("cards", "count", "text", "from", "to")
_COMPONENT = t.Thing(t.ANY_KIND)


@dataclass(frozen=True)
class Template:
    wording: Wording
    values: tuple[Fragment, ...]


@dataclass(frozen=True)
class Line:
    """Also a panel, whose `text` is its title. Code takes the item of each `for` around it, in order."""

    each: Fragment | None = None
    when: Fragment | None = None
    text: Template | None = None
    colour: str = ""
    meter: Fragment | None = None
    out_of: Fragment | None = None
    card: Fragment | None = None
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class MoveHint:
    sources: tuple[str, ...]
    targets: tuple[str, ...]
    says: Text | None


class Display:
    """A hint with a problem is left out, so that a mod which outdates one can still be played."""

    def __init__(self, compiled: Compiled) -> None:
        self._compiled = compiled
        self.problems: list[Problem] = []
        self.texts: list[Text] = []
        """Everything that players read, for translators."""
        self.drawn: set[str] = set()
        """The words in the code of lines, each with any dot before it. These need no default line."""
        definition, catalog = compiled.definition, compiled.unit.catalog
        section = definition.sections.get("display", {})
        self.help: Text | None = section.get("help")
        self.texts += [self.help] if self.help else []
        self.seat = self._optional(section.get("seat"), {"seat": t.SEAT}, _COMPONENT)
        self.pieces = self._optional(section.get("pieces"), {}, t.ListOf(_COMPONENT))
        seats = [f"seat_{seat}" for seat in range(definition.players.max)]
        self.looks: dict[str, Mapping[str, str]] = {
            id: look
            for id, look in section.get("looks", {}).items()
            if self._knows(id, "component", [*definition.components, *seats])
        }
        self.labels = {
            str(kind): line
            for kind, text in section.get("labels", {}).items()
            if self._knows(kind, "kind", catalog.lineages)
            for line in self._lines({kind: text}, {"it": t.Thing(str(kind))})
        }
        open_boards = [id for id, board in definition.boards.items() if not board.cells]
        self.places = {
            str(id): self._lines(lines, {"it": self._place_type(id)})
            for id, lines in section.get("places", {}).items()
            if self._knows(id, "ring or board of edges", open_boards)
        }
        self.panels = self._lines(section.get("panels", {}), {})
        self.moves = [self._move(entry) for entry in section.get("moves", {}).values()]
        variables = [stored.declared.id for stored in compiled.unit.layout.variables]
        ids = [*definition.zones, *variables, *definition.dice, *definition.actions, PASS, "box"]
        self.quiet = self._known(section.get("quiet"), "zone, variable, die or action", ids)
        self.notes = self._known(section.get("notes"), "kind", catalog.lineages)

    def _knows(self, name: Text, what: str, known: Collection[str]) -> bool:
        if name not in known and name not in self._compiled.definition.removed:
            hint = did_you_mean(name, [each for each in known if "~" not in each])
            self.problems.append(Problem(name.place, f'there is no {what} "{name}"', hint))
        return name in known

    def _known(self, names: Any, what: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(str(name) for name in listed(names) if self._knows(name, what, known))

    def _place_type(self, board: str) -> t.Type:
        catalog = self._compiled.unit.catalog
        kinds = {catalog.kind_of[place] for place in self._compiled.definition.boards[board].neighbours}
        types: list[t.Type] = [t.Thing(kind) for kind in sorted(kinds)]
        return functools.reduce(lambda one, other: catalog.common(one, other) or _COMPONENT, types)

    def _move(self, entry: Mapping[str, Any]) -> MoveHint:
        zones, says = [*self._compiled.definition.zones, "box"], entry.get("says")
        for name in (*listed(entry.get("from")), *listed(entry.get("to"))):
            self._knows(name, "zone", zones)
        if says and all(self._knows(code, "value here called", MOVE_BLANKS) for code in _codes(says)):
            self.texts.append(says)
        else:
            says = None
        return MoveHint(listed(entry.get("from")), listed(entry.get("to")), says)

    def _optional(self, text: Text | None, scope: Scope, gives: t.Type) -> Fragment | None:
        try:
            return self._compiled.value(text, scope, gives) if text else None
        except DefinitionError as error:
            self.problems += error.problems
            return None

    def _lines(self, entries: Mapping[Text, Any], scope: Scope) -> tuple[Line, ...]:
        lines = []
        for entry in entries.values():
            try:
                lines.append(self._line({"text": entry} if isinstance(entry, str) else entry or {}, scope))
            except DefinitionError as error:
                self.problems += error.problems
        return tuple(lines)

    def _line(self, entry: Mapping[str, Any], scope: Scope) -> Line:
        each = None
        if entry.get("for"):
            name, each = for_each(self._compiled, entry["for"], scope)
            if name in scope:
                raise DefinitionError([Problem(entry["for"].place, f'"{name}" is already in use here')])
            assert isinstance(each.type, t.ListOf)
            scope = {**scope, name: each.type.item}

        def code(key: str, gives: t.Type) -> Fragment | None:
            return self._compiled.value(entry[key], scope, gives) if entry.get(key) else None

        text = entry.get("text") or entry.get("title")
        line = Line(
            each,
            code("when", t.TRUTH),
            self._template(text, scope) if text else None,
            entry.get("colour", ""),
            code("meter", t.NUMBER),
            code("out_of", t.NUMBER),
            code("card", _COMPONENT),
            self._lines(entry.get("lines", {}), scope),
        )
        written = [entry.get(key, "") for key in ("for", "when", "meter", "out_of")]
        self.drawn.update(re.findall(r"\.?\w+", " ".join([*written, *(_codes(text) if text else ())])))
        return line

    def _template(self, text: Text, scope: Scope) -> Template:
        values = {code: self._compiled.value(code, scope) for code in _codes(text)}
        for code, value in values.items():
            if value.sort in (None, "zone"):
                raise DefinitionError([Problem(code.place, f"{value.type} cannot be put into words")])
        self.texts.append(text)
        slots = tuple((str(code), value.sort or "text") for code, value in values.items())
        return Template(Wording(text, slots), tuple(values.values()))


def for_each(compiled: Compiled, text: Text, scope: Scope) -> tuple[str, Fragment]:
    """The name and the items of `card in hand[me] where card.ready`. Raises DefinitionError."""
    if not (head := re.match(r"\s*(\w+)\s+in\b", text)):
        raise DefinitionError([Problem(text.place, 'this should read like "card in hand[me]"')])
    return head[1], compiled.value(Text(f"each {text}", text.at(-len("each "))), scope)


def _codes(template: Text) -> Iterator[Text]:
    return (template.part(blank.offset, blank.offset + len(blank.code)) for blank in blanks(template))
