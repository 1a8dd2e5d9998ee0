"""A table while it is open: its tabs, its bots, and the turns that they take at its session."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar, cast

import msgspec

from rulekit.frontends.web.network.line import Line
from rulekit.frontends.web.network.patches import Compared, update
from rulekit.frontends.web.tables import requests
from rulekit.frontends.web.tables.frames import Frame
from rulekit.frontends.web.tables.session import Session, Viewer
from rulekit.match.match import Match
from rulekit.match.suggestions import PendingHint, Suggestion
from rulekit.match.thinkers import Thought
from rulekit.problems import RulekitError, limits

_REQUESTS = msgspec.json.Decoder(requests.TableRequest)
_THINKERS = ThreadPoolExecutor(4, "bot")
"""Apart from the threads that serve people, so that no click waits for a thought to end."""
_FLOOR = asyncio.Semaphore(2)
"""Python runs one thread at a time, so tables are all served sooner one after another than all at once. The
second can work while the first waits for the disk."""
_FLOOR_SECONDS = 0.05
"""A table that takes longer goes on beside the others, and holds up none."""
_RETRY_SECONDS = 1
Result = TypeVar("Result")


@dataclass
class _Tab:
    seat: int | None
    language: str = ""
    """A watcher's choice. A seat's is in the record."""
    hint: asyncio.Future[Suggestion] | None = None


class Room:
    """Rules, scenes and saves run on the table's own thread, and bots think only while a tab is open."""

    def __init__(self, session: Session, on_change: Callable[[], None]) -> None:
        self._session, self._on_change = session, on_change
        self._thread, self._turn = ThreadPoolExecutor(1, "table"), asyncio.Lock()
        self._tabs: dict[Line, _Tab] = {}
        self._bots: asyncio.Task[None] | None = None
        self._listed: object = None
        self._closed = False
        self.record = session.record

    @property
    def present(self) -> list[int | None]:
        """The seat of each open tab."""
        return [tab.seat for tab in self._tabs.values()]

    async def attend(self, line: Line, seat: int | None) -> None:
        """Until the tab leaves."""
        if self.present.count(seat) >= (most := limits.CONNECTIONS_A_LINK):
            raise RulekitError(line.words.say("This link is open on {count} pages already.", count=most))
        self._tabs[line] = _Tab(seat)
        try:
            await self._work(lambda: None)
            await line.answer(_REQUESTS, lambda request: self._meet(line, request))
        finally:
            del self._tabs[line]
            if not self._closed:
                await self._work(lambda: None)

    async def give_seat(self, seat: int, kind: str) -> None:
        await self._work(lambda: self._session.give_seat(seat, kind))

    async def exchange(self, make: Callable[[Match], Match]) -> None:
        await self._work(lambda: self._session.exchange(make(self._session.match)))

    async def close(self) -> None:
        for line in self._tabs:
            line.refuse(line.words.say("The host has closed this table."))
        async with self._turn:
            self._closed = True
            await asyncio.get_running_loop().run_in_executor(self._thread, self._session.close)
        self._thread.shutdown(wait=False)

    async def _meet(self, line: Line, request: requests.TableRequest) -> object:
        tab, session, present = self._tabs[line], self._session, self.present
        if isinstance(request, requests.Language) and tab.seat is None:
            tab.language = request.language
            return await self._work(lambda: True)
        if isinstance(request, requests.Hint) and tab.hint and not tab.hint.done():
            return tab.hint
        answer = await self._work(lambda: session.meet(self._viewer(line, tab), request, present))
        if isinstance(answer, PendingHint):
            tab.hint = asyncio.get_running_loop().run_in_executor(_THINKERS, answer.think)
            return tab.hint
        return answer

    def _viewer(self, line: Line, tab: _Tab) -> Viewer:
        return self._session.viewer(tab.seat, line.preferred, tab.language)

    async def _work(self, job: Callable[[], Result]) -> Result:
        """Does it, and then tells every tab what has changed, even if it failed."""
        news: dict[Line, str | RulekitError] = {}

        def work(tabs: dict[Line, _Tab]) -> Result:
            try:
                return job()
            finally:
                news.update(self._news(tabs))

        async with self._turn:
            if self._closed:
                raise RulekitError(self._session.match.words.say("The host has closed this table."))
            try:
                async with _FLOOR:
                    done = asyncio.get_running_loop().run_in_executor(self._thread, work, dict(self._tabs))
                    await asyncio.wait([done], timeout=_FLOOR_SECONDS)
                return await done
            finally:
                for line, text in news.items():
                    line.send(text) if isinstance(text, str) else line.refuse(str(text), retry=True)
                self._follow_up()

    def _news(self, tabs: dict[Line, _Tab]) -> dict[Line, str | RulekitError]:
        """Tabs that show the same share one frame, and one message."""
        present, session = [tab.seat for tab in tabs.values()], self._session
        made: dict[tuple[Viewer, int], tuple[Frame | None, Frame, str]] = {}
        frames: dict[Viewer, Frame] = {}
        compared: Compared = {}
        news: dict[Line, str | RulekitError] = {}
        for line, tab in tabs.items():
            viewer, shown = self._viewer(line, tab), cast(Frame | None, line.state)
            try:
                if (key := (viewer, id(shown))) not in made:
                    frame = frames.setdefault(viewer, session.frame(viewer, present, shown))
                    made[key] = shown, frame, update(shown, frame, compared)
                _, line.state, news[line] = made[key]
                line.words = session.words(viewer)
            except RulekitError as error:
                news[line] = error
        return news

    def _follow_up(self) -> None:
        self.record = self._session.record
        if self._listed != (listed := (self.record, set(self.present))):
            self._listed = listed
            self._on_change()
        if self._has_work() and (not self._bots or self._bots.done()):
            self._bots = asyncio.create_task(self._play_on())

    def _has_work(self) -> bool:
        return bool(self._tabs and not self._closed and (self._session.thought or self._session.unsaved))

    async def _play_on(self) -> None:
        while self._has_work():
            if thought := self._session.thought:
                await self._think(thought)
            else:
                await asyncio.sleep(_RETRY_SECONDS)
                await self._unless_closed(self._session.settle)

    async def _think(self, thought: Thought) -> None:
        option: str | Exception
        try:
            option = await asyncio.get_running_loop().run_in_executor(
                None if thought.forced else _THINKERS, thought.think
            )
        except Exception as error:
            option = error
        await self._unless_closed(lambda: self._session.apply(thought, option))

    async def _unless_closed(self, job: Callable[[], None]) -> None:
        with contextlib.suppress(RulekitError):
            await self._work(job)
