"""Workers on this machine."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from rulekit.workshop.simulation.workers import Done, Workers, WorkersLost

_MOST_ON_WINDOWS = 61


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    """Processes are spawned on every system: forking one that has threads can hang."""
    jobs = min(jobs, _MOST_ON_WINDOWS if sys.platform == "win32" else 4 * cores())
    if jobs == 1:
        yield _ThisProcess()
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), begin_work)
    try:
        yield _Pool(pool, jobs)
    finally:
        # Waiting for the games in hand would make Ctrl-C seem dead.
        for process in set(multiprocessing.active_children()) - others:
            process.terminate()
        pool.shutdown()


class _ThisProcess:
    def count(self) -> int:
        return 1

    def submit(self, task: Callable[[], Done]) -> Callable[[], Done]:
        return task


@dataclass(frozen=True)
class _Pool:
    pool: ProcessPoolExecutor
    size: int

    def count(self) -> int:
        return self.size

    def submit(self, task: Callable[[], Done]) -> Callable[[], Done]:
        with _or_lost(), interrupts_held():
            future = self.pool.submit(task)
        return _or_lost()(future.result)


@contextmanager
def _or_lost() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise WorkersLost(
            "A worker process was ended from outside. Is memory short? Try a lower --jobs."
        ) from None


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A process inherits this, so Ctrl-C cannot make it print a traceback while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def begin_work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
