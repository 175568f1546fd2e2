"""Answer only the studio's own page, and keep that page from running or fetching anything foreign."""

import secrets
from collections.abc import AsyncIterator

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from filippine import InputError
from filippine.messages import message
from filippine.studio.page_messages import in_all_languages

MAX_UPLOAD_MB = 100
MAX_CALL_MB = 20

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # The address holds the token. With `no-referrer`, a browser may call its own origin null.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class TooLargeError(InputError):
    """A request's body is over its limit."""


class GuardMiddleware:
    """The token is the first part of every path. A cookie would also go to the machine's other ports."""

    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app = app
        self._token = token.encode()
        names = ("127.0.0.1", "localhost")
        self._hosts = {f"{name}:{port}" for name in names}.union(names if port == 80 else ())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(event: Message) -> None:
            if event["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=event).setdefault(name, value)
            await send(event)

        objection = self._objection(Headers(scope=scope), scope["path"])
        app = PlainTextResponse(in_all_languages(objection), 403) if objection else self._app
        await app(scope, receive, send_guarded)

    def _objection(self, headers: Headers, path: str) -> str | None:
        host = headers.get("host")
        if host not in self._hosts:
            return message("studio.foreign_host")
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return message("studio.foreign_origin")
        token = path.removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(token.encode(errors="replace"), self._token):
            return message("studio.wrong_token")
        return None


async def limited(request: Request, megabytes: int) -> AsyncIterator[bytes]:
    """The body, in pieces. A request need not state its length, so they are counted too."""
    too_large = TooLargeError(message("studio.request_too_large", megabytes=megabytes))
    room = megabytes * 1_000_000
    if int(request.headers.get("content-length", 0)) > room:
        raise too_large
    async for piece in request.stream():
        room -= len(piece)
        if room < 0:
            raise too_large
        yield piece
