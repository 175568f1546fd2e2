import json
from pathlib import Path

import pytest

import filippine
from filippine.reading.sources import builtin
from tests.support import ROOT, lines

CASES = json.loads((ROOT / "tests" / "data" / "word-lists.json").read_text(encoding="utf-8"))
FRUIT = [("pear", "Green, sweet"), ("plum", "Blue")]


def everything(path, **reading):
    return filippine.match(".+", filippine.Lexicon(path, **reading), regex=True)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_word_list_cases(run, write, case):
    write(
        case["file"], bytes.fromhex(case["hex"]) if "hex" in case else case["text"].encode(case["saved_as"])
    )
    status, out, err = run("match", case["pattern"], "-d", case["file"], *case["args"])
    assert (status, out) == (0, lines(*case["matches"]))
    assert ("line 2" in err) if case.get("warns") else err == ""


@pytest.mark.parametrize("name", ["t.csv", "t.txt"])
@pytest.mark.parametrize(
    "text",
    [
        'pear,"Green, sweet"\nplum,Blue\n',
        "pear, Green, sweet\nplum, Blue\n",
        "pear;Green, sweet\n;\nplum;Blue;\n",
        "pear\tGreen, sweet\nplum\tBlue\n",
        "sep=|\npear|Green, sweet\nplum|Blue\n",
        "Fruit of the week;\n\nWoord;Omschrijving\npear;Green, sweet\nplum;Blue\n",
        "Fruit of the week\npear;Green, sweet\nplum;Blue\n",
        "Group;Details\nword;clue\npear;Green, sweet\nplum;Blue\n",
        "Clue;Answer\nGreen, sweet;pear\nBlue;plum\n",
        "#;word;clue\n1;pear;Green, sweet\n2;plum;Blue\n",
        "1;pear;Green, sweet\n# a comment\n2;plum;Blue\n",
        '"pear";"Green,\nsweet"\n"plum" ; "Blue"\n',
        "```csv\npear;Green, sweet\nplum;Blue\n```\n",
        "pear;50;Green, sweet\nplum;40;Blue\nTotal;90;\n",
    ],
)
def test_tables(write, name, text):
    assert [(entry.word, entry.clue) for entry in everything(write(name, text)).entries] == FRUIT


def test_a_stray_quote_swallows_nothing(write):
    found = everything(write("t.csv", 'pear,"Green\nplum,"Blue"\nfig,"Soft" and brown\n'))
    assert [(entry.word, entry.line) for entry in found.entries] == [("pear", 1), ("plum", 2), ("fig", 3)]


def test_a_first_entry_named_word_is_no_header(write):
    assert everything(write("t.csv", "word;A unit of speech\nplum;Blue\n")).words == ("word", "plum")


def test_a_guessed_title_is_a_doubt(write):
    found = filippine.match(".....", write("t.csv", "Fruit\npear;Green\nplum;Blue\n"))
    assert found.words == ()
    assert "taken for a title" in found.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "pear;5\nplum;1200\nfig;30\n",
        "pear 5\nplum 1200\nfig 30\n",
        "word count\npear 5\nplum 1200\nfig 30\n",
        "pear\t5\nplum\t1200.0\nfig\t30 # rare\n",
        'word,frequency\npear,5\nplum,"1,200"\nfig,30\n',
        "sep=;\npear;5,0\n;\nplum;1.200,0\nfig;30\n",
    ],
)
def test_scores(write, text):
    found = everything(write("s.txt", text), min_score=30)
    assert [(entry.word, entry.score) for entry in found.entries] == [("plum", 1200), ("fig", 30)]


def test_an_unreadable_score_is_noted(write):
    found = everything(write("s.txt", "pear;n/a\nplum;2\nfig;3\n"))
    assert found.words == ("fig", "plum", "pear")
    assert "line 1" in found.lists[0].notes[0]


def test_a_plain_list_keeps_its_numbers_comments_and_line_numbers(write):
    found = everything(write("w.txt", "# films\n\n  Alien \t\nApollo 13\nC#\nUp # animated\nI, Robot\n"))
    assert [(entry.word, entry.line) for entry in found.entries] == [
        ("Alien", 3), ("Apollo 13", 4), ("C#", 5), ("Up", 6), ("I, Robot", 7),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("affixes", "flags"),
    [
        ("FORBIDDENWORD f\nONLYINCOMPOUND c", ("ab", "af", "c")),
        ("FLAG long\nFORBIDDENWORD Fw\nONLYINCOMPOUND Cx", ("aFwb", "ZbFw", "Cx")),
        ("FLAG num\nFORBIDDENWORD 1\nNEEDAFFIX 22", ("11,2", "3,1", "22")),
        ("AF 3\nAF ab\nAF f\nAF ac\nFORBIDDENWORD f\nONLYINCOMPOUND c", ("1", "2", "3")),
    ],
)
def test_hunspell(write, affixes, flags):
    write("x.aff", f"SET ISO8859-2\n{affixes}\n")
    write("x.dic", "4\nreč/{} po:noun\nbad/{}\npart/{}\nkm\\/h\n".format(*flags), "iso8859-2")
    assert everything("x.dic").words == ("reč", "km/h")


