"""Find the lists within JSON, each as a table.

["cat", "owl"]                            words
[{"word": "cat", "clue": "It purrs"}]     records, also under their words as keys
[["cat", "It purrs"]]                     rows
{"cat": "It purrs", "owl": "It hoots"}    a map
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from filippine.messages import Remedy, message
from filippine.reading import weights
from filippine.reading.formats.json.parser import NESTED, Node
from filippine.reading.text import features, headings
from filippine.reading.text.headings import is_remark, role_of

Kind = Literal["words", "records", "rows", "map"]
JsonRecord = dict[str, Node]

ITEMS_LOOKED_AT = 200
_BESIDE = message("reading.beside_the_entries")
_A_GROUP = message("reading.taken_for_a_group", Remedy("columns", "word,clue"))
_MOST_COLUMNS = 50
_MOST_CLUES = 20
_TEXT_KEYS = ("text", "value")
"""In `{"front": {"text": "cat", "lang": "en"}}`, the front is `cat`."""
_CLUES_SCORE_BELOW = 0.65
"""Just under two words, so that `{"sea": ["sea lion", "sea otter"]}` is a group of words."""
_SINGLE_WORDS = 0.9
"""A mean word score that no table with a column of clues reaches."""


class JsonColumn(NamedTuple):
    texts: Sequence[str]
    leaves: Sequence[int]

    def cells(self) -> Iterator[Node]:
        return map(Node, self.texts, self.leaves)


class JsonTable(NamedTuple):
    kind: Kind
    columns: dict[str, JsonColumn]
    path: tuple[str, ...] = ()
    """The keys that lead to it."""

    @property
    def size(self) -> int:
        return max((len(column.texts) for column in self.columns.values()), default=0)

    def records(self) -> list[JsonRecord]:
        rows = zip(*map(JsonColumn.cells, self.columns.values()), strict=False)
        return [dict(zip(self.columns, row, strict=True)) for row in rows]


def columns_of(records: Iterable[JsonRecord]) -> dict[str, JsonColumn]:
    filled, columns = list(filter(None, records)), {}
    blanks = [Node("", min(cell.leaf for cell in record.values())) for record in filled]
    for at, key in enumerate(dict.fromkeys(chain.from_iterable(filled))):
        if at < _MOST_COLUMNS or role_of(key):
            cells = [record.get(key, blank) for record, blank in zip(filled, blanks, strict=True)]
            columns[key] = JsonColumn([cell.text for cell in cells], [cell.leaf for cell in cells])
    return columns


@dataclass
class TableSearch:
    prefers_maps: bool = False
    """Whether `{"cat": ["pet"]}` is a word and its clue for certain, and not a group of words."""
    tables: list[JsonTable] = field(default_factory=list)
    left_out: list[tuple[Node, str]] = field(default_factory=list)
    """Text beside the tables that nothing marks as a remark, each with what it was taken for."""

    def look_in(self, node: Node, path: tuple[str, ...] = ()) -> None:
        if not isinstance(node.value, NESTED):
            self.left_out.append((node, _BESIDE))
        elif table := self._from_array(node) if isinstance(node.value, list) else self._from_object(node):
            self.tables.append(table._replace(path=path))
        elif isinstance(node.value, list):
            for item in node.children():
                self.look_in(item, path)
        else:
            self._look_under_keys(node, path)

    def _from_array(self, array: Node) -> JsonTable | None:
        """None if its items are lists, and not entries."""
        items, types = array.value, set(map(type, array.value))
        first = items[:ITEMS_LOOKED_AT]
        if types.isdisjoint(NESTED):
            return JsonTable("words", {"word": _column(items, array.leaf)})
        if types == {tuple} and _are_single_pairs(first):
            return self._from_object(Node(tuple(chain.from_iterable(items)), array.leaf))
        if any(map(_holds_a_list, first)) or _are_runs_of_words(first):
            return None
        kind: Kind = "records" if tuple in types else "rows"
        records = (one for item in array.children() for one in self._records(item, kind))
        return JsonTable(kind, (len(types) == 1 and _uniform(array)) or columns_of(records))

    def _from_object(self, node: Node) -> JsonTable | None:
        first = [Node(value, key=key) for key, value in node.value[:ITEMS_LOOKED_AT]]
        are_named = features.share(role_of(one.key) for one in first) > weights.CLEAR_MAJORITY
        if are_named and _names_a_word(one.key for one in first if one.text):
            return JsonTable("records", columns_of(self._records(node)))
        if _is_flat(flat := list(chain.from_iterable(node.value))):
            return JsonTable("map", {str(at): _column(flat[at::2], node.leaf + at, 2) for at in (0, 1)})
        if columns := _named_columns(node):
            return JsonTable("records", columns)
        if self._is_map_of_clues(first) or _are_records_by_key(first):
            inner_keys = (key for one in first if isinstance(one.value, tuple) for key, _ in one.value)
            are_ids = _names_a_word(inner_keys) or all(features.is_number(one.key) for one in first)
            return JsonTable("records", columns_of(self._records_by_key(node, "id" if are_ids else "word")))
        return None

    def _look_under_keys(self, node: Node, path: tuple[str, ...]) -> None:
        lists = [key for key, value in node.value if isinstance(value, NESTED) and not is_remark(key)]
        for one in node.children():
            if isinstance(one.value, NESTED):
                self.look_in(one, (*path, one.key))
                if len(lists) > 1 and _is_flat(one.value) and not (is_remark(one.key) or role_of(one.key)):
                    self.left_out.append((one.name, _A_GROUP))
            elif one.text and not (is_remark(one.key) or features.is_number(one.text)):
                self.left_out += [(one.name, _BESIDE), (one, _BESIDE)]

    def _records_by_key(self, node: Node, name: str) -> Iterator[JsonRecord]:
        for one in node.children():
            fields = one if isinstance(one.value, tuple) else Node((("clue", one.value),), one.leaf - 1)
            yield from ({name: one.name, **record} for record in self._records(fields))

    def _records(self, item: Node, kind: Kind = "records") -> list[JsonRecord]:
        """One for each of an item's clues."""
        if not isinstance(item.value, NESTED):
            return [{"word" if kind == "records" else "0": item}]
        record: JsonRecord = {}
        further = []
        for name, cell in self._fields(list(item.children())):
            if record.setdefault(name, cell) is not cell:
                further.append({name: cell})
        return [record, *(record | other for other in further)]

    def _fields(self, fields: list[Node]) -> Iterator[tuple[str, Node]]:
        """A text that lies deeper is a field if its key names a clue, or a word that the others lack."""
        has_a_word = _names_a_word(one.key for one in fields)
        for one in fields:
            if not isinstance(one.value, NESTED):
                yield one.key, one
                continue
            for name, cell in _texts_within(one, one.key):
                role, is_own = role_of(name), name == one.key or not has_a_word
                if role == "clue" or name.isdecimal() or (is_own and role not in (None, "other")):
                    yield name, cell
                elif not (has_a_word or is_remark(one.key) or is_remark(name)):
                    self.left_out.append((cell, _BESIDE))

    def _is_map_of_clues(self, members: list[Node]) -> bool:
        """`{"cat": ["It purrs", "A pet"], "owl": "It hoots"}`."""
        lists = [one.value for one in members if isinstance(one.value, NESTED)]
        keys = [one.key for one in members if not is_remark(one.key) and role_of(one.key) != "word"]
        are_words = len(keys) > max(1, len(members) / 2) and all(map(features.has_letter, keys))
        if not are_words or not all(map(_is_flat, lists)):
            return False
        are_clues = _word_score(lists) < _CLUES_SCORE_BELOW and features.mean(map(len, lists)) <= _MOST_CLUES
        return self.prefers_maps or are_clues


