"""A run's work as plain data, which any process can do any part of."""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass, replace

from rulekit.api import Rules
from rulekit.definition.bundle import Bundle
from rulekit.engine.chance import seeded
from rulekit.workshop import fault_saves
from rulekit.workshop.simulation.matches import Arena, Match
from rulekit.workshop.simulation.tallies import Failure, Tally

_here = threading.local()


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
        matches = [arena.play(seed) for arena in ready]
        for arena, match, tally in zip(ready, matches, tallies, strict=True):
            tally.note(match, matches[0])
            _note_failure(arena.rules, match, seed, tally)
    return Batch(tallies, time.perf_counter() - began)


def _note_failure(rules: Rules, match: Match, seed: int, tally: Tally) -> None:
    if match.problem is None:
        return
    way = f"{match.problem.place}: {match.problem.message}"
    if known := tally.failures.get(way):
        tally.failures[way] = replace(known, games=known.games + 1)
    else:
        save, seat = (
            (fault_saves.encode(rules, match.before), match.before.seat) if match.before else (None, None)
        )
        tally.failures[way] = Failure(match.problem, seed, save, seat, match.option)
