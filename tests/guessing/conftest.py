import pytest

from tests.guessing.small_lists import use_small_built_in_lists


@pytest.fixture(autouse=True)
def _small_built_in_lists(monkeypatch):
    use_small_built_in_lists(monkeypatch)
