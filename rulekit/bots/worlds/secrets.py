"""Finds the steps of a game at which a variable may hold a secret, so that a view is not enough to go on.

Whether it holds one in the real match is itself a secret. So this looks only at trial matches of its own.
"""

from __future__ import annotations

from functools import lru_cache
from random import Random

from rulekit.engine.blanks import unaided
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import EVERYONE, Datum, Program, Variable, every_seat
from rulekit.problems import RuleError

_MATCHES = 12
_DECISIONS = 250
_DECISIONS_IN_ALL = 1_000


@lru_cache(maxsize=32)
def steps_with_secrets(program: Program, players: int, options: tuple[tuple[str, Datum], ...]) -> set[int]:
    everyone = every_seat(players)
    suspects = [
        variable
        for variable in program.variables.values()
        if variable.seen != EVERYONE or variable.sort == "card" or variable.owner in program.cards
    ]
    found: set[int] = set()
    random, decisions = Random(0), 0
    for seed in range(_MATCHES if suspects else 0):
        try:
            machine = Machine(program, opening(program, players, dict(options)), seeded(seed)).begin()
            stop = min(decisions + _DECISIONS, _DECISIONS_IN_ALL)
            while machine.menu and decisions < stop:
                then = machine.at_checkpoint()
                changed = (v for v in suspects if then.value_of(v) != program.starting_value(v))
                if then.step not in found and any(_secret(then, v, everyone) for v in changed):
                    found.add(then.step)
                machine.choose(random.choice(unaided(machine)))
                decisions += 1
        except RuleError:
            continue
    return found


def _secret(machine: Machine, variable: Variable, everyone: int) -> bool:
    def nameless(value: Datum) -> bool:
        if isinstance(value, tuple):
            return any(map(nameless, value))
        if value not in machine.program.cards:
            return False
        return bool(everyone & ~machine.knowers(value)) and machine.zone_of(value).layout != "row"

    if everyone & ~variable.seen or nameless(variable.owner):
        return True
    return variable.sort == "card" and nameless(machine.value_of(variable))
