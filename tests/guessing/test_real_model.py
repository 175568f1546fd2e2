"""These download the real models, so they run only where FILIPPINE_TEST_MODEL is set."""

import csv
import os

import pytest

import filippine
from filippine.guessing import evidence_loader
from filippine.guessing.neural import loading
from tests.support import ROOT, lines

pytestmark = pytest.mark.skipif(not os.environ.get("FILIPPINE_TEST_MODEL"), reason="see make test-model")


def test_the_english_model_reads_clues_that_nothing_else_does(monkeypatch):
    monkeypatch.setattr(evidence_loader, "LANGUAGES_WITH_CLUES", ())
    with (ROOT / "benchmarks" / "clues.csv").open(encoding="utf-8") as file:
        clues = {row["word"]: row["clue"] for row in csv.DictReader(file)}
    answers = list(clues)[:100:5]
    puzzle = lines(*(f"{'.' * len(answer)}  # {clues[answer]}" for answer in answers))

    def rows_right(model):
        guess = filippine.guess(puzzle, list(clues), lang="en", model=model)
        return sum(row.word == answer for row, answer in zip(guess.rows, answers, strict=True))

    assert rows_right(model=False) <= 5
    assert rows_right(model=True) >= 14


def test_the_multilingual_model_reads_dutch():
    clues = {
        "paard": "Dier waarop een ruiter rijdt",
        "trein": "Vervoer over het spoor",
        "stoel": "Meubel om op te zitten",
        "regen": "Water dat uit de wolken valt",
    }
    puzzle = lines(*(f".....  # {clue}" for clue in clues.values()))
    guess = filippine.guess(puzzle, [*clues, "appel", "broek", "vader"], lang="nl", model=True)
    assert sum(row.word == answer for row, answer in zip(guess.rows, clues, strict=True)) >= 3


def test_a_folder_that_holds_no_model_costs_only_the_model(tmp_path):
    guess = filippine.guess(lines("c.t  # Pet"), ["cat"], model=tmp_path)
    assert guess.rows[0].word == "cat"
    assert guess.warnings[0].startswith("cannot load the model")


def test_bert_in_numpy_agrees_with_onnxruntime():
    texts = ["horse", "An animal that a knight rides", "Ice cream, perhaps", "table"]
    in_numpy = loading.load_encoder("sentence-transformers/all-MiniLM-L6-v2")(texts)
    quantised = loading.load_encoder(loading.ENGLISH_MODEL)(texts)
    assert (in_numpy * quantised).sum(axis=1).min() > 0.97


@pytest.mark.parametrize(("before", "word", "after"), [("a bottle", "of", "oil"), ("sooner", "or", "later")])
def test_the_language_model_reads_both_sides_of_a_gap(before, word, after):
    model = loading.load_language_model(loading.LANGUAGE_MODELS["en"])
    text = [[(each, 1.0)] for each in f"{before} on {after}".split()]
    gap = len(before.split())
    assert model.chances(text, [gap])[gap].argmax() == model.words[word]
