"""Whatever is kept for later: change each of its inputs, and compare with a fresh computation."""

from dataclasses import fields, replace
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.lexicon.candidates import CandidateFinder
from filippine.solver import clock
from filippine.solver.columns import alphabet_of, column_of
from filippine.solver.tuned.propagation import letters_in
from filippine.spelling.speller import speller_for
from filippine_models.puzzle import Cell, Row
from filippine_models.rules import Rules
from tests.solver.support import both_engines, cases, index_of, lexicon, lowered, options_of, verdict_of

WORDS = ("cat", "cot", "dog", "dig", "tot", "café", "ice cap", "icebox", "vrij", "no!")
SECRETS = ("cd", "ao", "ca", "t")

EDITS = {
    "given": ("c..", "ca."),
    "number": ("c1.\nd1.", "c1.\nd2."),
    "number within a row": ("1.1", "1.2"),
    "length": ("c..", "c..."),
    "breaks": ("......", "... ..."),
    "known": ("c.. = cat", "c.. = cut"),
    "known, against reuse": ("c.. = cut\nc.. = cut", "c.. = cut\nc.. = cit"),
    "letters": ("c.. ~ .a.", "c.. ~ .o."),
    "one more row": ("c..\nc..", "c..\nc..\nc.."),
    "order of rows": ("ca.\nd..", "d..\nca."),
    "allow_reuse": ("ca.\nca.", "reuse: allowed\nca.\nca."),
    "distinct_numbers": ("c1.\nd2.", "numbers: distinct\nc1.\nd2."),
    "distinct_numbers within a row": ("1o2", "numbers: distinct\n1o2"),
    "lang": ("v..", "lang: nl\nv.."),
    "accents": ("c..e", "accents: ignore\nc..e"),
    "digraphs": ("v..", "digraphs: ij\nv.."),
    "signs": ("n.", "signs: ignore\nn."),
    "own list": ("ant\nbee\n\n...", "ant\nbee\nfly\n\n..."),
    "own list, of the same size": ("ant\nbee\n\na..", "ape\nbee\n\na.."),
}
EDITS_OF_THE_SECRET = {
    "marked": ("*..\n*..", ".*.\n.*."),
    "indent": ("c.t\nd..", "c.t\n  d.."),
    "read": ("[*c]1.\n[*d]2.", "read: numbers\n[*c]1.\n[*d]2."),
    "phrase": ("*..\n*..", "phrase: (1, 1)\n*..\n*.."),
}


def answers_of(analysis):
    """The answers that do not depend on the order of a search. Asking for them fills every cache."""
    result = analysis.result(count=True, partial=True, timeout=None)
    words = [sorted(row.alternatives or [row.word]) for row in result.rows]
    fills = sorted(fill.words for fill in analysis.fills(timeout=None))
    return result.verdict, result.fills, result.conflict, result.partial, words, fills


def check_both_ways(texts, **options):
    analyses = [filippine.Analysis(f"{text}\n", lexicon(*WORDS), **options) for text in texts]
    fresh = list(map(answers_of, analyses))
    assert fresh[0] != fresh[1], "the edit must matter"
    edited = [analysis.after_edit(f"{text}\n") for analysis, text in zip(analyses, texts[::-1], strict=True)]
    assert list(map(answers_of, edited)) == fresh[::-1]
    assert list(map(answers_of, analyses)) == fresh


@both_engines
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_is_answered_afresh(engine, edit):
    check_both_ways(EDITS[edit], engine=engine)


@both_engines
@pytest.mark.parametrize("edit", EDITS_OF_THE_SECRET)
def test_an_edit_of_a_listed_secret_is_answered_afresh(engine, edit):
    check_both_ways(EDITS_OF_THE_SECRET[edit], engine=engine, secret_in=lexicon(*SECRETS))


def test_the_same_puzzle_beside_another_list_is_answered_afresh(write):
    for folder, words in [("one", "cat\ndog\n"), ("two", "cat\ncot\n")]:
        Path(folder).mkdir()
        write(f"{folder}/words.txt", words)
        write(f"{folder}/p.txt", "list: words.txt\nc..\n")
    analysis = filippine.Analysis(Path("one/p.txt"))
    assert (analysis.verdict(), analysis.after_edit(Path("two/p.txt")).verdict()) == ("unique", "multiple")


def test_every_rule_is_among_the_edits():
    assert {field.name for field in fields(Rules)} <= EDITS.keys()


def test_an_edit_that_no_proof_depends_on_needs_no_time():
    analysis = filippine.Analysis("c..\nd..\n", lexicon(*WORDS))
    assert analysis.verdict() == "multiple"
    edited = analysis.after_edit("title: Pets\nanswers: cat, dog\nc.. # It purrs\nd.. (locked)\n")
    assert edited.verdict(timeout=0) == "multiple"


