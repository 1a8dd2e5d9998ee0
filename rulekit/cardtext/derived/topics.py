"""Each declaration that card text can speak of, with what a template needs to know about it.

In a template, `$name` in a wording stands for a topic's `words`, and `NAME` in code for its `code` or `ids`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from rulekit.cardtext.vocabulary.terms import ROLES, Terms, declared
from rulekit.definition.files.tree import as_number, listed
from rulekit.definition.model import DeclaredVariable, DeclaredZone, Field, Kind
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Text

Macro: TypeAlias = Callable[..., s.Expr]
"""Takes a place, and the values that the template gives it."""


@dataclass(frozen=True, eq=False)
class Topic:
    sort: str
    """The section of the standard words that speaks of it."""
    id: str
    words: Mapping[str, Sequence[str]] = field(default_factory=dict)
    code: Mapping[str, Macro] = field(default_factory=dict)
    ids: Mapping[str, str] = field(default_factory=dict)
    """Kinds, variables after a dot, and what hooks name. Several of the last have spaces between."""
    traits: frozenset[str] = frozenset()
    labels: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For each of `words` that has one: the section and the id of its name in a locale."""
    helpers: Mapping[str, str] = field(default_factory=dict)
    """Other topics whose rules it can run: with `deck: zone.stock`, `deck_top` is that topic's `top`."""
    zone: DeclaredZone | None = None

    @property
    def key(self) -> str:
        return f"{self.sort}.{self.id}"


def _traits(**holds: object) -> frozenset[str]:
    return frozenset(name for name, true in holds.items() if true)


def _named(id: str) -> Macro:
    return lambda at: declared(at, id)


