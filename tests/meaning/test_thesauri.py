import os
import sys
import zipfile
from pathlib import Path

import pytest
import simplemma
from hypothesis import given, settings
from hypothesis import strategies as st

from filippine import InputError
from filippine.cache import SectionStore, housekeeping
from filippine.meaning import base_forms, mythes, thesaurus_files
from filippine.meaning.text_table import TextTable
from filippine.meaning.themes import related_words
from filippine.meaning.thesaurus import Sense, Term, key_of, words_in
from filippine.meaning.thesaurus_files import installed, open_thesaurus
from tests.meaning.samples import MYTHES, write_mythes, write_wordnet
from tests.support import real_words

DOG = [
    Sense((Term("hound"), Term("cur", note="informal"), Term("animal", "broader"))),
    Sense((Term("chase"), Term("lead", "opposite"))),
]


@pytest.mark.parametrize(
    ("declared", "encoding", "line_end"),
    [
        ("UTF-8", "utf-8", "\n"),
        ("UTF-8", "utf-8-sig", "\r\n"),
        ("ISO8859-1", "latin-1", "\n"),
        ("microsoft-cp1252", "cp1252", "\r\n"),
    ],
)
def test_a_thesaurus_is_read_in_the_encoding_that_it_declares(declared, encoding, line_end):
    thesaurus = open_thesaurus(write_mythes("t.dat", MYTHES.replace("\n", line_end), declared, encoding))
    assert thesaurus.senses("Dog") == DOG
    assert thesaurus.senses("cafe\u0301") == [Sense((Term("coffee shop"),), is_name=True)]
    assert thesaurus.senses("cat") == []


@pytest.mark.parametrize(
    ("sense", "relation"),
    [
        *((f"|other ({label})", "opposite") for label in ("antonym", "antònim", "Antï¿½nimo", "antonim")),
        *((f"|other ({label})", "opposite") for label in ("andheiti", "protipomenka")),
        *((f"{label}|other", "opposite") for label in ("[ant]", "(антоним)")),
        *((f"|other ({label})", "broader") for label in ("yfirheiti", "nadpomenka", "kategória", "kat.")),
        *((f"|other (neknjižno) ({label})", "narrower") for label in ("undirheiti", "podpomenka")),
        ("|(пор.) other", "related"),
        ("|other (ant Britonia)", "synonym"),
        ("(Sinônimo)antônimo|other", "synonym"),
    ],
)
def test_each_thesaurus_labels_relations_in_its_own_language(sense, relation):
    (found,) = open_thesaurus(write_mythes("t.dat", f"word|1\n{sense}\n")).senses("word")
    assert [(term.text, term.relation) for term in found.terms] == [("other", relation)]


def test_an_extension_gives_the_thesaurus_of_the_language():
    with zipfile.ZipFile("both.oxt", "w") as extension:
        extension.writestr("dict/th_en_US.dat", f"UTF-8\n{MYTHES}")
        extension.writestr("dict/th_nl_v2.dat", "UTF-8\nhond|1\n-|viervoeter\n")
    assert open_thesaurus("both.oxt", "en").senses("dog") == DOG
    assert list(open_thesaurus("both.oxt", "nl").words()) == ["hond"]
    with pytest.raises(InputError, match="choose one by its language"):
        open_thesaurus("both.oxt")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("named", ["wn", "wn/dict", "wn/dict/data.noun"])
def test_wordnet_gives_definitions_and_relations(named, line_end):
    write_wordnet("wn/dict", line_end)
    wordnet = open_thesaurus(named)
    terms = (Term("Canis familiaris"), Term("animal", "broader"), Term("beast", "broader"))
    assert wordnet.senses("dog") == [
        Sense(terms, "a pet that barks", ("the dog barked",)),
        Sense((Term("chase"),), "go after"),
    ]
    assert wordnet.senses("big")[0].terms == (Term("large"), Term("little", "opposite"))
    assert wordnet.senses("large")[0].terms == (Term("big"),)
    assert wordnet.senses("paris")[0].is_name


def test_the_commonest_sense_may_be_a_verb():
    folder = write_wordnet()
    (folder / "cntlist.rev").write_text("dog%1:05:00:: 1 2\ndog%2:38:00:: 1 42\n")
    assert [sense.definition for sense in open_thesaurus(folder).commonest_senses("dog")] == [
        "go after",
        "a pet that barks",
    ]


