"""All that practice has taught."""

from __future__ import annotations

from dataclasses import dataclass

from rulekit.bots.study.census import Census
from rulekit.bots.study.leanings import Leanings, stage_at
from rulekit.bots.study.scoreboard import Scoreboard
from rulekit.bots.study.worth import Worth
from rulekit.engine.machine import Machine


@dataclass(frozen=True)
class Lore:
    census: Census
    scoreboard: Scoreboard
    worth: Worth
    leanings: Leanings
    swing: float
    """How much a seat's worth usually changes over a few turns."""
    length: float
    """How many choices a game has."""

    def worth_to(self, seat: int, machine: Machine) -> float:
        """In the game's own points. It is meant for the start of a turn, and for the end of the game."""
        scores = self.scoreboard.of(machine)
        lead = scores[seat] - (0 if self.worth.together else sum(scores) / len(scores))
        return lead if machine.result else lead + self.worth.to_come(seat, self.census.of(machine))

    def stage(self, machine: Machine) -> int:
        return stage_at(float(self.worth.left(self.census.of(machine))))
