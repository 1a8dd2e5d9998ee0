"""Every table in the user's data folder. One opens when a link to it does, and closes when room is needed."""

from __future__ import annotations

import asyncio
import contextlib
import hmac
import os
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable
from pathlib import Path

import filelock

from rulekit.api import saves
from rulekit.disk import writing
from rulekit.frontends.web.network.address import Address
from rulekit.frontends.web.network.line import Line
from rulekit.frontends.web.network.server import Page
from rulekit.frontends.web.tables.room import Room
from rulekit.frontends.web.tables.session import Session
from rulekit.frontends.web.tables.table_records import Guest, Records, TableRecord, fingerprint
from rulekit.match.match import Match
from rulekit.match.seats import HUMAN, Sitting
from rulekit.presentation.messages import Messages
from rulekit.problems import RulekitError, SaveError, limits


class Hall:
    """Each method raises RulekitError, in the language of its `words`."""

    def __init__(self, address: Address) -> None:
        self.address, self._records = address, Records()
        self.host_secret = self._records.host_secret()
        self.listeners: list[Callable[[], None]] = []
        """Each is called when the list of tables has changed, or who is at them."""
        self.page = Page("t", "table", lambda secret: fingerprint(secret) in self._links, self._talk)
        self._kept: dict[str, TableRecord] = {}
        self._links: dict[bytes, tuple[str, int | None]] = {}
        self._rooms: dict[str, tuple[Room, filelock.BaseFileLock]] = {}
        """The one that was entered last comes last."""
        self._inside: Counter[str] = Counter()
        self._doors: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        records, self.unreadable = self._records.all()
        for record in records:
            self._index(record)

    def is_host(self, secret: str) -> bool:
        return hmac.compare_digest(fingerprint(secret), fingerprint(self.host_secret))

    def tables(self) -> list[tuple[TableRecord, list[int | None]]]:
        """Each with the seats of its open tabs."""
        rooms = {id: room for id, (room, _) in self._rooms.items()}
        return [
            (rooms[id].record, rooms[id].present) if id in rooms else (each, [])
            for id, each in self._kept.items()
        ]

    def table_of(self, save: Path) -> TableRecord | None:
        wanted = os.path.realpath(save)
        return next((each for each, _ in self.tables() if os.path.realpath(each.save) == wanted), None)

    def link(self, secret: str) -> str:
        return f"{self.address.base}/{self.page.path}/{secret}"

    def seat_links(self, record: TableRecord) -> list[str | None]:
        seats = zip(record.guests, record.seats, strict=True)
        return [self.link(guest.secret) if kind == HUMAN else None for guest, kind in seats]

    def check_room(self, words: Messages) -> None:
        if len(self._kept) >= (most := limits.TABLES):
            raise RulekitError(
                words.say("There are {count} tables already. Remove one in the lobby.", count=most)
            )

    def record(self, match: Match) -> TableRecord:
        """Puts a match on the disk. This much can be done on any thread, before `add`."""
        if not match.autosave.path:
            match.keep_in_own_folder()
        match.autosave.update()
        if match.autosave.failure or not match.autosave.path:
            raise SaveError(match.autosave.failure)
        seats = match.sitting.seats
        save, guests = os.path.abspath(match.autosave.path), [Guest() for _ in seats]
        record = TableRecord(save, str(match.words.game_name), [*seats], guests, bool(match.result))
        self._records.write(record)
        return record

    def add(self, record: TableRecord) -> None:
        self._index(record)
        self._changed()

    async def give_seat(self, id: str, seat: int, kind: str, words: Messages) -> None:
        async with self._enter(id, words) as room:
            if not 0 <= seat < len(room.record.seats):
                raise RulekitError(words.say("That is not an option now."))
            await room.give_seat(seat, kind)

    async def exchange(self, id: str, make: Callable[[Match], Match], words: Messages) -> None:
        """The table goes on, under the same links, with what `make` gives for its match."""
        async with self._enter(id, words) as room:
            await room.exchange(make)

    async def remove(self, id: str, words: Messages) -> None:
        """Its links stop working. Its save stays."""
        async with self._doors[self._known(id, words).id]:
            await self._close(id)
            await asyncio.to_thread(self._records.remove, self._known(id, words))
            self._kept.pop(id)
            self._links = {key: link for key, link in self._links.items() if link[0] != id}
        self._changed()

    async def close(self) -> None:
        await asyncio.gather(*map(self._close, [*self._rooms]))

    async def _talk(self, secret: str, line: Line) -> None:
        id, seat = self._links[fingerprint(secret)]
        async with self._enter(id, line.words) as room:
            await room.attend(line, seat)

    @contextlib.asynccontextmanager
    async def _enter(self, id: str, words: Messages) -> AsyncIterator[Room]:
        self._known(id, words)
        if id not in self._inside and len(self._inside) >= (most := limits.OPEN_TABLES):
            raise RulekitError(words.say("The server is full: {count} tables are in play.", count=most))
        self._inside[id] += 1
        try:
            await self._make_room()
            async with self._doors[id]:
                if id not in self._rooms:
                    session, lock = await asyncio.to_thread(self._open, self._known(id, words), words)
                    self._rooms[id] = Room(session, self._changed), lock
                self._rooms[id] = self._rooms.pop(id)
            yield self._rooms[id][0]
        finally:
            self._inside -= Counter([id])

    async def _make_room(self) -> None:
        while len(self._rooms.keys() | self._inside.keys()) > limits.OPEN_TABLES:
            idle = next(id for id in self._rooms if id not in self._inside)
            async with self._doors[idle]:
                if idle not in self._inside:
                    await self._close(idle)

    def _open(self, record: TableRecord, words: Messages) -> tuple[Session, filelock.BaseFileLock]:
        lock = filelock.FileLock(path := self._records.lock_path(record), blocking=False, thread_local=False)
        with contextlib.ExitStack() as undo:
            with writing(path):
                try:
                    undo.enter_context(lock)
                except filelock.Timeout:
                    raise RulekitError(words.say("This table is open in another rulekit serve.")) from None
            record = self._records.read(record.id) or record  # Another server may have had it meanwhile.
            match = resumed(Path(record.save))
            if len(match.sitting.seats) != len(record.guests):
                raise SaveError(words.say("Another game has been saved over this table's."))
            session = Session(match, record, self._records)
            undo.pop_all()
        return session, lock

    async def _close(self, id: str) -> None:
        if id in self._rooms:
            room, lock = self._rooms.pop(id)
            await room.close()
            self._kept[id] = room.record
            lock.release()

    def _known(self, id: str, words: Messages) -> TableRecord:
        if id not in self._kept:
            raise RulekitError(words.say("The host has closed this table."))
        return self._kept[id]

    def _index(self, record: TableRecord) -> None:
        self._kept[record.id] = record
        self._links[fingerprint(record.watch_secret)] = record.id, None
        self._links |= {fingerprint(guest.secret): (record.id, n) for n, guest in enumerate(record.guests)}

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()


def resumed(path: Path) -> Match:
    """Raises SaveError."""
    saved = saves.read(path)
    match = Match(saved.game, Sitting.of(saved), pictured=True)
    match.keep_in(path, saved.stamp)
    return match
