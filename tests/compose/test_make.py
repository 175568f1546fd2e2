import sys
from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.messages import Remedy, translate
from tests.compose.support import EVERY_LETTER, GARDEN, as_case, few, secrets, small_lists, width_of
from tests.support import lines, real_words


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


@few
@given(secrets, small_lists, st.integers(0, 99), st.sampled_from([None, 0, 2]))
def test_unique_agrees_with_the_twin(secret, words, seed, numbers):
    words = [*words, *EVERY_LETTER]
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
        " .[1][*1].", "[2][1][1]*", "  .*..", "[2]..*", "answers: hoot,moop,pead,mean"
    )


@pytest.mark.parametrize("seed", range(3))
def test_a_small_list_gives_a_narrow_grid_without_the_words_extra(seed, monkeypatch):
    words = [*real_words("en")[::25], "characteristically", "internationalisation"]
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    made = filippine.make("garden", words, lang="en", seed=seed)
    assert width_of(as_case(made, words)) <= 11
    assert all(4 <= len(word) <= 10 for word in made.words)


@pytest.mark.parametrize("seed", range(3))
def test_a_wider_grid_comes_before_two_words_with_one_stem(seed):
    assert "photosynthesis" in filippine.make("pp", ["plant", "plants", "photosynthesis"], seed=seed).words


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
    assert '"q" or "z"' in str(caught.value)
    assert '2 rows need "o"' in str(caught.value)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"pins": {3: "cat"}}, "has 2 rows"),
        ({"pins": {1: "dog"}}, 'no "a"'),
        ({"pins": {1: "cat", 2: "cat"}}, "another row"),
        ({"title": "caf\udce9"}, "lost a letter"),
        ({"numbers": 2, "numbered": 50}, "either"),
        ({"numbered": 101}, "0 to 100"),
        ({"numbered": 0.7}, "give 70"),
        ({"decoys": 2}, "try --word-bank"),
        ({"difficulty": "easy"}, "--lang"),
        ({"difficulty": "tough", "lang": "en"}, "easy, medium and hard"),
        ({"thesaurus": "missing.dat"}, "missing.dat"),
        ({"min_length": 5, "max_length": 4}, "minimum"),
    ],
)
def test_bad_wishes(options, cause):
    with pytest.raises(filippine.InputError, match=cause):
        filippine.make("at", ["cat", "dog", "hat"], **options)


def test_out_of_time_nothing_is_claimed():
    with pytest.raises(filippine.OutOfTimeError):
        filippine.make("at", ["cat", "hat"], unique=True, timeout=0)


@pytest.mark.parametrize(
    ("function", "arguments", "keyword"),
    [
        (filippine.make, ["at"], "numberd"),
        (filippine.make, ["at"], "reroll"),
        (filippine.remake, [["*..", "answers: cat"]], "print_missing"),
        (filippine.alternatives, [["*..", "answers: cat"], 1], "title"),
        (filippine.clues_for, ["cat"], "seed"),
        (filippine.secrets, [], "seed"),
    ],
)
def test_an_unknown_argument_is_refused(function, arguments, keyword):
    with pytest.raises(TypeError, match=keyword):
        function(*arguments, ["cat", "hat"], **{keyword: 1})


@pytest.mark.parametrize(
    ("secret", "options", "remedies"),
    [
        ("a", {"width": 2}, [Remedy("width", "3")]),
        ("a", {"min_length": 4}, [Remedy("min_length"), Remedy("print_missing")]),
        ("a", {"max_length": 2, "print_missing": True}, [Remedy("max_length")]),
        ("aq", {}, [Remedy("print_missing")]),
    ],
)
def test_a_failure_carries_its_remedies_and_can_be_told_in_dutch(secret, options, remedies):
    with pytest.raises(filippine.ImpossibleError) as caught:
        filippine.make(secret, ["cat", "hat"], **options)
    assert list(caught.value.args[0].remedies) == remedies
    assert translate(caught.value.args[0], "nl").startswith("deze oplossing ")


def test_a_failure_names_the_width_that_it_takes():
    with pytest.raises(filippine.ImpossibleError, match="within a width of 5: it takes 7 or more"):
        filippine.make("garden", GARDEN, width=5)
    with pytest.raises(filippine.ImpossibleError, match="--width 7"):
        filippine.make("garden", GARDEN, width=6)
    assert filippine.make("garden", GARDEN, width=7)


def test_the_secret_is_spared_when_letters_are_given_away():
    """The secret's own cell would tell most here: it alone rules out every rival at once."""
    made = filippine.make("a", ["bat", "cot", "bog"], pins={1: "bat"}, unique=True)
    assert made.text.splitlines()[0] == "b*t"
    made = filippine.make("a", ["bat", "bit"], pins={1: "bat"}, unique=True)
    assert made.text.splitlines()[0] == ".[*a]."


@pytest.mark.parametrize(("words", "pin"), [(["ǽb", "ab", "eeb", "aab"], "ǽb"), (["[b", "ab", "]b"], "[b")])
def test_odd_given_letters_read_back(words, pin):
    made = filippine.make("b", words, lang="en", unique=True, pins={1: pin})
    result = filippine.solve(made.text, words)
    assert (result.verdict, result.rows[0].word) == ("unique", pin)


@few
@given(secrets, small_lists, st.text("abcéz", min_size=1, max_size=3), st.integers(0, 99))
def test_a_proof_with_an_unlisted_word_holds_for_the_list_and_that_word(secret, words, rest, seed):
    words, pin = [*words, *EVERY_LETTER, "éabc"], secret[0] + rest
    made = filippine.make(secret, words, seed=seed, pins={1: pin}, unique=True)
    assert as_case(made, [*words, pin]).fills() == [made.words]
    assert made.unlisted == (() if pin in words else (pin,))
    assert [listed.name for listed in made.lists[1:]] == ["the unlisted answers"] * len(made.unlisted)


@pytest.mark.parametrize(
    ("lexicon", "pin"),
    [
        (filippine.Lexicon(["icecream", "air cover"]), "ice cream"),
        (filippine.Lexicon(["ice cream", "air cover"], exclude=["ice cream"]), "ice cream"),
    ],
)
def test_a_word_that_the_list_would_not_offer_counts_as_unlisted(lexicon, pin):
    made = filippine.make("e", lexicon, pins={1: pin}, unique=True)
    assert made.unlisted == (pin,)
    assert filippine.solve(made.text, [pin, "air cover"]).verdict == "unique"


def test_signs_take_no_cell_and_the_puzzle_says_so_only_where_it_matters():
    words = ["Wie geht es dir?", "nein", "ja!", "ja"]
    made = filippine.make("wn", words, unique=True)
    assert made.text.splitlines()[:2] == ["signs: ignore", "   *.. .... .. ..."]
    assert filippine.solve(made.text, words).verdict == "unique"
    assert "signs" not in filippine.make("n", words).text
    assert len(filippine.make("w", words, signs="keep").puzzle.rows[0].cells) == 13
    assert filippine.make("w", words, max_length=12).words == ("Wie geht es dir?",)