def test_lists_combine_and_exclude(write):
    first, second = write("a.txt", "cat\ncot\nicecream\n"), write("b.txt", "CAT\nçüt\ncut\nice cream\n")
    lexicon = filippine.Lexicon(first, second, exclude=["Cot"])
    found = filippine.match("...", lexicon).entries
    assert [(e.word, e.source, e.line) for e in found] == [
        ("cat", first, 1),
        ("çüt", second, 2),
        ("cut", second, 3),
    ]
    assert filippine.match("... .....", lexicon).words == ("ice cream",)
    assert filippine.match("." * 8, [Path(first), Path(second)]).words == ("icecream",)


@pytest.mark.parametrize(
    ("line", "fits", "does_not_fit"),
    [
        ("caf\ufffd", "c..é", "c.."),
        ("ab?d", "a...", "b..."),
        ("caf??", "c...", "c....."),
        ("pietÃ", "....à", "..."),
    ],
)
def test_doubt_reaches_the_rows_that_it_could_fit(run, write, line, fits, does_not_fit):
    words = write("w.txt", lines("cat", "bead", "abed", "café", "carrot", "metrà", line))
    status, _, err = run("check", write("p.txt", fits), "-d", words, "--strict")
    assert (status, "w.txt, line 7" in err) == (3, True)
    status, out, err = run("check", write("p.txt", does_not_fit), "-d", words, "--strict", "--json")
    assert (status, json.loads(out)["warnings"], "line 7" in err) == (0, [], True)


def test_a_list_of_nothing_but_doubts():
    result = filippine.solve(["1.", ".1"], ["a?"] * 500)
    assert (result.verdict, len(result.warnings), result.lists[0].doubtful) == ("none", 101, 500)


def test_the_built_in_list(monkeypatch):
    wordfreq = pytest.importorskip("wordfreq")
    commonest = wordfreq.get_frequency_list("cs", "small")[:520]
    monkeypatch.setattr(wordfreq, "get_frequency_list", lambda code: [*commonest, ["aaaa", "a1b2"]])
    found = filippine.match("....", lang="cs")
    scores = [entry.score for entry in found.entries]
    assert found.lists[0].name == "wordfreq:cs"
    assert "chata" in found.words
    assert scores == sorted(scores, reverse=True)
    assert not [word for word in found.words if not word.replace("'", "").isalpha() or word == "aaaa"]


def test_a_missing_extra_is_explained(monkeypatch):
    monkeypatch.setattr(builtin, "find_spec", lambda name: None)
    with pytest.raises(filippine.MissingExtraError, match=r"pip install .*\[words\]"):
        filippine.match("...", lang="en")


def test_hunspell_stems_that_an_affix_leaves_as_they_are(write):
    rules = ["SFX A 0 0/L [^sx]", "SFX B er er .", "SFX C 0 s .", "SFX D 0 0/X .", "PFX E 0 0 c"]
    write("x.aff", lines("SET UTF-8", "NEEDAFFIX X", "SFX A Y 1", *rules))
    write("x.dic", lines("7", "maison/AX", "voix/AX", "aimer/BX", "ciseau/CX", "tr/DX", "chat/EX", "rat/EX"))
    assert everything("x.dic").words == ("maison", "aimer", "chat", "ciseaus")


def test_hunspell_fragments_are_no_words(write):
    write("x.aff", "SET UTF-8\nOCONV 2\nOCONV ĳ ij\nOCONV Ĳ IJ\n")
    write("x.dic", lines("4", "vrĳ-", "-achtig", "vrĳ/A", "Ĳssel", "e-mail"))
    assert everything("x.dic").words == ("vrij", "IJssel", "e-mail")


def test_a_table_of_one_column_may_have_a_header(write):
    assert everything(write("t.csv", "word\ncat\nowl\n")).words == ("cat", "owl")


def test_a_header_alone_is_no_word(write):
    with pytest.raises(filippine.InputError, match="no words"):
        everything(write("t.csv", "word,clue\n"))


@pytest.mark.parametrize(
    ("line", "doubts"),
    [("gas- en lichtrekening", 0), ("Ein- und Ausgang", 0), ("cat- a pet", 1), ("in- en uit - both ways", 1)],
)
def test_a_suspended_hyphen_parts_no_word_from_a_clue(line, doubts):
    words = [first + second for first in "abcdefgh" for second in ("at", "ot", "ut", "it", "et")]
    (listed,) = filippine.match("...", "\n".join([*words, line, ""])).lists
    assert listed.doubtful == doubts


def test_a_gap_among_a_few_single_words_makes_no_cards():
    matches = filippine.match("...", "cat\ndog\n\n1984\n2001\n")
    assert (matches.words, matches.lists[0].doubtful) == (("cat", "dog"), 0)
