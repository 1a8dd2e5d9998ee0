"""What the person at the keyboard is shown, and how much of the news each person has read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulekit.frontends.terminal.drawing.lines import WARNING, plain, wrap
from rulekit.frontends.terminal.drawing.palette import Palette
from rulekit.frontends.terminal.drawing.screen import EARLIER_EVENTS, News, Screen
from rulekit.frontends.terminal.terminal import Terminal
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
        self._told_all = 0
        """How many events the people had read while they shared a screen."""
        self._told: dict[int, int] = {}
        """How many each has read since then."""
        self._drawn = dict.fromkeys(self._people, 0)
        """How many each had witnessed when the last screen was drawn."""

    @property
    def handle(self) -> Handle:
        return self._handle(self.seat)

    def palette(self) -> Palette:
        return Palette(self.handle.scene().tints)

    def menu(self) -> Menu | None:
        return self.handle.menu() if self._people and self._match.seat(self.seat).decides else None

    def screen(self, menu: Menu | None) -> Screen:
        return Screen(
            self.handle.scene(), menu, self._match.words, self._terminal.width, self._terminal.shading
        )

    def catch_up(self) -> None:
        """For a resumed match: the news begins at each person's last choice."""
        for seat in self._people:
            events = enumerate(self._handle(seat).events())
            self._told[seat] = max(
                (n for n, e in events if e["type"] == "chose" and e["seat"] == seat), default=0
            )
        self._told_all = max(self._told.values(), default=0)

    def news(self, earlier: int = EARLIER_EVENTS) -> News:
        """Counts as told from here on."""
        count = len(self.handle.events())
        if self._match.keeps_secrets():
            told, self._told[self.seat] = self._told.get(self.seat, self._told_all), count
        else:
            told, self._told_all = self._told_all, count
        self._drawn = {seat: len(self._handle(seat).events()) for seat in self._people}
        told = min(told, count)
        return News(self.handle.log(told - earlier * self._terminal.redraws), told)

    def went_back(self, remark: str) -> None:
        """After an undo or an edit."""
        self.remarks += [remark] if remark else []
        self._told = {seat: min(told, len(self._handle(seat).events())) for seat, told in self._told.items()}
        if not self._match.sitting.sandbox:
            self._told_all = min(self._told_all, len(self.handle.events()))

    def has_own_news(self, other: int) -> bool:
        """Whether the person at the keyboard has been shown something that the next one has not."""
        own, others = (
            [event for event in self._handle(seat).events()[self._drawn[seat] :] if event["type"] != "chose"]
            for seat in (self.seat, other)
        )
        return own != others

    def owed_a_look(self) -> Iterator[int]:
        """People whose turn has ended without their seeing a card that it showed them. All can tell who."""
        for seat in self._people:
            events, missed = self._handle(seat).events(), False
            told = min(self._told.get(seat, 0), len(events))
            earlier = (events[n] for n in reversed(range(told)))
            active = next((event["seat"] for event in earlier if event["type"] == "turn"), None)
            for event in events[told:]:
                if event["type"] == "turn" and missed:
                    yield seat
                    break
                if event["type"] == "turn":
                    active = event["seat"]
                elif event["type"] == "shown" and active == seat and seat in event["to"]:
                    missed = missed or not set(self._people) <= set(event["to"])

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

    def _handle(self, seat: int) -> Handle:
        """In the sandbox, and where only bots play, there is nobody to keep a secret from."""
        match = self._match
        return match.seat(seat) if self._people and not match.sitting.sandbox else match.referee()
