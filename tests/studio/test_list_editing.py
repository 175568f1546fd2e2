"""A teacher corrects the table of a list, in the browser."""

import itertools
import string

import pytest
from playwright.sync_api import expect

import filippine
from tests.reading.test_office import xlsx

PETS = "Our pets\n\nWord\tClue\ncat\tIt purs\ndog\tIt barks\nhare\tLong ears\n"
PAIRS = "cat - It purrs\ndog - It barks\n"
TWO_LINES = "to run\nlaufen\nto go\ngehen\nhouse\ndas Haus\nto eat\nessen\ndog\nder Hund\n"


def pastes(user, text):
    user.visit("new").drop_the_language()
    user.page.locator("textarea").fill(text)
    return user


def opens_list(user, name, text):
    user.studio.write(name, text)
    user.visit(f"new/{name}").drop_the_language()
    return user


def submits(user, secret):
    user.field("Secret").fill(secret)
    user.keyboard.press("Enter")


def makes(user, secret):
    """The puzzle is on disk before the page has moved on to it."""
    user.changes_screen(lambda: submits(user, secret))


def reloads(user):
    user.changes_screen(user.page.reload)


def clues_in(user, name):
    found = filippine.match(".*", user.studio.folder / name, regex=True)
    return {entry.word: entry.clue for entry in found.entries}


def many_words(count):
    letters = itertools.product(string.ascii_lowercase, repeat=4)
    return ["".join(word) for word in itertools.islice(letters, count)]


def test_edits_become_a_new_list_and_the_file_stays_as_it_is(user):
    opens_list(user, "pets.txt", PETS).field("Clue, row 3").fill("<b>It purrs</b>")
    user.button("Drop row 4").click()
    user.button("Drop row 5").click()
    user.button("Put row 5 back").click()
    user.button("Add a word").click()
    user.types("owl\tIt hoots")
    user.sees("3 words · Table · 1 row dropped")
    expect(user.field("Title (optional)")).to_have_value("Our pets")
    expect(user.page.locator(".reading .doubt")).to_have_count(0)
    makes(user, "cw")

    puzzle = user.saved(name="our-pets.txt")
    assert (puzzle.title, puzzle.answers) == ("Our pets", ("cat", "owl"))
    assert [listed.name for listed in puzzle.lists] == ["pets-corrected.csv"]
    shown = {"cat": "<b>It purrs</b>", "hare": "Long ears", "owl": "It hoots"}
    assert clues_in(user, "pets-corrected.csv") == shown
    assert user.studio.read("pets.txt") == PETS


def test_a_title_that_is_taken_back_is_a_word_and_no_title(user):
    expect(pastes(user, PETS).field("Title (optional)")).to_have_value("Our pets")
    user.button("Use row 1 as a word").click()
    user.sees_column("word", "Our pets", "cat", "dog", "hare")
    expect(user.field("Title (optional)")).to_have_value("")
    makes(user, "u")
    assert user.saved(name="puzzle.txt").answers == ("Our pets",)
    assert user.studio.read("words.txt") == PETS
    expect(user.visit("new").page.locator("textarea")).to_have_value("")


def test_a_reload_keeps_the_choices_and_the_edits(user):
    pastes(user, PAIRS).field("Column 1").select_option("Clue")
    user.sees_column("word", "It purrs", "It barks")
    user.field("Word, row 1").fill("purr")
    user.field("clues.csv").check()
    user.field("Secret").fill("up")
    user.field("Title (optional)").fill("Mine")
    reloads(user)
    expect(user.field("clues.csv")).to_be_checked()
    expect(user.field("Secret")).to_have_value("up")
    expect(user.field("Title (optional)")).to_have_value("Mine")
    user.button("View: Pasted words").click()
    user.sees_column("word", "purr", "It barks")


def test_a_further_paste_keeps_the_edits_or_says_which_lost_their_row(user):
    pastes(user, PAIRS).field("Word, row 1").fill("kitten")
    user.page.locator("textarea").fill(f"owl - It hoots\n{PAIRS}")
    user.sees_column("word", "owl", "kitten", "dog")
    user.page.locator("textarea").fill("bee - It hums\nape - It climbs\n")
    user.sees("kitten · It purrs")
    user.button("Add to the table").click()
    user.sees_column("word", "bee", "ape", "kitten")


def test_two_tabs_add_to_each_others_edits_and_keep_their_own_words(user):
    pastes(user, PAIRS).field("Word, row 1").fill("kitten")
    other = user.opens_another_tab("new")
    other.field("Word, row 2").fill("puppy")
    user.sees_column("word", "kitten", "puppy")
    other.page.locator("textarea").fill("bee\nape\n")
    makes(other, "b")
    other.saved(name="puzzle.txt")
    reloads(user)
    user.sees_column("word", "kitten", "puppy")


