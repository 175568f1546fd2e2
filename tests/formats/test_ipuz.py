import json
from pathlib import Path

import ipuz
import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from tests.support import EXAMPLES, ROOT, lines
from tests.twin import cases

TRICKY = ["<script>alert(1)</script>", "#panic()", "ışığı", "*a* _b_ $c$ @d \\ &amp;"]
PUZZLE = lines(f"title: {TRICKY[0]}", *(f"*.. # {clue}" for clue in TRICKY[1:]), "answers: cat, owl, web")


def test_ipuz_is_valid_and_keeps_text():
    filippine.export(PUZZLE, "p.ipuz")
    document = ipuz.read(Path("p.ipuz").read_text(encoding="utf-8"))
    assert (document["answer"], document["title"]) == ("COW", "&lt;script&gt;alert(1)&lt;/script&gt;")
    filippine.export("p.ipuz", "p.txt")
    assert all(text in Path("p.txt").read_text(encoding="utf-8") for text in TRICKY)
    filippine.export(ROOT / "tests" / "data" / "format-1.txt", "all.ipuz")
    assert ipuz.read(Path("all.ipuz").read_text(encoding="utf-8"))["solution"][0][0] == "IJ"


def test_ipuz_carries_the_puzzles_own_list():
    filippine.export(EXAMPLES / "gulliver.txt", "p.ipuz")
    result = filippine.solve("p.ipuz")
    assert (result.verdict, result.secret, result.checksum) == ("unique", "swift", 47)


@pytest.mark.parametrize(
    ("saved", "encoding", "title"),
    [("MÔŽE", "utf-8", "MÔŽE"), ("CafÃ©", "utf-8-sig", "CafÃ©"), ("Cafe\u0301", "utf-16", "Café")],
)
def test_ipuz_is_unicode_and_is_not_repaired(write, saved, encoding, title):
    write("p.ipuz", json.dumps({"title": saved, "puzzle": [[1, 0, 0]]}, ensure_ascii=False), encoding)
    assert filippine.solve("p.ipuz", ["cat"]).title == title


def test_ipuz_in_another_encoding_is_refused_until_that_is_named(write):
    write("p.ipuz", json.dumps({"puzzle": [[1, 0]], "title": "Café"}, ensure_ascii=False, indent=0), "cp1252")
    with pytest.raises(filippine.InputError, match=r"p\.ipuz, line 8: this file is not UTF-8.*--encoding"):
        filippine.read_puzzle("p.ipuz")
    assert filippine.read_puzzle("p.ipuz", encoding="cp1252").title == "Café"


def test_a_large_puzzle_opens_again_as_ipuz():
    text = lines(*["padding"] * 10_000, "cat", "", "reuse: allowed", *["c*. # It purrs"] * 2000)
    filippine.export(text, "p.ipuz")
    result = filippine.solve("p.ipuz")
    assert (result.verdict, result.checksum) == ("unique", 10_001 * 2000)


@given(cases)
def test_an_ipuz_round_trip_keeps_the_fills(case):
    rules = {"allow_reuse": case.allow_reuse, "distinct_numbers": case.distinct_numbers}
    filippine.export(case.grid, "p.ipuz", **rules)
    ipuz.read(Path("p.ipuz").read_text(encoding="utf-8"))
    assert filippine.read_puzzle("p.ipuz").phrase == filippine.read_puzzle(case.grid).phrase
    assert list(filippine.fills("p.ipuz", case.words)) == list(
        filippine.fills(case.grid, case.words, **rules)
    )


def test_ipuz_from_another_program(write):
    document = {
        "version": "http://ipuz.org/v2",
        "styles": {"key": {"shapebg": "circle"}},
        "puzzle": [["#", {"cell": 1, "style": "key"}, 0], [2, {"cell": 0, "style": "key", "value": "A"}, 0]],
        "solution": [["#", "IJ", "S"], ["K", "A", "T"]],
        "clues": {"Across": [[1, "<b>Koud</b>"], [2, "Spint"]]},
    }
    result = filippine.solve(write("p.ipuz", f"ipuz({json.dumps(document)})"), ["ijs", "kat"])
    assert (result.secret, [row.clue for row in result.rows]) == ("ija", ["Koud", "Spint"])


