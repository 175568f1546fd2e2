"""Write entries as a list that reads back whole, and that no spreadsheet runs."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from filippine.messages import message
from filippine.reading.content import PuzzleReader
from filippine.reading.reader import ListReader
from filippine.reading.sources import MemorySource, suffixes_of
from filippine.reading.text import labels
from filippine.reading.text.sample import SPREADSHEET_SUFFIXES
from filippine_models.errors import InputError
from filippine_models.reading import Reading

_FORMULA = re.compile(r"'*\s*[=+\-@]")
_NEEDS_QUOTES = re.compile(r'[,;|"]|^#')


class ListLine(NamedTuple):
    word: str
    clue: str
    score: float | None


def as_text(lines: Sequence[ListLine], target: str | None, read_puzzle: PuzzleReader) -> str:
    """JSON for a target named so. Otherwise a word a line if that will do, or else a table."""
    suffixes = suffixes_of(target or "")
    has_clues, has_scores = any(line.clue for line in lines), any(line.score is not None for line in lines)
    if ".json" in suffixes:
        return _as_json(lines, are_bare=not (has_clues or has_scores))
    if not (has_clues or has_scores or suffixes & SPREADSHEET_SUFFIXES):
        words = [line.word for line in lines]
        text = "\n".join([*words, ""])
        if not re.search(f"\n{_FORMULA.pattern}", "\n" + text) and _reads_as_plain(text, read_puzzle):
            return text
    # It takes two headings to make a header certain, so a table without scores has clues, if only empty ones.
    columns = [[_cell(line.word) for line in lines]]
    header = ["word"]
    if has_clues or not has_scores:
        header.append("clue")
        columns.append([_cell(line.clue) for line in lines])
    if has_scores:
        header.append("score")
        columns.append([_number(line.score) for line in lines])
    delimiter = "\t" if suffixes & {".tsv", ".tab"} else ","
    records = list(map(delimiter.join, zip(*columns, strict=True)))
    heading = delimiter.join(header)
    # A line that is equal to the header would be taken for it.
    forms = heading, heading.title(), heading.upper(), heading.capitalize()
    heading = next(form for form in forms if form not in records)
    return "\n".join([heading, *records, ""])


def warnings_about(lines: Sequence[ListLine]) -> Iterator[str]:
    """A table with clues or scores has no way to say that `(adj.)` is part of a word."""
    if not any(line.clue or line.score is not None for line in lines):
        return
    for word, has_clue in dict.fromkeys((line.word, bool(line.clue)) for line in lines):
        if (bare := labels.without_labels(word, has_clue=has_clue)) != word:
            yield message("reading.label_will_be_lost", word=word, bare=bare)


def _reads_as_plain(text: str, read_puzzle: PuzzleReader) -> bool:
    try:
        reader = ListReader(MemorySource(text, "", read_puzzle), Reading(), None)
        is_understood = reader.format == "plain" and not reader.question
        return is_understood and all(
            columns.words.text == block.lines.text and not columns.unsure
            for block, columns, _ in reader.pieces()
        )
    except InputError:
        return False


def _as_json(lines: Sequence[ListLine], *, are_bare: bool) -> str:
    items = (
        line.word
        if are_bare
        else {key: value for key, value in line._asdict().items() if value not in ("", None)}
        for line in lines
    )
    return "[\n" + ",\n".join(json.dumps(item, ensure_ascii=False) for item in items) + "\n]\n"


def _cell(text: str) -> str:
    if text.isalpha():
        return text
    text = f"'{text}" if _FORMULA.match(text) else text.replace("\t", " ")
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text


def _number(score: float | None) -> str:
    if score is None:
        return ""
    text = f"{score:.15g}"
    # `1.234` could be taken for a thousand and more.
    return f"{text}0" if re.search(r"\.\d{3}$", text) else text
