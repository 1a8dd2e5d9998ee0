"""Choosing by advice on positions: a beam search through the rest of the turn, in one sampled world."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rulekit.bots.adviser import Adviser
from rulekit.bots.outcomes import outcome_for
from rulekit.bots.trial import attempt
from rulekit.engine.flow import halting, offers_withheld
from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS, Program

_DECISIVE = 10**18
"""An ending outweighs anything that advice can say."""
_EFFORT_FOR_EACH_LINE = 100
"""Sets how many lines are followed side by side."""
_FEW_NEW_OPTIONS = 4
"""With no more than these, a position is taken to be much like the one before it."""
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
    worths: tuple[float, ...] = ()
    """Of the positions on the way here."""
    worth: float = 0
    idle: bool = False
    """It has come back to a worth and options that it had before: in one action, or for the second time."""
    gains: Mapping[str, float] | None = None
    """What each option added to the worth, when it was last tried on the way here."""
    may_pass: bool = False
    """Passing has not been tried here, since there was something better to do."""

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
    """Most lines are dropped as soon as they are judged, so options are listed only for those kept. And what
    did badly a step ago, or in another line, is not tried again while things stand much the same."""

    def __init__(self, adviser: Adviser, seat: int, effort: int) -> None:
        self._adviser, self._seat, self._left = adviser, seat, effort
        self._effort, self._worth = effort, adviser.appraiser(seat)
        self._width = max(1, effort // _EFFORT_FOR_EACH_LINE)
        self._best: Variation | None = None
        self._open: list[Variation] = []
        self._entered: dict[str | None, float] = {}
        """For each later phase, the best worth with which a line has begun it."""
        self._answers: dict[tuple[str, ...], list[str]] = {}
        """For an option and the answers to what it asks, the best of those when they were first tried."""

    def plan(self, world: Machine) -> Variation | None:
        """The line that ends best, or that leads when it meets chance. None if the rules fail in all."""
        self._offering, self._withholding = _one_turn_of(world.program)
        world.program, self._phase = self._withholding, world.phase
        self._try_all(Variation(world, worth=0 if world.in_a_rule else self._worth(world)))
        self._search()
        while (best := self._best) and (stop := next((e for e in best.earlier() if e.may_pass), None)):
            stop.may_pass = False
            self._extend(stop, [PASS])
            self._search()
            if self._best is best:
                break
        return self._best

    def _search(self) -> None:
        while beam := self._narrowed():
            if self._is_worth_a_gamble(leader := max(beam, key=lambda line: line.worth)):
                self._best = leader
                return
            for line in beam:
                self._try_all(line)

    def _is_worth_a_gamble(self, leader: Variation) -> bool:
        """What follows chance is planned anew when it comes, so a line that leads there needs no end."""
        ahead = self._best is None or leader.worth > self._best.worth
        return ahead and not leader.certain and leader.world.phase == self._phase

    def _try_all(self, line: Variation) -> None:
        options, found = self._adviser.best_options(line.world), len(self._open)
        pass_last = PASS in options and line.before is not None
        if pass_last:
            options.remove(PASS)
        before = next(line.earlier(), line).gains or {}
        known = sorted(filter(before.__contains__, options), key=before.__getitem__, reverse=True)
        spared = known[max(self._width - 1, 2) :] if len(options) - len(known) <= _FEW_NEW_OPTIONS else []
        worths = self._extend(line, [option for option in options if option not in spared])
        line.gains = {each: before[each] for each in spared} | {o: w - line.worth for o, w in worths.items()}
        if pass_last:
            phase = line.world.phase
            line.may_pass = any(
                on.worth > line.worth and on.world.phase == phase for on in self._open[found:]
            )
            if line.may_pass:
                self._left -= 1
            else:
                self._extend(line, [PASS])

    def _extend(self, line: Variation, options: list[str]) -> dict[str, float]:
        """Gives the best worth that each option led to."""
        start, length, found = line.world, line.length + 1, {}
        worths = line.worths if start.in_a_rule else (*line.worths, line.worth)
        self._left -= len(options)
        phase = start.phase
        for option in options:
            world = start.copy()
            if not attempt(world, option):
                continue
            onward = Variation(world, line, option, length, line.certain and world.rng == start.rng, worths)
            if world.in_a_rule and length < _LONGEST:
                found[option] = self._answer(onward)
            else:
                self._judge(onward, phase)
                found[option] = onward.worth
        return found

    def _answer(self, line: Variation) -> float:
        """In the middle of a rule there is no position to judge. What follows chance is planned again when it
        comes, and another seat's choice is only a guess, so one option will do for those."""
        line.certain &= line.world.seat == self._seat
        answers = self._adviser.best_options(line.world)
        if not line.certain or self._left <= -self._effort:
            answers = answers[:1]
        key = (line.option, *answers)
        worths = self._extend(line, self._answers.get(key) or answers)
        if key not in self._answers:
            self._answers[key] = sorted(worths, key=worths.__getitem__, reverse=True)[: self._width // 3 or 1]
        return max(worths.values(), default=-_DECISIVE)

    def _judge(self, line: Variation, phase_before: str | None) -> None:
        world = line.world
        if world.result:
            # An ending with nothing gained is worse than playing on, and a sure one counts for more.
            line.worth = (outcome_for(self._seat, world) or -0.5) * _DECISIVE * (1 + line.certain)
            self._finish(line)
            return
        line.worth, phase = self._worth(world), world.phase
        if phase and phase == phase_before and line.length < _LONGEST and line.worth not in line.worths:
            self._open.append(line)
            return
        if not self._goes_on(line):
            return
        if line.worth in line.worths and (
            echoes := [then for then in line.earlier() if _no_gain(then, line)]
        ):
            if any(then.world.same_position(world) for then in echoes):
                return
            line.idle = len(echoes) > 1 or echoes[0] is next(line.earlier())
        if line.length < _LONGEST:
            self._open.append(line)
            return
        if line.idle or any(then.idle for then in line.earlier()):
            line.worth = -_DECISIVE / 4  # It only puts off the end of the turn.
        self._finish(line)

    def _goes_on(self, line: Variation) -> bool:
        """Lists its options. If they are not this seat's, the line ends here."""
        world = line.world
        if not world.menu:
            world.program = self._offering
            if not attempt(world, None):
                return False
            world.program = self._withholding
        if world.menu and world.seat == self._seat:
            return True
        self._finish(line)
        return False

    def _finish(self, line: Variation) -> None:
        if self._best is None or line.worth > self._best.worth:
            self._best = line

    def _narrowed(self) -> list[Variation]:
        """The best few in each phase, since tips may weigh phases differently. One, once effort is spent.

        An idle line may be saving up for something, so it gets the room and the effort that are left.
        """
        lines, self._open = self._open, []
        kept: dict[str | None, list[Variation]] = {}
        width = self._width if self._left > 0 else 1
        for line in sorted(lines, key=lambda line: (line.idle, -line.worth)):
            if line.idle and self._left <= 0 and self._best:
                break
            peers = kept.setdefault(phase := line.world.phase, [])
            if (
                len(peers) < (width if phase == self._phase else (width + 2) // 3)
                and not self._is_outdone(line)
                and not any(
                    peer.worth == line.worth and peer.world.same_position(line.world) for peer in peers
                )
                and self._goes_on(line)
            ):
                peers.append(line)
        return [line for peers in kept.values() for line in peers]

    def _is_outdone(self, line: Variation) -> bool:
        """Whether it has just begun a later phase, which another line has begun from no worse off."""
        phase = line.world.phase
        if phase == self._phase or next(line.earlier(), line).world.phase == phase:
            return False
        if phase in self._entered and self._entered[phase] >= line.worth:
            return True
        self._entered[phase] = line.worth
        return False


def _no_gain(then: Variation, now: Variation) -> bool:
    one, other = then.world, now.world
    return then.worth == now.worth and one.question is other.question and one.menu == other.menu


@lru_cache(maxsize=8)
def _one_turn_of(program: Program) -> tuple[Program, Program]:
    """The same game, but it stops with no options where the next turn would begin; and that, withholding."""
    one_turn = halting(program, ("turn", "turns.next"))
    return one_turn, offers_withheld(one_turn)
