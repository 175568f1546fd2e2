import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from filippine.decoding import lines as module
from filippine.decoding.lines import CharacterTable, Lines
from tests.decoding.support import fewer_examples

TEXT = st.text("ab ż", max_size=4)


@pytest.mark.parametrize("codes_worth_a_slice", [0, 10**6])
@fewer_examples
@given(st.lists(st.tuples(TEXT, st.none() | TEXT), min_size=1))
def test_replacing_lines_equals_doing_so_in_a_list(codes_worth_a_slice, pairs):
    changes = {row: new for row, (_, new) in enumerate(pairs) if new is not None}
    lines = Lines.from_list(old for old, _ in pairs)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_CODES_WORTH_A_SLICE", codes_worth_a_slice)
        replaced = lines.replace(np.array(list(changes), int), Lines.from_list(changes.values()))
    expected = [changes.get(row, old) for row, (old, _) in enumerate(pairs)]
    assert [replaced[row] for row in range(len(replaced))] == expected


def test_a_table_is_applied_to_every_character_of_a_long_text():
    text = "abż" * 20_000
    assert CharacterTable(ord, np.uint8)(Lines.from_text(text).codes).tolist() == list(map(ord, text))
