from threading import Event

import numpy as np
import pytest

import filippine
from filippine import ImpossibleError, InputError, OutOfTimeError
from filippine.guessing.neural import loading
from filippine.guessing.words import build_links
from filippine.messages import Remedy, translate
from tests.meaning.samples import write_mythes, write_wordnet
from tests.support import lines

WORDS = [
    "hound",
    "beast",
    "chase",
    "table",
    "house",
    "horse",
    "mouse",
    "kennel",
    "poodle",
    "dog",
    "cat",
    "cow",
]


def words_of(puzzle, words=WORDS, **options):
    return [row.word for row in filippine.guess(lines(*puzzle), words, **options).rows]


def only_row(row, words=WORDS, **options):
    return filippine.guess(lines(row), words, **options).rows[0]


def test_frequency_alone_prefers_the_commoner_word():
    assert (
        only_row("h...e", "horse;10\nhouse;4000\n" + "".join(f"w{n};{n}\n" for n in range(20, 5000))).word
        == "house"
    )
    assert only_row("w.t.r", ["wstxr", "water"], lang="en").word == "water"


def test_a_thesaurus_alone_is_matched_on_base_forms():
    thesaurus = write_mythes()
    row = only_row("......  # Animals", ["tables", "beasts", "houses"], thesaurus=thesaurus, lang="en")
    assert row.word == "beasts"
    assert row.candidates[0].evidence[0] == 'a synonym of "animals"'


def test_an_installed_wordnet_lends_its_definitions(monkeypatch):
    monkeypatch.setenv("FILIPPINE_THESAURI", str(write_wordnet()))
    puzzle = lines("......  # Shelter", "lang: en")
    assert filippine.guess(puzzle, ["kennel", "people"]).rows[0].word == "kennel"
    assert filippine.guess(puzzle, ["kennel", "people"], thesaurus=False).rows[0].word == "people"


@pytest.mark.parametrize("clue", ["It SQUEAKS, at night!", "What squeaks"])
def test_a_clue_table_alone_knows_a_clue_and_one_like_it(write, clue):
    table = write("t.csv", lines("word,clue", "horse,It neighs", "mouse,It squeaks at night", "house,A home"))
    row = only_row(f".....  # {clue}", table)
    assert (row.word, row.candidates[0].evidence) == ("mouse", ('clued before as "It squeaks at night"',))


def test_a_clue_table_leaves_room_for_the_built_in_list_less_the_excluded(write):
    table = write("t.csv", lines("word,clue", "horse,It neighs"))
    assert only_row("wat.r", table, lang="en").candidates[0].listed
    without = filippine.Lexicon(table, exclude=["water"])
    assert "water" not in [
        item.word for item in only_row("wat..", without, lang="en").candidates if item.listed
    ]


def test_an_answer_is_inflected_like_its_clue_and_does_not_stand_in_it():
    assert only_row(".....  # Houses", ["homes", "hovel", "houses"], lang="en").word == "homes"
    assert only_row("h...e  # Not a house", ["house", "horse"]).word == "horse"


def test_numbers_carry_one_rows_clue_to_another():
    assert words_of(
        ["..[1][2].  # Animal", ".2..."], ["beast", "ascot", "house", "mouse"], thesaurus=write_mythes()
    ) == [
        "beast",
        "ascot",
    ]


def test_a_known_answer_is_certain_and_improves_the_rest():
    before = filippine.guess(lines("1.2..", "1..", "..2"), [*WORDS, "fez", "qat"])
    after = filippine.guess(lines("1.2.. = qézir", "1..", "..2"), [*WORDS, "fez", "qat"])
    assert [(row.word, row.filled_in) for row in after.rows] == [
        ("qézir", True),
        ("qat", False),
        ("fez", False),
    ]
    assert after.rows[0].confidence == 1
    assert after.rows[1].confidence > 0.9 > before.rows[1].confidence
    assert after.hint.row in (2, 3)


def test_no_word_is_used_twice_unless_the_rules_allow_it():
    puzzle = ["h...e  # Not a house", "h...e  # Not a house"]
    assert words_of(puzzle).count("horse") == 1
    assert words_of(puzzle, allow_reuse=True) == ["horse", "horse"]
    assert words_of(["h...e = horse", "h...e"]) == ["horse", "house"]


