import random
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine.decoding import document, hexlines, mojibake, steps
from filippine.decoding.lines import Lines
from tests.decoding.support import crossed, decoded, fewer_examples
from tests.support import lines, misread, real_words

LANGUAGES = ["fr", "sv", "pl", "sk", "pt", "is", "uk", "el", "vi"]
damaged_text = st.builds(
    misread, st.text("aZé ąЖі€中😀", max_size=5), st.sampled_from(steps.MISREADINGS), st.integers(0, 3)
)
hex_text = st.builds(str.encode, st.text(max_size=5), st.sampled_from(["utf-8", "utf-16", "utf-16-be"])).map(
    bytes.hex
)
arbitrary_files = st.one_of(
    st.binary(max_size=60),
    st.lists(st.binary(max_size=8)).map(b"\n".join),
    st.lists(st.one_of(damaged_text, st.text(';,"\t#=a1 ?', max_size=8))).map(
        lambda texts: lines(*texts).encode()
    ),
    st.lists(hex_text).map(lambda texts: lines(*texts).encode()),
)


@pytest.mark.parametrize(("lang", "encoding"), crossed(LANGUAGES, steps.MISREADINGS, one_in=3))
def test_up_to_three_layers_come_off(lang, encoding):
    # Each language and each encoding is tried in both cases.
    case = (str.lower, str.upper)[(LANGUAGES.index(lang) + steps.MISREADINGS.index(encoding)) % 2]
    words = [case(word) for word in real_words(lang) if not set(word) & set("ΐΰ")]
    if encoding == "iso8859-2":
        # DĹŽKA is also DŮKA with one layer, and nothing in such a list tells which.
        words = [word for word in words if word != "DĹŽKA"]
    damaged = [misread(word, encoding, layers=at % 4) for at, word in enumerate(words)]
    assert decoded(*damaged).lines.to_list() == words


@pytest.mark.parametrize(
    "word", ["ВІКІ", "MÔŽE", "IRMÃ", "TĚŠIT", "NESTLÉ®", "CAFÉ…", "Її", "Ні", "RÓŻ", "d’été", "Fuß“", "DĹŽKA"]
)
def test_correct_words_stay(word):
    assert filippine.repair([word]).text == lines(word)
    assert filippine.repair([word, misread("café"), misread("crème")]).text == lines(word, "café", "crème")


def test_the_list_settles_what_one_line_cannot():
    words = real_words("uk")
    assert misread("в", "cp1251") == "РІ"
    assert filippine.repair([*words, "РІ"]).text.split()[-1] == "РІ"
    assert filippine.repair([*(misread(word, "cp1251") for word in words), "РІ"]).text.split()[-1] == "в"


def test_a_repair_keeps_its_steps():
    words = [misread(misread("ÉTÉ"), "mac-roman"), misread("thé", layers=2), "eau"]
    assert [entry.repairs for entry in filippine.match("...", words).entries] == [
        ("undo mac-roman", "undo latin-1"),
        ("undo latin-1", "undo latin-1"),
        (),
    ]


def test_repair_can_be_turned_off():
    assert filippine.match(".....", filippine.Lexicon(["cafÃ©"], repair=False)).words == ("cafÃ©",)


def test_a_schedule_is_applied_exactly():
    words = ["é"] * 15
    damaged = [misread(word, layers=(n % 3 == 0) + (n % 5 == 0)) for n, word in enumerate(words, 1)]
    assert filippine.repair(damaged, damaged_every=[3, 5]).text == lines(*words)
    with pytest.raises(filippine.InputError, match="does not follow") as caught:
        filippine.repair(damaged, damaged_every=[2])
    assert caught.value.line == 2
    assert [doubt.line for doubt in filippine.repair(damaged, damaged_every=[3]).report.doubts] == [5, 10, 15]