def test_the_cache_can_be_left_alone(cache_folder):
    assert open_thesaurus(write_mythes(), cached=False).mentions("dog") == [("poodle", "broader")]
    assert not cache_folder.exists()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "has no words"),
        (b"dog,a pet\ncat,another\n", "line 1: this is no LibreOffice thesaurus"),
        (b"\0\1\2", "line 1: this is no LibreOffice thesaurus"),
        (b"UTF-8\n", "has no words"),
        (b"UTF-8\ndog|1\n-|caf\xe9 dog\n", "line 3: this is not utf-8"),
        (b"UTF-8\ndog|1\n-|hound\n-|cur\n", "line 4: expected a word and its number of senses"),
        (b"UTF-8\ndog|2\n-|hound\n", 'line 2: "dog" should have 2 senses'),
    ],
)
def test_a_bad_file_gets_one_message(content, message):
    Path("t.dat").write_bytes(content)
    with pytest.raises(InputError, match=message):
        open_thesaurus("t.dat")


def test_a_missing_file_and_a_bad_folder_get_one_message():
    with pytest.raises(InputError, match="cannot read"):
        open_thesaurus("missing.dat")
    with pytest.raises(InputError, match="neither WordNet nor"):
        open_thesaurus(".")
    (write_wordnet() / "data.adv").write_text("nonsense\n")
    with pytest.raises(InputError, match=r"data\.adv, line 1"):
        open_thesaurus("dict")
    Path("dict/data.adv").unlink()
    with pytest.raises(InputError, match=r"has no data\.adv"):
        open_thesaurus("dict")


def test_a_file_is_parsed_once_until_it_changes(monkeypatch):
    parsed = []
    index = mythes._index
    monkeypatch.setattr(mythes, "_index", lambda *arguments: parsed.append(1) or index(*arguments))
    path = write_mythes()
    assert open_thesaurus(path).senses("dog") == open_thesaurus(path).senses("dog") == DOG
    assert len(parsed) == 1
    write_mythes(entries="dog|1\n-|pup\n")
    assert open_thesaurus(path).senses("dog") == [Sense((Term("pup"),))]
    assert [index.list for index in housekeeping.listing()] == [str(path)]


def test_damage_to_the_cache_costs_only_time(cache_folder):
    path = write_mythes()
    open_thesaurus(path)
    (stored,) = cache_folder.iterdir()
    stored.write_bytes(stored.read_bytes().replace(b"hound", b"horse"))
    assert open_thesaurus(path).senses("dog") == DOG


def test_installed_thesauri_are_found_by_language(monkeypatch):
    english, norwegian = write_mythes("a/th_en_US_v2.dat"), write_mythes("a/dictionaries/th_nb_NO.dat")
    wordnet = write_wordnet("b/dict")
    monkeypatch.setenv("FILIPPINE_THESAURI", os.pathsep.join(["a", "b", "missing"]))
    assert installed("en") == [wordnet, english]
    assert installed("no") == [norwegian]
    assert installed("nl") == installed(None) == []


def test_an_extension_of_libreoffice_is_found_in_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.delenv(thesaurus_files.FOLDERS_VARIABLE, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    packages = tmp_path / "Library/Application Support/LibreOffice/4/user/uno_packages/cache/uno_packages"
    path = write_mythes(packages / "lu1.tmp_/dict-fy.oxt/th_fy_v2.dat")
    assert installed("fy") == [path]


def test_base_forms():
    assert base_forms.base_form("Walked", "en") == "walk"
    assert base_forms.base_form("Walked", None) == base_forms.base_form("walked", "zh") == "walked"


def test_base_forms_are_those_that_simplemma_gives():
    words = [*real_words("en")[:2000], "Dogs", "dog’s", "x-rays", "hot  dogs", "12", "CAFE\u0301S", "qqqs"]
    expected = [key_of(simplemma.lemmatize(key_of(word), "en")) for word in words]
    assert base_forms.base_forms([*words, " "], "en") == [*expected, ""]


@given(st.text("aZ9 '’_-é\t"))
def test_the_words_of_a_text_do_not_depend_on_its_being_ascii(text):
    assert [*words_in(text), "é"] == words_in(f"{text} é")


def test_a_theme_reaches_kinds_of_kinds_and_words_defined_by_them():
    related = related_words("Animals", [open_thesaurus(write_mythes())], "en")
    assert list(related)[:3] == ["animal", "dog", "poodle"]
    assert not {"table", "chase"} & set(related)
    assert "kennel" in related_words("animal", [open_thesaurus(write_wordnet())], "en")
    assert related_words("xyzzy", [open_thesaurus("dict")], "en") == {}


@settings(max_examples=settings().max_examples // 3)
@given(st.dictionaries(st.text("abé", max_size=4), st.text("xy\né")))
def test_a_table_agrees_with_a_dict(texts):
    texts |= {"plumless": "1", "buckeroo": "2"}  # their hashes are equal
    table = TextTable(SectionStore(TextTable.sections(texts)))
    assert dict(table.items()) == texts == {key: table.get(key) for key in texts}
    assert table.get("other") is None
