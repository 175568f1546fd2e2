"""A whole file of puzzle text, with its own word list if it has one, to a Puzzle and back."""

import re
from dataclasses import replace

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.formats.text import doubt_comments, grid_decoding, grid_reader, grid_start, keys, stray_keys
from filippine.formats.text import rows as row_text
from filippine.formats.text.grid_decoding import DecodedGrid
from filippine.formats.text.grid_start import LineShape
from filippine.messages import message
from filippine.prose import shortened
from filippine_models.entry import Doubt
from filippine_models.errors import InputError
from filippine_models.puzzle import Origin, Puzzle
from filippine_models.rules import RuleOptions

_FEW_LINES = 3
_LINES_THAT_DECIDE = 200
_GRID_KEY = r"(?im)^[^\S\n]*grid[^\S\n]*:[^\S\n]*(?:\n|(?P<comment>#.*\n))"
_ANY_TEXT = re.compile(rb"(?m)^[^\S\n]*+[^#\s]")


def read(
    raw: RawText, options: RuleOptions, *, repair: bool = True, has_other_words: bool | None = None
) -> Puzzle:
    if not raw.data or raw.data.isspace():
        raise InputError(message("formats.empty_file"), raw.name, 1)
    start = grid_start.find(raw, has_other_words=has_other_words)
    words = raw.data[: start.position]
    strays = stray_keys.find(words, raw.name)
    words = _without(words, strays.lines)
    has_words = _ANY_TEXT.search(words) is not None
    position, above = (start.position, strays.lines) if has_words else (0, [])
    decoded = grid_decoding.decode(raw, position, repair=repair, lang=options.get("lang"), above=above)
    origin = Origin(
        raw.name,
        raw.encoding,
        last_line=raw.data.count(b"\n"),
        doubts=(
            *start.doubts,
            *strays.doubts,
            *_doubts(decoded, raw.name),
            *doubt_comments.find(raw),
        ),
        text=grid_decoding.as_typed(raw, position, decoded),
        list_comments=tuple(grid_decoding.comments_in(words, raw)) if has_words else (),
    )
    try:
        puzzle = grid_reader.parse_grid(decoded.lines, origin, options)
    except InputError:
        # A word list without its grid fails as a grid in all sorts of ways, none of them the cause.
        if _is_word_list(list(decoded.lines.values())):
            raise InputError(message("formats.no_grid"), raw.name, origin.last_line) from None
        raise
    if not has_words:
        return puzzle
    return replace(puzzle, word_list=(words.rstrip(b"\n") + b"\n").decode("utf-8", "surrogateescape"))


def write(puzzle: Puzzle, *, spaced: bool) -> str:
    """The puzzle's own list, if it has one, must be text by now."""
    from filippine.formats.text.rewriter import rewrite

    words = puzzle.word_list.rstrip("\n") + "\n\n" if puzzle.word_list is not None else ""
    for line in stray_keys.find(words.encode(), puzzle.origin.source).lines:
        cause = message("formats.word_like_a_key", line=shortened(line[0].decode().strip()))
        raise InputError(cause, puzzle.origin.source)
    orphans = "".join(f"{comment}\n" for comment in puzzle.origin.list_comments if comment not in words)
    grid = orphans + rewrite(puzzle, spaced=spaced)
    if _grid_is_found(words, grid):
        return words + grid
    return words + "grid:\n" + re.sub(_GRID_KEY, r"\g<comment>", grid)


def own_list(puzzle: Puzzle) -> RawText | None:
    """The list inside a puzzle, for the decoder."""
    if puzzle.word_list is None:
        return None
    try:
        data = puzzle.word_list.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return files.from_text(puzzle.word_list, puzzle.origin.source)
    return replace(files.from_bytes(data, puzzle.origin.source), encoding=puzzle.origin.encoding)


def _without(data: bytes, lines: list[re.Match[bytes]]) -> bytes:
    """Those lines become empty, so that the others keep their numbers."""
    for line in reversed(lines):
        data = data[: line.start()] + b"\n" + data[line.end() :]
    return data


def _grid_is_found(words: str, grid: str) -> bool:
    """Whether any reader of the two will part them where they were joined, and have no doubt about it."""
    raw, joint = files.from_text(words + grid, "<puzzle>"), len(words.encode())
    starts = [grid_start.find(raw, has_other_words=other) for other in (False, True, None)]
    between = (raw.data[min(joint, start.position) : max(joint, start.position)] for start in starts)
    return not any(start.doubts for start in starts) and not any(map(_ANY_TEXT.search, between))


def _is_word_list(lines: list[str]) -> bool:
    sample = lines[:: len(lines) // _LINES_THAT_DECIDE + 1]
    shapes = list(map(grid_start.shape_of, sample))
    return (
        len(lines) > _FEW_LINES
        and LineShape.KEY not in shapes
        and shapes.count(LineShape.ENTRY) * 2 >= len(shapes)
    )


def _doubts(decoded: DecodedGrid, source: str) -> tuple[Doubt, ...]:
    """Only those that touch the cells or a known answer. A title or a clue changes no verdict."""

    def solved_part(line: str) -> row_text.RowParts:
        return row_text.split(line)._replace(clue=None)

    return tuple(
        Doubt(
            source,
            number,
            decoded.lines[number].strip(),
            message("formats.other_reading", text=rival.strip()),
            (),
        )
        for number, rival in sorted(decoded.rivals.items())
        if solved_part(rival) != solved_part(decoded.lines[number]) and not keys.is_key(decoded.lines[number])
    )
