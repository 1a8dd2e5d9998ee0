"""Workers on a Dask cluster. If one dies, Dask runs its tasks again, and they give the same."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from rulekit.problems import printable
from rulekit.workshop.simulation.workers import Done, Workers, WorkersLost

CONNECT_SECONDS = 10
WORKER_SECONDS = 60
"""How long the cluster may be without any worker."""


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise WorkersLost(
            '--scheduler needs Dask. Install it with: pip install "dask[distributed]"'
        ) from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        words = f'I cannot reach a Dask scheduler at "{address}". An address looks like tcp://HOST:8786.'
        raise WorkersLost(printable(words)) from None
    with client:
        yield _Cluster(client)


class _Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads, self._asked = 0, float("-inf")

    def count(self) -> int:
        """Workers come and go, so it asks again now and then."""
        if time.monotonic() - self._asked > 2:
            with self._or_lost():
                self._threads, self._asked = sum(self._client.nthreads().values()), time.monotonic()
        return max(self._threads, 1)

    def submit(self, task: Callable[[], Done]) -> Callable[[], Done]:
        with self._or_lost():
            return partial(self._result, self._client.submit(task, pure=False))

    def _result(self, future: Any) -> Any:
        manned = time.monotonic()
        while time.monotonic() - manned < WORKER_SECONDS:
            with self._or_lost():
                try:
                    return future.result(timeout=1)
                except TimeoutError:
                    manned = time.monotonic() if self._client.nthreads() else manned
        raise WorkersLost(f"The cluster has had no worker for {WORKER_SECONDS} seconds.")

    @contextmanager
    def _or_lost(self) -> Iterator[None]:
        """Dask raises many sorts of error, its own and those of other machines."""
        try:
            yield
        except Exception as error:
            cause = printable(f"{type(error).__name__}: {error}"[:300])
            advice = "The scheduler and every worker must be running, with this version of rulekit installed."
            raise WorkersLost(f"The cluster could not go on ({cause}). {advice}") from None
