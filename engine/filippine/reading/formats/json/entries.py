"""The entries of a JSON file: the tables in it that hold words, as one."""

from collections.abc import Iterable, Iterator

from filippine.decoding.files import RawText
from filippine.decoding.lines import Array
from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.content import Content, LineDoubt, Shape, from_columns, on_one_line, sheet_choices
from filippine.reading.detect.decision import clipped
from filippine.reading.formats.json import parser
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
    except RecursionError:
        raise InputError(message("reading.json_too_deep"), raw.name, 1) from None
    tables = [table for table in search.tables if table.size]
    if not tables:
        raise InputError(message("reading.no_words"), raw.name, 1)
    if reading.sheet is not None and any(table.path for table in tables):
        search, tables = TableSearch(), _under_key(tables, reading.sheet, raw.name)
    chosen, others = _choose(tables)
    table = chosen[0]
    if len(chosen) > 1:
        table = JsonTable.of(table.kind, (), [record for one in chosen for record in one.records()])
    lines = parser.leaf_lines(raw)
    texts, leaves = zip(*table.columns.values(), strict=True)
    in_parts = () if reading.format else _in_parts(table, lines)
    return Content(
        from_columns(texts, raw.name, raw.encoding),
        _SHAPES[table.kind],
        "json",
        header=tuple(table.columns) if table.kind == "records" else (),
        lines_of=lambda column: lines[leaves[min(column, len(leaves) - 1)]],
        original=raw,
        asides=(*sorted(_asides(search, others, lines)), *in_parts),
    )


def _under_key(tables: list[JsonTable], key: str, name: str) -> list[JsonTable]:
    if named := [table for table in tables if key in table.path]:
        return named
    keys = list(dict.fromkeys(key for table in tables for key in table.path))
    raise InputError(message("reading.no_such_key", *sheet_choices(keys), key=key, keys=keys), name)


def _choose(tables: list[JsonTable]) -> tuple[list[JsonTable], list[JsonTable]]:
    """Those that are most like a word list and like each other; and the others, but for remarks."""

    def is_named_for_words(table: JsonTable) -> bool:
        names = [*table.path[-1:], *(table.columns if table.kind == "records" else ())]
        return "word" in map(headings.role_of, names)

    def form(table: JsonTable) -> tuple[Kind, bool, list[str]]:
        word_keys = [key for key in table.columns if headings.role_of(key) == "word"]
        return table.kind, is_named_for_words(table), word_keys

    tables = [t for t in tables if is_named_for_words(t) or not any(map(is_remark, t.path))] or tables
    best = form(max(tables, key=lambda table: (is_named_for_words(table), table.size)))
    chosen = [table for table in tables if form(table) == best]
    return chosen, [table for table in tables if form(table) != best]


def _in_parts(table: JsonTable, lines: Array) -> Iterator[LineDoubt]:
    """Strings that are mostly like `cat - It purrs` or `cat, dog, owl` may be lines of another format."""

    def has_parts(text: str) -> bool:
        return bool(features.SEPARATOR.search(text)) or text.count(",") > 1

    column, *others = table.columns.values()
    if others or features.mean(map(has_parts, column.texts[:ITEMS_LOOKED_AT])) <= weights.HALF:
        return
    cause = message("reading.has_parts", Remedy("format", "json"))
    for cell in column.cells():
        if has_parts(text := _printable(cell.text)):
            yield LineDoubt(int(lines[cell.leaf]), clipped(text), cause, malformed.possible_words(text))


def _asides(search: TableSearch, others: list[JsonTable], lines: Array) -> Iterator[LineDoubt]:
    def left_out(cells: Iterable[JsonCell], cause: str) -> Iterator[LineDoubt]:
        for text, leaf in cells:
            if features.has_letter(text) and features.word_score(text) >= weights.THREE_WORDS:
                yield LineDoubt(int(lines[leaf]), _printable(text), cause, (_printable(text),))

    yield from left_out(search.loose, message("reading.beside_the_entries"))
    yield from left_out(search.groups, message("reading.taken_for_a_group", Remedy("columns", "word,clue")))
    for table in others:
        cause = message("reading.in_another_list", *sheet_choices(table.path[-1:]))
        for column in table.columns.values():
            yield from left_out(column.cells(), cause)


def _printable(text: str) -> str:
    return on_one_line(text).encode(errors="replace").decode()
