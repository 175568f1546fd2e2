"""Judge a reading as a whole: do its words look like words, and its clues like clues?"""

import re
from collections import Counter
from statistics import mode

from filippine.messages import Message, message
from filippine.prose import shortened
from filippine.reading import weights
from filippine.reading.columns import Columns
from filippine.reading.text import common_words, features, headings

_FEWEST_LINES = 4
"""Fewer show no habit, and their own doubts say enough."""
_MOST_WORDS_IN_AN_ANSWER = 5
_MOST_CLUES_FOR_A_WORD = 10
_MANY = 1 / 3
_MARKUP = re.compile(r"[<>{}\[\]=|\\]|\*\*|&\w+;|\w_\w|://")
_STRAY_SIGN = re.compile(r"[-–:;,=|/\\>#~]")


def flaw_of_words(columns: Columns) -> Message | None:
    entries = columns.entries()
    words = [word for _, word, _ in entries]
    if len(words) >= _FEWEST_LINES:
        if features.share(map(_MARKUP.search, words)) > _MANY:
            return message("reading.full_of_markup")
        if features.share(word.count(" ") >= _MOST_WORDS_IN_AN_ANSWER for word in words) > _MANY:
            return message("reading.full_of_sentences")
        if features.share(map(features.has_letter, words)) < weights.HALF:
            return message("reading.full_of_numbers")
        if columns.clues and _are_labels(words):
            return message("reading.word_recurs", word=shortened(mode(words)))
        if _are_few_lines_cut(entries):
            return message("reading.full_of_pairs")
    doubts = {doubt.row: doubt for doubt in reversed(columns.unsure)}
    rows = doubts.keys() | {row for row, _, _ in entries}
    if len(doubts) < _FEWEST_LINES or len(doubts) <= _MANY * len(rows):
        return None
    ((usual, _),) = Counter(doubt.cause for doubt in doubts.values()).most_common(1)
    example = min(doubt for doubt in doubts.values() if doubt.cause == usual)
    # The doubt's own advice is for one line, and nobody has checked it for the list as a whole.
    cause = message(usual.code, **usual.values) if isinstance(usual, Message) else usual
    return message("reading.full_of_doubts", text=shortened(example.text), cause=cause)


def flaw_of_clues(columns: Columns) -> Message | None:
    clued = [(word, clue) for _, word, clue in columns.entries() if clue]
    if len(clued) < _FEWEST_LINES:
        return None
    words, clues = zip(*clued, strict=True)
    ((sign, count),) = Counter(clue[0] for clue in clues).most_common(1)
    if _STRAY_SIGN.match(sign) and count > weights.MOST * len(clues):
        return message("reading.clues_start_alike", sign=sign)
    ((word, times),) = Counter(words).most_common(1)
    if times > max(_FEWEST_LINES - 1, _MANY / 2 * len(words)) and features.variety(words) > _MANY:
        return message("reading.word_recurs", word=shortened(word))
    are_forms = features.share(map(features.resembles, words, clues)) > weights.MOST
    if are_forms and not common_words.are_two_languages(words, clues):
        return message("reading.clues_resemble_words")
    if features.share(len(word) > 2 and word in clue for word, clue in clued) > weights.MOST:
        return message("reading.clues_hold_words")
    return None


def _are_labels(words: list[str]) -> bool:
    """As `Level 1` and `NULL` are, which come again and again."""
    return len(words) / len(set(words)) > (1 if headings.is_series(words) else _MOST_CLUES_FOR_A_WORD)


def _are_few_lines_cut(entries: list[tuple[int, str, str]]) -> bool:
    """As when some words have two spaces before their clue, and most have one."""
    cut = [" " in word for _, word, clue in entries if clue]
    whole = [" " in word for _, word, clue in entries if not clue]
    return 0 < len(cut) < len(whole) and features.mean(whole) > features.mean(cut) + weights.HALF
