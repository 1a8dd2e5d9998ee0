"""Finds out what the luck that a run missed would have given.

A payoff that comes once in 1,000 games leaves no trace in 200, and no statistic can tell those games from a
steady loss. So a few games are played again with chance rigged. They count in no average: they only show how
far a figure can reach, which its interval allows for.
"""

from __future__ import annotations

import math
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rulekit.engine.chance import Oracle
from rulekit.engine.program import Datum

_BITS_OF_A_SIZE = 5
_LONGEST_ODDS = 5_000
"""A streak of one outcome is rigged for as long as it would come once in so many games."""


class Odds(NamedTuple):
    """A die or a `random`, with its number of outcomes."""

    source: str
    size: int


_ANY_CARD = Odds("", 1)
"""A card has come up once it has been drawn from anywhere."""


@dataclass(frozen=True)
class LongShot:
    game: int
    draw: Odds
    outcome: Datum
    times: int = 1

    def oracle(self, cards: Container[str]) -> Oracle:
        left = self.times

        def rigged(source: str, outcomes: Sequence[Datum]) -> int | None:
            nonlocal left
            if not left or _odds(source, outcomes, cards) != self.draw or self.outcome not in outcomes:
                return None
            left -= 1
            return outcomes.index(self.outcome)

        return rigged


@dataclass
class Luck:
    """What chance could have given in a run of games, and what it gave."""

    offered: dict[Odds, dict[Datum, int]] = field(default_factory=dict)
    """Each outcome, with the first game in which it could have come."""
    came: set[tuple[Odds, Datum]] = field(default_factory=set)

    def listener(self, game: int, cards: Container[str], draws: list[Odds]) -> Oracle:
        """Leaves chance alone. `draws` gets each draw of the game, to be matched with the log's outcomes."""

        def listen(source: str, outcomes: Sequence[Datum]) -> None:
            draws.append(draw := _odds(source, outcomes, cards))
            known = self.offered.setdefault(draw, {})
            if not all(map(known.__contains__, outcomes)):
                known |= {outcome: game for outcome in outcomes if outcome not in known}

        return listen

    def __add__(self, later: Luck) -> Luck:
        offered = dict(self.offered)
        for draw, outcomes in later.offered.items():
            known = offered.get(draw, {})
            offered[draw] = known | {each: game for each, game in outcomes.items() if each not in known}
        return Luck(offered, self.came | later.came)

    def missed(self) -> list[LongShot]:
        """The outcomes that never came. Those of dice and `random` stand before the cards."""
        shots = [
            LongShot(game, draw, outcome)
            for draw, outcomes in self.offered.items()
            for outcome, game in outcomes.items()
            if (draw, outcome) not in self.came
        ]
        return sorted(shots, key=lambda shot: shot.draw == _ANY_CARD)

    def streaks(self) -> Iterator[LongShot]:
        """Such as four sixes in a row. The last outcome of each, often its best, comes first."""
        for draw, outcomes in self.offered.items():
            if draw.size > 1 and (times := int(math.log(_LONGEST_ODDS, draw.size))) > 1:
                *rest, last = outcomes
                yield from (LongShot(outcomes[outcome], draw, outcome, times) for outcome in (last, *rest))


def _odds(source: str, outcomes: Sequence[Datum], cards: Container[str]) -> Odds:
    if outcomes[0] in cards:
        return _ANY_CARD
    # Large sizes are rounded, or `random(1..coins)` would keep a list for every number of coins.
    spare = max(len(outcomes).bit_length() - _BITS_OF_A_SIZE, 0)
    return Odds(source, len(outcomes) >> spare << spare)