junk = st.recursive(
    st.one_of(st.none(), st.integers(-2, 300), st.text("aij#\n", max_size=2)),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["cell", "value", "style"]), inner)
    ),
    max_leaves=6,
)


@given(st.data(), junk)
def test_a_damaged_ipuz_is_read_or_refused(run, write, data, value):
    document = part = json.loads((ROOT / "tests" / "data" / "format-1.ipuz").read_text(encoding="utf-8"))
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (isinstance(part[key], dict | list) and part[key] and data.draw(st.integers(0, 3))):
            break
        part = part[key]
    part[key] = value
    status, _, err = run("export", write("p.ipuz", json.dumps(document)), "-o", "p.html")
    assert status == 0 or err.startswith("filippine: error: p.ipuz")


WORDS = ["cat", "cot", "dog", "ice cream", "icecap"]


def opened(**fields):
    return filippine.read_puzzle(
        filippine.Text(json.dumps({"puzzle": [[1, 0, 0], [2, 0, 0]], **fields}), "p.ipuz")
    )


def grid_of(puzzle):
    return filippine.write_puzzle(puzzle).splitlines()


def test_a_round_trip_keeps_what_a_paper_puzzle_says():
    text = lines(
        "title: T", "author: A & B", "note: <b>", "lang: nl", "signs: ignore", "phrase: . .!", "bank: shown",
        '*[1]. = "c#t"  # One', "*[1]. = dog",
    )  # fmt: skip
    written = filippine.render_puzzle(f"cat\nowl\n\n{text}", "ipuz", warn=list)
    assert ipuz.read(written.decode())["org.libipuz:locale"] == "nl"
    assert filippine.write_puzzle(filippine.Text(written)) == f"cat\nowl\n\n{text}"


