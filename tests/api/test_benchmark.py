"""`benchmark`: each figure against a plain count or a public call, and what it prints and writes."""

import json
import pickle
import re
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine import parallel
from filippine.benchmarking import contents, indexes, trials
from filippine.benchmarking.generator import PuzzleGenerator
from filippine.benchmarking.statistics import share_interval, verdict_times
from filippine.inputs.word_lists import loader_of
from tests.support import lines, real_words

RULES = filippine.Rules()
WORDS = [word for word in real_words("en", 2500) if word.isascii()]
FEW = WORDS[:100]


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 1)


def timed_index(words):
    index, seconds = indexes.index_afresh(loader_of(words), RULES, None)
    return indexes.TimedIndex(index.lists[0], RULES, seconds, fraction=1)


def generator(words, seed=0):
    return PuzzleGenerator(timed_index(words).opened(), RULES, seed)


@pytest.mark.parametrize("percent", [20, 70])
def test_a_puzzle_is_seeded_and_its_answers_are_a_fill(percent):
    puzzle = generator(WORDS).puzzle(3, percent)
    assert puzzle == generator(WORDS).puzzle(3, percent)
    assert puzzle.answers == generator(WORDS).puzzle(3, 100).answers
    assert puzzle.answers != generator(WORDS, seed=3).puzzle(0, percent).answers
    cells = [cell for row in puzzle.rows for cell in row.cells]
    assert sum(cell.number is not None for cell in cells) / len(cells) == pytest.approx(
        percent / 100, abs=0.04
    )
    assert filippine.solve(puzzle, WORDS).key.holds


def test_the_shares_and_the_letters_are_those_that_solve_finds():
    words = WORDS[:140]
    (result,) = filippine.benchmark(words, puzzles=5, seed=7)
    puzzles = generator(words, seed=7)
    for percent in (20, 70, 100):
        solved = [filippine.solve(puzzles.puzzle(n, percent), words, suggest=True) for n in range(5)]
        letters = [len(each.suggestions) for each in solved if each.verdict == "multiple"]
        trial = result.trials[percent]
        assert (trial.unique, trial.multiple, trial.undecided) == (5 - len(letters), len(letters), 0)
        assert result.unique[percent] == trial.unique / 5
        assert trial.letters_to_give.mean == (sum(letters) / len(letters) if letters else None)
    assert result.unique[20] < result.unique[100]


def test_undecided_puzzles_are_counted_and_prove_nothing(run, write):
    arguments = "benchmark", write("words.txt", lines(*FEW)), "--puzzles", 4, "--timeout", 0
    result = run(*arguments, "--json").json
    assert (result["undecided"], set(result["unique"].values())) == (28, {0})
    assert {tuple(trial["interval"]) for trial in result["trials"].values()} == {(0, 1)}
    out = run(*arguments, "-o", "report.html").out
    assert all(text in out for text in ("0% (0-100), 4 undecided", "28 of 28", "over "))


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.text("abé", min_size=1, max_size=4), st.sampled_from(["", "A clue"])), min_size=1)
)
def test_contents_agree_with_a_plain_count(entries):
    listed, other = timed_index(entries).listed, timed_index(["a", "ab", "bb", "xyz"])
    words = {word for word, _ in entries}
    assert contents.count_clued(listed) == len({word for word, clue in entries if clue})
    assert +Counter(contents.count_holders(listed)) == Counter(c for word in words for c in set(word))
    assert contents.count_shared(listed, other.listed, other.opened().speller) == len(
        words & {"a", "ab", "bb"}
    )


def test_lists_are_compared_side_by_side():
    first, second = filippine.benchmark(
        dict.fromkeys(FEW, 1), [(w, "Clue") for w in WORDS[70:120]], puzzles=1
    )
    assert [(each.words, each.clued) for each in (first, second)] == [(100, 0), (50, 50)]
    assert (first.overlap, second.overlap) == ({second.name: 30}, {first.name: 30})
    assert first.name != second.name
    lengths = Counter(map(len, FEW))
    assert first.scarce_lengths == tuple(n for n in range(3, 13) if lengths[n] < 25)
    assert "z" in first.scarce_letters
    assert "e" not in first.scarce_letters
    assert pickle.loads(pickle.dumps(first)) == first


def test_each_part_lies_within_the_next_and_keeps_its_clues():
    whole = timed_index([(word, "Clue") for word in WORDS[:2000]])
    parts = list(indexes.parts_of(whole, seed=0))
    assert [(part.words, contents.count_clued(part.listed)) for part in parts] == [(20, 20), (200, 200)]
    assert contents.count_shared(parts[0].listed, parts[1].listed, whole.opened().speller) == 20


