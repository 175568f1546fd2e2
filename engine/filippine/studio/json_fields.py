"""The fields of a JSON object, each checked for its type as it is taken."""

from typing import Any, TypeVar

from filippine import InputError
from filippine.messages import message

Value = TypeVar("Value")


class JsonFields:
    def __init__(self, values: object) -> None:
        self._values: dict[str, Any] = _checked("body", values, dict)

    def has(self, name: str) -> bool:
        return name in self._values

    def required(self, name: str, kind: type[Value]) -> Value:
        return _checked(name, self._values.get(name), kind)

    def optional(self, name: str, kind: type[Value]) -> Value | None:
        """None if it is missing, null or empty text."""
        return None if self._values.get(name) in (None, "") else self.required(name, kind)

    def number(self, name: str) -> float | None:
        """JSON does not tell 2.0 from 2."""
        value = self._values.get(name)
        return float(value) if isinstance(value, int) else self.optional(name, float)

    def flag(self, name: str) -> bool:
        return bool(self.optional(name, bool))

    def list_of(self, name: str, kind: type[Value]) -> list[Value]:
        return [_checked(name, item, kind) for item in self.optional(name, list) or ()]

    def objects(self, name: str) -> list["JsonFields"]:
        return list(map(JsonFields, self.list_of(name, dict)))

    def table(self, name: str) -> list[list[str]]:
        return [[_checked(name, item, str) for item in row] for row in self.list_of(name, list)]


def _checked(name: str, value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise InputError(message("studio.wrong_type", field=name, type=kind.__name__))
    return value
