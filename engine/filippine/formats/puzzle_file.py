"""A whole puzzle file, as text or ipuz, to a Puzzle and back."""

import re
from dataclasses import replace

from filippine.decoding import files
from filippine.decoding.files import RawText
from filippine.formats import grid_decoding, grid_start, keys, puzzle_text
from filippine.formats import rows as row_text
from filippine.formats.grid_decoding import Decoded
from filippine.formats.grid_start import Look
from filippine.formats.puzzle_writer import write_grid
from filippine_models.entry import Doubt
from filippine_models.errors import InputError
from filippine_models.puzzle import Origin, Puzzle
from filippine_models.rules import RuleOptions

NO_GRID = "there is no grid: it belongs after the word list and an empty line"

_FEW_LINES = 3
_LINES_THAT_DECIDE = 200
_IPUZ_START = re.compile(rb'\s*+(?:ipuz\()?\s*+\{\s*+"')
_ANY_TEXT = re.compile(rb"(?m)^[^\S\n]*+[^#\s]")


def is_ipuz(raw: RawText) -> bool:
    return _IPUZ_START.match(raw.data) is not None


def read(
    raw: RawText, options: RuleOptions, *, repair: bool = True, has_other_words: bool | None = None
) -> Puzzle:
    if not raw.data or raw.data.isspace():
        raise InputError("the file is empty", raw.name, 1)
    origin = Origin(raw.name, raw.encoding)
    if is_ipuz(raw):
        from filippine.formats import ipuz_reader

        decoded = grid_decoding.decode(raw, 0, repair=repair, lang=options.get("lang"))
        return ipuz_reader.read(decoded.lines, replace(origin, doubts=_doubts(decoded, raw.name)), options)

    start = grid_start.find(raw, has_other_words=has_other_words)
    decoded = grid_decoding.decode(raw, start.position, repair=repair, lang=options.get("lang"))
    origin = replace(
        origin, last_line=raw.data.count(b"\n"), doubts=start.doubts + _doubts(decoded, raw.name)
    )
    try:
        puzzle = puzzle_text.parse_grid(decoded.lines, origin, options)
    except InputError:
        # A word list without its grid fails as a grid in all sorts of ways, none of them the cause.
        if _is_word_list(list(decoded.lines.values())):
            raise InputError(NO_GRID, raw.name, origin.last_line) from None
        raise
    if not _ANY_TEXT.search(raw.data, 0, start.position):
        return puzzle
    words = raw.data[: start.position].rstrip(b"\n") + b"\n"
    return replace(puzzle, word_list=words.decode("utf-8", "surrogateescape"))


def write(puzzle: Puzzle, *, spaced: bool) -> str:
    """The puzzle's own list, if it has one, must be text by now."""
    grid = write_grid(puzzle, spaced=spaced)
    if puzzle.word_list is None:
        return grid
    words = puzzle.word_list.rstrip("\n") + "\n"
    raw = files.from_text(f"{words}\n{grid}", "<puzzle>")
    starts = {grid_start.find(raw, has_other_words=other_words) for other_words in (False, True)}
    is_clear = starts == {grid_start.GridStart(len(words.encode()))}
    return f"{words}\n{grid}" if is_clear else f"{words}\ngrid:\n{grid}"


def own_list(puzzle: Puzzle) -> RawText | None:
    """The list inside a puzzle, for the decoder."""
    if puzzle.word_list is None:
        return None
    try:
        data = puzzle.word_list.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return files.from_text(puzzle.word_list, puzzle.origin.source)
    return replace(files.from_bytes(data, puzzle.origin.source), encoding=puzzle.origin.encoding)


def _is_word_list(lines: list[str]) -> bool:
    sample = lines[:: len(lines) // _LINES_THAT_DECIDE + 1]
    looks = list(map(grid_start.look_of, sample))
    return len(lines) > _FEW_LINES and Look.KEY not in looks and looks.count(Look.ENTRY) * 2 >= len(looks)


def _doubts(decoded: Decoded, source: str) -> tuple[Doubt, ...]:
    """Only those that touch the cells or a known answer. A title or a clue changes no verdict."""

    def solved_part(line: str) -> row_text.RowParts:
        return row_text.split(line)._replace(clue=None)

    return tuple(
        Doubt(source, number, decoded.lines[number].strip(), f'could also be read as "{rival.strip()}"', ())
        for number, rival in sorted(decoded.rivals.items())
        if solved_part(rival) != solved_part(decoded.lines[number]) and not keys.is_key(decoded.lines[number])
    )