@pytest.mark.parametrize(
    "text",
    [
        lines("lang: nl", "phrase: . .", "[*1][2]", "*[2][1]", "answers: IJS,ASIJ"),
        lines("read: numbers", "c[2].", "[1][2]g", "answers: COT,DOG"),
    ],
)
def test_our_own_file_reads_the_same_without_its_extension(text):
    document = json.loads(filippine.render_puzzle(text, "ipuz"))
    del document["filippine:puzzle"]
    puzzle = opened(**document)
    assert (filippine.write_puzzle(puzzle), puzzle.origin.doubts) == (text, ())


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": ["http://ipuz.org/sudoku#1"]}, "of the kind"),
        ({"kind": ["http://ipuz.org/crossword#1", "http://ipuz.org/crossword/diagramless#1"]}, "diagramless"),
        ({"clues": {"Across": [[1, "a"], [2, "b"]], "Down": [[1, "c"]]}}, "Down clues"),
        ({"clues": {"Down:Verticaal": [[1, "c"]]}}, "Down clues"),
        ({"clues": {"Clues": [{"clue": "a", "cells": [[1, 1], [1, 2]]}]}}, "not one whole row"),
        ({"puzzle": [[1, 0, 2, 0]], "clues": {"Across": [[1, "a"], [2, "b"]]}}, "middle of a row"),
        ({"puzzle": [[1, "#", 2]]}, "not one word"),
        ({"clues": {"Across": [{"numbers": [1, 2], "clue": "a"}]}}, "runs on"),
        ({"clues": {"Across": [{"number": 1, "continued": [{"number": 2}]}]}}, "runs on"),
        ({"filippine:puzzle": {"numbers": [[99999999, None, None], [None] * 3]}}, "0 to 999,999"),
        ({"puzzle": [[{"style": {"mark": {"TR": "99999999"}}}]]}, "0 to 999,999"),
        ({"puzzle": [[{"style": {"mark": {"TR": "1", "BL": "2"}}}]]}, "several numbers"),
        (
            {"puzzle": [[{"style": {"mark": {"TR": "1"}}}] * 2], "solution": [["A", "B"]]},
            "differ in the solution",
        ),
    ],
)
def test_what_is_no_filippine_is_refused(fields, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        opened(**fields)
    assert caught.value.source == "p.ipuz"


SHADED, WHITE = ({"cell": 0, "style": {"color": colour}} for colour in ("C0C0C0", "FFFFFF"))


@pytest.mark.parametrize(
    ("fields", "grid"),
    [
        ({"puzzle": [["1", "0", {"cell": "0", "value": "0"}]], "solution": [["0", "0", "0"]]}, ["..."]),
        ({"empty": ".", "puzzle": [[1, ".", "."]], "solution": [["A", ".", "."]]}, ["..."]),
        ({"puzzle": [[1, SHADED, WHITE], [None, SHADED, {"style": {"color": 2}}]]}, [".*.", " *."]),
        ({"clues": {"Across": [{"number": 2, "clue": "b", "enumeration": "1-2"}]}}, ["...", ". ..  # b"]),
        ({"clues": {"Across": [{"number": 1, "clue": "a", "enumeration": "1'2"}]}}, ["...  # a", "..."]),
        ({"clues": {"Across": [{"clue": "b", "cells": [[1, 2], [2, 2], [3, 2]]}]}}, ["...", "...  # b"]),
        ({"clues": {"Across": [{"clue": "b", "cells": [[0, 1], [1, 1], [2, 1]]}]}}, ["...", "...  # b"]),
        (
            {
                "kind": ["http://ipuz.org/crossword#1", "http://crosswordnexus.com/ipuz/coded#1"],
                "puzzle": [[2, 1], [1, 3]],
                "clues": {"Across": [[1, "a"], [2, "b"]]},
            },
            ["[2][1]  # a", "[1][3]  # b"],
        ),
        ({"org.libipuz:locale": "nl_NL.UTF-8"}, ["lang: nl", "...", "..."]),
        ({"kind": ["http://crosswordnexus.com/ipuz/coded#1"], "puzzle": [["A", 1, "A"]]}, ["[2][1][2]"]),
        ({"kind": ["http://ipuz.org/crossword/filippine#1"]}, ["...", "..."]),
        ({"puzzle": [[1, {"cell": 0, "value": 7}, {"cell": 0, "value": 0}]]}, [".[=7]."]),
        ({"empty": "", "puzzle": [[1, 0, "00", 0]]}, ["...."]),
        ({"puzzle": [[{"style": {"mark": {"TR": "5."}}}]]}, ["[5]"]),
        ({"org.libipuz:locale": "C"}, ["...", "..."]),
        (
            {"org.libipuz:locale": "nl", "puzzle": [[1, 0, 0]], "solution": [["I", "J", "S"]]},
            ["lang: nl", "digraphs: none", "...", "answers: IJS"],
        ),
        (
            {"org.libipuz:locale": "de_DE", "puzzle": [[1, 0]], "solution": [["Ö", "L"]]},
            ["lang: de", "accents: keep", "..", "answers: ÖL"],
        ),
    ],
)
def test_what_other_programs_write(fields, grid):
    puzzle = opened(**fields)
    assert (grid_of(puzzle), puzzle.origin.doubts) == (grid, ())


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"puzzle": [[2, 1, 3], [4, 1, 5]]}, "labels that repeat"),
        ({"kind": ["http://ipuz.org/crossword#1", "http://example.org/mine#1"]}, "rules are not known"),
        ({"puzzle": [[{"style": {"mark": {"TR": "a"}}}] * 3]}, "is no number"),
        ({"clues": {"Across": [[7, "a"]]}}, "no row of its own"),
        ({"solution": [["A", "T", "#"], ["D", "O", "G"]]}, "another shape in the solution"),
        ({"puzzle": [[1, 0, None]], "solution": [["C", "A", "T"]]}, "another shape in the solution"),
        ({"puzzle": [[1, {"value": "?"}, {"value": "?"}]]}, "may mark an empty cell"),
        ({"clues": {"Across": [{"number": 1, "enumeration": "4"}]}}, "enumeration"),
    ],
)
def test_what_is_not_certain_reaches_the_verdict(fields, cause):
    (warning,) = filippine.solve(opened(**fields), WORDS).warnings
    assert cause in warning


