"""The studio's one table, which follows the edits. Friends reach it by a door that leads nowhere else."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from rulekit.api import Rules
from rulekit.frontends.web.network.address import Address, listen
from rulekit.frontends.web.network.server import Site
from rulekit.frontends.web.studio import requests
from rulekit.frontends.web.tables.hall import Hall
from rulekit.frontends.web.tables.lobby import ListedTable, listed_table
from rulekit.match.carrying import Unfit
from rulekit.match.match import Match
from rulekit.match.rigging import rigged
from rulekit.match.seats import HUMAN, SEAT_KINDS, Sitting, usual_seats
from rulekit.presentation.words import Words
from rulekit.problems import RulekitError


@dataclass(frozen=True)
class Door:
    """Where friends come in."""

    host: str
    port: int
    public_url: str | None


@dataclass(frozen=True)
class News:
    of: Literal["dealt", "not_dealt", "applied", "began_again", "unfit"]
    detail: str = ""
    """The zone that the card went to, or a `message` that says why an edit does not fit."""


@dataclass(frozen=True)
class TryoutState:
    table: ListedTable
    card: str
    news: News
    is_open: bool
    """Whether the links are for friends."""
    seat_kinds: tuple[str, ...] = SEAT_KINDS


class Tryout:
    """Each method raises RulekitError."""

    def __init__(self, hall: Hall, door: Door, on_change: Callable[[], None]) -> None:
        self._hall, self._door, self._on_change = hall, door, on_change
        self._id = self._card = ""
        self._news = News("dealt")
        self._rules: Rules | None = None
        """The last that it was asked to follow."""
        self._turn, self._opened = asyncio.Lock(), contextlib.AsyncExitStack()
        self._is_open = False

    @property
    def state(self) -> TryoutState | None:
        table = next(
            (listed_table(self._hall, *each) for each in self._hall.tables() if each[0].id == self._id), None
        )
        return TryoutState(table, self._card, self._news, self._is_open) if table else None

    async def deal(self, rules: Rules, words: Words, asked: requests.Deal) -> None:
        """With as many seats as before, everybody keeps their link."""
        async with self._turn:
            old = [seat.kind for seat in state.table.seats] if (state := self.state) else []
            players = asked.players or rules.definition.players.default
            rules.opening(players, asked.options)
            seats = [HUMAN, *old[1:]] if len(old) == players else usual_seats(players)
            sitting = Sitting(seats, sandbox=asked.sandbox)
            dealt = await asyncio.to_thread(rigged, rules, sitting, asked.options, asked.card)

            def match(before: Match | None) -> Match:
                sitting.decision = before.decision + 1 if before else 0
                return Match(dealt.game, sitting, pictured=True)

            if len(old) == players:
                await self._hall.exchange(self._id, match, words)
            else:
                await self._remove(words)
                self._hall.check_room(words)
                self._hall.add(record := await asyncio.to_thread(lambda: self._hall.record(match(None))))
                self._id = record.id
            self._rules, self._card = rules, asked.card
            self._news = News("dealt" if dealt.is_held else "not_dealt", _zone_name(dealt.zone, rules, words))
        self._on_change()

    async def follow(self, rules: Rules, words: Words) -> None:
        def carried(match: Match) -> Match:
            match, began_again = match.under(rules)
            self._news = News("began_again" if began_again else "applied")
            return match

        async with self._turn:
            if not self._id or rules is self._rules:
                return
            self._rules = rules
            try:
                await self._hall.exchange(self._id, carried, words)
            except RulekitError as error:
                self._news = News("unfit", error.args[0] if isinstance(error, Unfit) else str(error))
        self._on_change()

    async def give_seat(self, seat: int, kind: str, words: Words) -> None:
        if kind not in SEAT_KINDS or (not seat and kind != HUMAN):
            raise RulekitError(words.say("That is not an option now."))
        await self._hall.give_seat(self._id, seat, kind, words)

    async def invite(self) -> None:
        async with self._turn:
            if not self._is_open:
                Address.of(
                    self._door.host, 0, self._door.public_url
                )  # A bad one is refused before listening.
                listener = self._opened.enter_context(listen(self._door.host, self._door.port))
                address = Address.of(self._door.host, listener.getsockname()[1], self._door.public_url)
                await self._opened.enter_async_context(Site(address, [self._hall.page]).beside(listener))
                self._hall.address, self._is_open = address, True
        self._on_change()

    async def close(self, words: Words) -> None:
        """Its save stays, for `rulekit resume`."""
        await self._remove(words)
        await self._opened.aclose()

    async def _remove(self, words: Words) -> None:
        if id := self._id:
            self._id = ""
            await self._hall.remove(id, words)


def _zone_name(name: str | None, rules: Rules, words: Words) -> str:
    """One that belongs to a seat is the designer's own."""
    if not name:
        return ""
    zone = rules.program.zones[name]
    return words.label("zones", zone.id) if isinstance(zone.owner, int) else words.zone(name)
