"""Lets an editor overhear a load, so that what it offers and explains is just what the checks accept.

To learn what could stand at the cursor, it types `CARET` there. Whichever check then fails to know that
name has all the names that it does know at hand, for its spelling hint.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

CARET = "\N{CYRILLIC LETTER MULTIOCULAR O}"
"""A letter, so that it is a sound key, id and name wherever it stands."""


class Listener:
    def keywords(self, words: Iterable[str]) -> None:
        """The code has been read as far as the caret, where one of these could come."""

    def names(self, written: str, known: Iterable[str]) -> None:
        """One of these was expected in place of what is written, which has the caret in it."""

    def checked(self, node: Any, result: Any, scope: Mapping[str, Any]) -> None:
        """A node of code, its typed value if it has one, and the local names around it."""


LISTENER: ContextVar[Listener | None] = ContextVar("listener", default=None)


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = LISTENER.set(listener)
    try:
        yield
    finally:
        LISTENER.reset(token)
