"""Which column of a table holds the words, which the clues, and which the scores."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from string import ascii_uppercase

from filippine.messages import Remedy
from filippine.reading import weights
from filippine.reading.table.records import Record
from filippine.reading.text import common_words, features, headings
from filippine.reading.text.headings import Role

_COLUMNS_LOOKED_AT = 50
_HEAD_START = 0.4
"""By how much the first column of text is favoured for the words, since that is where people put them."""
_CLOSE = 0.25
"""A column that comes this near to the best one could hold the words as well."""
_MOSTLY_SINGLE_WORDS = 0.8
"""A column that scores more could be a word list by itself."""
_WEAK_CLAIM = 0.5
"""The score of a column that holds the words only for want of a better one, as numbers may."""
_VARIETY_OF_LABELS = 0.75
"""A column in which no greater share of the cells differ may sort the words into groups."""
_SERIAL = re.compile(r"(?i)\d{1,3}[- ]?(?:a|d|across|down)|[a-z]{1,4}[-_]?0\d+")
_LATIN_LETTER = re.compile("[a-zA-Z]")
_FEW_WORDS = re.compile(r"[\w'’-]+(?: [\w'’-]+){1,5}")


@dataclass(frozen=True)
class Roles:
    word: int = 0
    clues: tuple[int, ...] = ()
    score: int | None = None

    @classmethod
    def named(cls, names: Sequence[str]) -> "Roles":
        clues = tuple(column for column, name in enumerate(names) if name == "clue")
        return cls(names.index("word"), clues, names.index("score") if "score" in names else None)

    @property
    def remedy(self) -> Remedy:
        return Remedy("columns", str(self))

    def __str__(self) -> str:
        """As `--columns` takes them."""
        names = {self.word: "word", **dict.fromkeys(self.clues, "clue")}
        if self.score is not None:
            names[self.score] = "score"
        return ",".join(names.get(column, "-") for column in range(max(names) + 1))


class _Column:
    def __init__(self, at: int, heading: str, values: list[str]) -> None:
        self.at = at
        self.size = len(values)
        self.is_headed = bool(heading)
        self.holds_names = heading.strip().lower() == "name"
        self.role: Role | None = headings.role_of(heading)
        self.variety = variety = features.variety(values)
        self.word_score = score = features.mean(map(features.word_score, values))
        self.headword_score = features.mean(map(features.headword_score, values))

        numbers = [int(value) for value in values if value.isdecimal() and len(value) < 16]
        self.is_numeric = features.share(map(features.is_number, values)) > weights.HALF
        self.falls = features.is_falling(numbers)
        counts_up = self.is_numeric and (features.is_counting(numbers) or numbers == [1])
        self.is_numbering = counts_up or all(map(features.is_marker, values))
        is_a_separator = bool(values) and set(values) <= {"=", ":", "→", "->", "=>"}
        self.is_text = not (self.is_numeric or self.is_numbering or is_a_separator)

        self.repeats = len(values) > 2 and variety <= weights.HALF and score >= weights.THREE_WORDS
        self.is_key = all(map(_is_key, values)) and bool(values)
        """Whether it says `der`, `TRUE` or `12A`, which no list has for all its words."""
        are_word_classes = features.mean(map(headings.is_word_class, values)) > weights.MOST
        self.is_label = self.is_key or are_word_classes or headings.is_series(values)
        """Or `noun` or `Level 1`."""
        self.are_set_phrases = features.mean(map(_may_be_a_set_phrase, values)) > weights.HALF
        self.are_initials = len(values) > 2 and set(values) <= set(ascii_uppercase)
        self.may_be_label = self.is_label or (variety <= _VARIETY_OF_LABELS and score >= weights.TWO_WORDS)
        self.may_hold_words = self.is_text and not self.is_label and variety * score > _MOSTLY_SINGLE_WORDS


def _filled_cells(body: Sequence[Record]) -> list[list[str]]:
    """Column by column."""
    columns = zip_longest(*(record.cells[:_COLUMNS_LOOKED_AT] for record in body))
    return [list(filter(None, cells)) for cells in columns]


def _is_key(text: str) -> bool:
    is_a_truth_value = text.lower() in headings.values("truth_values")
    return is_a_truth_value or common_words.is_article(text) or bool(_SERIAL.fullmatch(text))


def _may_be_a_set_phrase(text: str) -> bool:
    """`once in a blue moon`, which is not written as a clue is."""
    return bool(_FEW_WORDS.fullmatch(text)) and text[0].islower() and not common_words.opens_a_clue(text)


def find_roles(body: Sequence[Record], header: Sequence[str]) -> list[Roles]:
    """The likeliest roles, and then any that are nearly as likely."""
    columns = []
    for at, values in enumerate(_filled_cells(body)):
        heading = header[at] if at < len(header) else ""
        if values or headings.role_of(heading) in ("word", "clue", "score"):
            columns.append(_Column(at, heading, values))
    if not columns:
        return [Roles()]
    # `Sound` and `Source` hold neither words nor clues in a wide table, but they do if there is nothing else.
    if len(columns) == 2 and not any(column.role == "word" for column in columns):
        for column in columns:
            if column.role == "other" and column.is_text and headings.is_subject(header[column.at]):
                column.role = None
    named = [column for column in columns if column.role == "word"]
    best, *close = sorted(named, key=lambda column: -column.word_score) or _likeliest_for_words(columns)
    found = _around(best, columns)
    if named:
        close = [column for column in close if column.at > max(found.clues, default=len(columns)) - 2]
    else:
        close += _second_tables(columns, found) + _headed_alike(best, columns, found)
        # `name` says what a row is about, wherever it stands among `city` and `stadium`.
        if len(columns) > 2:
            close += [column for column in columns if column.holds_names and column is not best]
    return [found, *(_around(column, columns, rival=True) for column in dict.fromkeys(close))]


def wordlike_columns(body: Sequence[Record], word: int) -> tuple[int, ...]:
    """The other columns that could be lists of words as well."""
    found: list[int] = []
    words = [record.cell(word) for record in body if record.cell(word)]
    for at, cells in enumerate(_filled_cells(body)):
        # Commas within a few clues make no column.
        is_rest_of_a_clue = len(cells) * 2 <= len(body) and at - 1 not in (word, *found) and at > word
        if at == word or not words or not cells or is_rest_of_a_clue:
            continue
        column = _Column(at, "", cells)
        single_entries = features.mean(map(features.single_entry_score, cells))
        are_single_words = min(column.word_score, single_entries) > _MOSTLY_SINGLE_WORDS
        are_entries = are_single_words or _are_short_phrases(cells, words)
        is_wordlike = column.is_text and are_entries and not (column.is_label or column.repeats)
        if is_wordlike and not _are_plainly_clues(cells, words):
            found.append(at)
    return tuple(found)


def _are_short_phrases(cells: list[str], words: list[str]) -> bool:
    """As in `cot` and `sea lion`: some single words, and the others just as they would stand in a list."""
    sizes, cases = {len(cell.split()) for cell in cells}, set(map(features.case_of, words))
    return sizes == {1, 2} and all(
        features.case_of(cell) in cases and features.without_article(cell) == cell for cell in cells
    )


def _are_plainly_clues(cells: list[str], words: list[str]) -> bool:
    """Beside `ABET`, as a crossword list has it, beside `der Hund`, or in another script or language."""
    sides = words, cells
    latin = [{bool(_LATIN_LETTER.search(text)) for text in side} for side in sides]
    articles = [features.mean(features.without_article(text) != text for text in side) for side in sides]
    return (
        latin[0].isdisjoint(latin[1])
        or (all(map(str.isupper, words)) and not any(map(str.isupper, cells)))
        or articles[0] - articles[1] > weights.HALF
        or common_words.are_two_languages(words, cells)
    )


def _likeliest_for_words(columns: list[_Column]) -> list[_Column]:
    free = [column for column in columns if column.role in (None, "side") and not column.is_numbering]
    texts = [column for column in free if column.is_text]
    # The name of a deck or a lesson may come first on every line. So may a word that has several clues.
    rivals = []
    if len(texts) > 2 and texts[0].repeats:
        texts = [column for column in texts if not column.repeats] or texts
    elif len(texts) > 2 and texts[0].may_be_label and texts[1].may_hold_words:
        if texts[0].is_label:
            # A glossary of grammar has `noun` and `verb` too, but only once each.
            label = texts.pop(0)
            rivals = [label] if label.variety == 1 and not label.is_key else []
        else:
            rivals = [texts[1]]
    free = [column for column in free if column in texts or not column.is_text]

    def likelihood(column: _Column) -> float:
        if texts and column.at > texts[0].at:
            return column.word_score * column.variety - _HEAD_START
        # `A - apple` is a word under its letter more often than a letter with its clue.
        return _WEAK_CLAIM if column.are_initials and len(texts) == 2 else column.headword_score

    ranked = sorted(free, key=likelihood, reverse=True) or columns[:1]
    close = [column for column in ranked[1:] if likelihood(column) > likelihood(ranked[0]) - _CLOSE]
    close = [column for column in close if column.is_text or ranked[0].word_score < _WEAK_CLAIM]
    if texts and texts[0].are_set_phrases and ranked[0] is not texts[0]:
        rivals.append(texts[0])
    return list(dict.fromkeys([ranked[0], *close, *rivals]))


def _second_tables(columns: list[_Column], found: Roles) -> list[_Column]:
    """To save paper, people put a second word and clue beside the first, or beyond an empty column."""
    filled = {column.at for column in columns}
    return [
        column
        for column, following in pairwise(columns)
        if column.at > max(found.word, *found.clues, 0)
        and column.role in (None, "side")
        and column.may_hold_words
        and following.is_text
        and (
            column.at - 1 not in filled or column.variety * column.word_score > following.word_score + _CLOSE
        )
    ]


def _headed_alike(word: _Column, columns: list[_Column], found: Roles) -> list[_Column]:
    """Where no heading speaks for the column of the words, any unused one like it has as good a claim."""
    if not word.is_headed or word.role == "side":
        return []
    unused = [column for column in columns if column.at not in (found.word, *found.clues)]
    return [column for column in unused if column.role == word.role and column.may_hold_words]


def _around(word: _Column, columns: list[_Column], *, rival: bool = False) -> Roles:
    others = [column for column in columns if column is not word]
    others.sort(key=lambda column: column.at < word.at)
    clues = [column for column in others if column.role == "clue"]
    if not clues:
        unnamed = [column for column in others if column.is_text and column.role in (None, "side")]
        # Commas within a few clues make no column.
        if unnamed and not unnamed[0].is_headed and not unnamed[0].is_label:
            unnamed = [column for column in unnamed if column.size * 2 > unnamed[0].size]
        # `noun` on every other line is no clue, but a small table of `bird`, `bird` and `fish` has no other.
        varied = [column for column in unnamed if not column.repeats]
        better = [column for column in varied if column.at > word.at and not column.may_be_label]
        are_better_clues = better and (varied[0].is_label or better[0].word_score < weights.TWO_WORDS)
        if are_better_clues and varied[0].may_be_label:
            varied = better
        clues = (varied or [column for column in unnamed if not column.is_headed and column.at > word.at])[:1]
    scores = [column for column in others if column.role == "score"] or [
        column
        for column in others
        if column.is_numeric
        and column.role is None
        and (column.at > word.at or (column.falls and not clues))
        and not (column.is_headed and (clues or column.is_numbering))
    ]
    used_clues = clues[:1] if rival else clues
    return Roles(word.at, tuple(column.at for column in used_clues), scores[0].at if scores else None)
