"""A studio that the test starts itself on loopback, and the ways to talk to it."""

import http.client
import json
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tests.render.page.support import GARDEN, PATIENCE_SECONDS

GARDEN_TEXT = "\n".join(GARDEN) + "\n"
CLUES = "list: clues.csv\n"
GARDEN_FILE = CLUES + GARDEN_TEXT


class Reply(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def message(self):
        return self.json["message"]["text"]["en"]


class Studio:
    def __init__(self, folder, program="filippine"):
        self.folder = Path(folder)
        self.program = program
        self.port = 0

    def start(self):
        """On the port that it had before, if any."""
        command = ["-m", self.program, "studio", self.folder, "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        self.port, self.path = urlsplit(self.address).port, urlsplit(self.address).path
        return self

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=PATIENCE_SECONDS)
        return self.process.returncode

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Reply(response.status, dict(response.getheaders()), response.read())
        finally:
            connection.close()

    def attempt(self, call, /, **fields):
        return self.request("POST", f"{self.path}call/{call}", json.dumps(fields))

    def call(self, call, /, **fields):
        reply = self.attempt(call, **fields)
        assert reply.status == 200, reply.body
        return reply.json

    def write(self, name, text):
        """Whole or not at all, since a page may be watching the file."""
        draft = self.folder / ".draft"
        draft.write_text(text, encoding="utf-8")
        draft.replace(self.folder / name)

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def revisions(self, name):
        """Their files, oldest first."""
        return sorted((self.folder / ".filippine" / "revisions" / name).iterdir())

    @property
    def names(self):
        return sorted(path.name for path in self.folder.iterdir() if not path.name.startswith("."))
