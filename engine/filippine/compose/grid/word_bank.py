"""Give a puzzle the list of words that its sheet prints, and that it is proved against."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from filippine.compose.grid import layout
from filippine.decoding.files import RawText
from filippine.formats import puzzle_file
from filippine.inputs.word_lists import loader_of
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import message
from filippine.spelling.speller import Speller, speller_for
from filippine_models.errors import InputError
from filippine_models.puzzle import Puzzle


def with_bank(puzzle: Puzzle, decoys: Sequence[str]) -> Puzzle:
    """The words are sorted, so that their order gives nothing away."""
    words = sorted({*(puzzle.answers or ()), *decoys}, key=speller_for(puzzle.rules).cells)
    plain = replace(puzzle, word_list="".join(f"{word}\n" for word in words), word_bank=True)
    with suppress(InputError):
        if words_in_bank(plain) == words and not (
            bank_index(plain).with_doubts() or bank_index(plain).warnings
        ):
            return plain
    # A few words can pass for something else, such as hex or a table, unless a heading says what they are.
    headed = replace(plain, word_list=_as_table(words))
    if words_in_bank(headed) != words:
        raise InputError(message("compose.bank_unreadable"))
    return headed


def bank_index(puzzle: Puzzle) -> MergedIndex:
    """The puzzle's own list alone, as anyone who opens the saved puzzle reads it."""
    return _index_of(puzzle_file.own_list(puzzle), speller_for(puzzle.rules))


def words_in_bank(puzzle: Puzzle) -> list[str]:
    if not puzzle.word_bank or puzzle.word_list is None:
        return []
    (listed,) = bank_index(puzzle).lists
    return list(map(listed.word, listed.numbers()))


def decoys_in(puzzle: Puzzle) -> list[str]:
    return unused(words_in_bank(puzzle), puzzle)


def unused(words: Sequence[str], puzzle: Puzzle) -> list[str]:
    """Those that are not among the answers."""
    speller, answers = speller_for(puzzle.rules), set(layout.letters_of(puzzle))
    return [word for word in words if speller.cells(word) not in answers]


@lru_cache(4)
def _index_of(own_list: RawText | None, speller: Speller) -> MergedIndex:
    index = loader_of(None).index(speller, own_list) if own_list else None
    return index or MergedIndex([], [], speller, None)


def _as_table(words: Sequence[str]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL).writerows(
        [("word", "clue"), *((word, "") for word in words)]
    )
    return text.getvalue()
