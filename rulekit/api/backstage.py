"""The one door to what a `Game` keeps private, for rulekit's own tools. It is no part of the public API."""

from __future__ import annotations

from rulekit.api.game import Game
from rulekit.api.rulebook import Rulebook
from rulekit.engine.machine import Machine


def rulebook_of(game: Game) -> Rulebook:
    return game._rules


def machine_of(game: Game) -> Machine:
    """The machine itself, with every secret. What is done to it is done to the game."""
    return game._machine


def replace_machine(game: Game, machine: Machine) -> None:
    """Moves the game to another position under the same rules."""
    game._machine = machine
