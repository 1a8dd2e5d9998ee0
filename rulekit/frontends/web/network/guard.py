"""Turns away requests that a stranger's page may have made, and keeps our pages to their own files."""

from __future__ import annotations

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from rulekit.frontends.web.network.address import Address

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Referrer-Policy": "no-referrer",  # A page's address is its secret.
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}
_WRONG_HOST = (
    "This server does not answer to that name. Behind a tunnel or a proxy, start it with --public-url."
)
_WRONG_ORIGIN = "This request came from another site's page."


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self._app, self._address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(Headers(scope=scope))):
            app = PlainTextResponse(refusal, 403) if scope["type"] == "http" else WebSocketClose(1008)
        await app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers) -> str:
        """A browser names the origin of every socket. A program need not."""
        host = headers.get("host", "")
        if not self._address.answers_to(host):
            return _WRONG_HOST
        if "origin" in headers and not self._address.is_own_page(headers["origin"], host):
            return _WRONG_ORIGIN
        return ""
