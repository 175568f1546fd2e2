import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.cache import SectionStore
from filippine.inputs.word_lists import loader_of, required_index
from filippine.lexicon import loader
from filippine.lexicon.merged_index import MergedIndex
from filippine.lexicon.words_of_length import WordsOfLength
from tests.support import lines

LARGE = lines("cat", "cot", "cut", "lion") + "wordy\n" * 25_000


@pytest.fixture
def merges(monkeypatch):
    """The length of each merge that is worked out."""
    noted, real = [], MergedIndex._merge
    monkeypatch.setattr(
        MergedIndex, "_merge", lambda self, length: noted.append(length) or real(self, length)
    )
    return noted


def matches(pattern, *lists, **options):
    return filippine.match(pattern, filippine.Lexicon(*lists, **options)).words


def test_a_merge_is_kept_until_a_list_changes(write, merges):
    large, used = write("large.txt", LARGE), write("used.txt", "cot\n")
    assert [matches("c.t", large, exclude=used) for _ in range(2)] == [("cat", "cut")] * 2
    assert merges == [3]
    write("used.txt", "cut\n")
    assert matches("c.t", large, exclude=used) == ("cat", "cot")
    assert len(filippine.cached_indexes()) == 3


def test_the_order_and_the_roles_of_the_lists_count(write):
    large, small = write("large.txt", LARGE), write("small.txt", "cut\n")
    assert matches("c.t", large, small) == ("cat", "cot", "cut")
    assert matches("c.t", small, large) == ("cut", "cat", "cot")
    assert matches("c.t", large, exclude=small) == ("cat", "cot")


def test_a_length_that_only_the_first_list_has_is_not_merged(write, merges):
    assert matches("l...", write("large.txt", LARGE), exclude=["cot"]) == ("lion",)
    assert merges == []


def test_words_from_a_program_and_small_lists_alone_leave_no_files(write):
    assert matches("c.t", write("a.txt", "cat\n"), write("b.txt", "cot\n")) == ("cat", "cot")
    assert matches("c.t", write("large.txt", LARGE), exclude=["cot"]) == ("cat", "cut")
    assert [index.list for index in filippine.cached_indexes()] == ["large.txt"]


def test_no_damage_to_a_merge_changes_an_answer(write, cache_folder):
    large, used = write("large.txt", LARGE), write("used.txt", "cot\n")
    matches("c.t", large, exclude=used)
    (path,) = (cache_folder / item.path for item in filippine.cached_indexes() if "without" in item.list)
    sound = path.read_bytes()
    for at in range(len(sound) - 40, len(sound)):
        path.unlink()
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 0x11]) + sound[at + 1 :])
        assert matches("c.t", large, exclude=used) == ("cat", "cut")


WORD = st.from_regex(r"[abé]( ?[abcz]){0,2}", fullmatch=True)
PLAIN = st.lists(WORD, min_size=1, max_size=6)
SCORED = st.lists(st.builds("{};{}".format, WORD, st.integers(1, 3)), min_size=1, max_size=6)


def contents(words):
    letters = [words.letters(cell) for cell in range(words.length)]
    return list(words.lines()), letters, list(words.breaks())


@settings(max_examples=settings().max_examples // 5)
@given(st.lists(PLAIN | SCORED, min_size=1, max_size=3), st.lists(PLAIN, max_size=2))
def test_kept_and_unmerged_lengths_equal_a_fresh_merge(write, monkeypatch, lists, excluded):
    monkeypatch.setattr(loader, "SMALLEST_CACHED_BYTES", 0)
    names = [write(f"{at}.txt", lines(*words)) for at, words in enumerate([*lists, *excluded])]
    for _ in ("cold", "warm"):
        lexicon = filippine.Lexicon(*names[: len(lists)], exclude=map(Path, names[len(lists) :]))
        index = required_index(loader_of(lexicon), filippine.Rules())
        for length in index.lengths:
            size, sections = index._merged_in_full(length)
            fresh = WordsOfLength(SectionStore(sections), length, size, index.alphabet)
            assert contents(index.of_length(length)) == contents(fresh)


@pytest.mark.parametrize("seed", range(30))
def test_masking_equals_a_full_merge(seed):
    chance = random.Random(seed)
    letters = "abcde"[: chance.randint(2, 5)]
    words = ["".join(chance.choices(letters, k=10)) for _ in range(chance.choice([1, 8, 9, 64, 150]))]
    words += [f"{word[:4]} {word[4:]}" for word in chance.choices(words, k=5)]
    # The first letter's number is 0, like the padding after the last word.
    barred = [*chance.sample(words, chance.randrange(len(words))), words[0][0] * 10, "e" * 10]
    lexicon = filippine.Lexicon([*words, "abcdf"], exclude=barred)
    index = required_index(loader_of(lexicon), filippine.Rules())
    assert index._only_drops_a_few(10)
    (size, masked), (full_size, full) = index._masked(10), index._merged_in_full(10)
    assert size == full_size
    for name in ("10.planes", "10.lines", "10.breaks"):
        assert bytes(masked[name]) == bytes(full[name])
