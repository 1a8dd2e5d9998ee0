"""Deals a job out in batches, and adds up what comes back in the order of the games."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from rulekit.problems import RulekitError
from rulekit.workshop.simulation.jobs import Batch, Job, play_long_shots
from rulekit.workshop.simulation.tallies import Tally

_BATCH_SECONDS = 0.3
_BATCHES_A_WORKER = 4


class WorkersLost(RulekitError):
    """The games cannot go on, through no fault of theirs."""


@dataclass(frozen=True)
class Workers:
    count: Callable[[], int]
    submit: Callable[[Job, range], Callable[[], Batch]]
    """Gives what waits for the batch. Either may raise WorkersLost."""


@dataclass(frozen=True)
class Run:
    job: Job
    asked: int
    tallies: list[Tally]
    """One for each variant. They hold the first so many games: a run cut short equals a shorter one."""
    interrupted: bool = False
    trouble: str = ""
    """Why the workers stopped."""
    untried: int = 0
    """Outcomes of chance that came up in no game, and that there was no time to rig."""

    @property
    def games(self) -> int:
        return self.tallies[0].games


def run_job(
    job: Job,
    games: int,
    hire: AbstractContextManager[Workers],
    progress: Callable[[int], None] = lambda _: None,
) -> Run:
    """Ctrl-C and lost workers end it early, with what was finished."""
    run = _play(job.portable(), games, hire, progress)
    try:
        return replace(run, untried=play_long_shots(run.job, run.tallies))
    except KeyboardInterrupt:
        return replace(run, interrupted=True, untried=sum(len(t.luck.missed()) for t in run.tallies))


def _play(
    job: Job, games: int, hire: AbstractContextManager[Workers], progress: Callable[[int], None]
) -> Run:
    tallies = [Tally() for _ in job.variants]
    waiting: deque[Callable[[], Batch]] = deque()
    dealt, seconds = 0, 0.0
    try:
        with hire as workers:
            while (done := tallies[0].games) < games:
                room = _BATCHES_A_WORKER * workers.count()
                while dealt < games and len(waiting) < room:
                    size = min(int(_BATCH_SECONDS * done / seconds) if seconds else 1, 4 * done)
                    size = max(1, min(size, (games - dealt) // room))
                    waiting.append(workers.submit(job, range(dealt, dealt + size)))
                    dealt += size
                batch = waiting.popleft()()
                tallies = [sum_ + more for sum_, more in zip(tallies, batch.tallies, strict=True)]
                seconds += batch.seconds
                progress(tallies[0].games)
    except KeyboardInterrupt:
        return Run(job, games, tallies, interrupted=True)
    except WorkersLost as error:
        return Run(job, games, tallies, trouble=str(error))
    return Run(job, games, tallies)
