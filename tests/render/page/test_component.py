"""The grid apart from the page: its data, its state machine, and its use as plain modules."""

import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest

from filippine.render.labels import page_labels
from filippine.render.page import document
from filippine.render.page.bundler import BROWSER_CODE
from filippine.render.page.grid_data import grid_of
from filippine.spelling.profiles import language_codes
from tests.render.page.support import GARDEN, NODE_MODULES, Player, puzzle_of, require
from tests.support import ROOT

HOST = """<!doctype html>
<link rel="stylesheet" href="grid/colours.css">
<link rel="stylesheet" href="grid/grid.css">
<div id="grid"></div>
<script type="module" src="host.js"></script>
"""


def test_the_state_machine():
    require(shutil.which("node") and (NODE_MODULES / "fast-check").exists(), "fast-check (npm ci)")
    tests = sorted((ROOT / "tests" / "render" / "browser").glob("*.test.js"))
    assert tests
    run = subprocess.run(["node", "--test", *tests], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


def test_the_manuals_example_runs_under_a_strict_policy(browser):
    example = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8").split("```js\n")[1].split("```")[0]
    data = f"const [grid, labels] = {json.dumps([grid_of(puzzle_of(GARDEN)), page_labels('en')])};"
    shutil.copytree(BROWSER_CODE / "grid", "grid")
    Path("index.html").write_text(HOST, encoding="utf-8")
    Path("host.js").write_text(
        f"{data}\n{example}\nObject.assign(window, {{ view, start }});", encoding="utf-8"
    )
    policy = {"Content-Security-Policy": "default-src 'self'; require-trusted-types-for 'script'"}
    with browser.new_page() as page:
        logged = []
        page.on("console", lambda message: logged.append(message.text))
        # Every request is answered from this folder, so none leaves the browser.
        page.route("**", lambda route: route.fulfill(path=route.request.url.split("/", 3)[3], headers=policy))
        page.goto("http://localhost/index.html")
        host = Player(page)
        with page.expect_console_message(lambda message: message.text == "BA"):
            host.type("ba")
        assert logged == ["B", "BA"]
        assert page.locator(".trouble:visible").all_inner_texts() == ["No word fits."]
        assert host.cell(2, 1).get_attribute("aria-description") == "No word fits."
        assert host.cell(1, 1).bounding_box()["x"] > host.cell(5, 1).bounding_box()["x"]

        page.evaluate("grid => view.apply(() => start(grid))", grid_of(puzzle_of(["c.."])))
        host.type("cat")
        assert host.rows == ["CAT"]


@pytest.mark.parametrize(
    ("puzzle", "present", "absent"),
    [
        (["lang: nl", "..."], "IJ", "É"),
        (["lang: nl", "accents: keep", "digraphs: none", "..."], "É", "IJ"),
        (["lang: cs", "..."], "CH Ř", ""),
        (["lang: es", "digraphs: ll", "..."], "Ñ LL", "Á"),
        (["lang: de", "..."], "Z", "Ä"),
        (["lang: tr", "..."], "I İ Ğ", ""),
        (["lang: he", "..."], "מ", "ם"),
        (["...", "answers: дом"], "Д Я", "Q"),
        (["....", "answers: r2dé"], "2 É Q", "3"),
    ],
)
def test_the_keyboard_has_the_alphabet_of_the_puzzle(puzzle, present, absent):
    keys = [key for row in grid_of(puzzle_of(puzzle))["keyboard"] for key in row]
    assert len(keys) == len(set(keys))
    assert set(present.split()) <= set(keys)
    assert absent not in keys


@pytest.mark.parametrize("file", ["labels.toml", "vertical.toml"])
def test_every_language_has_every_label(file):
    labels = tomllib.loads(Path(document.__file__).with_name(file).read_text(encoding="utf-8"))
    assert set(labels) == {
        "en",
        *(code for code in language_codes() if page_labels(code) != page_labels("en")),
    }
    assert {tuple(words) for words in labels.values()} == {tuple(labels["en"])}


def test_the_source_of_a_page_spoils_nothing():
    assert "hedgehog" not in document.render(puzzle_of(GARDEN)).lower()
