"""Threads share one reader of card text. Slow work gives way to what is more urgent, and begins again."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

Result = TypeVar("Result")

_LOOK_SECONDS = 0.005


class Dropped(Exception):
    """The work was no longer wanted, or its time was up."""


class _GivingWay(Exception):
    pass


@dataclass(frozen=True, eq=False)
class Claim:
    urgency: int = 1
    is_over: Callable[[], bool] = lambda: False


class RightOfWay:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[Claim] = []
        self._is_taken = False

    def do(self, claim: Claim, work: Callable[[Callable[[], None]], Result]) -> Result:
        """`work` gets a function to call often, which breaks it off by raising. Raises Dropped."""

        def look_up() -> None:
            if claim.is_over():
                raise Dropped
            if self._waiting and self._is_outranked(claim):
                raise _GivingWay

        while True:
            self._take(claim)
            try:
                return work(look_up)
            except _GivingWay:
                pass
            finally:
                with self._changed:
                    self._is_taken = False
                    self._changed.notify_all()

    def _is_outranked(self, claim: Claim) -> bool:
        return any(other.urgency > claim.urgency for other in [*self._waiting])

    def _take(self, claim: Claim) -> None:
        with self._changed:
            self._waiting.append(claim)
            try:
                while self._is_taken or self._is_outranked(claim):
                    if claim.is_over():
                        raise Dropped
                    self._changed.wait(_LOOK_SECONDS)
                self._is_taken = True
            finally:
                self._waiting.remove(claim)
