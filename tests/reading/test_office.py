import io
import struct
import tracemalloc
import zipfile
from html import escape
from itertools import product
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

import filippine
from filippine.reading.formats.office import archives, workbooks
from tests.reading.support import entries, read
from tests.support import ROOT, misread

BOOKS = [[], ["Answer", "Clue"], [1984, "Orwell's novel"], ["Émile", "Rousseau's treatise"]]
EXPECTED = ["1984=Orwell's novel", "Émile=Rousseau's treatise"]


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx(extra="", **sheets):
    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    def sheet(rows):
        for r, row in enumerate(rows, 1):
            cells = (cell(f"{c}{r}", value) for c, value in zip("ABCD", row, strict=False) if value != "")
            yield f'<row r="{r}">{"".join(cells)}</row>'

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    listed = "".join(f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>' for n, name in enumerate(sheets, 1))
    links = "".join(
        f'<Relationship Id="s{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in range(1, len(sheets) + 1)
    )
    root = f'<Relationship Id="w" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(sheets.values(), 1):
        data = "".join([*sheet(rows), extra])
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    return zipped(parts)


def ods(rows, repeats=1):
    def cell(value):
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        attributes = f'office:value-type={kind} table:number-columns-repeated="{min(repeats, 1000)}"'
        return f"<table:table-cell {attributes}><text:p>{value}</text:p></table:table-cell>"

    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        f"{''.join(map(cell, row)) or '<table:table-cell/>'}</table:table-row>"
        for row in rows
    )
    table = f'<table:table table:name="Books">{body}</table:table>'
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text"))
    content = f"<office:document-content {spaces}>{table}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def cell_at(column, row, text):
    return f'<row r="{row}"><c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c></row>'


DIAGONAL = "".join(
    cell_at("".join(letters), row, "cat")
    for row, letters in enumerate(product("ABCDEFGHIJKLMNOPQR", repeat=3), 5)
)


def far_xls():
    """The sample workbook, with one of its texts moved to the last cell."""
    data = (ROOT / "tests" / "data" / "books.xls").read_bytes()
    at = data.rindex(b"\xfd\x00\x0a\x00") + 4
    return data[:at] + struct.pack("<HH", 65535, 255) + data[at + 4 :]


def far_ods(column, row, text):
    with zipfile.ZipFile(io.BytesIO(ods(BOOKS))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    rows = (
        f'<table:table-row table:number-rows-repeated="{row - len(BOOKS) - 1}"><table:table-cell/>'
        f'</table:table-row><table:table-row><table:table-cell table:number-columns-repeated="{column - 1}"/>'
        f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        "</table:table-row></table:table>"
    )
    return zipped(parts | {"content.xml": parts["content.xml"].replace("</table:table>", rows)})


def document(*blocks):
    made, data = docx.Document(), io.BytesIO()
    for block in blocks:
        if isinstance(block, str):
            made.add_paragraph(block.lstrip("#"), "Heading 1" if block.startswith("#") else "List Number")
            continue
        table = made.add_table(0, len(block[0]))
        for row in block:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = str(text)
    made.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        xlsx(Books=BOOKS),
        ods(BOOKS),
        (ROOT / "tests" / "data" / "books.xls").read_bytes(),
        document("", BOOKS[1:]),
    ],
    ids=["xlsx", "ods", "xls", "docx"],
)
def test_a_table_in_any_office_file(write, data):
    found = read(write("books", data))
    assert (entries(found), found.warnings) == (EXPECTED, ())
    assert [entry.line for entry in found.entries] == [3, 4]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([["", "cat", 'Say "miaow",\nthen purr', 2.5]], ['cat=Say "miaow", then purr=2.5']),
        ([["cat - It purrs"], ["owl - It hoots"]], ["cat=It purrs", "owl=It hoots"]),
        ([["rojo, roja", "red"], ["alto, alta", "tall"]], ["rojo=red", "alto=tall"]),
        ([[misread("crème"), "Crème de la …"]], ["crème=Crème de la …"]),
        ([[11], [1984]], ["11", "1984"]),
    ],
)
def test_cells(write, rows, expected):
    assert entries(read(write("w.xlsx", xlsx(Sheet=rows)))) == expected


