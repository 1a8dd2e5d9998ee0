"""A seat's notebook must never rule out where a card really is."""

from __future__ import annotations

import random

from rulekit.api import Game
from rulekit.api.backstage import replace_machine
from rulekit.problems import Problem
from rulekit.workshop.playcheck.findings import Finding
from rulekit.workshop.playcheck.random_games import Playout

_MOMENTS = 3


def check_notebooks(playout: Playout, luck: random.Random) -> tuple[int, Finding | None]:
    """Of one seat, at a few decisions and at the end. Gives how many it read, and the first that is wrong."""
    rules, stops = playout.rules, playout.stops
    if not stops or not rules.program.cards:
        return 0, None
    seat = luck.randrange(playout.setup.players)
    moments = sorted({len(stops) - 1, *luck.choices(range(len(stops)), k=_MOMENTS)})
    game = Game(rules, stops[0])
    for read, moment in enumerate(moments, 1):
        # One Game, so that its notebook reads only the new events.
        replace_machine(game, stops[moment])
        notebook = game.notebook(seat)
        for card, [zone] in game.notebook("referee").items():
            if zone not in notebook.get(card, ()):
                problem = Problem(
                    "wrong-notebook",
                    rules.definition.components[rules.program.cards[card].face].id.place,
                    "the notebook rules out where this card really is",
                    f"Seat {seat} has {card} in {', '.join(notebook.get(card, ())) or 'no zone'}, but it is "
                    f"in {zone}.\nThe fault is rulekit's, not the game's. Please report it with the save.",
                )
                return read, playout.found_at(moment, problem)
    return len(moments), None
