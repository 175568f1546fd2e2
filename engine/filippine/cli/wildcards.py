"""Expand `*.txt`, which the shells of Windows leave to the program.

click's own expansion takes every argument, and would turn the pattern of `match c?t` into a file's name.
"""

from glob import glob
from itertools import pairwise

import click

from filippine.cli.commands import command_named

_TAKE_NO_FILES = ("match", "make", "extract")


def with_wildcards_expanded(arguments: list[str]) -> list[str]:
    """A pattern that matches nothing stays as it is, so that the error names it."""
    command = command_named(arguments[0]) if arguments else None
    if command is None or command.name in _TAKE_NO_FILES:
        return arguments
    options = [option for option in command.params if isinstance(option, click.Option)]
    take_a_value = {name for option in options if not option.is_flag for name in option.opts}
    expanded = arguments[:1]
    for before, argument in pairwise(arguments):
        is_a_name = before not in take_a_value and not argument.startswith("-")
        expanded += (is_a_name and _files_like(argument)) or [argument]
    return expanded


def _files_like(pattern: str) -> list[str]:
    if {"*", "?"}.isdisjoint(pattern):
        return []
    # Brackets are ordinary in the names of Windows files. pathlib cannot take an absolute pattern.
    return sorted(glob(pattern.replace("[", "[[]")))  # noqa: PTH207
