"""Finds the steps of a game at which a variable may hold a secret, so that a view is not enough to go on.

Whether it holds one in the real match is itself a secret. So this looks only at trial matches of its own.
"""

from __future__ import annotations

from functools import lru_cache
from random import Random

from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import EVERYONE, Datum, Program, Variable
from rulekit.problems import RuleError

_MATCHES = 12
_DECISIONS = 250
_DECISIONS_IN_ALL = 1_000


@lru_cache(maxsize=32)
def steps_with_secrets(program: Program, players: int, options: tuple[tuple[str, Datum], ...]) -> set[int]:
    everyone = (1 << players) - 1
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
                cells, step, _ = machine.checkpoint
                changed = (v for v in suspects if cells[v.cell] != program.initial[v.cell])
                if step not in found and any(_secret(program, cells, v, everyone) for v in changed):
                    found.add(step)
                machine.choose(random.choice([*machine.menu]))
                decisions += 1
        except RuleError:
            continue
    return found


def _secret(program: Program, cells: list[Datum], variable: Variable, everyone: int) -> bool:
    def nameless(value: Datum) -> bool:
        if isinstance(value, tuple):
            return any(map(nameless, value))
        card = program.cards.get(value)
        return (
            card is not None and bool(everyone & ~cells[card.cell + 1]) and cells[card.cell].layout != "row"
        )

    if everyone & ~variable.seen or nameless(variable.owner):
        return True
    return variable.sort == "card" and nameless(cells[variable.cell])
