"""A page without Reveal holds only hashes of its answers, and checks whole rows."""

import base64
import json
import re
from pathlib import Path

import pytest

import filippine
from filippine.migrations.page_progress import released_keys
from filippine.render.page import render
from tests.render.page.support import GARDEN, GARDEN_ANSWERS, Player, puzzle_of, serve

HASH = re.compile("[0-9a-f]{64}")


def decoded(page):
    return re.sub(
        '(?<=data-settings=")[^"]*', lambda found: base64.b64decode(found[0]).decode(), page, count=1
    )


def settings_of(puzzle):
    encoded = re.search('data-settings="([^"]*)', render(puzzle_of(puzzle), reveal=False))[1]
    return json.loads(base64.b64decode(encoded))


def struck(player):
    return player.page.locator(".row").evaluate_all(
        "rows => rows.map(row => row.querySelectorAll('[aria-invalid=true]').length)"
    )


@pytest.mark.parametrize(
    ("grid", "some", "others"),
    [
        (["*... # One", "*... # Two"], "wasp, moth", "r2dé, AT&T"),
        (["*...", "*..."], "wasp, moth", "wasp, wasp"),
        (["lang: nl", "*..", "*.."], "ijle, kat", "bus, ø4+"),
        (["lang: hi", "*.."], "किताब", "कमल"),
        (["*..", "*.."], "дом, кот", "їжа, ёрш"),
        (["*..", "*..", "phrase: . .!"], "cat, dog", "Dr., owl"),
    ],
)
def test_other_answers_change_nothing_but_the_hashes(run, write, grid, some, others):
    def exported(answers):
        write("test.txt", "\n".join([*grid, f"answers: {answers}"]))
        assert run("export", "test.txt", "-o", "test.html", "--no-reveal").status == 0
        return decoded(Path("test.html").read_text(encoding="utf-8"))

    first, second = exported(some), exported(others)
    assert HASH.sub("", first) == HASH.sub("", second)
    assert not set(HASH.findall(first)) & set(HASH.findall(second)) - {
        settings_of([*grid, f"answers: {some}"])["progressIds"]["withoutAnswers"]
    }
    assert exported(some) == first


def test_a_folder_tells_nothing_of_the_answers_either():
    def exported(answers):
        puzzles = [puzzle_of(["*..", "*..", f"answers: {answers}"]), puzzle_of(GARDEN)]
        files = filippine.render_folder(puzzles, reveal=False, warn=lambda _: None)
        # The last line is a digest of the file.
        return {name: HASH.sub("", decoded(file.decode())).splitlines()[:-1] for name, file in files.items()}

    assert exported("cat, dog") == exported("owl, bée")


def test_the_order_of_a_word_bank_is_not_that_of_the_rows():
    def bank(words):
        puzzle = puzzle_of(
            ["...", "...", f"answers: {','.join(words)}"], word_list="\n".join(words), word_bank=True
        )
        return HASH.sub("", decoded(filippine.render_puzzle(puzzle, "html", reveal=False).decode()))

    assert "<bdi>owl</bdi>" in bank(["owl", "cat"])
    assert bank(["owl", "cat"]) == bank(["cat", "owl"])


def test_one_word_never_has_one_hash_twice():
    hashes = [
        digest
        for title in ("Monday", "Friday")
        for digest in settings_of([f"title: {title}", "...", "...", "answers: cat, cat"])["grid"]["hashes"][
            "rows"
        ]
    ]
    assert len(set(hashes)) == 4


def test_the_unsalted_keys_of_released_pages_are_not_in_it():
    page = decoded(render(puzzle_of(GARDEN), reveal=False))
    assert not [key for key in released_keys(puzzle_of(GARDEN)) if key[-16:] in page]


def test_check_judges_whole_rows_and_no_letter(desktop):
    desktop.open(GARDEN, reveal=False).type("badger\nsnaik\nax")
    desktop.button("Check").click()
    assert desktop.status == "Wrong rows: 1/6. Only full rows are checked."
    assert (struck(desktop), desktop.focus) == ([0, 5, 0, 0, 0, 0], "Row 2, cell 1/5")
    desktop.type("x")
    assert struck(desktop) == [0] * 6


def test_a_full_grid_is_flawed_or_solved(desktop):
    desktop.open(GARDEN, reveal=False).type(GARDEN_ANSWERS.replace("snail", "snaik"))
    assert desktop.status == "The grid is full, but not every letter is right."
    desktop.button("Check").click()
    assert desktop.status == "Wrong rows: 1/6."
    desktop.type("snail")
    assert desktop.status == "Solved! GARDEN"


def test_it_checks_and_saves_on_plain_http(browser):
    with browser.new_page() as page:
        serve(page, render(puzzle_of(GARDEN), reveal=False))
        page.goto("http://school.test/garden.html")
        assert page.evaluate("crypto.subtle") is None
        Player(page).type(GARDEN_ANSWERS)
        page.reload()
        assert Player(page).status == "Solved! GARDEN"


@pytest.mark.parametrize(
    ("puzzle", "keys"),
    [
        (["lang: nl", ".....", "..", "answers: bijou, ijs"], "bijouijs"),
        (["lang: nl", "..", ".1..u", "1..", "answers: op, bijou, iep"], "opbijou\niep"),
        (["lang: nl", "....", "...", "answers: taxi, jas"], "taxijas"),
        (["lang: nl", "....", "answers: kooij"], "kooij"),
        (["lang: cs", "........", "answers: víchlasý"], "víchlasý"),
        (["lang: de", ".......", "answers: Straße"], "straße"),
        (["lang: tr", "....", "answers: ışık"], "ışık"),
        (["lang: he", "....", "answers: שלום"], "שלום"),
        (["lang: he", "....", "....", 'answers: צה״ל, תנ"ך'], 'צה"ל\nתנ"ך'),
        (["...", "answers: किताब"], "किताब"),
        (["....", "......", "....", "answers: AT&T, Dr. Who, we'll"], "at&t\ndr. who\nwe'll"),
        (["signs: ignore", ".....", "answers: Dr. Who"], "dr. who"),
    ],
)
def test_every_answer_can_be_typed_as_it_is_written(desktop, puzzle, keys):
    desktop.open(puzzle, reveal=False).type(keys)
    assert desktop.page.get_by_role("status").get_attribute("data-outcome") == "solved", desktop.rows


def test_the_touch_keyboard_has_the_letters_of_the_word_bank(phone):
    phone.open(["....", "answers: café"], word_bank=["café", "thé"], reveal=False)
    for key in "CAFÉ":
        phone.button(key).tap()
    phone.waits_until(lambda: phone.status == "Solved!")
