"""Write a list again as clean text, in the form that it came in where that is text."""

import csv
import gzip
import io
import re
from collections.abc import Iterable
from pathlib import PurePath

from filippine import atomic
from filippine.list_tools import json_strings
from filippine.messages import message
from filippine.reading.content import Content
from filippine.reading.formats.delimited import Delimited
from filippine.reading.reader import ListReader
from filippine.reading.sources import Source, suffixes_of
from filippine.reading.table.layout import Table
from filippine.reading.text.features import NUMBER, SEPARATOR_LINE
from filippine.reading.text.sample import SPREADSHEET_SUFFIXES
from filippine_models.errors import InputError

_DELIMITERS = "\t;,"
_NO_TEXT_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods", ".docx", ".doc", ".odt"}
_FOREIGN_BYTES = re.compile("[\udc80-\udcff]+")


def check_target(target: str, sources: Iterable[Source]) -> None:
    if (suffix := PurePath(target).suffix.lower()) in _NO_TEXT_SUFFIXES:
        raise InputError(message("list_tools.not_a_text_name", suffix=suffix), target)
    names = (name for source in sources for name in (source.name, source.affix_file) if name)
    atomic.refuse_overwriting(target, map(str, names))


def encoded(text: str, target: str) -> bytes:
    data = text.encode()
    return gzip.compress(data, 6, mtime=0) if ".gz" in suffixes_of(target) else data


def clean_text(
    text: str, content: Content, reader: ListReader, legacy_encoding: str, target: str | None
) -> str:
    """`text` is the lines of `content`, decoded and repaired."""
    suffixes = suffixes_of(target or "")
    if content.container == "json" and content.original:
        if suffixes & SPREADSHEET_SUFFIXES:
            raise InputError(message("list_tools.json_stays_json"), target)
        return _as_json(text, content.raw.data, content.original.data, legacy_encoding)
    if reader.format == "hex":
        text = _tidied_hex(text, content.raw.data)
    if content.shape == "sheet" and ".csv" in suffixes:
        return _defused(_as_csv(text), ",")
    cutter = reader.layout.cutter if isinstance(reader.layout, Table) else None
    if type(cutter) is Delimited and not cutter.markers:
        # No spreadsheet cuts at bars, and a Markdown table must keep its rule.
        if cutter.delimiter != "|":
            return _defused(text, cutter.delimiter)
    elif content.shape == "records":
        return _defused(text, "\t")
    return _defused(text, _DELIMITERS) if suffixes & SPREADSHEET_SUFFIXES else text


def _as_json(records: str, unrepaired: bytes, original: bytes, legacy_encoding: str) -> str:
    before, after = (
        re.split("[\t\n]", text) for text in (unrepaired.decode(errors="surrogateescape"), records)
    )
    changes = {old: new for old, new in zip(before, after, strict=False) if old != new}
    text = json_strings.with_strings_replaced(original.decode(errors="surrogateescape"), changes)
    # What is left of another encoding stands outside the entries, in a title or a key.
    return _FOREIGN_BYTES.sub(
        lambda found: (
            found[0].encode(errors="surrogateescape").decode(legacy_encoding or "cp1252", "replace")
        ),
        text,
    )


def _as_csv(text: str) -> str:
    written = io.StringIO()
    csv.writer(written, lineterminator="\n").writerows(csv.reader(text.split("\n")[:-1], delimiter="\t"))
    return written.getvalue()


def _tidied_hex(text: str, original: bytes) -> str:
    """Put the comment lines back, and mark control characters as lost so that the result is a text file."""
    text = re.sub("[\x00-\x08\x0e-\x1f]", "\ufffd", text)
    if b"#" not in original:
        return text
    pairs = zip(text.split("\n"), original.decode("utf-8", "replace").split("\n"), strict=True)
    return "\n".join(line or before for line, before in pairs)


def _defused(text: str, delimiters: str) -> str:
    """An apostrophe before each cell that starts with =, +, - or @ and is no number, so that none is run."""
    marks = re.escape(delimiters)
    cell = re.compile(rf'"(?:[^"]|"")*+"(?=[{marks}\n])|[^{marks}\n]+')
    formula = re.compile(rf'( *"?)(?=\s*[=+\-@])(?!\s*(?:{NUMBER}|-)\s*"?$)')

    def guard(found: re.Match[str]) -> str:
        start = formula.match(found[0])
        return f"{start[1]}'{found[0][start.end() :]}" if start else found[0]

    first, newline, rest = text.partition("\n")
    return first + newline + cell.sub(guard, rest) if SEPARATOR_LINE.match(first) else cell.sub(guard, text)
