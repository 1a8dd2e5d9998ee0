"""Trying an option in a sampled world, where a rule may fail without that being anyone's problem."""

from __future__ import annotations

from rulekit.engine.failures import explain
from rulekit.engine.machine import Machine
from rulekit.problems import RuleError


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
