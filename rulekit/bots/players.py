"""Bots by name, as whatever runs a match seats them.

player = Player("random", rules.program, seat=2, seed=7)
game.choose(player.choose(game._machine))
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from rulekit.bots.brief import Briefing, earlier_this_turn
from rulekit.bots.smart import SmartBot
from rulekit.engine.chance import MASK, seeded
from rulekit.engine.machine import Machine
from rulekit.engine.program import Program
from rulekit.problems import SetupError, did_you_mean, printable


class Bot(Protocol):
    plans: bool
    """Whether a choice may follow from its earlier thinking in the same turn."""

    def choose(self, briefing: Briefing, luck: int) -> str:
        """One of two or more options. `luck` is 64 bits that are fresh for each decision."""


class RandomBot:
    plans = False

    def __init__(self, program: Program) -> None:
        pass

    def choose(self, briefing: Briefing, luck: int) -> str:
        return briefing.unaided[luck * len(briefing.unaided) >> 64]


BOTS: dict[str, Callable[[Program], Bot]] = {"random": RandomBot, "smart": SmartBot}
DEFAULT_BOT = "smart"


class Player:
    """A bot in a seat. Its choice depends only on its seed and on what the seat has seen, so a new Player
    goes on with a resumed or undone match as the old one would have. Seats may share a seed."""

    def __init__(self, name: str, program: Program, seat: int, seed: int) -> None:
        if name not in BOTS:
            raise SetupError(printable(f'There is no bot "{name}". {did_you_mean(name, BOTS)}'.strip()))
        self.name = name
        self._program = program
        self._bot = BOTS[name](program)
        self.plans = self._bot.plans
        self._briefing = Briefing(seat)
        # Hashed apart from the match's own source of chance, which may have been given the same seed.
        self._seed = seeded(seeded(seed) + seat + 1)

    def choose(self, machine: Machine) -> str:
        """The option that the bot takes, when it is this seat's decision. The match is not changed.

        Raises RuleError if the game's advice fails.
        """
        briefing = self._briefing
        before = briefing.choices_made
        briefing.update(machine)
        if self.plans and (briefing.began_again or briefing.choices_made > before + 1):
            self._bot = BOTS[self.name](self._program)
            for then in earlier_this_turn(machine, briefing.seat):
                self._ask(then)
        return self._ask(briefing)

    def _ask(self, briefing: Briefing) -> str:
        if len(briefing.unaided) == 1:
            return briefing.unaided[0]
        return self._bot.choose(briefing, _mixed(self._seed, briefing.choices_made))


def _mixed(seed: int, count: int) -> int:
    """The count-th output of SplitMix64, which needs no state."""
    bits = (seed + (count + 1) * 0x9E3779B97F4A7C15) & MASK
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MASK
    return bits ^ bits >> 31
