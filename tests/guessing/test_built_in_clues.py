import pytest

import filippine
from filippine.guessing.evidence import built_in
from filippine.meaning.built_in import CluedWord
from tests.support import lines

CLUED = {"horse": "It neighs", "swift": "Quick", "rapid": "Quick", "zebra crossing": "Striped way across"}


@pytest.fixture(autouse=True)
def _few_built_in_clues(monkeypatch):
    words = tuple(CluedWord(word, clue, "easy", ()) for word, clue in CLUED.items())
    monkeypatch.setattr(built_in, "clued_words", lambda lang: words)


def best(row, words=None, lang="en"):
    return filippine.guess(lines(row), words, lang=lang).rows[0].candidates[0]


def test_they_are_one_more_clue_table_in_their_language():
    guess = filippine.guess(lines("ho.se  # It neighs"), lang="en")
    assert guess.rows[0].word == "horse"
    assert guess.rows[0].candidates[0].evidence[0] == 'clued before as "It neighs"'
    assert "the built-in clues" in guess.evidence
    assert "the built-in clues" not in filippine.guess(lines("ho.se  # It neighs"), lang="fr").evidence


def test_they_explain_a_clue_of_one_word():
    found = best("qui..  # Swift")
    assert (found.word, found.evidence[0]) == ("quick", 'describes "swift"')
    assert best("ra...  # Swift", ["radio", "rapid"]).word == "rapid"
    assert best("ra...  # Nimble", ["radio", "rapid"]).word == "radio"


def test_their_words_are_answers_too_unless_excluded():
    row = "z............  # Striped way across"
    assert (best(row).word, best(row).listed) == ("zebra crossing", False)
    assert best(row, filippine.Lexicon(exclude=["zebra crossing"])).word != "zebra crossing"


def test_the_users_own_table_counts_for_more(write):
    assert best("ho.se  # It neighs", write("t.csv", "word,clue\nhouse,It neighs\n")).word == "house"
