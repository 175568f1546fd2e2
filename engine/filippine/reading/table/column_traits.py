"""What the cells of one column look like, taken together."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest

from filippine.reading import weights
from filippine.reading.table.records import Record
from filippine.reading.text import common_words, features, headings, labels

_COLUMNS_LOOKED_AT = 50
_MOSTLY_SINGLE_WORDS = 0.8
_SERIAL = re.compile(r"(?i)\d{1,3}[- ]?(?:a|d|across|down)|[a-z]\S*?(?<!\d)0\d+\S*|[ABC][12](?:\.\d)?")
_TAG_OR_ADDRESS = re.compile(r"\S*(?:\w_\w|::|://)\S*|\[?[^\s\[]+\.(?:mp3|wav|ogg|png|jpe?g|gif|svg)\]?")
_ENDING = re.compile(r"[-¨]+[^\W\d]{1,3}")
_FEW_WORDS = re.compile(r"[\w'’-]+(?: [\w'’-]+){2,5}")
_LATIN_LETTER = re.compile("[a-zA-Z]")


class Column:
    def __init__(self, at: int, heading: str, cells: Sequence[str]) -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.role = headings.role_of(heading)
        self.values = values = list(filter(None, cells))
        self.variety = features.variety(values)
        self.word_score = features.mean(map(features.word_score, values))
        self.headword_score = features.mean(map(features.headword_score, values))
        self.is_in_capitals = all(map(str.isupper, values)) and max(map(len, values), default=0) > len("USD")

        numbers = [int(value) for value in values if value.isdecimal() and len(value) < 16]
        self.is_numeric = features.share(map(features.is_number, values)) > weights.HALF
        self.falls = features.is_falling(numbers)
        counts_up = self.is_numeric and (features.is_counting(numbers) or numbers == [1])
        self.is_numbering = counts_up or all(map(features.is_marker, values))
        self.is_text = not (
            self.is_numeric or self.is_numbering or set(values) <= {"=", ":", "→", "->", "=>"}
        )
        are_terse = self.word_score >= weights.THREE_WORDS or not any(map(str.isalnum, "".join(values)))
        self.repeats = len(values) > 2 and self.variety <= weights.HALF and are_terse

    @cached_property
    def is_key(self) -> bool:
        """Whether it says `der`, `-en`, `TRUE`, `12A` or `unit_3`, as neither words nor clues do."""
        return features.share(map(_is_key, self.values)) > weights.NEARLY_ALL

    @cached_property
    def is_label(self) -> bool:
        """Or `noun` or `Level 1`."""
        is_grammar = features.share(map(labels.is_label, self.values)) > weights.MOST
        return self.is_key or is_grammar or headings.is_series(self.values)

    @cached_property
    def may_hold_words(self) -> bool:
        """Single words, or some of those and some such as `sea lion`."""
        are_whole = features.mean(map(features.single_entry_score, self.values)) > _MOSTLY_SINGLE_WORDS
        sizes = {len(features.without_article(value).split()) for value in self.values}
        are_short = sizes == {1, 2} or (are_whole and self.headword_score > _MOSTLY_SINGLE_WORDS)
        return self.is_text and are_short and not (self.is_label or self.repeats)

    @property
    def has_questions(self) -> bool:
        return features.share(" " in value and value.endswith("?") for value in self.values) > weights.HALF

    @property
    def has_set_phrases(self) -> bool:
        """`once in a blue moon`, which is not written as a clue is."""
        phrases = [value for value in self.values if _FEW_WORDS.fullmatch(value) and value[0].islower()]
        return sum(not common_words.opens_a_clue(phrase) for phrase in phrases) * 2 > len(self.values)

    def echoes(self, words: "Column") -> bool:
        """Whether it has their other forms, or sentences that use them."""
        pairs = [(word, cell) for word, cell in zip(words.cells, self.cells, strict=True) if word and cell]
        echoing = (features.resembles(word, cell) or features.uses(word, cell) for word, cell in pairs)
        return features.share(echoing) > weights.HALF

    def has_lengths_of(self, words: "Column") -> bool:
        lengths = ({str(len(word)), str(sum(map(str.isalnum, word)))} for word in words.cells)
        are_equal = [cell in length for cell, length in zip(self.cells, lengths, strict=True) if cell]
        return len(are_equal) > 2 and features.mean(are_equal) > weights.MOST

    def could_stand_for(self, words: "Column") -> bool:
        """Not beside `ABET` in a crossword list, beside `der Hund`, or in another script or language."""
        if not self.may_hold_words or len(self.values) * 2 <= len(words.values):
            return False
        sides = words.values, self.values
        for trait in (features.case_of, lambda text: bool(_LATIN_LETTER.search(text))):
            if set(map(trait, words.values)).isdisjoint(map(trait, self.values)):
                return False
        articles = max(features.share(features.without_article(t) != t for t in side) for side in sides)
        return articles <= weights.HALF and not common_words.are_two_languages(*sides)


def columns_of(body: Sequence[Record], header: Sequence[str]) -> list[Column]:
    """Those that hold something, or whose heading says that they would."""
    cells = zip_longest(*(record.cells[:_COLUMNS_LOOKED_AT] for record in body), fillvalue="")
    columns = (Column(at, header[at] if at < len(header) else "", texts) for at, texts in enumerate(cells))
    return [column for column in columns if column.values or column.role in ("word", "clue", "score")]


def _is_key(text: str) -> bool:
    is_a_code = any(pattern.fullmatch(text) for pattern in (_SERIAL, _TAG_OR_ADDRESS, _ENDING))
    return is_a_code or common_words.is_article(text) or text.lower() in headings.values("truth_values")
