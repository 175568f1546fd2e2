"""Workbooks and documents are read as they look."""

import pytest

import filippine
from tests.reading.support import entries, read
from tests.reading.test_office import table_of, with_markup, xlsx
from tests.support import ROOT

FILES = ROOT / "tests" / "data" / "office"
MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'
FRUIT = ["apple=Red fruit", "pear=Green fruit", "plum=Purple fruit", "lemon=Sour fruit", "melon=Large fruit"]
WORDS = ["apple", "pear", "plum", "lemon"]


@pytest.mark.parametrize(
    ("name", "expected", "has_a_note"),
    [
        ("hidcol.xlsx", FRUIT, True),
        ("hidden.xlsx", [FRUIT[0], *FRUIT[2:]], True),
        ("merged.xlsx", [*FRUIT, "grape=Wine fruit", "currant=A berry", "bramble=A berry"], False),
        ("math.docx", ["twelve=3×4 makes this", "nine=3×3 makes this", "eight=2×4 is this number"], False),
        ("sup.docx", ["eight=2³ in words", "nine=3² in words", "sixteen=4² in words"], False),
        ("track.docx", [*WORDS, "right", "strawberry", "grapefruit", "pineapple"], False),
        ("sdt.docx", WORDS, False),
    ],
)
def test_samples(name, expected, has_a_note):
    found = read(FILES / name)
    assert (entries(found), found.warnings) == (expected, ())
    assert ["is left out" in note for note in found.lists[0].notes] == [True] * has_a_note


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_one_workbook_as_libreoffice_saves_it(suffix):
    found = read(FILES / f"looks.{suffix}")
    assert entries(found) == [
        *("apple=Grows on trees", "currant=A berry", "bramble=A berry", "eight=2³ in words"),
        *("water=H₂O, to a chemist", "lemon=A sour fruit", "melon", "grape=Makes wine"),
        *("bond=007", "half=50%", "leap=2020-02-29"),
    ]
    on_sheets, on_text = found.lists[0].notes
    assert ('not "Key"' in on_sheets, '"plum"' in on_text) == (True, True)
    assert {11, 12} <= set(found.lists[0].doubtful_lines)
    # The error in the column of the clues hides no word.
    (warning,) = filippine.match("zzzzzz", FILES / f"looks.{suffix}").warnings
    assert 'line 11: "#N/A" is a formula' in warning


@pytest.mark.parametrize("pattern", ["z", "zzzzzzzzzzzz"])
def test_an_error_among_words_could_be_any_word(pattern):
    (warning,) = filippine.match(pattern, FILES / "err1.xlsx").warnings
    assert 'line 3: "#REF!"' in warning


def test_a_formula_that_was_never_worked_out_is_a_doubt(write):
    data = xlsx('<row r="2"><c r="A2"><f>LOWER(Z1)</f><v/></c></row>', S=[["cat"]])
    (warning,) = filippine.match("dog", write("w.xlsx", data)).warnings
    assert '"=LOWER(Z1)"' in warning


def styled(text, font):
    return f'<w:r><w:rPr><w:{font}/></w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def raised(text):
    return styled(text, 'vertAlign w:val="superscript"')


def equation(markup):
    runs = markup.replace("[", "<m:r><m:t>").replace("]", "</m:t></m:r>")
    return f"<m:oMath {MATH}>{runs}</m:oMath>"


@pytest.mark.parametrize(
    ("markup", "clue"),
    [
        ("{10}" + raised("-3"), "10⁻³"),
        ("{2}" + raised("1.5"), "2^(1.5)"),
        ("{the 1}" + raised("st"), "the 1st"),
        ("{a }" + styled("big", "vanish") + "{ pet}", "a pet"),
        (styled("a pet", 'strike w:val="0"'), "a pet"),
        ("<w:del><w:r><w:tab/><w:delText>old</w:delText></w:r></w:del><w:ins>{new}</w:ins>", "new"),
        ('{3}<w:r><w:sym w:font="Symbol" w:char="F0B4"/></w:r>{4}', "3×4"),
        (equation("<m:f><m:num>[x+1]</m:num><m:den>[2]</m:den></m:f>"), "(x+1)/2"),
        (equation("[1]<m:f><m:num>[1]</m:num><m:den>[2]</m:den></m:f>"), "1 1/2"),
        (equation("<m:rad><m:deg>[3]</m:deg><m:e>[8]</m:e></m:rad>"), "³√8"),
        (equation("<m:sSup><m:e><m:d><m:e>[a+b]</m:e></m:d></m:e><m:sup>[2]</m:sup></m:sSup>"), "(a+b)²"),
    ],
    ids=lambda value: value[-12:],
)
def test_the_text_of_a_clue(write, markup, clue):
    body = table_of(
        ["<w:p>{word}</w:p>", "<w:p>{clue}</w:p>"], ["<w:p>{cat}</w:p>", f"<w:p>{{Say }}{markup}</w:p>"]
    )
    assert entries(read(write("w.docx", with_markup(body)))) == [f"cat=Say {clue}"]


CAT, OWL = "<w:p>{cat - It purrs}</w:p>", "<w:p>{owl - It hoots}</w:p>"
PURRS, HOOTS = ["<w:p>{cat}</w:p>", "<w:p>{It purrs}</w:p>"], ["<w:p>{owl}</w:p>", "<w:p>{It hoots}</w:p>"]


@pytest.mark.parametrize(
    "body",
    [
        f"{CAT}<w:p>{styled('dog', 'strike')}{{ - It barks}}</w:p>{OWL}",
        f"{CAT}<w:p>{styled('dog - It barks', 'dstrike')}</w:p>{OWL}",
        f"{CAT}<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{{o}}</w:p><w:p>{{wl - It hoots}}</w:p>",
        table_of(PURRS, HOOTS).replace(
            "</w:tbl>", "<w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>{dog}</w:p></w:tc></w:tr></w:tbl>"
        ),
    ],
    ids=["struck word", "struck line", "deleted line end", "deleted row"],
)
def test_what_was_taken_out_leaves_nothing_behind(write, body):
    found = read(write("w.docx", with_markup(body)))
    assert (entries(found), found.warnings) == (["cat=It purrs", "owl=It hoots"], ())


def test_merged_cells_in_a_document(write):
    body = table_of(
        ['<w:tcPr><w:gridSpan w:val="2"/></w:tcPr><w:p>{Pets}</w:p>'],
        [PURRS[0], f'<w:tcPr><w:vMerge w:val="restart"/></w:tcPr>{PURRS[1]}'],
        ["<w:p>{kitten}</w:p>", "<w:tcPr><w:vMerge/></w:tcPr><w:p/>"],
        HOOTS,
    )
    found = read(write("w.docx", with_markup(body)))
    assert entries(found) == ["cat=It purrs", "kitten=It purrs", "owl=It hoots"]
    assert ['"Pets" was taken for a title' in warning for warning in found.warnings] == [True]


def test_the_top_of_a_single_column_is_its_header():
    found = filippine.inspect(FILES / "one-column.xlsx")
    assert (found.account["header"], found.question) == (1, None)
    assert "word" not in read(FILES / "one-column.xlsx").words
