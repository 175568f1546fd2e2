import json
import pickle
import threading
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count, product
from xml.etree import ElementTree

import pytest

import filippine
from filippine import Analysis
from filippine.solver import clock
from filippine.solver.tuned import backtracking
from tests.support import lines, real_words

WORDS = ["cat", "cot", "cut", "dog", "dug", "bird", "bard", "film", "farm"]
TWO_GROUPS = ["c1.  # One", "d1.", "b2..", "f2.."]


@pytest.fixture
def descents(monkeypatch):
    """The number of variables in each search that the library is asked to make."""
    noted, real = [], backtracking.solutions
    monkeypatch.setattr(
        backtracking,
        "solutions",
        lambda variables, strategy: noted.append(len(variables)) or real(variables, strategy),
    )
    return noted


@pytest.fixture
def ticking(monkeypatch):
    """A clock that moves on by a second whenever it is looked at."""
    ticks = count()
    monkeypatch.setattr(clock, "time", type("Ticking", (), {"monotonic": ticks.__next__}))
    return ticks


def test_one_question_at_a_time():
    analysis = Analysis(TWO_GROUPS, WORDS)
    assert analysis.verdict() == "multiple"
    assert analysis.candidates(1).words == ("cat", "cot", "cut")
    assert analysis.possible_words(1) == filippine.PossibleWords(("cot", "cut"), 2)
    assert len(analysis.possible_words(1, limit=1).words) == 1
    assert (analysis.conflict(), analysis.count()) == (None, filippine.Count(4, exact=True))
    assert (analysis.hint(2).text, len(analysis.suggestions()), len(list(analysis.fills()))) == ("g", 2, 4)
    assert Analysis(["c1.", "z1."], WORDS).conflict().rows == (2,)


def test_candidates_take_the_letters_of_other_rows_but_not_their_own_answer():
    analysis = Analysis(["c1. = cat", ".1. = dog", ".1.", "[2=u].", ".2."], WORDS)
    assert [analysis.candidates(row).words for row in (1, 3, 5)] == [("cot",), (), ("cut", "dug")]
    assert (analysis.candidates(5, limit=1).count, analysis.candidates(5).entries[1].line) == (2, 5)


@pytest.mark.parametrize("row", [0, 5])
def test_a_row_that_does_not_exist(row):
    with pytest.raises(filippine.InputError, match="rows are 1 to 4"):
        Analysis(TWO_GROUPS, WORDS).candidates(row)


def test_each_question_has_its_own_time_and_none_spoils_a_later_one():
    analysis = Analysis(TWO_GROUPS, WORDS)
    assert (analysis.verdict(timeout=0), analysis.count(timeout=0).exact) == ("undecided", False)
    assert analysis.possible_words(1, timeout=0) == filippine.PossibleWords((), None)
    with pytest.raises(filippine.OutOfTimeError):
        analysis.conflict(timeout=0)
    assert analysis.result(count=True) == filippine.solve(TWO_GROUPS, WORDS, count=True)
    assert (analysis.verdict(timeout=0), analysis.count(timeout=0).fills) == ("multiple", 4)


def test_a_question_can_be_cancelled_while_others_are_answered():
    analysis, cancel = Analysis(["....."] * 20, real_words("en")), threading.Event()
    with ThreadPoolExecutor(1) as pool:
        endless = pool.submit(analysis.count, timeout=None, cancel=cancel)
        assert (analysis.candidates(1).count > 20, analysis.verdict(), endless.done()) == (
            True,
            "multiple",
            False,
        )
        cancel.set()
        assert not endless.result(60).exact


def test_an_edit_repeats_only_the_searches_that_it_touches(descents):
    analysis = Analysis(TWO_GROUPS, WORDS)
    analysis.verdict()
    assert len(descents) == 2
    reworded = analysis.after_edit(["title: New", "c1.  # Another", *TWO_GROUPS[1:]])
    assert (reworded.verdict(timeout=0), reworded.result().rows[0].clue) == ("multiple", "Another")
    descents.clear()
    assert analysis.after_edit([*TWO_GROUPS[:2], "....", "f..."]).verdict() == "multiple"
    assert descents == [2]
    assert analysis.puzzle.title is None