def _column(values: Sequence[Any], leaf: int, step: int = 1) -> JsonColumn:
    texts = [value if isinstance(value, str) else "" for value in values]
    return JsonColumn(texts, range(leaf, leaf + len(values) * step, step))


def _uniform(array: Node) -> dict[str, JsonColumn]:
    """The columns of some objects or arrays in bulk, if all have the same keys and nothing nested in them."""
    items, keys = array.value, [one.key for one in Node(array.value[0]).children()]
    width, values, leaf, step = len(keys), list(chain.from_iterable(items)), array.leaf, 1
    if set(map(len, items)) != {width} or not 0 < len(set(keys)) == width <= _MOST_COLUMNS:
        return {}
    if isinstance(items[0], tuple):
        if list(map(itemgetter(0), values)) != keys * len(items):
            return {}
        # Each value follows its key.
        values, leaf, step = list(map(itemgetter(1), values)), leaf + 1, 2
    if not _is_flat(values):
        return {}
    return {key: _column(values[at::width], leaf + at * step, width * step) for at, key in enumerate(keys)}


def _named_columns(node: Node) -> dict[str, JsonColumn]:
    """Those of `{"words": ["cat"], "clues": ["It purrs"]}`, or of pandas' `columns` and `data`."""
    members = dict(node.value[:ITEMS_LOOKED_AT])
    arrays = {key: value for key, value in members.items() if _is_flat(value)}
    if members.keys() - {"index"} == {"columns", "data"} and "columns" in arrays:
        names, rows = arrays["columns"], next(one for one in node.children() if one.key == "data")
        are_rows = isinstance(rows.value, list) and set(map(type, rows.value)) == {list}
        columns = _uniform(rows).values() if are_rows and set(map(type, names)) == {str} else ()
        return dict(zip(names, columns, strict=True)) if len(columns) == len(names) == len(set(names)) else {}
    if not headings.is_header(list(arrays)) or len(set(map(len, arrays.values()))) > 1:
        return {}
    return {one.key: _column(one.value, one.leaf) for one in node.children() if _is_flat(one.value)}


