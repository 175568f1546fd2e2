"""The value of a `list:` line: a file's name, and the command line's options for reading it."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from filippine.messages import message
from filippine.prose import shortened
from filippine.reading.opening import checked, column_names
from filippine_models.errors import InputError
from filippine_models.puzzle import NamedList
from filippine_models.reading import Reading

_OPTION = r"\s+--([a-z][a-z-]*+)(?:=|\s+(?!--[a-z])|(?=\s)|$)"
_NOT_A_FILE_NAME = r"[/\\\x00-\x1f\ud800-\udfff]|^[-.]*$|^\s|\s$|^[A-Za-z]:"

_PARSERS: dict[str, Callable[[str], Any]] = {
    "columns": column_names,
    "sheet": str,
    "format": str.lower,
    "encoding": str,
    "min-score": float,
    "damaged-every": lambda text: tuple(map(int, text.split(","))),
}
_FLAGS: dict[str, tuple[str, bool]] = {"stems": ("stems", True), "no-repair": ("repair", False)}
"""The field of `Reading` that each sets, and to what."""


def parse(value: str) -> NamedList:
    name, *options = re.split(_OPTION, value)
    check_file_name(name)
    reading = Reading()
    for option, text in zip(options[::2], options[1::2], strict=True):
        reading = replace(reading, **_field(option, text.strip()))
    return NamedList(name, checked(reading))


def write(named: NamedList) -> str:
    parts = [named.name]
    for option in _PARSERS:
        value = getattr(named.reading, option.replace("-", "_"))
        if value not in (None, ()):
            parts += [f"--{option}", ",".join(map(str, value)) if isinstance(value, tuple) else str(value)]
    parts += (f"--{flag}" for flag, (field, on) in _FLAGS.items() if getattr(named.reading, field) == on)
    return " ".join(parts)


def normalised(named: NamedList) -> NamedList:
    """As it reads back from its line. An InputError if no line can hold it."""
    check_file_name(named.name)
    line = write(named)
    if re.search(_OPTION, named.name) or not line.isprintable():
        raise InputError(message("formats.list_cannot_be_named", name=shortened(line)))
    return parse(line)


def check_file_name(name: str) -> None:
    """A puzzle may come from anyone, so it cannot point at files elsewhere on the computer."""
    if re.search(_NOT_A_FILE_NAME, name):
        raise InputError(message("formats.not_a_file_name", name=shortened(name)))


def _field(option: str, text: str) -> dict[str, Any]:
    if option in _FLAGS and not text:
        return dict([_FLAGS[option]])
    if option not in _PARSERS and option not in _FLAGS:
        known = [f"--{name}" for name in (*_PARSERS, *_FLAGS)]
        raise InputError(message("formats.unknown_list_option", option=f"--{shortened(option)}", known=known))
    try:
        if text and option in _PARSERS:
            return {option.replace("-", "_"): _PARSERS[option](text.removeprefix('"').removesuffix('"'))}
    except ValueError:
        pass
    raise InputError(
        message("formats.list_option_value", option=f"--{option}", value=shortened(text))
        if text
        else message("formats.list_option_empty", option=f"--{option}")
    )
