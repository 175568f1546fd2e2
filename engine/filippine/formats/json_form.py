"""`to_json`."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from functools import cache

from filippine_models.errors import InputError
from filippine_models.result import FillStream

# JSON allows these as they are, but they would steer a terminal or cannot be written as UTF-8.
_BETTER_ESCAPED = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def to_json(result: object) -> str:
    """Any result, or a Puzzle or an InputError, as the one line of JSON that `--json` writes.

    A FillStream is read to its end.
    """
    text = json.dumps(result, ensure_ascii=False, default=_plain)
    return _BETTER_ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _plain(value: object) -> object:
    if isinstance(value, FillStream):
        return {"fills": list(value), "warnings": value.warnings, "lists": value.lists, "rules": value.rules}
    kind: type = type(value)
    if keys := _keys_of(kind):
        return {key: getattr(value, key) for key in keys}
    if isinstance(value, InputError):
        return [{"source": error.source, "line": error.line, "cause": error.cause} for error in value.errors]
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Sequence) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


@cache
def _keys_of(kind: type) -> list[str]:
    """A field that takes no part in comparing only says where the rest came from."""
    return [field.name for field in fields(kind) if field.compare] if is_dataclass(kind) else []
