"""Lines of text on the flat page, and which line follows which."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

_LEADER = re.compile(r"(?:\s*[.·…_•]){3,}\s*|\s*…+\s*$")
_BARE_LABEL = re.compile(r"\(?(?:\d{1,3}[.):]?|[A-Za-z][.):]|[A-Z])")


class Token(NamedTuple):
    """What stands between two spaces."""

    text: str
    left: float
    right: float


@dataclass(frozen=True, eq=False)
class Line:
    tokens: tuple[Token, ...]
    y: float
    """Of its middle, at the left. Curved paper may move the other end."""
    y_at_end: float
    height: float
    certainty: float = 1.0

    @property
    def left(self) -> float:
        return self.tokens[0].left

    @property
    def right(self) -> float:
        return self.tokens[-1].right

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def is_label(self) -> bool:
        return _BARE_LABEL.fullmatch(self.text) is not None

    def y_at(self, x: float) -> float:
        share = min(1.0, max(0.0, (x - self.left) / max(self.right - self.left, 1e-6)))
        return self.y + share * (self.y_at_end - self.y)

    def part(self, start: int, end: int | None = None) -> "Line":
        tokens = self.tokens[start:end]
        return replace(self, tokens=tokens, y=self.y_at(tokens[0].left), y_at_end=self.y_at(tokens[-1].right))


def tokens_of(characters: Sequence[Token]) -> tuple[Token, ...]:
    """Without the dots that lead from a clue to its row. An ellipsis within a clue stays."""
    text = "".join(character.text[:1] for character in characters)
    for leader in _LEADER.finditer(text):
        if leader.end() == len(text) and (
            len(leader[0].strip()) > 3 or not text[: leader.start()].strip(" 0123456789")
        ):
            text = text[: leader.start()]
    # The recogniser often drops the space after a clue's number.
    words = re.finditer(r"\d{1,2}[.)](?=[^\W\d])|\d{1,2}(?=[^\W\da-z][^\W\d])|[^\s;•·]*[;•·]|\S+", text)
    return tuple(
        Token(word[0], characters[word.start()].left, characters[word.end() - 1].right) for word in words
    )


def whole_lines(pieces: Sequence[Line]) -> list[Line]:
    """Cut what runs on across a gutter, and join a clue to its number and across wide spaces."""
    pieces = sorted((part for piece in pieces for part in _cut(piece, pieces)), key=lambda piece: piece.left)
    lines: list[Line] = []
    for piece in pieces:
        level = [
            line
            for line in lines
            if abs(line.y_at_end - piece.y) < 0.45 * piece.height and line.right < piece.left + piece.height
        ]
        before = max(level, key=lambda line: line.right, default=None)
        if before and _continues(before, piece, pieces):
            longer = max(before, piece, key=lambda line: line.right - line.left)
            joined = replace(longer, tokens=before.tokens + piece.tokens, y=before.y, y_at_end=piece.y_at_end)
            lines[lines.index(before)] = joined
        else:
            lines.append(piece)
    return sorted(lines, key=lambda line: line.y)


def lines_below(lines: Sequence[Line]) -> dict[Line, Line]:
    """For each line, the next one in its column."""
    below = {}
    for line in lines:
        under = [
            (drop, other)
            for other in lines
            if other.left < min(line.right, line.left + 5 * line.height) + line.height
            and other.right > line.left
            and other.left > line.left - 4 * line.height
            and 0.5 * line.height < (drop := drop_between(line, other)) < 4 * line.height
        ]
        if under:
            below[line] = min(under, key=lambda pair: pair[0])[1]
    return below


def drop_between(line: Line, other: Line) -> float:
    x = max(line.left, other.left)
    return other.y_at(x) - line.y_at(x)


def _starts_a_column(x: float, line: Line, pieces: Sequence[Line]) -> bool:
    aligned = (
        other
        for other in pieces
        if abs(other.left - x) < 0.5 * line.height and 0.5 < abs(other.y - line.y_at(x)) / line.height < 7
    )
    return sum(1 for _ in aligned) >= 2


def _cut(line: Line, pieces: Sequence[Line]) -> list[Line]:
    for at in range(2, len(line.tokens)):
        start = line.tokens[at].left
        gap = (start - line.tokens[at - 1].right) / line.height
        if gap > 0.7 and _starts_a_column(start, line, pieces):
            return [line.part(0, at), *_cut(line.part(at), pieces)]
    return [line]


def _continues(before: Line, piece: Line, pieces: Sequence[Line]) -> bool:
    gap = (piece.left - before.right) / piece.height
    if before.is_label:
        return gap < 3 and not piece.is_label
    is_alike = 0.7 < before.height / piece.height < 1.4
    return is_alike and gap < 1.6 and not _starts_a_column(piece.left, piece, pieces)
