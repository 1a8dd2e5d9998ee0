"""What card text calls a game's declarations, and the part that each plays: `phrases.terms`, or the usual."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from rulekit.definition.files.tree import as_number, as_truth, listed
from rulekit.definition.kinds import is_a, lineage
from rulekit.definition.model import Board, Component, DeclaredVariable, DeclaredZone, Definition
from rulekit.language.syntax import nodes as s
from rulekit.problems import Place, Problems, Text, did_you_mean

ROLES = ("hand", "deck", "discard_pile", "trash", "supply", "in_play", "set_aside")
WITHHELD = "withheld"


def declared(at: Place, id: str) -> s.Name:
    return s.Name(at, s.DECLARED + id)


@dataclass(frozen=True)
class Players:
    """Whom "you" and "each opponent" mean: the seats, or what they play as."""

    kind: str = "seat"
    variable: str = ""
    """Holds the one that acts."""
    seat_in: str = ""
    all_in: str = ""

    def you(self, at: Place) -> s.Expr:
        return declared(at, self.variable) if self.variable else s.Name(at, "me")

    def all(self, at: Place) -> s.Expr:
        return declared(at, self.all_in) if self.all_in else s.Every(at, self.kind)

    def seat(self, at: Place, player: s.Expr) -> s.Expr:
        return s.Dot(at, player, self.seat_in) if self.seat_in else player


@dataclass(frozen=True)
class Pawn:
    """The piece that stands for a player on the board. `variable`, of the kind `owner`, holds its place."""

    kind: str
    owner: str
    variable: DeclaredVariable
    place: str
    held_in: str = ""
    """The player's variable that holds it, unless the player is the piece."""

    def of(self, at: Place, player: s.Expr) -> s.Expr:
        return s.Dot(at, player, self.held_in) if self.held_in else player


