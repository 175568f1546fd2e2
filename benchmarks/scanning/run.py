"""Scan seeded pages, and compare what is read with what was printed."""

import random
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from statistics import median
from typing import NamedTuple

import filippine
from benchmarks.processes import FILIPPINE, Runner
from benchmarks.report import Table
from benchmarks.scanning import camera
from benchmarks.scanning.newspaper import Newspaper
from benchmarks.scanning.typefaces import HELD_OUT, Typefaces
from filippine_models.puzzle import Row
from filippine_models.scan import Scan

FIRST_SEED = 5000
"""The scanner was tuned on lower ones."""


class Sample(NamedTuple):
    kind: str
    picture: bytes
    rows: Sequence[Row]
    phrase: str | None


@dataclass
class Outcome:
    errors: list[tuple[int | None, str]]
    """The row of each, and what is wrong."""
    is_silent: bool
    """Whether some error has no doubt on its row or on the whole grid."""
    doubts: int
    clues_read: int
    clues: int
    seconds: float = 0


def drawn(seed: int, typefaces: Typefaces = HELD_OUT) -> Sample:
    """Even seeds are scans, and odd ones photos."""
    paper, rng = Newspaper(seed, typefaces), random.Random(-seed)
    kind, take = (("scans", camera.scanned), ("photos", camera.photographed))[seed % 2]
    phrase = " ".join("." * length for length in paper.puzzle.phrase) if paper.has_bar else None
    return Sample(kind, take(paper.print(), rng), paper.puzzle.rows, phrase)


def own_sheets(seed: int) -> Iterator[Sample]:
    rng = random.Random(seed)
    secret = rng.choice(["well done", "happy birthday", "see you at noon", "red rose", "time for a holiday"])
    made = filippine.make(
        secret, Path(__file__).parents[1] / "clues.csv", numbered=rng.choice([0, 40, 80]), seed=seed
    )
    puzzle = filippine.read_puzzle(made)
    with tempfile.TemporaryDirectory() as folder:
        for suffix in ("pdf", "png"):
            filippine.export(puzzle, path := Path(folder, f"sheet.{suffix}"), force=True)
            yield Sample(f"own sheets, {suffix.upper()}", path.read_bytes(), puzzle.rows, puzzle.phrase)


def judge(sample: Sample, scan: Scan) -> Outcome:
    rows = scan.puzzle.rows
    errors: list[tuple[int | None, str]] = []
    if len(rows) != len(sample.rows):
        errors.append((None, f"{len(rows)} rows for {len(sample.rows)}"))
    elif scan.puzzle.phrase != sample.phrase:
        errors.append((None, f"phrase {scan.puzzle.phrase} for {sample.phrase}"))
    clues_read = 0
    for number, (row, true) in enumerate(zip(rows, sample.rows, strict=False), 1):
        if (row.cells, row.breaks) != (true.cells, true.breaks):
            wrong = [pair for pair in zip(row.cells, true.cells, strict=False) if pair[0] != pair[1]][:2]
            errors.append(
                (number, f"{wrong}, {len(row.cells)} {row.breaks} for {len(true.cells)} {true.breaks}")
            )
        clues_read += SequenceMatcher(None, row.clue or "", true.clue or "", autojunk=False).ratio() >= 0.9
    doubted = {doubt.row for doubt in scan.doubts}
    is_silent = None not in doubted and any(row not in doubted for row, _ in errors)
    return Outcome(errors, is_silent, len(scan.doubts), clues_read, len(sample.rows))


def measure(sample: Sample) -> Outcome:
    start = time.process_time()
    try:
        outcome = judge(sample, filippine.scan(sample.picture))
    except filippine.InputError as error:
        outcome = Outcome([(None, str(error))], False, 0, 0, len(sample.rows))
    outcome.seconds = time.process_time() - start
    return outcome


def run(pages: int, sheets: int, first_seed: int = FIRST_SEED) -> Table:
    outcomes: dict[str, list[Outcome]] = {}
    for seed in range(first_seed, first_seed + max(pages, sheets)):
        samples = [drawn(seed)] if seed < first_seed + pages else []
        for sample in [*samples, *(own_sheets(seed) if seed < first_seed + sheets else ())]:
            outcomes.setdefault(sample.kind, []).append(measure(sample))
    table = Table("scanning", "Reading pictures")
    for kind, each in outcomes.items():
        table.rows.append(
            {
                "Pages": kind,
                "Count": len(each),
                "Grids with no error": sum(not outcome.errors for outcome in each),
                "Wrong with no doubt": sum(outcome.is_silent for outcome in each),
                "Right with no doubt": sum(not outcome.errors and not outcome.doubts for outcome in each),
                "Clues read, %": 100 * sum(o.clues_read for o in each) / sum(o.clues for o in each),
                "CPU seconds, median": median(outcome.seconds for outcome in each),
            }
        )
    return table


def whole_process(folder: Path, warm_guess: float) -> Table:
    (photo := folder / "photo.jpg").write_bytes(drawn(FIRST_SEED + 1).picture)
    cost = Runner(folder / "cache", repeats=1).measure(*FILIPPINE, "scan", photo)
    figures = {"seconds": cost.seconds, "warm guesses": cost.seconds / warm_guess, "MB": cost.megabytes}
    return Table("scanning-process", "A 12-megapixel photo, as a whole process", [{**figures}])
