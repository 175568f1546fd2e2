"""Cut lines as people paste them from a document: `1. cat - It purrs`, `• owl: It hoots`."""

import re
from abc import abstractmethod
from collections import Counter
from string import ascii_uppercase

from filippine.decoding.lines import Lines
from filippine.reading.columns import RowDoubt, filled
from filippine.reading.formats.delimited import Delimited
from filippine.reading.formats.plain import comment_rows, without_comments
from filippine.reading.table.records import UNCUT, Cutter, Record, Records
from filippine.reading.text import features, headings, labels, malformed, weak_separators
from filippine.reading.text.sample import Sample

UNMARKED = "has no bullet or number, so it may be a title or the rest of the line above"
_HOLDS_MORE = "has a clue that may hold another entry"

_ANOTHER_PAIR = re.compile(r"\S(?: {2,}|[\x0b\u2028])([^\W\d][\w' -]{0,30}?)(?: [-–—=] |: )")
"""In a second column of the page, or after a soft line break."""
_BARE_NUMBER = r"(\d{1,9})(?: *[-–—:=/°º] +| +|-(?=[^\W\d]))"
_TO_FILL_IN = re.compile(r"\s*[_.]{4,}+(?:[^:_]{1,30}:\s*[_.]{4,}+)*\s*")
"""As after `Name:` at the top of a worksheet."""
_LINE_TO_WRITE_ON = re.compile(r"(?<=\w) +_{4}[_ ]*+$")
_ROMAN = r"(?i:[ivxl]{1,7})"
_LETTERED = re.compile(r"(\w+)[.)]\s")
_EMPHASISED = re.compile(
    r"\*\*?([^*]+?):?\*\*?|__?([^_]+)__?|`([^`]+)`|[\"“„«]\s?([^\"“”„«»]+?)\s?[\"”“»]|['‘]([^'‘’]{2,})['’]"
)
_ENDS_AN_ITEM = re.compile(r"(?<=[^\W\d_]{3})[.,;]$")


class Markers:
    """The bullets or numbers before a list's items. A bare number is one only where the numbers count up."""

    def __init__(self, sample: Sample) -> None:
        numbers = [int(found[1]) for line in sample.filled if (found := re.match(_BARE_NUMBER, line))]
        self._counts_up = len(numbers) * 2 > len(sample.filled) and features.is_counting(numbers)
        marker = rf"{features.MARKER}|{_BARE_NUMBER}|\d{{1,9}}\t" if self._counts_up else features.MARKER
        firsts = [found[1].upper() for line in sample.filled if (found := _LETTERED.match(line))]
        # Only their order tells these from the initials in `I. Newton` and `A. Jones`.
        if firsts[:2] == ["I", "II"]:
            marker += rf"|{_ROMAN}[.)]\s"
        elif len(firsts) > 2 and ascii_uppercase.startswith("".join(firsts[:5])):
            marker += r"|[A-Z]\.\s"
        self._pattern = re.compile(rf"\s*(?:_{{2,}}+\s*)?(?:{marker})(?:\[[ xX]?\] )?\s*(?=\S)")
        self.share = features.mean(map(self.is_marked, sample.filled))

    def is_marked(self, line: str) -> bool:
        return bool(self._pattern.match(line.removeprefix("**")))

    def strip(self, line: str) -> str:
        # In `**1. cat**` the stars belong to the word.
        stars = "**" if line.startswith("**") else ""
        found = self._pattern.match(line, len(stars))
        return stars + line[found.end() :] if found else line

    def strip_all(self, lines: Lines) -> Lines:
        return Lines.from_list([line and self.strip(line) for line in lines.to_list()])


class MarkedTable(Delimited):
    """A table under bullets or numbers: `1. cat; It purrs`."""

    def __init__(self, delimiter: str, markers: Markers) -> None:
        super().__init__(delimiter)
        self._markers = markers

    def cut(self, lines: Lines) -> Records:
        return super().cut(self._markers.strip_all(lines))

    def line_score(self, line: str, record: Record) -> float:
        return super().line_score(self._markers.strip(line), record)


