"""Finds what a player meant by a few typed words."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

Meant = TypeVar("Meant")
Spelt = tuple[str, ...]


def words_of(text: str) -> Spelt:
    """Without case, accents' encodings, full-width forms or punctuation. A minus stays on a number,
    and a symbol such as a suit is a word."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("'", "").replace("’", "")
    return tuple(re.findall(r"(?<!\w)-\d+|[^\W_]+|[\u2600-\u27bf]", text))


class Spellings(Generic[Meant]):
    """Things, each with the names that it goes by. The first is the one to suggest."""

    def __init__(self, names: Mapping[Meant, Iterable[str]]) -> None:
        self._names = {thing: [*filter(None, map(words_of, each))] for thing, each in names.items()}

    def exactly(self, typed: str) -> list[Meant]:
        wanted = _run_together(words_of(typed))
        return self._having(lambda name: _run_together(name) == wanted)

    def find(self, typed: str) -> list[Meant]:
        """Those that fit best: by a whole name, by its start, or by the starts of some of its words."""
        wanted = words_of(typed)
        if not wanted:
            return []
        return (
            self.exactly(typed)
            or self._having(lambda name: _starts(name[0], wanted[0]) and _in_order(wanted[1:], name[1:]))
            or self._having(lambda name: _in_order(wanted, name))
        )

    def nearest(self, typed: str) -> list[Meant]:
        known = {" ".join(name): thing for thing, names in self._names.items() for name in names}
        return [
            known[name] for name in difflib.get_close_matches(" ".join(words_of(typed))[:100], known, 1, 0.7)
        ]

    def _having(self, fits: Callable[[Spelt], bool]) -> list[Meant]:
        return [thing for thing, names in self._names.items() if any(map(fits, names))]


def _run_together(words: Spelt) -> str:
    """Two numbers stay apart: `1 11` is not `11 1`."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def _starts(word: str, typed: str) -> bool:
    """A number is never cut short: `h1` is not the start of `h12`."""
    return word.startswith(typed) and not (typed[-1].isdigit() and word[len(typed) :][:1].isdigit())


def _in_order(wanted: Spelt, name: Spelt) -> bool:
    left = iter(name)
    return all(any(_starts(word, typed) for word in left) for typed in wanted)
