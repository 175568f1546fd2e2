"""Previews and exports, held in memory until the page has fetched them."""

import secrets
from threading import Lock
from typing import NamedTuple

from starlette.responses import PlainTextResponse, Response

from filippine.messages import message
from filippine.studio.page_messages import in_all_languages

_BYTES_KEPT = 64_000_000
_MEDIA_TYPES = {"html": "text/html", "svg": "image/svg+xml"}
# The playable page has a stricter policy inside it. The sandbox keeps it, or a picture, from the studio.
_POLICY = (
    "sandbox allow-scripts allow-modals allow-downloads; default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


class _Download(NamedTuple):
    content: bytes
    format: str


class Downloads:
    def __init__(self) -> None:
        self._downloads: dict[str, _Download] = {}
        self._lock = Lock()

    def offer(self, format: str, *contents: bytes) -> list[str]:
        """Where the page finds each of them. The oldest of the earlier ones make room."""
        new = {secrets.token_hex(8): _Download(content, format) for content in contents}
        with self._lock:
            excess = sum(len(output.content) for output in self._downloads.values()) - _BYTES_KEPT
            while excess > 0:
                excess -= len(self._downloads.pop(next(iter(self._downloads))).content)
            self._downloads |= new
        return [f"made/{key}" for key in new]

    def response(self, key: str) -> Response:
        if (output := self._downloads.get(key)) is None:
            return PlainTextResponse(in_all_languages(message("studio.download_expired")), 404)
        media_type = _MEDIA_TYPES.get(output.format, "application/octet-stream")
        return Response(output.content, media_type=media_type, headers={"Content-Security-Policy": _POLICY})
