import pytest

import filippine


@pytest.mark.parametrize(
    "pattern",
    [
        "(?x)((a{1 000}){1 000}){1 00}",
        "(?x)(a{1#comment\n000}){ 1000 ,}",
        "(a{0000000001000}){0000000001000}",
        "(a{#{1000}){1000}\n,",
        f"(?:{'a.' * 500}){{99999}}",
    ],
    ids=["spaces", "a comment", "zeros", "a false comment", "a long group"],
)
def test_a_regex_that_would_unroll_to_gigabytes_is_refused(pattern):
    with pytest.raises(filippine.InputError, match="repeat"):
        filippine.match(pattern, ["a"], regex=True)


def test_a_verbose_regex_may_count():
    assert filippine.match("(?x) a{1 0}  # ten", ["a" * 10, "a"], regex=True).words == ("a" * 10,)
