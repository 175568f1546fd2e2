"""Any result as JSON, and a Puzzle back from it."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from filippine.messages import message
from filippine.prose import shortened
from filippine_models.errors import InputError
from filippine_models.puzzle import Origin, Puzzle
from filippine_models.result import FillStream
from filippine_models.rules import RuleOptions

# JSON allows these as they are, but they would steer a terminal or cannot be written as UTF-8.
_BETTER_ESCAPED = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_annotations_of = cache(get_type_hints)


def to_json(result: object) -> str:
    """Any result, or a Puzzle or an InputError, as the one line of JSON that `--json` writes.

    A FillStream is read to its end.
    """
    text = json.dumps(result, ensure_ascii=False, default=_plain)
    return _BETTER_ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def read_puzzle(text: str, origin: Origin, options: RuleOptions) -> Puzzle:
    from filippine.formats.checks import normalised

    try:
        puzzle = _from_plain(Puzzle, json.loads(text), "puzzle")
    except json.JSONDecodeError as error:
        raise InputError(
            message("formats.json_invalid", reason=error.msg), origin.source, error.lineno
        ) from None
    except RecursionError as error:
        raise InputError(message("formats.json_invalid", reason=str(error)), origin.source) from None
    except _WrongFieldError as error:
        raise InputError(message("formats.json_field", field=shortened(str(error))), origin.source) from None
    return normalised(replace(puzzle, origin=origin), options)


class _WrongFieldError(Exception):
    pass


def _from_plain(kind: Any, value: Any, field: str) -> Any:
    """The value as the annotation `kind` has it."""
    if get_origin(kind) in (Union, UnionType):  # each of ours is some type or None
        return None if value is None else _from_plain(get_args(kind)[0], value, field)
    if get_origin(kind) is tuple and isinstance(value, list):
        return tuple(_from_plain(get_args(kind)[0], item, field) for item in value)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        required = {each.name for each in fields(kind) if each.default is each.default_factory is MISSING}
        if wrong := (value.keys() - _keys_of(kind)) | (required - value.keys()):
            raise _WrongFieldError(min(wrong))
        return kind(**{name: _from_plain(_annotations_of(kind)[name], value[name], name) for name in value})
    is_choice = get_origin(kind) is Literal and value in get_args(kind)
    if is_choice or type(value) is kind or (kind is float and type(value) is int):
        return value
    raise _WrongFieldError(field)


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
