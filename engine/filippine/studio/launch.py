"""Listen on loopback, and serve until interrupted."""

import errno
import os
import secrets
import socket
import sys
from pathlib import Path

import uvicorn

from filippine import InputError
from filippine.studio.app import application
from filippine.studio.workspace import Workspace

HOST = "127.0.0.1"
# A browser keeps unsaved work for each port apart, so the studio returns to the same one if it can.
USUAL_PORTS = range(8750, 8760)
# A search holds the interpreter for this long at a time. The usual 5 ms add up in a quick answer beside it.
_SWITCH_SECONDS = 0.0005


class Server:
    def __init__(self, folder: Path, port: int | None) -> None:
        """Without a port, it takes the first usual one that is free. Port 0 is any that is free."""
        self._workspace = Workspace(folder)
        self._socket = _listening([*USUAL_PORTS, 0] if port is None else [port])
        self._port: int = self._socket.getsockname()[1]
        self._token = secrets.token_urlsafe(24)
        self.address = f"http://{HOST}:{self._port}/{self._token}/"

    def run(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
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
        """Ctrl-C lets a save finish, but does not wait for a search."""
        self._workspace.jobs.cancel_all()
        await super().shutdown(sockets)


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
            cause = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        else:
            return listener
    raise InputError(f"cannot listen on port {port}: {cause}; choose another with --port, or 0 for any")