def test_the_words_of_a_closed_tab_outlast_another_tab(user):
    other = user.visit("new").opens_another_tab("new")
    pastes(other, PAIRS).field("Word, row 1").fill("kitten")
    other.page.close()
    makes(pastes(user, "bee\nape\n"), "b")
    user.saved(name="puzzle.txt")
    user.page.wait_for_url("**/puzzle/**")
    user.visit("new").sees_column("word", "kitten", "dog")


def test_each_sheet_has_its_own_edits(user):
    book = xlsx(Cells=[["wall"], ["root"]], Empty=[], Plants=[["root"], ["leaf"]])
    (user.studio.folder / "biology.xlsx").write_bytes(book)
    user.visit("new/biology.xlsx").drop_the_language()
    user.button("Drop row 2").click()
    sheets = user.page.get_by_role("combobox", name="Sheet")
    sheets.select_option("Plants")
    user.sees_column("word", "root", "leaf")
    expect(user.page.locator(".reading .doubt")).to_have_count(0)
    sheets.select_option("Empty")
    user.sees("the word list is empty")
    sheets.select_option("Automatic")
    user.sees_column("word", "wall")


def test_the_words_always_keep_a_column_and_only_numbers_can_be_scores(user):
    pastes(user, "word;clue;nr\ncat;kat;7\ndog;hond;3\n").field("Column 1").select_option("Skip")
    user.sees_column("word", "kat", "hond")
    expect(user.field("Column 1").get_by_role("option")).to_have_text(["Word", "Clue", "Skip"])
    user.field("Column 3").select_option("Score")
    user.sees_column("score", "7", "3")


def test_thousands_of_rows_by_keyboard_by_scrolling_and_by_search(user):
    words = many_words(6_000)
    opens_list(user, "long.csv", "word,clue\n" + "".join(f"{word},Clue for {word}\n" for word in words))
    user.field("Word, row 2").focus()
    user.keyboard.press("Control+End")
    user.keyboard.press("ArrowUp")
    user.keyboard.press("End")
    user.types("x\n")
    expect(user.field("Word, row 6,001")).to_be_focused()
    expect(user.field("Word, row 6,000")).to_have_value(f"{words[-2]}x")
    user.types("slip")
    user.keyboard.press("Escape")
    user.page.locator(".list-table").evaluate("table => table.scrollTop = table.scrollHeight / 2")
    expect(user.field("Word, row 3,004")).to_be_in_viewport()
    expect(user.field("Word, row 6,001")).to_have_value(words[-1])
    assert user.page.locator(".list-table tr").count() < 40
    user.types("\t\t\t")
    expect(user.button("Add a word")).to_be_focused()
    user.field("Find a row").fill(f"{words[-2]}X")
    user.sees_column("word", f"{words[-2]}x")


def test_a_list_that_is_too_long_to_edit_shows_its_first_rows(user):
    def cut_short(route):
        route.fulfill(json=route.fetch().json() | {"isWhole": False, "isEditable": False})

    user.page.route("**/call/list_table", cut_short)
    opens_list(user, "huge.txt", PAIRS).sees("The first 2 rows")
    expect(user.field("Word, row 1")).not_to_be_editable()
    expect(user.button("Drop row 1")).to_have_count(0)


def test_a_question_stays_through_an_edit_and_stops_the_puzzle_until_it_is_answered(user):
    pastes(user, TWO_LINES).field("Word, row 2").fill("rennen")
    submits(user, "r")
    user.sees("Answer this first")
    assert user.studio.names == ["clues.csv"]
    user.button("It is right as shown").click()
    expect(user.button("It is right as shown")).to_have_count(0)
    makes(user, "nn")
    user.saved(name="puzzle.txt")
    assert list(clues_in(user, "words-corrected.csv"))[:3] == ["to run", "rennen", "to go"]


def test_a_reading_that_no_option_gives_is_confirmed_by_a_copy(user):
    def without_options(route):
        table = route.fetch().json()
        route.fulfill(json=table | {"question": table["question"] | {"confirmation": None}})

    user.studio.write("verbs.txt", TWO_LINES)
    user.page.route("**/call/list_table", without_options)
    user.open_puzzle("d.g\n", "list: verbs.txt\n").button("Word lists…").click()
    user.button("Drop row 2").click()
    user.button("Use these words").click()
    user.sees("Answer this first")
    user.button("It is right as shown").click()
    user.button("Use these words").click()
    user.saved(lambda puzzle: puzzle.lists[0].name == "verbs-corrected.csv")
    assert list(clues_in(user, "verbs-corrected.csv"))[:2] == ["to run", "to go"]


