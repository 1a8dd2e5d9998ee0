"""One way to read a stretch of words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulekit.cardtext.parser.grammar import Production


@dataclass(frozen=True, slots=True)
class Derivation:
    """A phrase that covers the words from `first` up to `last`, with what is in its slots."""

    production: Production
    inner: tuple[Derivation, ...]
    first: int
    last: int
    meaning: int
    """Equal where two derivations differ only in which wording they took."""
    cost: int


Way = tuple[Derivation, ...]
"""Phrases that lie side by side."""


def cost_of(way: Sequence[Derivation]) -> int:
    return sum(derivation.cost for derivation in way)
