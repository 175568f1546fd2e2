"""Clozes, in the forms in which Anki 26 exports them."""

import pytest

from tests.reading.support import entries, reading

NOTES = {
    "The {{c1,2::whale}} is large, and swims\t": "whale=The ___ is large, and swims",
    "A {{c1::cat::pet}} chases a {{c2::mouse}}\tIn cartoons": "cat=A ___ chases a mouse",
    "The {{c1::sea {{c2::lion::cat}}::animal}} claps\t": "sea lion=The ___ claps",
    "An {{c1::owl}} hoots and an {{c1::owl}} flies\t": "owl=An ___ hoots and an ___ flies",
    "bee\tIt hums": "bee=It hums",
}
CARDS = {
    "The [...] is large\tThe whale is large": "whale=The ___ is large",
    "A [pet] chases a mouse\tA cat chases a mouse  In cartoons": "cat=A ___ chases a mouse",
    "A [...] moos.\tA cow moos. On farms": "cow=A ___ moos.",
    "Seals fear the [...]\tSeals fear the killer whale  An orca": "killer whale=Seals fear the ___",
    "[...] lies on the [...] [river]\tParis lies on the Seine [river]": "Paris=___ lies on the Seine [river]",
    "bee\tIt hums": "bee=It hums",
}
HTML_CARDS = {
    '"A <span class=""cloze-inactive"" data-ordinal=""1"">cat</span> chases a <span class=""cloze"" '
    'data-cloze=""mouse"" data-ordinal=""2"">[...]</span>"\t'
    '"A <span class=""cloze-inactive"">cat</span> chases a <span class=""cloze"" data-ordinal=""2"">'
    'mouse</span><br>\nIn <b>cartoons</b>"': "mouse=A cat chases a ___",
    "It hoots: <span class=cloze>[bird]</span>\tIt hoots: <span class=cloze>owl</span><br>At night": (
        "owl=It hoots: ___"
    ),
}


@pytest.mark.parametrize("has_settings", [True, False])
@pytest.mark.parametrize(("lines", "html"), [(NOTES, "false"), (CARDS, "false"), (HTML_CARDS, "true")])
def test_the_gap_is_the_word(lines, html, has_settings):
    found = reading(f"#separator:tab¶#html:{html}¶" * has_settings + "¶".join(lines))
    assert (entries(found), found.warnings) == (list(lines.values()), ())


def test_a_comma_in_a_sentence_parts_no_fields():
    found = reading("Large, the {{c1::whale}} swims¶The {{c1,2::owl}} hoots")
    assert entries(found) == ["whale=Large, the ___ swims", "owl=The ___ hoots"]


def test_brackets_alone_make_no_card():
    found = reading("#separator:tab¶cat\tA pet [noun]¶owl\tIt says [...] at night¶[bee]\tIt hums")
    assert entries(found)[:2] == ["cat=A pet [noun]", "owl=It says [...] at night"]
    assert "It hums" not in found.words
