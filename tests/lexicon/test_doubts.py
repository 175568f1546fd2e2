"""The index of doubtful lines against its plain twin: try each way to restore what was lost."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

import filippine
from filippine.lexicon import doubts
from filippine.lexicon.list_index import ListIndex

damaged_words = st.text("ab\ufffd", min_size=1, max_size=5).filter(lambda word: "\ufffd" in word)


def could_be(word, row, widest):
    def sizes(at):
        may_vanish = at > 0 and (at < len(word) - 1 or word[at - 1] == "\ufffd")
        return ["." * size for size in range(0 if may_vanish else 1, widest + 1)]

    parts = [sizes(at) if letter == "\ufffd" else [letter] for at, letter in enumerate(word)]
    return any(
        len(text) == len(row)
        and all("." in pair or pair[0] == pair[1] for pair in zip(text, row, strict=True))
        for text in map("".join, product(*parts))
    )


@settings(max_examples=settings().max_examples // 3)
@given(
    st.lists(damaged_words, min_size=1, max_size=12),
    st.lists(st.text("ab..", min_size=1, max_size=6), min_size=1, max_size=3),
    st.sampled_from([(None, 1), ("de", 2)]),
    st.sampled_from([2, 100]),
)
def test_the_warnings_are_those_of_a_plain_scan(monkeypatch, words, rows, spelling, most):
    monkeypatch.setattr(doubts, "_MOST_WARNINGS", most)
    lang, widest = spelling
    fitting = {
        line: [str(number) for number, row in enumerate(rows, 1) if could_be(word, row, widest)]
        for line, word in enumerate(words, 1)
    }
    expected = [(f"<words>, line {line}", numbers) for line, numbers in fitting.items() if numbers]
    warnings = filippine.solve(rows, words, lang=lang).warnings
    assert len(warnings) == min(len(expected), most + 1)
    assert [
        (warning.partition(":")[0], [digit for digit in warning.partition("could fit")[2] if digit.isdigit()])
        for warning in warnings[:most]
    ] == expected[:most]


def test_doubts_that_fit_no_row_are_not_read_again(monkeypatch):
    lexicon = filippine.Lexicon(["cat", *(f"w\ufffdrd{number}" for number in range(500)), "c\ufffdt"])
    read, real = [], ListIndex.doubt
    monkeypatch.setattr(ListIndex, "doubt", lambda self, number: read.append(number) or real(self, number))
    assert len(filippine.solve(["c.."], lexicon).warnings) == 1
    assert len(read) < 20
