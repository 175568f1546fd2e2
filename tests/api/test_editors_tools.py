"""Edits by hand, outlines, versions and the review: what an application for makers calls."""

import random
from dataclasses import replace

import pytest

import filippine
from filippine import (
    InputError,
    Lexicon,
    Text,
    analyse_made,
    give_letter,
    grid_data,
    grid_files,
    is_puzzle,
    languages,
    number_cell,
    outline,
    review,
    versions_of,
)
from filippine.compose.words.chooser import WordChooser
from filippine.inputs.combined_lists import combine
from filippine.lexicon import merge_cache
from filippine_models.making import Remark
from tests.support import EXAMPLES

CLUES = EXAMPLES / "clues.csv"
PETS = ["*..  # It purrs", ".*.  # It barks", "*... # It stings", "answers: cat, dog, wasp"]


def numbers(puzzle):
    return [[cell.number for cell in row.cells] for row in puzzle.rows]


def test_a_letter_is_given_and_taken_back():
    given = give_letter(PETS, 3, 2)
    assert [cell.given for cell in given.rows[2].cells] == [None, "a", None, None]
    assert give_letter(given, 3, 2, given=False) == filippine.read_puzzle(PETS)


def test_a_letter_gets_the_number_that_it_has_elsewhere():
    numbered = number_cell(number_cell(number_cell(PETS, 1, 2), 2, 1), 3, 2)
    assert numbers(numbered) == [[None, 1, None], [2, None, None], [None, 1, None, None]]
    assert numbers(number_cell(numbered, 2, 1, None))[1] == [None] * 3
    assert numbers(number_cell(numbered, 2, 1, 40))[1] == [40, None, None]


@pytest.mark.parametrize(
    ("puzzle", "place", "cause"),
    [
        (["*1.", ".*.", "answers: cat, dog"], (2, 1, 1), 'number 1 stands for "a", and this cell holds "d"'),
        (["numbers: distinct", "*1.", "*...", "answers: cat, wasp"], (2, 2, 5), "has a number already"),
        (["read: numbers", ".1.", "2..", "answers: cat, dog"], (2, 3, 3), "would change the secret"),
        (PETS, (1, 4, 1), "there is no cell 4 in row 1"),
        (PETS, (0, 1, 1), "there is no cell 1 in row 0"),
        (PETS[:3], (1, 1, 1), "has no answers saved"),
    ],
)
def test_a_number_that_would_be_untrue_is_refused(puzzle, place, cause):
    with pytest.raises(InputError, match=cause):
        number_cell(puzzle, *place)


def test_the_review():
    puzzle = ["*..  # A cat's name", ".*.", "*", "*... # It stings", "answers: cat, dog, w, wasp"]
    earlier = {"monday": filippine.read_puzzle(["*...", "*", "answers: WASP, w"])}
    assert review(puzzle, earlier) == (
        Remark(1, "gives away"),
        Remark(2, "no clue"),
        Remark(3, "no word"),
        Remark(4, "used before", ("monday",)),
    )
    assert review(PETS) == ()


def test_an_unlisted_answer_never_lets_another_word_pass_for_the_only_fill():
    puzzle = ["c*.", "answers: cut"]
    assert filippine.solve(puzzle, ["cat"]).verdict == "unique"
    analysis = analyse_made(puzzle, ["cat"])
    assert (analysis.verdict(), [listed.words for listed in analysis.lists]) == ("multiple", [1, 1])
    assert analyse_made(["c*t = cut", "answers: cut"], ["cat", "cut"]).verdict() == "multiple"
    assert analyse_made(["*. .", "answers: so a"], ["soa", "it b"]).verdict() == "multiple"


def test_a_word_bank_is_the_only_list():
    assert analyse_made("cat\n\nbank: shown\n*..\nanswers: cat\n", ["cat", "cow"]).verdict() == "unique"


def test_an_outline_has_a_gap_where_no_word_has_the_letter():
    puzzle = outline("Zoo 2!", ["worm", "snail"])
    assert sorted(puzzle.answers) == ["o", "worm", "z"]
    assert puzzle.phrase == "... 2!"
    assert outline("xx", ["worm"]).answers == ("x", "x")
    with pytest.raises(InputError, match="no letters"):
        outline("?!", ["worm"])


def test_another_secret_keeps_the_rows_that_it_shares():
    old = filippine.make("garden", CLUES, seed=1, numbered=50, title="Out").puzzle
    old = replace(old, rows=(*old.rows[:-1], replace(old.rows[-1], clue="My own clue")))
    old = give_letter(old, 3, 1)
    new = outline("wardens", CLUES, like=old)
    assert new.answers[1:6] == old.answers[1:]
    assert (new.title, new.rows[5].clue) == ("Out", "My own clue")
    assert new.rows[2].cells[0].given == old.rows[2].cells[0].given is not None
    assert new.numbered
    assert outline("mmm", CLUES, like=old).numbered
    assert "".join(grid_data(new)["rows"][r]["cells"][c]["answer"] for r, c in new.secret) == "WARDENS"


def test_a_word_bank_follows_the_secret_unless_there_are_gaps():
    banked = filippine.make("rose", CLUES, seed=1, word_bank=True)
    assert len(outline("roses", CLUES, like=banked).word_list.split()) >= 5
    assert outline("rose zz", CLUES, like=banked).word_list is None


