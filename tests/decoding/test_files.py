import codecs
import gzip
import unicodedata
from itertools import product

import pytest

import filippine
from filippine.decoding import files
from tests.decoding.support import crossed
from tests.support import lines, real_words

TEXT = lines("één", "café", "Bär", "hond")
LEGACY = [
    *product(("fr", "de", "sv", "pt", "es"), ("cp1252", "mac-roman", "cp850")),
    *product(("pl", "cs", "hu"), ("cp1250", "iso8859-2")),
    ("ru", "cp1251"), ("ru", "koi8-r"), ("uk", "cp1251"), ("uk", "koi8-u"),
    ("el", "iso8859-7"), ("he", "cp1255"), ("tr", "cp1254"), ("lt", "cp1257"), ("ja", "shift_jis"),
]  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize(
    "text", [TEXT, lines("слово", "мир"), lines("上海", "北京", "上下")], ids=["Latin", "Cyrillic", "Chinese"]
)
def test_every_unicode_form(encoding, mark, text):
    for line_end in ("\n", "\r\n", "\r"):
        data = (mark + text.replace("\n", line_end)).encode(encoding)
        assert files.from_bytes(data, "w.txt").data.decode() == text


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(TEXT.encode("utf-16")),
        TEXT.rstrip().encode(),
        TEXT.encode() + b"\x1a",
        unicodedata.normalize("NFD", TEXT).encode(),
        "één\ncafé\n".encode("utf-8-sig") + "Bär\nhond\n".encode("utf-8-sig"),
        "één\n".encode() + "café\nBär\nhond\n".encode("latin-1"),
    ],
    ids=["gzip", "no last line end", "DOS end of file", "decomposed", "two files joined", "mixed"],
)
def test_files_as_people_have_them(write, data):
    assert filippine.repair(write("w.txt", data)).text == TEXT


@pytest.mark.parametrize(("saved_as", "case"), crossed(LEGACY, [str.lower, str.upper], one_in=2))
def test_legacy_encodings(write, saved_as, case):
    lang, encoding = saved_as
    words = [case(word) for word in real_words(lang)[-400:]]
    text = lines(*(word for word in words if word.encode(encoding, "ignore").decode(encoding) == word))
    assert filippine.repair(write("w.txt", text, encoding)).text == text


def test_a_legacy_line_that_is_utf8_by_chance(write):
    text = lines(*(word.upper() for word in real_words("sk")[:300]), "MÔŽE")
    assert files.is_utf8("MÔŽE".encode("cp1250"))
    assert filippine.repair(write("w.txt", text, "cp1250")).text == text


@pytest.mark.parametrize(("lang", "word"), [("uk", "слово"), ("pl", "książę"), ("pl", "się"), ("fr", "café")])
def test_a_line_cut_off_within_a_letter_is_a_doubt(write, lang, word):
    words = real_words(lang)[:300]
    repaired = filippine.repair(write("w.txt", lines(*words).encode() + word.encode()[:-1]))
    assert repaired.text.startswith(lines(*words))
    assert [doubt.readings[0] for doubt in repaired.report.doubts] == [word[:-1] + "\ufffd"]


