"""Choosing with no advice: try each option, play on, and see which does best.

A short game is played out at random. In a longer one the bot's leanings play a round, and its worth judges.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from rulekit.bots.outcomes import outcome_for
from rulekit.bots.picks import Pick
from rulekit.bots.study.known_games import SHORT
from rulekit.bots.trial import attempt, toil
from rulekit.engine.chance import mixed
from rulekit.engine.machine import Machine

if TYPE_CHECKING:
    from rulekit.bots.study.lore import Lore

Playout: TypeAlias = Callable[[Machine, str, int], tuple[float, float]]
"""Takes a world to use up, an option and luck. Gives how well it went, and the work that it took."""

_ROUNDS = 3
"""After each, the worse half of the options is dropped."""
_WORLDS = 24
_WORK_FOR_EACH_EFFORT = 2
_USUAL_CARDS = 130
"""With more, each step takes longer."""
_EFFORT_A_WORLD = 160
"""Making up a world takes as long as many playouts, so each serves several."""
_CHOICES_A_TURN = 30
_WORK_OF_JUDGING = 4
_OUT_OF_REACH = 1.0
"""An option is dropped once it trails by so many usual swings in one try, or on average by half in four."""
_TRUST_IN_HUNCHES, _TRUST_IN_HABITS = 0.1, 0.03
"""The head start for each unit of leaning, as a share of the usual swing. What practice has added to a hunch
is partly luck, and knows nothing of the position."""
_MIDDLING, _THOROUGH = 100, 10
_FEW_OPTIONS = 3
"""In a game of no more choices, so few options get more effort, and are played out to show late gains."""
_CLOSE_LOOK = 8
"""Of more options than this, the best are first picked out by playing only this turn."""


def best_to_the_end(worlds: Iterator[Machine], options: list[str], effort: int, random: Random) -> Pick:
    return _contest(cycle(islice(worlds, _WORLDS)), dict.fromkeys(options, 0.0), _at_random, effort, random)


def best_by_lore(
    worlds: Iterator[Machine], options: list[str], lore: Lore, effort: int, random: Random, hasty: bool
) -> Pick:
    supply = cycle(islice(worlds, max(1, effort // _EFFORT_A_WORLD)))
    world = next(supply)
    left = effort * _WORK_FOR_EACH_EFFORT / max(1, len(world.program.cards) / _USUAL_CARDS)
    stage = lore.stage(world)
    starts = {option: _head_start(lore, world.question.name, option, stage) for option in options}
    if len(starts) > _CLOSE_LOOK:
        glances, luck = {}, random.getrandbits(64)
        for option in sorted(starts, key=starts.__getitem__, reverse=True):
            worth, work = _by_lore(lore, stage, 1, world.copy(), option, luck)
            glances[option], left = worth + starts[option], left - work / 2
            if left < 0 and len(glances) > 1:
                break
        starts = {o: starts[o] for o in sorted(glances, key=glances.__getitem__, reverse=True)[:_CLOSE_LOOK]}
    turns = world.players
    if lore.length <= _MIDDLING and len(options) <= _FEW_OPTIONS and not hasty:
        turns, left = _MIDDLING, left * _THOROUGH
    return _contest(
        supply, starts, partial(_by_lore, lore, stage, turns), left, random, _OUT_OF_REACH * lore.swing
    )


def _head_start(lore: Lore, decision: str, option: str, stage: int) -> float:
    hunch = lore.leanings.hunches.towards(decision, option)
    habit = lore.leanings.towards(decision, option, stage) - hunch
    return lore.swing * (_TRUST_IN_HUNCHES * hunch + _TRUST_IN_HABITS * habit)


def _contest(
    worlds: Iterator[Machine],
    starts: dict[str, float],
    playout: Playout,
    effort: float,
    random: Random,
    reach: float = math.inf,
) -> Pick:
    """The options are always compared in the same worlds, with the same luck. Each has its head start."""
    totals, spent, tries = dict.fromkeys(starts, 0.0), 0.0, 0
    went: dict[str, list[float]] = {option: [] for option in starts}
    ranked, differed = random.sample([*starts], len(starts)), playout is _at_random
    for round in range(1, _ROUNDS + 1):
        # Options that come to just the same, such as two orders of doing things, need no more tries.
        while (spent < effort * round / _ROUNDS or not tries) and (differed or tries < 2) and len(ranked) > 1:
            world, luck, tries = next(worlds), random.getrandbits(64), tries + 1
            for option in ranked:
                outcome, work = playout(world.copy(), option, luck)
                totals[option] += outcome + starts[option]
                went[option].append(outcome)
                spent += work
            differed |= len({went[option][-1] for option in ranked}) > 1
            ranked.sort(key=lambda o: (totals[o], starts[o]), reverse=True)
            rival, least = ranked[1], totals[ranked[0]] - reach * math.sqrt(tries)
            ranked = [option for option in ranked if totals[option] >= least]
        del ranked[max(2, (len(ranked) + 1) // 2) :]
    leads = [own - other for own, other in zip(went[ranked[0]], went[rival], strict=True)]
    record = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    if not any(record) and starts[ranked[0]] == starts[rival]:
        return Pick(ranked[0], "any", rival=rival)
    return Pick(ranked[0], "playouts" if sum(leads) > 0 else "habit", "", tries, rival, record)


def _at_random(world: Machine, option: str, luck: int) -> tuple[float, float]:
    seat, length, world.rng = world.seat, 1, luck
    while attempt(world, option) and world.menu and length < 5 * SHORT:
        option = [*world.menu][mixed(luck, length) * len(world.menu) >> 64]
        length += 1
    return outcome_for(seat, world) if world.result else 0, length


def _by_lore(
    lore: Lore, stage: int, turns: int, world: Machine, option: str, luck: int
) -> tuple[float, float]:
    """Luck starts afresh with each turn, so that it stays the same after turns that went differently."""
    seat, start, work = world.seat, world.copy(), _WORK_OF_JUDGING + lore.scoreboard.toil
    turn, last, world.rng, odds = world.turn, world.turn + turns, luck, lore.leanings.odds
    dice = mixed(luck, turn)
    for _ in range(_CHOICES_A_TURN * turns):
        if not attempt(world, option):
            return lore.worth_to(seat, start) - lore.swing, work
        work += toil(world)
        if not world.menu or world.turn >= last:
            break
        if world.turn != turn:
            turn = world.turn
            dice = world.rng = mixed(luck, turn)
        if len(world.menu) == 1:
            (option,) = world.menu
        else:
            dice, offer = mixed(dice, 0), odds(world, stage)
            option = offer.options[offer.draw(dice / 2**64)]
    return lore.worth_to(seat, world), work
