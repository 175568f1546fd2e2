"""Find the lists within JSON, each as a table.

["cat", "owl"]                            words
[{"word": "cat", "clue": "It purrs"}]     records, also under their words as keys
[["cat", "It purrs"]]                     rows
{"cat": "It purrs", "owl": ["It hoots"]}  a map
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from typing import Any, Literal, NamedTuple, cast

from filippine.reading.formats.json import shapes
from filippine.reading.formats.json.parser import NESTED, Members, Value, leaves_in
from filippine.reading.formats.json.shapes import ITEMS_LOOKED_AT
from filippine.reading.text import features, headings

Kind = Literal["words", "records", "rows", "map"]

_MOST_COLUMNS = 50
_MOST_CLUES = 20

_CLUES_SCORE_BELOW = 0.65
"""Just under two words, so that `{"sea": ["sea lion", "sea otter"]}` is a group of words."""


class JsonCell(NamedTuple):
    text: str
    leaf: int


class JsonColumn(NamedTuple):
    texts: Sequence[str]
    leaves: Sequence[int]

    def cells(self) -> Iterator[JsonCell]:
        return map(JsonCell, self.texts, self.leaves)


class JsonTable(NamedTuple):
    kind: Kind
    path: tuple[str, ...]
    """The keys that lead to it."""
    columns: dict[str, JsonColumn]

    @classmethod
    def of(cls, kind: Kind, path: tuple[str, ...], records: Sequence[dict[str, JsonCell]]) -> "JsonTable":
        blanks = [JsonCell("", min(cell.leaf for cell in record.values())) for record in records]
        columns = {}
        for at, key in enumerate(dict.fromkeys(chain.from_iterable(records))):
            if at < _MOST_COLUMNS or headings.role_of(key):
                cells = [record.get(key, blank) for record, blank in zip(records, blanks, strict=True)]
                columns[key] = JsonColumn([cell.text for cell in cells], [cell.leaf for cell in cells])
        return cls(kind, path, columns)

    @property
    def size(self) -> int:
        return max((len(column.texts) for column in self.columns.values()), default=0)

    def records(self) -> list[dict[str, JsonCell]]:
        rows = zip(*map(JsonColumn.cells, self.columns.values()), strict=False)
        return [dict(zip(self.columns, row, strict=True)) for row in rows]


@dataclass
class TableSearch:
    prefers_maps: bool = False
    """Whether `{"cat": ["pet"]}` is a word and its clue for certain, and not a group of words."""
    tables: list[JsonTable] = field(default_factory=list)
    loose: list[JsonCell] = field(default_factory=list)
    """Text beside the tables that nothing marks as a remark."""
    groups: list[JsonCell] = field(default_factory=list)
    """The keys of lists that stand side by side."""

    def look_in(self, value: Value, leaf: int = 0, path: tuple[str, ...] = ()) -> None:
        if isinstance(value, str):
            self.loose.append(JsonCell(value, leaf))
        elif value and isinstance(value, list):
            self._look_in_array(value, leaf, path)
        elif value and isinstance(value, tuple):
            self._look_in_object(value, leaf, path)

    def _look_in_array(self, items: list[Value], leaf: int, path: tuple[str, ...]) -> None:
        types, first = set(map(type, items)), items[:ITEMS_LOOKED_AT]
        kind: Kind = "records" if tuple in types else "rows"
        if types.isdisjoint(NESTED):
            self.tables.append(JsonTable("words", path, {"word": _column(items, leaf)}))
        elif types == {tuple} and shapes.are_single_pairs(first):
            self._look_in_object(tuple(chain.from_iterable(cast("list[Members]", items))), leaf, path)
        elif any(map(shapes.holds_a_list, first)) or shapes.are_runs_of_words(first):
            for item, at in _placed(items, leaf):
                self.look_in(item, at, path)
        elif len(types) == 1 and (columns := _uniform(items, leaf)):
            self.tables.append(JsonTable(kind, path, columns))
        else:
            records = (self._records(item, at, kind) for item, at in _placed(items, leaf))
            self.tables.append(JsonTable.of(kind, path, list(chain.from_iterable(records))))

    def _look_in_object(self, members: Members, leaf: int, path: tuple[str, ...]) -> None:
        first = members[:ITEMS_LOOKED_AT]
        if shapes.is_one_record(first):
            self.tables.append(JsonTable.of("records", path, self._records(members, leaf, "records")))
        elif shapes.is_flat(flat := list(chain.from_iterable(members))):
            pairs = {"key": _column(flat[0::2], leaf, 2), "value": _column(flat[1::2], leaf + 1, 2)}
            self.tables.append(JsonTable("map", path, pairs))
        elif columns := _under_columns(members, leaf) or _side_by_side(members, leaf):
            self.tables.append(JsonTable("records", path, columns))
        elif self._is_map_of_clues(first):
            records = [
                {"key": JsonCell(key, at - 1), "value": clue}
                for key, value, at in _named(members, leaf)
                for clue in _cells(value, at) or [JsonCell("", at - 1)]
            ]
            self.tables.append(JsonTable.of("map", path, records))
        elif shapes.are_records_by_key(first):
            self.tables.append(JsonTable.of("records", path, list(self._records_by_key(members, leaf))))
        else:
            self._look_under_keys(members, leaf, path)

    def _look_under_keys(self, members: Members, leaf: int, path: tuple[str, ...]) -> None:
        lists = [key for key, value in members if isinstance(value, NESTED) and not shapes.is_remark(key)]
        for key, value, at in _named(members, leaf):
            if isinstance(value, NESTED):
                self.look_in(value, at, (*path, key))
                is_a_group = shapes.is_flat(value) and not (shapes.is_remark(key) or headings.role_of(key))
                if is_a_group and len(lists) > 1:
                    self.groups.append(JsonCell(key, at - 1))
            elif isinstance(value, str) and not (shapes.is_remark(key) or features.is_number(value)):
                self.loose += [JsonCell(key, at - 1), JsonCell(value, at)]

    def _records_by_key(self, members: Members, leaf: int) -> Iterator[dict[str, JsonCell]]:
        objects = (value for _, value in members[:ITEMS_LOOKED_AT] if isinstance(value, tuple))
        is_an_id = any(map(_names_a_word, objects)) or all(features.is_number(key) for key, _ in members)
        for key, value, at in _named(members, leaf):
            if isinstance(value, tuple):
                records = self._records(value, at, "records")
            else:
                records = [{"clue": clue} for clue in _cells(value, at)]
            for record in records or [{}]:
                yield {"id" if is_an_id else "word": JsonCell(key, at - 1), **record}

    def _records(self, item: Value, leaf: int, kind: Kind) -> list[dict[str, JsonCell]]:
        """One for each of an item's clues."""
        if isinstance(item, tuple):
            fields = list(_unwrapped(item, leaf))
        elif isinstance(item, list):
            fields = [(str(column), value, at) for column, (value, at) in enumerate(_placed(item, leaf))]
        else:
            fields = [("word" if kind == "records" else "0", item, leaf)]
        record: dict[str, JsonCell] = {}
        further: list[tuple[str, JsonCell]] = []
        for key, value, at in fields:
            cells, is_nested = _cells(value, at), kind == "records" and isinstance(value, NESTED)
            if is_nested and (within := _clues_within(value, at)):
                own = cells if headings.role_of(key) == "clue" else []
                key, cells = "clue", own + within
            if is_nested and headings.role_of(key) not in ("clue", "word"):
                if not shapes.is_remark(key) and not _names_a_word(fields):
                    self.loose += _strings(value, at)
            elif cells:
                further += [(key, cell) for cell in cells[key not in record :]]
                record.setdefault(key, cells[0])
        return [record, *({**record, key: cell} for key, cell in further)] if record else []

    def _is_map_of_clues(self, members: Members) -> bool:
        if not all(shapes.is_flat(value) or not isinstance(value, NESTED) for _, value in members):
            return False
        lists = [shapes.texts_of(value[:ITEMS_LOOKED_AT]) for _, value in members if isinstance(value, list)]
        keys = [key for key, _ in members if not shapes.is_remark(key) and headings.role_of(key) != "word"]
        if len(keys) < 2 or len(keys) * 2 <= len(members) or not all(map(features.has_letter, keys)):
            return False
        are_clues = features.mean(map(features.word_score, chain.from_iterable(lists))) < _CLUES_SCORE_BELOW
        return self.prefers_maps or (are_clues and features.mean(map(len, lists)) <= _MOST_CLUES)