def _texts_within(node: Node, name: str) -> Iterator[tuple[str, Node]]:
    """At any depth, each with the nearest key that says what it is."""
    for one in node.children():
        nearest = name if one.key.isdecimal() or one.key in _TEXT_KEYS else one.key
        yield from [(nearest, one)] if one.text else _texts_within(one, nearest)


def _holds_a_list(value: Any) -> bool:
    """`{"topic": "birds", "words": [...]}` is no entry, but a list of them."""
    if not isinstance(value, tuple):
        return isinstance(value, list) and bool(value) and isinstance(value[0], NESTED)
    nested = {key: inner for key, inner in value if isinstance(inner, NESTED) and not _wraps_a_text(inner)}
    if any(role_of(key) in ("word", "clue") for key, _ in value if key not in nested and not is_remark(key)):
        return False
    roles = set(map(role_of, nested))
    firsts = [inner[0] for inner in nested.values() if isinstance(inner, list) and inner]
    has_records = any(isinstance(first, tuple) and headings.is_header(list(dict(first))) for first in firsts)
    return has_records or "word" in roles or (0 < len(nested) == len(value) and "clue" not in roles)


def _wraps_a_text(value: Any) -> bool:
    return isinstance(value, tuple) and any(key in _TEXT_KEYS and isinstance(one, str) for key, one in value)


def _are_single_pairs(objects: list[Any]) -> bool:
    """`[{"cat": "It purrs"}, {"owl": "It hoots"}]`."""
    keys = [members[0][0] for members in objects if len(members) == 1 and isinstance(members[0][1], str)]
    are_distinct = features.variety(keys) > weights.MOST
    return len(keys) == len(objects) > 1 and are_distinct and not all(map(role_of, keys))


def _are_runs_of_words(rows: list[Any]) -> bool:
    if not all(map(_is_flat, rows)) or headings.is_header(list(map(str, rows[0][:ITEMS_LOOKED_AT]))):
        return False
    widths = set(map(len, rows))
    is_no_table = max(widths) > (2 if len(rows) == 1 else 4) or len(widths - {1}) > 1
    return is_no_table and _word_score(rows) > _SINGLE_WORDS


def _are_records_by_key(members: list[Node]) -> bool:
    objects = [one.value for one in members if isinstance(one.value, tuple)]
    keys = [key for inner in objects for key, _ in inner[:ITEMS_LOOKED_AT]]
    is_a_wrapper = len(members) < 4 and _names_a_word(one.key for one in members)
    if is_a_wrapper or len(objects) * 2 < len(members) or any(map(_holds_a_list, objects)):
        return False
    return features.variety(keys) <= weights.HALF or features.share(map(role_of, keys)) >= weights.HALF


def _word_score(arrays: list[Any]) -> float:
    return features.mean(features.word_score(str(one)) for array in arrays for one in array[:ITEMS_LOOKED_AT])


def _is_flat(value: Any) -> bool:
    return isinstance(value, list) and set(map(type, value)).isdisjoint(NESTED)


def _names_a_word(keys: Iterable[str]) -> bool:
    return "word" in map(role_of, keys)
