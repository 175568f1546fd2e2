import inspect
from typing import get_args

import click
import pytest

from filippine.cli.commands import command_named, filippine
from filippine_models.making import MakeOptions


def every_command():
    for name in filippine.list_commands(None):
        command = command_named(name)
        yield from command.commands.values() if isinstance(command, click.Group) else [command]


@pytest.mark.parametrize("command", list(every_command()), ids=lambda command: command.name)
def test_the_types_name_the_options_that_click_hands_over(command):
    """The type checker cannot see through click's decorators."""
    required = set()
    optional = set(MakeOptions.__optional_keys__ if command.name == "make" else ())  # passed on by name
    for parameter in inspect.signature(command.callback).parameters.values():
        if parameter.kind == parameter.VAR_KEYWORD:
            (given,) = get_args(parameter.annotation)
            required |= given.__required_keys__
            optional |= given.__optional_keys__
        else:
            required.add(parameter.name)
    assert required <= {option.name for option in command.params} <= required | optional
