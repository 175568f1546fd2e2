"""Every screen, in every language."""

import re
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

import filippine.studio
from tests.render.page.support import NODE_MODULES, require
from tests.studio.support import GARDEN_FILE

TRANSLATIONS = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in (Path(filippine.studio.__file__).parent / "translations").glob("*.toml")
}
SCREENS = {
    "": ".cards",
    "new/clues.csv": ".reading td",
    "puzzle/made.txt/make": ".tag",
    "puzzle/made.txt/publish": ".pages img",
    "puzzle/made.txt/text": ".preview .cell",
    "puzzle/paper.txt/solve": "[data-verdict=unique]",
    "puzzle/paper.txt/picture": ".questions button",
    "puzzle/paper.txt/enter": ".paper-rows input",
}


def blanks(words):
    """The same shape, with each text reduced to the values that it takes."""
    if isinstance(words, dict):
        return {key: blanks(value) for key, value in words.items()}
    return set(re.findall(r"\{\w+\}", words)) - {"{count}"} if isinstance(words, str) else type(words)


@pytest.mark.parametrize("lang", sorted(TRANSLATIONS.keys() - {"en"}))
def test_every_language_has_every_text(lang):
    assert blanks(TRANSLATIONS[lang]) == blanks(TRANSLATIONS["en"])


def test_the_example_is_one_click_away(user):
    user.visit().button("Open an example").click()
    user.sees("This holds for words-out-of-doors.txt")
    assert all(row.clue for row in user.saved(name="out-of-doors.txt").rows)


@pytest.mark.parametrize(("lang", "theme"), [("en", "light"), ("nl", "dark")])
def test_screens_fit_and_axe_finds_no_fault(user, lang, theme):
    axe = NODE_MODULES / "axe-core" / "axe.min.js"
    require(axe.exists(), "axe-core (npm ci)")
    user.studio.call("save", wish="made.txt", text=GARDEN_FILE.replace("It stings", "A nettle"))
    user.studio.call(
        "save", wish="paper.txt", text="# unsure: a blot\n" + GARDEN_FILE.partition("answers")[0]
    )
    page = user.visit().page
    page.emulate_media(color_scheme=theme, reduced_motion="reduce")
    user.switches_to(lang)
    expect(page.locator("h1")).to_have_text(TRANSLATIONS[lang]["home"]["title"])
    page.evaluate(axe.read_text(encoding="utf-8"))
    faults = []
    for place, sign in SCREENS.items():
        expect(user.visit(place).at_rest().locator(sign).first).to_be_visible()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        found = page.evaluate("axe.run({ preload: false })")["violations"]
        faults += [(place, fault["id"], node["html"]) for fault in found for node in fault["nodes"]]
        assert page.evaluate("document.documentElement.scrollWidth") == 1024
    assert faults == []


def test_undo_outlasts_another_language_and_a_look_at_the_first_screen(user):
    user.open_puzzle().field("Clue of row 1").fill("Mine")
    user.switches_to("nl")
    expect(user.field("Omschrijving van rij 1")).to_have_value("Mine")
    user.visit().visit("puzzle/garden.txt").button(TRANSLATIONS["nl"]["puzzle"]["undo"]).click()
    expect(user.field("Omschrijving van rij 1")).to_have_value("Striped digger")


def test_a_long_word_pushes_no_clue_out_of_view(user):
    word = "antidisestablishmentarianism"
    user.studio.write("clues.csv", f"word,clue\n{word}s,Movements against it\nant,Worker\n")
    user.open_puzzle(f"*{'.' * 27}  # A movement\nanswers: {word}\n")
    expect(user.field("Clue of row 1")).to_be_in_viewport(ratio=1)
    assert user.offer(f"{word}s").locator("span").bounding_box()["width"] > 100
    user.cell(1, 1).click()
    user.keyboard.press("End")
    expect(user.page.locator(".row .cell").last).to_be_in_viewport(ratio=0.9)
    expect(user.field("Clue of row 1")).to_be_in_viewport(ratio=1)


def test_a_doubt_and_its_button_fit_beside_the_grid(user):
    user.page.set_viewport_size({"width": 1300, "height": 800})
    user.studio.write("clues.csv", "cat,dog\nowl,cot\nbee,ant\n")
    user.open_puzzle("c*t\n").switches_to("nl")
    doubt = user.at_rest().locator(".verdict .doubt")
    expect(doubt.get_by_role("button").first).to_be_visible()
    assert doubt.evaluate("doubt => doubt.scrollWidth - doubt.clientWidth") == 0
