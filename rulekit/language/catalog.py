"""The game's kinds and components, and how types relate through them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import cache

from rulekit.definition.model import Definition
from rulekit.engine.program import Datum, Fits, Sort
from rulekit.engine.spots import is_spot
from rulekit.language import types as t
from rulekit.problems import limits


def plain(text: str) -> str:
    """Without its place, and interned, as every id is at run time."""
    return sys.intern(str(text))


class Catalog:
    def __init__(self, definition: Definition) -> None:
        from rulekit.definition.kinds import lineage  # It brings in YAML, which a cached game does without.

        self.definition = definition
        self.lineages = {
            plain(id): [*(plain(kind.id) for kind in lineage(definition.kinds, id)), t.ANY_KIND]
            for id in definition.kinds
            if id != "seat"
        } | {t.ANY_KIND: [t.ANY_KIND]}
        self.copies: dict[str, tuple[str, ...]] = {}
        self.faces: dict[str, str] = {}
        """The entry in the definition that each component is a copy of."""
        self.kind_of: dict[str, str] = {}
        members: dict[str, list[str]] = {kind: [] for kind in self.lineages}
        for component in definition.components.values():
            face, count = plain(component.id), component.copies
            ids = (face,) if count == 1 else tuple(plain(f"{face}#{n + 1}") for n in range(count))
            self.copies[face] = ids
            self.faces |= dict.fromkeys(ids, face)
            self.kind_of[face] = plain(component.kind)
            for kind in self.lineages.get(component.kind, [t.ANY_KIND]):
                members[kind] += ids
        self.twins = {id: self.copies[face] for id, face in self.faces.items()}
        self.members = {kind: tuple(ids) for kind, ids in members.items()}
        self.member_set = cache(lambda kind: frozenset(self.members[kind]))
        self.cards = frozenset().union(*(self.member_set(zone.holds) for zone in definition.zones.values()))
        self._has_cards = cache(lambda kind: not self.cards.isdisjoint(self.members[kind]))

    def is_a(self, kind: str, wider: str) -> bool:
        return wider in self.lineages[kind]

    def related(self, one: str, other: str) -> bool:
        return self.is_a(one, other) or self.is_a(other, one)

    def common(self, one: t.Type, other: t.Type) -> t.Type | None:
        """The narrowest type that covers both."""
        if (one == other and t.known_as(one) == t.known_as(other)) or other == t.NOTHING or one == t.UNKNOWN:
            return one
        if one == t.NOTHING or other == t.UNKNOWN:
            return other
        match one, other:
            case t.Thing(a), t.Thing(b):
                return t.Thing(next(kind for kind in self.lineages[a] if self.is_a(b, kind)))
            case t.TextOf(a), t.TextOf(b):
                return t.TextOf(tuple(dict.fromkeys(a + b))) if a and b else t.TEXT
            case t.ListOf(a), t.ListOf(b):
                item = self.common(a, b)
                return item and t.ListOf(item)
            case t.ZoneOf(a, lazy), t.ZoneOf(b, other_lazy):
                kind = next(kind for kind in self.lineages[a] if self.is_a(b, kind))
                return t.ZoneOf(kind, lazy or other_lazy)
            case t.TableOf(a, mine), t.TableOf(b, theirs) if mine or theirs:
                each: t.Type | None = t.NOTHING
                for type in filter(None, [mine, theirs, *dict(a).values(), *dict(b).values()]):
                    each = each and self.common(each, type)
                return each and t.TableOf((), each)
            case t.TableOf(a), t.TableOf(b) if dict(a).keys() == dict(b).keys():
                others = dict(b)
                entries = [(key, self.common(type, others[key])) for key, type in a]
                shared = tuple((key, type) for key, type in entries if type)
                return t.TableOf(shared) if len(shared) == len(entries) else None
        return None

    def comparable(self, one: t.Type, other: t.Type) -> bool:
        match one, other:
            case t.Thing(a), t.Thing(b):
                return self.related(a, b)
            case t.ListOf(a), t.ListOf(b):
                return self.comparable(a, b)
        return self.common(one, other) is not None

    def sort(self, type: t.Type) -> Sort | None:
        """None for what cannot be stored, offered or announced."""
        match type:
            case t.ListOf(item) | t.BySeat(item):
                return self.sort(item)
            case t.Thing(kind):
                return "card" if self._has_cards(kind) else "component"
            case t.TextOf():
                return "text"
            case t.ZoneOf():
                return "zone"
        sorts: dict[t.Type, Sort] = {t.NUMBER: "number", t.TRUTH: "truth", t.SEAT: "seat", t.SPOT: "spot"}
        return "text" if type in (t.NOTHING, t.UNKNOWN) else sorts.get(type)

    def option_test_for(self, type: t.Type | None) -> Fits:
        if type is None:
            return lambda sort, value: True
        test, sorts = (
            self.test_for(type),
            ("card", "component") if isinstance(type, t.Thing) else (self.sort(type),),
        )
        return lambda sort, value: sort in sorts and value is not None and test(value)

    def test_for(self, type: t.Type) -> Callable[[Datum], bool]:
        """Whether a value from outside, such as from a save, has this type."""
        match type:
            case t.ListOf(item):
                fits = self.test_for(item)
                return lambda v: isinstance(v, tuple) and len(v) <= limits.LIST_ITEMS and all(map(fits, v))
            case t.BySeat(item):
                fits, seats = self.test_for(t.ListOf(item)), self.definition.players.max
                return lambda v: fits(v) and len(v) == seats and None not in v
            case t.Thing(kind):
                members = self.member_set(kind)
                return lambda v: v is None or (isinstance(v, str) and v in members)
            case t.TextOf():
                return lambda v: v is None or isinstance(v, str)
            case t.SPOT:
                return lambda v: v is None or is_spot(v)
            case t.TRUTH:
                return lambda v: v is None or isinstance(v, bool)
        low, high = (0, self.definition.players.max - 1) if type == t.SEAT else (-(2**63), 2**63)
        return lambda v: v is None or (v.__class__ is int and low <= v <= high)
