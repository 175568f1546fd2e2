"""What Filippine tells its user, as data: a code, its values, and perhaps remedies."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self


class Remedy(NamedTuple):
    """An option that would help, named as the library's keyword argument is."""

    option: str
    value: str | None = None
    """None for a switch, and for a value that only the user knows."""


class Message(str):
    """As a string it is the English sentence, with its remedies as flags."""

    english: str
    """The sentence without those flags."""
    code: str
    values: Mapping[str, Any]
    remedies: tuple[Remedy, ...]

    def __new__(
        cls, english: str, advice: str, code: str, values: Mapping[str, Any], remedies: tuple[Remedy, ...]
    ) -> Self:
        message = super().__new__(cls, english + advice)
        message.english, message.code, message.values, message.remedies = english, code, values, remedies
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.english, self[len(self.english) :], self.code, self.values, self.remedies)
