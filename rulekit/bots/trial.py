"""Trying an option in a sampled world, where a rule may fail without that being anyone's problem."""

from __future__ import annotations

from rulekit.engine.failures import explain
from rulekit.engine.machine import Machine
from rulekit.problems import RuleError

_LIGHT_STEPS = 150
"""Rules are charged for steps with much to spare, so only those past these say anything of time."""


def attempt(world: Machine, option: str | None) -> bool:
    """Takes the option, or with None begins from the checkpoint. After False the world is of no use."""
    try:
        if option is None:
            world.begin()
        else:
            world.take(option)
    except Exception as error:
        if isinstance(explain(world.program, error, ()), RuleError):
            return False
        raise
    return True


def toil(world: Machine) -> float:
    """Roughly what the last choice took, where a simple one takes 1. It is a count, not a time."""
    return 1 + len(world.menu) / 12 + max(world.steps_taken - _LIGHT_STEPS, 0) / 20
