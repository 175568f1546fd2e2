"""Lists whose shape is close to that of another kind, each beside the kind that it must not be taken for."""

import pytest

import filippine
from filippine import Text
from tests.reading.support import entries, read, reading
from tests.reading.test_office import document


@pytest.mark.parametrize("separator", ["\t", " - ", ": ", ", ", ";", " = "])
@pytest.mark.parametrize("clues", [("Er bellt laut", "Sie miaut"), ("the dog", "the cat"), ("dog", "cat")])
def test_an_article_stays_with_its_noun(separator, clues):
    found = reading(f"der Hund{separator}{clues[0]}¶die Katze{separator}{clues[1]}")
    assert (entries(found), found.warnings) == ([f"der Hund={clues[0]}", f"die Katze={clues[1]}"], ())


CLEAR = {
    "der Hund Er bellt laut¶die Katze Sie miaut gern": "der Hund=Er bellt laut|die Katze=Sie miaut gern",
    "cat\tIt purrs¶owl    It hoots¶dog\tIt barks": "cat=It purrs|owl=It hoots|dog=It barks",
    "cat Small, furry pet¶owl It hoots. It hunts.": "cat=Small, furry pet|owl=It hoots. It hunts.",
    "- **cat**: It purrs¶- **owl**: It hoots": "cat=It purrs|owl=It hoots",
    "cat¶dog¶¶1984¶2001": "cat|dog|1984|2001",
    # Numbers side by side, and numbers within clues.
    "1. cat     3. sea lion¶2. dog     4. rice": "cat|sea lion|dog|rice",
    "1.\tcat\t3.\tbee¶2.\tdog": "cat|bee|dog",
    "1) cat, 2) dog, 3) owl": "cat|dog|owl",
    "1. cat\t1. bread¶2. dog\t2. rice": "cat|bread|dog|rice",
    "1. cat - pet   3. owl - bird¶2. dog - barks   4. bee - hums": "cat=pet|owl=bird|dog=barks|bee=hums",
    "1. bat - 1. club 2. flier¶2. bank - 1. shore 2. firm": "bat=1. club 2. flier|bank=1. shore 2. firm",
    "1. Advent - vor dem 24. Dezember¶2. Neujahr - am 31. Dezember": (
        "Advent=vor dem 24. Dezember|Neujahr=am 31. Dezember"
    ),
    "a) cat   c) owl¶b) dog   d) bee": "cat|owl|dog|bee",
    "1 cat   3 owl¶2 dog   4 bee": "cat|owl|dog|bee",
    "• cat   • owl¶• dog   • bee": "cat|owl|dog|bee",
    "1. cat - A pet (3)¶2. heron - A bird (4)": "cat=A pet (3)|heron=A bird (4)",
    # Labels.
    "cat,pet¶dog,pet, loyal¶hen,bird¶pug,pet": "cat=pet|dog=pet, loyal|hen=bird|pug=pet",
    "noun,cat,It purrs¶verb,run,Go fast¶adverb,soon,Not late¶noun,owl,It hoots": (
        "cat=It purrs|run=Go fast|soon=Not late|owl=It hoots"
    ),
    "cat,n.,It purrs¶run,v.,Go fast": "cat=It purrs|run=Go fast",
    "cat\tLevel 1\tIt purrs¶owl\tLevel 2\tIt hoots": "cat=It purrs|owl=It hoots",
    "cat,noun¶run,verb": "cat=noun|run=verb",
    "noun;Names a thing;A cat is one¶verb;Names a deed;To run is one": "noun=Names a thing|verb=Names a deed",
    "Vocabulary word,What it means¶cat,It purrs": "cat=It purrs",
    # Delimiters within clues.
    "ABACUS;50¶ABET;40;Aid¶ABLE;50;Capable; skilled": "ABACUS==50|ABET=Aid=40|ABLE=Capable; skilled=50",
    "word,clue,notes¶cat,Small, soft, furry,¶owl,It hoots,x": "cat=Small, soft, furry|owl=It hoots",
    "clue,word¶Small, furry pet,cat¶It hoots,owl": "cat=Small, furry pet|owl=It hoots",
    "the - 900¶of - 70¶owl - 5": "the==900|of==70|owl==5",
    # Other separators.
    "猫、犬、鳥": "猫|犬|鳥",
    "猫，cat¶犬，dog": "猫=cat|犬=dog",
    "| Word | Clue |¶|---|---|¶| **cat** | It purrs |¶| owl | It hoots |": "cat=It purrs|owl=It hoots",
    "苹果，香蕉": "苹果|香蕉",
    "cat / dog / owl": "cat|dog|owl",
    "3 x 4 = twelve¶5 + 5 = ten¶10 - 1 = nine": "twelve=3 x 4|ten=5 + 5|nine=10 - 1",
    "Cat. A small pet.¶Owl. Hoots.¶Sea lion. It claps.": "Cat=A small pet.|Owl=Hoots.|Sea lion=It claps.",
    "Mrs. Brown¶Prof. Plum¶St. Louis": "Mrs. Brown|Prof. Plum|St. Louis",
    "cat (It purrs. It naps.)¶owl (It hoots)": "cat=It purrs. It naps.|owl=It hoots",
    "Which planet is red? Mars¶Who hoots? Owl": "Mars=Which planet is red?|Owl=Who hoots?",
    # Marks.
    "I. Rome¶II. Athens¶III. Troy": "Rome|Athens|Troy",
    "A. cat¶B. dog¶C. owl": "cat|dog|owl",
    "I. Newton¶A. Jones¶B. Brown": "I. Newton|A. Jones|B. Brown",
    "☐ cat¶☑ owl": "cat|owl",
    "1. friend ______¶2. people      ______": "friend|people",
    "cat - It is a ______¶owl - It hoots": "cat=It is a ______|owl=It hoots",
}