def test_a_button_of_the_question_pairs_the_lines_and_makes_no_copy(user):
    opens_list(user, "verbs.txt", TWO_LINES).button("Read as “Word and clue on two lines”").click()
    user.sees_column("clue", "laufen", "gehen", "das Haus", "essen", "der Hund")
    makes(user, "r")
    [listed] = user.saved(name="puzzle.txt").lists
    assert (listed.name, listed.reading.format) == ("verbs.txt", "alternating")


def test_two_lines_keep_in_step_around_a_word_without_a_partner(user):
    text = "cat\nA pet that purrs\nowl\ndog\nA pet that barks\nbee\nAn insect that hums\n"
    pastes(user, text).field("Each word and its clue take two lines").check()
    user.sees_column("clue", "A pet that purrs", "", "A pet that barks", "An insect that hums")
    user.sees("has no second line")


def test_a_swap_keeps_words_that_were_lined_up_with_tabs_and_can_be_taken_back(user):
    pastes(user, "cat\t\t\tkat\nelephant\tolifant\nhorse\t\tpaard\ndog\t\t\thond\n")
    user.field("Column 2").select_option("Word")
    user.sees_column("word", "kat", "olifant", "paard", "hond")
    user.button("Reset the columns").click()
    user.sees_column("word", "cat", "elephant", "horse", "dog")


def test_pairs_side_by_side_are_swapped_together_and_skipped_as_a_whole(user):
    pastes(user, "word,clue,word,clue\ncat,kat,dog,hond\n").field("Column 4").select_option("Word")
    user.sees_column("word", "kat", "hond")
    user.field("Column 1").select_option("Skip")
    user.sees_column("word", "hond")


def test_words_that_a_page_of_the_last_release_held_are_taken_up(user):
    key = f"studio:pasted:{user.studio.folder.resolve()}"
    user.visit().page.evaluate(
        "([key, text]) => localStorage.setItem(key, JSON.stringify(text))", [key, PAIRS]
    )
    expect(user.visit("new").page.locator("textarea")).to_have_value(PAIRS)


def test_a_refused_file_does_not_keep_the_others_out(user, write):
    user.visit("new").drop_the_language()
    user.page.locator("[type=file]").set_input_files([write("empty.txt", "\n"), write("pets.txt", PAIRS)])
    user.sees("the word list is empty")
    user.sees_column("word", "cat", "dog")
    assert user.studio.names == ["clues.csv", "pets.txt"]


def test_the_list_of_an_open_puzzle_is_corrected(user):
    user.studio.write("pets.txt", "cat\ncot\n")
    user.open_puzzle("c.t\n", "list: pets.txt\n").sees_verdict("multiple")
    user.button("Word lists…").click()
    user.field("Word, row 1").fill("slip")
    user.keyboard.press("Escape")
    user.button("Drop row 2").click()
    user.button("Use these words").click()
    user.sees_verdict("unique")
    user.saved(lambda puzzle: [listed.name for listed in puzzle.lists] == ["pets-corrected.csv"])
    assert filippine.solve(user.studio.folder / "garden.txt").verdict == "unique"


@pytest.mark.parametrize("lang", ["en", "nl"])
def test_the_table_fits_a_phone(user, lang):
    user.page.set_viewport_size({"width": 360, "height": 700})
    pastes(user, PETS).switches_to(lang)
    user.sees_column("word", "cat", "dog", "hare")
    for part in ("main", ".list-table"):
        assert user.page.locator(part).evaluate("part => part.scrollWidth - part.clientWidth") == 0


@pytest.mark.parametrize(
    "breakage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError'); }",
        "Storage.prototype.setItem = Storage.prototype.getItem = Storage.prototype.removeItem = undefined",
    ],
    ids=["full", "off"],
)
def test_a_draft_that_the_browser_cannot_store_is_warned_of_until_a_puzzle_has_it(user, breakage):
    asks_before_leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    user.visit().page.evaluate(f"() => {{ {breakage} }}")
    pastes(user, PAIRS).field("Clue, row 1").fill("It meows")
    user.sees("storage is full or switched off")
    user.visit()
    assert user.page.evaluate(asks_before_leaving)
    user.visit("new").sees_column("clue", "It meows", "It barks")
    makes(user, "ao")
    expect(user.page.get_by_text("storage is full")).to_have_count(0)
    assert not user.page.evaluate(asks_before_leaving)
