"""Finds the steps of a game at which a variable may hold a secret, so that a view is not enough to go on.

Whether it holds one in the real match is itself a secret. So this looks only at trial matches of its own.
"""

from __future__ import annotations

from functools import lru_cache
from random import Random
from typing import TypeAlias

from rulekit.engine.blanks import unaided
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.engine.position import frozen, opening
from rulekit.engine.program import EVERYONE, Datum, Program, Variable, among, every_seat
from rulekit.engine.views import Json, in_use
from rulekit.problems import RuleError

_MATCHES = 12
_DECISIONS = 250
_DECISIONS_IN_ALL = 1_000
_EXAMPLES = 60
"""Kept for each step."""

Secrets: TypeAlias = dict[Variable, Datum]
"""What the variables that some seat cannot see held, at one moment of a trial match."""


@lru_cache(maxsize=32)
def secrets_by_step(
    program: Program, players: int, options: tuple[tuple[str, Datum], ...]
) -> dict[int, list[Secrets]]:
    everyone = every_seat(players)
    suspects = [
        variable
        for variable in program.variables.values()
        if variable.seen != EVERYONE or variable.sort == "card" or variable.owner in program.cards
    ]
    veiled = [v for v in suspects if everyone & ~v.seen and in_use(v.owner, players)]
    found: dict[int, list[Secrets]] = {}
    random, decisions = Random(0), 0
    for seed in range(_MATCHES if suspects else 0):
        try:
            machine = Machine(program, opening(program, players, dict(options)), seeded(seed)).begin()
            stop = min(decisions + _DECISIONS, _DECISIONS_IN_ALL)
            while machine.menu and decisions < stop:
                then = machine.at_checkpoint()
                changed = (v for v in suspects if then.value_of(v) != program.starting_value(v))
                if then.step in found or any(_secret(then, v, everyone) for v in changed):
                    found.setdefault(then.step, []).append({v: then.value_of(v) for v in veiled})
                machine.choose(random.choice(unaided(machine)))
                decisions += 1
        except RuleError:
            continue
    return {step: random.sample(each, min(len(each), _EXAMPLES)) for step, each in found.items()}


def borrowed(examples: list[Secrets], view: Json, seat: int, random: Random) -> dict[str, Datum]:
    """Values for what the seat cannot see, from an example that agrees well with the secrets that it can."""
    if not examples:
        return {}
    own = {v: frozen(view["variables"][v.name]) for v in examples[0] if v.name in view["variables"]}
    some = random.choices(examples, k=_EXAMPLES // 6)
    best = max(some, key=lambda example: sum(example[v] == value for v, value in own.items()))
    return {variable.name: value for variable, value in best.items() if not among(seat, variable.seen)}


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