def test_letters_that_contradict_each_other_are_named():
    with pytest.raises(ImpossibleError, match="number 1 is d in row 1 but c in row 2"):
        words_of(["1.. = dog", "[1=c].."])
    with pytest.raises(ImpossibleError, match="numbers 1 and 2 are both c"):
        words_of(["1.. = cat", "2.. = cow"], distinct_numbers=True)


def test_an_unlisted_answer_spoils_no_other_row():
    guess = filippine.guess(
        lines("1 2 3 4 . . . . .", "1 o w", "2 o g", "c a 3", "k e n n e 4", "cells: spaced"), WORDS
    )
    assert [row.word for row in guess.rows[1:]] == ["cow", "dog", "cat", "kennel"]
    assert guess.rows[0].cells[:4] == ("c", "d", "t", "l")
    assert guess.rows[0].confidence < 0.1


def test_two_listed_words_are_tried_together():
    row = only_row("d..ho.s.")
    assert (row.word, row.candidates[0].listed) == ("doghouse", False)
    assert only_row("d.. m....").word == "dog mouse"


@pytest.mark.parametrize("note", ["(2 wds.)", "(hyph.)", "(2 woorden)"])
def test_a_clue_may_say_that_its_answer_has_several_words(note):
    words = [*WORDS, "dormouse"]
    assert only_row("do.mouse  # Pet", words).word == "dormouse"
    assert only_row(f"do.mouse  # Pet {note}", words).word == "dogmouse"


def test_a_thesaurus_offers_answers_that_no_list_has():
    row = only_row(
        "..........  # Café", None, lang="en", thesaurus=write_mythes(entries="coffee shop|1\n-|café\n")
    )
    assert (row.word, row.candidates[0].evidence[-1]) == ("coffee shop", "not listed")


@pytest.mark.parametrize("phrase", ["phrase: (3, 3)", "phrase: ... ...!", "title: No phrase"])
def test_the_secret_is_language(phrase):
    """Each row has two words, and only the secret can choose between them."""
    rows = ["*oats", "m*tch", "shor*", "*ines", "r*ver", "clan*"]
    words = [
        "coats",
        "boats",
        "match",
        "mitch",
        "short",
        "shore",
        "dines",
        "wines",
        "rover",
        "river",
        "clang",
        "clank",
        "cat",
        "dog",
    ]
    guess = filippine.guess(lines(*rows, phrase), words)
    assert guess.phrase.rstrip("!") == "cat dog"


def test_a_short_list_does_not_bend_the_secret_into_one_of_its_words():
    assert words_of(["[*c]ow", "ca*", "phrase: (2)"], ["cow", "cat", "co"]) == ["cow", "cat"]


def test_doubtful_letters_of_the_phrase_are_marked():
    guess = filippine.guess(lines("[*c].t", "d*g", "co[*w]"), ["cat", "dig", "dog", "cow", "ciw"])
    assert guess.marked_phrase in ("c[o]w", "c[i]w")


def test_what_is_missing_is_said():
    assert [warning.split(",")[0] for warning in filippine.guess(lines("c.t"), WORDS).warnings] == [
        "the rows have no clues",
        "without a language",
    ]
    assert "nothing can read the clues" in filippine.guess(lines("c.t # Pet"), WORDS, lang="fr").warnings[0]
    assert "no thesaurus or model" in filippine.guess(lines("c.t # Pet"), WORDS, lang="en").warnings[0]


def test_evidence_and_warnings_are_messages_with_remedies():
    guess = filippine.guess(lines("b....  # Animal"), WORDS, thesaurus=write_mythes("t.dat"))
    texts = [guess.rows[0].candidates[0].evidence[0], *guess.evidence]
    assert [translate(text, "nl") for text in texts] == ['een synoniem van "animal"', "de thesaurus t.dat"]
    assert [warning.remedies for warning in guess.warnings] == [(Remedy("lang"),)]


