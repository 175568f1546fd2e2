"""Scan pictures in a process of its own.

Ending that process cancels the work at any point, and gives back the memory that the recogniser took.
"""

import io
import os
import pickle
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from subprocess import DEVNULL, PIPE, Popen
from threading import Event
from typing import NamedTuple

from filippine import FilippineError, InputError, OutOfTimeError
from filippine.messages import message
from filippine.scanning import scanner
from filippine.scanning.scanner import Picture
from filippine_models.scan import Scan

_PROGRAM = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
_POLL_SECONDS = 0.05
_LONGEST_SIDE = 3000
"""In pixels. At that size the numbers in the cells of a whole newspaper page can still be read."""


class PageImage(NamedTuple):
    """A page as any browser can show it, which a HEIC file or a PDF is not."""

    picture: int
    number: int
    width: int
    height: int
    jpeg: bytes


Reading = tuple[Scan, list[PageImage]]


def read(pictures: Sequence[Picture], lang: str | None, cancel: Event) -> Reading:
    command = [sys.executable, "-c", _PROGRAM, *map(str, sys.path)]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL) as process, ThreadPoolExecutor(1) as thread:
        answer = thread.submit(process.communicate, pickle.dumps((scan_and_draw, pictures, lang)))
        while not wait([answer], _POLL_SECONDS).done:
            if cancel.is_set():
                process.kill()
                raise OutOfTimeError(message("studio.cancelled"))
    if process.returncode:
        raise InputError(message("studio.reader_stopped"), pictures[0].name)
    outcome: Reading | Exception = pickle.loads(answer.result()[0])
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def scan_and_draw(pictures: Sequence[Picture], lang: str | None) -> Reading:
    scan = scanner.scan(pictures, lang)
    from PIL import Image

    from filippine.scanning.pages import open_pages

    pages = []
    for number, picture in enumerate(pictures, 1):
        for page in open_pages(picture.data, picture.name, number):
            image, file = Image.fromarray(page.pixels), io.BytesIO()
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            image.save(file, "JPEG", quality=85)
            pages.append(PageImage(number, page.number, image.width, image.height, file.getvalue()))
    return scan, pages


def serve() -> None:
    """The life of that process."""
    with os.fdopen(os.dup(sys.stdout.fileno()), "wb") as replies:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints must not get into the reply
        function, *arguments = pickle.load(sys.stdin.buffer)
        try:
            outcome = function(*arguments)
        except Exception as error:
            outcome = error if isinstance(error, FilippineError) else RuntimeError(repr(error))
        pickle.dump(outcome, replies)
