import numpy as np
import pytest

import filippine
from filippine.guessing.neural import loading
from tests.support import lines

PUZZLE = lines("phrase: (3, 2)", "[*c]at", "d[*u]g", "to[*p]", "d[*o]g", "*ar")
WORDS = ["cat", "dug", "top", "dog", "far", "rar"]


class AfterCup:
    """A language model that expects one word after `cup`."""

    def __init__(self, expected):
        self.words = {"of": 0, "or": 1, "cup": 2}
        self._expected = self.words[expected]

    def chances(self, text, gaps):
        return {gap: 1e-4 + (np.arange(3) == self._expected) * (text[gap - 1][0][0] == "cup") for gap in gaps}


@pytest.mark.parametrize(("expected", "row"), [("of", "far"), ("or", "rar")])
def test_the_neighbours_choose_a_word_of_the_secret_and_so_a_row(monkeypatch, expected, row):
    monkeypatch.setattr(loading, "load_language_model", lambda name: AfterCup(expected))
    guess = filippine.guess(PUZZLE, [*WORDS, "cup"], lang="en", model=True)
    assert (guess.phrase, guess.rows[4].word) == (f"cup {expected}", row)
    assert guess.evidence[-1] == f"the model {loading.LANGUAGE_MODELS['en']}"


@pytest.mark.parametrize("options", [{"lang": "en"}, {"lang": "nl", "model": True}, {"model": True}])
def test_it_is_loaded_only_if_asked_for_and_only_for_its_language(monkeypatch, options):
    monkeypatch.setattr(loading, "load_language_model", pytest.fail)
    assert filippine.guess(PUZZLE, WORDS, **options).rows[0].word == "cat"


def test_without_the_extra_the_guess_goes_on(monkeypatch):
    monkeypatch.setattr(loading, "find_spec", lambda name: None)
    guess = filippine.guess(PUZZLE, WORDS, lang="en", model=True)
    assert guess.rows[0].word == "cat"
    assert "filippine[meaning]" in guess.warnings[0]
