"""Match lines of text to rows: by the numbers of a list, or by standing level with them."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from filippine.scanning.text_lines import Line, drop_between, lines_below

_LABEL = re.compile(r"\(?(?:(?P<number>[\dIlıO][\dIlıOo]{0,2})|(?P<letter>[A-Za-z]))(?P<stop>[.):,]?)")
_AS_DIGITS = str.maketrans("IlıOo", "11100")
_LENGTHS = re.compile(
    r"\s*[(\[]\s*(\d{1,2}(?:\s*[-–,.+/ ]\s*\d{1,2})*)\s*(?:[^\W\d]{1,10}\.?\s*)?[)\]][\s.;,·…]*$"
)
_MOST_LINES = 8
_LONGEST_SKIP = 4


class Clue(NamedTuple):
    text: str
    lengths: tuple[int, ...]
    """Those of its words, if they are printed after it."""
    certainty: float


class RowSpan(NamedTuple):
    y: float
    left: float
    right: float


class _Label(NamedTuple):
    number: int
    line: Line
    at: int
    """Which of the line's tokens it is."""
    is_letter: bool
    weight: float


def clues_of(lines: Sequence[Line], rows: Sequence[RowSpan], first: int = 1) -> dict[int, Clue]:
    """By number. `rows` are those that stand on this page with their words running across, from `first`."""
    below = lines_below(lines)
    labels = _best_labels(lines, below, rows)
    level = [
        label
        for label in labels
        if 0 <= label.number - first < len(rows) and abs(label.line.y - rows[label.number - first].y) < 0.5
    ]
    is_a_list = len(labels) >= max(2, 0.5 * len(rows)) and len(level) < max(2, 0.7 * len(labels))
    if not is_a_list and (beside := _beside(lines, rows, first)):
        return beside
    return _listed(labels, lines, below) if len(labels) >= max(2, 0.3 * len(rows)) else {}


def first_label(lines: Sequence[Line], rows: Sequence[RowSpan]) -> int | None:
    """The number of the first row, by those that stand level with most rows."""
    firsts = [
        number - at
        for at, row in enumerate(rows)
        for number in {_number(line.tokens[0].text) for line in lines if abs(line.y - row.y) < 0.4}
        if number is not None and number > at
    ]
    best = max(firsts, key=firsts.count, default=None)
    return best if best and firsts.count(best) >= max(2, 0.6 * len(rows)) else None


def _number(token: str) -> int | None:
    found = _LABEL.fullmatch(token)
    return int(found["number"].translate(_AS_DIGITS)) if found and found["number"] else None


def _labels_in(line: Line) -> Iterator[_Label]:
    for at, token in enumerate(line.tokens):
        if (
            not (found := _LABEL.fullmatch(token.text))
            or line.is_label
            or token.text[0] == "(" != token.text[-1]
        ):
            continue
        follows_a_stop = at > 0 and line.tokens[at - 1].text[-1] in ".;,)?!•·"
        weight = (1.0 if at == 0 else -0.5 + follows_a_stop) + 0.3 * (found["stop"] in (".", ")"))
        if number := _number(token.text):
            yield _Label(number, line, at, False, weight - 0.6 * (not token.text[0].isdigit()))
        if (
            len(letter := token.text.strip("().:,")) == 1
            and letter.isalpha()
            and (found["stop"] or letter.isupper())
        ):
            yield _Label(ord(letter.lower()) - ord("a") + 1, line, at, True, weight - 0.5)


def _best_labels(lines: Sequence[Line], below: Mapping[Line, Line], rows: Sequence[RowSpan]) -> list[_Label]:
    """The rising run of numbers that reads most like one list, unlike those in clues and articles."""
    candidates = sorted(
        (label for line in lines for label in _labels_in(line)), key=lambda label: label.number
    )
    best: dict[_Label, tuple[float, _Label | None]] = {}
    for label in candidates:
        own = label.weight - 0.02 * _distance(label.line, rows)
        ways = [
            (score + _link(before, label, below), before)
            for before, (score, _) in best.items()
            if 0 < label.number - before.number <= _LONGEST_SKIP and before.is_letter == label.is_letter
        ]
        score, before = max([(0.0, None), *ways], key=lambda way: way[0])
        best[label] = (score + own, before)
    run, last = [], max(best, key=lambda label: best[label][0], default=None)
    while last:
        run.append(last)
        last = best[last][1]
    return run[::-1]


