"""The bots that take the seats when nobody is at the table."""

from __future__ import annotations

from collections.abc import Sequence

from rulekit.api import Rules
from rulekit.bots.players import BOTS, Player

BOT_NAMES = tuple(BOTS)


def lineup(rules: Rules, seats: Sequence[str], seed: int) -> list[Player]:
    return [Player(name, rules.program, seat, seed) for seat, name in enumerate(seats)]
