"""The names by which a card that is carried out by hand shows in play, and how to take it for a blank."""

from __future__ import annotations

from rulekit.engine.machine import Machine
from rulekit.engine.program import PASS

BY_HAND = "by-hand"
USE_POWER = "use-power"
"""Begins the name of each such decision, and of the option that starts one. No id has a hyphen."""
DONE = "done"
CARD_TEXT = "card's text"
"""In braces, it stands for a card that is to be put into words by its text. No code is spelt so."""
SKIPPED = "by_hand~skipped"
"""A variable that only such a game has. While it is true, those cards do nothing and ask nothing."""


def is_by_hand(name: str) -> bool:
    """For the name of a decision, or for one of a phase's options."""
    return name.startswith(BY_HAND)


def unaided(machine: Machine) -> list[str]:
    """The options of a player who does nothing by hand. There is always one, until the game is over."""
    if SKIPPED not in machine.program.variables or not machine.menu:
        return [*machine.menu]
    if not machine.question.answer:
        return [option for option in machine.menu if not is_by_hand(option)]
    if is_by_hand(machine.question.name):
        return [PASS if PASS in machine.menu else DONE]
    return [*machine.menu]


def blanked(world: Machine) -> Machine:
    """Changes a copy in which things are tried, so that from here on every such card is a blank."""
    if variable := world.program.variables.get(SKIPPED):
        world.menu = {option: world.menu[option] for option in unaided(world)}
        world.set_value(variable, True)
    return world