def test_an_unknown_language_costs_a_warning_where_there_is_a_list():
    guess = filippine.guess(lines("c.t"), WORDS, lang="tlh")
    assert (guess.rows[0].word, guess.warnings[0][:22]) == ("cat", 'unknown language "tlh"')
    with pytest.raises(InputError, match="unknown language"):
        filippine.guess(lines("c.t"), lang="tlh")


def test_a_known_answer_is_not_repeated_however_well_it_suits(write):
    table = write("t.csv", lines("word,clue", "horse,It neighs", "house,A home"))
    guess = filippine.guess(lines("..... = horse", "..... # It neighs"), table)
    assert [item.word for item in guess.rows[1].candidates][:1] == ["house"]


def test_a_finished_puzzle_needs_no_list():
    assert filippine.guess(lines("*.. = cat", ".*. = dog")).secret == "co"


def test_the_time_limit_holds_and_extras_give_way_first(monkeypatch):
    cancelled = Event()
    cancelled.set()
    for limit in ({"timeout": 0}, {"cancel": cancelled}):
        with pytest.raises(OutOfTimeError):
            words_of(["c.t"], **limit)

    def too_slow(*_):
        raise OutOfTimeError

    monkeypatch.setattr(build_links, "of_thesauri", too_slow)
    guess = filippine.guess(lines("c.t # Pet"), WORDS, thesaurus=write_mythes())
    assert (guess.rows[0].word, guess.evidence) == ("cat", ())
    assert "no time to prepare the thesaurus" in guess.warnings[0]


@pytest.fixture
def encoded(monkeypatch):
    """Puts in a model for which `mouse` and `Rodent` mean the same. Holds the texts that it has read."""
    texts_read = []

    def encode(texts):
        texts_read.extend(texts)
        return np.array([[1.0, 0.0] if text in ("mouse", "Rodent") else [0.0, 1.0] for text in texts])

    monkeypatch.setattr(loading, "load_encoder", lambda name: encode)
    return texts_read


def test_a_model_alone_reads_only_what_fits_and_only_once(encoded):
    assert only_row("..use  # Rodent", model=True).word == "mouse"
    assert sorted(encoded) == ["Rodent", "house", "mouse"]
    assert only_row(".o.se  # Rodent", model=True).word == "mouse"
    assert encoded[3:] == ["horse"]


def test_no_model_is_touched_unless_asked_for(encoded):
    assert only_row("..use  # Rodent").word
    assert not encoded


def test_a_missing_extra_costs_only_the_model(monkeypatch):
    monkeypatch.setattr(loading, "find_spec", lambda name: None)
    guess = filippine.guess(lines("c.t # Pet"), WORDS, model="some/model")
    assert guess.rows[0].word == "cat"
    assert "filippine[meaning]" in guess.warnings[0]


def test_a_review_names_a_rival_until_a_number_rules_it_out():
    thesaurus = write_mythes(entries="dog|1\n-|hound|pooch\n")
    words = ["hound", "pooch", "table", "cod"]

    def review(*rows):
        return filippine.review_clues(lines(*rows, "answers: hound,cod"), words, thesaurus=thesaurus)

    loose, tight = review(".....  # Dog", "..."), review("....1  # Dog", "..1")
    assert [[rival.word for rival in row.rivals] for row in loose.rows] == [["pooch"], []]
    assert [row.rivals for row in tight.rows] == [(), ()]
    assert (loose.difficulty, tight.difficulty) == ("medium", "easy")


@pytest.mark.parametrize(
    ("rows", "message"), [(["c.t"], "row 1 has none"), (["c.t", "answers: dog"], "not fit")]
)
def test_a_review_needs_answers_that_fit(rows, message):
    with pytest.raises(InputError, match=message):
        filippine.review_clues(lines(*rows), WORDS)


def test_an_edited_list_is_prepared_again_and_no_cache_means_none(write, cache_folder):
    assert only_row("c..", filippine.Lexicon(write("w.txt", "cat\n"), cache=False)).word == "cat"
    assert not cache_folder.exists()
    assert only_row("c..", "w.txt").word == "cat"
    assert only_row("c..", write("w.txt", "cow\n")).word == "cow"


def test_a_digraph_is_one_cell():
    assert only_row("[ij]..r", ["ijzer"], lang="nl").cells == ("ij", "z", "e", "r")
