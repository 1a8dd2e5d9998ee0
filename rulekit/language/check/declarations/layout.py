"""Gives each piece of state its cell, and builds the program's zones, cards and variables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from rulekit.definition import model
from rulekit.engine.program import EVERYONE, FIRST_FREE_CELL, ROUND, Card, Datum, Shape, Variable, Zone
from rulekit.language import types as t
from rulekit.language.catalog import plain
from rulekit.language.check.declarations.resolver import Resolver, blank
from rulekit.problems import DefinitionError, Place, Problem, Text, limits

Owner = str | int | None

TURNS_TAKEN, CALLED_OFF = "round~turns", "round~called_off"
"""With ROUND, the variables of a game that has rounds."""


@dataclass(frozen=True)
class Stored:
    """A variable: one cell, or one for each seat or each component of a kind."""

    declared: model.DeclaredVariable
    kind: str | None
    type: t.Type
    cells: dict[Owner, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Zones:
    """One zone, or one for each seat or component."""

    type: t.ZoneOf
    per: t.Type | None
    by_owner: dict[Owner, Zone]


def audience(seen_by: model.Audience, owner: Owner) -> int:
    if seen_by in ("owner", "others") and isinstance(owner, int):
        return 1 << owner if seen_by == "owner" else ~(1 << owner)
    return EVERYONE if seen_by == "everyone" else 0


def _round_variables(definition: model.Definition) -> Iterator[model.DeclaredVariable]:
    at = definition.name.place
    for id, type in ((ROUND, "number"), (TURNS_TAKEN, "number"), (CALLED_OFF, "truth")):
        if definition.rounds:
            yield model.DeclaredVariable(
                Text(id, at), "everyone", Text(type, at), resets_each_round=id != ROUND
            )


class CellLayout:
    def __init__(self, resolver: Resolver, extra: Sequence[model.DeclaredVariable]) -> None:
        self._resolver, self._problems = resolver, resolver.problems
        self.catalog = catalog = resolver.catalog
        definition = catalog.definition
        self.variables: list[Stored] = []
        self.zones: dict[str, Zones] = {}
        self.shuffled_at_start: list[Zone] = []
        self._reserved = 0
        for zone in definition.zones.values():
            self._reserve(len(self.owners(zone.per)), zone.id.place)
        for kind in definition.kinds.values():
            self._reserve(len(self.owners(kind.id)) * (len(kind.fields) + len(kind.variables)), kind.id.place)
        self.initial: list[Datum] = [0, 0, None, 0, 0, ()]
        assert len(self.initial) == FIRST_FREE_CELL
        self.options = {plain(id): self._claim([None]) for id in definition.options}
        self.cards: dict[str, Card] = {}
        self._zones: dict[str, Zone] = {}
        self._variables: dict[str, Variable] = {}
        declared: list[tuple[str | None, model.DeclaredVariable]] = [
            (None, v) for v in definition.variables.values()
        ]
        declared += [(None, variable) for variable in (*extra, *_round_variables(definition))]
        declared += [(plain(k.id), v) for k in definition.kinds.values() for v in k.variables.values()]
        self._add_variables(
            entry for entry in declared if not (entry[1].resets or entry[1].resets_each_round)
        )
        start = len(self.initial)
        self._add_variables(entry for entry in declared if entry[1].resets_each_round)
        self._fresh_each_round = slice(start, len(self.initial))
        start = len(self.initial)
        self._add_variables(entry for entry in declared if entry[1].resets)
        self._fresh = slice(start, len(self.initial))
        for zone in definition.zones.values():
            self._add_zones(zone)
        if catalog.cards:
            self._add_cards()

    def shape(self) -> Shape:
        catalog, variables = self.catalog, self._variables
        rank = {id: rank for rank, id in enumerate(catalog.faces)}
        face_rank = {id: rank[catalog.copies[face][0]] for id, face in catalog.faces.items()}
        pointers = tuple(
            v for v in variables.values() if v.sort == "card" and v.seen and v.owner not in catalog.cards
        )
        return Shape(
            tuple(self.initial),
            self._fresh,
            self._fresh_each_round,
            self.options,
            self._zones,
            self.cards,
            rank,
            face_rank,
            variables,
            pointers,
        )

    def owners(self, kind: str | None) -> Sequence[Owner]:
        if kind == "seat":
            return range(self.catalog.definition.players.max)
        return (None,) if kind is None else self.catalog.members[kind]

    def _reserve(self, count: int, at: Place) -> None:
        self._reserved += count
        if self._reserved > limits.STATE_CELLS:
            message = f"the game has more than {limits.STATE_CELLS:,} variables, zones and fields in all"
            raise DefinitionError([*self._problems.errors, Problem("too-large", at, message)])

    def scratch(self) -> int:
        """A cell that is False whenever no rule is running."""
        return self._claim([False])

    def _claim(self, values: list[Datum]) -> int:
        cells = self.initial
        cells += values
        return len(cells) - len(values)

    def _add_variables(self, declared: Iterable[tuple[str | None, model.DeclaredVariable]]) -> None:
        for kind, variable in declared:
            start, type = self._start(variable)
            stored = Stored(variable, kind, type)
            self.variables.append(stored)
            id, accepts, sort = plain(variable.id), self.catalog.test_for(type), self.catalog.sort(type)
            for owner in self.owners(kind):
                stored.cells[owner] = cell = self._claim([start])
                name = id if owner is None else f"{id}[{owner}]"
                seen = audience(variable.seen_by, owner)
                self._variables[name] = Variable(
                    name, id, owner, seen, cell, sort or "text", accepts, variable.per_seat
                )

    def _start(self, variable: model.DeclaredVariable) -> tuple[Datum, t.Type]:
        catalog, at = self.catalog, variable.id.place
        if variable.per_seat:
            return (0,) * catalog.definition.players.max, t.BySeat(t.NUMBER)
        if variable.type is None:
            assert variable.start is not None
            start, type = self._resolver.read(variable.start, at)
            if type == t.TEXT and start in (*catalog.definition.tables, *catalog.definition.options):
                hint = f'Give it a plain value here, and set it to {start} in "setup".'
                message = f'the "start" of "{variable.id}" cannot be a table or an option'
                self._problems.add("wrong-value", at, message, hint)
                type = t.UNKNOWN
            elif type in (t.NOTHING, t.ListOf(t.NOTHING)):
                message = f'"{variable.id}" needs a "type", since its start does not show one'
                self._problems.add("missing-key", at, message)
                type = t.UNKNOWN
        else:
            type = self._resolver.read_type(variable.type)
            given = variable.start is not None
            start = self._resolver.read_as(variable.start or (), type, at) if given else blank(type)
        if catalog.sort(type) in (None, "zone"):
            hint = 'For a number for each seat, write "per: seat".' if isinstance(type, t.TableOf) else ""
            self._problems.add("wrong-type", at, f"a variable cannot hold {type}", hint)
            type = t.UNKNOWN
        return start, type

    def _add_zones(self, declared: model.DeclaredZone) -> None:
        id, per = plain(declared.id), declared.per and plain(declared.per)
        unsettled = declared.layout == "pile" and declared.seen_by == "nobody"
        zones = Zones(
            t.ZoneOf(plain(declared.holds), unsettled),
            None if per is None else t.SEAT if per == "seat" else t.Thing(per),
            {},
        )
        self.zones[id] = zones
        for owner in self.owners(per):
            zone = Zone(
                name=id if owner is None else plain(f"{id}[{owner}]"),
                id=id,
                owner=owner,
                layout=declared.layout,
                ordered=declared.layout != "bag",
                seen=audience(declared.seen_by, owner),
                cell=self._claim([(), None]),
                accepts=self.catalog.member_set(declared.holds),
            )
            zones.by_owner[owner] = self._zones[zone.name] = zone

    def _add_cards(self) -> None:
        catalog = self.catalog
        box = Zone("box", "box", None, "bag", False, EVERYONE, self._claim([(), None]), catalog.cards)
        if "box" in self.zones:
            place = catalog.definition.zones["box"].id.place
            message = 'the zone "box" is built in'
            self._problems.add("name-taken", place, message, "Call this one something else.")
        self._zones["box"] = box
        self.zones["box"] = Zones(t.ZoneOf(t.ANY_KIND, False), None, {None: box})
        public = [v for v in self.variables if v.declared.seen_by == "everyone"]
        carried = [zones for zones in self.zones.values() if isinstance(zones.per, t.Thing)]
        contents: dict[Zone, list[str]] = {}
        for id, face in catalog.faces.items():
            if id in catalog.cards:
                kinds = [
                    catalog.definition.kinds[kind] for kind in catalog.lineages[catalog.kind_of[face]][:-1]
                ]
                zone = self._zones.get(next((k.starts_in for k in kinds if k.starts_in), "box"), box)
                cell = self._claim([zone, zone.seen])
                own = [v.cells[id] for v in public if id in v.cells]
                own += [zones.by_owner[id].cell for zones in carried if id in zones.by_owner]
                self.cards[id] = Card(face, cell, tuple(own))
                contents.setdefault(zone, []).append(id)
        for zone, cards in contents.items():
            self.initial[zone.cell] = tuple(cards)
            if zone.layout == "pile" and not zone.seen:
                self.initial[zone.cell + 1] = (0, len(cards))
            elif zone.ordered:
                self.shuffled_at_start.append(zone)
