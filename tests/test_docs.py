"""The examples in the README and the manual do what they say."""

import doctest
import inspect
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import filippine
from tests.support import EXAMPLES, ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return "".join(re.findall(rf"(?ms)^```{kind}\n(.*?)^```", page.read_text(encoding="utf-8")))


def pages_with(kind):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if blocks(page, kind)], ids=lambda page: page.name
    )


@pytest.fixture(autouse=True)
def _examples():
    shutil.copytree(EXAMPLES, "examples")


@pages_with("console")
def test_commands(request, run, page):
    """A command that is shown without its output must only exit as it says."""
    if "filippine cache" not in blocks(page, "console"):
        request.getfixturevalue("shared_cache")
    for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", blocks(page, "console")):
        program, *arguments = shlex.split(command, comments=True)
        if program == "filippine":
            status, out, _ = run(*arguments)
            assert status == int(command.partition("# exits ")[2] or 0), command
        elif program == "cat":
            out = Path(*arguments).read_text(encoding="utf-8")
        else:
            out = subprocess.check_output([{"python": sys.executable}[program], *arguments], text=True)
        assert shown in ("", out), command


@pages_with("pycon")
def test_python(page):
    session = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, str(page), 0)
    assert doctest.DocTestRunner().run(session).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r'(?:\]\(|src=")([^#)"]*)#?([^)"]*)', page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def written_signature(name, function):
    """As the manual writes it: the names alone, with a star before those that go by keyword."""
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty, default=each.empty) for each in signature.parameters.values()]
    return f"`{name}{inspect.Signature([each for each in bare if each.name != 'self'])}`"


def test_the_library_page_lists_every_name_and_every_argument():
    page = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    public = {name: getattr(filippine, name) for name in filippine.__all__}
    methods = {name: value for name, value in vars(filippine.Analysis).items() if not name.startswith("_")}
    expected = [
        written_signature(name, value)
        if inspect.isfunction(value) or name in ("Analysis", "Lexicon", "Text")
        else f"`{name}`"
        for name, value in [*public.items(), *methods.items()]
    ]
    assert [text for text in expected if text not in page] == []