def _distance(line: Line, rows: Sequence[RowSpan]) -> float:
    return min(
        (abs(line.y - row.y) + max(0, line.left - row.right, row.left - line.right) for row in rows),
        default=0,
    )


def _link(before: _Label, label: _Label, below: Mapping[Line, Line]) -> float:
    skipped, height = label.number - before.number - 1, label.line.height
    if before.line is label.line:
        return 2 - skipped if before.at < label.at else -9
    are_aligned = before.at == label.at == 0 and abs(before.line.left - label.line.left) < 1.2 * height
    if label.line in _column(before.line, below, _MOST_LINES * (skipped + 1)):
        return 2 + are_aligned - 1.5 * skipped
    if are_aligned and label.line.y > before.line.y:
        return 0.5 - skipped
    # To the top of the next column, or across and back in a table.
    is_across = abs(label.line.y - before.line.y) < height and label.line.left > before.line.right
    is_next_column = label.line.y < before.line.y and label.line.left > before.line.left + 4 * height
    return (
        (0.5 if is_across else -0.4 if is_next_column else -1.2)
        - skipped
        - 2 * (not 0.7 < height / before.line.height < 1.4)
    )


def _column(line: Line, below: Mapping[Line, Line], most: int) -> list[Line]:
    column: list[Line] = []
    while line in below and len(column) < most:
        column.append(line := below[line])
    return column


