"""Whole-process time and memory on large lists, beside a plain script, ftfy and chardet."""

import json
import random
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ftfy

from benchmarks import corpus
from benchmarks.accuracy import chardet_line
from benchmarks.processes import FILIPPINE, SETTLING_SECONDS, Cost, Runner, on_cores
from benchmarks.report import Table, verify

_ROWS = 20
_PEER_SAMPLE = 5000
_HEX_LINES = 1_000_000
_SECRET_ROWS = 12
_SMALL_LIST_WORDS = 200


class ScaleSuite:
    def __init__(self, folder: Path, repeats: int) -> None:
        self._folder = folder
        self._runner = Runner(folder / "cache", repeats)
        self._chance = random.Random(0)
        self.targets = Table("scale", "Whole process, beside a peer")

    def large_list(self, words: list[str]) -> None:
        answers = corpus.plain_words(words[:: max(1, len(words) // 50_000)])
        grid = self._grid("grid.txt", answers)
        path = corpus.save(self._folder / "list.txt", words)
        plain = self._runner.measure(sys.executable, Path(__file__).with_name("plain_script.py"), grid, path)
        cold, warm = self._cold_and_warm(grid, path)
        _check_fill(json.loads(cold.output), words, [int(count) for count in plain.output.split()])
        self._several_lists(grid, path, answers, warm)
        self._note("cold solve", cold.seconds, "plain script", plain.seconds)
        with on_cores(1) as is_confined:
            if is_confined:
                # The plain script has one thread, so its time stands.
                confined = self._solve(grid, path, cold=True)
                self._note("cold solve, one core", confined.seconds, "plain script", plain.seconds)
        self._note("cold solve, MB", cold.megabytes, "plain script", plain.megabytes)

        damaged = corpus.on_schedule(words, "latin-1")
        self._damaged("mojibake, cold", grid, damaged, cold, ftfy.fix_encoding, "ftfy")
        some = words[:: max(1, len(words) // _HEX_LINES)][:_HEX_LINES]
        clean = self._solve(grid, corpus.save(self._folder / "some.txt", some), cold=True, times=1)
        hexed = [corpus.as_hex(word, self._chance) for word in some]
        self._damaged(f"{len(some):,} hex lines, cold", grid, hexed, clean, chardet_line, "chardet")
        self._formats(grid, some)

    def ordinary_list(self, words: list[str]) -> None:
        path, answers = corpus.save(self._folder / "ordinary.txt", words), corpus.plain_words(words)
        grid = self._grid("grid.txt", answers)
        time.sleep(SETTLING_SECONDS)
        self._solve(grid, path, cold=True, times=1)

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
        warm = self._solve(grid, path, times=9)
        self._note("make --unique, median of 7", sorted(makes)[3], "warm solve", warm.seconds)
        self._note("make --unique, worst of 7", max(makes), "warm solve", warm.seconds)

    def _several_lists(self, grid: Path, path: Path, answers: list[str], alone: Cost) -> None:
        """With a small list that has the words of the fill, so that it bears on every row."""
        fill = [row["word"] for row in json.loads(alone.output)["rows"] if row["word"]]
        words = [*fill, *self._chance.choices(answers, k=_SMALL_LIST_WORDS)]
        small = corpus.save(self._folder / "small.txt", words)
        for measure, option in (("a second list", "-d"), ("--exclude", "--exclude")):
            command: list[str | Path] = [*FILIPPINE, "solve", grid, "-d", path, option, small, "--json"]
            first = self._runner.measure(*command, times=1)
            warm = self._runner.measure(*command, times=9)
            verify(first.output == warm.output, f"with {measure}, a warm run answers as the first does")
            if option == "--exclude":
                used = {row["word"] for row in json.loads(warm.output)["rows"]}
                verify(used.isdisjoint(words), "no excluded word is used")
            self._note(f"solve with {measure}, first run", first.seconds, "one list, warm", alone.seconds)
            self._note(f"solve with {measure}, warm", warm.seconds, "one list, warm", alone.seconds)

    def _formats(self, grid: Path, words: list[str]) -> None:
        """The same words as a table and as JSON, with clues of three words."""
        clues = [" ".join(self._chance.choices(words, k=3)) for _ in words]
        records = [{"word": word, "clue": clue} for word, clue in zip(words, clues, strict=True)]
        # One clue in four has a comma, and so is quoted.
        cells = (clue if at % 4 else f'"{clue.replace(" ", ", ", 1)}"' for at, clue in enumerate(clues))
        files = {
            "a table with clues": (
                "table.csv",
                ["word,clue", *map(",".join, zip(words, cells, strict=True))],
            ),
            "a JSON array": ("array.json", [json.dumps(words, ensure_ascii=False)]),
            "JSON objects with clues": ("objects.json", [json.dumps(records, ensure_ascii=False)]),
        }
        plain = self._solve(grid, corpus.save(self._folder / "some.txt", words), cold=True)
        for form, (name, lines) in files.items():
            cost = self._solve(grid, corpus.save(self._folder / name, lines), cold=True)
            verify(_answer(cost)[2] == _answer(plain)[2], f"{form} gives the plain list's words")
            self._note(f"{len(words):,} words as {form}, cold", cost.seconds, "a plain list", plain.seconds)

    def _cold_and_warm(self, grid: Path, path: Path) -> tuple[Cost, Cost]:
        time.sleep(SETTLING_SECONDS)
        cold = self._solve(grid, path, cold=True)
        warm = self._solve(grid, path, times=9)
        verify(cold.output == warm.output, "a warm run answers as a cold one does")
        return cold, warm

    def _damaged(
        self,
        measure: str,
        grid: Path,
        lines: list[str],
        clean: Cost,
        fix: Callable[[str], str],
        peer: str,
    ) -> None:
        cost = self._solve(grid, corpus.save(self._folder / "damaged.txt", lines), cold=True)
        verify(_answer(cost) == _answer(clean), f"{measure} gives the clean list's answer")
        sample = self._chance.sample(lines, min(_PEER_SAMPLE, len(lines)))
        fix(sample[0])  # the first call loads the peer's tables
        start = time.perf_counter()
        for line in sample:
            fix(line)
        self._note(measure, cost.seconds, peer, (time.perf_counter() - start) * len(lines) / len(sample))

    def _grid(self, name: str, answers: list[str]) -> Path:
        rows = [
            corpus.row_with_one_letter(word, self._chance) for word in self._chance.choices(answers, k=_ROWS)
        ]
        return corpus.save(self._folder / name, rows)

    def _solve(self, grid: Path, words: Path, *, cold: bool = False, times: int | None = None) -> Cost:
        return self._runner.measure(*FILIPPINE, "solve", grid, "-d", words, "--json", cold=cold, times=times)

    def _note(self, measure: str, ours: float, peer: str, theirs: float) -> None:
        self.targets.rows.append(
            {
                "measure": measure,
                "Filippine": ours,
                "compared with": peer,
                "its figure": theirs,
                "ratio": ours / theirs,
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
    if not result["checksum"]:
        return
    for row in result["rows"]:
        verify(words[row["line"] - 1].strip() == row["word"], f"{row['word']} stands on line {row['line']}")
        letters = "".join(row["cells"])
        verify(
            not row["word"].isalpha() or bool(re.fullmatch(row["pattern"], letters)),
            f"{letters} fits its row",
        )
