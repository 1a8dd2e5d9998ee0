"""What the person at the keyboard is shown."""

from __future__ import annotations

from collections.abc import Iterable

from rulekit.frontends.terminal.drawing.lines import WARNING, plain, wrap
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.drawing.screen import EARLIER_EVENTS, News, Screen
from rulekit.frontends.terminal.terminal import Terminal
from rulekit.match.bookmarks import Bookmarks
from rulekit.match.handle import Handle
from rulekit.match.match import Match
from rulekit.presentation.menu.menus import Menu
from rulekit.presentation.narration.digest import LogLine


class TableView:
    def __init__(self, match: Match, terminal: Terminal) -> None:
        self._match, self._terminal, self._people = match, terminal, match.sitting.people
        self.seat = self._people[0] if self._people else 0
        """The person at the keyboard."""
        self.remarks: list[str] = []
        """Shown once, on the next screen."""
        self.bookmarks = Bookmarks(match)

    @property
    def handle(self) -> Handle:
        return self.bookmarks.handle(self.seat)

    def palette(self) -> Palette:
        return Palette(self.handle.scene().tints)

    def menu(self) -> Menu | None:
        return self.handle.menu() if self._people and self._match.seat(self.seat).decides else None

    def screen(self, menu: Menu | None) -> Screen:
        return Screen(
            self.handle.scene(), menu, self._match.words, self._terminal.width, self._terminal.shading
        )

    def news(self, earlier: int = EARLIER_EVENTS) -> News:
        """Counts as told from here on."""
        told = self.bookmarks.read_on(self.seat)
        return News(self.handle.log(told - earlier * self._terminal.redraws), told)

    def went_back(self, remark: str) -> None:
        """After an undo or an edit."""
        self.remarks += [remark] if remark else []
        self.bookmarks.went_back(self.seat)

    def draw(self, news: News, menu: Menu | None) -> None:
        match, terminal, screen = self._match, self._terminal, self.screen(menu)
        if match.autosave.failure:
            self.remarks.append(match.words.say('{problem} Try "save FILE".', problem=match.autosave.failure))
        lines = (line for remark in self.remarks for line in remark.split("\n"))
        remarks = [row for line in lines for row in wrap(plain(line, WARNING), terminal.width)]
        self.remarks = []
        if terminal.redraws:
            terminal.clear()
            terminal.show(screen.fit(terminal.height - (3 if match.result else 1), news, remarks))
        else:
            self.tell(news.lines)
            terminal.show([plain(""), *screen.whole(), *remarks, *screen.question()])

    def tell(self, lines: Iterable[LogLine]) -> None:
        self._terminal.show_wrapped(map(self.palette().told, lines))
