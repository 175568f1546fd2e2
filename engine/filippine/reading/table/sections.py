"""Further tables in a list: below the first under headers of their own, or beside it."""

import numpy as np

from filippine.decoding.lines import Array
from filippine.messages import message
from filippine.reading.table import headers
from filippine.reading.table.headers import HeaderBlock
from filippine.reading.table.records import Record, Records
from filippine.reading.table.roles import Roles, find_roles

LINES_AROUND_A_HEADER = 3
"""A gap, perhaps a title, and the header."""
_ROWS_LOOKED_AT = 200


class Sections:
    """Moves the cells of further tables to the columns that the first has them in."""

    def __init__(self, top: HeaderBlock, roles: Roles) -> None:
        self._top = top
        self._headings = top.header.filled if top.header else None
        """They come again in files that were joined."""
        self._first = self.current = roles

    def aligned(self, records: Records, wanted: Array) -> Records | None:
        """None if nothing has to move. The headers are no longer `wanted`."""
        starts, found = {0: self.current}, self._headers(records, wanted)
        for at, stop in zip(found, [*found[1:], len(wanted)], strict=False):
            body = [records[row] for row in np.flatnonzero(wanted[at:stop])[:_ROWS_LOOKED_AT] + at]
            is_users_choice = self._first.are_named and not self._top.header
            is_new = body and not is_users_choice and records[at].filled != self._headings
            starts[at] = self.current = find_roles(body, records[at].cells)[0] if is_new else self._first
        if not self._first.beside and {str(roles) for roles in starts.values()} == {str(self._first)}:
            return None
        texts, rows, roles = [], [], starts[0]
        for at in range(len(wanted)):
            roles = starts.get(at, roles)
            for group in (roles, *roles.beside) if wanted[at] else ():
                texts.append(_moved(records[at], group, self._first))
                rows.append(records[at].row)
        return records.with_texts(texts, rows)

    def _headers(self, records: Records, wanted: Array) -> list[int]:
        gaps = np.flatnonzero(records.sizes == 0)
        below_gaps = {at for at in np.union1d(gaps + 1, gaps + 2).tolist() if at < len(wanted) and wanted[at]}
        repeats = []
        if self._top.header and self._top.is_certain:
            cells = self._top.header.cells
            repeats = records.holding(max(cells, key=len), within=len("  ".join(cells).encode()) * 3)
        found = []
        for at in sorted({*below_gaps, *repeats}):
            record, following = records[at], records[min(at + 1, len(wanted) - 1)]
            is_another = at in below_gaps and headers.heads_another_table(record, following, self._top)
            if wanted[at] and (record.filled == self._headings or is_another):
                records.passed[at], wanted[at] = "header", False
                found.append(at)
                if record.filled != self._headings:
                    records.unsure.append(record.doubt(message("reading.taken_for_a_header")))
        return found


def _moved(record: Record, source: Roles, target: Roles) -> str:
    texts = map(record.cell, (source.word, *source.clues))
    cells = dict(zip((target.word, *target.clues), texts, strict=False))
    if source.score is not None and target.score is not None:
        cells[target.score] = record.cell(source.score)
    return "\t".join(cells.get(column, "") for column in range(max(target.word, *target.clues, *cells) + 1))
