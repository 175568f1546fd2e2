"""Patterns and lists are spelled alike, and saved puzzles keep their cells."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.spelling.speller import speller_for
from filippine_models.rules import Rules
from tests.support import lines


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("ro", "şarpe", "ȘARPE"),
        ("ar", "كَتَبَ", "كتب"),
        ("ar", "كتـــب", "كتب"),
        ("fa", "كتابي", "کتابی"),
        ("ja", "きょう", "キヨウ"),
    ],
)
def test_either_spelling_finds_the_other(lang, one, other):
    assert filippine.match(one, [other], lang=lang).words == (other,)
    assert filippine.match(other, [one], lang=lang).words == (one,)


@given(
    st.sampled_from(["ar", "fa", "ur", "ja", "ro", "sh"]),
    st.lists(st.sampled_from([*"كکيأـﻻﻛﹱきょキーｰ㌔゛şșljdžǉ .", "كَ", "ـُ", "ｶﾞ"])).map("".join),
)
def test_a_language_without_digraphs_spells_with_as_many_cells_as_no_language(lang, word):
    assert len(speller_for(Rules(lang)).cells(word)) == len(speller_for(Rules()).cells(word))


@pytest.mark.parametrize(
    ("lang", "row", "word"),
    [
        ("ar", "[كَ][ـ].*", "كَـتَب"),
        ("ja", "キ[ャ]ー*", "キャーだ"),
        ("ro", "ş...*", "şarpe"),
        ("sh", "lj...*", "ljubav"),
    ],
)
def test_a_saved_puzzle_still_fits(lang, row, word):
    result = filippine.solve(lines(f"lang: {lang}", row, f"answers: {word}"), [word])
    assert (result.verdict, result.warnings) == ("unique", ())


def test_a_puzzle_drops_tatweel_when_it_ignores_signs():
    assert filippine.solve("lang: ar\n...\n", ["كتـب"]).verdict == "none"
    assert filippine.solve("lang: ar\n...\n", ["كتـب"], signs="ignore").verdict == "unique"
    assert filippine.match("....", ["كتـب"], lang="ar", signs="keep").count == 1


def test_japanese_is_drawn_in_katakana():
    speller = speller_for(Rules("ja"))
    assert "".join(map(speller.capital, speller.cells("きょうコーヒー猫"))) == "キヨウコーヒー猫"


@pytest.mark.parametrize(
    ("lang", "pattern", "word", "advice"),
    [
        ("nl", "wijnk.lder", "wijnkelder", "w[ij]nk.lder"),
        ("nl", "[ij]svrIJ", "ijsvrij", "[ij]svr[IJ]"),
        ("hr", "ljublj.nje", "ljubljenje", "[lj]ub[lj].[nj]e"),
    ],
)
def test_match_explains_a_digraph_that_was_typed_apart(lang, pattern, word, advice):
    (warning,) = filippine.match(pattern, [word], lang=lang).warnings
    assert advice in warning
    assert filippine.match(advice, [word], lang=lang).words == (word,)


@pytest.mark.parametrize(("pattern", "lang"), [("fiji", "nl"), ("w[ij]k", "nl"), ("wijk", "en")])
def test_match_explains_nothing_otherwise(pattern, lang):
    assert filippine.match(pattern, ["Fiji"], lang=lang).warnings == ()