@settings(max_examples=settings().max_examples // 2)
@given(cases, st.randoms(use_true_random=True))
def test_an_analysis_after_random_edits_agrees_with_brute_force(case, chance):
    def text(case):
        return (
            "reuse: allowed\n" * case.allow_reuse + "numbers: distinct\n" * case.distinct_numbers + case.grid
        )

    rules_from_the_text = {"allow_reuse": None, "distinct_numbers": None}
    analysis = filippine.Analysis(text(case), **options_of(case) | rules_from_the_text)
    for _ in range(4):
        r, fills = chance.randrange(len(case.rows)), case.fills()
        assert set(lowered(analysis.possible_words(r + 1).words)) == {fill[r] for fill in fills}
        assert (analysis.verdict(), analysis.count().fills) == (verdict_of(fills), len(fills))
        row = list(case.rows[r])
        row[chance.randrange(len(row))] = chance.choice([None, "a", "b", 1, 2])
        known = {other: word for other, word in case.known.items() if other != r}
        edits = [
            {"rows": (*case.rows[:r], tuple(row), *case.rows[r + 1 :]), "known": known},
            {"allow_reuse": not case.allow_reuse},
            {"distinct_numbers": not case.distinct_numbers},
            {"marks": tuple(chance.randrange(len(row)) for row in case.rows)},
        ]
        case = replace(case, **chance.choices(edits, [3, 1, 1, 1])[0])
        analysis = analysis.after_edit(text(case))


def test_candidates_follow_the_row_the_rule_and_the_list():
    blank, one, two = Cell(), Cell(number=1), Cell(number=2)
    rows = [
        Row((blank,) * 3),
        Row((Cell("c"), blank, blank)),
        Row((one, blank, one)),
        Row((one, blank, two)),
        Row((blank,) * 6),
        Row((blank,) * 6, breaks=(3,)),
        Row((blank,) * 3, known="cat"),
    ]
    finder = None
    for index in (index_of(*WORDS), index_of(*WORDS), index_of(*WORDS[1:])):
        finder = CandidateFinder(index, finder)
        for distinct in (False, True):
            for row in rows:
                fresh = CandidateFinder(index).of(row, distinct_numbers=distinct)
                assert finder.of(row, distinct_numbers=distinct).words == fresh.words


def test_a_column_follows_its_words_its_cell_and_its_alphabet():
    rows = [Row((Cell(),) * 3), Row((Cell(),) * 3, known="cat"), Row((Cell(),) * 3, known="dog")]
    candidates = [CandidateFinder(index_of(*words)).of(row) for words in (WORDS, WORDS[1:]) for row in rows]
    for each in candidates:
        for letters in ("acdginot!", "!tonigdca", "zacdginot!"):
            for cell in range(3):
                fresh = [each.having(cell, letter) for letter in letters]
                assert column_of(each, cell, alphabet_of(tuple(letters))) == fresh


@both_engines
@pytest.mark.parametrize("rows", [["c1.", ".1."], ["c1.", "c1.", "c..."]])
def test_an_answer_that_time_cut_short_is_not_kept(monkeypatch, engine, rows):
    fresh = answers_of(filippine.Analysis(rows, lexicon(*WORDS), engine=engine))
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count().__next__))
    for ticks in range(0, 120, 5):
        analysis = filippine.Analysis(rows, lexicon(*WORDS), engine=engine)
        analysis.result(count=True, partial=True, timeout=ticks)
        assert answers_of(analysis) == fresh


def test_a_partial_fill_whose_verdict_time_cut_short_is_not_kept(monkeypatch):
    monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=count().__next__))
    cut_short = 0
    for ticks in count():
        analysis = filippine.Analysis(
            ["*..", "*..."], lexicon("cat"), secret_in=lexicon("co", "cu"), engine="plain"
        )
        first = analysis.result(partial=True, timeout=ticks).partial
        assert analysis.result(partial=True, timeout=None).partial.verdict == "unique"
        if first and first.verdict == "unique":
            break
        cut_short += bool(first) and first.skipped == (2,)
    assert cut_short


def test_the_letters_of_a_set():
    assert [letters_in(letters) for letters in (0b101, 0b110, 0, 0b101)] == [(0, 2), (1, 2), (), (0, 2)]


@pytest.mark.parametrize(
    "change", [{"lang": "nl"}, {"accents": "ignore"}, {"digraphs": ("ij",)}, {"signs": "ignore"}]
)
def test_a_speller_and_its_identity_follow_each_rule(change):
    usual, other = speller_for(Rules()), speller_for(Rules(**change))
    assert usual.cells("vrijé!") != other.cells("vrijé!")
    assert usual.identity != other.identity
