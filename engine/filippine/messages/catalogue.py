"""Make a message from its code and values, and word it in a language.

A wording is a format string, with these additions:

| Field | Gives |
| --- | --- |
| `{size:# cell/# cells}` | `1 cell` or `1,200 cells`. For a list, `#` is its items: `row 1`, `rows 1 and 2` |
| `{words:list}`, `{words:quoted}` | `a, b and c`, or the same with each in quotes |
| `{words:or}`, `{words:either}` | `a, b or c`, or the same with each in quotes |
| `{words:either}` | `"a", "b" or "c"` |
| `{parts:sentences}` | The items with a space between them |
| `{rows:lines}` | The items on lines of their own, indented |

A value that is a message is worded in the same language, and passes its remedies on.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from filippine.messages.flags import as_advice
from filippine_models.entry import Doubt
from filippine_models.errors import FilippineError, InputError
from filippine_models.message import Message, Remedy

_MOST_ITEMS = 12


def message(code: str, /, *remedies: Remedy, **values: Any) -> Message:
    """Values are numbers, strings, messages, or lists of those."""
    remedies = tuple(dict.fromkeys([*_inner_remedies(values.values()), *remedies]))
    text = _Wording("en").of(code, values)
    return Message(text, as_advice(text, remedies), code, values, remedies)


def translate(text: str, lang: str) -> str:
    """Without its remedies. Text that is no message, such as a user's word, stays as it is."""
    return _Wording(lang).of(text.code, text.values) if isinstance(text, Message) else text


def joined(sentences: Iterable[str]) -> Message:
    return message("common.sentences", sentences=list(sentences))


def about_doubt(doubt: Doubt) -> Message:
    return message("common.doubt", source=doubt.source, line=doubt.line, text=doubt.text, cause=doubt.cause)


def about_error(error: FilippineError) -> str:
    """With its file and line, if it has those."""
    if not isinstance(error, InputError):
        return error.args[0] if error.args else ""
    if error.source is None:
        return error.cause
    if error.line is None:
        return message("common.in_file", source=error.source, cause=error.cause)
    return message("common.on_line", source=error.source, line=error.line, cause=error.cause)


class _Wording:
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def of(self, code: str, values: Mapping[str, Any]) -> str:
        return "".join(
            text if field is None else text + self._value(values[field], format_spec or "")
            for text, field, format_spec, _ in _parsed(self._lang, code)
        )

    def _value(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Message):
            return value.english if self._lang == "en" else self.of(value.code, value.values)
        if isinstance(value, str):
            return value
        if isinstance(value, list | tuple):
            return self._items([self._value(item, "") for item in value], format_spec)
        if "/" in format_spec:
            return _singular_or_plural(format_spec, value).replace("#", self._number(value))
        return self._number(value) if format_spec == "," else format(value, format_spec)

    def _items(self, items: list[str], format_spec: str) -> str:
        if format_spec == "sentences":
            return " ".join(items)
        if format_spec == "lines":
            return "".join(f"\n    {item}" for item in items) + "\n  "
        if "/" in format_spec:
            return _singular_or_plural(format_spec, len(items)).replace("#", self._series(items))
        if format_spec in ("quoted", "either"):
            items = [f'"{item}"' for item in items]
        return self._series(items, "common.choice" if format_spec in ("or", "either") else "common.series")

    def _series(self, items: list[str], code: str = "common.series") -> str:
        if len(items) > _MOST_ITEMS + 1:
            items = [*items[:_MOST_ITEMS], self.of("common.more", {"count": len(items) - _MOST_ITEMS})]
        if len(items) < 2:
            return "".join(items)
        return self.of(code, {"first": ", ".join(items[:-1]), "last": items[-1]})

    def _number(self, number: float) -> str:
        return f"{number:,}".replace(",", _wordings(self._lang, "common").get("thousands_separator", ","))


def _singular_or_plural(forms: str, count: int) -> str:
    singular, _, plural = forms.partition("/")
    return singular if count == 1 else plural


def _inner_remedies(values: Iterable[Any]) -> Iterator[Remedy]:
    for value in values:
        if isinstance(value, Message):
            yield from value.remedies
        elif isinstance(value, list | tuple):
            yield from _inner_remedies(value)


@cache
def _parsed(lang: str, code: str) -> list[tuple[str, str | None, str | None, str | None]]:
    """A damaged list can have a message on every line, so each wording is parsed once."""
    file, _, name = code.partition(".")
    return list(Formatter().parse(_wordings(lang, file).get(name) or _wordings("en", file)[name]))


@cache
def _wordings(lang: str, file: str) -> dict[str, str]:
    import tomllib  # most runs have nothing to tell

    path = Path(__file__).with_name(lang) / f"{file}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
