"""Every kind of puzzle is played on the page."""

from itertools import count

import pytest

from tests.render.page.support import faults_by_axe, in_view, puzzle_of

ANSWERS = "answers: cat, dog, owl"
ACROSTIC = [
    "read: numbers",
    "phrase: ...., .. ...!",
    "source: (1, 2)",
    "[*7][8][9] # Purrs",
    "[*5][2][1] # Barks",
    "[*6][4][3] # Hoots",
    ANSWERS,
]
SCATTERED = ["secret: 3 1 2 1", "phrase: (2, 2)", "..[2]", ".[1].", "[1].[3]", ANSWERS]
VERTICAL = ["layout: vertical", "*.. # Purrs", ".*. # Barks", "..* # Hoots", ANSWERS]
KINDS = {
    "columns": (["read: columns", "*.*", "*.*", "*.*", ANSWERS], "CDO TGL"),
    "diagonal": (["layout: typed", "*..", ".*.", "..*", ANSWERS], "COL"),
    "scattered": (SCATTERED, "LO TO"),
    "vertical": (VERTICAL, "COL"),
    "acrostic": (ACROSTIC, "GOLW, DO CAT! — C DO"),
}

either_page = pytest.mark.parametrize("reveal", [True, False], ids=["with reveal", "without"])


def large_acrostic():
    """It has 27 rows and 189 letters."""
    numbers = (number * 50 % 189 + 1 for number in count())
    rows = [f"[*{next(numbers)}]" + "".join(f"[{next(numbers)}]" for _ in range(6)) for _ in range(27)]
    return ["read: numbers", "phrase: " + " ".join(["..... ...."] * 21), *(f"{row} # Clue" for row in rows)]


def bar(player):
    return player.page.locator("#secret").get_by_role("textbox")


def in_bars(player):
    return player.page.locator(".filippine-secret").evaluate_all(
        """bars => bars.map(
            bar => [...bar.querySelectorAll('.letter')].map(at => at.textContent || '.').join(''))"""
    )


def corner(player, row, at):
    box = player.cell(row, at).bounding_box()
    return box["x"], box["y"]


@either_page
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_solved_and_saved(desktop, kind, reveal):
    puzzle, secrets = KINDS[kind]
    desktop.open(puzzle, reveal=reveal).type("cat\ndog\nowl")
    assert desktop.status == desktop.open(puzzle, reveal=reveal).status == f"Solved! {secrets}"


def test_a_diagonal_stays_one_and_two_columns_are_shaded(desktop):
    desktop.open(KINDS["diagonal"][0])
    assert corner(desktop, 1, 1)[0] == corner(desktop, 3, 1)[0]
    desktop.open(KINDS["columns"][0])
    assert desktop.page.locator("#grid .secret").count() == 6
    assert "first shaded box of every word" in desktop.page.inner_text(".notes")


@either_page
def test_a_quotation_is_typed_as_it_is_written_and_fills_the_rows(desktop, reveal):
    bar(desktop.open(ACROSTIC, reveal=reveal)).first.click()
    desktop.type("Golw, d")
    assert (desktop.rows, in_bars(desktop)) == (["...", "DOG", ".WL"], ["GOLWD....", ".D."])
    assert desktop.page.inner_text(".prompt p") == "C Hoots (3)"
    desktop.type("o cat!")
    assert desktop.status.startswith("Solved!")


def test_an_acrostic_has_lettered_rows_and_names_them_in_its_quotation(desktop):
    desktop.open(ACROSTIC).type("ca")
    assert in_bars(desktop) == ["......CA.", "C.."]
    assert desktop.page.locator("#secret h2").all_text_contents() == ["Quotation", "Source"]
    assert "".join(desktop.page.locator(".of-row").all_inner_texts()) == "BBCCBCAAA"
    for labels in (".row .label", "#clues b"):
        assert desktop.page.locator(labels).all_inner_texts() == ["A", "B", "C"]


