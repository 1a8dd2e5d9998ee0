"""Choosing by advice on positions: a beam search through the rest of the turn, in one sampled world."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rulekit.bots.adviser import Adviser
from rulekit.bots.playouts import outcome_for
from rulekit.bots.trial import attempt
from rulekit.engine.flow import halting
from rulekit.engine.machine import Machine
from rulekit.engine.program import Program

_DECISIVE = 10**18
"""An ending outweighs anything that advice can say."""
_EFFORT_FOR_EACH_LINE = 100
"""Sets how many lines are followed side by side."""
_LONGEST = 40
"""Choices in one line, which is then judged as it stands."""


@dataclass(slots=True)
class Variation:
    """A run of choices, and the world after them."""

    world: Machine
    before: Variation | None = None
    option: str = ""
    length: int = 0
    certain: bool = True
    """No chance and no other seat has had a hand in it."""
    worth: float = 0
    idle: bool = False
    """It has come back to a worth and options that it had before: in one action, or for the second time."""

    def earlier(self) -> Iterator[Variation]:
        """The positions on the way here, latest first. The middle of a rule is none."""
        line = self.before
        while line:
            if not line.world.in_a_rule:
                yield line
            line = line.before

    def steps(self) -> list[tuple[Machine, str]]:
        """Each choice with the world in which it is made, up to the first whose outcome is open."""
        found, line = [], self
        while line.before:
            if line.before.certain:
                found.append((line.before.world, line.option))
            line = line.before
        return found[::-1]


class Planner:
    def __init__(self, adviser: Adviser, seat: int, effort: int) -> None:
        self._adviser, self._seat, self._left = adviser, seat, effort
        self._effort = effort
        self._width = max(1, effort // _EFFORT_FOR_EACH_LINE)
        self._best: Variation | None = None
        self._open: list[Variation] = []

    def plan(self, world: Machine) -> Variation | None:
        """The line that ends best. None if the rules fail in all of them."""
        world.program = _one_turn_of(world.program)
        beam = [Variation(world, worth=0 if world.in_a_rule else self._adviser.worth(world, self._seat))]
        while beam:
            self._open = []
            for line in beam:
                self._extend(line, self._adviser.best_options(line.world))
            beam = self._narrowed()
        return self._best

    def _extend(self, line: Variation, options: list[str]) -> None:
        for option in options:
            self._left -= 1
            world = line.world.copy()
            if attempt(world, option):
                certain = line.certain and world.rng == line.world.rng and world.seat == self._seat
                self._judge(Variation(world, line, option, line.length + 1, certain))

    def _judge(self, line: Variation) -> None:
        world, going_on = line.world, line.length < _LONGEST
        if world.in_a_rule and going_on:
            # In the middle of a rule there is no position to judge. What follows chance is planned again
            # when it comes, and another seat's choice is only a guess, so one option will do for those.
            options = self._adviser.best_options(world)
            self._extend(line, options if line.certain and self._left > -self._effort else options[:1])
            return
        if world.result:
            # An ending with nothing gained is worse than playing on, and a sure one counts for more.
            outcome = outcome_for(self._seat, world) or -0.5
            line.worth = outcome * _DECISIVE * (1 + line.certain)
        else:
            line.worth = self._adviser.worth(world, self._seat)
        ours = bool(world.menu) and world.seat == self._seat
        if ours and (echoes := [then for then in line.earlier() if _no_gain(then, line)]):
            if any(then.world.same_position(world) for then in echoes):
                return
            line.idle = len(echoes) > 1 or echoes[0] is next(line.earlier())
        if ours and going_on:
            self._open.append(line)
            return
        if ours and (line.idle or any(then.idle for then in line.earlier())):
            line.worth = -_DECISIVE / 4  # It only puts off the end of the turn.
        if self._best is None or line.worth > self._best.worth:
            self._best = line

    def _narrowed(self) -> list[Variation]:
        """The best few in each phase, since tips may weigh phases differently. One, once effort is spent.

        An idle line may be saving up for something, so it gets the room and the effort that are left.
        """
        kept: dict[str | None, list[Variation]] = {}
        for line in sorted(self._open, key=lambda line: (line.idle, -line.worth)):
            if line.idle and self._left <= 0 and self._best:
                break
            peers = kept.setdefault(line.world.phase, [])
            if len(peers) < (self._width if self._left > 0 else 1) and not any(
                peer.worth == line.worth and peer.world.same_position(line.world) for peer in peers
            ):
                peers.append(line)
        return [line for peers in kept.values() for line in peers]


def _no_gain(then: Variation, now: Variation) -> bool:
    one, other = then.world, now.world
    return then.worth == now.worth and one.question is other.question and one.menu == other.menu


@lru_cache(maxsize=8)
def _one_turn_of(program: Program) -> Program:
    """The same game, but it stops with no options where the next turn would begin."""
    return halting(program, ("turn", "turns.next"))
