import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import ipuz
import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from tests.support import EXAMPLES, ROOT, lines
from tests.twin import cases

TRICKY = ["<script>alert(1)</script>", "#panic()", "ışığı", "*a* _b_ $c$ @d \\ &amp;"]
PUZZLE = lines(f"title: {TRICKY[0]}", *(f"*.. # {clue}" for clue in TRICKY[1:]), "answers: cat, owl, web")


def pages(path):
    return [page.extract_text() for page in pypdf.PdfReader(path).pages]


def test_a_pdf_keeps_text_as_text_and_the_key_on_its_own_page():
    assert filippine.export(PUZZLE, "p.pdf", key=True) == ()
    sheet, key = pages("p.pdf")
    assert all(text in sheet for text in TRICKY)
    assert ("owl" in sheet, "owl" in key) == (False, True)


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_long_puzzle_flows_over_pages(paper, size):
    filippine.export([f"..*... # Clue number {n}." for n in range(90)], "p.pdf", paper=paper)
    box = pypdf.PdfReader("p.pdf").pages[0].mediabox
    assert (round(box.width), round(box.height)) == size
    texts = pages("p.pdf")
    assert len(texts) > 2
    assert all(f"Clue number {n}." in "".join(texts) for n in range(90))


def test_pictures():
    filippine.export(PUZZLE, "p.svg")
    text = "".join(ElementTree.parse("p.svg").getroot().itertext())
    assert all(part in text for part in TRICKY)
    filippine.export(PUZZLE, "p.png")
    filippine.export(PUZZLE, "key.png", key=True)
    assert Path("p.png").read_bytes().startswith(b"\x89PNG")
    assert Path("p.png").read_bytes() != Path("key.png").read_bytes()


@pytest.mark.parametrize(("row", "first_is_left"), [("a..b", True), ("א..ב", False)])
def test_right_to_left(row, first_is_left):
    filippine.export([row], "p.pdf")
    places = {}
    pypdf.PdfReader("p.pdf").pages[0].extract_text(
        visitor_text=lambda text, matrix, line, *_: places.update(
            dict.fromkeys(text.lower(), matrix[4] + line[4])
        )
    )
    assert (places["1"] < 297) == first_is_left


def test_a_letter_without_a_font_is_named():
    (warning,) = filippine.export(["... # é ж \U000f0001"], "p.png")
    assert "U+F0001" in warning


def test_a_missing_typst_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(filippine.MissingExtraError, match=r"\[print\]"):
        filippine.export(PUZZLE, "p.pdf")


def test_a_key_needs_answers_that_are_certain(write):
    write("p.pdf", "earlier output")
    with pytest.raises(filippine.ImpossibleError, match="several fills"):
        filippine.export(["c.."], "p.pdf", ["cat", "cot"], key=True)
    with pytest.raises(filippine.InputError, match="does not fit row 1"):
        filippine.export(["c..", "answers: dog"], "p.pdf", key=True)
    assert Path("p.pdf").read_text() == "earlier output"
    assert "cannot check" in filippine.export(["c.."], "p.html", ["cat", "cot"])[0]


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
    [("MÔŽE", "utf-8", "MÔŽE"), ("CafÃ©", "utf-8", "Café"), ("Café", "cp1252", "Café")],
)
def test_ipuz_is_decoded_like_any_puzzle(write, saved, encoding, title):
    write("p.ipuz", json.dumps({"title": saved, "puzzle": [[1, 0, 0]]}, ensure_ascii=False), encoding)
    assert filippine.solve("p.ipuz", ["cat"]).title == title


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
