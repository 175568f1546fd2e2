"""The built-in words and clues, and the accents of a teacher's own words."""

import pytest
from playwright.sync_api import expect

import filippine
from filippine.meaning.built_in import clued_words, sayings
from tests.studio.support import CLUES

VOCABULARY = "schön - beautiful\nTür - door\nHaus - house\nSonne - sun\n"
BIRTHDAY = (
    "lang: en\nlist: party.txt\n*....\n*...\n*.....  # Mine\n*......\nanswers: horse, John, monkey, kitchen\n"
)


def puzzle_in(snapshot):
    return filippine.read_puzzle(filippine.Text(snapshot["text"]))


def test_a_level_a_topic_and_a_saying_give_a_finished_puzzle(user):
    user.page.set_viewport_size({"width": 1280, "height": 720})
    user.visit("new")
    # The verdict would index every word of the language.
    user.page.route("**/call/{verdict,alternatives,clue_origins}", lambda route: None)
    for menu, value in {"Language": "nl", "Difficulty": "easy", "Topic": "animals"}.items():
        user.page.get_by_role("combobox", name=menu, exact=True).select_option(value)
    suggestions = user.page.locator(".suggestions").get_by_role("button")
    expect(suggestions.last).to_be_in_viewport(ratio=1)
    assert suggestions.first.inner_text() in {each.text for each in sayings("nl") if "animals" in each.topics}
    suggestions.first.click()
    puzzle = user.saved(name="puzzle.txt")
    ours = {(word.word, word.clue): word for word in clued_words("nl")}
    words = [ours[word, row.clue] for word, row in zip(puzzle.answers, puzzle.rows, strict=True)]
    assert sum("animals" in word.topics and word.level == "easy" for word in words) > len(words) / 2
    assert [listed.name for listed in puzzle.lists] == ["clues:nl", "wordfreq:nl"]


def test_the_words_of_earlier_puzzles_are_avoided(studio):
    fields = {"secret": "ear", "lists": [{"name": "clues.csv"}], "seed": 1}
    first = studio.call("make", **fields)
    studio.write("monday.txt", first["text"])
    earlier = set(puzzle_in(first).answers)
    assert not earlier & set(puzzle_in(studio.call("make", **fields)).answers)
    offers = studio.call("alternatives", text=CLUES + "*....\nanswers: eagle\n", row=1)["offers"]
    assert earlier >= {offer["word"] for offer in offers[-2:]}


def test_own_words_get_our_clues_only_on_request(user):
    user.studio.write("party.txt", "horse\nJohn\nmonkey\nkitchen\n")
    user.open_puzzle(BIRTHDAY, "").sees("3 rows have no clue.")
    user.button("Suggest a clue").click()
    user.page.get_by_role("button", name="built-in").click()
    user.sees("2 rows have no clue.")
    user.button("Fill in our clues").click()
    user.sees("We have no clue for row 2")
    expect(user.page.locator(".origin")).to_have_text(["built-in", "", "yours", "built-in"])
    ours = {word.word: word.clue for word in clued_words("en")}
    clues = [row.clue for row in user.saved(lambda puzzle: puzzle.rows[3].clue).rows]
    assert clues == [ours["horse"], None, "Mine", ours["kitchen"]]


def test_a_vocabulary_list_keeps_its_accents_until_the_teacher_objects(user):
    user.visit("new").page.locator("textarea").fill(VOCABULARY)
    expect(user.field("Keep accents, as in schön")).to_be_checked()
    user.field("Secret").fill("Cut")
    user.keyboard.press("Enter")
    user.sees_word(1, "SCHÖN")
    user.button("Word lists…").click()
    user.field("Keep accents, as in schön").uncheck()
    user.button("Use these words").click()
    user.sees_word(1, "SCHON")
    user.button("Word lists…").click()
    expect(user.field("Keep accents, as in schön")).not_to_be_checked()


@pytest.mark.parametrize("gaps", [False, True])
def test_an_umlaut_can_become_two_cells_later_on(studio, gaps):
    studio.write("week.txt", VOCABULARY)
    words = {"lists": [{"name": "week.txt"}], "lang": "de"}
    made = studio.call("make", secret="Cut", keeps_accents=True, gaps=gaps, **words)
    assert [len(row.cells) for row in puzzle_in(made).rows] == [5, 4, 3]
    changed = puzzle_in(studio.call("set_lists", text=made["text"], keeps_accents=False, **words))
    assert (changed.answers, [len(row.cells) for row in changed.rows]) == (
        ("schön", "Haus", "Tür"),
        [6, 4, 4],
    )


@pytest.mark.parametrize("place", ["new", "puzzle/garden.txt/make", "puzzle/garden.txt/publish"])
def test_a_phone_needs_no_scrolling_sideways(user, place):
    user.page.set_viewport_size({"width": 390, "height": 800})
    page = user.open_puzzle().visit(place).at_rest()
    assert (
        page.evaluate("[...document.querySelectorAll('html, main')].map((each) => each.scrollWidth)")
        == [390] * 2
    )
