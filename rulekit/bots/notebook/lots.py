"""Face-down cards that a seat cannot tell apart, and how such a group splits and joins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from rulekit.bots.notebook.puzzle import TRUE, Fact, Puzzle


@dataclass(eq=False, slots=True)
class Lot:
    """A whole bag, one slot of a pile or a row, or all the slots that were shuffled together."""

    puzzle: Puzzle
    size: int
    cards: dict[str, Fact]
    """Each card that is not plainly elsewhere, with the fact that it is here. A fact speaks of one moment,
    so it keeps its meaning when the lot changes."""
    shuffled: bool = False
    witnesses: int = 0
    """For one slot, the seats that have seen its card."""

    def copy(self) -> Lot:
        return replace(self, cards=dict(self.cards))

    def exclude(self, card: str) -> None:
        if card in self.cards:
            self.puzzle.require(-self.cards.pop(card))

    def split(self, count: int) -> Lot:
        """Takes out some cards, without learning which."""
        puzzle, taken = self.puzzle, Lot(self.puzzle, count, {})
        self.size -= count
        if not self.size:
            taken.cards, self.cards = self.cards, {}
            return taken
        for card, fact in self.cards.items():
            taken.cards[card], self.cards[card] = puzzle.fork(fact)
        puzzle.exactly(count, [*taken.cards.values()])
        # This follows from the counts so far, but a solver would take very long to see it.
        puzzle.exactly(self.size, [*self.cards.values()])
        return taken

    def absorb(self, other: Lot) -> None:
        mixed = self.size and other.size and (self.unsure() or other.unsure())
        self.size += other.size
        for card, fact in other.cards.items():
            self.cards[card] = self.puzzle.either([self.cards[card], fact]) if card in self.cards else fact
        if mixed:
            self.puzzle.exactly(self.size, [*self.cards.values()])

    def close_if_full(self) -> None:
        if len(self.cards) > self.size and not self.room():
            for card in self.unsure():
                self.exclude(card)

    def certain(self) -> list[str]:
        return [card for card, fact in self.cards.items() if fact == TRUE]

    def room(self) -> int:
        """How many of its cards are not known."""
        return self.size - [*self.cards.values()].count(TRUE)

    def unsure(self) -> list[str]:
        return [card for card, fact in self.cards.items() if fact != TRUE]


def distinct(lots: list[Lot]) -> list[Lot]:
    return [*dict.fromkeys(lots)]


def renewed(lots: list[Lot]) -> Puzzle:
    """Moves all of a puzzle's lots to a new one, which knows only their sizes and what each may hold."""
    puzzle = Puzzle()
    homes: dict[str, list[Lot]] = {}
    for lot in lots:
        lot.puzzle = puzzle
        for card in lot.cards:
            homes.setdefault(card, []).append(lot)
    for card, possible in homes.items():
        certain = possible if len(possible) == 1 else [lot for lot in possible if lot.cards[card] == TRUE]
        for lot in possible:
            if certain and lot is not certain[0]:
                del lot.cards[card]
            else:
                lot.cards[card] = TRUE if certain else puzzle.fact()
        if not certain:
            puzzle.exactly(1, [lot.cards[card] for lot in possible])
    for lot in lots:
        puzzle.exactly(lot.size, [*lot.cards.values()])
    return puzzle
