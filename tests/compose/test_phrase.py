import pytest

import filippine
from tests.compose.support import GARDEN


@pytest.mark.parametrize(
    ("secret", "pattern", "phrase"),
    [
        ("garden", None, "garden"),
        ("Red rose", "... ....", "red rose"),
        ("  Go,\t40!  ", ".., 40!", "go, 40!"),
        ("Dr. No's (3)", r"..\. ..'. (3)", "dr. no's (3)"),
        ("go-go # 🎉", "..-.. # 🎉", "go-go # 🎉"),
        ("a\u200b\x07b", None, "ab"),
    ],
)
def test_the_phrase_is_kept(secret, pattern, phrase):
    made = filippine.make(secret, GARDEN, unique=True)
    assert (filippine.read_puzzle(made.text).phrase, made.phrase) == (pattern, phrase)
    assert filippine.solve(made.text, GARDEN).phrase == phrase


def test_a_digraph_is_one_dot_and_hebrew_gets_its_final_letters_back():
    assert filippine.make("ijs op", ["dijk", "vis", "os", "pad"], lang="nl").puzzle.phrase == ".. .."
    assert filippine.make("ים טוב", ["יד", "מה", "טל", "אור", "בת"], lang="he").phrase == "ים טוב"


def test_a_digit_gets_a_row_if_a_short_list_has_a_word_for_it():
    assert filippine.make("a2", ["cat", "R2D2"]).words == ("cat", "R2D2")
    assert filippine.make("a22", ["cat", "R2D2"]).phrase == "a22"


def test_a_letter_that_no_word_has_is_printed_on_request():
    with pytest.raises(filippine.ImpossibleError, match="--print-missing"):
        filippine.make("quoot", ["dog", "cut", "hut"])
    made = filippine.make("quoot", ["dog", "cut", "hut"], print_missing=True)
    assert (made.puzzle.phrase, made.phrase, made.secret) == ("q..o.", "quoot", "uot")
    assert '"q" and "o"' in made.notes[0]


def test_a_pinned_word_can_bring_the_missing_letter():
    made = filippine.make("zqu", ["cut"], print_missing=True, pins={1: "quay"})
    assert (made.puzzle.phrase, made.words) == ("z..", ("quay", "cut"))


def test_a_secret_needs_a_letter_that_some_word_has():
    with pytest.raises(filippine.InputError, match="1 to 10,000 letters"):
        filippine.make("40!", GARDEN)
    with pytest.raises(filippine.ImpossibleError):
        filippine.make("qz", GARDEN, print_missing=True)