class Terms:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        phrases = definition.sections.get("phrases", {})
        self._terms: Mapping[str, Any] = phrases.get("terms", {})
        self._words: Mapping[str, Any] = phrases.get("newer", {}).get("words", {})
        self._roles: Mapping[str, Sequence[str]] = phrases.get("newer", {}).get("roles", {})
        turn, said = self._terms.get("turn", {}), self._terms.get("players", {})
        self.turn_start, self.turn_end = turn.get("start", "turns.start"), turn.get("end", "turns.end")
        self.players = Players(
            said.get("are", "seat"), *(said.get(key, "") for key in ("you", "seat", "all"))
        )
        self.reaction: Mapping[Text, Text] = self._terms.get("reaction", {})
        """The fields of a card that can only be played in answer to something."""
        self.affects: str = said.get("affected", "")
        self.currency: list[str] = [*listed(self._terms.get("currency", ()))]
        self._plurals: Sequence[str] = phrases.get("words", {}).get("plural_endings", ())
        self.members = cache(self._members)

    def check(self, problems: Problems) -> bool:
        """Reports each term for something that the game does not declare."""
        game, said = self.definition, self._terms.get("players", {})
        known: dict[str, Any] = {
            "variables": [variable.id for variable in game.all_variables],
            "fields": [id for kind in game.kinds.values() for id in kind.fields],
        }
        sections = ("zones", "kinds", "dice", "phases", "actions", "tables", "rules", "components")
        known |= {section: getattr(game, section) for section in sections}
        wanted = [(section, id) for section in known for id in self._terms.get(section, ())]
        keys = {
            "are": "kinds",
            "you": "variables",
            "seat": "variables",
            "all": "variables",
            "affected": "rules",
        }
        wanted += [(section, said[key]) for key, section in keys.items() if key in said]
        wanted += [("kinds", picks) for id in game.actions if (picks := self.of("actions", id).get("picks"))]
        lost = [(section, id) for section, id in wanted if id not in known[section]]
        for section, id in lost:
            if id not in game.removed and id not in game.broken:
                message = f'there is no "{id}" among the game\'s {section}'
                problems.add("unknown-name", id.place, message, did_you_mean(id, known[section]))
        if self.players.kind != "seat" and not (self.players.variable and self.players.seat_in):
            message = 'players that are not seats need "you" and "seat"'
            problems.add("missing-key", said["are"].place, message, "Each names a variable.")
            return False
        return all(id not in said.values() for _, id in lost)

    def of(self, section: str, id: str) -> Mapping[str, Any]:
        said = self._terms.get(section, {}).get(id, {})
        return said if isinstance(said, Mapping) else {}

    def says(self, section: str, id: str) -> bool:
        return bool(self._terms.get(section, {}).get(id) != WITHHELD)

    def words(self, section: str, id: str, name: str | None = None) -> list[str]:
        """As parts of a wording."""
        usual = (" ".join(re.sub(r"[{}()/$_]", " ", each).split()) for each in (name, id) if each)
        called = listed(self.of(section, id).get("called", ()))
        return [*called] or [*{each.casefold(): each for each in usual if each}.values()]

    def is_currency(self, name: str) -> bool:
        endings = ["", *self._plurals]
        return any(name.casefold() == unit.casefold() + end for unit in self.currency for end in endings)

    def doing(self, verb: str) -> str:
        first, space, rest = verb.partition(" ")
        return f"{first.removesuffix('e')}{''.join(self._words.get('doing_endings', ())[:1])}{space}{rest}"

    def clauses(self, verb: str) -> list[str]:
        """Such as "that costs"."""
        relatives = "/".join(self._words.get("relatives", ()))
        return [f"{relatives} {verb}"] if relatives else []

    def kind_words(self, kind: str) -> list[str]:
        found = self.words("kinds", kind, self.definition.kinds[kind].name)
        if self.of("kinds", kind).get("called"):
            return found
        usual = self._words.get("players", ()) if kind == self.players.kind else ()
        if any(self.role(zone) in ("hand", "deck") and zone.holds == kind for zone in self.zones):
            usual = self._words.get("cards", ())
        return [*dict.fromkeys([*usual, *found] if kind == "seat" else [*found, *usual])]

    # Kinds

    def fits(self, kind: str, wanted: str) -> bool:
        return kind in self.definition.kinds and is_a(self.definition.kinds, kind, wanted)

    def related(self, one: str, other: str) -> bool:
        return self.fits(one, other) or self.fits(other, one)

    def _members(self, kind: str) -> list[Component]:
        return [each for each in self.definition.components.values() if self.fits(each.kind, kind)]

    def is_held(self, kind: str) -> bool:
        return any(self.fits(kind, zone.holds) for zone in self.definition.zones.values())

    @cached_property
    def held_kinds(self) -> list[str]:
        """The widest kinds that lie in zones."""
        kinds = [*dict.fromkeys(str(zone.holds) for zone in self.zones)]
        return [
            kind for kind in kinds if not any(kind != other and self.fits(kind, other) for other in kinds)
        ]

    def picks(self, action: str) -> str:
        """The kind of what an action picks, if its terms say so or its `pick` names a zone or a kind."""
        game = self.definition
        found = re.match(
            r"\s*\w+\s+in\s+(every\s+)?(\w+)(\[\w+\])?\s*(where\b|$)", game.actions[action].pick or ""
        )
        zone = found and not found[1] and game.zones.get(found[2])
        usual = zone.holds if zone else found[2] if found and found[1] and found[2] in game.kinds else ""
        return str(self.of("actions", action).get("picks", usual))

    def plays(self, action: str) -> bool:
        """Whether it picks a card out of a hand, as opposed to buying one."""
        pick = self.definition.actions[action].pick or ""
        hands = (zone.id for zone in self.zones if self.role(zone) == "hand")
        return "picks" in self.of("actions", action) or any(
            re.search(rf"\bin\s+{re.escape(id)}\b", pick) for id in hands
        )

    def in_play(self, kind: str) -> Text | None:
        said = (self.of("kinds", each.id).get("in_play") for each in lineage(self.definition.kinds, kind))
        return next(filter(None, said), None)

    def is_sort(self, type: str) -> bool:
        """Whether its values are only labels, such as suits, and so can stand as adjectives."""
        kind = self.definition.kinds.get(type)
        return type == "text" or bool(
            kind and not (kind.variables or self.is_held(type) or self.is_place(type))
        )

    def type_of(self, variable: DeclaredVariable) -> str:
        start = variable.start
        if variable.per_seat:
            return "list of number"
        if variable.type or not isinstance(start, Text):
            return " ".join((variable.type or "").split())
        if start in self.definition.components:
            return self.definition.components[start].kind
        return "truth" if as_truth(start) is not None else "text" if as_number(start) is None else "number"

    # Boards

    def place_kind(self, board: Board) -> str:
        game = self.definition
        kinds = {game.components[id].kind for id in board.neighbours if id in game.components}
        wider = lineage(game.kinds, min(kinds)) if kinds else ()
        return next((each.id for each in wider if all(self.fits(kind, each.id) for kind in kinds)), "")

    @cached_property
    def _boards(self) -> list[tuple[str, Board]]:
        return [
            (kind, board) for board in self.definition.boards.values() if (kind := self.place_kind(board))
        ]

    def board_of(self, kind: str) -> Board | None:
        return next((board for place, board in self._boards if self.fits(kind, place)), None)

    def is_place(self, kind: str) -> bool:
        return any(self.related(kind, place) for place, _ in self._boards)

    @cached_property
    def pawn(self) -> Pawn | None:
        kinds, player = self.definition.kinds, self.players.kind
        held = [
            (self.type_of(each), each.id)
            for kind in lineage(kinds, player)
            for each in kind.variables.values()
        ]
        for piece, held_in in [(player, ""), *held]:
            for owner in lineage(kinds, piece) if piece in kinds else ():
                for variable in owner.variables.values():
                    if self.is_place(place := self.type_of(variable)) and self.says("variables", variable.id):
                        return Pawn(piece, owner.id, variable, place, held_in)
        return None

    # Zones

    @cached_property
    def zones(self) -> list[DeclaredZone]:
        return [zone for id, zone in self.definition.zones.items() if self.says("zones", id)]

    def role(self, zone: DeclaredZone) -> str:
        usual = (role for role in ROLES if zone.id.replace("_", " ") in self._roles.get(role, ()))
        return str(self.of("zones", zone.id).get("role", next(usual, "")))

    def zone_words(self, zone: DeclaredZone) -> list[str]:
        found = self.words("zones", zone.id, zone.name)
        usual = () if self.of("zones", zone.id).get("called") else self._roles.get(self.role(zone), ())
        return [*{each.casefold(): each for each in (*found, *usual)}.values()]

    def held_words(self, zone: DeclaredZone) -> list[str]:
        """In "the top card of the ...", any word for what it holds will do."""
        wider = (
            word for kind in lineage(self.definition.kinds, zone.holds) for word in self.kind_words(kind.id)
        )
        return [*dict.fromkeys([*wider, *(self._words.get("cards", ()) if zone.layout == "pile" else ())])]

    def chief_pile(self, kind: str) -> DeclaredZone | None:
        """Where such a card goes "back" to."""
        piles = (zone for zone in self.zones if zone.layout == "pile" and zone.seen_by != "everyone")
        return self.companion(kind, "deck") or next((zone for zone in piles if zone.holds == kind), None)

    def is_owned(self, zone: DeclaredZone) -> bool:
        return zone.per in ("seat", self.players.kind)

    def companion(self, kind: str, role: str) -> DeclaredZone | None:
        """The zone that plays this role for such cards."""
        fitting = (zone for zone in self.zones if self.role(zone) == role and self.related(zone.holds, kind))
        return next((zone for zone in fitting if self.is_owned(zone) or not zone.per), None)

    def zone_of(self, zone: DeclaredZone, at: Place, player: s.Expr | None = None) -> s.Expr:
        if not zone.per:
            return declared(at, zone.id)
        if zone.per == "seat":
            player = self.players.seat(at, player) if player else s.Name(at, "me")
        return s.Index(at, declared(at, zone.id), player or self.players.you(at))

    def home(self, kind: str, role: str = "") -> list[DeclaredZone]:
        """Where such a thing is if a text does not say: in that role's zone, on the board, or in the open."""
        named = self.definition.zones.get(role)
        if zone := named or self.companion(kind, role or "hand") or self.companion(kind, "hand"):
            return [zone]
        open = [each for each in self.zones if each.seen_by == "everyone" and self.related(each.holds, kind)]
        return [zone for zone in open if zone.per and not self.is_owned(zone)] or open
