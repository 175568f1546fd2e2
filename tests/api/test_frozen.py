import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from filippine import Cell, Suggestion
from filippine_models.frozen import frozen


def point_class(decorator):
    @decorator
    class Point:
        x: object
        y: object = field(default=None, repr=False)
        note: object = field(default=None, compare=False)

    return Point


OURS, PLAIN = point_class(frozen), point_class(dataclass(frozen=True))
VALUES = st.tuples(*[st.sampled_from([0, "a", (0,)])] * 3)


@given(VALUES, VALUES)
def test_it_compares_hashes_and_shows_as_a_dataclass_does(one, other):
    assert (OURS(*one) == OURS(*other)) == (PLAIN(*one) == PLAIN(*other))
    assert (hash(OURS(*one)), repr(OURS(*one))) == (hash(PLAIN(*one)), repr(PLAIN(*one)))
    assert OURS(*one) != PLAIN(*one)


def test_a_value_is_copied_and_never_changed():
    cell = Cell("a", 1)
    assert pickle.loads(pickle.dumps(cell)) == replace(Cell("a"), number=1)
    assert Cell(1, 1, 1) != Suggestion(1, 1, 1)
    with pytest.raises(FrozenInstanceError):
        cell.number = 2
