"""The socket to one open tab. It sends state, and answers each request with a reply of the same `id`."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from rulekit.frontends.web.network.patches import encoded
from rulekit.presentation.messages import Messages
from rulekit.problems import RulekitError, limits

_BURST_SECONDS = 4
_MOST_UNSENT = 20_000_000
"""Characters. A tab that has stopped reading is dropped, and starts afresh when it comes back."""
_PULSE_SECONDS = 15
_REFUSED = 1008


class Request(msgspec.Struct, tag_field="type", tag=str.lower, kw_only=True):
    id: int = 0


class Line:
    def __init__(self, socket: WebSocket, words: Messages) -> None:
        self._socket = socket
        self.words = words
        """In the language of the tab."""
        self.preferred = socket.query_params.get("language", "")[:35]
        """The browser's own language."""
        self.state: object = None
        """What it was last sent."""
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._unsent, self._ended = 0, False

    def send(self, text: str) -> None:
        """Never waits, so that a slow tab holds up nobody."""
        if self._unsent > _MOST_UNSENT:
            self.refuse(self.words.say("This page fell too far behind."), retry=True)
        if text and not self._ended:
            self._unsent += len(text)
            self._outbox.put_nowait(text)

    def refuse(self, reason: str, retry: bool = False) -> None:
        """Says why, and hangs up. With `retry`, the page tries again by itself."""
        if not self._ended:
            self._outbox.put_nowait(encoded(type="refused", reason=reason, retry=retry))
            self._outbox.put_nowait(None)
        self._ended = True

    async def run(self, talk: Callable[[Line], Awaitable[None]]) -> None:
        """A RulekitError from `talk` is a refusal."""
        await self._socket.accept()
        writer, pulse = asyncio.create_task(self._write()), asyncio.create_task(self._pulse())
        try:
            await talk(self)
        except RulekitError as error:
            self.refuse(str(error), retry=True)
        finally:
            pulse.cancel()
            self._outbox.put_nowait(None)
            await writer

    async def answer(
        self, requests: msgspec.json.Decoder[Any], meet: Callable[[Any], Awaitable[object]]
    ) -> None:
        """One request at a time, until the tab leaves. `meet` may give a task, whose answer follows later."""
        rate, allowance, then = limits.MESSAGES_A_SECOND, float("inf"), time.monotonic()
        later: set[asyncio.Task[None]] = set()
        while (message := await self._socket.receive())["type"] == "websocket.receive" and not self._ended:
            now = time.monotonic()
            allowance, then = min(allowance + (now - then) * rate, rate * _BURST_SECONDS) - 1, now
            if allowance < 0:
                raise RulekitError(
                    self.words.say("A page may send at most {count} messages a second.", count=rate)
                )
            try:
                request = requests.decode(message.get("text") or message.get("bytes") or "")
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                self.send(
                    encoded(type="reply", id=None, refusal=f"I cannot read that message: {error}"[:200])
                )
                continue
            if task := await self._reply(request.id, meet(request)):
                later.add(reply := asyncio.create_task(self._reply_later(request.id, task)))
                reply.add_done_callback(later.discard)

    async def _reply(self, id: int, work: Awaitable[object]) -> asyncio.Future[object] | None:
        try:
            if isinstance(answer := await work, asyncio.Future):
                return answer
            self.send(encoded(type="reply", id=id, answer=answer))
        except RulekitError as error:
            self.send(encoded(type="reply", id=id, refusal=str(error).encode(errors="replace").decode()))
        except Exception:
            logging.exception("rulekit failed on a page's request.")
            refusal = self.words.say("Something went wrong in rulekit. The host's terminal has the details.")
            self.send(encoded(type="reply", id=id, refusal=refusal))
        return None

    async def _reply_later(self, id: int, work: Awaitable[object]) -> None:
        await self._reply(id, work)

    async def _pulse(self) -> None:
        """A page cannot see the socket's own pings, and must be able to tell that they have stopped."""
        while True:
            await asyncio.sleep(_PULSE_SECONDS)
            self.send(encoded(type="alive"))

    async def _write(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # The tab has gone.
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
                self._unsent -= len(text)
            await self._socket.close(_REFUSED)
