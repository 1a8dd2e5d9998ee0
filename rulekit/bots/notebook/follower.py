"""Follows a seat's events, and keeps for each zone that it cannot see the lots that lie there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rulekit.bots.notebook.lots import Lot, distinct, renewed
from rulekit.bots.notebook.puzzle import TRUE, Fact, Puzzle
from rulekit.engine.cards import mask_of
from rulekit.engine.program import Program, Zone, among
from rulekit.engine.views import Json

_WORTH_RENEWING = 200
_WORTH_FORGETTING = 40
"""How many times larger a puzzle may be than a fresh one."""


@dataclass
class Page:
    """Where the cards are at one moment."""

    in_sight: dict[str, str]
    """The zone of each card that lies where the seat sees it, in the order in which they came there."""
    hidden: dict[str, list[Lot]]
    """For each other zone: a bag's one lot, or the lot of each slot."""
    witnesses: dict[str, int]
    """Who else saw each card when this seat last did."""

    def copy(self) -> Page:
        copies = {lot: lot.copy() for lots in self.hidden.values() for lot in distinct(lots)}
        hidden = {name: [copies[lot] for lot in lots] for name, lots in self.hidden.items()}
        return Page(dict(self.in_sight), hidden, dict(self.witnesses))


@dataclass(frozen=True)
class UnseenMove:
    events: list[int]
    """Where these cards' moves stand among the seat's events."""
    lot: Lot


