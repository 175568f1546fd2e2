import csv
import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

import filippine
from tests.support import lines, misread

MANGLED = lines("# fruit", misread("pêche;50"), "", "poire;40", "POIRE;10", "p\ufffdche;5")
CLEAN = MANGLED.replace(misread("ê"), "ê")


def test_repair_keeps_every_line_and_reports(run, write):
    status, out, err = run("repair", write("w.txt", MANGLED.replace("\n", "\r\n")), "--json")
    report = json.loads(err)
    assert (status, out) == (0, CLEAN)
    assert (report["encodings"], report["repairs"]) == ({"utf-8": 6}, {"undo latin-1": 1})
    assert report["repair_examples"][0]["before"] == misread("pêche;50")
    assert report["duplicate_examples"] == [{"line": 5, "word": "POIRE", "first_line": 4}]
    assert [doubt["line"] for doubt in report["doubts"]] == [6]
    assert "line 2: pÃªche;50 -> pêche;50" in run("repair", "w.txt").err


def test_repair_overwrites_its_input_only_when_told(run, write):
    Path("link.txt").symlink_to(write("w.txt", MANGLED))
    Path("w.txt").chmod(0o640)
    assert [run("repair", "w.txt", "-o", name).status for name in ("w.txt", "link.txt", "no/folder.txt")] == [
        2
    ] * 3
    assert Path("w.txt").read_text(encoding="utf-8") == MANGLED
    assert run("repair", "link.txt", "--in-place").status == 0
    assert (Path("w.txt").read_text(encoding="utf-8"), Path("w.txt").stat().st_mode & 0o777) == (CLEAN, 0o640)
    assert sorted(path.name for path in Path().iterdir()) == ["link.txt", "w.txt", "w.txt.orig"]


def test_a_gzipped_list_stays_gzipped(write):
    filippine.repair(write("w.txt.gz", gzip.compress(MANGLED.encode())), in_place=True)
    assert gzip.decompress(Path("w.txt.gz").read_bytes()).decode() == CLEAN


def test_formulas_stay_text(write):
    filippine.repair(
        write("t.csv", lines("sum,=1+1,-5", 'cmd,"@SUM(A1,B1)",3', "-ing,+ an ending,2")), "out.csv"
    )
    assert list(csv.reader(Path("out.csv").read_text().splitlines())) == [
        ["sum", "'=1+1", "-5"], ["cmd", "'@SUM(A1,B1)", "3"], ["'-ing", "'+ an ending", "2"],
    ]  # fmt: skip
    assert [entry.clue for entry in filippine.match("...", "out.csv").entries] == [
        "@SUM(A1,B1)",
        "+ an ending",
        "=1+1",
    ]
    assert filippine.repair(["=cmd()"], "plain.csv").text == "'=cmd()\n"


def test_match(run, write):
    words = write("w.txt", "cat;1\ncot;9\nCAT;5\ncut;5\nnonstop;1\nnon-stop;1\n")
    assert run("match", "c..", "-d", words).out == lines("cot", "cut", "cat")
    assert run("match", "c..", "-d", words, "--limit", 1).out == lines("cot")
    assert run("match", "c..", "-d", words, "--count").out == "3\n"
    assert run("match", "z..", "-d", words)[:2] == (1, "")
    assert run("match", "--regex", r"C\p{L}t|.*-.*", "-d", words).out == lines(
        "cot", "cut", "cat", "non-stop"
    )
    assert run("match", "[1][2][3]....", "-d", words, "--distinct-numbers").status == 1


def test_match_loads_no_other_tool():
    program = "import filippine, sys; filippine.match('c..', ['cat']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert [name for name in loaded.split() if ".list_tools." in name] == ["filippine.list_tools.match"]


def test_a_regex_is_held_to_its_time_limit(run, write):
    words = write("w.txt", "a" * 60 + "!\n")
    assert run("match", "--regex", r"(a|aa)+(a|b)*\1b", "-d", words, "--timeout", 0.2).status == 3
    assert run("match", "--regex", "(", "-d", words).status == 2
    assert run("match", "--regex", "((a{1000}){1000}){1000}", "-d", words).status == 2


@pytest.mark.parametrize(
    ("arguments", "status", "out"),
    [
        (["index", "Dota:2", "Assassin's Creed:10", "dog:-1"], 0, "OCG\n"),
        (["index", "--lang", "nl", "ijs:1"], 0, "IJ\n"),
        (["index", "dog:4"], 2, ""),
        (["index", "dog"], 2, ""),
        (["column", "--align", "right", "Tortoise", "Wildebeest", "Archerfish"], 0, "S\n"),
        (["column", "cat", "dog"], 1, ""),
        (["numbers", "8,9", "26"], 0, "HIZ\n"),
        (["numbers", "27"], 2, ""),
        (["numbers"], 2, ""),
    ],
)
def test_extract(run, arguments, status, out):
    assert run("extract", *arguments)[:2] == (status, out)


def test_extract_from_a_file(run, write):
    assert run("extract", "index", "-f", write("p.txt", "Street 1\r\n\r\nWalk;4\r\n", "utf-16")).out == "SK\n"
    assert "p.txt, line 2" in run("extract", "index", "-f", write("p.txt", "Street 1\nWalk 5\n")).err


def test_repair_in_place_always_keeps_the_original(run, write):
    for copy, data in [("w.txt.orig", "reč\n".encode("cp1250")), ("w.txt.orig2", b"cat\r\n")]:
        status, _, err = run("repair", write("w.txt", data), "--in-place", "--force")
        assert (status, f"kept as {copy}\n" in err, Path(copy).read_bytes()) == (0, True, data)
    assert filippine.repair("w.txt", in_place=True).report.backup is None


def test_a_repaired_paste_is_still_a_paste(write):
    text = lines("- crème - Rich", "- pêche - Soft")
    assert filippine.repair(write("w.txt", misread(text)), "clean.txt").text == text
    filippine.repair("w.txt", "clean.csv")
    assert filippine.match(".....", "clean.csv").words == ("crème", "pêche")
