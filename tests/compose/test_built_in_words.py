"""Puzzles from the built-in words, and the clues that the user's own words get."""

import sys
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

import filippine
from filippine.compose.edit import clue_origins
from filippine.meaning.built_in import LANGUAGES, clued_words, sayings
from tests.compose.support import GARDEN, clues_of
from tests.meaning.samples import write_wordnet
from tests.support import lines

PLANTS = lines(
    "word,clue", "chlorophyll,Pigment for the sun", "stem,It holds a flower", "sugar,Made by the Sun's light",
    "tuber,Potato", "nectar,Bees drink it",
)  # fmt: skip


def entries_of(made):
    puzzle = filippine.read_puzzle(made)
    ours = {(each.word, each.clue): each for each in clued_words(puzzle.rules.lang)}
    return [ours[word, row.clue] for word, row in zip(puzzle.answers, puzzle.rows, strict=True)]


def list_names(made):
    return [named.name for named in made.puzzle.lists]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", [{}, {"at": 1}, {"at": 3}, {"at": "diagonal"}, {"kind": "scattered"}])
def test_every_row_has_a_built_in_clue_whatever_its_letter(built_in, lang, kind):
    made = filippine.make("Quiz, xyloijs", built_in, lang=lang, seed=1, **kind)
    assert len(entries_of(made)) == len(made.words)
    assert filippine.review(made) == ()


def test_a_double_acrostic_and_its_edits_have_them_too(built_in):
    quotation = "Wie het kleine niet eert, is het grote niet weerd, zei mijn oma altijd op zondag"
    made = filippine.make(quotation, built_in, lang="nl", kind="acrostic", source="Oma en opa zei", seed=1)
    assert len(entries_of(made)) == 11
    assert len(entries_of(filippine.remake(made, "clues:nl", reroll=[2], seed=1))) == 11


def test_an_edit_of_an_acrostic_would_sooner_refit_more_rows_than_lose_a_clue(write, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)  # any word of a long list then passes for a good one
    quotation = "Wie het kleine niet eert, is het grote niet weerd, zei mijn oma altijd op zondag"
    made = filippine.make(quotation, lang="nl", kind="acrostic", source="Oma en opa zei", seed=1)
    anagram = made.words[1][0] + "".join(sorted(made.words[1][1:], reverse=True))
    write("long.txt", "\n".join([anagram, *map("".join, product("bcfqxy", repeat=5))]))
    edited = filippine.remake(made, filippine.Lexicon("clues:nl", "long.txt"), reroll=[2], seed=1)
    assert len(entries_of(edited)) == 11


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_words_have_the_level_that_is_asked_for(built_in, lang, difficulty):
    made = filippine.make("Quick brown fox", built_in, lang=lang, difficulty=difficulty, seed=2)
    assert {each.level for each in entries_of(made)} == {difficulty}


def test_easy_gives_way_only_where_the_letters_demand_it(built_in):
    made = filippine.make("box", built_in, lang="nl", difficulty="easy", at=1, seed=1)
    assert [each.level == "easy" for each in entries_of(made)] == [True, True, False]


@pytest.mark.parametrize("subject", [{"topic": "animals"}, {"topic": "Dieren"}, {"theme": "dier"}])
def test_a_topic_goes_by_its_name_in_either_language(built_in, subject):
    made = filippine.make("hoera", built_in, lang="nl", difficulty="easy", seed=3, **subject)
    assert all("animals" in each.topics and each.level == "easy" for each in entries_of(made))


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--lang", "nl", "--topic", "?"], "sport, techniek (technology), thuis (home), werk (work)"),
        (["--lang", "fr", "-d", GARDEN, "--topic", "food"], "a topic needs a language with built-in clues"),
        (["--lang", "en", "--topic", "food", "--theme", "fish"], "either a topic or a theme"),
        (["-d", "clues:fr"], 'but not in "fr"'),
        (["-d", GARDEN, "--thesaurus", "clues:en"], "try --lang en"),
    ],
)
def test_slips_get_one_clear_message(run, flags, said):
    result = run("make", "rose", *flags)
    assert (result.status, said in result.err) == (2, True), result.err


def test_the_users_words_come_first_and_a_topic_fills_the_rest():
    made = filippine.make("zo", {"pizza": "Friday's dinner"}, lang="en", topic="animals", seed=1)
    assert (made.words[0], clues_of(made)[0]) == ("pizza", "Friday's dinner")
    assert any(each.word == made.words[1] and "animals" in each.topics for each in clued_words("en"))
    assert filippine.make("zo", ["pizza"], lang="en", print_missing=True).words == ("pizza",)


def test_a_dictionary_lends_only_words_that_it_has():
    dictionary = filippine.Lexicon([*(f"x{number}" for number in range(5000)), "kitten", "kqq"])
    made = filippine.make("kk", dictionary, lang="en", seed=1)
    ours = filippine.clues_for("kitten", lang="en")[0]
    assert dict(zip(made.words, clues_of(made), strict=True)) == {"kitten": ours, "kqq": None}


def test_a_proof_names_the_lists_with_which_check_repeats_it(built_in):
    made = filippine.make("ice", built_in, lang="en", pins={1: "ice cream"}, unique=True, seed=1)
    assert [each.name for each in made.lists] == list_names(made) == ["clues:en", "wordfreq:en"]
    assert (made.unlisted, filippine.solve(made.text).verdict) == ((), "unique")