def test_too_little_text_to_tell_the_encoding_is_a_doubt(write):
    (doubt,) = filippine.repair(write("w.txt", "reč\n", "cp1250")).report.doubts
    assert set(doubt.readings) == {"reč", "reè"}


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("kuş", "cp1254"), ("dağ", "cp1254"), ("kadın yıl", "cp1254"), ("upė", "cp1257"), ("šuo", "cp1257"),
        ("mūsų", "cp1257"), ("ţara", "cp1250"), ("australië", "latin-1"), ("creëren", "mac-roman"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("line", ["{}", "{};A clue"])
def test_a_word_or_two_are_read_rightly_or_give_a_warning(write, words, encoding, line):
    listed = write("w.txt", lines(*map(line.format, ["cat", *words.split()])), encoding)
    for word in words.split():
        found = filippine.match(word, listed)
        assert found.count or found.warnings


def test_a_doubt_has_every_credible_reading_and_the_encoding_that_gives_it(write):
    (doubt,) = filippine.repair(write("w.txt", "kuş\n", "cp1254")).report.doubts
    assert set(doubt.readings) >= {"kuþ", "kuş", "kuž", "kuţ"}
    assert tuple(b"ku\xfe".decode(remedy.value) for remedy in doubt.cause.remedies) == doubt.readings[1:]


def test_the_language_settles_what_one_word_cannot(write):
    repaired = filippine.repair(write("w.txt", "crème\n", "latin-1"), lang="fr")
    assert (repaired.text, repaired.report.doubts) == ("crème\n", ())


@pytest.mark.parametrize(
    "words",
    ["australië israël indonesië syrië officiële", "PRIVÉ CAFÉ COMITÉ BRAZILIË", "RÜSTUNG GRÜNER FRÜHLING"],
)
def test_a_language_with_few_accents_is_not_taken_for_one_with_many(write, words):
    text = lines(*words.split())
    assert filippine.repair(write("w.txt", text, "latin-1")).text == text


def test_a_named_encoding_is_followed(write):
    assert filippine.repair(write("w.txt", "crčme\n", "cp1250"), encoding="cp1250").text == "crčme\n"


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 1, "empty"),
        (b"# only a comment\n", 1, "no words"),
        (b"cat\ndog\0\nbird\n", 2, "binary"),
        (bytes(range(256)) * 4, 1, "binary"),
        (b"PK\x03\x04rest", 1, "save it as plain text"),
        (b"cat\n" + b"x" * 70_000, 2, "longer than the limit"),
        (gzip.compress(b"x" * 9_000_000), 1, "longer than the limit"),
        (gzip.compress(TEXT.encode())[:-6], None, "damaged gzip"),
        (codecs.BOM_UTF16_LE + "a\nb".encode("utf-16-le") + b"c", 2, "not valid utf-16"),
        (b"636174\n646f6\n62697264\n", 2, "odd"),
        (b"636174\n646f67\n6269zz64\n", 3, '"z" is not a hex digit'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_lists_are_named(write, data, line, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        filippine.match("...", write("w.txt", data))
    assert (caught.value.source, caught.value.line) == ("w.txt", line)


@pytest.mark.parametrize("encoding", ["klingon", "rot13", "hex"])
def test_unknown_encodings(encoding):
    with pytest.raises(filippine.InputError, match="unknown encoding"):
        filippine.Lexicon(encoding=encoding)


@pytest.mark.parametrize(
    ("before", "cut", "after", "expected"),
    [
        ("cat\ndog\n", "się".encode()[:-1], "", "si\ufffd"),
        ("cat\ndog\n", "café".encode()[:-1], "\n", "caf\ufffd"),
        ("ŻĄDŁO\nRĘKA\n", "SIĘ".encode()[:-1], "\nKOT\n", "SI\ufffd"),
        ("上海\n北京\n", "上下".encode()[:-1], "", "上\ufffd"),
        ("上海\n北京\n", "上下".encode()[:-2], "", "上\ufffd"),
    ],
)
def test_a_cut_line_is_no_evidence_for_another_encoding(write, before, cut, after, expected):
    repaired = filippine.repair(write("w.txt", before.encode() + cut + after.encode()))
    assert repaired.text == before + expected + (after or "\n")
    assert [doubt.text for doubt in repaired.report.doubts] == [expected]


def test_a_last_byte_that_only_looks_like_the_start_of_a_letter(write):
    repaired = filippine.repair(write("w.txt", "crème\nforêt\nélève\ngarçon\ncafé", "latin-1"))
    assert (repaired.text.split()[-1], repaired.report.doubts) == ("café", ())


def test_a_last_line_that_may_be_either_is_a_doubt(write):
    words = write("w.txt", b"CAT\nDOG\n" + "CAFÉ".encode()[:-1])
    (warning,) = filippine.match("...é", words).warnings
    assert "line 3" in warning


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32"])
def test_wide_text_that_is_cut_off_is_refused(write, encoding):
    with pytest.raises(filippine.InputError, match=r"line 4: .* stops within a letter"):
        filippine.repair(write("w.txt", TEXT.rstrip().encode(encoding)[:-1]))


@pytest.mark.parametrize("encoding", ["shift_jis", "euc_jp"])
def test_a_cut_does_not_hide_an_encoding_of_several_bytes(write, encoding):
    text = lines("ねこ", "いぬ", "さかな", "学校", "先生", "ともだち", "テレビ", "電車")
    repaired = filippine.repair(write("w.txt", (text + "たまご").encode(encoding)[:-1]))
    assert repaired.text == text + "たま\ufffd\n"
    assert repaired.report.doubts[-1].line == 9