@pytest.mark.parametrize("lang", [*LANGUAGES, "he", "hi"])
def test_hex_lines_without_marks(lang):
    chance, words, hexed = random.Random(0), real_words(lang), []
    while len(hexed) < len(words):
        with suppress(UnicodeEncodeError):
            hexed.append(words[len(hexed)].encode(chance.choice(steps.HEX_ENCODINGS)).hex())
    assert filippine.repair(lines(*hexed)).text == lines(*words)


@pytest.mark.parametrize(
    "line", ["636166C3A9", "63 61 66 e9", "0x636166e9", "63:61:66:e9", "0063 0061 0066 00e9", "636166e90a"]
)
def test_ways_to_write_hex(line):
    assert filippine.match("....", lines("# words", line, "", "746865")).words == ("café",)


def test_a_list_of_numbers_is_no_hex():
    assert filippine.match("....", lines("1984", "2001", "1917")).count == 3


def test_a_cut_off_hex_word_is_a_doubt():
    found = filippine.match("...", lines("fffe6300610074", "646f67"))
    assert found.words == ("dog",)
    assert "line 1" in found.warnings[0]


@given(st.lists(st.one_of(damaged_text, st.text("aÃ©Â€â™Ðð\x80\x9f√–", max_size=4)), min_size=1))
def test_bulk_detection_equals_line_by_line(texts):
    bulk = Lines.from_list(texts)
    fitting = mojibake.possible_misreadings(bulk)
    for bit, encoding in enumerate(steps.MISREADINGS):
        undone, invalid = mojibake.undo(bulk, encoding)
        flagged = set(np.flatnonzero(fitting >> bit & 1)) - set(invalid)
        plain = {
            row: text
            for row, line in enumerate(texts)
            if not line.isascii() and (text := steps.undo(line, encoding))
        }
        assert {row: undone[row] for row in flagged} == plain


@given(st.lists(st.lists(st.sampled_from(b"\0\4Aa\xc3\xa9\xe9"), max_size=6).map(bytes), min_size=1))
def test_bulk_hex_readings_equal_line_by_line(words):
    for candidate in hexlines.candidates(words):
        (encoding,) = (name for name, step in steps.HEX.items() if step == candidate.step)
        plain = {}
        for row, word in enumerate(words):
            with suppress(UnicodeDecodeError):
                plain[row] = word.decode(encoding)
        assert dict(zip(candidate.rows.tolist(), candidate.lines.to_list(), strict=True)) == plain


def test_blocks_and_sampling_change_nothing(monkeypatch):
    words = real_words("pl")
    damaged = [misread(word, layers=at % 3) for at, word in enumerate(words)]
    monkeypatch.setattr(document, "BLOCK_BYTES", 300)
    monkeypatch.setattr(document, "_WINDOW_BYTES", 16)
    assert filippine.repair(damaged).text == lines(*words)


@fewer_examples
@given(arbitrary_files, st.sampled_from(["w.txt", "w.csv", "w.dic"]))
def test_any_bytes_are_read_or_refused_and_a_second_repair_changes_nothing(write, data, name):
    try:
        once = filippine.repair(write(name, data))
    except filippine.InputError as error:
        refused = error.source
    else:
        refused = None
        # What hex lines hold may itself look like hex, or like a comment.
        if once.report.format != "hex" or not set(once.text) & set("#0123456789"):
            assert filippine.repair(write(name, once.text)).text == once.text
    assert refused in (None, name)


@fewer_examples
@given(arbitrary_files, st.text(".a1[]*|()# \n:é—", max_size=12))
def test_any_puzzle_file_gets_an_exit_code(run, write, data, grid):
    status, _, err = run("solve", write("p.txt", data + b"\n\n" + grid.encode()))
    assert status in (0, 1) or (status == 2 and err.startswith("filippine: error: p.txt"))


def test_a_hunspell_list_that_leaves_its_declared_encoding_is_kept(write):
    data = "2\nłódź/A\nkot/B\n".encode("iso8859-2")
    write("pl.aff", b"SET ISO8859-2\n")
    report = filippine.repair(write("pl.dic", data), in_place=True).report
    assert Path(report.backup).read_bytes() == data
    assert "SET UTF-8" in report.notes[-1]
