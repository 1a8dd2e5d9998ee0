"""Choosing with no advice: try each option, play on at random to the end, and see which does best."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from rulekit.bots.outcomes import outcome_for
from rulekit.bots.trial import attempt
from rulekit.engine.machine import Machine

_LONGEST = 300
"""Decisions after which a playout counts as a draw."""
_WORLDS = 24
_ROUNDS = 3
"""After each, the worse half of the options is dropped."""


def best_by_playouts(worlds: Iterator[Machine], options: list[str], effort: int, random: Random) -> str:
    """The options are always compared in the same worlds, with the same chance to come."""
    totals = dict.fromkeys(random.sample(options, len(options)), 0.0)
    spent, supply = 0, cycle(islice(worlds, _WORLDS))
    for round in range(1, _ROUNDS + 1):
        while len(totals) > 1 and spent < effort * round // _ROUNDS:
            world = next(supply)
            world.rng = random.getrandbits(64)
            for option in totals:
                outcome, length = _play_out(world.copy(), option, random)
                totals[option] += outcome
                spent += length
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {option: totals[option] for option in ranked[: max(2, (len(ranked) + 1) // 2)]}
    return next(iter(totals))


def _play_out(world: Machine, option: str, random: Random) -> tuple[float, int]:
    seat, length = world.seat, 1
    while attempt(world, option) and world.menu and length < _LONGEST:
        option = [*world.menu][int(random.random() * len(world.menu))]
        length += 1
    return outcome_for(seat, world) if world.result else 0, length