class LineCutter(Cutter):
    """Cuts each line by itself, once its marker is off."""

    doubts_the_format = may_wrap = True

    def __init__(self, markers: Markers) -> None:
        self.markers = markers
        self.format = self.name

    @abstractmethod
    def cells(self, text: str) -> list[str]: ...

    def cut(self, lines: Lines) -> Records:
        records, texts = Records(b"", passed=comment_rows(lines)), lines.to_list()
        for row, line in filled(lines):
            word, *others = [""] if row in records.passed else self.cells(self.bare(line))
            is_to_fill_in = bool(others and _TO_FILL_IN.fullmatch(others[-1]))
            if not others or (is_to_fill_in and self.markers.is_marked(line)):
                word, others = _LINE_TO_WRITE_ON.sub("", word), []
            texts[row] = "\t".join([unwrapped(labels.without_labels(word)), *others])
            if (others and is_to_fill_in) or self.heads_a_section(word):
                texts[row], records.passed[row] = "", "title"
                records.unsure.append(
                    RowDoubt(row, word.strip(), malformed.TAKEN_FOR_A_TITLE, (word.strip(),))
                )
            elif others and (hidden := _ANOTHER_PAIR.findall(others[0])):
                records.unsure.append(RowDoubt(row, word.strip(), _HOLDS_MORE, tuple(hidden)))
            elif word and not any(others) and self.markers.share > 0.5 and not self.markers.is_marked(line):
                records.unsure.append(RowDoubt(row, word.strip(), UNMARKED, malformed.possible_words(word)))
        records.data = Lines.from_list(texts).utf8
        return records

    def heads_a_section(self, word: str) -> bool:
        return False

    def bare(self, line: str) -> str:
        return self.markers.strip(line).strip().replace("\t", "  ")


def unwrapped(word: str) -> str:
    """Without the quotes or the Markdown stars that set a word off from its clue."""
    found = _EMPHASISED.fullmatch(word.strip())
    return found[found.lastindex or 0] if found else word


class Numbered(LineCutter):
    name = "numbered"
    description = "words under bullets or numbers"

    def __init__(self, markers: Markers, sample: Sample) -> None:
        super().__init__(markers)
        # One full stop may be that of `etc.`, but not one on every line.
        self._is_punctuated = features.mean(bool(_ENDS_AN_ITEM.search(line)) for line in sample.filled) > 0.7

    def cells(self, text: str) -> list[str]:
        word = without_comments(text)
        return [_ENDS_AN_ITEM.sub("", word) if self._is_punctuated and word.count(" ") < 2 else word]

    def stands_alone(self, line: str, record: Record) -> bool:
        return not self.markers.is_marked(line)


_ARROW = re.compile(r"\s<?[-=]+>\s?|<?[-=]>\s?|\s?[→↔⇒⇔➔➜⟶]\s?")
_DASH = re.compile(r"\s[-–—−―]{1,3}\s|\s?—\s?|(?<=[\w*])(?:[-–]\s|--)|\s[-–](?=[^\W\d])")
_EQUALS = re.compile("[=＝]")
_COLON = re.compile(r"(?<=:\*\*)|:[:-]\s|(?<!\d)(?<!\[sound)[:：](?!//|\*\*)|:\s")
# Not that of `St. Louis` or `Mrs. Brown`, or one within brackets.
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})\. (?=\w+,? [a-zß-ÿа-я]|\w.*[.!?]$)(?![^()]*\))")
_AFTER_A_QUESTION = re.compile(r"(?<=\?) (?=\w[^?()]*$)|(?<=？)(?=\w[^？]*$)")
# Each with how surely it parts a word from its clue. Of two that a line has, the list's usual one counts.
_PAIR_SEPARATORS = {
    _ARROW: 1.0,
    _DASH: 1.0,
    re.compile(r"(?<=\?) +[^\W\d]+: "): 1.0,  # Who hoots? Answer: Owl
    _COLON: 1.0,
    _EQUALS: 1.0,
    re.compile(r"\|"): 1.0,
    re.compile(r"(?<=\w)\s?(?:\.{3,}+|…++)\s*(?=\w)"): 0.9,
    re.compile(r"(?<=\S)\s{2,}"): 0.9,
    re.compile(r"\s[~>*•\\]\s"): 0.9,
    re.compile(r"(?<=[a-z])[-–](?=[A-Z]\w*\s)"): 0.8,
    re.compile(r"(?<=\w)–(?=\w)"): 0.8,
    labels.BEFORE_A_CLUE: 0.85,
    _AFTER_A_QUESTION: 0.8,
    _FULL_STOP: 0.8,
}
_BRACKETED = re.compile(r"([^()]+)\s\(([^()]+)\)|([^\[\]]+)\s\[([^\[\]]+)\]|([^（）]+)（([^（）]+)）")


