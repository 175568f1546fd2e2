"""The entries of a JSON file: the tables in it that hold words, as one."""

from collections.abc import Sequence

from filippine.decoding.files import RawText
from filippine.messages import message
from filippine.reading import weights
from filippine.reading.columns import RowDoubt, clipped
from filippine.reading.content import Content, Shape, from_columns, on_one_line, sheet_choices
from filippine.reading.formats.json import parser
from filippine.reading.formats.json.parser import Node
from filippine.reading.formats.json.search import ITEMS_LOOKED_AT, JsonTable, Kind, TableSearch, columns_of
from filippine.reading.text import features, malformed
from filippine.reading.text.headings import is_remark, role_of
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
    (table, *alike), others = _choose(tables)
    if alike:
        table = table._replace(columns=columns_of(row for one in (table, *alike) for row in one.records()))
    lines = parser.leaf_lines(raw)
    texts, leaves = zip(*table.columns.values(), strict=True)
    left_out = _left_out(search, others)
    asides = (_doubt(int(lines[cell.leaf]) - 1, cell.text, cause) for cell, cause in left_out)
    may_be_lines = not reading.format and len(texts) == 1 and _have_parts(texts[0])
    return Content(
        from_columns(texts, raw.name, raw.encoding),
        "strings" if may_be_lines else _SHAPES[table.kind],
        "json",
        header=tuple(table.columns) if table.kind == "records" else (),
        lines_of=lambda column: lines[leaves[min(column, len(leaves) - 1)]],
        original=raw,
        asides=tuple(sorted(asides)),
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
        return "word" in map(role_of, names)

    def form(table: JsonTable) -> tuple[Kind, bool, list[str]]:
        word_keys = [key for key in table.columns if role_of(key) == "word"]
        return table.kind, is_named_for_words(table), word_keys

    tables = [t for t in tables if is_named_for_words(t) or not any(map(is_remark, t.path))] or tables
    best = form(max(tables, key=lambda table: (is_named_for_words(table), table.size)))
    chosen = [table for table in tables if form(table) == best]
    return chosen, [table for table in tables if form(table) != best]


def _have_parts(texts: Sequence[str]) -> bool:
    """Strings that are mostly like `cat - It purrs` or `cat, dog, owl` may be lines of another format."""
    findings = (features.SEPARATOR.search(text) or text.count(",") > 1 for text in texts[:ITEMS_LOOKED_AT])
    return features.share(findings) > weights.HALF


def _left_out(search: TableSearch, others: list[JsonTable]) -> list[tuple[Node, str]]:
    """The texts that could be words, each with its cause."""
    found = list(search.left_out)
    for table in others:
        cause = message("reading.in_another_list", *sheet_choices(table.path[-1:]))
        found += ((cell, cause) for column in table.columns.values() for cell in column.cells())
    found = [(cell, cause) for cell, cause in found if features.has_letter(cell.text)]
    return [(cell, cause) for cell, cause in found if features.word_score(cell.text) >= weights.THREE_WORDS]


def _doubt(row: int, text: str, cause: str) -> RowDoubt:
    text = on_one_line(text).encode(errors="replace").decode()
    return RowDoubt(row, clipped(text), cause, malformed.possible_words(text))
