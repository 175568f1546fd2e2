"""Word banks, versions and secrets."""

from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import filippine
from tests.compose.support import EVERY_LETTER, GARDEN, as_case, few, secrets, seeds, small_lists
from tests.support import lines


@few
@given(secrets, small_lists, seeds, st.integers(0, 3), st.booleans())
def test_a_word_bank_is_unique_by_brute_force_and_needs_each_letter(secret, words, seed, decoys, edit):
    words = list(dict.fromkeys([*words, *EVERY_LETTER, "éabc"]))
    made = filippine.make(secret, words, seed=seed, word_bank=True, decoys=decoys)
    if edit:
        made = filippine.remake(made.text, words, reroll=[1], seed=seed)
    bank = filippine.read_puzzle(made.text).word_list.split()
    case = as_case(made, bank)
    assert case.fills() == [made.words]
    assert filippine.solve(made.text).verdict == "unique"
    assert made.proven_unique
    assert not made.puzzle.numbered
    if edit:
        return
    assert len(bank) == min(len(secret) + decoys, len(words))
    for r, row in enumerate(case.rows):
        for c in (c for c, cell in enumerate(row) if cell):
            without = (*case.rows[:r], (*row[:c], None, *row[c + 1 :]), *case.rows[r + 1 :])
            assert len(replace(case, rows=without).fills()) > 1


def test_decoys_are_as_long_as_the_answers():
    made = filippine.make("a", ["cat", "dog", "horse", "mouse"], word_bank=True, decoys=1)
    assert made.text.splitlines()[:4] == ["cat", "dog", "", "bank: shown"]


@pytest.mark.parametrize(
    "words",
    [["646162", "626164"], ["a,b", "b,a"], ["#ab", "a;1"], ["word", "clue"], ["Hafen, der", "big (adj.)"]],
)
def test_words_that_could_pass_for_something_else_are_saved_as_words(words):
    pins = dict(enumerate(words, 1))
    secret = "".join(word[-2] if word[-2].isalnum() else word[0] for word in words)
    made = filippine.make(secret, words, pins=pins, word_bank=True, signs="keep")
    result = filippine.solve(made.text)
    assert (result.verdict, [row.word for row in result.rows]) == ("unique", words)


def test_a_word_bank_can_be_added_and_taken_away():
    made = filippine.make("garden", GARDEN, seed=1)
    banked = filippine.remake(made, word_bank=True)
    assert (banked.words, banked.puzzle.word_list.split("\n")[:6]) == (made.words, sorted(made.words))
    plain = filippine.remake(banked, word_bank=False).puzzle
    assert (plain.word_bank, plain.word_list) == (False, None)


@few
@given(
    st.text("abc", min_size=1, max_size=3), st.sets(st.text("abc", min_size=2, max_size=3), max_size=3), seeds
)
def test_there_are_as_many_versions_as_choices_of_words(secret, words, seed):
    words = sorted({*words, "abcc"})
    choices = {
        choice
        for choice in permutations(words, len(secret))
        if all(letter in word for letter, word in zip(secret, choice, strict=True))
    }
    assume(choices)
    made = filippine.make_versions(secret, words, count=len(choices), seed=seed)
    assert {each.words for each in made} == choices
    with pytest.raises(filippine.ImpossibleError, match=f"only {len(choices)} version"):
        filippine.make_versions(secret, words, count=len(choices) + 1, seed=seed)


def test_a_seed_gives_the_same_versions_and_neighbours_differ():
    made = filippine.make_versions("rose", GARDEN, count=6, seed=3, numbered=50)
    assert made == filippine.make_versions("rose", GARDEN, count=6, seed=3, numbered=50)
    assert made[0] == filippine.make("rose", GARDEN, seed=3, numbered=50)
    assert not set(made[0].words) & set(made[1].words)


def test_secrets_can_be_made_and_the_longest_come_first():
    found = filippine.secrets(GARDEN, limit=8, width=9)
    assert (found.lang, len(found.phrases)) == ("en", 8)
    sizes = [len(filippine.make(secret, GARDEN, width=9).words) for secret in found.phrases]
    assert max(sizes) >= 8


def test_the_users_phrases_keep_their_place():
    phrases = lines("Go, 40!", "Quiz time", "Red rose")
    found = filippine.secrets(GARDEN, phrases=phrases, limit=3).phrases
    assert found[:2] == ("Red rose", "Go, 40!")


def test_without_a_language_a_list_spells_its_own_words():
    found = filippine.secrets(["xq", "qz", "zx", "xyz"])
    assert (found.phrases, found.lang) == (("xq", "qz", "zx"), None)


def test_a_failure_names_a_few_secrets():
    with pytest.raises(filippine.ImpossibleError) as caught:
        filippine.make("quiz", GARDEN)
    assert f'such as "{filippine.secrets(GARDEN).phrases[0]}"' in str(caught.value)
