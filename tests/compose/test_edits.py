from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.lexicon.merged_index import MergedIndex
from tests.compose.support import (
    EVERY_LETTER,
    GARDEN,
    as_case,
    clues_of,
    few,
    groups_of,
    numbers_are_true,
    secrets,
    seeds,
    small_lists,
)
from tests.support import lines, real_words

CLUED = filippine.Lexicon(
    lines("word,clue", *(f"{word},No. {at}" for at, word in enumerate(real_words("en", 300))))
)
MANY = ["".join(start) + "o" * more for start in product("bdk", repeat=6) for more in range(8)]
"""Too many to have been picked by hand."""
FILLER = filippine.Lexicon(MANY)
SECRET = "the old road"
rows = st.integers(1, 10)
numberings = st.sampled_from(
    [{}, {"numbers": 5}, {"numbered": 70}, {"numbered": 30, "show_secret": True}, {"numbered": 100}]
)


def shape(row):
    """All but its indent and its numbers."""
    return replace(row, indent=0, cells=tuple(replace(cell, number=None) for cell in row.cells))


def is_as_in_a_newspaper(made):
    groups = groups_of(made).values()
    are_small = all(2 <= len({row for row, _ in group}) == len(group) <= 4 for group in groups)
    return are_small and {row for group in groups for row, _ in group} == set(range(len(made.words)))


def share_of(made):
    return 100 * sum(map(len, groups_of(made).values())) / len("".join(made.words))


@few
@given(seeds, numberings, st.sets(rows, max_size=4), rows, st.booleans())
def test_an_edit_leaves_the_other_rows_alone_and_the_numbers_true(seed, numbering, reroll, pinned, distinct):
    before = filippine.make(SECRET, CLUED, seed=seed, title="Mine", distinct_numbers=distinct, **numbering)
    pin, reroll = f"un{before.secret[pinned - 1]}isted", reroll - {pinned}
    after = filippine.remake(before.puzzle, CLUED, reroll=reroll, pins={pinned: pin}, seed=seed)
    for number, (old, new) in enumerate(zip(before.words, after.words, strict=True), 1):
        assert (old != new) == (number == pinned or number in reroll)
        if old == new:
            assert shape(after.puzzle.rows[number - 1]) == shape(before.puzzle.rows[number - 1])
    assert (after.words[pinned - 1], after.phrase, after.puzzle.title) == (pin, SECRET, "Mine")
    assert len(set(after.words)) == 10
    assert numbers_are_true(after)
    if distinct:
        assert len({group[0][1] for group in groups_of(after).values()}) == len(groups_of(after))
    elif "numbered" in numbering:
        assert is_as_in_a_newspaper(after)
        assert abs(share_of(after) - share_of(before)) < 20
    assert filippine.read_puzzle(after.text) == after.puzzle


@few
@given(seeds, st.integers(40, 90))
def test_numbers_as_newspapers_set_them(seed, percent):
    made = filippine.make(SECRET, CLUED, seed=seed, numbered=percent)
    assert numbers_are_true(made)
    assert is_as_in_a_newspaper(made)
    assert abs(share_of(made) - percent) <= (4 if percent <= 80 else 10)
    assert list(groups_of(made)) == list(range(1, len(groups_of(made)) + 1))


def test_a_share_that_cannot_be_had_is_named():
    made = filippine.make("ax", ["cat", "box", "fix"], pins={2: "box"}, numbered=70)
    assert made.warnings == (
        "the grid has room to number only 0% of its cells",
        "no number could tie rows 1 and 2 to another",
    )


def test_a_letter_that_is_numbered_everywhere_stays_so():
    made = filippine.make("bct", ["bat", "cab", "tan"], pins={1: "bat", 2: "cab"}, numbers=1)
    assert filippine.remake(made, pins={2: "cabana"}).text.splitlines()[1] == "*[1].[1].[1]"


@few
@given(secrets, small_lists, seeds, st.sampled_from([None, 0, 60]))
def test_an_edit_is_proved_again_on_request(secret, words, seed, numbered):
    words = [*words, *EVERY_LETTER, "éabc"]
    made = filippine.make(secret, words, seed=seed, unique=True)
    assert not filippine.remake(made, words, reroll=[1]).proven_unique
    edited = filippine.remake(made, words, reroll=[1], numbered=numbered, unique=True, seed=seed)
    assert as_case(edited, words).fills() == [edited.words]


