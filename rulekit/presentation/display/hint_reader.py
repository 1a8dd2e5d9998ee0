"""Compiles the pieces that display hints are made of: code, text with values in braces, and lines."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.compiler import Compiled, Fragment
from rulekit.definition.files.tree import listed
from rulekit.engine.program import Saying, is_internal
from rulekit.language import types as t
from rulekit.language.syntax.templates import blanks
from rulekit.presentation.display.conditions import Scope, for_each, spaced
from rulekit.problems import DefinitionError, Problem, Text, did_you_mean

COMPONENT = t.Thing(t.ANY_KIND)


@dataclass(frozen=True)
class Template:
    wording: Saying
    values: tuple[Fragment, ...]


@dataclass(frozen=True)
class LineHint:
    """Also a panel, whose `text` is its title. Code takes the item of each `for` around it, in order."""

    each: Fragment | None = None
    when: Fragment | None = None
    text: Template | None = None
    colour: str = ""
    meter: Fragment | None = None
    out_of: Fragment | None = None
    card: Fragment | None = None
    lines: tuple[LineHint, ...] = ()
    topics: tuple[str, ...] = ()
    icon: str = ""
    outline: bool = False
    die: Fragment | None = None
    value: Fragment | None = None


class HintReader:
    """A hint with a problem is left out. `pictured` is for the browser, which draws cards as cards."""

    def __init__(self, compiled: Compiled, pictured: bool) -> None:
        self.pictured = pictured
        self._compiled = compiled
        self.problems: list[Problem] = []
        self.texts: list[Text] = []
        """Everything that players read, for translators."""
        self.drawn: set[str] = set()
        """The words in panels' and places' code, with any dot before each. These need no default line."""

    def was_written(self, condition: str) -> bool:
        """A mod may have replaced or removed it, which is no fault of the hint."""
        game = self._compiled.definition
        entries: list[Any] = [*game.actions.values(), *game.phases.values(), *game.rules.values()]
        files = {entry.id.place.source.text for entry in entries}
        whole = re.compile(rf"(?<![\w.]){re.escape(spaced(condition))}(?![\w.]|\W?:)")
        return bool(game.removed) or any(whole.search(spaced(text)) for text in files)

    def knows(self, name: Text, what: str, known: Collection[str]) -> bool:
        if name not in known and name not in self._compiled.definition.removed:
            hint = did_you_mean(name, [each for each in known if not is_internal(each)])
            self.problems.append(Problem("unknown-name", name.place, f'there is no {what} "{name}"', hint))
        return name in known

    def known(self, names: Any, what: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(str(name) for name in listed(names) if self.knows(name, what, known))

    def optional(self, text: Text | None, scope: Scope, gives: t.Type) -> Fragment | None:
        try:
            return self._compiled.value(text, scope, gives) if text else None
        except DefinitionError as error:
            self.problems += error.problems
            return None

    def lines(self, entries: Mapping[Text, Any], scope: Scope, drawn: bool = False) -> tuple[LineHint, ...]:
        lines = []
        for entry in entries.values():
            try:
                keys = {"text": entry} if isinstance(entry, str) else entry or {}
                only = keys.get("only")
                if self.pictured or only != "browser":  # The terminal need not wait for the rest.
                    line = self._line(keys, scope, drawn)
                    lines += [line] if line else []
            except DefinitionError as error:
                self.problems += error.problems
        return tuple(lines)

    def _line(self, entry: Mapping[str, Any], scope: Scope, drawn: bool) -> LineHint | None:
        """Nothing for a line that this sort of table has no use for."""
        each = None
        if entry.get("for"):
            name, each = for_each(self._compiled, entry["for"], scope)
            if name in scope:
                raise DefinitionError(
                    [Problem("name-taken", entry["for"].place, f'"{name}" is already in use here')]
                )
            assert isinstance(each.type, t.ListOf)
            scope = {**scope, name: each.type.item}

        def code(key: str, gives: t.Type) -> Fragment | None:
            return self._compiled.value(entry[key], scope, gives) if entry.get(key) else None

        shown = not self.pictured or not self._is_for_the_terminal(entry, each, drawn)
        text = entry.get("text") or entry.get("title")
        line = LineHint(
            each,
            code("when", t.TRUTH),
            self.template(text, scope) if text else None,
            entry.get("colour", ""),
            code("meter", t.NUMBER),
            code("out_of", t.NUMBER),
            code("card", COMPONENT),
            self.lines(entry.get("lines", {}), scope, drawn and shown),
            tuple(map(spaced, listed(entry.get("topic")))),
            entry.get("icon", ""),
            bool(entry.get("outline")),
            code("die", t.NUMBER),
            code("value", t.NUMBER),
        )
        if drawn and shown:
            written = [entry.get(key, "") for key in ("for", "when", "meter", "out_of", "die", "value")]
            self.note_drawn([*written, *(codes_in(text) if text else ())])
        return line if shown else None

    def note_drawn(self, codes: Iterable[str]) -> None:
        self.drawn.update(re.findall(r"\.?\w+", " ".join(codes)))

    def _is_for_the_terminal(self, entry: Mapping[str, Any], each: Fragment | None, drawn: bool) -> bool:
        """So is a line that only lists cards, as the browser draws the cards themselves."""
        if "only" in entry:
            return bool(entry["only"] == "terminal")
        return drawn and each is not None and each.sort == "card" and not {"meter", "lines"} & entry.keys()

    def template(self, text: Text, scope: Scope) -> Template:
        return self.worded(text, {code: self.spoken(code, scope) for code in codes_in(text)})

    def spoken(self, code: Text, scope: Scope) -> Fragment:
        value = self._compiled.value(code, scope)
        if value.sort in (None, "zone"):
            raise DefinitionError(
                [Problem("wrong-type", code.place, f"{value.type} cannot be put into words")]
            )
        return value

    def worded(self, text: Text, values: Mapping[Text, Fragment]) -> Template:
        self.texts.append(text)
        slots = tuple((str(code), value.sort or "text") for code, value in values.items())
        return Template(Saying(text, slots), tuple(values.values()))


def codes_in(template: Text) -> Iterator[Text]:
    return (template.part(blank.offset, blank.offset + len(blank.code)) for blank in blanks(template))
