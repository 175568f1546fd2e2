from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.decoding.files import from_text
from filippine.formats.puzzle_file import read_puzzle
from filippine_models.rules import Reading
from tests.support import lines, real_words
from tests.twin import Case

small_lists = st.lists(st.text("abcé", min_size=2, max_size=4), min_size=1, max_size=7, unique=True)
secrets = st.text("abcé", min_size=1, max_size=4)


def as_case(made, words):
    rows = read_puzzle(from_text(made.text, "made"), Reading(), {}).puzzle.rows
    cells = tuple(tuple(cell.given or cell.number for cell in row.cells) for row in rows)
    return Case(tuple(words), cells, tuple([cell.marked for cell in row.cells].index(True) for row in rows))


def width_of(case):
    return max(case.marks) + max(len(row) - mark for row, mark in zip(case.rows, case.marks, strict=True))


def can_cover(secret, words, width):
    def fits(word, letter, before):
        return any(
            own == letter and at <= before and len(word) - at <= width - before for at, own in enumerate(word)
        )

    return any(
        all(fits(word, letter, before) for word, letter in zip(chosen, secret, strict=True))
        for chosen in permutations(words, len(secret))
        for before in range(width)
    )


@given(secrets, small_lists, st.integers(0, 99), st.sampled_from([None, 3, 4]), st.integers(0, 3))
def test_a_puzzle_is_made_whenever_one_exists(secret, words, seed, width, numbers):
    if not can_cover(secret, words, width or 8):
        with pytest.raises(filippine.ImpossibleError):
            filippine.make(secret, words, seed=seed, width=width)
        return
    made = filippine.make(secret, words, seed=seed, width=width, numbers=numbers)
    case = as_case(made, words)
    assert made.words in case.fills()
    assert case.secret(made.words) == secret
    assert width_of(case) <= (width or 8)


@given(secrets, small_lists, st.integers(0, 99), st.sampled_from([None, 0, 2]))
def test_unique_agrees_with_the_twin(secret, words, seed, numbers):
    words = [*words, "abcé", "écba", "baéc", "cabé"]
    made = filippine.make(secret, words, seed=seed, numbers=numbers, unique=True)
    case = as_case(made, words)
    assert case.fills() == [made.words]
    assert filippine.solve(made.text, words).secret == secret
    for r, row in enumerate(case.rows):
        for c in (c for c, cell in enumerate(row) if isinstance(cell, str)):
            without = (*case.rows[:r], (*row[:c], None, *row[c + 1 :]), *case.rows[r + 1 :])
            assert len(replace(case, rows=without).fills()) > 1


def test_a_seed_gives_this_puzzle_everywhere():
    words = [
        first + vowel + last for first in "bcdfhlmnprst" for vowel in ("a", "ea", "oo") for last in "dmnpt"
    ]
    assert filippine.make("open", words, seed=1, numbers=2).text == lines(
        ".[1][*1][2]", "  [*2][1][1].", " .*.[2]", "  *[1][1][2]", "answers: loop,pood,ceap,noop"
    )


def test_clues_phrases_and_a_sentence_survive():
    table = lines("word;clue", "ice cream;Cold # sweet", "hat;On a head", "toast;<b>Bread</b>", "ijs;Koud")
    made = filippine.make("Hi, o!", table, seed=0, title="Mix", lang="nl", show_secret=True)
    result = filippine.solve(made.text, table)
    assert (result.title, result.secret, result.verdict) == ("Mix", "hio", "unique")
    assert [row.clue for row in result.rows] == ["On a head", "Cold # sweet", "<b>Bread</b>"]
    assert result.rows[1].pattern == "[*i].. ....."


@pytest.mark.parametrize("seed", range(5))
def test_taste(seed):
    ranked = real_words("en", 6000)
    scored = lines(*(f"{word};{len(ranked) - rank}" for rank, word in enumerate(ranked)))
    made = filippine.make("government", scored, seed=seed, min_length=5, max_length=9, pins={2: "Dollar"})
    assert made.words[1] == "dollar"
    assert all(5 <= len(word) <= 9 and not word.startswith("gover") for word in made.words)
    assert all(one[:4] != other[:4] for one, other in combinations(made.words, 2))
    assert sorted(map(ranked.index, made.words))[5] < len(ranked) / 4
    assert width_of(as_case(made, ranked)) <= 11


def test_letters_that_cannot_be_covered_are_named():
    with pytest.raises(filippine.ImpossibleError) as caught:
        filippine.make("qoozc", ["dog", "cat"])
    assert '"q" and "z"' in str(caught.value)
    assert '2 rows need "o"' in str(caught.value)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pins": {3: "cat"}}, "has 2 rows"),
        ({"pins": {1: "dog"}}, 'no "a"'),
        ({"pins": {1: "ant"}}, "not in the word list"),
        ({"pins": {1: "cat", 2: "cat"}}, "another row"),
        ({"title": "caf\udce9"}, "lost a letter"),
        ({"min_length": 5, "max_length": 4}, "minimum"),
    ],
)
def test_bad_wishes(options, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.make("at", ["cat", "dog", "hat"], **options)


def test_out_of_time_nothing_is_claimed():
    with pytest.raises(filippine.OutOfTimeError):
        filippine.make("at", ["cat", "hat"], unique=True, timeout=0)