def test_a_worker_finds_the_same_verdicts():
    solver = trials._CaseSolver([timed_index(WORDS)], seed=1, timeout=None)
    cases = [trials._Case(0, 0, percent) for percent in (20, 100)]
    for each in (solver, pickle.loads(pickle.dumps(solver))):
        assert [each.verdict(case).verdict for case in cases] == ["multiple", "unique"]


def test_intervals_and_percentiles():
    assert share_interval(5, 0, 10) == pytest.approx((0.2366, 0.7634), abs=1e-4)
    assert share_interval(5, 5, 10) == pytest.approx((0.2366, 1), abs=1e-4)
    times = verdict_times(range(100, 0, -1))
    assert (times.median, times.p95) == (50.5, 95)


def test_a_difference_is_claimed_only_if_the_intervals_bear_it_out(monkeypatch):
    monkeypatch.setattr(trials, "PERCENTAGES", (40, 70))
    monkeypatch.setattr(trials._CaseSolver, "letters", lambda *_: None)
    monkeypatch.setattr(indexes, "FRACTIONS", ())
    short = [word for word in WORDS if len(word) == 4]
    for puzzles, claims in [
        (1, ["no_clear_difference"] * 2),
        (10, ["more_often_unique", "less_often_unique"]),
    ]:
        results = filippine.benchmark([w for w in WORDS if len(w) > 9], short, puzzles=puzzles)
        for result, claim in zip(results, claims, strict=True):
            assert f"benchmarking.{claim}" in [sentence.code for sentence in result.summary]


@pytest.mark.parametrize(
    "words",
    [list("abcdefghijklmnop"), [chr(0x4E00 + n) * 2 for n in range(20)], [f"{n:03}" for n in range(20)]],
)
def test_odd_lists_get_a_report(words):
    (result,) = filippine.benchmark(words, puzzles=1, output="report.html")
    assert (result.words, result.undecided) == (len(words), 0)
    assert "<svg" in Path("report.html").read_text(encoding="utf-8")


def test_json_has_an_object_a_list_and_leaves_the_cache_alone(run, write, cache_folder):
    names = write("a.txt", lines(*FEW)), write("b.txt", lines(*FEW[:30], "caf?"))
    status, out, _ = run("benchmark", *names, "--puzzles", 1, "--json")
    first, second = map(json.loads, out.splitlines())
    assert (status, first["name"], first["words"], second["doubtful"]) == (0, "a.txt", 100, 1)
    assert min(first["index_seconds"], first["index_bytes"]) > 0
    assert 0 < first["verdict_seconds"]["median"] <= first["verdict_seconds"]["p95"]
    assert list(first["unique"]) == ["20", "40", "60", "70", "80", "90", "100"]
    assert not list(cache_folder.glob("**/*"))


def test_progress_says_how_many_searches_there_are_and_their_limit():
    activities = []
    filippine.benchmark(WORDS[:100], puzzles=2, timeout=3, progress=lambda doing, _: activities.append(doing))
    assert "Deciding 14 puzzles, at most 3 s each" in activities


def test_the_report_is_offline_and_a_name_stays_text(write, history_folder):
    name = '<img src="x">$rows'
    write("report.html", "mine")
    notes, progress = [], []
    filippine.benchmark(
        filippine.Text(lines(*WORDS[:200]), name),
        puzzles=1,
        output="report.html",
        warn=notes.append,
        progress=lambda _, done: progress.append(done),
    )
    tags, texts, parser = [], [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.extend([tag, *dict(attributes)])
    parser.handle_data = texts.append
    parser.feed(Path("report.html").read_text(encoding="utf-8"))
    assert tags.count("figure") == 9
    assert {"img", "script", "src", "href"}.isdisjoint(tags)
    assert name in texts
    assert [path.read_text() for path in history_folder.rglob("report*")] == ["mine"]
    assert (len(notes), progress[-1]) == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "no list to benchmark"),
        ("words.txt missing.txt", "missing.txt"),
        ("empty.txt", "empty.txt"),
        ("few.txt", "few.txt: it has 2 words"),
        ("words.txt --puzzles 0", "from 1 to"),
        ("words.txt --timeout -1", "time limit"),
        ("words.txt --timeout nan", "time limit"),
        ("words.txt -o report.pdf", r"must end in \.html"),
        ("words.txt -o nowhere/report.html", "folder does not exist"),
        ("words.txt -o words.txt", "words.txt"),
    ],
)
def test_bad_input_gets_one_message(run, write, arguments, cause):
    write("words.txt", lines(*FEW)), write("few.txt", "cat\ndog\n"), write("empty.txt", "")
    status, out, err = run("benchmark", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert re.search(cause, err)
