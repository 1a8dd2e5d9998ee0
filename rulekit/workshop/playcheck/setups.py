"""The mixes of players and options that a game can start with."""

from __future__ import annotations

import itertools
import math
import random
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulekit.api import Rules
from rulekit.definition.files.tree import one_line
from rulekit.definition.model import Option
from rulekit.engine.program import Datum
from rulekit.problems import SetupError

_MOST_MIXES = 300
_MOST_NUMBERS = 10


@dataclass(frozen=True)
class Setup:
    players: int
    options: Mapping[str, Datum]
    """Those that differ from their defaults."""

    def __str__(self) -> str:
        """As the flags that give it."""
        pairs = [f"{name}={one_line(value)}" for name, value in self.options.items()]
        return " ".join([f"--players {self.players}", *(f"--option {shlex.quote(pair)}" for pair in pairs)])


def setups(rules: Rules, players: int | None = None, fixed: Mapping[str, str] | None = None) -> list[Setup]:
    """Every mix that the game allows, or a sample that has every value. Raises SetupError if there is none.

    The first few already have each number of players and each value of each option between them.
    """
    allowed, declared = rules.definition.players, rules.definition.options
    counts = [allowed.default, *range(allowed.min, allowed.max + 1)] if players is None else [players]
    free = {str(id): _values(option) for id, option in declared.items() if id not in (fixed or {})}
    found, refusals = {}, []
    for mix in _mixes([list(dict.fromkeys(counts)), *free.values()]):
        changed = {id: value for id, value in zip(free, mix[1:], strict=True) if value != free[id][0]}
        setup = Setup(mix[0], {**(fixed or {}), **changed})
        try:
            rules.opening(setup.players, setup.options)
            found[mix] = setup
        except SetupError as error:
            refusals.append(error)
    if not found:
        raise refusals[0]
    return [found[mix] for mix in _most_varied_first(list(found))]


def _values(option: Option) -> list[Datum]:
    """The default comes first."""
    values: Sequence[Datum] = option.values
    if isinstance(option.default, bool):
        values = [False, True]
    elif not values:
        steps = range(_MOST_NUMBERS)
        values = [option.min + (option.max - option.min) * step // steps[-1] for step in steps]
    return list(dict.fromkeys([option.default, *values]))


def _mixes(axes: list[list[Datum]]) -> list[tuple[Datum, ...]]:
    if math.prod(map(len, axes)) <= _MOST_MIXES:
        return list(itertools.product(*axes))
    plain, luck = [axis[0] for axis in axes], random.Random(0)
    one_changed = [(*plain[:i], value, *plain[i + 1 :]) for i, axis in enumerate(axes) for value in axis]
    sampled = [tuple(map(luck.choice, axes)) for _ in range(_MOST_MIXES)]
    return list(dict.fromkeys(one_changed + sampled))


def _most_varied_first(mixes: list[tuple[Datum, ...]]) -> list[tuple[Datum, ...]]:
    ordered: list[tuple[Datum, ...]] = []
    unseen = {pair for mix in mixes for pair in enumerate(mix)}
    while unseen:
        ordered.append(max(mixes, key=lambda mix: len(unseen.intersection(enumerate(mix)))))
        unseen.difference_update(enumerate(ordered[-1]))
    return list(dict.fromkeys(ordered + mixes))
