"""How much of the news each person has read, where people take turns at one screen."""

from __future__ import annotations

from collections.abc import Iterator

from rulekit.match.handle import Handle
from rulekit.match.match import Match


class Bookmarks:
    def __init__(self, match: Match) -> None:
        self._match, self._people = match, match.sitting.people
        self._told_all = 0
        """How many events the people had read while they shared a screen."""
        self._told: dict[int, int] = {}
        """How many each has read since then."""
        self._drawn = dict.fromkeys(self._people, 0)
        """How many each had witnessed when the last screen was drawn."""

    def handle(self, seat: int) -> Handle:
        """In the sandbox, and where only bots play, there is nobody to keep a secret from."""
        match = self._match
        return match.seat(seat) if self._people and not match.sitting.sandbox else match.referee()

    def catch_up(self) -> None:
        """For a resumed match: the news begins at each person's last choice."""
        for seat in self._people:
            events = enumerate(self.handle(seat).events())
            self._told[seat] = max(
                (n for n, e in events if e["type"] == "chose" and e["seat"] == seat), default=0
            )
        self._told_all = max(self._told.values(), default=0)

    def read_on(self, reader: int) -> int:
        """The index of the first event that is news to the reader. All count as read from here on."""
        count = len(self.handle(reader).events())
        if self._match.keeps_secrets():
            told, self._told[reader] = self._told.get(reader, self._told_all), count
        else:
            told, self._told_all = self._told_all, count
        self._drawn = {seat: len(self.handle(seat).events()) for seat in self._people}
        return min(told, count)

    def went_back(self, reader: int) -> None:
        """After an undo or an edit."""
        self._told = {seat: min(told, len(self.handle(seat).events())) for seat, told in self._told.items()}
        if not self._match.sitting.sandbox:
            self._told_all = min(self._told_all, len(self.handle(reader).events()))

    def has_own_news(self, reader: int, other: int) -> bool:
        """Whether the reader has been shown something that the other has not."""
        own, others = (
            [event for event in self.handle(seat).events()[self._drawn[seat] :] if event["type"] != "chose"]
            for seat in (reader, other)
        )
        return own != others

    def owed_a_look(self) -> Iterator[int]:
        """People whose turn has ended without their seeing a card that it showed them. All can tell who."""
        for seat in self._people:
            events, missed = self.handle(seat).events(), False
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