class Topics:
    def __init__(self, terms: Terms) -> None:
        self._terms, self._game, self._players = terms, terms.definition, terms.players

    def common(self) -> Topic:
        """What every other topic has as well."""
        players, terms = self._players, self._terms
        code: dict[str, Macro] = {"YOU": players.you, "PLAYERS": players.all, "SEAT": players.seat}
        words, ids, labels = {"player": terms.kind_words(players.kind)}, {"PLAYER": players.kind}, {}
        if self._game.actions:
            ids["ACTIONS"] = " ".join(f"actions.{id}" for id in self._game.actions)
        ids |= {"TURN_START": terms.turn_start, "TURN_END": terms.turn_end}
        if players.kind != "seat":
            labels["player"] = ("kinds", players.kind)
        if pawn := terms.pawn:
            ids["PLACE_OF_PAWN"] = pawn.place
            code["HERE"] = lambda at, *who: s.Dot(
                at, pawn.of(at, *(who or [players.you(at)])), pawn.variable.id
            )
        return Topic("players", "", words, code, ids, _traits(seats=players.kind == "seat"), labels)

    def all(self) -> Iterator[Topic]:
        game, terms = self._game, self._terms
        for kind in game.kinds.values():
            if terms.says("kinds", kind.id):
                yield from self._of_kind(kind)
        for variable in game.variables.values():
            yield from self._variable(None, variable)
        for zone in terms.zones:
            yield from self._zone(zone)
        for id, board in game.boards.items():
            if place := terms.place_kind(board):
                words, ids, labels = self._kind_parts("place", place)
                pawn = terms.pawn and terms.related(terms.pawn.place, place)
                traits = _traits(
                    ring=board.ring,
                    pawn=pawn,
                    mixed=board.squares and len(board.squares) < len(board.neighbours),
                )
                yield Topic("board", id, words, {"BOARD": _named(id)}, ids, traits, labels)
        for id, die in game.dice.items():
            if terms.says("dice", id):
                only = sum(terms.says("dice", each) for each in game.dice) == 1
                words = {"name": terms.words("dice", id, die.name)}
                yield Topic("die", id, words, {"DIE": _named(id)}, {}, _traits(only=only), _own("dice", id))
        for id, phase in game.phases.items():
            if terms.says("phases", id):
                words = {"name": [w.removesuffix(" phase") for w in terms.words("phases", id, phase.name)]}
                yield Topic("phase", id, words, {}, {"PHASE": f"phases.{id}"}, labels=_own("phases", id))
        yield from self._actions()
        for id, table in game.tables.items():
            if isinstance(table, Text) and as_number(table) is not None and terms.says("tables", id):
                yield self._setting("tables", id, id + s.TABLE)
        for id, rule in game.rules.items():
            counts = rule.gives == "number" or terms.of("rules", id)
            if rule.value and counts and not rule.takes and not rule.adjusts and terms.says("rules", id):
                yield self._setting("rules", id, id)

    def _setting(self, section: str, id: str, rule: str) -> Topic:
        words = {"name": self._terms.words(section, id)}
        return Topic("setting", id, words, {"VALUE": _named(id)}, {"RULE": rule}, labels=_own(section, id))

    def _actions(self) -> Iterator[Topic]:
        """Those that go by one word, such as a paid and a free move, are one topic."""
        terms, alike = self._terms, dict[tuple[str, ...], list[str]]()
        for id in self._game.actions:
            if terms.says("actions", id):
                alike.setdefault(tuple(terms.words("actions", id)), []).append(id)
        for names, ids in alike.items():
            paid = [id for id in ids if self._game.actions[id].cost]
            hooks = {
                "ACTION": " ".join(f"actions.{id}" for id in ids),
                "PAID": " ".join(f"actions.{id}" for id in paid),
                "ALLOWED": " ".join(id + s.ALLOWED for id in ids),
                "COST": " ".join(id + s.COST for id in paid),
                "PICK": terms.picks(ids[0]),
            }
            words = {"name": names, "doing": [terms.doing(name) for name in names]}
            words["unit"] = terms.of("actions", ids[0]).get("unit", "").split() or terms.currency
            known = {name: value for name, value in hooks.items() if value}
            yield Topic("action", ids[0], words, {}, known, labels=_own("actions", ids[0]))

    def _kind_parts(
        self, name: str, kind: str
    ) -> tuple[dict[str, Sequence[str]], dict[str, str], dict[str, tuple[str, str]]]:
        return {name: self._terms.kind_words(kind)}, {name.upper(): kind}, {name: ("kinds", kind)}

    def _of_kind(self, kind: Kind) -> Iterator[Topic]:
        terms = self._terms
        if kind.id != "seat" and terms.members(kind.id):
            words, ids, labels = self._kind_parts("kind", kind.id)
            traits = _traits(players=kind.id == self._players.kind, widest=kind.id in terms.held_kinds)
            yield Topic("kind", kind.id, words, {}, ids, traits, labels)
        for variable in kind.variables.values():
            yield from self._variable(kind, variable)
        for each in kind.fields.values():
            if terms.says("fields", each.id):
                yield from self._field(kind, each)

    def _field(self, kind: Kind, declared_field: Field) -> Iterator[Topic]:
        terms, id, type = self._terms, declared_field.id, declared_field.type.split()
        words, ids, labels = self._kind_parts("kind", kind.id)
        ids["FIELD"], key, names = id, f"{kind.id}.{id}", terms.words("fields", id)
        doing = [form for name in names for form in (terms.doing(name), *terms.clauses(name))]
        named = words | {"name": names, "doing": doing, "unit": terms.currency}
        traits = _traits(several=type[0] == "list", held=terms.is_held(kind.id))
        if type == ["number"]:
            yield Topic("amount", key, named, {}, ids, traits, labels | _own("fields", id))
        elif type == ["truth"]:
            yield Topic("truth", key, named, {}, ids | {"VARIABLE": id}, traits, labels | _own("fields", id))
        else:
            sort = {"SORT": type[-1]} if type[-1] in self._game.kinds and terms.is_sort(type[-1]) else {}
            yield Topic("field", key, named, {}, ids | sort, traits, labels | _own("fields", id))
            values = (listed(each.fields.get(id) or ()) for each in terms.members(kind.id))
            used = [value for each in values for value in each if isinstance(value, Text)]
            known = [each.id for each in terms.members(type[-1])] if type[-1] in self._game.kinds else used
            for value in dict.fromkeys(known if terms.is_sort(type[-1]) else ()):
                thing = self._game.components.get(value) if type[-1] != "text" else None
                own = {"name": terms.words("components", value, thing.name if thing else None)}
                code: dict[str, Macro] = {
                    "HAS_VALUE": partial(_has, id, str(value), bool(thing), type[0] == "list")
                }
                label = _own("components", value) if thing else {}
                yield Topic("value", f"{key}.{value}", words | own, code, ids, traits, labels | label)

    def _variable(self, kind: Kind | None, variable: DeclaredVariable) -> Iterator[Topic]:
        terms, id = self._terms, variable.id
        if not terms.says("variables", id) or variable.seen_by not in ("everyone", "owner"):
            return
        said, type, key = (
            terms.of("variables", id),
            terms.type_of(variable),
            f"{kind.id}.{id}" if kind else id,
        )
        words, ids, labels = self._kind_parts("kind", kind.id) if kind else ({}, {}, {})
        words["name"], ids["VARIABLE"] = terms.words("variables", id, variable.name), id
        words |= {name: listed(said[name]) for name in ("opposite", "verb", "undo") if name in said}
        labels |= _own("variables", id)
        code: dict[str, Macro] = {} if kind else {"VALUE": _named(id)}
        pawn, players = terms.pawn, self._players
        traits = _traits(
            verbs=said.get("verbs", True),
            open=variable.seen_by == "everyone",
            here=kind and pawn and terms.fits(pawn.place, kind.id),
            held=kind and terms.is_held(kind.id),
            currency=any(terms.is_currency(name) for name in words["name"]),
        )
        if type == "number" and kind and kind.id in ("seat", players.kind):
            owner = players.seat if kind.id == "seat" else lambda _, who: who
            code["OF"] = lambda at, who: s.Dot(at, owner(at, who), id)
            yield Topic("holding", key, words, code, ids, traits, labels)
        elif type == "number":
            yield Topic("counter" if kind else "total", key, words, code, ids, traits, labels)
        elif type == "truth" and kind and "open" in traits:
            yield Topic("truth", key, words, code, ids, traits | {"changes"}, labels)
        elif terms.is_place(type) and "open" in traits:
            place = self._kind_parts("place", type)
            words, ids, labels = words | place[0], ids | place[1], labels | place[2]
            if board := terms.board_of(type):
                code["BOARD"] = _named(board.id)
                traits |= _traits(board=True, ring=board.ring)
            if not kind:
                yield Topic("marker", key, words, code, ids, traits, labels)
                return
            code["PIECES"] = players.all if kind.id == players.kind else partial(s.Every, kind=kind.id)
            if pawn and pawn.variable is variable:
                code["PAWN"] = pawn.of
                traits |= _traits(pawn=True, apart=kind.id != players.kind)
                ids["PIECE"] = pawn.kind
            yield Topic("piece", key, words, code, ids, traits, labels)

    def _zone(self, zone: DeclaredZone) -> Iterator[Topic]:
        terms, role = self._terms, self._terms.role(zone)
        words, ids, labels = self._kind_parts("kind", zone.holds)
        names, owned = terms.zone_words(zone), terms.is_owned(zone)
        words["name"], words["sort"], words["kind"] = names, words["kind"], terms.held_words(zone)
        labels["sort"] = labels["kind"]
        words["zone"] = [f"{'(your)' if owned else '(the)'} {name}" for name in names]
        code: dict[str, Macro] = {"ZONE": partial(terms.zone_of, zone), "PILES": partial(self._piles, zone)}
        traits = _traits(
            verbs=terms.of("zones", zone.id).get("verbs", True),
            refills=terms.of("zones", zone.id).get("refills", True),
            owned=owned,
            chief=zone is terms.chief_pile(zone.holds),
            open=zone.seen_by == "everyone",
            **{zone.layout: True, role or "plain": True},
        )
        helpers = {}
        for other_role in ROLES:
            if other := terms.companion(zone.holds, other_role):
                code[other_role.upper()] = partial(terms.zone_of, other)
                helpers[other_role] = f"zone.{other.id}"
                traits |= _traits(**{f"with_{other_role}": True})
        labels |= {"name": ("zones", zone.id), "zone": ("zones", zone.id)}
        if owned or not zone.per:
            yield Topic("zone", zone.id, words, code, ids, traits, labels, helpers, zone)
        elif zone.seen_by == "everyone":
            place = self._kind_parts("place", zone.per)
            code["ZONE"] = lambda at, where: s.Index(at, declared(at, zone.id), where)
            pawn = terms.pawn
            if pawn and terms.fits(pawn.place, zone.per):
                traits |= {"here"}
                helpers["piece"] = f"piece.{pawn.owner}.{pawn.variable.id}"
            if board := terms.board_of(zone.per):
                code["BOARD"] = _named(board.id)
                traits |= _traits(ring=board.ring)
            yield Topic(
                "site", zone.id, words | place[0], code, ids | place[1], traits, labels | place[2], helpers
            )

    def _piles(self, like: DeclaredZone, at: Place, player: s.Expr) -> s.Expr:
        """Every face-down pile that such a card can lie in, for a `for` that is written out."""
        terms = self._terms
        piles = [
            terms.zone_of(zone, at, player)
            for zone in terms.zones
            if zone.layout == "pile" and zone.seen_by != "everyone" and terms.related(zone.holds, like.holds)
            if terms.is_owned(zone) or not zone.per
        ]
        return s.ListLiteral(at, tuple(piles))


def _has(field: str, value: str, named: bool, several: bool, at: Place, thing: s.Expr) -> s.Expr:
    wanted = declared(at, value) if named else s.Constant(at, value)
    return s.Binary(at, "in" if several else "is", wanted, s.Dot(at, thing, field))


def _own(section: str, id: str) -> dict[str, tuple[str, str]]:
    return {"name": (section, id)}
