"""What each of the game's names means, and what each kind's components have after a dot."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

from rulekit.definition import model
from rulekit.engine.graph import Graph
from rulekit.engine.program import Datum
from rulekit.engine.spots import OpenGrid
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.declarations.layout import CellLayout, Stored, Zones
from rulekit.language.check.declarations.resolver import Resolver, blank
from rulekit.language.syntax.lexer import RESERVED
from rulekit.problems import Text


@dataclass(frozen=True)
class Fixed:
    """A component, a table, a die or the open grid."""

    datum: Datum
    type: t.Type


@dataclass(frozen=True)
class Copies:
    """The name of a component that has several copies, or none."""

    ids: tuple[str, ...]
    type: t.Thing


@dataclass(frozen=True)
class OptionCell:
    """An option."""

    cell: int
    type: t.Type


@dataclass(frozen=True)
class BoardGraph:
    graph: Graph
    declared: model.Board
    place: t.Type
    layers: tuple[t.Type, ...] = ()
    """Of hexes, corners and sides."""


@dataclass(frozen=True)
class FieldValues:
    kind: str
    type: t.Type
    values: dict[str, Datum]


Meaning: TypeAlias = Fixed | Copies | OptionCell | BoardGraph | Stored | Zones | model.Rule
Member: TypeAlias = FieldValues | Stored


class Namespace:
    def __init__(self, resolver: Resolver, layout: CellLayout) -> None:
        self._resolver, self._problems, self.layout = resolver, resolver.problems, layout
        self.catalog = catalog = resolver.catalog
        self.meanings: dict[str, Meaning] = {}
        self.members: dict[str, dict[str, Member]] = {kind: {} for kind in [*catalog.lineages, "seat"]}
        self.options: dict[str, OptionCell] = {}
        self.boards: list[BoardGraph] = []
        self.open_grid: OpenGrid | None = None
        self._written: dict[str, tuple[Text, str]] = {}
        self._add_components()
        self._add_data(layout)
        for stored in layout.variables:
            if stored.kind is None:
                self._add(stored.declared.id, "variable", stored)
        for kind in catalog.definition.kinds.values():
            self._add_fields(kind)
        for stored in layout.variables:
            if stored.kind is not None:
                self._add_member(stored.kind, stored.declared.id, stored)
        for rule in catalog.definition.rules.values():
            self._add(rule.id, "rule", rule)
        if "box" in layout.zones:
            self.meanings.setdefault("box", layout.zones["box"])

    def member(self, kind: str, name: str) -> list[Member]:
        """Its own or inherited; failing that, those of narrower kinds."""
        for wider in self.catalog.lineages.get(kind, [kind]):
            if name in self.members[wider]:
                return [self.members[wider][name]]
        narrower = [k for k in self.catalog.lineages if kind != "seat" and self.catalog.is_a(k, kind)]
        return [self.members[k][name] for k in narrower if name in self.members[k]]

    def _add(self, id: Text, what: str, meaning: Meaning) -> None:
        if id in self._written:
            other, other_what = self._written[id]
            message = f'"{id}" is already the name of the {other_what} at {other.place}'
            self._problems.add("name-taken", id.place, message)
        elif (id in RESERVED and what not in ("component", "option")) or (id, what) == ("pass", "component"):
            message = f'"{id}" is a word of the language, so it cannot name a {what}'
            self._problems.add("name-taken", id.place, message)
        else:
            self._written[id] = (id, what)
            self.meanings[plain(id)] = meaning

    def _add_components(self) -> None:
        for component in self.catalog.definition.components.values():
            ids, type = self.catalog.copies[component.id], t.Thing(self.catalog.kind_of[component.id])
            if type.kind in self.catalog.lineages:
                self._add(
                    component.id, "component", Fixed(ids[0], type) if len(ids) == 1 else Copies(ids, type)
                )

    def _add_data(self, layout: CellLayout) -> None:
        definition = self.catalog.definition
        for option in definition.options.values():
            default = option.default
            words = t.TextOf(tuple(plain(str(value)) for value in option.values))
            type = t.TRUTH if isinstance(default, bool) else t.NUMBER if isinstance(default, int) else words
            self.options[option.id] = OptionCell(layout.options[option.id], type)
            self._add(option.id, "option", self.options[option.id])
        for zone in definition.zones.values():
            self._add(zone.id, "zone", layout.zones[zone.id])
        for id, table in definition.tables.items():
            self._add(id, "table", Fixed(*self._resolver.read(table, id.place)))
        for die in definition.dice.values():
            faces, counts = (
                tuple(plain(face) for face, _ in die.faces),
                tuple(count for _, count in die.faces),
            )
            self._add(die.id, "die", Fixed((plain(die.id), faces, counts), t.DIE))
        for board in definition.boards.values():
            self.boards.append(self._board(board))
            self._add(board.id, "board", self.boards[-1])
        if open_board := definition.open_board:
            at = next(v for v in layout.variables if (v.kind, v.declared.id) == (open_board.tiles, "at"))
            self.open_grid = OpenGrid(self.catalog.members[open_board.tiles], tuple(at.cells.values()))
            self._add(open_board.id, "board", Fixed(self.open_grid, t.BOARD))

    def _board(self, board: model.Board) -> BoardGraph:
        catalog = self.catalog
        for place in board.neighbours:
            if len(catalog.copies.get(place, "1")) != 1:
                at = catalog.definition.components[place].id.place
                message = f'"{place}" is on the board "{board.id}", so it must have one copy'
                self._problems.add("bad-board", at, message)
        neighbours = {plain(place): tuple(map(plain, beside)) for place, beside in board.neighbours.items()}
        graph = Graph(neighbours, {plain(id): spot for id, spot in board.squares.items()}, bool(board.layers))
        return BoardGraph(
            graph, board, self._type_of(board.neighbours), tuple(map(self._type_of, board.layers))
        )

    def _type_of(self, places: Iterable[str]) -> t.Type:
        catalog = self.catalog
        type: t.Type = t.NOTHING
        for kind in {catalog.kind_of[place] for place in places if place in catalog.kind_of}:
            type = catalog.common(type, t.Thing(kind)) or t.UNKNOWN
        return type

    def _add_fields(self, kind: model.Kind) -> None:
        catalog, id = self.catalog, plain(kind.id)
        for field in kind.fields.values():
            type, values = self._resolver.read_type(field.type), {}
            if catalog.sort(type) == "zone":
                self._problems.add("wrong-type", field.type.place, "a field cannot hold a zone")
                type = t.UNKNOWN
            for member in catalog.members[id]:
                component = catalog.definition.components[catalog.faces[member]]
                value = component.fields.get(field.id)
                values[member] = (
                    blank(type) if value is None else self._resolver.read_as(value, type, component.id.place)
                )
            if field.choices:
                type = t.TextOf(
                    tuple(dict.fromkeys([*map(plain, field.choices), *filter(None, values.values())]))
                )
            self._add_member(id, field.id, FieldValues(id, type, values))
        if kind.made_from and isinstance(made := self.members[id].get(kind.made_from), FieldValues):
            back = {source: member for member, source in reversed(made.values.items())}
            # What was made for it wins over a component that was written with the same field.
            back |= {
                source: catalog.copies[f"{source}_{id}"][0]
                for source in back
                if catalog.copies.get(f"{source}_{id}")
            }
            for source in kind.made_for:
                values = {member: back.get(member) for member in catalog.members[source]}
                self.members[source].setdefault(id, FieldValues(plain(source), t.Thing(id), values))

    def _add_member(self, kind: str, id: Text, member: Member) -> None:
        for other_kind, members in self.members.items():
            other = members.get(id)
            if other is None or "seat" in (kind, other_kind) or not self.catalog.related(kind, other_kind):
                continue
            if isinstance(member, Stored) or isinstance(other, Stored) or other.type != member.type:
                message = f'the kind "{other_kind}" already has a different "{id}"'
                self._problems.add("name-taken", id.place, message)
        self.members[kind][plain(id)] = member