def test_rerolled_rows_can_trade_words_and_one_without_a_choice_fails():
    made = filippine.make("ad", ["cat", "dad", "dog"], pins={1: "cat", 2: "dad"})
    assert filippine.remake(made, ["cat", "dad", "dog"], reroll=[1, 2]).words == ("dad", "dog")
    with pytest.raises(filippine.ImpossibleError, match="no other word for row 1"):
        filippine.remake(made, ["cat", "dad", "dog"], reroll=[1])


def test_a_word_shifts_to_its_next_letter_or_to_a_cell():
    made = filippine.make("aa", ["banana", "cat"], pins={1: "banana"}, show_secret=True)
    assert made.text.splitlines()[:2] == ["...[*a]..", "  .[*a]."]
    assert filippine.remake(made, shifts={1: None}).text.splitlines()[:2] == [".....[*a]", "    .[*a]."]
    assert filippine.remake(made, shifts={1: 2}).text.splitlines()[:2] == [".[*a]....", ".[*a]."]


def test_alternatives_come_with_their_clues_and_can_be_pinned():
    made = filippine.make("garden", GARDEN, seed=2)
    found = filippine.alternatives(made, 1, GARDEN)
    assert {each.word for each in found} == {"badger", "hedgehog", "watering can"} - set(made.words)
    for each in found:
        assert clues_of(filippine.remake(made, GARDEN, pins={1: each.word}))[0] == each.clues[0]
    short = filippine.make("e", GARDEN, pins={1: "rake"})
    assert [each.word for each in filippine.alternatives(short, 1, GARDEN, containing="HIV")] == ["beehive"]


def test_a_few_alternatives_take_a_look_at_few_words(monkeypatch):
    looked_at, entry = [], MergedIndex.entry
    monkeypatch.setattr(MergedIndex, "entry", lambda *given: looked_at.append(given) or entry(*given))
    found = filippine.alternatives(["*.", "answers: bd"], 1, FILLER)
    assert len({each.word for each in found}) == 25
    assert all("b" in each.word and 4 <= len(each.word) <= 10 for each in found)
    assert len(looked_at) < 4 * len(found)


@pytest.mark.parametrize("containing", ["", "kdk", "dkdkd", "kkooooo"])
@pytest.mark.parametrize("limit", [3, 25, 400])
def test_alternatives_are_as_many_as_a_plain_scan_finds(containing, limit):
    fitting = {word for word in MANY if "b" in word and containing in word} - {"bd"}
    found = filippine.alternatives(["*.", "answers: bd"], 1, FILLER, limit=limit, containing=containing)
    assert len({each.word for each in found} & fitting) == len(found) == min(limit, len(fitting))


def test_a_typed_puzzle_is_solved_first_and_keeps_its_own_list():
    edited = filippine.remake(lines("cat", "cot", "dog", "bird", "", "c*t = cat", "d*g # Barks"), reroll=[2])
    assert (edited.words, edited.puzzle.word_list.split()) == (("cat", "cot"), ["cat", "cot", "dog", "bird"])


def test_a_given_cell_loses_its_number_with_its_last_partner():
    edited = filippine.remake(lines("[1=c]*.", "[1]*.", "answers: cat, cab"), pins={2: "hat"})
    assert edited.text == lines("c*.", ".*.", "answers: cat,hat")


def test_a_pinned_sign_takes_no_cell():
    edited = filippine.remake(filippine.make("a", ["cat"]), pins={1: "ja!"})
    assert edited.text == lines("signs: ignore", ".*", "answers: ja!")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"reroll": [3]}, "no row 3"),
        ({"reroll": [1], "pins": {1: "bat"}}, "both pinned and rerolled"),
        ({"pins": {1: "hat"}}, "another row has it"),
        ({"pins": {1: "dog"}}, 'no "a"'),
        ({"shifts": {1: None}}, "only in cell 2"),
        ({"shifts": {1: 3}}, "only in cell 2"),
    ],
)
def test_bad_edits(options, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.remake(lines(".*.", "..*", "answers: cat, hat"), ["cat", "hat", "bat"], **options)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lines("...", "answers: cat"), "a puzzle with a secret"),
        (lines(".*."), "several fills"),
        (lines(".*.", ".*.", "answers: cat, cat"), "break the puzzle's own rules"),
    ],
)
def test_puzzles_that_cannot_be_made_unique(text, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.remake(text, ["cat", "hat"], unique=True)


def test_an_edit_that_is_too_wide_says_so():
    with pytest.raises(filippine.ImpossibleError, match="--width 9"):
        filippine.remake(filippine.make("at", ["cat", "hat"]), pins={1: "alphorn"}, width=5)