def test_without_wordfreq_the_built_in_words_stand_alone(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    made = filippine.make("Gut gemacht", lang="de", difficulty="easy", unique=True, seed=1)
    assert [each.name for each in made.lists] == list_names(made) == ["clues:de"]
    assert filippine.solve(made.text).verdict == "unique"
    assert entries_of(filippine.remake(made.text, reroll=[1]))[0].level == "easy"


def test_wordfreq_is_opened_only_for_a_row_that_needs_it(built_in):
    assert [each.name for each in filippine.make("cat", built_in, lang="en").sources] == ["clues:en"]
    made = filippine.make("cat", built_in, lang="en", min_length=13)
    assert [each.name for each in made.sources] == ["clues:en", "wordfreq:en"]


def test_edits_keep_to_the_level_and_the_topic():
    made = filippine.make("lekker", "clues:nl", lang="nl", difficulty="easy", topic="eten", seed=1)
    offer = filippine.alternatives(made.text, 2, limit=1)[0]
    edited = filippine.remake(made.text, pins={2: offer.word}, reroll=[1, 3, 6], seed=1)
    assert (edited.words[1], clues_of(edited)[1]) == (offer.word, *offer.clues)
    assert all("food" in each.topics and each.level == "easy" for each in entries_of(edited))


def test_no_two_rows_share_a_part_and_no_clue_holds_one(built_in):
    for seed in range(15):
        made = filippine.make("sunsunsun", built_in, lang="en", difficulty="easy", topic="seasons", seed=seed)
        assert sum(word.startswith("sun") for word in made.words) <= 1
        assert not ("beach ball" in made.words and any("beach" in clue for clue in clues_of(made)))
        assert filippine.review(made) == ()


def test_each_pupil_gets_other_words(built_in):
    options = {"lang": "en", "difficulty": "easy", "seed": 1}
    made = filippine.make_versions("note", built_in, count=30, **options)
    assert len({word for each in made for word in each.words}) == 120
    first = filippine.make("note", "clues:en", topic="animals", word_bank=True, **options)
    versions = filippine.versions_of(first.text, count=8, seed=2)
    entries = [entry for version in versions for entry in entries_of(version)]
    assert max(Counter(entries).values()) <= 2
    assert all("animals" in each.topics and each.level == "easy" for each in entries)


def test_words_to_avoid_are_taken_only_when_nothing_else_fits(built_in):
    first = filippine.make("well done", built_in, lang="en", seed=1)
    again = filippine.make("well done", built_in, lang="en", seed=1, avoid=first.words)
    assert set(first.words).isdisjoint(again.words)
    for seed in range(5):
        assert filippine.make("ab", ["cat", "hat", "bee"], avoid=["Cat", "bee"], seed=seed).words == (
            "hat",
            "bee",
        )


def test_the_users_own_words_get_no_clue_unasked(monkeypatch):
    monkeypatch.setenv("FILIPPINE_THESAURI", str(write_wordnet()))
    made = filippine.make("kb", ["kennel", "Robin"], lang="en")
    assert clues_of(made) == [None, None]
    assert made.notes[-1].endswith("try --thesaurus clues:en")
    asked = filippine.make("kb", ["kennel", "Robin"], lang="en", thesaurus="clues:en")
    assert clue_origins(asked.puzzle, filippine.Lexicon()) == ("built-in", "built-in")
    asked = filippine.make("k", ["kennel"], lang="en", thesaurus="dict")
    assert clue_origins(asked.puzzle, filippine.Lexicon()) == ("thesaurus",)


@pytest.mark.parametrize(("pin", "has_a_clue"), [("robin", True), ("Robin", False), ("Bob", False)])
def test_a_pinned_name_gets_no_clue(pin, has_a_clue):
    made = filippine.make("b", "clues:en", lang="en", pins={1: pin})
    assert (made.words, clues_of(made) != [None]) == ((pin,), has_a_clue)


def test_each_clue_on_offer_tells_where_it_came_from():
    clues = filippine.clues_for("kennel", {"kennel": "Rex's place"}, lang="en", thesaurus=write_wordnet())
    assert [clue.origin for clue in clues] == ["own", "built-in", "thesaurus"]
    made = filippine.make("b", GARDEN, lang="en", seed=1)
    offers = filippine.alternatives(made, 1, filippine.Lexicon(GARDEN, "clues:en"), limit=30)
    assert [offers[at].clues[0].origin for at in (0, -1)] == ["own", "built-in"]


def test_no_version_has_a_clue_that_names_the_secret():
    Path("plants.csv").write_text(PLANTS)
    for made in filippine.make_versions("sun", "plants.csv", count=1, seed=1):
        assert made.words == ("stem", "tuber", "nectar")
    versions = filippine.make_versions("sun", "plants.csv", count=3, seed=1)
    clues = {clue for made in versions for clue in clues_of(made)}
    assert clues == {"It holds a flower", "Potato", "Bees drink it", "Made by the ...'s light"}
    assert "has dots in its place" in versions[1].notes[-1]


def test_a_word_without_a_clue_is_better_than_one_that_names_the_secret():
    words = lines("word,clue", "sugar,Made by the sun", "moss,", "tuber,Potato", "nectar,Bees drink it")
    assert filippine.make("sun", words, seed=1).words == ("moss", "tuber", "nectar")


def test_secrets_are_sayings_of_the_level_and_the_topic():
    found = filippine.secrets(lang="de", difficulty="easy", topic="Tiere", limit=4).phrases
    suitable = {each.text for each in sayings("de") if each.level == "easy" and "animals" in each.topics}
    words = {each.word for each in clued_words("de") if each.level == "easy" and "animals" in each.topics}
    assert set(found[:2]) <= suitable
    assert set(found[2:]) <= words


def test_secrets_suit_the_topic_of_the_users_words():
    food = [each.word for each in clued_words("en") if each.topics == ("food",)][::4]
    (first,) = filippine.secrets(food, lang="en", limit=1).phrases
    assert first in {each.text for each in sayings("en") if "food" in each.topics}
    assert filippine.make(first, food, lang="en").words
