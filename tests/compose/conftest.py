import pytest

import filippine


@pytest.fixture(scope="session")
def built_in():
    """One lexicon for all tests, since indexing a built-in list takes seconds."""
    return filippine.Lexicon()
