"""A class set and a booklet, each beside one sheet of the same kind."""

import os
import random
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import pypdf

import filippine
from benchmarks import corpus
from benchmarks.processes import FILIPPINE
from benchmarks.report import Table, verify

_CLASS_LIST_WORDS = 40
_CLASS_ROWS = 12
_BOOKLET_ROWS = 18

Arguments = Sequence[str | Path]


def run(words: list[str], folder: Path, versions: int, puzzles: int, repeats: int) -> Table:
    chance = random.Random(0)
    ordinary = [word for word in corpus.plain_words(words) if 5 <= len(word) <= 11]
    table = Table("printing", "Whole process, beside one sheet with its key")

    def compare(job: str, one: Arguments, many: Arguments, sheets: int) -> None:
        # They take turns, so that a busy moment falls on both.
        turns = [(_seconds(one, folder, 1), _seconds(many, folder, sheets)) for _ in range(repeats)]
        for_one, for_many = map(median, zip(*turns, strict=True))
        table.rows.append(
            {"job": job, "seconds": for_many, "one sheet": for_one, "ratio": for_many / for_one}
        )

    class_words = chance.sample(ordinary, _CLASS_LIST_WORDS)
    class_list = _with_clues(folder / "class.csv", class_words, ordinary, chance)
    make: Arguments = ["make", _secret(class_words, _CLASS_ROWS, chance), "-d", class_list, "--seed", "1"]
    for kind, options in {"with clues": [], "with a word bank": ["--word-bank"]}.items():
        job = f"{versions} versions from {_CLASS_LIST_WORDS} words, {kind}"
        compare(job, [*make, *options], [*make, *options, "--versions", str(versions)], versions)

    pool = chance.sample(ordinary, min(len(ordinary), 2000))
    lexicon = filippine.Lexicon(_with_clues(folder / "pool.csv", pool, ordinary, chance), cache=False)
    files = [folder / f"{number}.txt" for number in range(puzzles)]
    for seed, file in enumerate(files):
        made = filippine.make(_secret(pool, _BOOKLET_ROWS, chance), lexicon, seed=seed, numbered=70)
        file.write_text(made.text, encoding="utf-8")
    compare(f"a booklet of {puzzles}", ["export", files[0]], ["export", *files], puzzles)
    return table


def _with_clues(path: Path, words: list[str], clue_words: list[str], chance: random.Random) -> Path:
    rows = [f"{word},{' '.join(chance.sample(clue_words, chance.randint(2, 5)))}" for word in words]
    return corpus.save(path, ["word,clue", *rows])


def _secret(words: list[str], rows: int, chance: random.Random) -> str:
    """A letter each from different words, so that the list can surely spell it."""
    return "".join(chance.choice(word) for word in chance.sample(words, rows))


def _seconds(arguments: Arguments, folder: Path, sheets: int) -> float:
    output = folder / f"{sheets}.pdf"
    command = [*FILIPPINE, *map(str, arguments), "-o", str(output), "--key"]
    environment = {
        **os.environ,
        "FILIPPINE_CACHE": str(folder / "cache"),
        "FILIPPINE_HISTORY": str(folder / "history"),
    }
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
    seconds = time.perf_counter() - start
    verify(done.returncode == 0, f"{arguments[0]} runs: {done.stderr}")
    verify(len(pypdf.PdfReader(output).pages) > sheets, f"there are {sheets} sheets and a key")
    return seconds
