"""The entries of a JSON file: the tables in it that hold words, as one."""

from collections.abc import Sequence
from typing import cast

from filippine.decoding.files import RawText
from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.content import Content, LineDoubt, Shape, from_columns, on_one_line, sheet_choices
from filippine.reading.detect.decision import clipped
from filippine.reading.formats.json import parser
from filippine.reading.formats.json.parser import LeafLines
from filippine.reading.formats.json.search import JsonCell, JsonTable, Kind, TableSearch
from filippine.reading.formats.json.shapes import ITEMS_LOOKED_AT, is_remark
from filippine.reading.text import features, headings, malformed
from filippine_models.errors import InputError
from filippine_models.reading import Reading

_SHAPES: dict[Kind, Shape] = {"words": "words", "records": "records", "map": "records", "rows": "rows"}


def unpack(raw: RawText, reading: Reading) -> Content:
    search = TableSearch(prefers_maps=len(reading.columns) > 1)
    try:
        search.look_in(parser.parse(raw))
        lines = parser.leaf_lines(raw)
    except RecursionError:
        raise InputError(message("reading.json_too_deep"), raw.name, 1) from None
    tables = [table for table in search.tables if len(table)]
    if not tables:
        raise InputError(message("reading.no_words"), raw.name, 1)
    if reading.sheet is not None and any(table.path for table in tables):
        search, tables = TableSearch(), _under_key(tables, reading.sheet, raw.name)
    chosen, others = _choose(tables)
    table = chosen[0]
    if len(chosen) > 1:
        table = JsonTable.of(table.kind, (), [record for one in chosen for record in one.records()])
    leaves = list(table.leaves.values())

    def lines_of(column: int) -> Sequence[int]:
        return cast("Sequence[int]", lines(leaves[min(column, len(leaves) - 1)]))

    in_parts = () if reading.format else _in_parts(table, lines)
    return Content(
        from_columns(list(table.texts.values()), raw.name, raw.encoding),
        _SHAPES[table.kind],
        "json",
        header=tuple(table.texts) if table.kind == "records" else (),
        lines_of=lines_of,
        original=raw,
        asides=_asides(search, others, lines) + in_parts,
    )


def _under_key(tables: list[JsonTable], key: str, name: str) -> list[JsonTable]:
    if named := [table for table in tables if key in table.path]:
        return named
    keys = list(dict.fromkeys(key for table in tables for key in table.path))
    raise InputError(message("reading.no_such_key", *sheet_choices(keys), key=key, keys=keys), name)


def _choose(tables: list[JsonTable]) -> tuple[list[JsonTable], list[JsonTable]]:
    """Those that are most like a word list and like each other; and the others, but for remarks."""

    def is_named_for_words(table: JsonTable) -> bool:
        names = [*table.path[-1:], *(table.texts if table.kind == "records" else ())]
        return "word" in map(headings.role_of, names)

    def form(table: JsonTable) -> tuple[Kind, bool, list[str]]:
        return (
            table.kind,
            is_named_for_words(table),
            [key for key in table.texts if headings.role_of(key) == "word"],
        )

    tables = [t for t in tables if is_named_for_words(t) or not any(map(is_remark, t.path))] or tables
    best = form(max(tables, key=lambda table: (is_named_for_words(table), len(table))))
    return [table for table in tables if form(table) == best], [
        table for table in tables if form(table) != best
    ]


def _in_parts(table: JsonTable, lines_of: LeafLines) -> tuple[LineDoubt, ...]:
    """Strings that are mostly like `cat - It purrs` or `cat, dog, owl` may be lines of another format."""

    def has_parts(text: str) -> bool:
        return bool(features.SEPARATOR.search(text)) or text.count(",") > 1

    (key, texts), *others = table.texts.items()
    if others or features.mean(map(has_parts, texts[:ITEMS_LOOKED_AT])) <= weights.HALF:
        return ()
    lines = lines_of(table.leaves[key]).tolist()
    cause = message("reading.has_parts", Remedy("format", "json"))
    return tuple(
        LineDoubt(line, clipped(text), cause, malformed.possible_words(text))
        for line, text in zip(lines, map(_printable, texts), strict=True)
        if has_parts(text)
    )


def _printable(text: str) -> str:
    return on_one_line(text).encode(errors="replace").decode()


def _asides(search: TableSearch, others: list[JsonTable], lines_of: LeafLines) -> tuple[LineDoubt, ...]:
    cells: list[tuple[JsonCell, str]] = [
        (cell, message("reading.beside_the_entries")) for cell in search.loose
    ]
    as_a_group = message("reading.taken_for_a_group", Remedy("columns", "word,clue"))
    cells += [(cell, as_a_group) for cell in search.groups]
    for table in others:
        cause = message("reading.in_another_list", *sheet_choices(table.path[-1:]))
        cells += [(cell, cause) for record in table.records() for cell in record.values()]
    cells = [
        (cell, cause)
        for cell, cause in cells
        if features.has_letter(cell.text) and features.word_score(cell.text) >= weights.THREE_WORDS
    ]
    if not cells:
        return ()
    lines = lines_of([cell.leaf for cell, _ in cells]).tolist()
    texts = [_printable(cell.text) for cell, _ in cells]
    return tuple(
        sorted(
            LineDoubt(line, text, cause, (text,))
            for line, text, (_, cause) in zip(lines, texts, cells, strict=True)
        )
    )
