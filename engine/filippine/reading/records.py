"""Cut delimited text into records, as leniently as people type it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

DELIMITERS = "\t;,"
SEPARATOR_LINE = re.compile(r'(?i)\s*"?sep=(.)"?[;,\t ]*$')
_QUOTED = re.compile(r'^\s*"(?:[^"]|"")*"')
_LINES_IN_A_CELL = 100


class Record(NamedTuple):
    row: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


def find_delimiter(sample: list[str], is_spreadsheet: bool) -> str | None:
    """The character that parts the columns, if these lines are a table."""
    if sample and (declared := SEPARATOR_LINE.match(sample[0])):
        return declared[1]
    # A comma may stand in every clue of a table with semicolons, so the mark that comes first counts.
    unquoted = (_QUOTED.sub("x", line).strip() for line in sample)
    firsts = Counter(found[0] for line in unquoted if (found := re.search(f"[{DELIMITERS}]", line)))
    # A title may hold a comma, but a word hardly ever a semicolon or a tab.
    evidence = firsts.total() + 2 * (firsts.total() - firsts[","])
    if firsts and (is_spreadsheet or evidence * 2 > len(sample)):
        return firsts.most_common(1)[0][0]
    all_quoted = sum(bool(_QUOTED.fullmatch(line.strip())) for line in sample) * 2 > len(sample)
    return "," if is_spreadsheet or all_quoted else None


def records(lines: list[str], delimiter: str) -> Iterator[Record]:
    """Each record that holds anything. A quoted cell may run over several lines."""
    row = next((at + 1 for at, line in enumerate(lines[:2]) if SEPARATOR_LINE.match(line)), 0)
    while row < len(lines):
        cells, span = lines[row].split(delimiter), 1
        if lines[row].lstrip().startswith("#") and not (cells[0].strip() == "#" and len(cells) > 1):
            cells = []
        elif '"' in lines[row]:
            following = (f"{lines[at].rstrip(' ')}\n" for at in range(row, len(lines))[:_LINES_IN_A_CELL])
            try:
                reader = csv.reader(following, delimiter=delimiter, strict=True, skipinitialspace=True)
                cells, span = next(reader), reader.line_num
            except (csv.Error, ValueError):
                # A quote that was typed as part of the text must not swallow the lines after it.
                cells = [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", cell) for cell in cells]
        if any(map(str.strip, cells)):
            yield Record(row, cells)
        row += span
