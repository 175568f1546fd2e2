from dataclasses import replace
from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from tests.compose.support import EVERY_LETTER, GARDEN, as_case, secrets, small_lists, width_of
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
        ".[1][*1][2]", "  [*2][1][1].", " .*.[2]", "  *[1][1][2]", "answers: loop,pood,ceap,noop"
    )


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("plain", {}, "glad that appear done inside queen"),
        ("plain", {"width": 7, "lang": "en"}, "glad okay work used lower events"),
        ("scored", {"min_length": 5, "unique": True}, "largest several culture medical opening country"),
        ("scored", {"numbers": 3}, "caught channel growing address success country"),
        ("clued", {}, "hedgehog meadow acorn dandelion beehive nettle"),
        ("clued", {"pins": {2: "Snail"}}, "hedgehog snail rake dandelion lavender robin"),
    ],
)
def test_one_list_gives_the_words_of_version_1_0(kind, options, words):
    common = real_words("en")
    scored = (f"{word};{len(word) * 7 % 50}" for word in common[::3])
    lists = {"plain": lines(*common[::9]), "scored": lines(*scored), "clued": GARDEN}
    assert " ".join(filippine.make("garden", lists[kind], seed=5, **options).words) == words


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
        ({"pins": {1: "cat", 2: "cat"}}, "another row"),
        ({"title": "caf\udce9"}, "lost a letter"),
        ({"numbers": 2, "numbered": 50}, "either"),
        ({"numbered": 101}, "0 to 100"),
        ({"numbered": 0.7}, "give 70"),
        ({"decoys": 2}, "--word-bank"),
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


def test_an_unknown_argument_is_refused():
    with pytest.raises(TypeError, match="numberd"):
        filippine.make("at", ["cat", "hat"], numberd=70)


def test_a_failure_names_the_width_that_it_takes():
    with pytest.raises(filippine.ImpossibleError, match="within a width of 5: it takes --width 7 or more"):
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
