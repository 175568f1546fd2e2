import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import filippine
from filippine import Text
from filippine.decoding import files
from filippine.list_tools import json_strings
from filippine.reading.formats.json import parser, search
from tests.reading.support import entries, read
from tests.support import misread

WORDS, PETS, COUNTS = ["cat", "owl"], ["cat=It purrs", "owl=It hoots"], ["cat==9", "owl==5"]
CAT, OWL = {"word": "cat", "clue": "It purrs"}, {"word": "owl", "clue": "It hoots"}
SHAPES = [
    (["cat", None, "owl"], WORDS),
    (["dune", 1984], ["dune", "1984"]),
    (["#hash", "a - b", "x, y"], ["#hash", "a - b", "x, y"]),
    ({"title": "Pets", "version": 2, "tags": ["school"], "data": {"words": WORDS}}, WORDS),
    ({"3": WORDS, "4": ["mole"]}, [*WORDS, "mole"]),
    ([["cat", "owl", "bee"], ["mole", "wren"]], [*WORDS, "bee", "mole", "wren"]),
    ([CAT, OWL], PETS),
    (CAT, PETS[:1]),
    ([{"id": 7, "question": "It purrs", "answer": "cat"}, {"answer": "owl", "x": None}], [PETS[0], "owl"]),
    ([{"w": "cat", "d": "It purrs"}, {"w": "owl", "d": "It hoots"}], PETS),
    ([{"front": "Who hoots?", "back": "owl"}], ["owl=Who hoots?"]),
    ([{"word": "cat", "partOfSpeech": "noun", "wordLength": 3, "tags": ["pet"]}], ["cat"]),
    ([{"word": "cat", "clues": ["It purrs", "A pet"]}, OWL], PETS),
    ([{"question": "It purrs", "answers": [{"text": "cat", "correct": True}]}], PETS[:1]),
    ([{**CAT, "synonyms": [{"word": "feline"}]}, OWL], PETS),
    ({"across": [CAT], "down": [OWL]}, PETS),
    ({"across": {"1": CAT}, "down": {"2": OWL}}, PETS),
    ([{"topic": "Pets", "words": [CAT]}, {"topic": "Birds", "words": [OWL]}], PETS),
    ({"words": WORDS, "clues": ["It purrs", "It hoots"]}, PETS),
    ([["cat", "It purrs"], ["owl", "It hoots"]], PETS),
    ([["clue", "word"], ["It purrs", "cat"], ["It hoots", "owl"]], PETS),
    ([["cat", 9], ["owl", 5]], COUNTS),
    ({"cat": "It purrs", "owl": "It hoots"}, PETS),
    ({"title": "Pets", "words": {"cat": "It purrs", "owl": "It hoots"}}, PETS),
    ({"Who hoots?": "owl"}, ["owl=Who hoots?"]),
    ({"cat": ["It purrs", "A small pet"], "owl": "It hoots"}, PETS),
    ({"cat": {"clue": "It purrs"}, "owl": {"clue": "It hoots"}}, PETS),
    ({"cat": 9, "owl": 5}, COUNTS),
    ({"cat": True, "owl": None}, WORDS),
    ({"0": "cat", "1": "owl"}, WORDS),
    ({"word": "A unit", "clue": "A hint", "cat": "A pet", "owl": "A bird"}, None),
]


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(("value", "expected"), SHAPES)
def test_shapes(value, expected, indent):
    text = json.dumps(value, indent=indent)
    found = read(Text(text))
    expected = expected or list(map("=".join, value.items()))
    assert (entries(found), found.warnings, found.lists[0].format) == (expected, (), "json")
    assert all(entry.word in text.split("\n")[entry.line - 1] for entry in found.entries)


def test_json_lines():
    found = read(Text(f"{json.dumps(CAT)}\n\n{json.dumps(OWL)}\n"))
    assert (entries(found), [entry.line for entry in found.entries]) == (PETS, [1, 3])


def test_a_key_that_is_there_twice_keeps_both_clues():
    assert filippine.merge(Text('{"cat": "It purrs", "cat": "A pet"}')).text.count("cat") == 2


