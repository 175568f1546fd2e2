"""A doubt is a message, and each remedy that it offers settles it."""

import json

import pytest

from filippine.messages import translate
from filippine.reading.opening import column_names, open_source
from filippine.reading.reader import ListReader
from filippine_models.reading import Reading
from tests.reading.support import listed


def causes(text, **options):
    options["columns"] = column_names(options.get("columns"))
    reader = ListReader(open_source(listed(text)), Reading(**options), None)
    pieces = [columns for _, columns, _ in reader.pieces()]
    doubts = [doubt for columns in pieces for doubt in (*columns.unsure, *columns.of_whole_columns)]
    return [
        *filter(None, [reader.question]),
        *(one.cause for one in (*doubts, *reader.asides())),
        *reader.notes,
    ]


@pytest.mark.parametrize(
    ("text", "remedies"),
    [
        ("Apollo 11¶Catch 22¶Area 51", ["format scored", "format plain"]),
        ("cat¶owl¶cot,bed¶bee¶hen¶ant", ["format plain"]),
        ("cat,dog¶owl,bee¶hen,ant", ["columns word,clue", "format words"]),
        ("cat/kitten;It purrs¶owl;It hoots", ["format semicolons"]),
        ("ten - 10¶two - 2¶six - 6", ["columns word,score"]),
        (json.dumps({"words": ["owl"], "spare list": ["cod"]}), ["sheet spare list"]),
        (json.dumps({"birds": ["owl", "hen"], "fish": ["cod"]}), ["columns word,clue"]),
        (json.dumps(["cat - It purrs", "owl - It hoots"]), ["format json"]),
    ],
)
def test_each_remedy_settles_its_doubt(text, remedies):
    cause = causes(text)[0]
    assert [" ".join(remedy) for remedy in cause.remedies] == remedies
    assert translate(cause, "nl") != translate(cause, "en")
    for option, value in cause.remedies:
        assert cause.code not in [other.code for other in causes(text, **{option: value})]