@pytest.mark.parametrize("text", CLEAR)
def test_a_clear_shape_is_read_in_silence(text):
    found = reading(text)
    assert (entries(found), found.warnings, found.lists[0].notes) == (CLEAR[text].split("|"), (), ())


@pytest.mark.parametrize(
    ("text", "expected", "doubted"),
    [
        ("Week 1,Week 2,Week 3¶cat,dog,owl¶bee,,hen", "cat|dog|owl|bee|hen", "Week 1"),
        ("Group A\tGroup B¶cat\tsea lion¶bee\then", "cat|sea lion|bee|hen", "Group A"),
        ("Words: cat, dog, owl", "cat|dog|owl", "Words"),
        ("Term,What you think it is¶cat,It purrs", "cat=It purrs", "Term"),
        ("Name: _____  Date: _____¶¶1. friend _____¶2. people _____", "friend|people", "Name"),
    ],
)
def test_only_the_top_is_in_doubt(text, expected, doubted):
    found = reading(text)
    assert entries(found) == expected.split("|")
    assert [f'line 1: "{doubted}' in warning for warning in found.warnings] == [True]


@pytest.mark.parametrize(
    ("text", "taken", "other"),
    [
        ("to look after,zorgen¶to run out of,opraken", "to look after", "zorgen"),
        ("ice cream, hot dog, apple pie¶cake, bun", "cake", "bun"),
        ("pet,cat,It purrs¶bird,owl,It hoots¶fish,eel,It slips¶pet,dog,It barks", "pet", "eel"),
        ("Topic;Unit;Year¶cat;dog;owl¶bee;hen;fox", "cat", "hen"),
    ],
)
def test_a_close_shape_is_a_doubt_that_its_option_settles(run, write, text, taken, other):
    found = reading(text)
    assert taken in found.words
    options = {remedy for warning in found.warnings for remedy in warning.remedies}
    assert any(other in reading(text, **{option: value}).words for option, value in options)
    words = write("w.txt", text.replace("¶", "\n"))
    assert run("check", write("p.txt", "." * len(other)), "-d", words, "--strict").status != 0


def test_a_hidden_word_reaches_the_verdict(run, write):
    words = write("w.txt", "cat\tIt purrs\nowl\tIt hoots\ndog\tIt barks\nhen\tIt lays\n1\tbee\tIt hums")
    assert run("check", write("p.txt", "bee"), "-d", words, "--strict").status == 3


def test_a_number_after_a_dash_is_a_clue_until_it_is_named_a_score():
    found, named = reading("zwei - 2¶drei - 3"), reading("zwei - 2¶drei - 3", columns="word,score")
    assert (entries(found), entries(named)) == (["zwei=2", "drei=3"], ["zwei==2", "drei==3"])
    assert ("--columns word,score" in found.lists[0].notes[0], named.lists[0].notes) == (True, ())


def test_a_clue_that_may_be_cut_short_has_a_note():
    found = reading("word,clue,notes¶cat,Small,furry,x¶owl,It hoots,x,,")
    assert [note.partition(":")[0] for note in found.lists[0].notes] == ["line 2"]


def test_a_document_in_which_one_table_is_numbered(write):
    tables = [["cat", "It purrs"], ["owl", "It hoots"]], [[1, "bee", "It hums"], [2, "cow", "It moos"]]
    found = read(write("w.docx", document(*tables)))
    assert (found.words, found.entries[-1].clue, found.warnings) == (
        ("cat", "owl", "bee", "cow"),
        "It moos",
        (),
    )


def test_definitions_nested_in_json_are_clues():
    text = '[{"word": "cat", "meanings": [{"definition": "It purrs"}]}, {"word": "owl", "meanings": []}]'
    found = reading(text, "w.json")
    assert (entries(found), found.warnings) == (["cat=It purrs", "owl"], ())


def test_the_title_of_a_section_is_no_pair():
    found = reading("Unit 3: Animals¶cat - It purrs¶owl - It hoots¶Week 4 - Food¶pie - Baked dish")
    assert entries(found) == ["cat=It purrs", "owl=It hoots", "pie=Baked dish"]
    assert [warning.count("taken for a title") for warning in found.warnings] == [1, 1]
    chapters = reading("Chapter 1: The start¶Chapter 2: The end")
    assert entries(chapters) == ["Chapter 1=The start", "Chapter 2=The end"]


@pytest.mark.parametrize("line", ["cat /kæt/ a pet", "cat /kæt/ - a pet"])
def test_a_pronunciation_is_not_taken_for_part_of_the_word_in_silence(line):
    result = filippine.solve(["cat"], Text(f"cot{line[9:]}\n{line}\n", "w.txt"))
    assert result.rows[0].word == "cat" or "line 2" in " ".join(result.warnings)
