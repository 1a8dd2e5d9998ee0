"""The bots that take the seats when nobody is at the table."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.api import Rules
from rulekit.bots.picks import USUAL, Manner
from rulekit.bots.players import BOTS, Player

BOT_NAMES = tuple(BOTS)


def lineup(rules: Rules, seats: Sequence[str], seed: int, manner: Manner = USUAL) -> list[Player]:
    return [Player(name, rules.program, seat, seed, manner) for seat, name in enumerate(seats)]
