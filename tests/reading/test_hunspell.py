import os
import random
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from benchmarks.hunspell import compare
from filippine.reading.formats.hunspell import dictionary as hunspell
from tests.reading.hunspell_twin import Affix, Dictionary
from tests.reading.support import slow_property
from tests.support import lines

PLURAL = ["SFX S Y 1", "SFX S 0 s ."]
DEBIAN = Path("/usr/share/hunspell")
needs_hunspell = pytest.mark.skipif(not shutil.which("hunspell"), reason="needs the hunspell program")


@pytest.fixture
def dictionary(write):
    def save(stems, *affixes):
        write("x.aff", lines("SET UTF-8", *affixes))
        return write("x.dic", lines(str(len(stems.split())), *stems.split()))

    return save


def words_of(path, **options):
    return sorted(filippine.diff(filippine.Lexicon(path, cache=False, **options), ["0"]).only_first)


def accepted(base, words):
    command = ["hunspell", "-i", "utf-8", "-G", "-d", str(base)]
    locale = {**os.environ, "LC_ALL": "C.UTF-8"}
    return set(subprocess.check_output(command, input=lines(*words), encoding="utf-8", env=locale).split())


# The stems, the affix file with `;` for a line end, and all the words.
CASES = {
    "conditions": ("fly/S day/S y/S", "SFX S Y 2;SFX S y ies [^a]y;SFX S 0 s ay", "fly flies day days y"),
    "cross product": (
        "do/US go/RS",
        "PFX U Y 1;PFX U 0 un .;PFX R N 1;PFX R 0 re .;SFX S Y 1;SFX S 0 es .",
        "do does undo undoes go goes rego",
    ),
    "two suffixes, but not three": ("ab/A", "SFX A Y 1;SFX A 0 c/A .", "ab abc abcc"),
    "a suffix brings a prefix": (
        "drink/A",
        "PFX U Y 1;PFX U 0 un .;SFX A Y 1;SFX A 0 able/U .",
        "drink drinkable undrinkable",
    ),
    "a prefix brings a suffix": ("do/U", "PFX U Y 1;PFX U 0 un/S .;SFX S Y 1;SFX S 0 ne .", "do undo undone"),
    "needs an affix": (
        "kat/XA",
        "NEEDAFFIX X;SFX A Y 1;SFX A 0 j/XB .;SFX B Y 1;SFX B 0 e .",
        "katje",
    ),
    "circumfix": (
        "nagy/C",
        "CIRCUMFIX X;PFX L Y 1;PFX L 0 leg/X .;SFX C Y 1;SFX C 0 obb/LX .",
        "nagy legnagyobb",
    ),
    "a forbidden form": ("man/S mans/F", "FORBIDDENWORD F;SFX S Y 1;SFX S 0 s .", "man"),
    "the forms of a forbidden stem": ("ab/FS abs cd/FS", "FORBIDDENWORD F;SFX S Y 1;SFX S 0 s .", "abs"),
    "the first homonym decides": ("ab ab/F cd/F cd/S", "FORBIDDENWORD F;SFX S Y 1;SFX S 0 s .", "ab cds"),
    "only in compounds": (
        "ab/OS cd/ST",
        "ONLYINCOMPOUND O;SFX S Y 1;SFX S 0 s .;SFX T Y 1;SFX T 0 t/O .",
        "cd cds",
    ),
    "full strip": ("go/P", "FULLSTRIP;SFX P Y 1;SFX P go went go", "go went"),
    "no full strip": ("go/P", "SFX P Y 1;SFX P go went go", "go"),
    "two prefixes": (
        "ouro/B",
        "COMPLEXPREFIXES;PFX A Y 1;PFX A 0 tek m;PFX B Y 1;PFX B 0 met/A ou",
        "ouro metouro tekmetouro",
    ),
    "ignored letters": ("cxat/S", "IGNORE x;SFX S Y 1;SFX S 0 xs t", "cat cats"),
    "conversions": (
        "bĳ/S",
        "ICONV 1;ICONV ij ĳ;OCONV 1;OCONV ĳ ij;SFX S Y 1;SFX S 0 en ĳ",
        "bij bijen",
    ),
    "long flags": ("ab/SsTt cd/sT", "FLAG long;SFX Tt Y 1;SFX Tt 0 s .", "ab abs cd"),
    "numbered flags": ("ab/1,23 cd/2,3", "FLAG num;SFX 23 Y 1;SFX 23 0 s .", "ab abs cd"),
    "flags in UTF-8": ("ab/é cd/è", "FLAG UTF-8;SFX é Y 1;SFX é 0 s .", "ab abs cd"),
    "aliases": ("ab/1", "AF 2;AF A;AF B;SFX A Y 1;SFX A 0 c/2 .;SFX B Y 1;SFX B 0 d .", "ab abc abcd"),
}
each_case = pytest.mark.parametrize(("stems", "affixes", "words"), CASES.values(), ids=CASES)


