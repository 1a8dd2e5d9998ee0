"""A choice that no person makes, worked out apart from the match so that another thread can do it."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import dataclass

from rulekit.bots.picks import USUAL, Manner, Pick
from rulekit.bots.players import DEFAULT_BOT, Player
from rulekit.match.history import History
from rulekit.match.seats import HUMAN


@dataclass(frozen=True)
class Thought:
    decision: int
    think: Callable[[], str]
    """Gives the option, and changes nothing. It may take long. Raises RuleError if a game's advice fails."""
    forced: bool = False
    """Whether it is a person's only option."""


class Thinkers:
    def __init__(self, history: History) -> None:
        self._history = history
        self._bots: dict[tuple[int, str], tuple[Player, threading.Lock]] = {}

    def thought(self) -> Thought:
        pick = self.picker()
        return Thought(self._history.decision, lambda: pick().option)

    def picker(self) -> Callable[[], Pick]:
        """That of the deciding seat's bot. In a person's seat, that of the default bot."""
        machine, sitting = self._history.machine.copy(), self._history.sitting
        seat, kind = machine.seat, sitting.seats[machine.seat]
        if (seat, kind) not in self._bots:
            name, manner = (DEFAULT_BOT, Manner(explains=True)) if kind == HUMAN else (kind, USUAL)
            player = Player(name, machine.program, seat, sitting.bot_seed, manner)
            self._bots[seat, kind] = player, threading.Lock()
        bot, lock = self._bots[seat, kind]

        def pick() -> Pick:
            with lock:  # A bot remembers, and may still be on a decision that has since been undone.
                return bot.pick(machine)

        return pick
