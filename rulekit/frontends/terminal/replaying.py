"""Steps through a saved match, from one seat's view or the referee's."""

from __future__ import annotations

from rulekit.api import Game
from rulekit.engine import views
from rulekit.engine.chance import Misfit
from rulekit.engine.log import entries
from rulekit.engine.program import TURN
from rulekit.frontends.cli import output
from rulekit.frontends.terminal import tracing
from rulekit.frontends.terminal.drawing.lines import plain, wrap
from rulekit.frontends.terminal.drawing.scene import Scene
from rulekit.frontends.terminal.drawing.screen import EARLIER_EVENTS, News, Screen
from rulekit.frontends.terminal.match import Match
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.presentation.messages import message
from rulekit.problems import RulekitError


class Replay:
    def __init__(self, match: Match, viewer: int | None, trace: bool) -> None:
        self._match, self._viewer, self._trace = match, viewer, trace
        self._terminal = Terminal()
        self._steps: list[tracing.TraceStep] = []
        self.complete = True
        try:
            self._steps.extend(tracing.steps(match, trace))
        except Misfit:
            self.complete = False
        if not self._steps:
            raise RulekitError(match.words.say("The record of this game no longer fits its rules."))

    def print_json(self) -> None:
        for step in self._steps:
            machine = step.moment.machine
            line = {
                "events": views.witnessed(machine.program, entries(machine.log, step.since), self._viewer)
            }
            if self._trace:
                line["trace"] = [origin.as_json() for _, origin in step.ran]
            output.print_json(line, indent=None)

    def run(self) -> None:
        if not self._terminal.redraws:
            self._print_all()
            return
        self._terminal.take_over()
        at: int | None = 0
        while at is not None:
            self._draw(at)
            prompt = self._match.words.say(
                "Step {step} of {steps}. Enter: next, b: back, t: next turn, a number: that turn, q: quit",
                step=at + 1,
                steps=len(self._steps),
            )
            try:
                at = self._move(at, self._terminal.read(f"{prompt} > ").casefold())
            except EOFError:
                return

    def _move(self, at: int, typed: str) -> int | None:
        turns = [step.moment.machine.cells[TURN] for step in self._steps]
        last = len(turns) - 1
        words = self._match.words
        if typed in ("q", "exit", *words.names_of("quit")) or (not typed and at == last):
            return None
        if typed in ("b", *words.names_of(message("back"))):
            return max(at - 1, 0)
        if typed in ("t", *words.names_of(message("turn"))) or (typed.isdecimal() and len(typed) < 10):
            wanted = int(typed) if typed.isdecimal() else turns[at] + 1
            return next((n for n, turn in enumerate(turns) if turn >= wanted), last)
        return at if typed else at + 1

    def _scene(self, at: int) -> Scene:
        self._match.game = Game(self._match.rules, self._steps[at].moment.machine)
        return self._match.scene(self._viewer)

    def _screen(self, scene: Scene) -> Screen:
        terminal = self._terminal
        return Screen(scene, None, self._match.seat_notes(self._viewer), terminal.width, terminal.shading)

    def _draw(self, at: int) -> None:
        match, terminal, scene, step = self._match, self._terminal, self._scene(at), self._steps[at]
        terminal.clear()
        if self._trace:
            terminal.show([*self._screen(scene).whole(), plain(""), *tracing.story(match, scene, step)])
            return
        events = match.events(self._viewer)
        told = len(views.witnessed(match.rules.program, entries(step.since), self._viewer))
        news = News(match.narrator.tell(events, max(told - EARLIER_EVENTS, 0)), told)
        terminal.show(self._screen(scene).fit(terminal.height - 2, news))

    def _print_all(self) -> None:
        match, terminal, scene = self._match, self._terminal, self._scene(-1)
        if self._trace:
            lines = [line for step in self._steps for line in tracing.story(match, scene, step)]
        else:
            lines = [scene.told(sentence) for sentence in match.narrator.tell(match.events(self._viewer))]
        terminal.show(row for line in lines for row in wrap(line, terminal.width, 4))
        terminal.show([plain(""), *self._screen(scene).whole()])
