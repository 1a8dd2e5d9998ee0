"""Deals a job out in batches, and adds up what comes back in the order of the games."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from functools import partial

from rulekit.workshop.simulation.intervals import ALPHA
from rulekit.workshop.simulation.jobs import Batch, Job, play_batch, play_long_shots
from rulekit.workshop.simulation.tallies import Tally
from rulekit.workshop.simulation.workers import Stop, Workers, WorkersLost

_BATCH_SECONDS = 0.3
_BATCHES_A_WORKER = 4


@dataclass(frozen=True)
class Stopping:
    """Lets a run end as soon as it can tell."""

    looks: tuple[int, ...]
    """The numbers of games after which that is asked."""
    can_tell: Callable[[Sequence[Tally], float], bool]
    """Takes the tallies and alpha."""

    @property
    def alpha(self) -> float:
        """Each look gets an equal share, so the intervals hold wherever the run stops."""
        return ALPHA / len(self.looks)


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
    stopping: Stopping | None = None

    @property
    def alpha(self) -> float:
        return self.stopping.alpha if self.stopping else ALPHA

    @property
    def games(self) -> int:
        return self.tallies[0].games


def run_job(
    job: Job,
    games: int,
    hire: AbstractContextManager[Workers],
    progress: Callable[[int], None] = lambda _: None,
    stopping: Stopping | None = None,
) -> Run:
    """Ctrl-C, `Stop` and lost workers end it early, with what was finished."""
    run = replace(_play(job.portable(), games, hire, progress, stopping), stopping=stopping)
    try:
        return replace(run, untried=play_long_shots(run.job, run.tallies))
    except KeyboardInterrupt:
        return replace(run, interrupted=True, untried=sum(len(t.luck.missed()) for t in run.tallies))


def _play(
    job: Job,
    games: int,
    hire: AbstractContextManager[Workers],
    progress: Callable[[int], None],
    stopping: Stopping | None,
) -> Run:
    tallies = [Tally() for _ in job.variants]
    waiting: deque[Callable[[], Batch]] = deque()
    dealt, seconds, looks = 0, 0.0, stopping.looks if stopping else ()
    try:
        with hire as workers:
            while (done := tallies[0].games) < games:
                room = _BATCHES_A_WORKER * workers.count()
                while dealt < games and len(waiting) < room:
                    size = min(int(_BATCH_SECONDS * done / seconds) if seconds else 1, 4 * done)
                    until = next((look for look in looks if look > dealt), games)
                    size = max(1, min(size, (until - dealt) // room))
                    waiting.append(workers.submit(partial(play_batch, job, range(dealt, dealt + size))))
                    dealt += size
                batch = waiting.popleft()()
                tallies = [sum_ + more for sum_, more in zip(tallies, batch.tallies, strict=True)]
                seconds += batch.seconds
                progress(done := tallies[0].games)
                if stopping and done in looks and stopping.can_tell(tallies, stopping.alpha):
                    return Run(job, done, tallies)
    except (KeyboardInterrupt, Stop):
        return Run(job, games, tallies, interrupted=True)
    except WorkersLost as error:
        return Run(job, games, tallies, trouble=str(error))
    return Run(job, games, tallies)
