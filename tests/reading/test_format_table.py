"""A list format is one module and one line in the table."""

import json
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import filippine_models
from filippine.reading import formats
from filippine_models.reading import LIST_FORMATS

NEW_LINE = 'FormatEntry("carets", "propose", ("carets",)),'
NEW_MODULE = """
from filippine.reading.table.cutters import LineCutter

def propose(proposer):
    yield proposer.table(Carets(proposer.sample))

class Carets(LineCutter):
    name = "carets"

    def cells(self, text):
        return text.split("^")
"""
USE = """
import json, sys, typing
import filippine
from filippine.cli import commands

menu = typing.get_args(filippine.ListFormat)
loaded = [name for name in sys.modules if name == "carets" or ".reading.formats" in name]
commands.run(["match", "...", "-d", "w.txt", "--format", "carets"])
chosen = filippine.match("...", filippine.Lexicon("w.txt", format="carets"))
detected = filippine.match("...", "w.txt")
clues = [entry.clue for entry in chosen.entries]
print(json.dumps([menu[0], loaded, clues, chosen.lists[0].format, detected.warnings]))
"""


def test_a_format_is_added_through_the_table_alone(write):
    models = shutil.copytree(Path(filippine_models.__file__).parent, "filippine_models")
    table = Path(models, "reading.py")
    source = table.read_text(encoding="utf-8")
    table.write_text(source.replace("LIST_FORMATS = (", f"LIST_FORMATS = ({NEW_LINE}"), encoding="utf-8")
    write("carets.py", NEW_MODULE)
    write("w.txt", "cat^purrs\n\nowl^hoots\n")

    run = subprocess.run([sys.executable, "-c", USE], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    *matches, report = run.stdout.splitlines()
    *found, warnings = json.loads(report)
    assert [line.split()[0] for line in matches] == ["cat", "owl"]
    assert found == ["carets", [], ["purrs", "hoots"], "carets"]
    assert 'the format "carets"' in warnings[0]


def test_each_module_is_in_the_table_at_the_step_that_it_has_a_function_for():
    steps = {format.module: format.step for format in LIST_FORMATS if format.step != "decode"}
    for module, step in steps.items():
        assert hasattr(import_module(module, formats.__name__), "unpack" if step == "unpack" else "propose")
    on_disk = {f".{path.stem}" for path in Path(formats.__file__).parent.glob("[a-z]*.py")}
    assert on_disk <= steps.keys()
