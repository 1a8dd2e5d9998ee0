"""Reads a game's `print` section, which docs/printing.md describes, and fills in its braces."""

from __future__ import annotations

import copy
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulekit.api import Rules
from rulekit.compiler import Fragment
from rulekit.definition.files.tree import as_number, as_truth, listed, one_line
from rulekit.definition.kinds import fields_of, is_a, lineage
from rulekit.definition.model import Component, Value
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import Datum
from rulekit.language import types as t
from rulekit.language.syntax.templates import Blank, codes_in, pieces
from rulekit.presentation.words import Words
from rulekit.problems import DefinitionError, Problems, RuleError, Text, did_you_mean
from rulekit.workshop.printing import sheets
from rulekit.workshop.printing.inks import INKS, ink
from rulekit.workshop.printing.pictures import Picture, PictureFinder
from rulekit.workshop.printing.runs import Icon

Style = Mapping[str, Any]
"""The keys of `schemas/print.schema.json#/$defs/style`."""

_MOST_BOXES = 200
"""More than any card holds."""
_TEMPLATES = ("art", "icon", "corner", "type", "footer", "title", "caption")


@dataclass(frozen=True)
class Filled:
    text: str
    """Nothing if the template has braces and they all came out empty."""
    fields: frozenset[str] = frozenset()
    """The fields that it shows."""


def style_problems(rules: Rules) -> Problems:
    """All that can be told without drawing a card."""
    problems = Problems()
    if "print" in rules.definition.sections:
        Styles(rules, rules.words, problems)
    return problems


