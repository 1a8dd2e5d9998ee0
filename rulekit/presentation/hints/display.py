"""Checks and compiles a game's `display` section. docs/display.md describes it."""

from __future__ import annotations

import contextlib
import copy
import functools
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.compiler import Compiled, Fragment
from rulekit.definition.files.tree import listed
from rulekit.engine.program import PASS, Saying, Sort, is_internal
from rulekit.language import types as t
from rulekit.language.syntax.templates import blanks
from rulekit.presentation.hints.conditions import Scope, all_needs, for_each, spaced, split_pick
from rulekit.problems import DefinitionError, Problem, Text, did_you_mean

MOVE_BLANKS = ("cards", "count", "text", "from", "to")
_COMPONENT = t.Thing(t.ANY_KIND)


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
        """The words in panels' and places' code, with any dot before each. These need no default line."""
        definition, catalog = compiled.definition, compiled.catalog
        section = definition.sections.get("display", {})
        self.help = self._help(section["help"]) if section.get("help") else None
        self.seat = self._optional(section.get("seat"), {"seat": t.SEAT}, _COMPONENT)
        self.pieces = self._optional(section.get("pieces"), {}, t.ListOf(_COMPONENT))
        seats = [f"seat_{seat}" for seat in range(definition.players.max)]
        self.looks: dict[str, Mapping[str, str]] = {
            id: look
            for id, look in section.get("looks", {}).items()
            if self._knows(id, "component", [*definition.components, *seats])
        }
        self.texts += [look["short"] for look in section.get("looks", {}).values() if "short" in look]
        self.labels = {
            str(kind): self._lines({kind: text}, {"it": t.Thing(str(kind))})
            for kind, text in section.get("labels", {}).items()
            if self._knows(kind, "kind", catalog.lineages)
        }
        self.details = {
            str(kind): self._lines(lines, {"it": t.Thing(str(kind))})
            for kind, lines in section.get("details", {}).items()
            if self._knows(kind, "kind", catalog.lineages)
        }
        self.places = {
            str(id): self._lines(lines, {"it": self._place_type(id)}, drawn=True)
            for id, lines in section.get("places", {}).items()
            if self._knows(id, "board", definition.boards)
        }
        self.panels = self._lines(section.get("panels", {}), {}, drawn=True)
        self.warnings = [
            (self._options(entry), line)
            for id, entry in section.get("warnings", {}).items()
            for line in self._lines({id: entry}, {})
        ]
        self._reasons = self._compile_reasons(section.get("reasons", {}))
        self.moves = [self._move(entry) for entry in section.get("moves", {}).values()]
        variables = [stored.declared.id for stored in compiled.variables]
        ids = [*definition.zones, *variables, *definition.dice, *definition.actions, PASS, "box"]
        self.quiet = self._known(section.get("quiet"), "zone, variable, die or action", ids)
        self.notes = self._known(section.get("notes"), "kind", catalog.lineages)

    def reason(self, need: str, scope: Scope) -> Template | None:
        """The game's words for a condition, a pick's list or a cost that stands in a player's way."""
        return self._reasons.get((spaced(need), *scope.items()))

    @functools.cached_property
    def picked_sorts(self) -> set[Sort | None]:
        """Of all that the game's actions pick."""
        texts = (action.pick for action in self._compiled.definition.actions.values() if action.pick)
        return {pick.items.sort for text in texts if (pick := split_pick(self._compiled, text))}

    def without_log_hints(self) -> Display:
        plain = copy.copy(self)
        plain.quiet, plain.moves = (), []
        return plain

    def _help(self, text: Text) -> Template:
        """Braces that hold no value are the game's own signs, such as {G}, and stay as they are."""
        values = {}
        for code in _codes(text):
            with contextlib.suppress(DefinitionError):
                values[code] = self._spoken(code, {})
        return self._worded(text, values)

    def _compile_reasons(self, entries: Mapping[Text, Text]) -> dict[tuple[object, ...], Template]:
        needs = list(all_needs(self._compiled)) if entries else []
        found: dict[tuple[object, ...], Template] = {}
        for key, text in entries.items():
            scopes = {tuple(scope.items()): scope for need, scope in needs if spaced(need) == spaced(key)}
            faults = []
            for names, scope in scopes.items():
                try:
                    found[spaced(key), *names] = self._template(text, scope)
                except DefinitionError as error:
                    faults.append(error.problems)
            if faults and len(faults) == len(scopes):
                self.problems += faults[-1]
            elif not scopes and not self._was_written(key):
                hint = did_you_mean(key, [spaced(need) for need, _ in needs])
                message = "no action has this condition, so its reason is not used"
                self.problems.append(Problem("no-effect", key.place, message, hint, notice=True))
        return found

    def _was_written(self, condition: str) -> bool:
        """A mod may have replaced or removed it, which is no fault of the hint."""
        game = self._compiled.definition
        entries: list[Any] = [*game.actions.values(), *game.phases.values(), *game.rules.values()]
        files = {entry.id.place.source.text for entry in entries}
        whole = re.compile(rf"(?<![\w.]){re.escape(spaced(condition))}(?![\w.]|\W?:)")
        return bool(game.removed) or any(whole.search(spaced(text)) for text in files)

    def _options(self, warning: Mapping[str, Any]) -> tuple[str, ...]:
        """An answer with no verb is a bare value, so any word may be one where the game asks for such."""
        game, asks = self._compiled.definition, self._compiled.program.asks
        labels = [question.answer.labels for question in asks if question.answer]
        known = {PASS, "yes", *game.actions, *game.components, *(each.prefix[:-1] for each in labels)}
        known |= {option for question in asks for option in question.captions}
        bare = {each.sort for each in labels if not each.prefix}
        names = listed(warning.get("option"))
        for name in names if bare.isdisjoint(("text", "seat")) else ():
            if not name.lstrip("-").isdigit():
                self._knows(name.part(0, len(name.partition(":")[0])), "action or verb", known - {""})
        return tuple(map(str, names))

    def _knows(self, name: Text, what: str, known: Collection[str]) -> bool:
        if name not in known and name not in self._compiled.definition.removed:
            hint = did_you_mean(name, [each for each in known if not is_internal(each)])
            self.problems.append(Problem("unknown-name", name.place, f'there is no {what} "{name}"', hint))
        return name in known

    def _known(self, names: Any, what: str, known: Collection[str]) -> tuple[str, ...]:
        return tuple(str(name) for name in listed(names) if self._knows(name, what, known))

    def _place_type(self, board: str) -> t.Type:
        catalog = self._compiled.catalog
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

    def _lines(self, entries: Mapping[Text, Any], scope: Scope, drawn: bool = False) -> tuple[LineHint, ...]:
        lines = []
        for entry in entries.values():
            try:
                keys = {"text": entry} if isinstance(entry, str) else entry or {}
                lines.append(self._line(keys, scope, drawn))
            except DefinitionError as error:
                self.problems += error.problems
        return tuple(lines)

    def _line(self, entry: Mapping[str, Any], scope: Scope, drawn: bool) -> LineHint:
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

        text = entry.get("text") or entry.get("title")
        line = LineHint(
            each,
            code("when", t.TRUTH),
            self._template(text, scope) if text else None,
            entry.get("colour", ""),
            code("meter", t.NUMBER),
            code("out_of", t.NUMBER),
            code("card", _COMPONENT),
            self._lines(entry.get("lines", {}), scope, drawn),
            tuple(map(spaced, listed(entry.get("topic")))),
        )
        if drawn:
            written = [entry.get(key, "") for key in ("for", "when", "meter", "out_of")]
            self.drawn.update(re.findall(r"\.?\w+", " ".join([*written, *(_codes(text) if text else ())])))
        return line

    def _template(self, text: Text, scope: Scope) -> Template:
        return self._worded(text, {code: self._spoken(code, scope) for code in _codes(text)})

    def _spoken(self, code: Text, scope: Scope) -> Fragment:
        value = self._compiled.value(code, scope)
        if value.sort in (None, "zone"):
            raise DefinitionError(
                [Problem("wrong-type", code.place, f"{value.type} cannot be put into words")]
            )
        return value

    def _worded(self, text: Text, values: Mapping[Text, Fragment]) -> Template:
        self.texts.append(text)
        slots = tuple((str(code), value.sort or "text") for code, value in values.items())
        return Template(Saying(text, slots), tuple(values.values()))


def _codes(template: Text) -> Iterator[Text]:
    return (template.part(blank.offset, blank.offset + len(blank.code)) for blank in blanks(template))
