"""A grid that was probably meant as another kind reads as it is written, with a note."""

import pytest

import filippine
from tests.formats.test_kinds import WORDS, text_of

COLUMNS, DIAGONAL = "*a*¶*o*¶*w*", "*at¶d*g¶ow*"


@pytest.mark.parametrize(
    ("lines", "secret", "line_to_add"),
    [
        (COLUMNS, "ctdgol", "read: columns"),
        (DIAGONAL, "col", "layout: typed"),
        ("ca*¶d*g¶*wl", "too", "layout: typed"),
        ("*at¶ *og¶  *wl", "cdo", "layout: typed"),
        (f"layout: vertical¶{DIAGONAL}", "col", "layout: typed vertical"),
    ],
)
def test_a_slip_gets_a_note_with_the_line_to_add(run, write, lines, secret, line_to_add):
    puzzle, words = write("p.txt", text_of(lines)), ["-d", write("w.txt", "\n".join(WORDS))]
    assert filippine.solve(puzzle, WORDS).secret == secret
    for command in (["solve"], ["solve", "--all"], ["check", "--strict"], ["export", "-o", "p.ipuz"]):
        status, _, err = run(*command, puzzle, *words)
        assert status == 0
        assert "note: p.txt: " in err
        assert f'"{line_to_add}"' in err


@pytest.mark.parametrize(
    "lines",
    [
        f"read: columns¶{COLUMNS}",
        f"read: column¶{COLUMNS}",
        f"layout: typed¶{DIAGONAL}",
        f"layout: aligned¶{DIAGONAL}",
        "  *at¶ d*g¶ow*",
        "*at¶d*g",
        "*at¶d*g¶*wl",
        "*a*¶*og¶*w*",
        "*a*",
    ],
)
def test_what_is_meant_gets_none(lines):
    assert filippine.solve(text_of(lines), WORDS).notes == ()
