"""Which column of a table holds the words, which the clues, and which the scores."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_uppercase

from filippine.messages import Message, Remedy, message
from filippine.reading import weights
from filippine.reading.table.column_traits import Column, columns_of
from filippine.reading.table.records import Record
from filippine.reading.text import headings

_HEAD_START = 0.4
"""By how much the first column of text is favoured for the words, since that is where people put them."""
_CLOSE = 0.15
"""A column that scores this near to the best one could do its job as well."""
_FEWEST_ROWS = 3
"""To tell that another column could be the clue."""


@dataclass(frozen=True)
class Roles:
    word: int = 0
    clues: tuple[int, ...] = ()
    score: int | None = None
    beside: tuple["Roles", ...] = ()
    """Further words with their clues, which people put beside the first to save paper."""
    wordlike: tuple[int, ...] = ()
    """Columns that are not read as words, but could be lists of their own."""
    are_named: bool = False
    """Whether a heading or the user says where the clues are."""

    @classmethod
    def named(cls, names: Sequence[str]) -> "Roles":
        words = [at for at, name in enumerate(names) if name == "word"]
        lead = words[0] - min(at for at, name in enumerate(names) if name != "-")
        edges = [0, *(word - lead for word in words[1:]), len(names)]
        groups = []
        for word, (start, stop) in zip(words, pairwise(edges), strict=True):
            clues, scores = (
                [at for at in range(start, stop) if names[at] == role] for role in ("clue", "score")
            )
            groups.append(cls(word, tuple(clues), min(scores, default=None), are_named=True))
        return replace(groups[0], beside=tuple(groups[1:]))

    @property
    def names(self) -> dict[int, str]:
        names = {self.word: "word", **dict.fromkeys(self.clues, "clue")}
        if self.score is not None:
            names[self.score] = "score"
        return names | {at: name for group in self.beside for at, name in group.names.items()}

    @property
    def remedy(self) -> Remedy:
        return Remedy("columns", str(self))

    def set_against(self, best: "Roles") -> Message:
        if self.word != best.word:
            return message("reading.either_holds_words", chosen=best.word + 1, other=self.word + 1)
        return message("reading.either_holds_clues", chosen=best.clues[0] + 1, other=self.clues[0] + 1)

    def __str__(self) -> str:
        """As `--columns` takes them."""
        return ",".join(self.names.get(column, "-") for column in range(max(self.names) + 1))


def find_roles(body: Sequence[Record], header: Sequence[str]) -> list[Roles]:
    """The likeliest roles, and then any that are nearly as likely."""
    if not (columns := columns_of(body, header)):
        return [Roles()]
    if len(tables := _side_by_side(columns)) > 1:
        first, *others = (replace(_choices(table)[0], wordlike=()) for table in tables)
        return [replace(first, beside=tuple(others))]
    return _choices(columns)


def roles_by_cells(body: Sequence[Record]) -> list[Roles]:
    """Around each column that could hold the words, whatever the headings say."""
    columns = columns_of(body, header=())
    return [_around(column, columns)[0] for column in columns if column.may_hold_words]


def _side_by_side(columns: list[Column]) -> list[list[Column]]:
    """Tables whose headings repeat, that an empty column parts, or in which words and clues take turns."""
    for width in range(2, len(columns) // 2 + 1):
        tables = [columns[start : start + width] for start in range(0, len(columns), width)]
        texts = [[column for column in table if column.is_text and not column.is_label] for table in tables]
        if len(columns) % width or any(len(pair) != 2 for pair in texts):
            continue
        are_parted = all(one[-1].at + 1 < other[0].at for one, other in pairwise(tables))
        take_turns = all(one.headword_score > other.headword_score + _HEAD_START / 2 for one, other in texts)
        headed = {tuple(column.heading.rstrip(" .0123456789").lower() for column in pair) for pair in texts}
        if len(headed) == 1 and (all(*headed) or are_parted or take_turns):
            return tables
    return [columns]


def _choices(columns: list[Column]) -> list[Roles]:
    # `Sound` and `Source` hold neither words nor clues in a wide table, but they do if there is nothing else.
    if len(columns) == 2 and not any(column.role == "word" for column in columns):
        for column in columns:
            if column.role == "other" and column.is_text and headings.is_subject(column.heading):
                column.role = None
    word, *rivals = _likeliest_for_words(columns)
    best, *others = _around(word, columns)
    return [best, *others, *(_around(rival, columns)[0] for rival in rivals)]


def _likeliest_for_words(columns: list[Column]) -> list[Column]:
    if named := [column for column in columns if column.role == "word"]:
        best = max(named, key=lambda column: column.word_score)
        # Under `Acronym,Term` the terms are the clues.
        rivals = [one for one in columns if one.word_score > best.word_score + weights.CLEAR_CONTRAST]
        return [best, *[one for one in rivals if one.role is None and one.may_hold_words][:1]]
    free = [column for column in columns if column.role in (None, "side") and not column.is_numbering]
    texts = [column for column in free if column.is_text]
    # The name of a deck or a word's class may come first. But a glossary of grammar has `noun` for a word.
    while len(texts) > 2 and (texts[0].is_label or texts[0].repeats):
        if not (texts[0].is_key or texts[0].repeats or any(column.may_hold_words for column in texts)):
            break
        free.remove(texts.pop(0))
    # `name` says what a row is about, wherever it stands. A column of lengths points at its words too.
    marked = [column for column in texts if column.heading.lower() == "name"]
    marked += [text for text in texts for one in free if one.is_numeric and one.has_lengths_of(text)]
    first = next(iter(marked + texts), None)

    def likelihood(column: Column) -> float:
        if (first and column.is_text and column is not first) or (first and column.at > first.at):
            return column.word_score * column.variety - _HEAD_START - column.is_key
        # `A - apple` is a word under its letter more often than a letter with its clue.
        are_initials = len(column.values) > 2 and set(column.values) <= set(ascii_uppercase)
        return weights.HALF if are_initials else column.headword_score

    best, *others = sorted(free, key=likelihood, reverse=True) or columns[:1]
    is_clear = best is first and likelihood(best) >= weights.TWO_WORDS - _CLOSE / 2
    close = [] if is_clear else [one for one in others if likelihood(one) > likelihood(best) - _CLOSE]
    close += [column for column in others if column is first and column.has_set_phrases]
    if best.has_questions:
        close += [column for column in others if not column.has_questions]
    if not (marked or best.is_in_capitals):  # Setters write their answers so: `Nadelbaum;TANNE`.
        close += [column for column in others if column.is_in_capitals and column.may_hold_words]
    return [best, *(column for column in close[:1] if column.is_text)]


def _around(word: Column, columns: list[Column]) -> list[Roles]:
    """With the likeliest clues, and then with any others that could as well be those."""
    others = sorted((column for column in columns if column is not word), key=lambda one: one.at < word.at)
    named = [column for column in others if column.role == "clue"]
    # Beside `clue`, `answer definition` is some detail.
    named = [column for column in named if headings.is_plain(column.heading)] or named
    likeliest = [] if named else _likeliest_for_clues(word, others)
    scores = [column for column in others if column.role == "score"] or [
        column
        for column in others
        if column.is_numeric
        and column.role is None
        and (column.at > word.at or (column.falls and not (named or likeliest)))
        and not (column.heading and (named or likeliest or column.is_numbering))
        and not column.has_lengths_of(word)
    ]
    score = scores[0].at if scores else None
    clues = named or likeliest[:1]
    is_settled = word.role in ("word", "side")
    unnamed = [one for one in others if one.role != "clue" and not (one.heading and one in clues)]
    wordlike = [one.at for one in unnamed if not is_settled and one.could_stand_for(word)]
    are_named = any(column.role for column in clues)
    best = Roles(word.at, tuple(column.at for column in clues), score, (), tuple(wordlike), are_named)
    rivals = [Roles(word.at, (column.at,), score) for column in likeliest[1:3]]
    if len(rivals) == 1 and word.role is None and likeliest[0].may_hold_words:
        rivals.append(Roles(likeliest[0].at, rivals[0].clues, score))
    return [best, *rivals]


def _likeliest_for_clues(word: Column, others: list[Column]) -> list[Column]:
    texts = [column for column in others if column.is_text and column.role in (None, "side")]
    texts = texts or [column for column in others if column.role == "word" and word.role is None]
    # Commas within a few clues make no column.
    texts = [one for one in texts if one is texts[0] or len(one.values) * 2 > len(texts[0].values)]
    varied = [column for column in texts if not (column.is_label or column.repeats)]
    fitting = [column for column in varied if column.role == "side"]
    fitting = fitting or [column for column in varied if not column.echoes(word)]
    if not fitting:
        # A small table of `bird`, `bird` and `fish` has no other clues. The judge looks at those that echo.
        return (varied or [one for one in texts if one.at > word.at and not (one.heading or one.is_key)])[:1]
    best, *rest = fitting
    rivals = [column for column in rest if column.word_score < best.word_score + _CLOSE]
    return [best, *rivals] if len(word.values) >= _FEWEST_ROWS else [best]