def _column(values: Sequence[Value], leaf: int, step: int = 1) -> JsonColumn:
    return JsonColumn(shapes.texts_of(values), range(leaf, leaf + len(values) * step, step))


def _uniform(items: list[Any], leaf: int) -> dict[str, JsonColumn]:
    """The columns of some objects or arrays in bulk, if all have the same keys and nothing nested in them."""
    width = len(items[0])
    if set(map(len, items)) != {width} or not 0 < width <= _MOST_COLUMNS:
        return {}
    keys, values, step = list(map(str, range(width))), list(chain.from_iterable(items)), 1
    if isinstance(items[0], tuple):
        keys = [key for key, _ in items[0]]
        if len(set(keys)) < width or list(map(itemgetter(0), values)) != keys * len(items):
            return {}
        # Each value follows its key.
        values, leaf, step = list(map(itemgetter(1), values)), leaf + 1, 2
    if not shapes.is_flat(values):
        return {}
    return {key: _column(values[at::width], leaf + at * step, width * step) for at, key in enumerate(keys)}


def _under_columns(members: Members, leaf: int) -> dict[str, JsonColumn]:
    """Those of `{"columns": ["word", "clue"], "data": [["cat", "It purrs"]]}`, as pandas writes it."""
    if len(members) > 3 or {key for key, _ in members} - {"index"} != {"columns", "data"}:
        return {}
    placed = {key: (value, at) for key, value, at in _named(members, leaf)}
    (names, _), (rows, at) = placed["columns"], placed["data"]
    if not (isinstance(names, list) and isinstance(rows, list) and set(map(type, rows)) == {list}):
        return {}
    keys, columns = shapes.texts_of(names), _uniform(rows, at).values()
    return dict(zip(keys, columns, strict=True)) if len(columns) == len(keys) == len(set(keys)) else {}


