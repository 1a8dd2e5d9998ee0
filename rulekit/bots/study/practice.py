"""Practice games: each round of them fits a worth, and the worth improves the leanings for the next.

It sees only the rules, the number of players and the options, so it can know nothing of a real match.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import chain
from random import Random
from statistics import fmean

import numpy as np
from threadpoolctl import threadpool_limits

from rulekit.bots.study.census import Census, Numbers
from rulekit.bots.study.hunches import Watcher
from rulekit.bots.study.leanings import Leanings, Odds, stage_at
from rulekit.bots.study.lore import Lore
from rulekit.bots.study.scoreboard import Scoreboard
from rulekit.bots.study.worth import Course, Worth, fitted, surprises
from rulekit.bots.trial import attempt, toil
from rulekit.engine.blanks import blanked
from rulekit.engine.machine import Checkpoint, Machine
from rulekit.engine.program import Program

_WARM_UPS, _WORK_OF_A_WARM_UP = 2, 2_500
"""These only form hunches."""
_ROUNDS, _WORK_OF_A_ROUND = 6, 15_000
_ROUNDS_KEPT = 3
"""Older games were played too badly to say what a position is worth now."""
_LONGEST_GAME = 2_000
_LONGEST_STRETCH = 40
_CHOICES_BETWEEN_MOMENTS = 8
"""At most, and at random, so that the moments do not keep step with a game's tricks or rounds."""
_SEED = 0


@dataclass
class _Game:
    moments: list[Machine] = field(default_factory=list)
    """Some starts of turns, and the end."""
    counts: list[Numbers] = field(default_factory=list)
    choices: list[tuple[Odds, int, int, int]] = field(default_factory=list)
    """Each with the seat, and the last moment before it."""


def practise(program: Program, opening: Checkpoint) -> Lore | None:
    """None if the rules fail in every game."""
    with threadpool_limits(1):  # For sums this small, more threads only spin.
        return _Practice(program, opening).lore()


class _Practice:
    def __init__(self, program: Program, opening: Checkpoint) -> None:
        self._start, self._random = Machine(program, opening, 0), Random(_SEED)
        self._census = Census(program, self._start.players)
        self._watcher = Watcher()
        self._leanings = Leanings({}, self._watcher.hunches())
        self._worth: Worth | None = None
        self._board: Scoreboard | None = None
        self._work = 0.0

    def lore(self) -> Lore | None:
        games = []
        for _ in range(_WARM_UPS):
            games += self._games(_WORK_OF_A_WARM_UP, warming_up=True)
            self._leanings = Leanings({}, self._watcher.hunches())
        lore, rounds = None, list[list[Course]]()
        for _ in range(_ROUNDS if games else 0):
            if not (more := self._games(_WORK_OF_A_ROUND)):
                continue
            self._board = board = (
                lore.scoreboard if lore else Scoreboard([game.moments[-1] for game in games + more])
            )
            rounds.append([_course(game, board) for game in more])
            self._worth = worth = fitted(
                [*chain(*rounds[-_ROUNDS_KEPT:])], board.together, self._census.faces_held
            )
            found = [surprises(worth, course) for course in rounds[-1]]
            swing = round(float(np.concatenate(found).std()), 4) or 1.0
            lessons = (
                (odds, index, surprise[moment][seat])
                for game, surprise in zip(more, ((f / swing).round(3).tolist() for f in found), strict=True)
                for odds, index, seat, moment in game.choices
            )
            self._leanings = Leanings(self._leanings.improved(lessons), self._watcher.hunches())
            length = fmean(len(game.choices) for game in more)
            lore = Lore(self._census, board, worth, self._leanings, swing, length)
        return lore

    def _games(self, work: float, warming_up: bool = False) -> list[_Game]:
        games, self._work = [], 0
        while self._work < work:
            self._work += 20
            machine = self._start.copy()
            machine.rng = self._random.getrandbits(64)
            if attempt(machine, None) and (game := self._play(blanked(machine), warming_up)):
                games.append(game)
        return games

    def _play(self, machine: Machine, warming_up: bool) -> _Game | None:
        game, random = _Game(), self._random.random
        turn, due, stage = -1, 0, 0
        for made in range(_LONGEST_GAME):
            if not machine.menu:
                break
            if made >= due and (machine.turn != turn or made >= due + _LONGEST_STRETCH):
                game.moments.append(machine.copy())
                game.counts.append(self._census.of(machine))
                stage = stage_at(float(self._worth.left(game.counts[-1])) if self._worth else 1)
                due = made + 1 + int(random() * _CHOICES_BETWEEN_MOMENTS)
                self._work += 3 + (self._board.toil if self._board else 0)
            turn, before = machine.turn, machine.copy() if warming_up else None
            if len(machine.menu) > 1:
                self._work += 2 * self._watcher.ask_prices(machine)
                odds = self._leanings.odds(machine, stage)
                option = odds.options[index := odds.draw(random())]
                game.choices.append((odds, index, machine.seat, len(game.counts) - 1))
            else:
                (option,) = machine.menu
            if not attempt(machine, option):
                return None
            self._work += toil(machine)
            if before:
                self._watcher.note(before, option, machine)
        game.moments.append(machine)
        return game if game.counts else None


def _course(game: _Game, board: Scoreboard) -> Course:
    return Course(np.array(game.counts), np.array([*map(board.of, game.moments)], dtype=np.float64))
