"""What names the formats outside this package follows the table."""

import tomllib
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import filippine
from filippine.reading import formats

NAMES = {name for format in formats.FORMATS for name in format.names}


def test_the_choices_of_the_command_line_and_the_studio_are_those_of_the_table():
    assert set(get_args(filippine.ListFormat)) == NAMES


@pytest.mark.parametrize("lang", ["en", "nl"])
def test_the_menu_of_the_studio_has_a_label_for_each(lang):
    path = Path(filippine.__file__).parent / "studio" / "words" / f"{lang}.toml"
    assert tomllib.loads(path.read_text(encoding="utf-8"))["format"].keys() >= NAMES


def test_each_module_is_in_the_table_at_the_step_that_it_has_a_function_for():
    steps = {format.module: format.step for format in formats.FORMATS if format.step != "decode"}
    for module, step in steps.items():
        assert hasattr(import_module(module, formats.__name__), "unpack" if step == "unpack" else "propose")
    on_disk = {f".{path.stem}" for path in Path(formats.__file__).parent.glob("[a-z]*.py")}
    assert on_disk - steps.keys() == {".unpacking"}
