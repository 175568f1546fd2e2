"""Starting and stopping a studio of the test's own."""

import os
import signal
import socket
import stat
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.render.page.support import PATIENCE_SECONDS

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it takes signals and file modes")


def test_the_browser_is_handed_a_private_file_and_not_the_token(browser):
    command = [sys.executable, "-m", "filippine", "studio", "puzzles", "--port", "0"]
    environment = {**os.environ, "BROWSER": "echo"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address, argument = process.stdout.readline().strip(), process.stdout.readline().strip()
            file = Path(urlsplit(argument).path)
            assert urlsplit(address).path.strip("/") not in argument
            assert [stat.S_IMODE(each.stat().st_mode) for each in (file, file.parent)] == [0o600, 0o700]
            page = browser.new_page(locale="en-GB")
            page.goto(argument, wait_until="commit")
            page.wait_for_url(f"{address}*")
            page.get_by_text("Open an example").wait_for()
            page.close()
        finally:
            process.send_signal(signal.SIGINT)
    assert not file.exists()


def test_ctrl_c_ends_a_stalled_upload_and_keeps_no_part_of_it(own_studio):
    head = f"POST {own_studio.path}upload?name=a.txt HTTP/1.1\r\nHost: 127.0.0.1:{own_studio.port}\r\n"
    with socket.create_connection(("127.0.0.1", own_studio.port), PATIENCE_SECONDS) as stalled:
        stalled.sendall(f"{head}Content-Length: 1000\r\nExpect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in stalled.recv(100)
        stalled.sendall(b"cat\n")
        assert own_studio.stop() == 0
    assert own_studio.names == ["clues.csv"]