def test_one_long_line_is_read(write):
    document = {"puzzle": [[1, 0, 0]], "clues": {"Across": [[1, "é " * 50_000]]}}
    assert (
        filippine.solve(write("p.ipuz", json.dumps(document, ensure_ascii=False)), ["cat"]).verdict
        == "unique"
    )


def test_a_syntax_error_names_its_line(write):
    with pytest.raises(filippine.InputError, match="not valid ipuz") as caught:
        filippine.read_puzzle(write("p.ipuz", '\n{"puzzle":\n\n [[1, 0]],\n\n oops}'))
    assert caught.value.line == 6


def test_a_corner_mark_that_contradicts_our_own_field_is_pointed_out(write):
    filippine.export(["c1.", "d1."], "p.ipuz", ["cot", "dog"])
    text = Path("p.ipuz").read_text(encoding="utf-8")
    assert filippine.solve("p.ipuz", ["cot", "dog"]).warnings == ()
    write("p.ipuz", text.replace('"TR": "1"', '"TR": "2"', 1))
    (warning,) = filippine.solve("p.ipuz", ["cot", "dog"]).warnings
    assert '"row 1" has other numbers in its corners' in warning


def entries_by_shape(document):
    """As crossword programs find them: each run of two squares or more, across and down, that no bar cuts."""
    bars = {
        (r, c): square["style"].get("barred", "")
        for r, line in enumerate(document["puzzle"])
        for c, square in enumerate(line)
        if square
    }

    def run(r, c, down, sides):
        after = (r + down, c + 1 - down)
        goes_on = after in bars and sides[0] not in bars[r, c] and sides[1] not in bars[after]
        return [(r, c), *(run(*after, down, sides) if goes_on else ())]

    runs = [run(*place, *way) for place in bars for way in ((0, "RL"), (1, "BT"))]
    return [one for one in runs if len(one) > 1 and not any(other[1:] == one for other in runs)]


def test_other_programs_find_the_rows_and_see_the_secret():
    text = lines("... *... # Barks", "* # First letter", "*.... # Large", ".* ..", "*. . # Odd (2, 1) # x")
    filippine.export(text, "p.ipuz")
    document = json.loads(Path("p.ipuz").read_text(encoding="utf-8"))
    found = [(run[0][0], len(run)) for run in entries_by_shape(document)]
    clues = [(clue["number"], clue["clue"]) for clue in document["clues"]["Across"]]
    assert found == [(0, 7), (2, 5), (3, 4), (4, 3)]
    assert [*clues[:3], clues[4]] == [(1, "Barks (3, 4)"), (2, "Large"), (3, "(2, 2)"), (5, "First letter")]
    assert {line[3]["style"]["shapebg"] for line in document["puzzle"]} == {"circle"}
    back, before = (filippine.read_puzzle(one).rows for one in ("p.ipuz", text))
    assert [(row.clue, row.breaks) for row in back] == [(row.clue, row.breaks) for row in before]


def test_a_released_file_keeps_its_bars_and_a_clue_that_ends_in_its_lengths(write):
    document = {
        "puzzle": [[1, 0, {"cell": 0, "style": {"barred": "L", "highlight": True}}]],
        "clues": {"Across": [{"number": 1, "clue": "A point (2, 1)", "enumeration": "2 1"}]},
    }
    (row,) = filippine.read_puzzle(write("p.ipuz", json.dumps(document))).rows
    assert (row.clue, row.breaks) == ("A point (2, 1)", (2,))
