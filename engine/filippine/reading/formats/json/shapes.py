"""What a JSON value looks like, judged by its first items."""

from collections.abc import Sequence
from itertools import chain

from filippine.reading import weights
from filippine.reading.formats.json.parser import NESTED, Members, Value
from filippine.reading.text import features, headings

# What a list says about itself.
_REMARKS = {
    *("title", "name", "about", "description", "comment", "comments", "note", "notes", "version", "license"),
    *("licence", "copyright", "meta", "metadata", "info", "created", "updated", "total", "size", "sources"),
}
TEXT_KEYS = ("text", "value")
ITEMS_LOOKED_AT = 200

_SINGLE_WORDS = 0.9
"""A mean word score that no table with a column of clues reaches."""


def is_remark(key: str) -> bool:
    return key.lower().lstrip("_$@") in _REMARKS or headings.role_of(key) == "other"


def texts_of(values: Sequence[Value]) -> list[str]:
    return [value if isinstance(value, str) else "" for value in values]


def is_flat(value: Value) -> bool:
    return isinstance(value, list) and set(map(type, value)).isdisjoint(NESTED)


def is_one_record(members: Members) -> bool:
    keys = [key for key, _ in members]
    has_a_word = any(isinstance(value, str) and headings.role_of(key) == "word" for key, value in members)
    return has_a_word and features.share(map(headings.role_of, keys)) > weights.CLEAR_MAJORITY


def are_single_pairs(items: list[Value]) -> bool:
    """`[{"cat": "It purrs"}, {"owl": "It hoots"}]`."""
    keys = [
        item[0][0]
        for item in items
        if isinstance(item, tuple) and len(item) == 1 and isinstance(item[0][1], str)
    ]
    return (
        len(keys) == len(items) > 1
        and features.variety(keys) > weights.MOST
        and not all(map(headings.role_of, keys))
    )


def wraps_a_record(value: Value) -> bool:
    """As `fields` does in `{"id": "r1", "fields": {"word": "cat", "clue": "It purrs"}}`."""
    return isinstance(value, tuple) and is_one_record(value[:ITEMS_LOOKED_AT])


def wraps_a_text(value: Value) -> bool:
    """`{"text": "cat", "lang": "en"}`."""
    return isinstance(value, tuple) and any(
        key in TEXT_KEYS and isinstance(inner, str) for key, inner in value
    )


def holds_a_list(value: Value) -> bool:
    """`{"topic": "birds", "words": [...]}` is no entry, but a list of them."""
    if isinstance(value, list):
        return bool(value) and isinstance(value[0], NESTED)
    if not isinstance(value, tuple):
        return False
    texts = [key for key, inner in value if isinstance(inner, str) or wraps_a_text(inner)]
    own = {headings.role_of(key) for key in texts if not is_remark(key)}
    nested = [(headings.role_of(key), inner) for key, inner in value if isinstance(inner, NESTED)]
    if own & {"word", "clue"} or any(
        wraps_a_text(inner) and headings.role_of(key) == "side" for key, inner in value
    ):
        return False
    if nested and len(nested) == len(value) and all(role != "clue" for role, _ in nested):
        return True
    return any(role == "word" or _has_records(inner) for role, inner in nested)


def _has_records(value: Value) -> bool:
    first = value[0] if isinstance(value, list) and value else None
    return isinstance(first, tuple) and headings.is_header([key for key, _ in first])


def are_runs_of_words(items: list[Value]) -> bool:
    rows = [texts_of(item[:ITEMS_LOOKED_AT]) for item in items if isinstance(item, list) and is_flat(item)]
    if len(rows) < len(items) or headings.is_header(rows[0]):
        return False
    is_no_table = (
        max(map(len, rows)) > 4 or len(rows) == 1 < 2 < len(rows[0]) or len(set(map(len, rows)) - {1}) > 1
    )
    return is_no_table and features.mean(map(features.word_score, chain.from_iterable(rows))) > _SINGLE_WORDS


def are_columns(members: Members) -> bool:
    arrays = {key: value for key, value in members if isinstance(value, list) and is_flat(value)}
    return headings.is_header(list(arrays)) and len(set(map(len, arrays.values()))) == 1


def are_records_by_key(members: Members) -> bool:
    objects = [value for _, value in members if isinstance(value, tuple)]
    keys = [key for inner in objects for key, _ in inner[:ITEMS_LOOKED_AT]]
    if len(objects) * 2 < len(members) or any(map(holds_a_list, objects)):
        return False
    if any(headings.role_of(key) == "word" for key, _ in members) and len(members) < 4:
        return False
    return (
        features.variety(keys) <= weights.HALF or features.share(map(headings.role_of, keys)) >= weights.HALF
    )
