"""The lore of each game that a bot has had to learn, kept for as long as the program runs."""

from __future__ import annotations

from contextvars import Context
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from rulekit.bots.trial import attempt, toil
from rulekit.engine.blanks import unaided
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import Datum, Program

if TYPE_CHECKING:
    from rulekit.bots.study.lore import Lore

SHORT = 60
"""A game that mostly ends within so many simple choices can be played out, and needs no lore."""
_PROBES = 5


def lore_for(world: Machine) -> Lore | None:
    """None for a short game, or one whose rules fail in all practice. It depends on no match."""
    return Context().run(_lore, world.program, world.players, tuple(world.options.items()))


@lru_cache(maxsize=32)
def _lore(program: Program, players: int, options: tuple[tuple[str, Datum], ...]) -> Lore | None:
    start, random = opening(program, players, dict(options)), Random(0)
    short = sum(_is_short(Machine(program, start, random.getrandbits(64)), random) for _ in range(_PROBES))
    if 2 * short > _PROBES:
        return None
    from rulekit.bots.study.practice import practise  # Only now is NumPy needed.

    return practise(program, start)


def _is_short(machine: Machine, random: Random) -> bool:
    option, work = None, 0.0
    while work < SHORT:
        if not attempt(machine, option) or not machine.menu:
            return True
        option, work = random.choice(unaided(machine)), work + toil(machine)
    return False
