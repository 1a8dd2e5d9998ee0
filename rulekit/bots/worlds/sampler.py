"""From a briefing to a match that could be the real one: redeal at the checkpoint, then run on."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from rulekit.bots.brief import Briefing
from rulekit.bots.notebook import Notebook
from rulekit.bots.worlds.dealer import deal
from rulekit.bots.worlds.rerun import Rerun
from rulekit.bots.worlds.secrets import steps_with_secrets
from rulekit.bots.worlds.stage import stage
from rulekit.engine import views
from rulekit.engine.machine import Machine
from rulekit.engine.position import opening
from rulekit.engine.program import Program
from rulekit.engine.views import Json

_DEALS = 20
"""Tried from the checkpoint for each world."""
_RETRACINGS = 3
"""Tried from the opening, which takes far longer."""
_SETBACKS = 60
_STIRRING = 3


class Sampler:
    """Follows one seat through a match. Call `update` whenever the briefing has moved on."""

    notebook: Notebook

    def __init__(self, program: Program) -> None:
        self._program = program
        self._events: list[Json] | None = None

    def update(self, briefing: Briefing) -> Sampler:
        events, self._outset = briefing.events(), briefing.checkpoint()
        self._briefing, then = briefing, self._outset.events
        if events is not self._events:
            self._events, self.notebook = events, Notebook(self._program, briefing.seat)
        if self.notebook.events_read <= then:
            self._page = self.notebook.read(events, then).page.copy()
        self.notebook.read(events)
        return self

    def worlds(self, random: Random, evenly: bool = True) -> Iterator[Machine]:
        """Goes on until one cannot be found. Each has its own chance to come, and a log that may start late.

        Without `evenly`, each world is possible and quicker to make, but some are likelier than others.
        """
        view, stirring = self._outset.view, _STIRRING * evenly
        secret = steps_with_secrets(self._program, view["players"], tuple(view["options"].items()))
        ways = [(self._from_checkpoint, _DEALS), (self._from_opening, _RETRACINGS)]
        for way, tries in ways[::-1] if self._outset.step in secret else ways:
            while True:
                world = next(filter(None, (way(random, stirring) for _ in range(tries))), None)
                if world is None:
                    break
                world.rng = random.getrandbits(64)
                yield world

    def _from_checkpoint(self, random: Random, stirring: int) -> Machine | None:
        seat, then = self._briefing.seat, self._outset.events
        later = [move for move in self.notebook.unseen_moves if move.events[0] >= then]
        dealt = deal(self._page, later, random, stirring)
        if dealt is None:
            return None
        events = self._briefing.events()[then:]
        soon = [event["card"] for event in events if event.get("card")]
        checkpoint = stage(self._program, seat, self._outset, self._page, dealt, soon, random)
        moved = {index - then: card for index, card in dealt.moved.items()}
        return Rerun(seat, events, moved, random).run(
            Machine(self._program, checkpoint, 0), self._fits, _SETBACKS
        )

    def _from_opening(self, random: Random, stirring: int) -> Machine | None:
        """For when variables hold secrets: the only way to give them likely values is to play them again."""
        view, events = self._outset.view, self._briefing.events()
        dealt = deal(self.notebook.first_page, self.notebook.unseen_moves, random, stirring)
        if dealt is None:
            return None
        start = Machine(self._program, opening(self._program, view["players"], view["options"]), 0)
        rerun = Rerun(self._briefing.seat, events, dealt.moved, random)
        return rerun.run(start, self._fits, _SETBACKS + 4 * len(events))

    def _fits(self, world: Machine) -> bool:
        briefing = self._briefing
        if (world.seat if world.menu else None) != briefing.deciding:
            return False
        if not briefing.options:
            return True
        return [*world.menu] == briefing.options and views.prompted(world) == briefing.prompted()
