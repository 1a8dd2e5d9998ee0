"""A run's work as plain data, which any process can do any part of."""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulekit.api import Rules
from rulekit.definition.files.bundle import Bundle
from rulekit.engine.chance import seeded
from rulekit.engine.happenings import outcomes
from rulekit.engine.log import entries
from rulekit.workshop import fault_saves
from rulekit.workshop.simulation.arena import Arena, PlayedGame
from rulekit.workshop.simulation.long_shots import Luck, Odds
from rulekit.workshop.simulation.tallies import FailedGame, Tally

_here = threading.local()
_WORK_ON_LONG_SHOTS = 5_000
_GAMES_FOR_A_LONG_SHOT = 20
"""When that work is spent, a run still gets one for so many of its games."""


@dataclass(frozen=True)
class Variant:
    """One version of the game. It carries its sources, so a worker needs none of its files."""

    bundle: Bundle
    options: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Job:
    """Every variant plays the same seeds."""

    variants: tuple[Variant, ...]
    seats: tuple[str, ...]
    seed: int

    def seed_of(self, game: int) -> int:
        """Hashed, so that runs with neighbouring seeds share no games."""
        return seeded(seeded(self.seed) + game) >> 16

    def portable(self) -> Job:
        """Without paths, which mean nothing on another machine."""
        variants = (replace(v, bundle=Bundle.from_json(v.bundle.as_json())) for v in self.variants)
        return replace(self, variants=tuple(variants))


@dataclass(frozen=True)
class Batch:
    tallies: list[Tally]
    seconds: float


def arenas(job: Job) -> list[Arena]:
    """Compiled once in each thread that works on the job. Raises DefinitionError and SetupError."""
    if getattr(_here, "job", None) != job:
        _here.arenas = [Arena(Rules(v.bundle), job.seats, dict(v.options)) for v in job.variants]
        _here.job = job
    return list(_here.arenas)


def play_batch(job: Job, games: range) -> Batch:
    ready = arenas(job)
    tallies, began = [Tally() for _ in ready], time.perf_counter()
    for game in games:
        seed = job.seed_of(game)
        matches = [_heard(arena, seed, game, tally.luck) for arena, tally in zip(ready, tallies, strict=True)]
        for arena, match, tally in zip(ready, matches, tallies, strict=True):
            tally.note(match, matches[0])
            _note_failure(arena.rules, match, seed, tally)
    return Batch(tallies, time.perf_counter() - began)


def _heard(arena: Arena, seed: int, game: int, luck: Luck) -> PlayedGame:
    draws: list[Odds] = []
    match = arena.play(seed, luck.listener(game, arena.rules.program.cards, draws))
    # A rule that failed leaves its draws out of the log.
    luck.came.update(zip(draws, outcomes(entries(match.log)), strict=False))
    return match


def play_long_shots(job: Job, tallies: Sequence[Tally]) -> int:
    """Gives each tally its `rigged`. Returns how many outcomes that never came were left untried."""
    missed = dict.fromkeys(shot for tally in tallies for shot in tally.luck.missed())
    shots = [*missed, *dict.fromkeys(shot for tally in tallies for shot in tally.luck.streaks())]
    rigged, work = [Tally() for _ in tallies], 0
    for tally, each in zip(tallies, rigged, strict=True):
        tally.rigged = each
    for tried, shot in enumerate(shots):
        if work > _WORK_ON_LONG_SHOTS and tried * _GAMES_FOR_A_LONG_SHOT >= tallies[0].games:
            return max(len(missed) - tried, 0)
        seed = job.seed_of(shot.game)
        matches = [arena.play(seed, shot.oracle(arena.rules.program.cards)) for arena in arenas(job)]
        work += max(match.work for match in matches)
        for match, tally in zip(matches, rigged, strict=True):
            tally.note(match, matches[0])
    return 0


def _note_failure(rules: Rules, match: PlayedGame, seed: int, tally: Tally) -> None:
    if match.problem is None:
        return
    way = f"{match.problem.place}: {match.problem.message}"
    if known := tally.failures.get(way):
        tally.failures[way] = replace(known, games=known.games + 1)
    else:
        save, seat = (
            (fault_saves.encode(rules, match.before), match.before.seat) if match.before else (None, None)
        )
        tally.failures[way] = FailedGame(match.problem, seed, save, seat, match.option)
