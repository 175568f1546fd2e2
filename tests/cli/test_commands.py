import json
from pathlib import Path

import pytest
from rich.cells import cell_len

from filippine.cli.wildcards import with_wildcards_expanded
from tests.support import EXAMPLES, lines

GRIDS = {"unique": "d..\n", "multiple": "d..\nc..\n", "none": "z..\n", "bad": "c!.\n"}


@pytest.fixture(autouse=True)
def _files(write):
    write("w.txt", lines("cat", "cot", "dog"))
    for name, grid in GRIDS.items():
        write(name, grid)


def test_the_json_contract(run):
    result = run("solve", EXAMPLES / "gulliver.txt", "--json").json
    expected = {
        "verdict": "unique",
        "secret": "swift",
        "checksum": 47,
        "other_fill": None,
        "conflict": None,
        "warnings": [],
    }
    assert expected.items() <= result.items()
    assert {"pattern": "..s....", "word": "aussägt", "line": 6}.items() <= result["rows"][0].items()
    assert run("solve", "multiple", "-d", "w.txt", "--json").json["other_fill"] == ["dog", "cot"]
    result = run("check", "none", "-d", "w.txt", "--json", "--count").json
    assert (result["conflict"]["rows"], result["checksum"], result["rows"][0]["word"], result["fills"]) == (
        [1],
        None,
        None,
        0,
    )


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("solve unique", 0), ("solve multiple", 0), ("solve none", 1), ("solve bad", 2), ("solve gone", 2),
        ("solve unique --timeout 0", 3), ("solve unique --timeout -1", 2), ("solve unique --timeout nan", 2),
        ("solve none --all", 1), ("solve unique --all --timeout 0", 3), ("solve none --hint", 1),
        ("solve none --partial", 1), ("solve unique --all --hint", 2), ("solve unique --limit 1", 2),
        ("solve unique --damaged-every x", 2), ("solve unique --damaged-every 0", 2),
        ("solve - -d -", 2),
        ("check unique unique", 0), ("check unique multiple", 1), ("check none", 1),
        ("check bad multiple", 2),
        ("check unique --timeout 0", 3), ("make at", 0), ("make z", 1), ("make at --pin x", 2),
        ("make at --timeout 0", 3), ("make at -o w.txt", 2), ("make at -o p.docx", 2), ("make !", 2),
        ("export unique -o p.ipuz", 0), ("export multiple -o p.pdf --key", 1),
    ],
)  # fmt: skip
def test_exit_codes(run, arguments, status):
    assert run(*arguments.split(), "-d", "w.txt").status == status


@pytest.mark.parametrize("arguments", ["export unique --secret-in w.txt -o w.txt", "repair x.dic -o x.aff"])
def test_no_input_is_overwritten(run, write, arguments):
    write("x.dic", "1\ncat\n")
    write("x.aff", "SET UTF-8\n")
    target = Path(arguments.split()[-1])
    before = target.read_bytes()
    status, _, err = run(*arguments.split())
    assert (status, "also an input" in err, target.read_bytes()) == (2, True, before)


def test_a_batch_goes_on_past_a_bad_puzzle(run):
    _, out, err = run("check", "unique", "bad", "missing", "none", "-d", "w.txt", "--json")
    assert [json.loads(line)["puzzle"] for line in out.splitlines()] == ["unique", "none"]
    assert [line.split(": ")[2] for line in err.splitlines()] == ["bad, line 1", "missing"]
    assert run("check", "unique", "none", "-d", "gone.txt").err.count("\n") == 1


def test_what_solve_draws(run, write):
    assert run("solve", write("p.txt", "..g\n c..\n"), "-d", "w.txt").out == lines(
        "1  d o g     dog  line 3",
        "2    c a t   cat  line 1",
        "",
        "Checksum  4",
        "Verdict   multiple (more than one fill)",
        "Lists     w.txt (3 words)",
        "Rules     accents count, no word twice",
        "",
        "A second fill: dog, cot",
        "  row 2 has cot instead of cat",
        "Settled: row 1.",
        "Row 2 can hold cat and cot.",
    )


