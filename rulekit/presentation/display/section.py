"""Checks and compiles a game's `display` section. docs/display.md describes it."""

from __future__ import annotations

import contextlib
import copy
import functools
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulekit.compiler import Compiled
from rulekit.definition.files.tree import listed
from rulekit.engine.program import PASS, Sort
from rulekit.language import types as t
from rulekit.presentation.display.browser_hints import BrowserHints
from rulekit.presentation.display.conditions import Scope, all_needs, spaced, split_pick
from rulekit.presentation.display.hint_reader import COMPONENT, HintReader, Template, codes_in
from rulekit.problems import DefinitionError, Problem, Text, did_you_mean

MOVE_BLANKS = ("cards", "count", "text", "from", "to")


@dataclass(frozen=True)
class MoveHint:
    sources: tuple[str, ...]
    targets: tuple[str, ...]
    says: Text | None


class Display:
    """A hint with a problem is left out, so that a mod which outdates one can still be played."""

    def __init__(self, compiled: Compiled, pictured: bool = False) -> None:
        """`pictured` is for the browser. Only then is every hint checked."""
        self._compiled, self.pictured, self._read = compiled, pictured, HintReader(compiled, pictured)
        self.problems, self.texts, self.drawn = self._read.problems, self._read.texts, self._read.drawn
        definition, catalog = compiled.definition, compiled.catalog
        section = definition.sections.get("display", {})
        self.help = self._help(section["help"]) if section.get("help") else None
        self.seat = self._read.optional(section.get("seat"), {"seat": t.SEAT}, COMPONENT)
        self.pieces = self._read.optional(section.get("pieces"), {}, t.ListOf(COMPONENT))
        seats = [f"seat_{seat}" for seat in range(definition.players.max)]
        self.looks: dict[str, Mapping[str, str]] = {
            id: look
            for id, look in section.get("looks", {}).items()
            if self._read.knows(id, "component", [*definition.components, *seats])
        }
        self.texts += [look["short"] for look in section.get("looks", {}).values() if "short" in look]
        self.labels = {
            str(kind): self._read.lines({kind: text}, {"it": t.Thing(str(kind))})
            for kind, text in section.get("labels", {}).items()
            if self._read.knows(kind, "kind", catalog.lineages)
        }
        self.details = {
            str(kind): self._read.lines(lines, {"it": t.Thing(str(kind))})
            for kind, lines in section.get("details", {}).items()
            if self._read.knows(kind, "kind", catalog.lineages)
        }
        self.places = {
            str(id): self._read.lines(lines, {"it": self._place_type(id)}, drawn=True)
            for id, lines in section.get("places", {}).items()
            if self._read.knows(id, "board", definition.boards)
        }
        self.panels = self._read.lines(section.get("panels", {}), {}, drawn=True)
        self.warnings = [
            (self._options(entry), line)
            for id, entry in section.get("warnings", {}).items()
            for line in self._read.lines({id: entry}, {})
        ]
        self._reasons = self._compile_reasons(section.get("reasons", {}))
        self.moves = [self._move(entry) for entry in section.get("moves", {}).values()]
        variables = [stored.declared.id for stored in compiled.variables]
        ids = [*definition.zones, *variables, *definition.dice, *definition.actions, PASS, "box"]
        self.quiet = self._read.known(section.get("quiet"), "zone, variable, die or action", ids)
        self.quiet += ("at", "turned") if definition.open_board else ()  # The map shows them.
        self.notes = self._read.known(section.get("notes"), "kind", catalog.lineages)
        self.browser = BrowserHints(compiled, self._read, section if pictured else {})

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
        for code in codes_in(text):
            with contextlib.suppress(DefinitionError):
                values[code] = self._read.spoken(code, {})
        return self._read.worded(text, values)

    def _compile_reasons(self, entries: Mapping[Text, Text]) -> dict[tuple[object, ...], Template]:
        needs = list(all_needs(self._compiled)) if entries else []
        found: dict[tuple[object, ...], Template] = {}
        for key, text in entries.items():
            scopes = {tuple(scope.items()): scope for need, scope in needs if spaced(need) == spaced(key)}
            faults = []
            for names, scope in scopes.items():
                try:
                    found[spaced(key), *names] = self._read.template(text, scope)
                except DefinitionError as error:
                    faults.append(error.problems)
            if faults and len(faults) == len(scopes):
                self.problems += faults[-1]
            elif not scopes and not self._read.was_written(key):
                hint = did_you_mean(key, [spaced(need) for need, _ in needs])
                message = "no action has this condition, so its reason is not used"
                self.problems.append(Problem("no-effect", key.place, message, hint, notice=True))
        return found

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
                self._read.knows(name.part(0, len(name.partition(":")[0])), "action or verb", known - {""})
        return tuple(map(str, names))

    def _place_type(self, board: str) -> t.Type:
        catalog = self._compiled.catalog
        declared = self._compiled.definition.boards[board]
        kinds = {catalog.kind_of[place] for place in (declared.layers or [declared.neighbours])[0]}
        types: list[t.Type] = [t.Thing(kind) for kind in sorted(kinds)]
        return functools.reduce(lambda one, other: catalog.common(one, other) or COMPONENT, types)

    def _move(self, entry: Mapping[str, Any]) -> MoveHint:
        zones, says = [*self._compiled.definition.zones, "box"], entry.get("says")
        for name in (*listed(entry.get("from")), *listed(entry.get("to"))):
            self._read.knows(name, "zone", zones)
        if says and all(self._read.knows(code, "value here called", MOVE_BLANKS) for code in codes_in(says)):
            self.texts.append(says)
        else:
            says = None
        return MoveHint(listed(entry.get("from")), listed(entry.get("to")), says)
