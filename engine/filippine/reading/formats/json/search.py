"""Find the lists within JSON, each as a table.

["cat", "owl"]                            words
[{"word": "cat", "clue": "It purrs"}]     records, also under their words as keys
[["cat", "It purrs"]]                     rows
{"cat": "It purrs", "owl": ["It hoots"]}  a map
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from typing import Any, Literal, NamedTuple, cast

import numpy as np

from filippine.reading.formats.json import shapes
from filippine.reading.formats.json.parser import NESTED, Members, Value, leaves_in
from filippine.reading.text import features, headings

Kind = Literal["words", "records", "rows", "map"]

_MOST_COLUMNS = 50
_MOST_CLUES = 20

_CLUES_SCORE_BELOW = 0.65
"""Just under two words, so that `{"sea": ["sea lion", "sea otter"]}` is a group of words."""


class JsonCell(NamedTuple):
    text: str
    leaf: int


@dataclass
class JsonTable:
    kind: Kind
    path: tuple[str, ...]
    """The keys that lead to it."""
    texts: dict[str, list[str]]
    """Column by column."""
    leaves: dict[str, Sequence[int]]

    @classmethod
    def of(cls, kind: Kind, path: tuple[str, ...], records: Sequence[dict[str, JsonCell]]) -> "JsonTable":
        keys = list(dict.fromkeys(chain.from_iterable(records)))
        if len(keys) > _MOST_COLUMNS:
            keys = [key for at, key in enumerate(keys) if at < _MOST_COLUMNS or headings.role_of(key)]
        blanks = [JsonCell("", min(cell.leaf for cell in record.values())) for record in records]
        cells = {
            key: [record.get(key, blank) for record, blank in zip(records, blanks, strict=True)]
            for key in keys
        }
        texts = {key: [cell.text for cell in column] for key, column in cells.items()}
        return cls(kind, path, texts, {key: [cell.leaf for cell in column] for key, column in cells.items()})

    def __len__(self) -> int:
        return len(next(iter(self.texts.values()), ()))

    def records(self) -> list[dict[str, JsonCell]]:
        return [
            {key: JsonCell(self.texts[key][at], self.leaves[key][at]) for key in self.texts}
            for at in range(len(self))
        ]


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
        if value and isinstance(value, list):
            self._look_in_array(value, leaf, path)
        elif value and isinstance(value, tuple):
            self._look_in_object(value, leaf, path)

    def _look_in_array(self, items: list[Value], leaf: int, path: tuple[str, ...]) -> None:
        types, first = set(map(type, items)), items[: shapes.ITEMS_LOOKED_AT]
        if types.isdisjoint(NESTED):
            self.tables.append(
                JsonTable(
                    "words", path, {"word": shapes.texts_of(items)}, {"word": _run(leaf, len(items), 1)}
                )
            )
        elif types == {tuple} and shapes.are_single_pairs(first):
            self._look_in_object(tuple(chain.from_iterable(cast("list[Members]", items))), leaf, path)
        elif any(map(shapes.holds_a_list, first)) or shapes.are_runs_of_words(first):
            self._look_in_each(items, leaf, path)
        elif len(types) == 1 and (table := _uniform(items, leaf, path)):
            self.tables.append(table)
        else:
            kind: Kind = "records" if tuple in types else "rows"
            records = [
                record for item, at in _placed(items, leaf) for record in self._records(item, at, kind)
            ]
            self.tables.append(JsonTable.of(kind, path, records))

    def _look_in_each(self, items: list[Value], leaf: int, path: tuple[str, ...]) -> None:
        for item, at in _placed(items, leaf):
            if isinstance(item, str):
                self.loose.append(JsonCell(item, at))
            self.look_in(item, at, path)

    def _look_in_object(self, members: Members, leaf: int, path: tuple[str, ...]) -> None:
        flat = list(chain.from_iterable(members))
        first = members[: shapes.ITEMS_LOOKED_AT]
        if shapes.is_one_record(first):
            self.tables.append(JsonTable.of("records", path, self._records(members, leaf, "records")))
        elif set(map(type, flat)).isdisjoint(NESTED):
            leaves = {"key": _run(leaf, len(members), 2), "value": _run(leaf + 1, len(members), 2)}
            self.tables.append(
                JsonTable(
                    "map",
                    path,
                    {"key": shapes.texts_of(flat[0::2]), "value": shapes.texts_of(flat[1::2])},
                    leaves,
                )
            )
        elif table := _under_columns(members, leaf, path):
            self.tables.append(table)
        elif shapes.are_columns(first):
            placed = [
                (key, cast("list[Value]", value), at)
                for key, value, at in _named(members, leaf)
                if shapes.is_flat(value)
            ]
            texts = {key: shapes.texts_of(column) for key, column, _ in placed}
            self.tables.append(
                JsonTable(
                    "records", path, texts, {key: _run(at, len(column), 1) for key, column, at in placed}
                )
            )
        elif self._is_map_of_clues(first):
            records = [
                {"key": JsonCell(key, at - 1), "value": clue}
                for key, value, at in _named(members, leaf)
                for clue in _cells(value, at) or [JsonCell("", at - 1)]
            ]
            self.tables.append(JsonTable.of("map", path, records))
        elif shapes.are_records_by_key(first):
            self._add_records_by_key(members, leaf, path)
        else:
            self._look_under_keys(members, leaf, path)

    def _look_under_keys(self, members: Members, leaf: int, path: tuple[str, ...]) -> None:
        lists = [key for key, value in members if isinstance(value, NESTED) and not shapes.is_remark(key)]
        for key, value, at in _named(members, leaf):
            if isinstance(value, NESTED):
                self.look_in(value, at, (*path, key))
                if (
                    len(lists) > 1
                    and shapes.is_flat(value)
                    and not (shapes.is_remark(key) or headings.role_of(key))
                ):
                    self.groups.append(JsonCell(key, at - 1))
            elif isinstance(value, str) and not (shapes.is_remark(key) or features.is_number(value)):
                self.loose += [JsonCell(key, at - 1), JsonCell(value, at)]

    def _add_records_by_key(self, members: Members, leaf: int, path: tuple[str, ...]) -> None:
        inner = {
            key
            for _, value in members[: shapes.ITEMS_LOOKED_AT]
            if isinstance(value, tuple)
            for key, _ in value
        }
        is_an_id = "word" in map(headings.role_of, inner) or all(
            features.is_number(key) for key, _ in members
        )
        records = [
            {"id" if is_an_id else "word": JsonCell(key, at - 1), **record}
            for key, value, at in _named(members, leaf)
            for record in (
                self._records(value, at, "records")
                if isinstance(value, tuple)
                else [{"clue": clue} for clue in _cells(value, at)]
            )
            or [{}]
        ]
        self.tables.append(JsonTable.of("records", path, records))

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
            cells = _cells(value, at)
            if kind == "records" and (within := _clues_within(value, at)):
                own = cells if headings.role_of(key) == "clue" else []
                key, cells = "clue", own + within
            if (
                isinstance(value, NESTED)
                and kind == "records"
                and headings.role_of(key) not in ("clue", "word")
            ):
                if not shapes.is_remark(key) and not any(
                    headings.role_of(name) == "word" for name, _, _ in fields
                ):
                    self.loose += _strings(value, at)
            elif cells:
                further += [(key, cell) for cell in cells[key not in record :]]
                record.setdefault(key, cells[0])
        return [record, *({**record, key: cell} for key, cell in further)] if record else []

    def _is_map_of_clues(self, members: Members) -> bool:
        if not all(shapes.is_flat(value) or not isinstance(value, NESTED) for _, value in members):
            return False
        lists = [
            shapes.texts_of(value[: shapes.ITEMS_LOOKED_AT])
            for _, value in members
            if isinstance(value, list)
        ]
        keys = [key for key, _ in members if not shapes.is_remark(key) and headings.role_of(key) != "word"]
        if len(keys) < 2 or len(keys) * 2 <= len(members) or not all(map(features.has_letter, keys)):
            return False
        are_clues = features.mean(map(features.word_score, chain.from_iterable(lists))) < _CLUES_SCORE_BELOW
        return self.prefers_maps or (are_clues and features.mean(map(len, lists)) <= _MOST_CLUES)


def _uniform(items: list[Any], leaf: int, path: tuple[str, ...]) -> JsonTable | None:
    """The table of some objects or arrays in bulk, if all have the same keys and nothing nested in them."""
    width, are_objects = len(items[0]), isinstance(items[0], tuple)
    if set(map(len, items)) != {width} or not 0 < width <= _MOST_COLUMNS:
        return None
    values = list(chain.from_iterable(items))
    keys = list(map(str, range(width)))
    if are_objects:
        keys = [key for key, _ in items[0]]
        if len(set(keys)) < width or list(map(itemgetter(0), values)) != keys * len(items):
            return None
        values = list(map(itemgetter(1), values))
    types = set(map(type, values))
    if not types.isdisjoint(NESTED):
        return None
    texts = values if types == {str} else shapes.texts_of(values)
    step = 2 if are_objects else 1
    return JsonTable(
        "records" if are_objects else "rows",
        path,
        {key: texts[at::width] for at, key in enumerate(keys)},
        {key: _run(leaf + step * (at + 1) - 1, len(items), step * width) for at, key in enumerate(keys)},
    )


def _under_columns(members: Members, leaf: int, path: tuple[str, ...]) -> JsonTable | None:
    """The table of `{"columns": ["word", "clue"], "data": [["cat", "It purrs"]]}`, as pandas writes it."""
    if len(members) > 3 or {key for key, _ in members} - {"index"} != {"columns", "data"}:
        return None
    placed = {key: (value, at) for key, value, at in _named(members, leaf)}
    (names, _), (rows, at) = placed["columns"], placed["data"]
    if not (isinstance(names, list) and isinstance(rows, list) and set(map(type, rows)) == {list}):
        return None
    keys, table = shapes.texts_of(names), _uniform(rows, at, path)
    if not table or not len(table.texts) == len(keys) == len(set(keys)):
        return None
    texts, leaves = (
        dict(zip(keys, table.texts.values(), strict=True)),
        dict(zip(keys, table.leaves.values(), strict=True)),
    )
    return JsonTable("records", path, texts, leaves)


def _run(first: int, count: int, step: int) -> Sequence[int]:
    return cast("Sequence[int]", np.arange(first, first + count * step, step))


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
    lacks_a_word = all(headings.role_of(key) != "word" for key, _ in members)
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
