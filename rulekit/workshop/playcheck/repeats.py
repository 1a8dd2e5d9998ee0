"""Looks for actions that a player could take again and again, in a turn that would never end."""

from __future__ import annotations

import random

from rulekit.bots.treadmill import endless_habits
from rulekit.engine.blanks import unaided
from rulekit.engine.machine import Machine
from rulekit.engine.program import verb_of
from rulekit.problems import Problem, limits
from rulekit.workshop.playcheck.findings import Finding
from rulekit.workshop.playcheck.random_games import Playout

_MOMENTS = 8
_SHORT_WALK = 200


class Repeats:
    """A short walk finds suspects. Each set of them gets one long walk in a whole check."""

    def __init__(self) -> None:
        self._endless: dict[frozenset[str], bool] = {}

    def find(self, playout: Playout, luck: random.Random) -> Finding | None:
        stops = playout.stops
        moments = [at for at, stop in enumerate(stops) if stop.menu and not stop.question.answer]
        for at in sorted({*moments[:1], *luck.sample(moments, min(_MOMENTS, len(moments)))}):
            if actions := self._culprits(stops[at], luck):
                return playout.found_at(at, _problem(playout, actions))
        return None

    def _culprits(self, stop: Machine, luck: random.Random) -> frozenset[str]:
        """A set of actions that goes on without end, and from which none can be spared."""
        actions = _repeating(stop, frozenset(stop.question.actions), _SHORT_WALK, luck)
        for spared in luck.sample(sorted(actions), len(actions)):
            actions = _repeating(stop, actions - {spared}, _SHORT_WALK, luck) or actions
        if actions and actions not in self._endless:
            self._endless[actions] = bool(_repeating(stop, actions, limits.DECISIONS // 2, luck))
        return actions if self._endless.get(actions) else frozenset()


def _repeating(stop: Machine, actions: frozenset[str], length: int, luck: random.Random) -> frozenset[str]:
    def allowed(machine: Machine) -> list[str]:
        return [each for each in unaided(machine) if machine.question.answer or verb_of(each) in actions]

    habits = endless_habits(stop, allowed, length, luck)
    return frozenset(habit.verb for habit in habits if habit.decision == stop.question.name) & actions


def _problem(playout: Playout, actions: frozenset[str]) -> Problem:
    ids = [action.id for action in playout.rules.definition.actions.values() if action.id in actions]
    named = " and ".join(f'"{id}"' for id in ids)
    return Problem(
        "endless-play",
        ids[0].place,
        f"endless turn: the action{'s' * (len(ids) > 1)} {named} can be repeated without end",
        'Does it need a "cost", or a "when" that limits it, such as a variable with "resets: turn"?',
    )
