import pytest

import filippine


@pytest.fixture(scope="session")
def built_in():
    """One lexicon for all tests, since indexing a built-in list takes seconds."""
    return filippine.Lexicon()


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def _use_shared_cache(cache_folder, shared_cache, monkeypatch):
    """Sifting a language's words takes seconds too."""
    monkeypatch.setenv("FILIPPINE_CACHE", str(shared_cache))