class Notebook:
    def __init__(self, program: Program, seat: int, forgetful: bool = False) -> None:
        """A forgetful one may miss a deduction from long ago, and is as quick late in a game as early."""
        self._forgetful = forgetful
        self._zones = program.zones
        self._cards = program.cards
        self._puzzles = _puzzles([zone for zone in program.zones.values() if not among(seat, zone.seen)])
        self.page = Page({}, {}, {})
        for name, zone in program.zones.items():
            cards = program.starting_cards(zone)
            if name in self._puzzles:
                lot = Lot(self._puzzles[name], len(cards), dict.fromkeys(cards, TRUE), zone.ordered)
                self.page.hidden[name] = [lot] * (len(cards) if zone.ordered else 1)
            else:
                self.page.in_sight |= dict.fromkeys(cards, name)
        self.first_page = self.page.copy()
        self.unseen_moves: list[UnseenMove] = []
        self.events_read = 0
        self._under_way: list[tuple[int, Lot, Json]] = []
        self._answers: dict[tuple[str, str], bool] = {}

    def start_from(self, view: Json) -> Notebook:
        """For a match whose cards were laid out by hand, so that the seat knows only what it sees."""
        zones, page = view["zones"], self.page
        seen = {card: name for name, shown in zones.items() for card in shown["cards"]}
        page.in_sight = {card: name for card, name in seen.items() if name not in page.hidden}
        ways: dict[tuple[Puzzle, str], list[Fact]] = {}
        for name in zones.keys() & page.hidden.keys():
            puzzle, zone, known = self._puzzles[name], self._zones[name], zones[name]["cards"]
            lot = Lot(puzzle, zones[name]["count"] - len(known), {}, zone.ordered)
            for card in zone.accepts - seen.keys() if lot.size else ():
                lot.cards[card] = puzzle.fact()
                ways.setdefault((puzzle, card), []).append(lot.cards[card])
            puzzle.exactly(lot.size, [*lot.cards.values()])
            if zone.ordered:
                slots = zones[name].get("slots") or known or [None] * lot.size
                page.hidden[name] = [Lot(puzzle, 1, {card: TRUE}) if card else lot for card in slots]
            else:
                page.hidden[name] = [
                    Lot(puzzle, lot.size + len(known), lot.cards | dict.fromkeys(known, TRUE))
                ]
        for (puzzle, _), facts in ways.items():
            puzzle.exactly(1, facts)
        return self

    def may_be_in(self, card: str, zone: str) -> bool:
        answer = self._answers.get((card, zone))
        if answer is None:
            answer = self._answers[card, zone] = self.page.in_sight.get(card) == zone or any(
                card in lot.cards and lot.puzzle.possible(lot.cards[card], lot.cards.values())
                for lot in distinct(self.page.hidden.get(zone, []))
            )
        return answer

    def places(self) -> dict[str, list[str]]:
        """Every card with the zones where it may be, both in the order of the definition."""
        found: dict[str, list[str]] = {card: [] for card in self._cards}
        for card, zone in self.page.in_sight.items():
            found[card].append(zone)
        for zone, lots in self.page.hidden.items():
            for card in {card: None for lot in distinct(lots) for card in lot.cards}:
                if self.may_be_in(card, zone):
                    found[card].append(zone)
        return found

    def read(self, events: Sequence[Json], until: int | None = None) -> Notebook:
        """Takes all of the seat's events from the start of the match, and reads those that are new."""
        for index in range(self.events_read, len(events) if until is None else until):
            event = events[index]
            self.events_read = index + 1
            if event["type"] == "moved" and event["card"] is None:
                self._set_off(index, event)
                continue
            if self._under_way:
                self._arrive()
            if reader := _READERS.get(event["type"]):
                reader(self, event)
                self._answers = {}
        self._arrive()
        return self

    def _set_off(self, index: int, event: Json) -> None:
        """Unseen moves in a row are taken together, so that a deal is one split for each hand."""
        if any(earlier["to"] == event["from"] for _, _, earlier in self._under_way):
            self._arrive()
        self._under_way.append((index, self._vacate(event), event))
        self._answers = {}

    def _arrive(self) -> None:
        together: dict[tuple[Lot, str, int], list[tuple[int, Json]]] = {}
        for index, lot, event in self._under_way:
            together.setdefault((lot, event["to"], index * ("to_slot" in event)), []).append((index, event))
        self._under_way = []
        for (source, _, _), moves in together.items():
            lot = source.split(len(moves))
            self.unseen_moves.append(UnseenMove([index for index, _ in moves], lot.copy()))
            self._put(lot, source.witnesses, moves[0][1])

    def _vacate(self, event: Json) -> Lot:
        """The lot that a card leaves. Its slot closes up."""
        lots = self.page.hidden[event["from"]]
        if not self._zones[event["from"]].ordered:
            return lots[0]
        # A card with no slot was taken from among those that chance has yet to put in order.
        slot = event.get("from_slot") or max(slot for slot, lot in enumerate(lots, 1) if lot.shuffled)
        return lots.pop(slot - 1)

    def _put(self, lot: Lot, witnesses: int, event: Json) -> None:
        lots = self.page.hidden[event["to"]]
        lot.witnesses = witnesses | self._zones[event["from"]].seen | self._zones[event["to"]].seen
        if "to_slot" in event:
            lots.insert(event["to_slot"] - 1, lot)
        else:
            lots[0].absorb(lot)

    def _moved(self, event: Json) -> None:
        card, page, witnesses = event["card"], self.page, 0
        if page.in_sight.pop(card, None) is None:
            source = self._vacate(event)
            self._take_out(card, source)
            witnesses = source.witnesses
        if event["to"] in page.hidden:
            lot = Lot(self._puzzles[event["to"]], 1, {card: TRUE})
            self._put(lot, witnesses, event)
            page.witnesses[card] = lot.witnesses
        else:
            page.in_sight[card] = event["to"]

    def _shown(self, event: Json) -> None:
        card, zone, seats = event["card"], event["zone"], mask_of(event["to"])
        if zone not in self.page.hidden:
            return
        if "slot" in event:
            lot = self._single_out(zone, event["slot"], card)
            lot.witnesses |= seats
        if card is not None:
            self._pin(card, lot if "slot" in event else self.page.hidden[zone][0])
            self.page.witnesses[card] = seats

    def _shuffled(self, event: Json) -> None:
        zone = event["zone"]
        if self._zones[zone].ordered and (lots := self.page.hidden.get(zone)):
            whole = Lot(self._puzzles[zone], 0, {}, shuffled=True)
            for lot in distinct(lots):
                whole.absorb(lot)
            lots[:] = [whole] * len(lots)

    def _declared(self, event: Json) -> None:
        zone, cards = event["zone"], event["cards"]
        if zone not in self.page.hidden or event.get("slot", 0) > len(self.page.hidden[zone]):
            return
        puzzle = self._puzzles[zone]
        lots = (
            [self._single_out(zone, event["slot"])] if "slot" in event else distinct(self.page.hidden[zone])
        )
        facts = [[lot.cards[card] for lot in lots if card in lot.cards] for card in cards]
        if event["has"] == "some":
            puzzle.require(*(fact for of_card in facts for fact in of_card))
        elif event["has"] == "not_all":
            puzzle.require(*[-puzzle.either(of_card) for of_card in facts])
        else:
            for lot in lots:
                for card in cards:
                    lot.exclude(card)

    def _turn_over(self, event: Json) -> None:
        """Starts a puzzle afresh once it has grown large, if nothing that is still open rests on its past."""
        for old in dict.fromkeys(self._puzzles.values()):
            if old.size > _WORTH_RENEWING:
                lots = [lot for lot in self._lots() if lot.puzzle is old]
                places = Counter(card for lot in lots for card in lot.unsure())
                doubts = sum(count for count in places.values() if count > 1)
                if not doubts or (self._forgetful and old.size > _WORTH_FORGETTING * (doubts + len(places))):
                    new = renewed(lots)
                    self._puzzles = {zone: new if it is old else it for zone, it in self._puzzles.items()}

    def _single_out(self, zone: str, slot: int, card: str | None = None) -> Lot:
        """Gives a slot a lot of its own."""
        lots = self.page.hidden[zone]
        lot = lots[slot - 1]
        if lot.shuffled and card is not None:
            self._take_out(card, lot)
            lots[slot - 1] = Lot(lot.puzzle, 1, {card: TRUE})
        elif lot.shuffled:
            lots[slot - 1] = lot.split(1)
        return lots[slot - 1]

    def _take_out(self, card: str, lot: Lot) -> None:
        self._pin(card, lot)
        del lot.cards[card]
        lot.size -= 1

    def _pin(self, card: str, lot: Lot) -> None:
        if lot.cards[card] == TRUE:
            return
        lot.puzzle.require(lot.cards[card])
        lot.cards[card] = TRUE
        for other in self._lots():
            if other is not lot:
                other.exclude(card)
        lot.close_if_full()

    def _lots(self) -> Iterator[Lot]:
        for lots in self.page.hidden.values():
            yield from distinct(lots)


_READERS = {
    "turn": Notebook._turn_over,
    "round": Notebook._turn_over,
    "moved": Notebook._moved,
    "shown": Notebook._shown,
    "shuffled": Notebook._shuffled,
    "declared": Notebook._declared,
}


def _puzzles(hidden: Iterable[Zone]) -> dict[str, Puzzle]:
    """Zones that can never hold the same card get separate puzzles, which keeps each one small."""
    hidden = list(hidden)
    families: list[frozenset[str]] = []
    for cards in {zone.accepts: None for zone in hidden}:
        related = [family for family in families if family & cards]
        families = [*(family for family in families if family not in related), cards.union(*related)]
    puzzles = {family: Puzzle() for family in families}
    return {zone.name: next(p for family, p in puzzles.items() if zone.accepts <= family) for zone in hidden}