def _listed(labels: Sequence[_Label], lines: Sequence[Line], below: Mapping[Line, Line]) -> dict[int, Clue]:
    starts = {label.line for label in labels}
    height = median(label.line.height for label in labels)
    drops = sorted(drop_between(line, below[line]) for line in starts if line in below)
    leading = min(drops[len(drops) // 5], 1.6 * height) if drops else 1.3 * height
    clues: dict[int, Clue] = {}
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        parts = [label.line, *_wrapped(label.line, below, starts, leading)]
        if following and following.line is label.line:
            parts = parts[:1]
        elif following:
            is_below = below.get(parts[-1]) is following.line
            if not is_below and following.line not in _column(label.line, below, _MOST_LINES):
                parts += _carried_over(parts[-1], following.line, lines, below, starts, leading)
            if following.at and (is_below or following.line.y < label.line.y):
                parts.append(following.line)
        tokens = [part.tokens for part in parts]
        if following and following.line is parts[-1]:
            tokens[-1] = tokens[-1][: following.at]
        tokens[0] = tokens[0][label.at + 1 :]
        texts = [" ".join(token.text for token in part) for part in tokens]
        clues |= _split_at_lost_labels(texts, label, following, min(part.certainty for part in parts))
    return clues


def _wrapped(line: Line, below: Mapping[Line, Line], starts: set[Line], leading: float) -> Iterator[Line]:
    for other in _column(line, below, _MOST_LINES):
        if other in starts or drop_between(line, other) > 1.3 * leading or other.height > 1.5 * line.height:
            return
        yield (line := other)


def _carried_over(
    last: Line,
    following: Line,
    lines: Sequence[Line],
    below: Mapping[Line, Line],
    starts: set[Line],
    leading: float,
) -> list[Line]:
    """The end of a clue at the top of the next column. It stands no higher than the list does."""
    top = min(line.y for line in starts) - 0.6 * leading
    if following.y > last.y or _LENGTHS.search(last.text):
        return []
    for line in lines:
        if line.y > top and line not in starts and line.left > last.left + 4 * last.height:
            rest = [line, *_wrapped(line, below, starts, leading)]
            if below.get(rest[-1]) is following and not any(below.get(start) is line for start in starts):
                return rest
    return []


def _split_at_lost_labels(
    texts: list[str], label: _Label, following: _Label | None, certainty: float
) -> dict[int, Clue]:
    """Where numbers were not read, the clues between are told by their lengths, or by having a line each."""
    wanted = following.number - label.number if following else 1
    ends = [at + 1 for at, text in enumerate(texts) if _LENGTHS.search(text)]
    if len(texts) == wanted:
        ends = list(range(1, wanted + 1))
    elif following is None and ends:
        ends = ends[:1]
    elif len(ends) != wanted or wanted == 1:
        return {label.number: _clue(texts, certainty if wanted == 1 else 0)}
    parts = [texts[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    return {label.number + at: _clue(part, certainty) for at, part in enumerate(parts)}


def _beside(lines: Sequence[Line], rows: Sequence[RowSpan], first: int) -> dict[int, Clue]:
    sides = [_on_one_side(lines, rows, first, way) for way in (-1, 1)]
    return max(sides, key=lambda side: side[0])[1]


def _on_one_side(
    lines: Sequence[Line], rows: Sequence[RowSpan], first: int, way: int
) -> tuple[float, dict[int, Clue]]:
    """How well the nearest text to the left or the right keeps step with the rows, and that text."""

    def near_end(line: Line) -> tuple[float, float]:
        return (line.left, line.y) if way > 0 else (line.right, line.y_at_end)

    groups: dict[int, list[Line]] = {}
    for at, row in enumerate(rows):
        edge = row.right if way > 0 else row.left
        level = [
            line
            for line in lines
            if not line.is_label
            and abs(near_end(line)[1] - row.y) < 0.5
            and way * (near_end(line)[0] - edge) > -0.5
        ]
        if nearest := min(level, key=lambda line: way * near_end(line)[0], default=None):
            groups[at] = [line for line in level if line.left < nearest.right and line.right > nearest.left]
    if not groups:
        return 0, {}
    offsets = {at: median(near_end(line)[1] for line in group) - rows[at].y for at, group in groups.items()}
    # Curved paper makes the text drift, so each row is compared with the next.
    in_step = sum(abs(offsets[at] - offsets.get(at + 1, offsets.get(at - 1, 9))) < 0.14 for at in offsets)
    # An article runs on above or below the grid.
    left, right = median(g[0].left for g in groups.values()), median(g[0].right for g in groups.values())
    beyond = [
        line.y for line in lines if line.left < right and abs(line.left - left) < 0.5 and not line.is_label
    ]
    runs_on = any(
        sum(0.5 < out * (y - end.y) < 2.6 for y in beyond) >= 3 for out, end in ((-1, rows[0]), (1, rows[-1]))
    )
    if in_step < 0.65 * len(rows) or runs_on:
        return 0, {}
    clues = {
        at + first: _clue(
            [_without_label(line, at + first) for line in group], min(line.certainty for line in group)
        )
        for at, group in groups.items()
    }
    return in_step - 0.1 * median(_distance(group[0], rows) for group in groups.values()), clues


def _without_label(line: Line, number: int) -> str:
    has_label = any(label.at == 0 and label.number == number for label in _labels_in(line))
    return line.part(1).text if has_label and len(line.tokens) > 1 else line.text


def _clue(lines: Sequence[str], certainty: float) -> Clue:
    text = ""
    for line in filter(None, lines):
        is_hyphenated = re.search(r"[^\W\d][-‐\xad]$", text)
        # Before a capital the hyphen is the word's own, as in Noord-Holland.
        text = (
            text[:-1] + line
            if is_hyphenated and line[0].islower()
            else text + " " * (not is_hyphenated) + line
        )
    # The recogniser knows Chinese too, and likes its wide brackets and commas. It has no low opening quote.
    text = re.sub("[\uff01-\uff5e\ufb00-\ufb06]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    text = unicodedata.normalize("NFC", text).replace(",,", "„").strip()
    if found := _LENGTHS.search(text):
        return Clue(text[: found.start()], tuple(map(int, re.findall(r"\d+", found[1]))), certainty)
    return Clue(text.rstrip(" ;,•·"), (), certainty)