def test_an_edit_to_the_puzzles_own_list_is_seen():
    analysis = Analysis(lines("cat", "cot", "", "c.."))
    assert analysis.verdict() == "multiple"
    assert analysis.after_edit(replace(analysis.puzzle, word_list="cat\n")).verdict() == "unique"


def test_waiting_for_the_reader_is_no_search_time(ticking):
    stream, fills = filippine.fills(TWO_GROUPS, WORDS, timeout=1000), []
    while all(next(ticking) for _ in range(2000)) and (fill := next(stream, None)):
        fills.append(fill)
    assert len(fills) == 4
    with pytest.raises(filippine.OutOfTimeError):
        list(filippine.fills(["..."] * 5, WORDS, timeout=300))


def test_listing_alternatives_is_held_to_the_time_limit(ticking):
    words = list(map("".join, product("abcdefghijk", repeat=4)))
    result = filippine.solve(["...."] * 4, words, alternatives=10**8, timeout=1000)
    assert [row.possible_words for row in result.rows] == [len(words)] * 4
    listed = [len(row.alternatives) for row in result.rows]
    assert (listed[0], listed[-1]) == (len(words), 25)


def test_memory_grows_no_faster_than_the_rows():
    lexicon = filippine.Lexicon(list(map("".join, product("abcdefghijklmn", repeat=3))))

    def peak(rows):
        analysis = Analysis(["..."] * rows, lexicon)
        tracemalloc.start()
        assert analysis.verdict() == "multiple"
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    peak(1)
    assert peak(2000) < 12 * peak(200)


def every_result():
    analysis = Analysis(TWO_GROUPS, WORDS)
    return [
        analysis.puzzle,
        analysis.result(count=True, suggest=True),
        filippine.solve(["cit", "d.."], WORDS, partial=True),
        analysis.hint(),
        analysis.count(),
        analysis.possible_words(1),
        analysis.candidates(1),
        next(analysis.fills()),
        filippine.match("c..", WORDS),
        filippine.make("at", WORDS),
        filippine.repair(["cafÃ©", "caf?", "café"]),
    ]


def test_results_can_be_pickled_and_have_a_json_form():
    for result in every_result():
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result
        assert json.loads(filippine.to_json(copy)) == json.loads(filippine.to_json(result)) != {}
    assert len(json.loads(filippine.to_json(filippine.fills(TWO_GROUPS, WORDS)))["fills"]) == 4


def test_the_json_form_is_what_the_command_line_writes(run, write):
    write("p.txt", lines(*WORDS, "", *TWO_GROUPS))
    assert run("solve", "p.txt", "--json").out == filippine.to_json(filippine.solve("p.txt")) + "\n"


def test_the_types_that_results_hold_are_public():
    def types_in(value):
        if isinstance(value, tuple):
            return {kind for item in value for kind in types_in(item)}
        held = (
            getattr(value, name) for name in getattr(value, "__dataclass_fields__", ()) if name != "origin"
        )
        return {type(value), *types_in(tuple(held))} if hasattr(value, "__dataclass_fields__") else set()

    names = {kind.__name__ for kind in types_in(tuple(every_result()))}
    assert len(names) > 15
    assert names <= set(filippine.__all__)


def test_a_notebook_shows_a_picture_in_which_text_stays_text():
    text = ["title: <script>&", "*1.  # <b>\x1b", "d1."]
    puzzle, result = filippine.read_puzzle(text), filippine.solve(text, ["cot", "dog"])
    drawn = [list(ElementTree.fromstring(each._repr_svg_()).itertext()) for each in (puzzle, result)]
    assert drawn == [
        ["<script>&", "1", "<b>\ufffd", "d", "1"],
        ["unique: c", *"cot", "<b>\ufffd", *"dog", "dog"],
    ]
    assert filippine.make("at", WORDS)._repr_svg_().count("<rect") > 6


def test_rendering_to_bytes_writes_no_file(tmp_path):
    assert filippine.render_puzzle(["c.."], "txt") == b"c..\n"
    with pytest.warns(UserWarning, match="cannot check"):
        assert filippine.render_puzzle(["c.. # A clue"], "html").startswith(b"<!doctype html>")
    with pytest.raises(filippine.InputError, match="unknown format"):
        filippine.render_puzzle(["c.."], "docx")
    assert not list(tmp_path.iterdir())
