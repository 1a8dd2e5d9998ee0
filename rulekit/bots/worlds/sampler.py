"""From a briefing to a match that could be the real one: redeal at the checkpoint, then run on."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from random import Random

from rulekit.bots.brief import Briefing
from rulekit.bots.notebook import Notebook
from rulekit.bots.worlds.dealer import deal
from rulekit.bots.worlds.rerun import Rerun
from rulekit.bots.worlds.secrets import Secrets, borrowed, secrets_by_step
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
_LONGEST_RETRACING = 200
"""In events. Later on, secrets in variables get values that they had in trial matches."""
_SETBACKS = 60
_STIRRING = 3


class Sampler:
    """Follows one seat through a match. Call `update` whenever the briefing has moved on."""

    notebook: Notebook

    def __init__(self, program: Program) -> None:
        self._program = program
        self._events: list[Json] | None = None
        self._examples: list[Secrets] = []

    def update(self, briefing: Briefing) -> Sampler:
        events, self._outset = briefing.events(), briefing.checkpoint()
        self._briefing, then = briefing, self._outset.events
        if events is not self._events:
            self._events, self.notebook = events, Notebook(self._program, briefing.seat, forgetful=True)
        if self.notebook.events_read <= then:
            self._page = self.notebook.read(events, then).page.copy()
        self.notebook.read(events)
        return self

    def worlds(self, random: Random, evenly: bool = True) -> Iterator[Machine]:
        """Goes on until one cannot be found. Each has its own chance to come, and a log that may start late.

        Without `evenly`, each world is possible and quicker to make, but some are likelier than others.
        """
        view, stirring = self._outset.view, _STIRRING * evenly
        secrets = secrets_by_step(self._program, view["players"], tuple(view["options"].items()))
        self._examples = secrets.get(self._outset.step, [])
        ways = [(self._from_checkpoint, _DEALS)]
        if len(self._briefing.events()) <= _LONGEST_RETRACING:
            ways.insert(0 if self._examples else 1, (self._from_opening, _RETRACINGS))
        for way, tries in ways:
            while True:
                world = next(filter(None, (way(random, stirring) for _ in range(tries))), None)
                if world is None:
                    break
                world.rng = random.getrandbits(64)
                yield world

    def _from_checkpoint(self, random: Random, stirring: int) -> Machine | None:
        seat, then = self._briefing.seat, self._outset.events
        moves = self.notebook.unseen_moves
        later = moves[bisect_left(moves, then, key=lambda move: move.events[0]) :]
        dealt = deal(self._page, later, random, stirring)
        if dealt is None:
            return None
        events = self._briefing.events()[then:]
        soon = [event["card"] for event in events if event.get("card")]
        hidden = borrowed(self._examples, self._outset.view, seat, random)
        checkpoint = stage(self._program, seat, self._outset, self._page, dealt, hidden, soon, random)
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