@pytest.mark.parametrize(
    ("value", "word", "option"),
    [
        ({"birds": ["owl", "hen"], "fish": ["cod"]}, "birds", {"columns": "word,clue"}),
        ({"words": ["owl"], "spare": ["cod"]}, "cod", {"sheet": "spare"}),
        ([{"name": "owl", "prey": ["vole"]}], "vole", None),
        ([{"name": "owl", "prey": {"by night": ["vole"]}}], "vole", None),
        ({"mascot": "cod", "words": ["owl"]}, "cod", None),
        ({"a": {"cod": "It swims in the sea"}, "b": {"owl": ["It hoots at night"], "bee": []}}, "cod", None),
    ],
)
def test_what_is_left_out_is_a_doubt(value, word, option):
    text = Text(json.dumps(value))
    found = filippine.match(word, text)
    assert (found.words, len(found.warnings)) == ((), 1)
    if option:
        found = filippine.match(word, filippine.Lexicon(text, **option))
        assert (found.words, found.warnings) == ((word,), ())


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ('[\n"cat",\n"owl",\n]', 4, "not valid JSON"),
        ('{"word": "cat"}\n{"word": owl}\n', 2, "not valid JSON"),
        ('["cat",\n"ow', 2, "not valid JSON"),
        ("[]", 1, "no words"),
        ("[" * 5000 + "]" * 5000, 1, "too deeply"),
    ],
    ids=range(5),
)
def test_bad_json_is_named(write, text, line, cause):
    with pytest.raises(filippine.InputError, match=cause) as caught:
        read(write("w.json", text))
    assert caught.value.line == line


def test_one_long_line_is_repaired_word_by_word(write):
    words = [f"{n:05}".translate(str.maketrans("0123456789", "klmnopqrsé")) for n in range(20_000)]
    text = json.dumps(
        [misread(word) if at % 2 else word for at, word in enumerate(words)], ensure_ascii=False
    )
    found = read(write("w.json", text))
    assert (found.words, {entry.line for entry in found.entries}) == (tuple(words), {1})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_repaired_json_is_json(write, encoding):
    text = (
        '{\n "title": "Thé",\n "words": [\n  {"word": "%s", "score": 1.50},\n  {"word": "th\\u00e9\\t"}]}\n'
    )
    write("w.json", text % (misread("crème") if encoding != "cp1252" else "crème"), encoding)
    report = filippine.repair("w.json", in_place=True).report
    assert Path("w.json").read_text(encoding="utf-8") == text % "crème"
    assert [change.line for change in report.repair_examples] == ([] if encoding == "cp1252" else [4])


texts = st.text('ab"\\,:[{ é', max_size=4)
values = st.recursive(
    texts | st.integers() | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
)


@given(st.lists(values, min_size=1, max_size=2), st.sampled_from([0, 1, None]))
def test_the_place_of_each_leaf_is_where_the_library_writes_it(documents, indent):
    encoder = json.JSONEncoder(indent=indent if len(documents) == 1 else None, ensure_ascii=False)
    text, expected, strings = "", [], []
    for document in documents:
        # Each piece that the library writes ends in one leaf, or has none.
        for piece in encoder.iterencode(document):
            text += piece
            if leaf := piece.strip("[]{},: \n"):
                expected.append(text.count("\n") + 1)
                strings += [(json.loads(leaf), len(text) - len(leaf), len(text))] * leaf.startswith('"')
        text += "\n"
    assert parser.leaf_lines(files.from_text(text, "w.json"))[range(len(expected))].tolist() == expected
    assert [string[:3] for string in json_strings.strings_in(text)] == strings


@given(st.lists(st.fixed_dictionaries({"word": texts, "clue": texts | st.none()}), min_size=1), st.booleans())
def test_uniform_records_in_bulk_equal_those_read_one_by_one(monkeypatch, records, as_rows):
    def tables():
        found = search.TableSearch()
        items = [list(record.values()) if as_rows else tuple(record.items()) for record in records]
        found.look_in(parser.Node(items, 3))
        return [(table.kind, table.records()) for table in found.tables]

    in_bulk = tables()
    with monkeypatch.context() as patch:
        patch.setattr(search, "_uniform", lambda *arguments: None)
        assert tables() == in_bulk
