"""For each kind of cached result: change one input, and compare a warm cache's answer with a fresh one."""

import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

import filippine
from filippine import cache
from filippine.compose.words import familiar, printable
from filippine.guessing.neural import loading
from filippine.inputs.word_lists import loader_of, required_index
from filippine.lexicon import loader
from filippine.meaning import base_forms
from filippine.meaning.thesaurus_files import open_thesaurus
from filippine.spelling.speller import speller_for
from tests.guessing.small_lists import use_small_built_in_lists
from tests.meaning.samples import write_mythes, write_wordnet
from tests.support import lines, misread


class Edit(NamedTuple):
    file: str
    old: str
    new: str


def cached_files():
    """A file that is built again has another inode."""
    return {(path, path.stat().st_ino) for path in cache.folder().iterdir()}


def assert_follows(answer, change):
    """`change` is an Edit, or other options for `answer`. It must matter, or the test would prove nothing."""
    before = answer(cached=True)
    files = cached_files()
    assert (answer(cached=True), cached_files()) == (before, files)
    options = change
    if isinstance(change, Edit):
        path, options = Path(change.file), {}
        text = path.read_text("utf-8") if path.exists() else ""
        path.write_text(text.replace(change.old, change.new), "utf-8")
    fresh = answer(cached=False, **options)
    assert fresh != before
    assert answer(cached=True, **options) == fresh


def indexed(*, cached, lists=("a.txt",), rules=None, **reading):
    """All that the index of some lists can tell."""
    lexicon = filippine.Lexicon(*lists, cache=cached, **reading)
    index = required_index(loader_of(lexicon), filippine.Rules(**rules or {}))
    groups = [index.of_length(length) for length in index.lengths]
    entries = [list(map(index.entry_at, words.lines())) for words in groups]
    letters = [words.letters(cell) for words in groups for cell in range(words.length)]
    return entries, letters, list(index.doubts()), index.describe()


@pytest.fixture
def _lists(write, monkeypatch):
    monkeypatch.setattr(loader, "SMALLEST_CACHED_BYTES", 0)
    Path("other").mkdir()
    write("a.txt", lines("café;5", "ijzer;4", "eau!;3", f"{misread('für')};2", "cat;1", "cow;1"))
    write("other/a.txt", lines("owl"))
    write("b.txt", lines("dog", "cow"))
    write("c.txt", lines("cat"))
    write("t.csv", lines("word,clue", "cat,Pet"))
    write("w.dic", lines("2", "cat/s", "dog"))
    write("w.aff", lines("SFX s Y 1", "SFX s 0 s ."))
    write("old.txt", "þú\n", "latin-1")


@pytest.mark.usefixtures("_lists")
@pytest.mark.parametrize(
    ("before", "change"),
    [
        ({}, Edit("a.txt", "cat", "cot")),
        ({}, Edit("a.txt", "5", "6")),
        ({}, {"lists": ["other/a.txt"]}),
        ({}, {"repair": False}),
        ({}, {"min_score": 3}),
        ({}, {"format": "plain"}),
        ({}, {"rules": {"accents": "ignore"}}),
        ({}, {"rules": {"signs": "ignore"}}),
        ({}, {"rules": {"digraphs": ("ij",)}}),
        ({}, {"rules": {"lang": "nl"}}),
        ({"lists": ["old.txt"]}, {"encoding": "cp1251"}),
        ({"lists": ["old.txt"]}, {"rules": {"lang": "bg"}}),
        ({"lists": ["t.csv"]}, Edit("t.csv", "Pet", "Puss")),
        ({"lists": ["t.csv"]}, {"columns": "clue,word"}),
        ({"lists": ["w.dic"]}, Edit("w.aff", "0 s", "0 z")),
        ({"lists": ["w.dic"]}, {"stems": True}),
    ],
    ids=str,
)
def test_the_index_of_a_list(before, change):
    assert_follows(lambda **options: indexed(**before | options), change)


@pytest.mark.usefixtures("_lists")
@pytest.mark.parametrize(
    "change",
    [
        Edit("a.txt", "cow", "cub"),
        Edit("a.txt", "café", "qafé"),
        Edit("b.txt", "dog", "dig"),
        Edit("c.txt", "cat", "dog"),
        {"lists": ["b.txt", "a.txt"]},
        {"lists": ["a.txt", "b.txt", "c.txt"], "exclude": ()},
        {"exclude": "other/a.txt"},
        {"min_score": 2},
        {"rules": {"accents": "ignore"}},
    ],
    ids=str,
)
def test_merged_lengths(change):
    assert_follows(
        lambda **options: indexed(**{"lists": ["a.txt", "b.txt"], "exclude": "c.txt"} | options), change
    )


@pytest.mark.parametrize("change", [{"lang": "nl"}, {"digraphs": ("ij",)}, {"accents": "ignore"}], ids=str)
def test_familiar_words(monkeypatch, change):
    def listed(*, cached, lang="en", **rules):
        speller = speller_for(filippine.Rules(**rules))
        return list(familiar.familiar_words.__wrapped__(lang, speller, cached=cached))

    monkeypatch.setattr(printable, "printable_words", lambda lang: [(lang, 5.0), ("bijé", 4.0)])
    assert_follows(listed, change)


def looked_up(place, *, cached, lang="en"):
    thesaurus = open_thesaurus(place, lang, cached=cached)
    return [
        (thesaurus.commonest_senses(word), thesaurus.mentions(word)) for word in sorted(thesaurus.words())
    ]


