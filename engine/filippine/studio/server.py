"""Listen on loopback, and serve until interrupted."""

import asyncio
import errno
import gc
import os
import secrets
import socket
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn

from filippine import InputError
from filippine.messages import Remedy, message
from filippine.studio.app import application
from filippine.studio.workspace import Workspace

HOST = "127.0.0.1"
# A browser keeps unsaved work for each port apart, so the studio returns to the same one if it can.
USUAL_PORTS = range(8750, 8760)
# A search holds the interpreter for this long at a time. The usual 5 ms add up in a quick answer beside it.
_SWITCH_SECONDS = 0.0005
# Python's own setting. A command collects far less often, which a process that runs all day cannot afford.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 2000
_SECONDS_FOR_OPEN_REQUESTS = 2
_REDIRECT = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={address}">
<title>Filippine</title>
<a href="{address}">Open the studio</a>
"""


class Server:
    def __init__(self, folder: Path, port: int | None) -> None:
        """Without a port, it takes the first usual one that is free. Port 0 is any that is free."""
        self._workspace = Workspace(folder)
        self._socket = _listening([*USUAL_PORTS, 0] if port is None else [port])
        self._port: int = self._socket.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        self.address = f"http://{HOST}:{self._port}/{self._token}/"

    @contextmanager
    def opened_in_browser(self) -> Iterator[None]:
        """By way of a private file, since any user of the computer can read a browser's command line."""
        with TemporaryDirectory(prefix="filippine-", ignore_cleanup_errors=True) as private_folder:
            page = Path(private_folder, "studio.html")
            page.touch(mode=0o600)
            page.write_text(_REDIRECT.format(address=self.address), encoding="utf-8")
            # A browser in a terminal would not return before it is closed.
            Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
            yield

    def run(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        config = uvicorn.Config(
            application(self._workspace, self._port, self._token),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        _Uvicorn(config, self._workspace).run([self._socket])


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workspace: Workspace) -> None:
        super().__init__(config)
        self._workspace = workspace

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Ctrl-C lets a save finish, but waits neither for a search nor for a transfer that has stalled."""
        self._workspace.jobs.cancel_all()
        asyncio.get_running_loop().call_later(_SECONDS_FOR_OPEN_REQUESTS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def _listening(ports: list[int]) -> socket.socket:
    for port in ports:
        listener = socket.socket(proto=socket.IPPROTO_TCP)
        # This allows a restart at once. On Windows it would let two programs share the port instead.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((HOST, port))
            listener.listen()
        except OSError as error:
            listener.close()
            failure = error
        else:
            return listener
    any_port = Remedy("port", "0")
    if failure.errno == errno.EADDRINUSE:
        raise InputError(message("studio.port_in_use", any_port, port=port))
    raise InputError(message("studio.cannot_listen", any_port, port=port, reason=failure.strerror))
