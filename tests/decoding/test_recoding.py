"""A legacy encoding that was read as Latin-1 or cp1252."""

from itertools import product

import pytest

from filippine.decoding import steps
from filippine.messages import Remedy
from tests.decoding.support import decoded
from tests.support import real_words

LEGACY = [
    ("ru", "cp1251"), ("uk", "cp1251"), ("ru", "koi8-r"), ("ru", "cp866"), ("el", "cp1253"), ("he", "cp1255"),
    ("ar", "cp1256"), ("pl", "cp1250"), ("pl", "iso8859-2"), ("cs", "cp1250"), ("hu", "iso8859-2"),
    ("tr", "cp1254"), ("lt", "cp1257"), ("de", "mac-roman"), ("fr", "cp850"), ("fr", "cp1252"),
    ("ja", "euc_jp"),
]  # fmt: skip


def shown(text, encoding, taken_for="latin-1"):
    return "".join(steps.code_page(taken_for)[byte] for byte in text.encode(encoding))


@pytest.mark.parametrize(("lang", "encoding"), LEGACY)
def test_a_list_is_restored(lang, encoding):
    words = [word for word in real_words(lang) if word.encode(encoding, "ignore").decode(encoding) == word]
    # For most encodings, the two misreadings give the same text.
    for text in {shown("\n".join(words), encoding, taken_for) for taken_for in ("latin-1", "cp1252")}:
        assert decoded(text).lines.to_list() == words


@pytest.mark.parametrize("lang", ["fr", "de", "sv", "da", "is", "es", "pt", "it", "ca", "fi", "nl"])
def test_a_sound_list_stays(lang):
    for words, stated in product((real_words(lang)[:20], real_words(lang)[:1000]), (None, "en", "ru")):
        block = decoded(*words, lang=stated)
        assert (block.lines.to_list(), block.rivals) == (words, {})


@pytest.mark.parametrize(
    "words",
    [
        "crème señor smørrebrød þing Bär",
        "jäääär tööõli võõras öö",
        "høvuðsstaður bróðir ræðast",
        "m³ km² ¿qué",
    ],
)
def test_loanwords_and_other_languages_stay(words):
    assert decoded(*words.split()).lines.to_list() == words.split()


def test_the_step_is_named():
    assert steps.describe(int(decoded("ñîáàêà", "êîøêà").routes[0]), "") == ("reread latin-1 as cp1251",)


def test_a_sound_column_stays_beside_a_damaged_one():
    block = decoded("ñîáàêà;Hündin", "ÿ;moi, à Paris", "ìîëîêî;Getränk")
    assert block.lines.to_list() == ["собака;Hündin", "я;moi, à Paris", "молоко;Getränk"]


def test_sound_lines_stay_among_damaged_ones():
    words = [*real_words("fr")[:300], "à", "река"]
    assert decoded(*words, "ñîáàêà", "ìîëîêî", "øêîëà").lines.to_list() == [
        *words,
        "собака",
        "молоко",
        "школа",
    ]


def test_the_language_settles_what_a_few_words_cannot():
    words = ["kuća", "čovjek", "đak", "noć"]
    damaged = [shown(word, "cp1250") for word in words]
    assert decoded(*damaged, lang="sh").lines.to_list() == words
    assert decoded(*damaged).lines.to_list() == damaged


@pytest.mark.parametrize(
    "texts", [["šuma;È verde", "more;Dove è blu", "kava;Caffè"], ["kuća", "crème", "mère", "père"]]
)
def test_the_language_does_not_claim_foreign_clues_or_loanwords(texts):
    block = decoded(*texts, lang="hr")
    assert (block.lines.to_list(), block.rivals) == (texts, {})


def test_one_odd_word_is_a_doubt():
    block = decoded("b³¹d", "kot", lang="pl")
    assert (block.lines[0], block.rivals) == ("b³¹d", {0: "błąd"})


def test_one_row_of_accented_letters_is_no_proof():
    assert decoded("àáâãäå", "café").lines[0] == "àáâãäå"


def test_repair_can_be_turned_off():
    assert decoded("ñîáàêà", repair=False).lines[0] == "ñîáàêà"


@pytest.mark.parametrize("sound", [["stoße"], real_words("de")])
def test_lost_letters_cast_no_doubt_on_sound_lines(sound):
    words = [*sound, "groã\x9fe", "f\x81r", "caf\x82"]
    block = decoded(*words)
    assert (block.lines.to_list(), block.rivals) == (words, {})


@pytest.mark.parametrize(("lang", "remedies"), [(None, (Remedy("lang"),)), ("pl", ())])
def test_the_language_is_asked_for_only_if_it_was_not_given(lang, remedies):
    block = decoded("b³¹d", "kot", lang=lang)
    assert {row: others.remedies for row, others in block.doubts.items()} == {0: remedies}
