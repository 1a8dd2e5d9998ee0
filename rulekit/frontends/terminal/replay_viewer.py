"""Steps through a match's past on the screen, or prints all of it."""

from __future__ import annotations

from rulekit.frontends.terminal.drawing.lines import plain
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.drawing.screen import EARLIER_EVENTS, News, Screen
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.match.match import Replay
from rulekit.match.onlooker import Onlooker
from rulekit.presentation.messages import Messages, message


class ReplayViewer:
    def __init__(self, replay: Replay, terminal: Terminal, words: Messages, trace: bool) -> None:
        self._steps, self._terminal, self._words, self._trace = replay.steps, terminal, words, trace

    def run(self) -> None:
        if not self._terminal.redraws:
            self._print_all()
            return
        self._terminal.take_over()
        at: int | None = 0
        while at is not None:
            self._draw(at)
            prompt = self._words.say(
                "Step {step} of {steps}. Enter: next, b: back, t: next turn, a number: that turn, q: quit",
                step=at + 1,
                steps=len(self._steps),
            )
            try:
                at = self._move(at, self._terminal.read(f"{prompt} > ").casefold())
            except EOFError:
                return

    def _move(self, at: int, typed: str) -> int | None:
        words, turns = self._words, [episode.turn for episode, _ in self._steps]
        last = len(turns) - 1
        if typed in ("q", "exit", *words.names_of("quit")) or (not typed and at == last):
            return None
        if typed in ("b", *words.names_of(message("back"))):
            return max(at - 1, 0)
        if typed in ("t", *words.names_of(message("turn"))) or (typed.isdecimal() and len(typed) < 10):
            wanted = int(typed) if typed.isdecimal() else turns[at] + 1
            return next((n for n, turn in enumerate(turns) if turn >= wanted), last)
        return at if typed else at + 1

    def _screen(self, then: Onlooker) -> Screen:
        return Screen(then.scene(), None, self._words, self._terminal.width, self._terminal.shading)

    def _draw(self, at: int) -> None:
        terminal, episode, then = self._terminal, self._steps[at][0], self._steps[at][1]()
        terminal.clear()
        if self._trace:
            story = map(Palette(then.scene().tints).told, then.story(episode))
            terminal.show([*self._screen(then).whole(), plain(""), *story])
        else:
            told = len(then.events()) - len(episode.events)
            news = News(then.log(told - EARLIER_EVENTS), told)
            terminal.show(self._screen(then).fit(terminal.height - 2, news))

    def _print_all(self) -> None:
        end = self._steps[-1][1]()
        story = (line for episode, _ in self._steps for line in end.story(episode))
        self._terminal.show_wrapped(map(Palette(end.scene().tints).told, story if self._trace else end.log()))
        self._terminal.show([plain(""), *self._screen(end).whole()])
