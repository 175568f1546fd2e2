"""Every entry of a word, against a plain scan of the lists."""

from math import isnan

from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.inputs.word_lists import loader_of, required_index
from filippine_models.rules import Rules
from tests.support import lines

spellings = st.sampled_from(["cats", "cat's", "Rose", "rose", "côte", "côté", "owl"])
rows = st.tuples(spellings, st.sampled_from(["", "One clue", "Another"]), st.sampled_from(["", "1", "7"]))


@settings(max_examples=settings().max_examples // 3)
@given(st.lists(st.lists(rows, min_size=1, max_size=8), min_size=1, max_size=3), st.booleans())
def test_every_entry_of_a_word_is_found(tables, excluding):
    texts = [lines("word;clue;score", *map(";".join, table)) for table in tables]
    lexicon = filippine.Lexicon(*texts, exclude="word;clue\nowl;Used before\n" if excluding else ())
    index = required_index(loader_of(lexicon), Rules(accents="ignore"))
    listed = [(word, clue or None, score) for table in tables for word, clue, score in table]
    for word, score in enumerate(index.scores(4)):
        same = [row for row in listed if index.speller.cells(row[0]) == index.entry(4, word).cells]
        assert [(entry.word, entry.clue) for entry in index.entries_of(4, word)] == [row[:2] for row in same]
        assert ("" if isnan(score) else f"{score:g}") == same[0][2]
    assert [(e.word, e.clue) for e in index.clued_entries()] == [row[:2] for row in listed if row[1]]
    assert [entry.clue for entry in index.excluded_clues()] == (["Used before"] if excluding else [])


def test_doubtful_lines_are_noted_list_by_list(run, write):
    fitting, other = write("a.txt", "cat\nc\ufffdt\n"), write("b.txt", "owl\nher\ufffdn\n")
    err = run("match", "c..", "-d", fitting, "-d", other).err
    assert "note: b.txt has 1 doubtful line" in err
    assert "note: a.txt" not in err


def test_a_question_is_a_word_where_signs_take_no_cell():
    assert filippine.match("...", ["Why?"], signs="ignore").words == ("Why?",)