@each_case
def test_inflections(dictionary, stems, affixes, words):
    assert words_of(dictionary(stems, *affixes.split(";"))) == sorted(words.split())


@needs_hunspell
@each_case
def test_the_program_accepts_them(dictionary, stems, affixes, words):
    dictionary(stems, *affixes.split(";"))
    assert accepted(Path("x").resolve(), words.split()) == set(words.split())


def random_dictionary(seed):
    """Dense in flags, since rules that hypothesis draws one by one hardly ever combine."""
    chance = random.Random(seed)

    def flags(share):
        usual = [flag for flag in "PQST" if chance.random() < share]
        return "".join(usual + [flag for flag in "??^_" if chance.random() < 0.12])

    def rules(kind, flag):
        crosses = chance.random() < 0.75
        for _ in range(2):
            strip, add = chance.choice(["", "", "a", "b"]), chance.choice(["", "a", "b", "ab", "ba", "bb"])
            condition = chance.choice([".", ".", ".", "a", "[^a]", "[ab]b", ".a"])
            yield Affix(kind, flag, crosses, strip, add, flags(0.35), condition)

    stems = [(stem, flags(0.6)) for stem in chance.choices(["a", "b", "ab", "ba", "aab"], k=3)]
    forbidden = chance.choice(["bb", "abb", "bab"]), "!" + flags(0.1)
    classes = ("PFX", "P"), ("PFX", "Q"), ("SFX", "S"), ("SFX", "T")
    affixes = [rule for kind, flag in classes for rule in rules(kind, flag)]
    return Dictionary([*stems, forbidden, ("bba", "")], affixes, chance.random() < 0.5)


DICTIONARIES = st.integers().map(random_dictionary)
POSSIBLE = ["".join(letters) for size in range(1, 10) for letters in product("ab", repeat=size)]


@slow_property
@given(DICTIONARIES)
def test_the_words_are_those_that_the_twin_accepts(write, twin):
    write("x.aff", lines(*twin.aff()))
    assert words_of(write("x.dic", lines(*twin.dic()))) == sorted(filter(twin.accepts, POSSIBLE))


@needs_hunspell
@pytest.mark.parametrize("name", ["en_US", "nl", "de_DE", "fr"])
def test_debian_dictionaries_agree_with_the_program(write, name):
    """On all their rules and every 50th stem. `make benchmarks ARGS=hunspell` takes them whole."""
    if not (DEBIAN / f"{name}.dic").exists():
        pytest.skip(f"needs Debian's Hunspell dictionary {name}")
    pytest.importorskip("wordfreq")
    write(f"{name}.aff", (DEBIAN / f"{name}.aff").read_bytes())
    write(f"{name}.dic", b"".join((DEBIAN / f"{name}.dic").read_bytes().splitlines(keepends=True)[::50]))
    found = compare(Path(f"{name}.dic"), 3000)
    assert (found.rejected, found.missing) == ([], [])
    assert found.accepted > 20


def test_an_inflection_counts_against_uniqueness(run, write, dictionary):
    given = write("p.txt", "ca..\n"), "-d", dictionary("cat/S cart", *PLURAL), "--json"
    assert run("check", *given).json["verdict"] == "multiple"
    found = run("check", *given, "--stems").json
    assert (found["verdict"], found["lists"][0]["not_formed"]) == ("unique", ["inflections"])


def test_a_verdict_says_that_compounds_were_not_formed(run, write, dictionary):
    given = write("p.txt", "ca..\n"), "-d", dictionary("cat/SC", "COMPOUNDFLAG C", *PLURAL), "--strict"
    status, out, err = run("check", *given)
    assert (status, err) == (0, "")
    assert "x.dic (2 words, compounds not formed)" in out
    assert run("check", *given, "--json").json["lists"][0]["not_formed"] == ["compounds"]


def test_an_elided_word_makes_a_compound(dictionary):
    path = dictionary("ami/L", "PFX L Y 1", "PFX L 0 l' .")
    assert words_of(path) == ["ami"]
    assert filippine.match("...", path).lists[0].not_formed == ("compounds",)


def test_flags_without_an_affix_file_leave_a_warning(run, write):
    given = write("p.txt", "ca..\n"), "-d", write("x.dic", "2\ncat/S\ncart\n"), "--strict"
    status, _, err = run("check", *given)
    assert status == 3
    assert "x.aff beside it is missing" in err
    assert run("check", *given, "--stems").status == 0
    write("x.dic", "2\ncat\ncart\n")
    assert run("check", *given).status == 0


