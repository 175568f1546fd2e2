"""Whole-process time and memory on large lists, beside ripgrep, a plain script, ftfy and chardet."""

import json
import random
import re
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ftfy

from benchmarks import corpus
from benchmarks.accuracy import chardet_line
from benchmarks.processes import FILIPPINE, Cost, Runner
from benchmarks.report import Table, verify

_ROWS = 20
_PEER_SAMPLE = 5000
_HEX_LINES = 1_000_000
_SETTLING_SECONDS = 2.1
"""A list that changed more recently than this is checksummed on every load, which no settled list is."""
_SECRET_ROWS = 12


class ScaleSuite:
    def __init__(self, folder: Path, repeats: int) -> None:
        self._folder = folder
        self._runner = Runner(folder / "cache", repeats)
        self._chance = random.Random(0)
        self.targets = Table("scale", "Whole process, beside a peer (the targets are for millions of words)")
        self.growth = Table("growth", "Time and memory against list size")

    def large_list(self, words: list[str]) -> None:
        answers = corpus.plain_words(words[:: max(1, len(words) // 50_000)])
        grid = self._grid("grid.txt", answers)
        cold, warm, plain = self._grow(grid, words, (100, 10, 1))
        if ripgrep := shutil.which("rg"):
            peer = self._runner.measure(
                ripgrep, "-c", "-i", "-x", "-f", grid, self._folder / "list.txt", times=9
            )
            self._note("warm solve", warm.seconds, "ripgrep", peer.seconds, 1)
        self._note("cold solve", cold.seconds, "plain script", plain.seconds, 1 / 3)
        self._note("cold solve, MB", cold.megabytes, "300 MB", 300.0, 1)

        damaged = corpus.on_schedule(words, "latin-1")
        self._damaged("mojibake, cold", grid, damaged, cold, ftfy.fix_encoding, "ftfy", 1 / 10)
        some = words[:: max(1, len(words) // _HEX_LINES)][:_HEX_LINES]
        clean = self._solve(grid, corpus.save(self._folder / "some.txt", some), cold=True, times=1)
        hexed = [corpus.as_hex(word, self._chance) for word in some]
        self._damaged(f"{len(some):,} hex lines, cold", grid, hexed, clean, chardet_line, "chardet", 1 / 20)

        # A different last letter for each copy makes the words distinct, and keeps their lengths alike.
        tenfold = self._folder / "tenfold.txt"
        with tenfold.open("w", encoding="utf-8", newline="") as file:
            for ending in ["", *"bcdfghjkl"]:
                file.write(f"{ending}\n".join([*words, ""]))
        huge_cold, huge_warm = self._cold_and_warm(grid, tenfold, len(words) * 10, None)
        self._note("ten times the list, cold", huge_cold.seconds, "the list", cold.seconds, 12)
        self._note("ten times the list, MB", huge_cold.megabytes, "the list", cold.megabytes, 12)
        self._note("ten times the list, warm", huge_warm.seconds, "the list", warm.seconds, 3)

    def batch(self, words: list[str], count: int) -> None:
        path, answers = corpus.save(self._folder / "batch.txt", words), corpus.plain_words(words)
        grids = [self._grid(f"{number}.txt", answers) for number in range(count)]
        time.sleep(_SETTLING_SECONDS)
        self._solve(grids[0], path, cold=True, times=1)
        one = self._runner.measure(*FILIPPINE, "check", grids[0], "-d", path, "--json", times=9)
        every = self._runner.measure(*FILIPPINE, "check", *grids, "-d", path, "--json")
        results = every.output.split("\n")[:-1]
        verify(
            len(results) == count and results[0] == one.output.strip(), "a batch answers as single runs do"
        )
        self._note(f"check {count:,} puzzles", every.seconds, "one puzzle", one.seconds, 30)

        long_words = [word for word in answers if len(word) == _SECRET_ROWS] or answers
        makes = []
        for seed in range(7):
            secret = self._chance.choice(long_words)
            made = self._runner.measure(
                *FILIPPINE, "make", secret, "-d", path, "--unique", "--seed", str(seed), times=1
            )
            (self._folder / "made.txt").write_text(made.output, encoding="utf-8")
            result = json.loads(self._solve(self._folder / "made.txt", path, times=1).output)
            verify(result["verdict"] == "unique", f"the puzzle made for {secret} is unique")
            makes.append(made.seconds)
        warm = self._solve(grids[0], path, times=9)
        self._note("make --unique, median of 7", sorted(makes)[3], "warm solve", warm.seconds, 10)
        self._note("make --unique, worst of 7", max(makes), "warm solve", warm.seconds, 10)

    def _grow(self, grid: Path, words: list[str], strides: tuple[int, ...]) -> tuple[Cost, Cost, Cost]:
        """Measure ever larger parts of the list, and return the costs for the last."""
        for stride in strides:
            part = words[::stride]
            path = corpus.save(self._folder / "list.txt", part)
            plain = self._runner.measure(
                sys.executable, Path(__file__).with_name("plain_script.py"), grid, path
            )
            cold, warm = self._cold_and_warm(grid, path, len(part), plain)
            _check_fill(json.loads(cold.output), part, [int(count) for count in plain.output.split()])
        return cold, warm, plain

    def _cold_and_warm(self, grid: Path, path: Path, size: int, plain: Cost | None) -> tuple[Cost, Cost]:
        time.sleep(_SETTLING_SECONDS)
        cold = self._solve(grid, path, cold=True, times=None if plain else 1)
        warm = self._solve(grid, path, times=9)
        verify(cold.output == warm.output, "a warm run answers as a cold one does")
        row: dict[str, Any] = {"words": size}
        for name, cost in (("cold", cold), ("warm", warm), ("plain script", plain)):
            row |= {f"{name} s": cost and cost.seconds, f"{name} MB": cost and cost.megabytes}
        self.growth.rows.append(row)
        return cold, warm

    def _damaged(
        self,
        measure: str,
        grid: Path,
        lines: list[str],
        clean: Cost,
        fix: Callable[[str], str],
        peer: str,
        target: float,
    ) -> None:
        cost = self._solve(grid, corpus.save(self._folder / "damaged.txt", lines), cold=True)
        verify(_answer(cost) == _answer(clean), f"{measure} gives the clean list's answer")
        sample = self._chance.sample(lines, min(_PEER_SAMPLE, len(lines)))
        fix(sample[0])  # the first call loads the peer's tables
        start = time.perf_counter()
        for line in sample:
            fix(line)
        self._note(
            measure, cost.seconds, peer, (time.perf_counter() - start) * len(lines) / len(sample), target
        )

    def _grid(self, name: str, answers: list[str]) -> Path:
        rows = [
            corpus.row_with_one_letter(word, self._chance) for word in self._chance.choices(answers, k=_ROWS)
        ]
        return corpus.save(self._folder / name, rows)

    def _solve(self, grid: Path, words: Path, *, cold: bool = False, times: int | None = None) -> Cost:
        return self._runner.measure(*FILIPPINE, "solve", grid, "-d", words, "--json", cold=cold, times=times)

    def _note(self, measure: str, ours: float, peer: str, theirs: float, target: float) -> None:
        self.targets.rows.append(
            {
                "measure": measure,
                "Filippine": ours,
                "compared with": peer,
                "its figure": theirs,
                "ratio": ours / theirs,
                "target": float(target),
                "met": "yes" if ours / theirs <= target else "no",
            }
        )


def _answer(cost: Cost) -> list[Any]:
    result = json.loads(cost.output)
    return [
        result["verdict"],
        result["checksum"],
        [(row["word"], row["possible_words"]) for row in result["rows"]],
    ]


def _check_fill(result: dict[str, Any], words: list[str], plain_counts: list[int]) -> None:
    if min(plain_counts) >= _ROWS:
        verify(result["verdict"] == "multiple", "rows with many words each have several fills")
    for row in result["rows"] if result["checksum"] else ():
        verify(words[row["line"] - 1].strip() == row["word"], f"{row['word']} stands on line {row['line']}")
        letters = "".join(row["cells"])
        verify(
            not row["word"].isalpha() or bool(re.fullmatch(row["pattern"], letters)),
            f"{letters} fits its row",
        )
