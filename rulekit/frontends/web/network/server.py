"""Serves pages, each at `/PATH/SECRET` with its socket below that, and the files that they are made of."""

from __future__ import annotations

import asyncio
import contextlib
import gc
import html
import mimetypes
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from rulekit.frontends.web.network.address import Address
from rulekit.frontends.web.network.guard import Guard
from rulekit.frontends.web.network.line import Line
from rulekit.presentation.locales.locale_files import ORIGINAL, languages
from rulekit.presentation.messages import Messages, message, messages_in
from rulekit.problems import limits

_STATIC = Path(__file__).parent.parent / "static"
_SHELL = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rulekit</title>
<link rel="icon" href="{up}static/icon.svg">
<link rel="stylesheet" href="{up}static/style.css">
{body}
</html>
"""
_NO_SUCH_LINK = message("This link opens no table. Ask the host for yours.")
_SWITCH_SECONDS = 0.001
"""How long a thinking bot may keep Python from the sockets."""
_COLLECTIONS = 100_000, 10, 100
"""Every table stands still while all of memory is searched for garbage, so that is done seldom."""


@dataclass(frozen=True)
class Page:
    path: str
    script: str
    """Its entry in `web/src/pages/`, without the ending."""
    admits: Callable[[str], bool]
    """Whether this is one of its secrets."""
    talk: Callable[[str, Line], Awaitable[None]]
    """Serves a tab that has such a secret, until it leaves."""
    files: Callable[[Request], Awaitable[Response]] | None = None
    """Answers for `/PATH/SECRET/NAME`, with the `name` among its path's parameters."""
    has_styles: bool = False
    """Whether its script comes with a style sheet of its own."""


class _SecondServer(uvicorn.Server):
    @contextlib.contextmanager
    def capture_signals(self) -> Iterator[None]:
        """They are the first one's."""
        yield


class Site:
    def __init__(
        self, address: Address, pages: Sequence[Page], close: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        self._connections, self._close = 0, close
        self._words = {language: messages_in(language) for language in (ORIGINAL, *languages())}
        mimetypes.add_type("text/javascript", ".js")  # Some Windows machines say otherwise.
        routes = [Route("/", self._front), *(route for page in pages for route in self._routes(page))]
        self._app = Starlette(
            routes=[*routes, Mount("/static", StaticFiles(directory=_STATIC))],
            middleware=[Middleware(Guard, address), Middleware(GZipMiddleware, compresslevel=4)],
            lifespan=self._lifespan,
        )

    def run(self, listener: socket.socket) -> None:
        """Until a signal stops it."""
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.set_threshold(*_COLLECTIONS)
        uvicorn.Server(self._config()).run([listener])

    @contextlib.asynccontextmanager
    async def beside(self, listener: socket.socket) -> AsyncIterator[None]:
        """Serves for a while, from within another site that is running."""
        server = _SecondServer(self._config())
        serving = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await serving

    def _config(self) -> uvicorn.Config:
        return uvicorn.Config(
            self._app,
            ws="websockets-sansio",
            ws_max_size=limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            limit_concurrency=2 * limits.CONNECTIONS,
            proxy_headers=False,
            log_level="error",  # A line for each request would hold its secret.
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )

    @contextlib.asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        yield
        if self._close:
            await self._close()

    def _routes(self, page: Page) -> list[BaseRoute]:
        async def show(request: Request) -> HTMLResponse:
            if not page.admits(request.path_params["secret"]):
                return self._notice(self._words_for(request).say(_NO_SUCH_LINK), "../", 404)
            script = f'<script type="module" src="../static/{page.script}.js"></script>'
            styles = f'<link rel="stylesheet" href="../static/{page.script}.css">' * page.has_styles
            return HTMLResponse(_SHELL.format(up="../", body=styles + script))

        async def connect(socket: WebSocket) -> None:
            secret = socket.path_params["secret"]

            async def talk(line: Line) -> None:
                if not page.admits(secret):
                    line.refuse(line.words.say(_NO_SUCH_LINK))
                elif self._connections >= (most := limits.CONNECTIONS):
                    line.refuse(
                        line.words.say("The server is full: {count} pages are open.", count=most), True
                    )
                else:
                    self._connections += 1
                    try:
                        await page.talk(secret, line)
                    finally:
                        self._connections -= 1

            await Line(socket, self._words_for(socket)).run(talk)

        async def hand_over(request: Request) -> Response:
            if page.files and page.admits(request.path_params["secret"]):
                return await page.files(request)
            return Response(status_code=404)

        return [
            Route(f"/{page.path}/{{secret}}", show),
            Route(f"/{page.path}/{{secret}}/{{name:path}}", hand_over, methods=["GET", "POST"]),
            WebSocketRoute(f"/{page.path}/{{secret}}/socket", connect),
        ]

    async def _front(self, request: Request) -> HTMLResponse:
        words = self._words_for(request)
        return self._notice(words.say("To join a table, open the link that its host gave you."), "", 200)

    def _notice(self, text: str, up: str, status: int) -> HTMLResponse:
        body = f'<main class="notice-page"><h1>rulekit</h1><p>{html.escape(text)}</p></main>'
        return HTMLResponse(_SHELL.format(up=up, body=body), status)

    def _words_for(self, connection: HTTPConnection) -> Messages:
        wanted = connection.query_params.get("language") or connection.headers.get("accept-language", "")
        return self._words.get(wanted[:2].lower(), self._words[ORIGINAL])
