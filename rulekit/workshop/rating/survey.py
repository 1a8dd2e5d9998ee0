"""The sample games, and all that a rating takes from them. Any process can build it from their choices."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from statistics import fmean

from rulekit.api import Rules
from rulekit.bots.brief import Briefing
from rulekit.definition.files.bundle import Bundle
from rulekit.engine.chance import seeded
from rulekit.engine.machine import Machine
from rulekit.problems import RuleError
from rulekit.workshop.rating.entrants import hooked
from rulekit.workshop.rating.holdings import Holding, Holdings, Opening
from rulekit.workshop.rating.outing import Bots, TurnSeen, turns_of
from rulekit.workshop.rating.umpire import Umpire, standing_for, won
from rulekit.workshop.simulation.jobs import Job
from rulekit.workshop.simulation.tallies import FailedGame


@dataclass(frozen=True)
class Sample:
    number: int
    options: tuple[str, ...]
    """All that were chosen. There are none unless the game came to an ending."""


@dataclass(frozen=True)
class Brief:
    job: Job
    samples: tuple[Sample, ...] = ()
    whole_games: bool = False
    """Whether to play every try to the end, even if a position can be judged."""
    scale: tuple[float, float] | None = None
    """Another survey's, for figures that are to stand beside its own. Two fits can differ by half or more."""


@lru_cache(maxsize=1)
def blankable(bundle: Bundle) -> Rules:
    return Rules(bundle, blankable=True)


def begun(job: Job, seed: int) -> Machine:
    rules = blankable(job.variants[0].bundle)
    return Machine(
        rules.program, rules.opening(len(job.seats), dict(job.variants[0].options)), seeded(seed)
    ).begin()


def play_sample(job: Job, number: int, favourite: str | None) -> tuple[Sample, dict[str, FailedGame]]:
    seed = job.seed_of(number)
    bots = Bots(blankable(job.variants[0].bundle), job.seats, seed, favourite)
    try:
        machine = begun(job, seed)
        options = [option for turn in turns_of(machine, bots) for option in turn.options]
    except RuleError as error:
        return Sample(number, ()), bots.failure(error)
    return Sample(number, tuple(options) if machine.result else ()), {}


class Survey:
    def __init__(self, brief: Brief) -> None:
        self.job, self.rules = brief.job, blankable(brief.job.variants[0].bundle)
        games = [self._again(sample) for sample in brief.samples]
        self._games, ends = [game for game, _ in games], [end for _, end in games]
        self.holdings = Holdings(self.rules, self._games)
        together = all(len({won(end, seat) for seat in range(end.players)}) == 1 for end in ends)
        standing = None if brief.whole_games else standing_for(ends, together)
        self.umpire = Umpire(standing, games) if standing else None
        """None if each try is played to the end."""
        self.win_rate = fmean(won(end, seat) for end in ends for seat in range(end.players))
        if self.umpire and brief.scale:
            self.umpire.rate, self.win_rate = brief.scale
        self.scale = (self.umpire.rate, self.win_rate) if self.umpire else None
        """What turns a better standing into a better chance of winning."""
        self.decisions = fmean(len(sample.options) for sample in brief.samples)
        self.hooked = hooked(self.rules)
        self._openings: dict[tuple[Holding, str], list[Opening]] = {}
        self.times_a_game = lru_cache(self.holdings.times_a_game)
        self.bookmarks: dict[Machine, list[Callable[[], Briefing]]] = {}
        """For the start of each turn: all that each seat had witnessed by its checkpoint."""
        for game in self._games if self.umpire else ():
            briefings = [*map(Briefing, range(len(self.job.seats)))]
            for turn in game:
                then = turn.start.at_checkpoint()
                self.bookmarks[turn.start] = [each.update(then).bookmark() for each in briefings]

    def _again(self, sample: Sample) -> tuple[list[TurnSeen], Machine]:
        machine, options = begun(self.job, self.job.seed_of(sample.number)), iter(sample.options)
        return [*turns_of(machine, lambda _: next(options))], machine

    def openings(self, holding: Holding, card: str) -> list[Opening]:
        """Shuffled. Cards that are held alike get the same ones, which makes them easier to tell apart."""
        key = holding, card if holding.way in ("power", "drawn") else ""
        if key not in self._openings:
            found = [each for game in self._games for each in self.holdings.openings(*key, game)]
            self._openings[key] = Random(self.job.seed).sample(found, len(found))
        return self._openings[key]


@lru_cache(maxsize=1)
def survey_for(brief: Brief) -> Survey:
    return Survey(brief)