def test_keys_alone_go_between_the_rows_and_the_quotation(desktop):
    desktop.open(ACROSTIC)
    for key, name in [
        ("Enter", "Row B, cell 1/3, number 5, Secret"),
        ("Tab", "Quotation, number 5, cell 1/2, Row B"),
        ("ArrowLeft", "Quotation, number 4, cell 4/4, Row C"),
        ("Enter", "Quotation, number 5, cell 1/2, Row B"),
        ("Shift+Enter", "Quotation, number 1, cell 1/4, Row B"),
        ("End", "Quotation, number 9, cell 3/3, Row A"),
        ("Tab", "Previous row"),
        ("Shift+Tab", "Quotation, number 9, cell 3/3, Row A"),
        ("Shift+Tab", "Row A, cell 3/3, number 9"),
    ]:
        desktop.press(key)
        assert desktop.focus == name


def test_a_scattered_secret_is_typed_and_checked_in_its_bar(phone):
    phone.tap(bar(phone.open(SCATTERED)).first)
    assert bar(phone).first.get_attribute("inputmode") == "none"
    for key in "LOX":
        phone.button(key).tap()
    assert (phone.rows, in_bars(phone)) == (["..X", ".O.", "O.L"], ["LOXO"])
    phone.tap(phone.button("Check"))
    assert phone.page.locator("#secret [aria-invalid=true]").count() == 1
    assert phone.focus == "Secret, number 2, cell 1/2, Row 1"


def test_a_composed_word_goes_into_the_bar(phone):
    phone.tap(bar(phone.open(ACROSTIC)).first)
    phone.compose("g", "go", "gol")
    assert in_bars(phone)[0] == "GOL......"


def test_a_phone_keeps_the_box_in_hand_in_view(phone):
    phone.page.set_viewport_size({"width": 375, "height": 667})
    phone.tap(phone.open(large_acrostic()).button("Quotation"))
    assert in_view(phone, "#secret .in-hand")
    phone.press("ArrowDown")
    assert phone.focus.startswith("Quotation, number 10,")
    phone.press("End")
    assert in_view(phone, "#secret .in-hand")
    phone.tap(phone.button("Quotation"))
    assert in_view(phone, "#grid .cell.in-hand")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_desktop_shows_the_quotation_beside_the_last_row(desktop):
    desktop.open(large_acrostic()).press("Shift+Enter")
    assert desktop.focus.startswith("Row AA,")
    assert in_view(desktop, "#grid .cell.in-hand")
    assert in_view(desktop, "#secret .twin >> nth=0")


@pytest.mark.parametrize(("lang", "onward", "sign"), [("en", "ArrowRight", 1), ("he", "ArrowLeft", -1)])
def test_vertical_words_run_down_and_the_arrows_follow(desktop, lang, onward, sign):
    desktop.open([f"lang: {lang}", *VERTICAL[:-1]])
    (x, y), below, beside = corner(desktop, 1, 1), corner(desktop, 1, 2), corner(desktop, 2, 2)
    assert (below[0], beside[1]) == (x, y)
    assert below[1] > y
    assert (beside[0] - x) * sign > 0
    desktop.press(onward, "ArrowDown", "1")
    assert desktop.rows == ["...", "..1", "..."]
    assert desktop.page.inner_text("#clues .in-hand bdi") == "Barks"


def test_vertical_words_are_called_columns(desktop):
    desktop.open(VERTICAL).button("Next column").click()
    assert desktop.focus == "Column 2, cell 1/3"
    assert "row" not in desktop.page.inner_text("body").lower()


def test_a_bar_runs_from_right_to_left(desktop):
    desktop.open(puzzle_of(["lang: he", "secret: 2 1", "[1].", ".[2]", "answers: מי, אש"])).press(
        "Tab", "Home"
    )
    assert bar(desktop).first.bounding_box()["x"] > bar(desktop).last.bounding_box()["x"]
    desktop.press("ArrowLeft")
    desktop.type("ם")
    assert (desktop.rows, in_bars(desktop)) == (["מ.", ".."], [".ם"])


@pytest.mark.browser
@pytest.mark.parametrize("kind", ["acrostic", "vertical"])
def test_axe_finds_no_fault(desktop, kind):
    desktop.open(KINDS[kind][0]).type("cat")
    assert faults_by_axe(desktop) == []
