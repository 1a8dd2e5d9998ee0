"""A run's work as plain data, which any process can do any part of."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rulekit.api.rules import Rules, rules_for
from rulekit.bots.players import DEFAULT_BOT
from rulekit.definition.files.bundle import Bundle
from rulekit.engine.chance import seeded
from rulekit.engine.log import entries, outcomes
from rulekit.problems import RulekitError, counted
from rulekit.workshop.simulation.arena import Arena, PlayedGame
from rulekit.workshop.simulation.long_shots import Luck, Odds
from rulekit.workshop.simulation.tallies import Tally, failed_game, way_of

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

    @classmethod
    def of(
        cls,
        versions: Sequence[Rules],
        players: int | None,
        seats: Sequence[str] | None,
        options: Mapping[str, str],
        seed: int,
    ) -> Job:
        """Raises RulekitError unless every version can start with these players and options."""
        players = players or versions[0].definition.players.default
        if any(not it.definition.players.min <= players <= it.definition.players.max for it in versions[1:]):
            raise RulekitError(
                f"Not every version is for {counted(players, 'player')}, and all must have the same seats. "
                'Give --players, or to see what their number does, run "rulekit simulate" with each.'
            )
        known = {id for rules in versions for id in rules.definition.options}
        variants = []
        for rules in versions:
            # An option that a mod adds means nothing to the game without it.
            own = {id: it for id, it in options.items() if id in rules.definition.options or id not in known}
            rules.opening(players, own)
            variants.append(Variant(rules.bundle, tuple(own.items())))
        return cls(tuple(variants), tuple(seats or [DEFAULT_BOT] * players), seed)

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


@lru_cache(maxsize=1)
def arenas(job: Job) -> tuple[Arena, ...]:
    """Compiled once in each process that works on the job. Raises DefinitionError and SetupError."""
    paired = len(job.variants) > 1
    return tuple(
        Arena(rules_for(each.bundle), job.seats, dict(each.options), paired) for each in job.variants
    )


def play_batch(job: Job, games: range) -> Batch:
    ready = arenas(job)
    tallies, began = [Tally() for _ in ready], time.perf_counter()
    for game in games:
        seed = job.seed_of(game)
        results = [_heard(arena, seed, game, tally.luck) for arena, tally in zip(ready, tallies, strict=True)]
        for arena, played, tally in zip(ready, results, tallies, strict=True):
            tally.note(played, results[0])
            _note_failure(arena.rules, played, seed, tally)
    return Batch(tallies, time.perf_counter() - began)


def _heard(arena: Arena, seed: int, game: int, luck: Luck) -> PlayedGame:
    draws: list[Odds] = []
    played = arena.play(seed, luck.listener(game, arena.rules.program.cards, draws))
    # A rule that failed leaves its draws out of the log.
    luck.came.update(zip(draws, outcomes(entries(played.log)), strict=False))
    return played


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
        results = [arena.play(seed, shot.oracle(arena.rules.program.cards)) for arena in arenas(job)]
        work += max(played.work for played in results)
        for played, tally in zip(results, rigged, strict=True):
            tally.note(played, results[0])
    return 0


def _note_failure(rules: Rules, played: PlayedGame, seed: int, tally: Tally) -> None:
    if played.problem is None:
        return
    way = way_of(played.problem)
    if known := tally.failures.get(way):
        tally.failures[way] = replace(known, games=known.games + 1)
    else:
        tally.failures[way] = failed_game(rules, played.problem, seed, played.before, played.option)
