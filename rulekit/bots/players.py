"""Bots by name, as whatever runs a match seats them.

player = Player("random", rules.program, seat=2, seed=7)
game.choose(player.choose(game._machine))
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from rulekit.bots.brief import Briefing, earlier_this_turn
from rulekit.bots.picks import USUAL, Manner, Pick
from rulekit.bots.smart import SmartBot
from rulekit.engine.chance import by_lot, mixed, seeded
from rulekit.engine.machine import Machine
from rulekit.engine.program import Program
from rulekit.problems import SetupError, did_you_mean, printable


class Bot(Protocol):
    plans: bool
    """Whether a choice may follow from its earlier thinking in the same turn."""

    def choose(self, briefing: Briefing, luck: int) -> Pick:
        """One of two or more options. `luck` is 64 bits that are fresh for each decision."""


class RandomBot:
    plans = False

    def __init__(self, program: Program, manner: Manner) -> None:
        self._paired = manner.paired

    def choose(self, briefing: Briefing, luck: int) -> Pick:
        options = briefing.unaided
        return Pick(options[by_lot(luck, options) if self._paired else luck * len(options) >> 64], "any")


BOTS: dict[str, Callable[[Program, Manner], Bot]] = {"random": RandomBot, "smart": SmartBot}
DEFAULT_BOT = "smart"


class Player:
    """A bot in a seat. Its choice depends only on its seed and on what the seat has seen, so a new Player
    goes on with a resumed or undone match as the old one would have. Seats may share a seed."""

    def __init__(self, name: str, program: Program, seat: int, seed: int, manner: Manner = USUAL) -> None:
        if name not in BOTS:
            raise SetupError(printable(f'There is no bot "{name}". {did_you_mean(name, BOTS)}'.strip()))
        self.name = name
        self._program, self._manner = program, manner
        self._bot = BOTS[name](program, manner)
        self._briefing = Briefing(seat)
        # Hashed apart from the match's own source of chance, which may have been given the same seed.
        self._seed = seeded(seeded(seed) + seat + 1)

    def brief(self, briefing: Briefing) -> None:
        """Spares it reading the match so far. Its choices are the same."""
        self._briefing = briefing

    def choose(self, machine: Machine) -> str:
        return self.pick(machine).option

    def pick(self, machine: Machine) -> Pick:
        """The option that the bot takes, when it is this seat's decision. The match is not changed.

        Raises RuleError if the game's advice fails.
        """
        briefing = self._briefing
        before = briefing.choices_made
        briefing.update(machine)
        if self._bot.plans and (briefing.began_again or briefing.choices_made > before + 1):
            self._bot = BOTS[self.name](self._program, self._manner)
            for then in earlier_this_turn(machine, briefing.seat) if briefing.choices_this_turn else ():
                self._ask(then)
        return self._ask(briefing)

    def _ask(self, briefing: Briefing) -> Pick:
        if len(briefing.unaided) == 1:
            return Pick(briefing.unaided[0], "forced")
        if self._manner.paired:
            luck = mixed(mixed(self._seed, briefing.turn), briefing.choices_this_turn)
        else:
            luck = mixed(self._seed, briefing.choices_made)
        return self._bot.choose(briefing, luck)
