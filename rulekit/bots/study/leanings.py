"""How much a bot leans towards each option before it looks ahead. They play its practice and its playouts."""

from __future__ import annotations

import math
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import TypeAlias

from rulekit.bots.study.hunches import Hunches
from rulekit.engine.machine import Machine
from rulekit.engine.program import verb_of

Trait: TypeAlias = tuple[str, str, int]
"""A decision's name; an option, or its verb and a colon; and a stage of the game, or -1 for all of it."""

_STAGES = 3
_STEP, _LONGEST_STEP = 5.0, 2.5
_DOUBT = 30.0
"""A trait takes half of its step once it has been in question about four times so often."""
_MENUS_KEPT = 20_000


def stage_at(left: float) -> int:
    return min(int(left * _STAGES), _STAGES - 1)


@dataclass(eq=False, slots=True)
class Odds:
    """Of the options of one menu, at one stage of the game."""

    decision: str
    stage: int
    options: tuple[str, ...]
    bounds: list[float]
    """The running sum of the options' weights."""

    def draw(self, luck: float) -> int:
        return bisect(self.bounds, luck * self.bounds[-1])

    def shares(self) -> list[float]:
        return [(high - low) / self.bounds[-1] for low, high in pairwise([0, *self.bounds])]


class Leanings:
    """An option is drawn with odds that grow e-fold with each unit of leaning."""

    def __init__(self, learnt: Mapping[Trait, float], hunches: Hunches) -> None:
        self.learnt, self.hunches = learnt, hunches
        self._weights: dict[tuple[str, int], dict[str, float]] = defaultdict(dict)
        self._odds: dict[tuple[str, int, tuple[str, ...]], Odds] = {}

    def towards(self, decision: str, option: str, stage: int) -> float:
        learnt = sum(self.learnt.get(trait, 0) for trait in _traits(decision, option, stage))
        return self.hunches.towards(decision, option) + learnt

    def odds(self, machine: Machine, stage: int) -> Odds:
        key = (machine.question.name, stage, (*machine.menu,))
        if (odds := self._odds.get(key)) is None:
            decision, _, options = key
            weights = self._weights[decision, stage]
            for option in options:
                if option not in weights:
                    weights[option] = math.exp(self.towards(decision, option, stage))
            odds = Odds(*key, [*accumulate(map(weights.__getitem__, options))])
            if len(self._odds) < _MENUS_KEPT:
                self._odds[key] = odds
        return odds

    def improved(self, lessons: Iterable[tuple[Odds, int, float]]) -> dict[Trait, float]:
        """Each lesson is a choice and how much better than expected things then went, in standard deviations.

        It is a step along the policy gradient, scaled by how much evidence there is for each trait.
        """
        taken: dict[Odds, list[float]] = {}
        times: Counter[Odds] = Counter()
        for odds, index, surprise in lessons:
            if odds not in taken:
                taken[odds] = [0.0] * len(odds.options)
            taken[odds][index] += surprise
            times[odds] += 1
        pull: dict[Trait, float] = defaultdict(float)
        evidence: dict[Trait, float] = defaultdict(float)
        for odds, surprises in taken.items():
            total, count, verbs = sum(surprises), times[odds], defaultdict[str, float](float)
            shares = odds.shares()
            for option, share in zip(odds.options, shares, strict=True):
                verbs[verb_of(option)] += share
            for verb, share in verbs.items():
                evidence[odds.decision, f"{verb}:", -1] += count * share * (1 - share)
            for option, share, surprise in zip(odds.options, shares, surprises, strict=True):
                trait = (odds.decision, option, odds.stage)
                pull[trait] += surprise - share * total
                evidence[trait] += count * share * (1 - share)
        for trait in [*pull]:
            of_verb, of_option, _ = _traits(*trait)
            pull[of_verb] += pull[trait]
            pull[of_option] += pull[trait]
            evidence[of_option] += evidence[trait]
        learnt = dict(self.learnt)
        for trait, force in pull.items():
            step = _STEP * force / (evidence[trait] + _DOUBT)
            learnt[trait] = round(learnt.get(trait, 0) + max(-_LONGEST_STEP, min(step, _LONGEST_STEP)), 2)
        return learnt


def _traits(decision: str, option: str, stage: int) -> tuple[Trait, Trait, Trait]:
    return (decision, f"{verb_of(option)}:", -1), (decision, option, -1), (decision, option, stage)
