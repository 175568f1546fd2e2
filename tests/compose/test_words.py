import sys
from itertools import permutations
from statistics import median

import pytest
import simplemma
from hypothesis import assume, given
from wordfreq import zipf_frequency

import filippine
from filippine.compose.words.familiar import familiar_words
from filippine.spelling.speller import speller_for
from tests.compose.support import EVERY_LETTER, GARDEN, clues_of, few, secrets, seeds, small_lists
from tests.meaning.samples import write_mythes, write_wordnet
from tests.support import lines, real_words


def table(*rows):
    return lines("word,clue", *rows)


@pytest.mark.usefixtures("without_built_in_clues")
def test_built_in_words_are_base_forms_of_middling_frequency(built_in):
    for seed in range(5):
        for word in filippine.make("happy birthday", built_in, lang="en", seed=seed).words:
            assert simplemma.lemmatize(word, "en") == word
            assert 3.1 < zipf_frequency(word, "en") < 4.5
            assert 5 <= len(word) <= 11


def test_function_words_names_and_inflections_are_sifted_out():
    words = {each.word for each in familiar_words("en", speller_for(filippine.Rules("en")), cached=True)}
    assert words >= {"kitten", "gable", "lighthouse", "betray"}
    assert not words & {"although", "whichever", "london", "nelson", "kittens", "betrayed", "massacre"}


@pytest.mark.usefixtures("without_built_in_clues")
def test_difficulty_moves_the_band(built_in):
    easy, medium, hard = (
        median(zipf_frequency(word, "en") for word in made.words)
        for difficulty in ("easy", "medium", "hard")
        for made in [filippine.make("happy birthday", built_in, lang="en", difficulty=difficulty, seed=1)]
    )
    assert easy > 4 > medium > 3.3 > hard


@pytest.mark.usefixtures("without_built_in_clues")
def test_a_language_tells_the_common_words_of_a_list_without_scores(monkeypatch):
    dictionary = [
        f"e{first}{second}{third}" for first, second, third in permutations("bcdfghjklmnpqrstvwxz", 3)
    ]
    lexicon = filippine.Lexicon([*dictionary, "kitten", "kittens", "betray", "London"])
    assert "try --lang" in filippine.make("ee", lexicon).notes[0]
    made = filippine.make("ee", lexicon, lang="en")
    assert (set(made.words), made.notes) == ({"kitten", "betray"}, ())
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    assert "filippine[words]" in filippine.make("ee", lexicon, lang="en").notes[0]


def test_coarse_words_are_left_out_of_built_in_lists_only(built_in):
    puzzle = filippine.make("t", built_in, lang="en", pins={1: "cat"})
    limits = {"containing": "shi", "min_length": 4, "max_length": 4}
    assert "shit" in filippine.match("shi.", built_in, lang="en").words
    assert "shit" not in [each.word for each in filippine.alternatives(puzzle, 1, built_in, **limits)]
    assert [each.word for each in filippine.alternatives(puzzle, 1, ["shit"], **limits)] == ["shit"]


@few
@given(secrets, small_lists, seeds)
def test_as_many_rows_as_can_be_have_a_clued_word(secret, clued, seed):
    assume(secret not in [*EVERY_LETTER, *clued])
    lexicon = filippine.Lexicon([*EVERY_LETTER, *clued], table(*(f"{word},Some clue" for word in clued)))
    most = max(
        sum(letter in word for letter, word in zip(secret, words, strict=True))
        for words in set(permutations([*clued, *[""] * (len(secret) - 1)], len(secret)))
    )
    made = filippine.make(secret, lexicon, seed=seed)
    assert clues_of(made).count("Some clue") == most
    assert (made.secret, len(set(made.words))) == (secret, len(secret))


def test_a_long_clued_word_comes_before_a_narrow_grid():
    lexicon = filippine.Lexicon(table("photosynthesis,How leaves feed"), real_words("en"))
    assert filippine.make("p", lexicon).words == ("photosynthesis",)


def test_the_few_clues_of_a_long_table_are_found():
    rows = [f"{word},{'Found' if word == 'table' else ''}" for word in real_words("en")]
    assert filippine.make("e", filippine.Lexicon(table(*rows), ["pet"]), seed=1).words == ("table",)


