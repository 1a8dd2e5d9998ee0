"""Says how a seat stands at the start of a turn, and what that is worth in chance of winning."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from rulekit.bots.notebook import Notebooks
from rulekit.bots.study.known_games import lore_for
from rulekit.engine.machine import Machine
from rulekit.engine.primitives import NOTEBOOK
from rulekit.workshop.rating.holdings import SampleGame

Standing = Callable[[Machine, int], float]

_PRIOR_GAMES = 1.0
"""The fit leans, as much as this many games would, towards a lead being good."""


def standing_for(finished: Sequence[Machine], together: bool) -> Standing | None:
    """By the game's advice on positions, or else by the bots' own worth. None if only the end can tell."""
    if finished[0].program.advice.positions:
        return _advised if together else _advised_lead
    lore = lore_for(finished[0])
    if lore is None or not lore.scoreboard.has_scores:
        return None
    return lambda machine, seat: lore.worth_to(seat, machine)


def _advised(machine: Machine, seat: int) -> float:
    shelf = Notebooks()
    token = NOTEBOOK.set(lambda card, zone: shelf.of(machine, seat).may_be_in(card, zone))
    try:
        return machine.total(machine.program.advice.positions, seat)
    finally:
        NOTEBOOK.reset(token)


def _advised_lead(machine: Machine, seat: int) -> float:
    worths = [_advised(machine, each) for each in range(machine.players)]
    return worths[seat] - fmean(worths)


class Reading(NamedTuple):
    standing: float | None
    """None once the game is over."""
    chance: float


class Umpire:
    """A logistic regression of winning on the standing and the turn, over the sample games."""

    def __init__(self, standing: Standing, games: Sequence[tuple[SampleGame, Machine]]) -> None:
        self._standing = standing
        rows = [
            (standing(turn.start, seat), turn.start.turn, won(end, seat), 1 / len(game) / end.players)
            for game, end in games
            for turn in game
            for seat in range(end.players)
        ]
        worths, turns, wins, weights = map(np.array, zip(*rows, strict=True))
        self._centres = fmean(worths), fmean(turns)
        self._scales = pstdev(worths.tolist()) or 1.0, pstdev(turns.tolist()) or 1.0
        standardised = (np.stack([worths, turns], axis=1) - self._centres) / self._scales
        inputs = np.column_stack([np.ones(len(rows)), standardised])
        prior, fit = np.array([0.0, 1.0, 0.0]), np.zeros(3)
        pull = _PRIOR_GAMES / 4 * np.eye(3)
        with threadpool_limits(1):
            for _ in range(25):
                chances = 1 / (1 + np.exp(-np.clip(inputs @ fit, -30, 30)))
                slopes = weights * chances * (1 - chances)
                force = inputs.T @ (weights * (wins - chances)) - pull @ (fit - prior)
                fit += np.clip(np.linalg.solve(inputs.T * slopes @ inputs + pull, force), -1, 1)
        self._fit = fit.round(5).tolist()
        self._fit[1] = max(self._fit[1], 0.2)
        self.rate = float(f"{self._fit[1] / self._scales[0] * slopes.sum() / weights.sum():.5g}")
        """The chance of winning that one more unit of standing gives, on average."""

    def reading(self, machine: Machine, seat: int) -> Reading:
        if machine.result:
            return Reading(None, won(machine, seat))
        worth = self._standing(machine, seat)
        parts = (
            1,
            *(
                (x - mean) / sd
                for x, mean, sd in zip((worth, machine.turn), self._centres, self._scales, strict=True)
            ),
        )
        odds = sum(weight * part for weight, part in zip(self._fit, parts, strict=True))
        return Reading(worth, 1 / (1 + math.exp(-max(-30, min(odds, 30)))))

    def gain(self, one: Reading, other: Reading) -> float:
        """How much better the chance of winning is by the one than by the other."""
        if one.standing is None or other.standing is None:
            return one.chance - other.chance
        return self.rate * (one.standing - other.standing)


def won(machine: Machine, seat: int) -> int:
    return int(bool(machine.result and seat in machine.result[1]))
