"""Lists as people type, paste and export them. Each is read without a doubt, or with the right one."""

import tomllib

import pytest

from filippine import Text
from tests.decoding.support import crossed
from tests.reading.support import entries, read
from tests.support import ROOT

PETS = ["cat=It purrs", "sea lion=It claps", "owl=It hoots"]
WORDS = ["cat", "sea lion", "owl"]
CASES = tomllib.loads((ROOT / "tests" / "data" / "pastes.toml").read_text(encoding="utf-8"))


def each(form):
    pairs = [entry.split("=") for entry in PETS]
    return "".join(form.format(n=n, word=word, clue=clue) + "\n" for n, (word, clue) in enumerate(pairs, 1))


MARKERS = [
    "", "{n}. ", "{n})\t", "({n}) ", "{n}.", "{n} ", "{n} - ", "- ", "* ", "•\t", "• ", "\uf0b7\t",
    "  o\t", "- [ ] ",
]  # fmt: skip
SEPARATORS = [
    " - ", " – ", "—", " -- ", "- ", ": ", " : ", ":", " = ", "=", " | ", " -> ", " → ", "\t", "; ",
    "    ", " ..... ",
]  # fmt: skip


def test_any_marker_goes_with_any_separator():
    for marker, separator in crossed(MARKERS, SEPARATORS, one_in=4):
        found = read(each(f"{marker}{{word}}{separator}{{clue}}"))
        assert (entries(found), found.warnings) == (PETS, ()), (marker, separator)


@pytest.mark.parametrize("marker", MARKERS)
def test_any_marker_comes_off_a_word(marker):
    found = read(each(f"{marker}{{word}}"))
    assert (entries(found), found.warnings) == (WORDS, ())


@pytest.mark.parametrize("name", CASES["clear"])
def test_a_clear_reading_leaves_no_doubt(name):
    text, expected = CASES["clear"][name].values()
    found = read(Text(text))
    # Whether a clue of one word could be a word too is another question than how the lines are cut.
    warnings = [warning for warning in found.warnings if "may hold words too" not in warning]
    assert (entries(found), warnings, found.lists[0].notes) == (expected, [], ())


@pytest.mark.parametrize("name", CASES["close"])
def test_a_close_call_names_both_readings_and_either_option_settles_it(run, write, name):
    text, words = CASES["close"][name].values()
    warning = read(write("w.txt", text)).warnings[0]
    settled = []
    for option, value in warning.remedies[:2]:
        found = read("w.txt", **{option: value})
        assert found.warnings == ()
        settled.append(found.words)
    assert len(set(settled)) == 2
    for word in words:
        assert any(word in found for found in settled)
        row = "".join(f"[={letter}]" for letter in word.replace(" ", ""))
        is_in_both = all(word in found for found in settled)
        assert is_in_both or run("check", write("p.txt", row), "-d", "w.txt", "--strict").status == 3


@pytest.mark.parametrize("name", CASES["strays"])
def test_a_line_that_strays_from_the_format_reaches_the_verdict(run, write, name):
    text, word, line = CASES["strays"][name].values()
    result = run("check", write("p.txt", word), "-d", write("w.txt", text), "--strict")
    assert (result.status, f"warning: w.txt, line {line}:" in result.err) == (3, True)


def test_a_title_or_a_missing_clue_does_not_put_alternate_lines_out_of_step():
    text = "Rivers\notter\nswims in the river\nbeaver\nheron\nwaits for its fish\nmole\ndigs up the lawn\n"
    assert entries(read(text, format="alternating"))[-4:] == [
        "otter=swims in the river", "beaver", "heron=waits for its fish", "mole=digs up the lawn",
    ]  # fmt: skip


def test_columns_override_and_spare_a_plain_list(run, write):
    table, plain = write("t.csv", "x,7,pet,cat\ny,9,bird,owl\n"), write("w.txt", "bee\n")
    result = run("match", "...", "-d", table, "-d", plain, "--columns=-,score,clue,word", "--json")
    assert [(e["word"], e["clue"], e["score"]) for e in result.json["entries"]] == [
        ("owl", "bird", 9), ("cat", "pet", 7), ("bee", None, None),
    ]  # fmt: skip
    assert (
        run(
            "match", "...", "-d", write("a.txt", "cat\nbee\n"), "--exclude", table, "--columns=-,-,-,word"
        ).out
        == "bee\n"
    )


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("wort,clue", 'not "wort"'),
        ("clue,score", "one word"),
        ("word,word", "one word"),
        ("-,-,word", "only 2"),
    ],
)
def test_bad_columns_are_named(run, write, columns, cause):
    result = run("match", "...", "-d", write("t.csv", "cat,pet\n"), f"--columns={columns}")
    assert (result.status, cause in result.err) == (2, True)


def test_entries_that_share_a_line_have_that_line(run, write):
    words = write("w.txt", "# pets\ncat, dog, owl, hen, ant\n\nbee, elk, fox, gnu, yak\n")
    assert (
        run("solve", write("p.txt", "d..\nf..\ny..\n"), "-d", words, "--json").json["checksum"] == 2 + 4 + 4
    )


def test_words_may_share_a_line_of_any_length():
    words = [f"{n:05}".translate(str.maketrans("0123456789", "klmnopqrst")) for n in range(20_000)]
    assert read(Text(", ".join(words))).words == tuple(words)
