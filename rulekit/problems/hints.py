"""Advice that goes with a problem."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from typing import Self

from rulekit.problems.fixes import Repair
from rulekit.problems.listener import CARET, LISTENER
from rulekit.problems.places import Place


class Hint(str):
    """Advice that knows the repairs which it describes."""

    repairs: tuple[Repair, ...]

    def __new__(cls, advice: str, *repairs: Repair) -> Self:
        hint = super().__new__(cls, advice)
        hint.repairs = repairs
        return hint


def joined(*hints: str, by: str = "\n") -> Hint:
    """One after another, with all their repairs."""
    repairs = (repair for hint in hints if isinstance(hint, Hint) for repair in hint.repairs)
    return Hint(by.join(filter(None, hints)), *repairs)


def respelt(word: str, spelling: str, at: Place | None = None) -> Hint:
    return Hint(f'Did you mean "{spelling}"?', Repair(word, spelling, at))


def nearest(word: str, known: Iterable[str]) -> str:
    """The known word that is spelt most like it, if any is close."""
    names = {name.casefold(): name for name in map(str, known)}
    if CARET in word and (listener := LISTENER.get()):
        listener.names(word, names.values())
    word = word.casefold()[:100]
    # Among very many names, comparing each would take seconds.
    near = names if len(names) <= 1000 else [name for name in names if name[:2] == word[:2]][:100]
    return next((names[close] for close in difflib.get_close_matches(word, near, n=1, cutoff=0.7)), "")


def respelling(word: str, known: Iterable[str], at: Place | None = None) -> str:
    """A hint that names the nearest known word, if any is close."""
    return respelt(word, spelling, at) if (spelling := nearest(word, known)) else ""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A hint that names the nearest known word, or all of them if they are few."""
    names = {name.casefold(): name for name in map(str, known)}.values()
    return respelling(word, names) or (f"It can be: {', '.join(names)}." if 0 < len(names) <= 12 else "")