class Pairs(LineCutter):
    name = "pairs"
    description = "pairs of a word and a clue"

    def __init__(self, markers: Markers, sample: Sample) -> None:
        super().__init__(markers)
        texts = list(map(self.bare, sample.filled))
        firsts = Counter(found.re for found in map(_first_separator, texts) if found)
        self._weak_separator = (
            weak_separators.find_separator(weak_separators.SIGNS, texts)
            if firsts.total() * 2 < len(texts)
            else None
        )
        self._usual = max(firsts, key=firsts.__getitem__, default=None)
        self.leads_to_a_clue = self._usual in (_ARROW, _DASH, _EQUALS)
        words = [self.cells(self.bare(line))[0] for line in sample.filled]
        self._sections_are_entries = features.mean(map(headings.is_section, words)) > 0.5

    def heads_a_section(self, word: str) -> bool:
        return headings.is_section(word) and not self._sections_are_entries

    def stands_alone(self, line: str, record: Record) -> bool:
        """So does `Topic: Animals` above pairs with a dash."""
        found = self._separator(self.bare(line))
        is_a_field = found and found.re is _COLON and self._usual is not _COLON
        return len(record.filled) < 2 or bool(is_a_field and headings.is_known(record.cells[0]))

    def cells(self, text: str) -> list[str]:
        if found := self._separator(text):
            return [text[: found.start()], text[found.end() :]]
        if self._weak_separator and (sides := self._weak_separator.sides(text)):
            return sides
        if "（" not in text and labels.without_labels(text) != text:
            return [text]
        bracketed = _BRACKETED.fullmatch(text)
        return list(filter(None, bracketed.groups())) if bracketed and not self._usual else [text]

    def line_score(self, line: str, record: Record) -> float:
        if len(record.filled) < 2:
            return UNCUT
        if found := self._separator(self.bare(line)):
            # A tab among the cells is a surer delimiter than a colon or a dash.
            if "\t" in self.markers.strip(line).strip():
                return _PAIR_SEPARATORS[found.re] * 0.8
            # `cat - dog - owl` may be three words.
            parts = found.re.split(record.cells[1])
            is_a_run = len(parts) > 1 and all(part.strip().isalpha() for part in parts)
            return _PAIR_SEPARATORS[found.re] * (0.95 if is_a_run else 1)
        if self._weak_separator:
            return self._weak_separator.line_score(self.bare(line))
        # `Mercury (planet)` may well be one entry.
        before, within = record.cells[:2]
        return 0.9 if " " in within or (within.isupper() and before.count(" ") > 1) else 0.6

    def _separator(self, text: str) -> re.Match[str] | None:
        usual = self._usual and self._usual.search(text, 1)
        return usual or _first_separator(text)


def _first_separator(text: str) -> re.Match[str] | None:
    if text.isalpha():
        return None
    found = filter(None, (separator.search(text, 1) for separator in _PAIR_SEPARATORS))
    best = min(found, key=lambda match: (-_PAIR_SEPARATORS[match.re], match.start()), default=None)
    return best if best and best.end() < len(text) else None
