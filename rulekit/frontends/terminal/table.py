"""People at a terminal: each is shown their screen and asked, and the keyboard is passed between them."""

from __future__ import annotations

import itertools

from rulekit.frontends.terminal.asides import Asides, Quit
from rulekit.frontends.terminal.drawing.lines import WARNING, plain
from rulekit.frontends.terminal.line_reader import LineReader
from rulekit.frontends.terminal.table_view import TableView
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.frontends.terminal.ticks import Ticks
from rulekit.match.match import Match
from rulekit.match.thinkers import Thought
from rulekit.presentation.menu.menus import MenuItem
from rulekit.problems import RulekitError, limits

_MOST_SLIPS = 100


class Table:
    def __init__(self, match: Match, terminal: Terminal) -> None:
        self._match, self._terminal, self._words = match, terminal, match.words
        self.view = TableView(match, terminal)
        self._asides = Asides(match, terminal, self.view)
        self._glossary = self.view.handle.glossary()
        self._alone = False
        """Whether the keyboard has been passed to the person at it, so that nobody else is looking."""
        self._skipped = False

    def takes_forced(self, seat: int) -> bool:
        # If the keyboard did not come round, the others would know that there had been no choice.
        return (self._alone and seat == self.view.seat) or not self._match.keeps_secrets()

    def note(self, thought: Thought, option: str) -> None:
        self._skipped |= thought.forced

    def ask(self) -> None:
        view, deciding = self.view, self._match.deciding
        if not self._match.keeps_secrets():
            view.seat = deciding
            self._prompt()
            return
        wanted = next(view.bookmarks.owed_a_look(), deciding) if self._terminal.attended else deciding
        if self._alone and wanted == view.seat:
            self._prompt()
            return
        if self._terminal.attended:
            # A last look also hides, from those who wait, that a choice was forced.
            if (
                self._alone
                and (self._skipped or view.bookmarks.has_own_news(view.seat, wanted))
                and self._prompt()
            ):
                return
            self._hand_over(wanted)
        view.seat, self._alone = wanted, True

    def leave(self, failed: bool) -> None:
        if failed:
            self.view.tell(self.view.news(earlier=0).lines)
        if not self._match.result and self._match.keeps_secrets():
            self._terminal.wipe()

    def finish(self) -> None:
        view, terminal = self.view, self._terminal
        if self._match.sitting.people and terminal.redraws:
            view.draw(view.news(), view.menu())
        else:
            lines = view.news(earlier=0).lines
            last_turn = max((n for n, line in enumerate(lines) if line.heading), default=0)
            view.tell(lines[:last_turn])
            terminal.show([plain(""), *view.screen(view.menu()).whole(), plain("")])
            view.tell(lines[last_turn:])
        if not self._match.result:
            terminal.say(
                self._words.say("The game is unfinished after {count} decision(s).", count=limits.DECISIONS)
            )

    def _hand_over(self, seat: int) -> None:
        words, terminal, who = self._words, self._terminal, self.view.handle.words.name(seat, "seat")
        terminal.wipe()
        terminal.say(words.say("Pass the keyboard to {who}.", who=who), "bold")
        typed = terminal.read(words.say("{who}, press Enter when only you can see.", who=who) + " ")
        if typed in words.names_of("quit"):
            raise Quit
        terminal.wipe()

    def _prompt(self) -> bool:
        """Shows the screen and reads lines until the match moves on (True) or the keyboard is given up."""
        view, terminal, decision = self.view, self._terminal, self._match.decision
        self._skipped = False
        news, menu = view.news(), view.menu()
        boards = view.handle.scene().boards
        reader = LineReader(self._words, menu, self._asides.by_name, self._glossary, boards)
        prompt = "> " if menu else self._words.say("Press Enter to hide your screen.") + " "
        ticks = Ticks(menu.several, self._words) if menu and menu.several else None
        view.draw(news, menu)
        for slips in itertools.count():
            if slips > _MOST_SLIPS and not terminal.attended:
                raise RulekitError(self._words.say("I stopped: line after line chose nothing."))
            typed = terminal.read(prompt, reader.completions, view.seat)
            if not typed and not menu:
                break
            try:
                meant = reader.read_several(typed) if ticks else reader.read(typed)
                if isinstance(meant, tuple):
                    meant[0].run(self._asides, meant[1])
                elif isinstance(meant, list):
                    assert ticks
                    self._tick(ticks, meant, decision)
                elif meant is None and terminal.attended:
                    view.draw(news, menu)
                elif meant and terminal.confirms(meant.warning, self._words):
                    view.handle.choose(meant.option, decision)
            except RulekitError as error:
                terminal.say(str(error), WARNING)
            if self._match.decision != decision:
                return True
        return False

    def _tick(self, ticks: Ticks, items: list[MenuItem], decision: int) -> None:
        if (answer := ticks.add(items)) is None:
            self._terminal.say(ticks.progress())
            return
        warnings = dict.fromkeys(item.warning for item in answer or items if item.warning)
        if self._terminal.confirms(" ".join(warnings), self._words):
            self.view.handle.choose_several([item.option for item in answer], decision)
