"""The host's page, and the only one that makes tables, reads files or is sent links."""

from __future__ import annotations

import asyncio
import contextlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass

import msgspec

from rulekit.disk import user_path
from rulekit.frontends.web.network.line import Line, Request
from rulekit.frontends.web.network.patches import update
from rulekit.frontends.web.network.server import Page
from rulekit.frontends.web.tables import game_shelf
from rulekit.frontends.web.tables.frames import translations
from rulekit.frontends.web.tables.hall import Hall, resumed
from rulekit.frontends.web.tables.table_records import TableRecord
from rulekit.match import save_folder
from rulekit.match.match import Match
from rulekit.match.seats import SEAT_KINDS, Sitting
from rulekit.presentation.locales.locale_files import ORIGINAL, languages
from rulekit.presentation.messages import Messages, messages_in
from rulekit.problems import RulekitError

_MOST_SAVES = 20


class Games(Request):
    pass


class Saves(Request):
    pass


class Describe(Request):
    game: str
    mods: list[str] = []
    drafts: bool = False


class Create(Describe):
    seats: list[str] = []
    options: dict[str, str | int | bool] = {}
    sandbox: bool = False


class Resume(Request):
    path: str


class Seat(Request):
    table: str
    seat: int
    kind: str


class Remove(Request):
    table: str


_REQUESTS = msgspec.json.Decoder(Games | Saves | Describe | Create | Resume | Seat | Remove)


@dataclass(frozen=True)
class ListedSeat:
    name: str
    kind: str
    present: bool
    link: str | None


@dataclass(frozen=True)
class ListedTable:
    id: str
    game: str
    over: bool
    played: float
    """When it was last saved, or 0 if its save has gone."""
    seats: tuple[ListedSeat, ...]
    watch_link: str


@dataclass(frozen=True)
class LobbyState:
    tables: tuple[ListedTable, ...]
    seat_kinds: tuple[str, ...]
    is_local: bool
    language: str
    languages: tuple[str, ...]
    messages: Mapping[str, str]


class Lobby:
    def __init__(self, hall: Hall, language: str | None) -> None:
        """`language` is that of the lobby and of new tables. Without it, each browser has its own."""
        self._hall, self._language = hall, language
        self._words = messages_in(language) if language in (ORIGINAL, *languages()) else None
        self._adding = asyncio.Lock()
        self.page = Page("host", "lobby", hall.is_host, self._talk)
        self.link = f"{hall.address.base}/{self.page.path}/{hall.host_secret}"

    async def _talk(self, secret: str, line: Line) -> None:
        line.words = self._words or line.words
        changed, messages, known = asyncio.Event(), translations(line.words), (ORIGINAL, *languages())

        def show() -> None:
            tables = sorted(
                (listed_table(self._hall, *each) for each in self._hall.tables()),
                key=lambda each: -each.played,
            )
            language, is_local = line.words.locale.language, self._hall.address.is_local
            state = LobbyState(
                (*tables,), SEAT_KINDS, is_local, language, () if self._words else known, messages
            )
            line.send(update(line.state, state))
            line.state = state

        async def follow() -> None:
            while await changed.wait():
                changed.clear()
                show()
                await asyncio.sleep(0.2)  # Many changes in a row make one message.

        async def meet(request: Request) -> object:
            answer = await self._meet(request, line.words)
            show()
            return answer

        show()
        self._hall.listeners.append(changed.set)
        follower = asyncio.create_task(follow())
        try:
            await line.answer(_REQUESTS, meet)
        finally:
            follower.cancel()
            self._hall.listeners.remove(changed.set)

    async def _meet(self, request: Request, words: Messages) -> object:
        hall, language = self._hall, words.locale.language
        match request:
            case Games():
                return await asyncio.to_thread(game_shelf.shelf, language)
            case Saves():
                saves = await asyncio.to_thread(
                    save_folder.unfinished, _MOST_SAVES, [t.save for t, _ in hall.tables()]
                )
                return [
                    vars(each) | {"path": os.fsencode(each.path).decode(errors="replace")} for each in saves
                ]
            case Create():
                return await self._add(lambda: self._start(request, words), words)
            case Describe(game, mods, drafts):
                return await asyncio.to_thread(
                    lambda: game_shelf.setup(game_shelf.rules_of(game, mods, drafts), language)
                )
            case Resume(typed):
                path = user_path(typed.strip().strip("\"'"))
                known = "\0" not in typed and hall.table_of(path)
                return known.id if known else await self._add(lambda: resumed(path), words)
            case Seat(table, seat, kind) if kind in SEAT_KINDS:
                await hall.give_seat(table, seat, kind, words)
                return True
            case Remove(table):
                await hall.remove(table, words)
                return True
        raise RulekitError(words.say("That is not an option now."))

    async def _add(self, make: Callable[[], Match], words: Messages) -> str:
        async with self._adding:
            self._hall.check_room(words)
            record = await asyncio.to_thread(lambda: self._hall.record(make()))
            self._hall.add(record)
        return record.id

    def _start(self, request: Create, words: Messages) -> Match:
        if any(kind not in SEAT_KINDS for kind in request.seats):
            raise RulekitError(words.say("That is not an option now."))
        rules = game_shelf.rules_of(request.game, request.mods, request.drafts)
        game = rules.start(len(request.seats) or None, None, request.options)
        return Match(game, Sitting(request.seats, self._language, sandbox=request.sandbox), pictured=True)


def listed_table(hall: Hall, record: TableRecord, present: list[int | None]) -> ListedTable:
    played, links = 0.0, hall.seat_links(record)
    with contextlib.suppress(OSError, ValueError):
        played = os.path.getmtime(record.save)
    seats = (
        ListedSeat(each.name, record.seats[n], n in present, links[n]) for n, each in enumerate(record.guests)
    )
    return ListedTable(record.id, record.game, record.over, played, (*seats,), hall.link(record.watch_secret))