class Styles:
    """What has a problem is left out, so that a mod which outdates a style can still be printed."""

    def __init__(self, rules: Rules, words: Words, problems: Problems) -> None:
        self._rules, self._game, self._words, self._problems = rules, rules.definition, words, problems
        self.section: Mapping[str, Any] = self._game.sections.get("print", {})
        self.finder = PictureFinder(rules.bundle, problems)
        self._headings = {h.casefold() for c in self._game.components.values() for h in c.own_columns}
        self._fragments: dict[tuple[str, str], Fragment | DefinitionError] = {}
        self.icons = self._icons()
        self._check()

    def reporting_to(self, problems: Problems) -> Styles:
        """A copy that need not be read and checked again."""
        styles = copy.copy(self)
        styles._problems, styles.finder = problems, PictureFinder(self._rules.bundle, problems)
        return styles

    def of(self, card: Component) -> Style:
        """The narrowest that says something wins. What the browser is told of a face serves here too."""
        kinds = [kind.id for kind in lineage(self._game.kinds, card.kind)][::-1]
        on_screen = self._game.sections.get("display", {}).get("faces", {})
        layers = [*(on_screen.get(kind, {}) for kind in kinds), self.section]
        if self._game.open_board and self._game.open_board.tiles in kinds:
            layers.append({"layout": "tile", "size": "45 x 45 mm", "colour": "green"})
        layers += (self.section.get("kinds", {}).get(kind, {}) for kind in kinds)
        layers.append(self.section.get("cards", {}).get(card.id, {}))
        back = {key: value for layer in layers for key, value in layer.get("back", {}).items()}
        return {key: value for layer in layers for key, value in layer.items()} | {"back": back}

    def likeness(self, style: Style, card: Component) -> str:
        """The component whose colour and icon it takes in the browser, if there is one."""
        like = self._evaluated(style["like"], card)[0] if "like" in style else None
        return self._rules.compiled.catalog.faces.get(str(like), "")

    def size(self, style: Style) -> sheets.Size:
        try:
            return sheets.card_size(style.get("size", "poker"))
        except ValueError:
            return sheets.CARDS["poker"]

    def picture(self, template: Text | None, card: Component) -> Picture | None:
        name = self.fill(template, card, as_written=True).text
        return self.finder.find(name, template.place) if template and name else None

    def fill(self, template: Text | None, card: Component, as_written: bool = False) -> Filled:
        """`as_written` is for a file's name, which has ids and is never translated."""
        if not template:
            return Filled("")
        values: dict[str, str] = {code: self._spoken(code, card, as_written) for code in codes_in(template)}
        if values and not any(values.values()):
            return Filled("")
        if as_written:
            return Filled("".join(values[p.code] if isinstance(p, Blank) else p for p in pieces(template)))
        fields = frozenset(word for code in values for word in re.findall(r"\w+", code))
        return Filled(self._composed(template, values), fields)

    def topics(self) -> Iterator[tuple[str, str]]:
        """The game's own headings for the page of rules, each with its text."""
        for heading, text in self.section.get("rules", {}).items():
            values: dict[str, str] = {code: self._worded(code, None) for code in codes_in(text)}
            yield self._words.text(heading), self._composed(text, values)

    def _composed(self, template: Text, values: dict[str, str]) -> str:
        counts = {code: count for code, value in values.items() if (count := as_number(value)) is not None}
        return self._words.compose(self._words.translation("sentences", template), values, counts)

    def boxes(self, style: Style, card: Component) -> list[str]:
        """What each is for, which may be nothing."""
        labels: list[str] = []
        if code := style.get("labels"):
            if isinstance(items := card.fields.get(code), tuple):
                labels = [self.field(card, code, item) for item in items]
            elif code in card.fields or code.casefold() in self._headings:
                labels = [label.strip() for label in self._spoken(code, card).split(",") if label.strip()]
            else:
                value, fragment = self._evaluated(code, card)
                if fragment and isinstance(value, tuple):
                    labels = [self._words.name(item, fragment.sort or "text") for item in value]
        count = as_number(self._spoken(style["boxes"], card)) if style.get("boxes") else 0
        return (labels + [""] * (min(count or 0, _MOST_BOXES) - len(labels)))[:_MOST_BOXES]

    def field(self, card: Component, name: str, value: Value) -> str:
        """In words."""
        type = fields_of(self._game.kinds, card.kind)[name].type.split()[-1]
        if isinstance(value, tuple):
            return ", ".join(self.field(card, name, item) for item in value)
        if not isinstance(value, str) or value == "nothing":
            return "" if value == "nothing" else one_line(value)
        if type == "truth":
            return self._words.name(as_truth(value), "truth")
        is_component = type in self._game.kinds and value in self._game.components
        return self._words.label("components", value) if is_component else self._words.text(value)

    def _spoken(self, code: Text, card: Component, as_written: bool = False) -> str:
        if code in card.fields:
            value = card.fields[code]
            return one_line(value).removeprefix("nothing") if as_written else self.field(card, code, value)
        if code.casefold() in self._headings:
            return next((v for h, v in card.own_columns.items() if h.casefold() == code.casefold()), "")
        if code in ("id", "name", "kind", "copies"):
            shown = {
                "name": self._words.label("components", card.id),
                "kind": self._words.label("kinds", card.kind),
            }
            return str(getattr(card, code) if as_written or code not in shown else shown[code])
        return self._worded(code, card, as_written)

    def _worded(self, code: Text, card: Component | None, as_written: bool = False) -> str:
        if code in self.icons:
            return f"{{{code}}}"
        result, fragment = self._evaluated(code, card)
        if not fragment or result is None or result == ():
            return ""
        return one_line(result) if as_written else self._words.name(result, fragment.sort or "text")

    def _evaluated(self, code: Text, card: Component | None) -> tuple[Datum, Fragment | None]:
        fragment = self._fragment(code, card.kind if card else "")
        it = self._rules.compiled.catalog.copies.get(card.id, ())[:1] if card else ()
        if isinstance(fragment, DefinitionError) or (card and not it):
            return None, None
        try:
            return fragment(self._before_setup, *it), fragment
        except RuleError as error:
            message = f"this cannot be worked out before the setup: {error.problem.message}"
            self._problems.notice("rule-failed", code.place, message)
            return None, None

    @cached_property
    def _before_setup(self) -> Machine:
        options = {str(id): option.default for id, option in self._game.options.items()}
        program = self._rules.program
        return Machine(program, opening(program, self._game.players.default, options), 0)

    def _fragment(self, code: Text, kind: str) -> Fragment | DefinitionError:
        if (code, kind) not in self._fragments:
            try:
                scope = {"it": t.Thing(str(kind))} if kind else {}
                self._fragments[code, kind] = self._rules.compiled.value(code, scope)
            except DefinitionError as error:
                self._fragments[code, kind] = error
        return self._fragments[code, kind]

    def _icons(self) -> dict[str, Icon]:
        named = self._game.sections.get("phrases", {}).get("icons", {})
        icons = {str(id): Icon(None, listed(marks)) for id, marks in named.items()}
        for id, entry in self.section.get("icons", {}).items():
            keys = entry if isinstance(entry, Mapping) else {"picture": entry}
            beside = tuple(map(self._words.text, listed(keys.get("beside"))))
            picture = self.finder.find(keys["picture"], keys["picture"].place)
            icons[str(id)] = Icon(picture, listed(named.get(id)), beside)
        return icons

    def _check(self) -> None:
        game = self._game
        kinds = list(dict.fromkeys(card.kind for card in game.components.values()))
        self._check_style(self.section, kinds)
        for kind, style in self._known("kinds", "kind", game.kinds):
            self._check_style(style, [each for each in kinds if is_a(game.kinds, each, kind)])
        for id, style in self._known("cards", "card", game.components):
            self._check_style(style, [game.components[id].kind])
        for _, board in self._known("boards", "board", game.boards):
            self._check_size(board.get("width"), sheets.board_width)
        for code in (code for text in self.section.get("rules", {}).values() for code in codes_in(text)):
            if code not in self.icons:
                self._check_code(code, [""], [])

    def _known(self, key: str, what: str, known: Collection[str]) -> Iterator[tuple[Text, Style]]:
        for id, style in self.section.get(key, {}).items():
            if id in known:
                yield id, style
            elif id not in self._game.removed:
                self._problems.add(
                    "unknown-name", id.place, f'there is no {what} "{id}"', did_you_mean(id, known)
                )

    def _check_style(self, style: Style, kinds: list[Text]) -> None:
        self._check_size(style.get("size"), sheets.card_size)
        codes = [style[key] for key in ("boxes", "labels") if style.get(key)]
        for keys in (style, style.get("back", {})):
            codes += (code for key in _TEMPLATES for text in listed(keys.get(key)) for code in codes_in(text))
            if (colour := keys.get("colour")) and not ink(colour):
                hint = did_you_mean(colour, INKS)
                self._problems.add("wrong-value", colour.place, f'there is no colour "{colour}"', hint)
            if (icon := keys.get("icon")) and "{" not in icon and icon not in self.icons:
                hint = did_you_mean(icon, self.icons) or 'Name it under "icons".'
                self._problems.add("unknown-name", icon.place, f'there is no icon "{icon}"', hint)
        names = ["id", "name", "kind", "copies", *self.icons]
        names += (field for kind in kinds for field in fields_of(self._game.kinds, kind))
        for code in codes:
            if code not in names and code.casefold() not in self._headings and kinds:
                self._check_code(code, kinds, [*names, *self._headings])

    def _check_code(self, code: Text, kinds: Sequence[str], names: list[str]) -> None:
        """It need only suit one of the kinds. The others show nothing for it."""
        tried = (self._fragment(code, kind) for kind in kinds)
        if any(isinstance(each, Fragment) for each in tried):
            return
        if names and re.fullmatch(
            r"[\w ]+", code
        ):  # It may be a column of a sheet that is not given this time.
            message = f'no card here has a field or a column "{code}"'
            self._problems.notice("unknown-name", code.place, message, did_you_mean(code, names))
        else:
            errors = (
                each for kind in kinds if isinstance(each := self._fragment(code, kind), DefinitionError)
            )
            for problem in max(errors, key=lambda error: bool(error.problems[0].fixes)).problems:
                if self._game.removed:  # A mod need not mend the style of what it takes away.
                    self._problems.notice(problem.code, problem.place, problem.message, problem.hint)
                else:
                    self._problems.extend([problem])

    def _check_size(self, written: Text | None, read: Any) -> None:
        try:
            if written is not None:
                read(written)
        except ValueError as error:
            self._problems.add("wrong-value", written.place, f'"{written}" cannot be the size', str(error))  # type: ignore[union-attr]
