"""Lines that do not follow the format of their list, such as `cot,bed` among plain words."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from filippine.decoding.lines import Array, Lines
from filippine.messages import Remedy, message
from filippine.reading.columns import Columns, RowDoubt, filled
from filippine.reading.text import features

SOFT_BREAKS = "\x0b\x0c\u2028\u2029"
"""Some editors show these as line ends. Others put them within a cell, so here they end no line."""

# Looking for each of these is far quicker than a regex, and most lists hold none.
_SIGNS = '\t;,|=:："*<[{→—.)#/(（，＝>~&%+^$' + SOFT_BREAKS + features.BULLETS
_FIRST_BYTES = {sign.encode()[0] for sign in _SIGNS}
_SPACED_SIGNS = ("- ", "– ", " (", " /", "/ ", "− ", "― ", "+ ", "  ")
# Of other formats: a picture beside a word, an entity, a tag, a soft line break, a comment.
_LEFT_OVER = rf"\w\s*{features.PICTURE}|{features.PICTURE}\s*\w|&\w{{2,6}};|\w<\w+>|\w[{SOFT_BREAKS}]\w|^// "
# Some lists flag a word as rare or as a plural with a sign after it. `C#`, `HIV+` and `100%` have none.
_FLAG = r"(?<=[^\W\d][^\W\dA-Z])[%+#~^&$]$"
# `actor/actress` and `bank (river)`, but not `AC/DC` or `kbit/s`.
_ALTERNATIVES = r"[^\W\d]{2}[a-z] ?/ ?(?:[A-Z]|[^\W\d]{2})|[(\[{（]\W?\w"
# This and `_BETWEEN_WORDS` are compiled when a line needs them, as that takes longer than a short list.
_PARTS = (
    rf"{features.SEPARATOR.pattern}|[^\s\d],\S|\s/\S+/|{_ALTERNATIVES}"
    rf"|^{features.MARKER}\S|{_LEFT_OVER}|{_FLAG}"
    rf"|^(?:to |{features.ARTICLE} )?\w+, (?:to |\w\w\w? )?[^\WA-Z]+(?:,|$)"
)
# Before a clue, `Easy come, easy go` is what its writer meant for the word.
_TRIMMINGS = re.compile(r'[,"<\[{（]|\s\(|\*\*|\w\w\*$')
_BETWEEN_WORDS = (
    rf'^{features.MARKER}|&\w{{2,6}};|{features.PICTURE}|[\t{SOFT_BREAKS};,，|=＝:："*<>~\[\]{{}}()（）—#]'
    rf"|[-–−―]+\s|/|\.{{3,}}| {{2,}}|{_FLAG}"
)
# `gas- en lichtrekening` and `Ein- und Ausgang` are one entry each: the hyphen stands for the shared part.
_SUSPENDED_HYPHEN = re.compile(
    r"(?<=\w)-(?= (?:and|or|en|of|tot|noch|und|oder|bis|och|og|eller|ja|tai|või|és|vagy|i|lub) \w)"
)
_PHRASE_WITH_A_COMMA = r'(?m)^[^,"\n]++, [^,"\n]{1,30}?(?=: | [-–—=] |\t)'
_RULE = re.compile(r"[-–—─━═=_*~|:+\s]{3,}")
_MOST_READINGS = 1000


def doubt(row: int, text: str, cause: str, *cells: str) -> RowDoubt:
    """About a text of which any part may be a word, as may any part of the cells beside it."""
    readings = (word for cell in (text, *cells) for word in possible_words(cell))
    return RowDoubt(row, text, cause, tuple(dict.fromkeys(readings)))


def flag_malformed_lines(columns: Columns, remedy: Remedy, was_cut: Array | None = None) -> None:
    """Doubt the words that seem to have parts, and drop those that are headings or rules.

    `remedy` takes them as they stand. `was_cut` flags the rows in which a clue or a score was found.
    """
    dropped = []
    for at in _rows_with_signs(columns.words):
        if not (word := columns.words[at].strip()):
            continue
        row, is_alone = columns.row_of(at), was_cut is None or not was_cut[at]
        if is_alone and _RULE.fullmatch(word):
            columns.passed[row] = "markup"
            dropped.append(at)
        elif is_alone and word.endswith(":"):
            columns.passed[row] = "title"
            columns.unsure.append(doubt(row, word, message("reading.taken_for_a_title")))
            dropped.append(at)
        elif re.search(_PARTS, _SUSPENDED_HYPHEN.sub("", word)) or (is_alone and _TRIMMINGS.search(word)):
            columns.unsure.append(doubt(row, word, message("reading.has_parts", remedy)))
    columns.drop(dropped)


def flag_soft_breaks(lines: Lines, delimiter: str) -> Iterator[RowDoubt]:
    """Doubt the lines of a table in which a soft line break starts what looks like another row."""
    if not any(sign.encode()[0] in lines.utf8 and sign in lines.text for sign in SOFT_BREAKS):
        return
    for row, line in filled(lines):
        _, *pieces = re.split(f"[{SOFT_BREAKS}]", line.strip())
        if rows := [piece for piece in pieces if delimiter in piece]:
            cause = message("reading.after_a_soft_break")
            yield RowDoubt(row, rows[0].partition(delimiter)[0], cause, possible_words("\t".join(rows)))


def flag_commas_in_phrases(lines: Lines) -> Iterator[RowDoubt]:
    """Doubt the lines of a table with commas that have a surer separator: `Easy come, easy go: Soon lost`."""
    found = list(re.finditer(_PHRASE_WITH_A_COMMA, lines.text)) if b", " in lines.utf8 else []
    rows = np.searchsorted(lines.starts, [phrase.start() for phrase in found]).tolist()
    for row, phrase in zip(rows, found, strict=True):
        yield RowDoubt(row, phrase[0], message("reading.cut_at_a_comma"), (phrase[0],))


def flag_stacked_words(cells: Iterable[str], row: int) -> Iterator[RowDoubt]:
    """Doubt the cells of a workbook's or a document's row that have one word below another."""
    for cell in cells:
        words = [text.strip() for text in cell.split("\n") if text.strip()] if "\n" in cell else []
        if len(words) > 1 and all(features.headword_score(word) == 1 for word in words):
            yield RowDoubt(row, " ".join(words), message("reading.stacked_in_a_cell"), tuple(words))


def _rows_with_signs(words: Lines) -> list[int]:
    # One byte is found several times faster than one character.
    first_bytes = {byte for byte in _FIRST_BYTES if byte in words.utf8}
    signs = [sign for sign in _SIGNS if sign.encode()[0] in first_bytes and sign in words.text]
    places = [np.flatnonzero(words.codes == ord(sign)) for sign in signs]
    if b"\xe2" in words.utf8 or b"\xf0" in words.utf8:
        places += (
            np.flatnonzero(words.codes - np.uint32(low) <= high - low) for low, high in features.PICTURES
        )
    if b" " in words.utf8:
        places += map(words.places_of, _SPACED_SIGNS)
    rows: list[int] = words.rows_at(np.concatenate(places)).tolist() if places else []
    return rows


def possible_words(line: str) -> tuple[str, ...]:
    """The line, and each part of it that might be a word by itself."""
    parts = re.split(_BETWEEN_WORDS, line, maxsplit=_MOST_READINGS)
    unbracketed = line.replace("(", "").replace(")", "")
    return tuple(dict.fromkeys(filter(None, map(str.strip, [line, unbracketed, *parts]))))