@pytest.mark.parametrize(
    "change",
    [
        Edit("t.dat", "hound", "pooch"),
        Edit("t.dat", "|dog (generic", "|table (generic"),
        {"place": "other/t.dat"},
    ],
    ids=str,
)
def test_a_thesaurus(change):
    write_mythes("t.dat")
    write_mythes("other/t.dat", "cat|1\n-|puss\n")
    assert_follows(lambda place="t.dat", **options: looked_up(place, **options), change)


def test_the_thesaurus_that_a_language_chooses_from_an_extension():
    with zipfile.ZipFile("both.oxt", "w") as extension:
        extension.writestr("th_en.dat", "UTF-8\ndog|1\n-|hound\n")
        extension.writestr("th_nl.dat", "UTF-8\nhond|1\n-|viervoeter\n")
    assert_follows(lambda **options: looked_up("both.oxt", **options), {"lang": "nl"})


@pytest.mark.parametrize(
    "change",
    [
        *(Edit(f"dict/data.{part}", "| ", "| dog ") for part in ("noun", "verb", "adj", "adv")),
        *(Edit(f"dict/index.{part}", "a", "aa") for part in ("noun", "verb")),
        Edit("dict/index.adj", "big", "bog"),
        Edit("dict/index.adv", "fast", "soon"),
        Edit("dict/cntlist.rev", "", "dog%2:38:00:: 1 42\n"),
    ],
    ids=lambda change: change.file,
)
def test_wordnet(write, change):
    write_wordnet()
    write("dict/data.adv", "00000001 02 r 01 fast 0 000 | quickly\n")
    write("dict/index.adv", "fast r 1 0 1 0 00000001\n")
    assert_follows(lambda **options: looked_up("dict", **options), change)


@pytest.fixture
def _a_model(monkeypatch):
    """Each text has a vector of its own, which also depends on the model's name and files."""

    def load(name):
        weights = b"".join(path.read_bytes() for path in sorted(Path(name).rglob("*.*")))

        def encode(texts):
            seeds = [zlib.crc32(f"{name} {text}".encode() + weights) for text in texts]
            found = np.array([np.random.default_rng(seed).normal(size=3) for seed in seeds])
            return found / np.linalg.norm(found, axis=1, keepdims=True)

        return encode

    monkeypatch.setattr(loading, "load_encoder", load)


def guessed(
    *, cached, lists=("a.csv", "b.txt"), exclude="used.txt", min_score=None, thesaurus="t.dat", **rest
):
    lexicon = filippine.Lexicon(*lists, exclude=exclude, min_score=min_score, cache=cached)
    puzzle = [".....  # Dog", ".....  # It squeaks", "....  # Walks", "caf.", ".. ..."]
    guess = filippine.guess(puzzle, lexicon, thesaurus=thesaurus, candidates=30, **rest)
    return guess.rows


@pytest.fixture
def _words(write, monkeypatch):
    use_small_built_in_lists(monkeypatch)
    rows = ["mouse,50,It squeaks", "hound,40,It barks", "house,30,A home", "cafés,20,Bars", "café,10,Bar"]
    write("a.csv", lines("word,score,clue", *rows))
    write("b.txt", lines("Horse", "pooch", "goes", "to ast", "table", "chair"))
    write("used.txt", "table\n")
    write_mythes("t.dat")
    write_mythes("u.dat", "dog|1\n-|pooch\n")


@pytest.mark.usefixtures("_words")
@pytest.mark.parametrize(
    "change",
    [
        Edit("a.csv", "mouse", "moose"),
        # These two leave all else as it was: the order of the words, and the size of the clues.
        Edit("a.csv", "10", "45"),
        Edit("a.csv", "A home", "My dog"),
        Edit("b.txt", "Horse", "horse"),
        Edit("b.txt", "to ast", "toa st"),
        Edit("used.txt", "table", "chair"),
        Edit("t.dat", "hound", "pooch"),
        {"lists": ["a.csv"]},
        {"lists": ["a.csv", "b.txt", "used.txt"], "exclude": ()},
        {"min_score": 35},
        {"thesaurus": "u.dat"},
        {"thesaurus": ["t.dat", "u.dat"]},
        {"accents": "ignore"},
        {"lang": "en"},
    ],
    ids=str,
)
def test_the_words_clues_and_links_of_a_guess(change):
    assert_follows(guessed, change)


@pytest.mark.usefixtures("_words")
@pytest.mark.parametrize(
    "change", [Edit("t.dat", "poodle", "mongo"), Edit("a.csv", "house", "homes")], ids=str
)
def test_base_forms_and_the_words_that_only_a_thesaurus_has(change):
    assert_follows(lambda **options: guessed(lang="en", **options), change)


@pytest.mark.usefixtures("_words")
def test_the_base_forms_of_two_languages_that_are_spelled_alike(monkeypatch):
    monkeypatch.setattr(
        base_forms, "base_form", lambda word, lang: word.rstrip("s") if lang == "ca" else word
    )
    assert_follows(lambda lang="is", **options: guessed(lang=lang, **options), {"lang": "ca"})


@pytest.mark.usefixtures("_words", "_a_model")
def test_the_vectors_of_two_models_from_the_hub():
    assert_follows(
        lambda model="one/model", **options: guessed(model=model, **options), {"model": "another/one"}
    )


@pytest.mark.usefixtures("_words", "_a_model")
@pytest.mark.parametrize(
    "change",
    [
        Edit("b.txt", "Horse", "horse"),
        Edit("a.csv", "A home", "A hut"),
        Edit("model/weights.bin", "1", "2"),
        Edit("model/pooling/config.json", "mean", "max"),
    ],
    ids=str,
)
def test_vectors(write, change):
    Path("model/pooling").mkdir(parents=True)
    write("model/weights.bin", "1")
    write("model/pooling/config.json", "mean")
    assert_follows(lambda **options: guessed(model="model", **options), change)