@pytest.mark.parametrize(
    "data",
    [
        xlsx(cell_at("S", 200_000, "cat"), S=BOOKS),
        xlsx(cell_at("XFD", 200_000, "cat"), S=BOOKS),
        far_ods(19, 200_000, "cat"),
        far_ods(16_384, 200_000, "cat"),
    ],
    ids=range(4),
)
def test_a_far_cell_keeps_its_row_and_costs_no_rectangle(write, data):
    found = read(write("books", data))
    assert (entries(found), [entry.line for entry in found.entries]) == (EXPECTED, [3, 4])
    assert ['line 200000: "cat"' in warning for warning in found.warnings] == [True]
    tracemalloc.start()
    archives.unpack(data, "books", None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10 << 20


def test_the_last_cell_of_an_old_workbook(write):
    assert "line 65536" in read(write("w.xls", far_xls())).warnings[-1]


def test_the_choice_of_a_sheet(run, write):
    book = write("w.xlsx", xlsx(Empty=[], Pets=[["cat"]], Birds=[[], ["owl"]]))
    status, out, err = run("match", "...", "-d", book)
    assert (status, out) == (0, "cat\n")
    assert 'w.xlsx, line 2: "owl" stands on the sheet "Birds"' in err
    for sheet in ("Birds", "birds", "3"):
        assert run("match", "...", "-d", book, "--sheet", sheet) == (0, "owl\n", "")
    status, _, err = run("match", "...", "-d", book, "--sheet", "Fish")
    assert (status, 'only "Empty", "Pets" and "Birds"' in err) == (2, True)


def test_a_document_of_paragraphs(write):
    found = read(write("w.docx", document("#Pets", "cat – It purrs", "owl – It hoots\nbee – It hums")))
    assert entries(found) == ["cat=It purrs", "owl=It hoots", "bee=It hums"]
    assert found.warnings == ('w.docx, line 1: "Pets" was taken for a title, not a word, and could fit',)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("w.xlsx", xlsx(S=BOOKS)[:-30], "damaged or cut off"),
        ("w.xlsx", xlsx("<row", S=BOOKS), "is damaged"),
        ("w.xlsx", xlsx(S=[]), "empty"),
        ("w.xlsx", xlsx("<row><c><f>Z1</f></c></row>", S=[]), "a formula without a value"),
        ("w.xlsx", xlsx(DIAGONAL, S=BOOKS), "more than the limit"),
        ("w.xls", far_xls().replace(b"\x09\x08\x10\x00", b"????"), "is damaged"),
        ("w.ods", ods(BOOKS, repeats=100_000), "more than the limit"),
        ("w.docx", zipped({"word/document.xml": "<"}), "is damaged"),
        ("w.odt", zipped({"mimetype": "text", "content.xml": ""}), "save it as plain text"),
    ],
    ids=range(9),
)
def test_bad_office_files_are_named(run, write, name, data, cause):
    status, _, err = run("match", "...", "-d", write(name, data))
    assert (status, name in err, cause in err) == (2, True, True), err


def test_the_limit_on_unpacked_size(write, monkeypatch):
    monkeypatch.setattr(workbooks, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(filippine.InputError, match="unpacks to more than the limit of 1 MiB"):
        read(write("w.xlsx", xlsx(" " * (2 << 20), S=BOOKS)))


def test_a_missing_extra_is_explained(write, monkeypatch):
    monkeypatch.setattr(archives, "find_spec", lambda name: None)
    with pytest.raises(filippine.MissingExtraError, match=r"w.xlsx: .* pip install .*\[office\]"):
        read(write("w.xlsx", xlsx(S=BOOKS)))


def test_repair_never_writes_text_over_a_workbook(run, write):
    data = xlsx(S=[["word", "clue"], [misread("crème"), "=1+1, it says"]])
    write("w.xlsx", data), write("other.xlsx", data)
    assert [run("repair", "w.xlsx", *more).status for more in (["--in-place"], ["-o", "other.xlsx"])] == [
        2,
        2,
    ]
    assert Path("w.xlsx").read_bytes() == Path("other.xlsx").read_bytes() == data
    assert run("repair", "w.xlsx", "-o", "w.csv").status == 0
    assert Path("w.csv").read_text(encoding="utf-8") == 'word,clue\ncrème,"\'=1+1, it says"\n'


def with_markup(body):
    """A document from WordprocessingML, in which `{cat}` is a run of text."""
    made, data = docx.Document(), io.BytesIO()
    runs = body.replace("{", '<w:r><w:t xml:space="preserve">').replace("}", "</w:t></w:r>")
    made.element.body[:0] = list(parse_xml(f"<w:body {nsdecls('w')}>{runs}</w:body>"))
    made.save(data)
    return data.getvalue()


def table_of(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


PETS = table_of(["<w:p>{cat}</w:p>", "<w:p>{It purrs}</w:p>"], ["<w:p>{dog}</w:p>", "<w:p>{It barks}</w:p>"])
BIRDS = table_of(["<w:p>{owl}</w:p>", "<w:p>{It hoots}</w:p>"])
RUBY = "<w:r><w:ruby><w:rt>{ねこ}</w:rt><w:rubyBase>{猫}</w:rubyBase></w:ruby></w:r>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"<w:p>{RUBY}{{舌}}</w:p><w:p>{RUBY}</w:p>", ["猫舌", "猫"]),
        ("<w:p>{cat}<w:r><w:ptab/></w:r>{It purrs}</w:p>", ["cat=It purrs"]),
        (table_of([PETS]), ["cat=It purrs", "dog=It barks"]),
        (table_of([PETS, BIRDS]), ["cat=It purrs", "dog=It barks", "owl=It hoots"]),
    ],
    ids=["furigana", "alignment tab", "framed table", "tables side by side"],
)
def test_what_word_nests(write, body, expected):
    found = read(write("w.docx", with_markup(body)))
    assert (entries(found), found.warnings) == (expected, ())


@pytest.mark.parametrize(
    "data",
    [
        xlsx(S=[["hen"], ["cat\ndog\nemu"], ["bee"], ["owl"]]),
        xlsx(S=[["hen", "It lays"], ["cat\ndog", "Pets"], ["bee", "It hums"], ["owl", "It hoots"]]),
        document([["hen", "It lays"], ["cat\ndog", "Pets"], ["bee", "It hums"], ["owl", "It hoots"]]),
    ],
    ids=["one column", "two columns", "document"],
)
def test_words_below_each_other_in_a_cell_are_a_doubt(write, data):
    (warning,) = filippine.match("d..", write("words", data)).warnings
    assert "line 2" in warning


def test_clues_of_several_lines_are_no_doubt(write):
    rows = [["It purrs\nand miaows", "cat"], ["It barks\nand bites", "dog"], ["It hoots\nat night", "owl"]]
    for data in (xlsx(S=rows), document(rows), xlsx(S=[row[::-1] for row in rows])):
        found = read(write("words", data))
        assert (entries(found)[0], found.warnings) == ("cat=It purrs and miaows", ())
