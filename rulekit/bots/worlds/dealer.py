"""Deals the cards that a seat has not seen, in a way that its notebook allows.

The solver is only asked yes or no, so a deal depends on the seed and not on what the solver did before.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from rulekit.bots.notebook.follower import Page, UnseenMove
from rulekit.bots.notebook.lots import Lot, distinct
from rulekit.bots.notebook.puzzle import Fact, Puzzle


@dataclass(frozen=True)
class Deal:
    lots: dict[Lot, list[str]]
    moved: dict[int, str]
    """The card in each later move that the seat did not see, by the index of its event."""


def deal(page: Page, later: Sequence[UnseenMove], random: Random, stirring: int) -> Deal | None:
    """`stirring` is the number of swaps tried for each card, to even out a deal that was made lot by lot.
    Gives None in the rare case that the solver gave up and a lot could not be filled."""
    families: dict[Puzzle, list[Lot]] = {}
    for lots in page.hidden.values():
        for lot in distinct(lots):
            families.setdefault(lot.puzzle, []).append(lot)
    for move in later:
        families.setdefault(move.lot.puzzle, [])
    result = Deal({}, {})
    for puzzle, lots in families.items():
        dealer = _Dealer(puzzle, random)
        if not dealer.fill(lots):
            return None
        dealer.stir(stirring)
        for lot in lots:
            result.lots[lot] = lot.certain()
        for card, lot in dealer.homes.items():
            result.lots[lot].append(card)
        for move in later:
            if move.lot.puzzle is puzzle:
                cards = move.lot.certain() + dealer.pick(move.lot, move.lot.unsure())
                random.shuffle(cards)
                result.moved.update(zip(move.events, cards, strict=False))
    return result


class _Dealer:
    def __init__(self, puzzle: Puzzle, random: Random) -> None:
        self.puzzle, self.random = puzzle, random
        self.homes: dict[str, Lot] = {}
        self.assumed: list[Fact] = []
        self.refused = False

    def fill(self, lots: list[Lot]) -> bool:
        """The small lots are filled first, and the largest gets what is left."""
        waiting = sorted((lot for lot in lots if lot.room()), key=Lot.room)
        for lot in waiting:
            free = [card for card in lot.unsure() if card not in self.homes]
            cards = free if lot is waiting[-1] else self.pick(lot, free)
            if len(cards) != lot.room():
                return False
            self.homes |= dict.fromkeys(cards, lot)
        self.assumed = [lot.cards[card] for card, lot in self.homes.items()]
        return True

    def pick(self, lot: Lot, cards: list[str]) -> list[str]:
        picked: list[str] = []
        room = lot.room()
        while cards and len(picked) < room:
            card = cards.pop(self.random.randrange(len(cards)))
            self.assumed.append(lot.cards[card])
            if self.puzzle.allows(self.assumed):
                picked.append(card)
            else:
                self.assumed.pop()
                self.refused = True
        return picked

    def stir(self, rounds: int) -> None:
        """A Metropolis walk over the allowed deals. With nothing refused, the deal is even already."""
        homes, cards = self.homes, [*self.homes]
        for _ in range(rounds * len(cards) * self.refused):
            i, j = self.random.randrange(len(cards)), self.random.randrange(len(cards))
            a, b = cards[i], cards[j]
            if homes[a] is not homes[b] and a in homes[b].cards and b in homes[a].cards:
                swapped = self.assumed[:]
                swapped[i], swapped[j] = homes[b].cards[a], homes[a].cards[b]
                if self.puzzle.allows(swapped):
                    self.assumed, homes[a], homes[b] = swapped, homes[b], homes[a]
