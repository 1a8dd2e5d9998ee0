"""What it means to hold a card in this game, as the sample games show: where it lies, and how often."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from rulekit.api import Rules
from rulekit.engine.machine import Machine
from rulekit.engine.program import Zone
from rulekit.workshop.rating.outing import TurnSeen

SampleGame = Sequence[TurnSeen]


@dataclass(frozen=True)
class Holding:
    way: Literal["hand", "kept", "drawn", "power", "shared"]
    """`hand`: it is played from there. `kept`: it lies before its holder. `drawn`: it acts as it is drawn.
    `power`: it lies in no zone, and stands for one seat. `shared`: anyone may use it."""
    zone: str = ""
    """The zone's id."""
    common: bool = False
    """Several seats may have it at once, so it is made a blank for one of them only."""


@dataclass(frozen=True)
class Opening:
    """A turn in which a seat could have a card."""

    start: Machine
    seat: int
    zone: Zone | None
    earlier: Machine | None = None
    """Just after the seat's turn before, for a card that may answer what the others do."""


class Holdings:
    def __init__(self, rules: Rules, games: Sequence[SampleGame]) -> None:
        self._rules, self._games = rules, games
        cards, kind_of = rules.program.cards, rules.compiled.catalog.kind_of
        turns = [turn for game in games for turn in game]
        played = [each for turn in turns for each in turn.played if each[1].owner is not None]
        plays = [each for each in played if each[3]] or [e for e in played if isinstance(e[1].owner, int)]
        self._verbs = {verb for verb, *_ in plays}
        self._hands = Counter(zone.id for _, zone, _, _ in plays)
        self._chosen = {cards[card].face for turn in turns for _, _, card, _ in turn.played}
        self._acted = {cards[card].face for turn in turns for card in turn.acted if card in cards}
        self._homes: dict[str, Counter[str]] = {}
        """For each kind, the zones in which a seat had it."""
        for turn in turns:
            for zone in rules.program.zones.values():
                if isinstance(zone.owner, int) or zone.id in self._hands:
                    for card in turn.start.cards_in(zone):
                        self._homes.setdefault(kind_of[cards[card].face], Counter())[zone.id] += 1

    def of(self, face: str) -> Holding | None:
        """None if nobody can be said to hold it."""
        catalog, program = self._rules.compiled.catalog, self._rules.program
        card = catalog.copies[face][0]
        shared = Holding("shared", common=True) if card in program.resolvable else None
        if card not in program.cards:
            takers = (set(game[0].picked.get(card, ())) for game in self._games if not game[0].start.turn)
            return shared or Holding("power", common=any(len(seats) > 1 for seats in takers))
        home = next(zone for zone in program.zones.values() if card in program.starting_cards(zone))
        if home.id != "box" and not home.seen and self._acts_unasked(face):
            return Holding("drawn", home.id)
        homes = self._homes.get(catalog.kind_of[face], Counter())
        fitting = {zone.id for zone in program.zones.values() if card in zone.accepts}
        hands = [id for id, _ in self._hands.most_common() if id in (homes or fitting)]
        if hands:
            return Holding("hand", hands[0])
        return Holding("kept", homes.most_common(1)[0][0]) if homes else shared

    def _acts_unasked(self, face: str) -> bool:
        """It goes by the most similar card of its kind that came up, which may be itself."""
        components = self._rules.definition.components
        own = components[face]

        def likeness(id: str) -> tuple[bool, int]:
            return id == face, sum(components[id].fields.get(key) == it for key, it in own.fields.items())

        seen = [id for id in components if id in self._acted and components[id].kind == own.kind]
        resolvable = {origin.id for origin in self._rules.program.resolvable.values()}
        return bool(seen) and (like := max(seen, key=likeness)) not in self._chosen and like in resolvable

    def openings(self, holding: Holding, card: str, game: Iterable[TurnSeen]) -> Iterator[Opening]:
        holder, ended, last = None, dict[int, Machine](), None
        for turn in game:
            start, seat = turn.start, turn.start.active
            if holding.way == "power" and holder is None:
                holder = turn.acted.get(card) if start.turn else turn.picked.get(card, [None])[0]
            if not start.turn:
                continue
            if last is not None:
                ended[last] = start
            last = seat
            if holding.way == "power":
                yield from [Opening(start, seat, None)] * (seat == holder)
            elif holding.way == "shared":
                yield Opening(start, seat, None)
            elif holding.way == "drawn":
                source = start.zone_of(card)
                if source.id == holding.zone and any(move.source == source.name for move in turn.moves):
                    yield Opening(start, seat, source)
            elif zone := self._zone_in(turn, holding.zone):
                yield Opening(start, seat, zone, ended.get(seat) if zone.owner == seat else None)

    def _zone_in(self, turn: TurnSeen, id: str) -> Zone | None:
        """The active seat's own, or else the first from which it could play."""
        own = turn.start.program.zones.get(f"{id}[{turn.start.active}]")
        return own or next(
            (zone for verb, zone in turn.offered if zone.id == id and verb in self._verbs), None
        )

    def acts_out_of_turn(self, card: str) -> bool:
        """Unless the sample games show it acting in its holder's turns alone."""
        turns = (turn for game in self._games for turn in game if card in turn.acted)
        return {turn.acted[card] == turn.start.active for turn in turns} != {True}

    def times_a_game(self, holding: Holding) -> float:
        """How often a card that a seat has from the start gets its chance."""
        if holding.way == "drawn":
            return 1
        if holding.way != "hand":
            return fmean(game[-1].start.turn / game[-1].start.players for game in self._games)
        counts = []
        for game in self._games:
            firsts = {o.zone: o for o in reversed([*self.openings(holding, "", game)]) if o.zone}
            for zone, first in firsts.items():
                moves = (
                    move for turn in game[:-1] if turn.start.turn >= first.start.turn for move in turn.moves
                )
                back = Counter(move.card for move in moves if move.target == zone.name)
                counts += [1 + back[card] for card in first.start.cards_in(zone)]
        return fmean(counts or [1])
