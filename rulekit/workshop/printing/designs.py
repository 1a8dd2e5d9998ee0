"""What stands on the front and the back of each card."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulekit.api import Rules
from rulekit.definition.files.tree import listed
from rulekit.definition.kinds import fields_of, lineage
from rulekit.definition.model import Component, Value
from rulekit.presentation.words import Words
from rulekit.problems import Place, Text
from rulekit.workshop.printing.inks import HEX, Painter, ink, steady_ink
from rulekit.workshop.printing.pictures import SUFFIXES, Picture
from rulekit.workshop.printing.runs import Lines, Run, Typesetter, plain, spelt
from rulekit.workshop.printing.sheets import Size
from rulekit.workshop.printing.styles import Filled, Style, Styles

_EDGES: Any = "edges"
ART_HEADINGS = re.compile(r"(card )?(art(work)?|image|picture|illustration|그림|이미지)( (file|path))?", re.I)


@dataclass(frozen=True)
class Back:
    size: Size
    colour: str
    title: Lines
    caption: Lines
    icon: Picture | None
    art: Picture | None
    place: Place = field(compare=False)


@dataclass(frozen=True)
class Front:
    id: str
    layout: str
    size: Size
    colour: str
    """As `#rrggbb` or `#rgb`."""
    name: Lines
    type: Lines
    group: Lines
    """The name of what gives it its colour, for those who cannot tell colours apart."""
    corner: Lines
    art: Picture | None
    icon: Picture | None
    text: Lines
    flavor: Lines
    boxes: tuple[Lines, ...]
    footer: Lines
    edges: tuple[tuple[str, Lines], ...]
    """For a tile, clockwise from the top: the colour and name of what each side shows, if anything."""
    place: Place = field(compare=False)

    @property
    def wording(self) -> str:
        """All that it says, as plain text."""
        parts = (self.name, self.corner, self.type, self.group, self.text, self.flavor, self.footer)
        return "\n".join(filter(None, map(spelt, parts)))


@dataclass(frozen=True)
class Design:
    front: Front
    back: Back
    kind: str
    copies: int


class Designer:
    def __init__(self, rules: Rules, words: Words, styles: Styles, size: Size | None = None) -> None:
        """`size` is for the cards whose kind has none of its own."""
        self._game, self._words, self._styles, self._size = rules.definition, words, styles, size
        self._typography = rules.compiled.expansion.phrasebook.typography
        self._painter, self._setter = Painter(self._game), Typesetter(styles.icons)

    def design(self, card: Component) -> Design:
        style = self._styles.of(card)
        is_general = style.get("size") is self._styles.section.get("size")
        size = self._size if self._size and is_general else self._styles.size(style)
        return Design(
            self._front(card, style, size), self._back(card, style["back"], size), card.kind, card.copies
        )

    def _front(self, card: Component, style: Style, size: Size) -> Front:
        words, styles, set = self._words, self._styles, self._setter.lines
        (sorting, colour), like = self._painter.front(card), styles.likeness(style, card)
        name, text = words.label("components", card.id), words.card_as_typed(card).strip()
        corner = styles.fill(
            style.get("corner", Text("{cost}" * ("cost" in card.fields), card.id.place)), card
        )
        kind = words.label("kinds", card.kind)
        type = styles.fill(style["type"], card) if "type" in style else Filled(kind[:1].upper() + kind[1:])
        shown = (
            corner.fields
            | type.fields
            | {*re.findall(r"\w+", f"{style.get('boxes', '')} {style.get('labels', '')}")}
        )
        edges = card.fields.get(_EDGES) if style.get("layout") == "tile" else None
        facts = {
            field: value
            for field, value in self._facts(card)
            if field not in shown and not (edges and field == _EDGES)
        }
        lines = [styles.fill(each, card) for each in listed(style.get("footer"))]
        group = "" if any(sorting in line.fields for line in lines) else facts.pop(sorting, "")
        if "footer" in style:
            footer = tuple(line for each in lines for line in set(each.text))
        else:
            footer = tuple(self._fact(field, value) for field, value in facts.items())
        return Front(
            id=str(card.id),
            layout=str(style.get("layout", "framed")),
            size=size,
            colour=ink(style.get("colour", ""))
            or self._painter.stated(card.id, by_name=False)
            or (self._painter.like(like) if like else colour),
            name=plain(name),
            type=set(type.text),
            group=() if HEX.fullmatch(group) else plain(group),
            corner=set(corner.text),
            art=self._art(card, style),
            icon=self._icon(style.get("icon"), card, self._namesakes(card, like, sorting)),
            text=set(text, [found.span() for found in self._typography.reminders(text)], beside=True),
            flavor=set(words.text(card.flavor or "")),
            boxes=tuple(map(plain, styles.boxes(style, card))),
            footer=footer,
            edges=tuple(self._edge(card, edge) for edge in edges[:4]) if isinstance(edges, tuple) else (),
            place=(card.printed or card.text or card.id).place,
        )

    def _back(self, card: Component, style: Style, size: Size) -> Back:
        """Cards that can be shuffled together share their widest kind, so it tells no more than that."""
        widest = [*lineage(self._game.kinds, card.kind)][-1]
        caption = self._words.label("kinds", widest.id) if "card" not in (widest.id, widest.name) else ""

        def words(key: str, default: str) -> Lines:
            return (
                self._setter.lines(self._styles.fill(style[key], card).text)
                if key in style
                else plain(default)
            )

        return Back(
            size,
            ink(style.get("colour", "")) or steady_ink(widest.id),
            words("title", self._words.game_name),
            words("caption", caption[:1].upper() + caption[1:]),
            self._icon(style.get("icon"), card, iter(())),
            self._styles.picture(style.get("art"), card),
            style.get("title", self._game.name).place,
        )

    def _edge(self, card: Component, edge: Value) -> tuple[str, Lines]:
        name = self._styles.field(card, _EDGES, edge)
        is_component = isinstance(edge, str) and edge in self._game.components
        colour = self._painter.of_member(str(edge)) if is_component else self._painter.stated(edge)
        return (colour or steady_ink(str(edge))) if name else "", plain(name)

    def _facts(self, card: Component) -> Iterator[tuple[str, str]]:
        declared = fields_of(self._game.kinds, card.kind)
        for name, value in card.fields.items():
            is_idle = value in ("0", "false") and value == declared[name].default
            if value not in ("nothing", (), *card.parts) and not is_idle and not self._is_art(name, value):
                yield name, self._styles.field(card, name, value)

    def _fact(self, field: str, value: str) -> tuple[tuple[Run, ...], ...]:
        label = [word for line in plain(f"{self._words.label('fields', field)}:") for word in line]
        return *label, *((Run(run.text, bold=True),) for line in plain(value) for (run,) in line)

    def _art(self, card: Component, style: Style) -> Picture | None:
        """A card's own picture wins over one that is given for many."""
        if "art" not in self._styles.section.get("cards", {}).get(card.id, {}):
            for heading, value in [*card.own_columns.items(), *card.fields.items()]:
                if self._is_art(heading, value) and isinstance(value, Text):
                    if "art" in style and heading.casefold() in style["art"].casefold().partition("{")[2]:
                        break
                    return self._styles.finder.find(value, value.place)
        return self._styles.picture(style.get("art"), card)

    def _is_art(self, heading: str, value: object) -> bool:
        """Such a column may also describe a picture that is yet to be drawn."""
        is_file = isinstance(value, str) and value.strip().casefold().endswith((*SUFFIXES, ".psd", ".heic"))
        return is_file and bool(ART_HEADINGS.fullmatch(heading.strip().replace("_", " ")))

    def _namesakes(self, card: Component, like: str, sorting: str) -> Iterator[str]:
        """What its icon may be named for, the nearest first."""
        value = card.fields.get(sorting)  # type: ignore[call-overload]
        named = [card.id, like, *(reversed(value) if isinstance(value, tuple) else [value]), *card.parts]
        things = [each for each in named if isinstance(each, str)]
        yield from things
        for each in things:
            if each in self._game.components:
                yield from (kind.id for kind in lineage(self._game.kinds, self._game.components[each].kind))

    def _icon(self, template: Text | None, card: Component, others: Iterator[str]) -> Picture | None:
        names = others if template is None else [self._styles.fill(template, card, as_written=True).text]
        icons = self._styles.icons
        return next((icons[name].picture for name in names if name in icons and icons[name].picture), None)