def test_decoys_outlast_a_new_secret_and_each_version_has_as_many():
    banked = filippine.make("rose", CLUES, seed=1, word_bank=True, decoys=3).puzzle
    decoys = set(banked.word_list.splitlines()) - set(banked.answers)
    assert set(outline("ros", CLUES, like=banked).word_list.splitlines()) == {*banked.answers[:3], *decoys}
    versions = versions_of(banked, CLUES, count=3, seed=1)
    assert [len(each.word_list.splitlines()) for each in versions] == [7] * 3


def test_an_outline_gives_up_on_a_letter_once(monkeypatch):
    searches, choose = [], WordChooser.choose
    monkeypatch.setattr(WordChooser, "choose", lambda *given: searches.append(given) or choose(*given))
    assert sorted(outline("w" * 30, ["worm"]).answers) == [*"w" * 29, "worm"]
    assert len(searches) == 2


def test_versions_start_with_the_puzzle_and_take_after_it():
    first = filippine.read_puzzle(
        ["title: Ours", "*..... # Typed here", ".*... # Slow", "*... # Mine", "answers: zinnia, snail, worm"]
    )
    versions = versions_of(first, CLUES, count=4, seed=1)
    assert versions[0] == first
    assert len({version.answers for version in versions}) == 4
    assert {(version.title, version.rows[0].clue) for version in versions} == {("Ours", "Typed here")}
    assert versions == versions_of(first, CLUES, count=4, seed=1)


def test_combined_lists_keep_their_own_columns_and_are_indexed_once():
    read = []
    backwards = Lexicon(
        Text("purrs,cat\nbarks,dog\n"), columns="clue,word", progress=lambda *at: read.append(at)
    )
    forwards = Lexicon(Text("cow,moos\nhen,clucks\n"), columns="word,clue")
    assert filippine.match("...", backwards).count == 2
    read.clear()
    assert filippine.match("...", combine(backwards, forwards)).words == ("cat", "dog", "cow", "hen")
    assert read == []


def test_what_one_lexicon_excludes_is_left_out_of_all():
    pets, farm = Lexicon(["cat", "dog"], exclude=["dog", "cow"]), Lexicon(["cow", "hen"])
    assert filippine.match("...", combine(pets, farm)).words == ("cat", "hen")
    assert filippine.match("...", combine(farm, pets)).words == ("hen", "cat")
    with pytest.raises(InputError, match="only excludes"):
        filippine.match("...", combine(farm, Lexicon(exclude=["cow"])))


def test_a_combined_lexicon_tells_each_lists_minimum_score():
    scored = Lexicon(Text("cat;50\ndog;10\n"), min_score=20)
    found = filippine.match("...", combine(scored, Lexicon(["hen"])))
    assert [listed.min_score for listed in found.lists] == [20, None]


@pytest.mark.parametrize("seed", range(30))
def test_combined_lexicons_equal_one_with_all_their_lists(seed):
    dice = random.Random(seed)

    def words(letters):
        lengths = dice.sample(range(2, 6), 2)
        return ["".join(dice.choices(letters, k=dice.choice(lengths))) for _ in range(12)]

    lists = [words("ghi"), words("hig"), words("hijklmnop"), words("gz")]
    barred = [[words("ghi")] if dice.random() < 0.4 else [] for _ in range(3)]
    parts = [
        Lexicon(*own, exclude=[Text("\n".join(each) + "\n") for each in out])
        for own, out in zip([lists[:2], lists[2:3], lists[3:]], barred, strict=True)
    ]
    plain = Lexicon(*lists, exclude=[Text("\n".join(each) + "\n") for out in barred for each in out])
    for lexicon in (combine(*parts), combine(combine(*parts[:2]), parts[2])):
        for length in range(2, 6):
            assert filippine.match("." * length, lexicon).words == filippine.match("." * length, plain).words
        grid = ["1.", ".1.", "2..1", "2...."]
        assert filippine.Analysis(grid, lexicon).count() == filippine.Analysis(grid, plain).count()


def test_words_stay_excluded_unless_one_is_an_answer():
    lexicon = Lexicon(["cat", "cot"], exclude=["cat", "cot"])
    for answer, verdict, roles in [("cut", "unique", ["exclude"]), ("cot", "multiple", [])]:
        analysis = analyse_made(["c*.", f"answers: {answer}"], lexicon)
        assert analysis.verdict() == verdict
        assert [listed.role for listed in analysis.lists] == ["words", "words", *roles]


def test_unlisted_answers_are_merged_once_and_only_with_words_of_their_length(monkeypatch):
    merged, load = [], merge_cache.load
    monkeypatch.setattr(merge_cache, "load", lambda *given: merged.append(given[2]) or load(*given))
    lexicon = Lexicon(["cat", "wasp"], ["dog", "worm"])
    analyse_made(["c*.", "*...", "answers: cut, wasp"], lexicon).verdict()
    assert sorted(merged) == [3, 3, 4]
    assert analyse_made(["cu*", "*a..", "answers: cut, wasp"], lexicon).verdict() == "unique"
    assert sorted(merged) == [3, 3, 4]
    assert analyse_made(["c*.", "*a..", "answers: cot, wasp"], lexicon).verdict() == "multiple"


def test_what_a_page_of_ones_own_needs():
    assert (grid_files() / "view.js").is_file()
    assert {"en", "nl"} <= set(languages())
    with pytest.raises(InputError, match="does not fit row 1"):
        grid_data(["*..", "answers: wasp"])


@pytest.mark.parametrize(
    ("content", "verdict"),
    [(b"c.t\nd.g\n", True), (b"*..\n*[.\nanswers: a, b\n", True), (b"cat\ndog\n", False), (b"", False)],
)
def test_puzzles_are_told_from_lists(content, verdict):
    assert is_puzzle(content) is verdict