def test_wide_and_combining_letters_line_up(run, write):
    out = run("solve", write("p.txt", "漢字語\nq\u0301ab\nxyz\n\n漢.*\n.a*\nx.*\n")).out
    rows = out.splitlines()[:3]
    assert len({cell_len(row.partition("[")[0]) for row in rows}) == 1
    assert len({cell_len(row.partition("line")[0]) for row in rows}) == 1


def test_listing_counting_and_suggesting(run):
    assert run("solve", "multiple", "-d", "w.txt", "--all").out == lines("dc: dog, cat", "dc: dog, cot")
    assert run("solve", "multiple", "-d", "w.txt", "--all", "--limit", 1, "--json").json["words"] == [
        "dog",
        "cat",
    ]
    out = run("check", "multiple", "-d", "w.txt", "--count", "--suggest").out
    assert "Exactly 2 fills." in out
    assert "row 2, cell 2: a" in out


def test_a_hint_gives_nothing_else_away(run):
    out = run("solve", "multiple", "-d", "w.txt", "--hint").out
    assert ("Row 1: dog" in out, "cat" in out) == (True, False)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_users_text_cannot_steer_the_terminal(run, write, flags):
    write("p.txt", "cat\nc\x1b[2Jt\n\ntitle: \x1b]0;x\x07 \x9b31m \u202e\nc..\n")
    _, out, err = run("solve", "p.txt", *flags)
    assert not set(out + err) & set("\x1b\x07\x9b\u202e")
    assert "]0;x" in out


def test_make_writes_what_check_reads(run):
    assert run("make", "at", "-d", "w.txt", "--unique", "-o", "made").status == 0
    assert run("check", "made", "-d", "w.txt", "--json").json["secret"] == "at"
    assert run("make", "at", "-d", "w.txt", "--key", "-o", "made.pdf").status == 0
    assert Path("made.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    "command", ["", "solve", "check", "match", "repair", "make", "export", "extract", "cache"]
)
def test_help_shows_examples(run, command):
    status, out, _ = run(*command.split(), "--help")
    assert (status, f"  filippine {command}" in out) == (0, True)


@pytest.mark.parametrize(
    "arguments", ["p.txt --hint 3", "--hint 3 p.txt", "p.txt --hint=3", "p.txt --hint --row 3"]
)
def test_a_hint_for_one_row_of_a_partial_fill(run, write, arguments):
    write("p.txt", "z..\nd..\nca.\n")
    status, out, _ = run("solve", *arguments.split(), "-d", "w.txt", "--partial")
    assert (status, out.splitlines()[0], "Skipped row 1" in out, "dog" in out) == (
        0,
        "Row 3: cat",
        True,
        False,
    )


def test_a_puzzles_name_may_follow_hint(run, write):
    assert [run("solve", "--hint", name, "-d", "w.txt").status for name in ("unique", write("7", "d.."))] == [
        0,
        0,
    ]


def test_check_says_when_the_saved_answers_are_not_listed(run, write):
    checked = run("check", write("p.txt", "c..\nd..\nanswers: cat, dig\n"), "-d", "w.txt")
    assert "The saved answer for row 2 is not in the lists in use" in checked.out
    assert (
        run("check", write("p.txt", "c..\nanswers: cot\n"), "-d", "w.txt", "--json").json["unlisted_answers"]
        == []
    )


def test_wildcards_are_expanded_for_windows_but_not_in_a_pattern(write):
    write("c[1].txt", "")
    assert with_wildcards_expanded(["check", "c[1].*", "--json", "un*", "-d", "w.*", "x*"]) == [
        "check", "c[1].txt", "--json", "unique", "-d", "w.*", "x*",
    ]  # fmt: skip
    assert with_wildcards_expanded(["match", "b?d"]) == ["match", "b?d"]


def test_a_puzzle_of_known_answers_says_that_it_has_no_lists(run, write):
    assert "Lists     none\n" in run("solve", write("p.txt", "... = cat\n")).out


def test_no_pattern_runs_into_a_full_stop(run, write):
    out = run("check", write("p.txt", "cat\n\nx..\nz...\n")).out
    assert "No word fits row 1, x.. (3 cells)." in out
    assert "No word fits row 2, z... (4 cells)." in out
