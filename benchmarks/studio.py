"""How soon the studio answers an edit, through the real server, beside a scan of the list in memory."""

import http.client
import json
import os
import random
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from urllib.parse import urlsplit

from benchmarks.processes import FILIPPINE
from benchmarks.report import Table, Value, verify

_ROWS = 20
_SECRET_WORD_LENGTH = 5
_NUMBERED_PERCENT = 70
_LARGE = [{"name": "large.txt"}]
_OWN_WORDS = 40
_SCANS = 5

Json = dict[str, Any]


class _Studio:
    def __init__(self, address: str) -> None:
        self._address = urlsplit(address)

    def send(self, call: str, fields: Json) -> http.client.HTTPConnection:
        """Closing the connection cancels the call."""
        connection = http.client.HTTPConnection(self._address.netloc)
        connection.request("POST", f"{self._address.path}call/{call}", json.dumps(fields))
        return connection

    def call(self, call: str, subject: Json, **fields: object) -> Json:
        with closing(self.send(call, {**subject, **fields})) as connection:
            response = connection.getresponse()
            answer: Json = json.load(response)
        verify(response.status == 200, f"the studio can {call}: {answer}")
        return answer


def run(words: list[str], folder: Path, edits: int) -> Iterator[Table]:
    """Each time is from sending an edit to having the row's new words, while a verdict is being sought."""
    dice = random.Random(0)
    plain = [word for word in words if word.isalpha() and word.islower()]
    short = [word for word in plain if len(word) == _SECRET_WORD_LENGTH]
    secret = " ".join(dice.sample(short, _ROWS // _SECRET_WORD_LENGTH))
    (folder / "large.txt").write_text("\n".join(words) + "\n", encoding="utf-8")
    own = "".join(f"{word},Clue {n}\n" for n, word in enumerate(dice.sample(plain, _OWN_WORDS)))
    (folder / "own.csv").write_text(f"word,clue\n{own}", encoding="utf-8")

    table = Table("studio", f"The studio: from an edit to new words, {_ROWS} rows and {len(words):,} words")
    scan = _scan_milliseconds(words)
    with _started(folder) as studio:
        for name, lists in {"One list": _LARGE, "With an own list": [{"name": "own.csv"}, *_LARGE]}.items():
            made = studio.call("make", {"lists": lists}, secret=secret, seed=1, numbered=_NUMBERED_PERCENT)
            maker, solver = _Maker(studio, made), _Solver(studio, made, dice)
            workers: dict[str, _Maker | _Solver] = {"making": maker, "solving": solver}
            for task, worker in workers.items():
                times = [_timed(studio, worker.subject, worker.edit, n % _ROWS + 1) for n in range(edits)]
                table.rows.append(_row(f"{name}, {task}", times, scan))
    yield table


class _Maker:
    """Puts the best other word in a row, and asks for the row's alternatives."""

    def __init__(self, studio: _Studio, made: Json) -> None:
        self._studio = studio
        self.subject: Json = {"text": made["text"]}
        self._offers = {row: self._alternatives(row) for row in range(1, _ROWS + 1)}
        self._answers: list[str] = made["puzzle"]["answers"]

    def edit(self, row: int) -> None:
        word = next(word for word in self._offers[row] if word not in self._answers)
        edited = self._studio.call("place", self.subject, row=row, word=word)
        self.subject["text"], self._answers = edited["text"], edited["puzzle"]["answers"]
        self._offers[row] = self._alternatives(row)
        letter = next(
            cell["answer"] for cell in edited["puzzle"]["grid"]["rows"][row - 1]["cells"] if cell["secret"]
        )
        verify(self._answers[row - 1].lower() == word.lower(), f"row {row} is {word}")
        verify(all(letter in offer.upper() for offer in self._offers[row]), f"each word has {letter}")

    def _alternatives(self, row: int) -> list[str]:
        return [offer["word"] for offer in self._studio.call("alternatives", self.subject, row=row)["offers"]]


class _Solver:
    """Types one right letter in a row, and asks for the row's candidates."""

    def __init__(self, studio: _Studio, made: Json, dice: random.Random) -> None:
        self._studio = studio
        self._dice = dice
        self._answers = [[cell["answer"] for cell in row["cells"]] for row in made["puzzle"]["grid"]["rows"]]
        self.subject: Json = {"text": made["text"].partition("answers:")[0]}
        studio.call("candidates", self.subject, row=1)

    def edit(self, row: int) -> None:
        answer = self._answers[row - 1]
        cell = self._dice.randrange(len(answer))
        cells = [{"row": row, "cell": cell + 1, "letter": answer[cell]}]
        self.subject["text"] = self._studio.call("write_in", self.subject, cells=cells)["text"]
        offers = self._studio.call("candidates", self.subject, row=row)["offers"]
        verify({offer["cells"][cell].upper() for offer in offers} == {answer[cell]}, "the candidates fit")


def _timed(studio: _Studio, subject: Json, edit: Callable[[int], None], row: int) -> float:
    """The page would cancel the verdict at the edit. Here it runs on, which is the harder case."""
    with closing(studio.send("verdict", {**subject, "seconds": 60, "details": True})):
        started = time.perf_counter()
        edit(row)
        return 1000 * (time.perf_counter() - started)


def _scan_milliseconds(words: list[str]) -> float:
    """The peer: one regular expression over the words of the row's length, joined in memory beforehand."""
    samples = random.Random(0).sample(
        [word for word in words[:: len(words) // 1000 + 1] if len(word) > 3], _SCANS
    )
    times = []
    for sample in samples:
        text = "\n".join(word for word in words if len(word) == len(sample))
        pattern = re.compile(f"(?m)^..{re.escape(sample[2])}.*")
        started = time.perf_counter()
        verify(sample in pattern.findall(text), f"the scan finds {sample}")
        times.append(1000 * (time.perf_counter() - started))
    return median(times)


def _row(name: str, times: list[float], scan: float) -> dict[str, Value]:
    return {
        "Edit": name,
        "Median ms": median(times),
        "95th percentile ms": quantiles(times, n=20, method="inclusive")[-1],
        "Worst ms": max(times),
        "Median / bare scan": median(times) / scan,
    }


@contextmanager
def _started(folder: Path) -> Iterator[_Studio]:
    command = [*FILIPPINE, "studio", str(folder), "--port", "0", "--no-browser"]
    environment = {**os.environ, "FILIPPINE_CACHE": str(folder / ".cache")}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, env=environment
    ) as server:
        try:
            address = server.stdout.readline().strip() if server.stdout else ""
            verify(address.startswith("http://"), "the studio starts")
            yield _Studio(address)
        finally:
            server.terminate()