@pytest.mark.parametrize("seed", range(5))
def test_no_row_resembles_a_word_of_the_phrase(seed):
    plain = ["barn", "kelp", "mild", "curl", "wolf", "fish", "tent"]
    words = [*plain, "red", "reddish", "roses", "rosebud"]
    assert set(filippine.make("red rose", words, seed=seed).words) == set(plain)


def test_a_word_of_the_secret_is_the_last_resort_even_if_it_has_a_clue():
    assert set(filippine.make("go", table("go,Leave", "egg,", "owl,")).words) == {"egg", "owl"}
    assert set(filippine.make("go", table("go,Leave", "egg,")).words) == {"egg", "go"}


def test_excluded_words_stay_out():
    lexicon = filippine.Lexicon(table("cat,Pet"), ["hat"], exclude=["cat"])
    assert filippine.make("a", lexicon).words == ("hat",)


def test_the_plain_spelling_is_printed():
    assert filippine.make("co", ["cat's", "Rose", "cats", "rose"]).words == ("cats", "rose")


def test_each_spelling_keeps_its_own_clue():
    words = table("côte,Rivage", "côté,Flanc")
    for pin, word, clue in [
        ("côte", "côte", "Rivage"),
        ("CÔTÉ", "côté", "Flanc"),
        ("cote", "côte", "Rivage"),
        ("coté", "coté", None),
    ]:
        made = filippine.make("c", words, lang="fr", pins={1: pin})
        assert (made.words, clues_of(made)) == ((word,), [clue])


def test_a_clue_that_is_fresh_and_gives_nothing_away_is_preferred(write):
    lists = table("kitten,Kittenish one", "kitten,Young pet"), table("kitten,Small cat")
    assert clues_of(filippine.make("k", filippine.Lexicon(*lists))) == ["Young pet"]
    earlier = write("earlier.txt", filippine.make("p", table("puppy,Young pet")).text)
    assert clues_of(filippine.make("k", filippine.Lexicon(*lists, exclude=earlier))) == ["Small cat"]


def test_the_users_only_clue_stays_but_is_pointed_out():
    made = filippine.make("sh", table("sunflower,A tall flower", "theatre,The stage"))
    assert made.notes == ('the clue of row 1 may give away "sunflower"',)


def test_a_thesaurus_gives_the_clues_that_are_missing():
    made = filippine.make("ko", table("kennel,", "fox,My own clue"), thesaurus=write_wordnet())
    assert clues_of(made) == ["A shelter for a dog", "My own clue"]
    assert filippine.clues_for("dog", table("dog,My own clue"), thesaurus="dict") == (
        "My own clue",
        "A pet that barks",
        "Go after",
    )


def test_a_thesaurus_gives_away_no_stem_and_nothing_coarse():
    entries = lines("runner|1", "-|runs|road runner|forerunner|bum (vulg.)|walker (antonym)|athlete")
    thesaurus = write_mythes(entries=entries + lines("song|1", "-|singing|tune"))
    assert filippine.clues_for("runner", thesaurus=thesaurus) == ("Athlete",)
    assert filippine.clues_for("song", thesaurus=thesaurus) == ("Tune",)


@pytest.mark.usefixtures("without_built_in_clues")
def test_an_installed_thesaurus_is_found_by_itself(monkeypatch):
    monkeypatch.setenv("FILIPPINE_THESAURI", str(write_wordnet()))
    filler = filippine.Lexicon([*(f"x{number}" for number in range(5000)), "kennel"])
    made = filippine.make("k", filler, lang="en")
    assert (clues_of(made), made.thesauri) == (["A shelter for a dog"], ("dict",))
    for options in ({"thesaurus": False}, {"word_bank": True}):
        assert clues_of(filippine.make("k", filler, lang="en", **options)) == [None]


@pytest.mark.parametrize("seed", range(3))
def test_a_theme_prefers_related_words(seed):
    words = [*real_words("en", 400), "poodle", "hound"]
    made = filippine.make("oo", words, theme="dog", thesaurus=write_mythes(), seed=seed)
    assert set(made.words) == {"poodle", "hound"}
    assert filippine.make("e", GARDEN, theme="honey", seed=seed).words == ("beehive",)


def test_an_unknown_theme_is_named():
    assert 'related to "zebra"' in filippine.make("e", GARDEN, theme="zebra").notes[-1]
