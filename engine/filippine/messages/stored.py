"""A message to JSON's types and back, for the cache."""

from typing import Any

from filippine.messages.catalogue import message
from filippine_models.message import Message, Remedy


def to_data(value: Any) -> Any:
    if isinstance(value, Message):
        values = {name: to_data(each) for name, each in value.values.items()}
        return {"code": value.code, "values": values, "remedies": value.remedies}
    return list(map(to_data, value)) if isinstance(value, list | tuple) else value


def from_data(data: Any) -> Any:
    if isinstance(data, dict):
        values = {name: from_data(each) for name, each in data["values"].items()}
        return message(data["code"], *(Remedy(*each) for each in data["remedies"]), **values)
    return list(map(from_data, data)) if isinstance(data, list) else data
