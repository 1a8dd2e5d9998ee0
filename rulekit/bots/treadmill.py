"""Whether a phase can go on without end. It is found out by trying to keep it going."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from rulekit.bots.trial import attempt
from rulekit.engine.machine import Machine
from rulekit.engine.program import verb_of
from rulekit.problems import limits

_RETREAT = 30
"""How many choices a walk can take back."""
_LEAP = 10**6
_FURTHEST = limits.NUMBER // 2
_AFTER_THE_LEAP = 40


class Habit(NamedTuple):
    """An action, whatever it picks, or a kind of answer to an `ask`."""

    decision: str
    verb: str

    @classmethod
    def of(cls, decision: str, option: str) -> Habit:
        return cls(decision, verb_of(option))


def endless_habits(
    start: Machine, allowed: Callable[[Machine], Iterable[str]], length: int, random: Random
) -> set[Habit]:
    """Those that keep this phase of this turn going for `length` choices, and use nothing up. Else none."""
    walk = _Walk(start, allowed, random)
    if not walk.go(length // 2 + len(start.program.cards)):
        return set()
    walk.habits.clear()
    halfway = walk.machine
    if not walk.go(length // 2):
        return set()
    # A large store would outlast the walk. So each number that kept going one way is taken much further.
    leapt = walk.machine.copy()
    for variable in start.program.variables.values():
        first, then, now = (machine.value_of(variable) for machine in (start, halfway, leapt))
        if variable.sort != "number" or not all(isinstance(value, int) for value in (first, then, now)):
            continue
        if (now - then) * (then - first) > 0 and abs(now - then) > length // 20:
            leapt.set_value(variable, max(-_FURTHEST, min(now + (now - then) * _LEAP, _FURTHEST)))
    onward = _Walk(leapt, allowed, random)
    return walk.habits if onward.go(_AFTER_THE_LEAP) else set()


class _Walk:
    """Chooses at random. An option that once led out of the phase, even by chance, is not taken again."""

    def __init__(self, start: Machine, allowed: Callable[[Machine], Iterable[str]], random: Random) -> None:
        self.machine = start
        self.habits: set[Habit] = set()
        self._allowed, self._random = allowed, random
        self._exits: set[tuple[str, str]] = set()
        self._trail: deque[tuple[Machine, str]] = deque(maxlen=_RETREAT)

    def go(self, choices: int) -> bool:
        while choices:
            here = self.machine
            name = here.question.name
            if options := [option for option in self._allowed(here) if (name, option) not in self._exits]:
                option, there = self._random.choice(options), here.copy()
                if (
                    attempt(there, option)
                    and there.menu
                    and (there.turn, there.phase) == (here.turn, here.phase)
                ):
                    self._trail.append((here, option))
                    self.habits.add(Habit.of(name, option))
                    self.machine, choices = there, choices - 1
                    continue
            elif self._trail:
                (self.machine, option), choices = self._trail.pop(), choices + 1
            else:
                return False
            self._exits.add((self.machine.question.name, option))
        return True
