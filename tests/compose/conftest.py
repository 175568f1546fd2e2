import pytest

import filippine


@pytest.fixture(scope="session")
def built_in():
    """One lexicon for all tests, since indexing a built-in list takes seconds."""
    return filippine.Lexicon()


@pytest.fixture(autouse=True)
def _use_shared_cache(shared_cache):
    """Every test here may need a language's words."""


@pytest.fixture
def without_built_in_clues(monkeypatch):
    """English as any other language is, to see what becomes of filler."""
    for module in ("built_in_lists", "words.built_in"):
        monkeypatch.setattr(f"filippine.compose.{module}.LANGUAGES", ())
