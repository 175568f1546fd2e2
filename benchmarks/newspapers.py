"""Seeded puzzles as in a newspaper: clues, numbered cells, no given letters, and a saying as secret."""

import csv
import tomllib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import wordfreq

from benchmarks.corpus import MissingListError
from filippine import Cell, Puzzle, Row, Rules
from filippine.meaning.built_in import clued_words
from filippine.spelling.speller import speller_for

_ROWS = range(14, 21)
_CELLS = range(5, 12)
_CELLS_OF_A_NUMBER = (2, 3, 4)
_COMMON_WORDS = 90_000
_ATTEMPTS = 200

Cells = tuple[str, ...]


class Setting(NamedTuple):
    name: str
    numbered: float
    """The share of the cells."""
    unlisted: float = 0.0
    """The share of the answers that the built-in list lacks."""
    has_rare_answers: bool = False
    """Whether listed answers come from the whole built-in list, and not just from its common words."""
    has_clues: bool = True
    has_phrase: bool = True


class Clued(NamedTuple):
    cells: Cells
    clue: str


class Sample(NamedTuple):
    puzzle: Puzzle
    answers: list[Cells]
    secret: Cells


class Press:
    """Makes puzzles from a table of words and clues: CSV in UTF-8, with the word first."""

    def __init__(self, table: Path, lang: str) -> None:
        self.rules = Rules(lang=lang)
        self.speller = speller = speller_for(self.rules)
        self._ranked = wordfreq.top_n_list(lang, 10**7)
        with table.open(encoding="utf-8-sig", newline="") as file:
            entries = [Clued(speller.letters(row[0]), row[1]) for row in csv.reader(file) if len(row) > 1]
        entries = [entry for entry in entries if len(entry.cells) in _CELLS and entry.clue.strip()]
        # The built-in clues are evidence, so none of them may be asked.
        built_in = {(speller.letters(each.word), each.clue.lower()) for each in clued_words(lang)}
        entries = [entry for entry in entries if (entry.cells, entry.clue.lower()) not in built_in]
        ranks = {"".join(speller.cells(word)): rank for rank, word in reversed(list(enumerate(self._ranked)))}
        self._listed = [entry for entry in entries if "".join(entry.cells) in ranks]
        self._common = [entry for entry in self._listed if ranks["".join(entry.cells)] < _COMMON_WORDS]
        self._unlisted = [entry for entry in entries if "".join(entry.cells) not in ranks]
        sayings = tomllib.loads(Path(__file__).with_name("secrets.toml").read_text(encoding="utf-8"))
        self._sayings = [text for text in sayings.get(lang, []) if len(speller.letters(text)) in _ROWS]

    def sample(self, setting: Setting, seed: int) -> Sample:
        random = Random(seed)
        for attempt in range(_ATTEMPTS):
            words = [self.speller.letters(word) for word in self._saying(seed + attempt, random)]
            secret = tuple(letter for word in words for letter in word)
            if entries := self._entries(secret, setting, random):
                break
        else:
            raise MissingListError("the table has too few words of 5 to 11 letters to spell a secret")
        answers = [entry.cells for entry in entries]
        numbers = _numbers(answers, setting.numbered, random)
        rows = []
        for r, (entry, letter) in enumerate(zip(entries, secret, strict=True)):
            marked = random.choice([c for c, own in enumerate(entry.cells) if own == letter])
            cells = tuple(
                Cell(number=numbers.get((r, c)), marked=c == marked) for c in range(len(entry.cells))
            )
            rows.append(Row(cells, clue=entry.clue if setting.has_clues else None))
        puzzle = Puzzle(tuple(rows), self.rules, phrase=" ".join("." * len(word) for word in words))
        return Sample(puzzle if setting.has_phrase else replace(puzzle, phrase=None), answers, secret)

    def _saying(self, turn: int, random: Random) -> list[str]:
        """In a language without sayings, common words at random."""
        if self._sayings:
            return str(self._sayings[turn % len(self._sayings)]).split()
        words: list[str] = []
        while len(self.speller.letters("".join(words))) < _ROWS.start:
            words.append(
                random.choice([word for word in self._ranked[:2000] if word.isalpha() and len(word) < 8])
            )
        return words

    def _entries(self, secret: Cells, setting: Setting, random: Random) -> list[Clued] | None:
        odd_rows = random.sample(range(len(secret)), int(len(secret) * setting.unlisted + random.random()))
        listed = self._listed if setting.has_rare_answers else self._common
        chosen: dict[Cells, Clued] = {}
        for r, letter in enumerate(secret):
            pool = self._unlisted if r in odd_rows else listed
            if not (
                fitting := [entry for entry in pool if letter in entry.cells and entry.cells not in chosen]
            ):
                return None
            entry = random.choice(fitting)
            chosen[entry.cells] = entry
        return list(chosen.values())


def _numbers(answers: list[Cells], share: float, random: Random) -> dict[tuple[int, int], int]:
    """Each number stands on two to four cells with the same letter, taken at random."""
    places = defaultdict(list)
    for r, answer in enumerate(answers):
        for c, letter in enumerate(answer):
            places[letter].append((r, c))
    groups = []
    for same_letter in places.values():
        random.shuffle(same_letter)
        while len(same_letter) > 1:
            size = random.choice(_CELLS_OF_A_NUMBER)
            groups.append(same_letter[:size])
            del same_letter[:size]
    random.shuffle(groups)
    numbers: dict[tuple[int, int], int] = {}
    for number, group in enumerate(groups, 1):
        if len(numbers) < share * sum(map(len, answers)):
            numbers |= dict.fromkeys(group, number)
    return numbers