def _side_by_side(members: Members, leaf: int) -> dict[str, JsonColumn]:
    """The columns of `{"words": ["cat"], "clues": ["It purrs"]}`."""
    arrays = _named(members, leaf) if shapes.are_columns(members[:ITEMS_LOOKED_AT]) else ()
    return {
        key: _column(cast("list[Value]", value), at) for key, value, at in arrays if shapes.is_flat(value)
    }


def _names_a_word(fields: Iterable[tuple[Any, ...]]) -> bool:
    return any(headings.role_of(key) == "word" for key, *_ in fields)


def _placed(items: Sequence[Value], leaf: int) -> Iterator[tuple[Value, int]]:
    """Each item with its first leaf."""
    for at, item in enumerate(items):
        leaf += leaves_in(items[at - 1]) if at else 0
        yield item, leaf


def _named(members: Members, leaf: int) -> Iterator[tuple[str, Value, int]]:
    """Each key and value, with the first leaf of the value."""
    for at, (key, value) in enumerate(members):
        leaf += 1 + (leaves_in(members[at - 1][1]) if at else 0)
        yield key, value, leaf


def _unwrapped(members: Members, leaf: int) -> Iterator[tuple[str, Value, int]]:
    """The fields of a record, also where they or their texts lie one object deeper."""
    lacks_a_word = not _names_a_word(members)
    for key, value, at in _named(members, leaf):
        if lacks_a_word and shapes.wraps_a_record(value):
            yield from _named(cast("Members", value), at)
        elif shapes.wraps_a_text(value) and headings.role_of(key) in ("word", "clue", "side"):
            inner = _named(cast("Members", value), at)
            yield from ((key, text, place) for name, text, place in inner if name in shapes.TEXT_KEYS)
        else:
            yield key, value, at


def _cells(value: Value, leaf: int) -> list[JsonCell]:
    """A value, or the strings in an array."""
    if isinstance(value, list):
        return [JsonCell(item, at) for item, at in _placed(value, leaf) if isinstance(item, str)]
    return [] if isinstance(value, tuple) else [JsonCell(shapes.texts_of([value])[0], leaf)]


def _strings(value: Value, leaf: int) -> list[JsonCell]:
    """Those within a value, at any depth."""
    if isinstance(value, tuple):
        return [cell for _, inner, at in _named(value, leaf) for cell in _strings(inner, at)]
    if isinstance(value, list):
        return [cell for inner, at in _placed(value, leaf) for cell in _strings(inner, at)]
    return _cells(value, leaf)


def _clues_within(value: Value, leaf: int) -> list[JsonCell]:
    """Those under a key such as `definition`, at any depth."""
    if isinstance(value, list):
        return [cell for inner, at in _placed(value, leaf) for cell in _clues_within(inner, at)]
    found: list[JsonCell] = []
    if isinstance(value, tuple):
        for key, inner, at in _named(value, leaf):
            if headings.role_of(key) == "clue":
                found += _cells(inner, at)
            found += _clues_within(inner, at)
    return found