def test_too_many_inflections_are_refused_before_they_are_formed(run, dictionary):
    def rules(kind, flag, then):
        return [f"{kind} {flag} Y 2000", *(f"{kind} {flag} 0 x{n}{then} ." for n in range(2000))]

    path = dictionary("cat/PA", *rules("PFX", "P", ""), *rules("SFX", "A", "/B"), *rules("SFX", "B", ""))
    status, _, err = run("match", "...", "-d", path)
    assert status == 2
    assert "x.dic: it has more than 12,000,000 inflections; try --stems" in err
    assert run("match", "...", "-d", path, "--stems").out == "cat\n"
    assert run("match", "...", "-d", path, "--exclude", path, "--stems").status == 1
    assert filippine.repair(path).text == "1\ncat/PA\n"


def test_an_inflection_has_the_line_of_its_stem(dictionary, monkeypatch):
    monkeypatch.setattr(hunspell, "_FORMS_IN_A_PIECE", 0)
    path = dictionary("cat/S dog/SX ox/X cats owl/S", "NEEDAFFIX X", *PLURAL)
    found = filippine.match("....", path).entries
    assert [(entry.word, entry.line) for entry in found] == [("cats", 5), ("dogs", 3), ("owls", 6)]
    report = filippine.inspect(path)
    assert (report.lines, report.account) == (6, {"entry": 4, "header": 1, "left out": 1})


def test_the_inflections_of_a_damaged_stem_are_in_doubt(dictionary):
    found = filippine.match("cafes", dictionary("tea/S caf\ufffd/S", *PLURAL))
    assert (found.count, [warning[:13] for warning in found.warnings]) == (0, ["x.dic, line 3"])


def test_an_excluded_dictionary_takes_its_inflections_along(dictionary):
    lexicon = filippine.Lexicon(["cats", "cart"], exclude=dictionary("cat/S", *PLURAL))
    assert filippine.match("ca..", lexicon).words == ("cart",)


def test_rules_may_work_on_the_parts_of_syllables(dictionary):
    path = dictionary(
        "\u1100\u1161/N", "ICONV 1", "ICONV 가 \u1100\u1161", "SFX N Y 1", "SFX N 0 \u11ab \u1161"
    )
    assert words_of(path) == ["가", "간"]


@pytest.mark.parametrize("encoding", ["iso8859-2", "utf-8", "utf-8-sig", "utf-16"])
def test_an_affix_file_that_an_editor_saved_again(write, encoding):
    write("x.aff", "SET ISO8859-2\r\nSFX ł Y 1\r\nSFX ł a ę a\r\n", encoding)
    assert words_of(write("x.dic", "1\nżaba/ł\n", "iso8859-2")) == ["żaba", "żabę"]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (b"SFX S Y 2\nSFX S 0 s .", "line 2: SFX S has fewer rules"),
        (b"SFX S Y 1\nSFX S 0", "line 3: this SFX line is incomplete"),
        (b"SFX S Y 1\nSFX S 0 \xe9s .", "line 3: this rule is not valid utf-8"),
    ],
)
def test_a_broken_affix_file_is_refused(write, rules, message):
    write("x.aff", b"SET UTF-8\n" + rules)
    with pytest.raises(filippine.InputError, match=f"x.aff, {message}"):
        words_of(write("x.dic", "1\ncat/S\n"))


@pytest.mark.parametrize("other_lists", [[], [["zzz"]]], ids=["alone", "among others"])
@pytest.mark.parametrize("seed", range(5))
def test_make_takes_an_inflection_only_where_no_stem_will_do(dictionary, other_lists, seed):
    words = filippine.Lexicon(dictionary("salt/S bear/S crab/S frog/S", *PLURAL), *other_lists)
    assert set(filippine.make("as", words, seed=seed).words) <= {"salt", "bear", "crab"}
    made = filippine.make("ass", words, seed=seed).words
    assert sum(word.endswith("s") for word in made) == 1


def test_a_word_that_another_list_spells_out_is_no_inflection(dictionary, write):
    filler = write("w.txt", lines("news", *(f"x{n}" for n in range(5001))))
    words = filippine.Lexicon(dictionary("new/S bear/S crab/S frog/S", *PLURAL), filler)
    assert {filippine.make("s", words, seed=seed).words[0] for seed in range(5)} == {"news"}


def test_what_make_proves_holds_for_the_inflections(dictionary):
    path = dictionary("cart cat/S car/S", *PLURAL)
    made = filippine.make("r", path, unique=True, min_length=4, seed=1)
    assert (made.words, filippine.solve(made.text, path).verdict) == (("cart",), "unique")
    assert filippine.match("....", path).count == 3
