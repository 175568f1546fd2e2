"""A list that is not understood gets one question, whose options settle it, and is not handed on."""

import pytest

import filippine
from filippine import InputError
from filippine.messages import translate
from tests.reading.support import entries, listed, question_in, reading

FORMS = "swim;swam¶sing;sang¶throw;threw¶hide;hid¶freeze;froze"
UNCLEAR = {
    FORMS: "other forms of their own words",
    "cat;> It purrs¶owl;> It hoots¶bee;> It hums¶cow;> It moos": 'all start with ">"',
    "{cat}¶{owl}¶{bee}¶{cow}¶{hen}": "hold markup",
    "This is not a list of words.¶It is a page of running text.¶" * 3: "whole sentences",
    "cat/S¶walk/DGS¶owl/S¶jump/DGS¶bee/S": "many lines are in doubt",
    "Gat Gatto¶Rat Ratto¶Can Cane¶Bon Buono¶Pan Pane¶Sira  Sera¶Nocc  Notte": "clue still in them",
    "cat;Katze;chat¶owl;Eule;hibou¶bee;Biene;abeille¶cow;Kuh;vache": "column 2 or in column 3",
    "Acronym\tTerm¶BGP\tBorder Gateway Protocol¶ACL\tAccess Control List¶"
    "MAC\tMedia Access Control¶RIP\tRouting Information Protocol": "column 2 or in column 1",
    "".join(f"{word} - It lives¶see - page 1¶" for word in ("cat", "owl", "bee", "cow")): "may be a label",
    "".join(f"{word}\tI saw a {word} today¶" for word in ("cat", "owl", "bee", "cow")): "their own words",
    "Nadelbaum;TANNE¶Gewässer;SEE¶Raubkatze;TIGER¶Laubbaum;EICHE": "column 1 or in column 2",
    "[[cat]] - It purrs¶[[dog]] - It barks¶[[owl]] - It hoots¶[[bee]] - It hums": "hold markup",
    "cat,dog,owl¶bee,cow,hen¶fox,ant,elk": "--format words",
    "What is RAM?\tRandom access memory¶What is DNS?\tDomain name system¶"
    "What is TCP?\tTransmission control protocol": "column 1 or in column 2",
    "Week 1: cat: It purrs¶Week 1: owl: It hoots¶Week 2: bee: It hums¶Week 2: cow: It moos": "may be a label",
    '["cat - It purrs", "owl - It hoots"]': "more than a word",
    '[{"text": "cat, dog, owl"}, {"text": "bee, ant, fly"}]': "more than a word",
    "Apollo 11¶Catch 22¶Area 51": "may be one word a line",
}


@pytest.mark.parametrize("text", UNCLEAR)
def test_one_question_gives_the_cause_and_options_that_settle_it(text):
    (question,) = reading(text).warnings
    assert UNCLEAR[text] in question
    assert 'line 1: "' in question or 'line 2: "' in question
    assert len(question.splitlines()) <= 5
    assert translate(question, "nl") != question
    assert question.remedies
    for option, value in question.remedies:
        assert not question_in(reading(text, **{option: value}))


COUNTED = "".join(f"{n};{word};{900 - n}¶" for n, word in enumerate(["temps", "jour", "an", "jeu", "eau"], 1))
PETS = {"Katze": "cat", "Eule": "owl", "Biene": "bee", "Kuh": "cow", "Fuchs": "fox"}
MISREAD = {
    "numbers under a title that looks like a header": (
        ";language:;French¶;corpus:;French Web¶" + COUNTED,
        "jour==898",
    ),
    "the same above the empty rows of a sheet": (
        ";language:;French¶;corpus:;French Web¶" + COUNTED + ";;¶" * 400,
        "jour==898",
    ),
    "codes under headings that mislead": (
        "fromCode;toCode;vocabOrigin;vocabTranslation¶"
        + "".join(f"de_de;en_en;{word};{clue}¶" for word, clue in PETS.items()),
        "Eule=owl",
    ),
    "a slash between languages that we do not know": (
        "kot/kissa¶sowa/pollo¶lis/kettu¶krowa/lehma",
        "lis=kettu",
    ),
}


@pytest.mark.parametrize(("text", "wanted"), MISREAD.values(), ids=MISREAD)
def test_the_first_option_offered_gives_the_right_words(text, wanted):
    option, value = question_in(reading(text)).remedies[0]
    assert wanted in entries(reading(text, **{option: value}))


def test_a_filler_on_most_lines_is_not_taken_for_the_word():
    text = "cat;It purrs¶" + "".join(f"NULL;Row {n} of the export¶" for n in range(30))
    assert '"NULL" stands on many lines' in question_in(reading(text))


def test_a_cell_after_a_quoted_clue_is_no_part_of_it():
    found = reading('cat,"It purrs, loudly",pet¶dog,It barks¶owl,It hoots, at night¶bee,It hums')
    assert entries(found) == ["cat=It purrs, loudly", "dog=It barks", "owl=It hoots, at night", "bee=It hums"]


def test_a_tilde_parts_a_word_from_its_clue():
    assert entries(reading("cane~dog¶gufo~owl¶volpe~fox")) == ["cane=dog", "gufo=owl", "volpe=fox"]


def test_a_column_of_plus_and_minus_signs_holds_no_clues():
    found = reading("abet;-;to help in a crime¶abjure;+;to swear off¶abject;-;very low¶aver;+;to state")
    assert entries(found)[:2] == ["abet=to help in a crime", "abjure=to swear off"]


def test_a_thousand_clues_on_alternate_lines_need_no_thousand_doubts():
    words = [f"{n:04}".translate(str.maketrans("0123456789", "aeioklmnrs")) for n in range(1270)]
    clues = ["[Zoology] king of the woods", "a river, and a town on it", "night bird", "tool"]
    found = reading("¶".join(f"{word}¶{clues[n % 4]}" for n, word in enumerate(words)))
    assert (found.words, len(found.warnings) <= 1) == (tuple(words), True)


def test_make_and_merge_stop_until_it_is_settled(run, write, tmp_path):
    words = write("w.txt", FORMS.replace("¶", "\n"))
    for command in (["make", "wit", "-d", words, "-o", "out.txt"], ["merge", words, "-o", "out.txt"]):
        result = run(*command, "--force")
        assert (result.status, "w.txt, line 1: the clues look like" in result.err) == (2, True)
        assert not (tmp_path / "out.txt").exists()
        assert run(*command, "--force", "--columns", "word,clue").status == 0
        (tmp_path / "out.txt").unlink()


def test_the_question_fails_a_strict_verdict_from_the_cache_too(run, write):
    words = write("w.txt", "\n".join(f"{{word{n}}}" for n in range(20_000)) + "\ncat\n")
    for _ in range(2):
        result = run("check", write("p.txt", "c.t"), "-d", words, "--strict")
        assert (result.status, "hold markup" in result.err) == (3, True)
    assert "hold markup" in filippine.inspect(words).question


@pytest.mark.parametrize(
    ("name", "text", "syntax"),
    [
        ("w.txt", "<word>cot</word>¶<word>owl</word>", "XML"),
        ("w.txt", '<?xml version="1.0"?>¶<words a="cat"/>', "XML"),
        ("w.txt", "<!DOCTYPE html>¶<p>cat", "HTML"),
        ("w.yml", "animals:¶  cat: It purrs¶  owl: It hoots", "nested YAML"),
        ("w.txt", 'WORDS = [¶    "cat",¶    "owl",¶]', "Python"),
        ("w.toml", '[[words]]¶word = "cat"¶clue = "It purrs"', "TOML"),
        ("w.txt", 'export const words = [¶"cat",¶];', "JavaScript"),
    ],
)
def test_another_syntax_is_refused_by_name(name, text, syntax):
    with pytest.raises(InputError, match=f"this is {syntax}, not a word list"):
        filippine.match("cat", listed(text, name))


UNDERSTOOD = {
    "word,clue¶" + "".join(f"it is an ill wind that {end},Saying¶" for end in "abcd"): "|".join(
        f"it is an ill wind that {end}=Saying" for end in "abcd"
    ),
    "cat\t\t: It purrs¶sea lion\t: It claps¶owl\t\t: It hoots": "cat=It purrs|sea lion=It claps|owl=It hoots",
    '#html:true¶Who purrs?\t"Who purrs?¶¶<hr id=""answer"">¶¶cat"': "cat=Who purrs?",
    "Hafen, der - harbour¶Insel, die - island": "Hafen=harbour|Insel=island",
    "der/die Maler - painter¶lesen - to read": "der/die Maler=painter|lesen=to read",
    "big, large - not small¶tiny - very small": "big, large=not small|tiny=very small",
    "cat\tKatze[sound:a.mp3]¶owl\tEule[sound:b.mp3]": "cat=Katze|owl=Eule",
    "Civil law---It settles claims¶Jury---It decides": "Civil law=It settles claims|Jury=It decides",
    "-Git - It keeps versions¶-Clone - To copy": "Git=It keeps versions|Clone=To copy",
    "B1.01.001\tview\tTo look at¶B1.01.002\tice\tFrozen water": "view=To look at|ice=Frozen water",
    "a|0|0|cat|It purrs¶a|5|2|owl|It hoots¶a|1|4|bee|It hums¶d|0|0|cow|It moos": (
        "cat=It purrs|owl=It hoots|bee=It hums|cow=It moos"
    ),
    "cat\t\t\tIt purrs¶caterpillar\tIt crawls¶sea lion\t\tIt claps": (
        "cat=It purrs|caterpillar=It crawls|sea lion=It claps"
    ),
    "Felino,gato,4¶Ave,loro,4¶Fruta,manzana,7": "gato=Felino|loro=Ave|manzana=Fruta",
    "Germany,DE¶France,FR¶Spain,ES": "Germany=DE|France=FR|Spain=ES",
    "die Gabel, -n¶der Tisch, -e¶Hafen, der¶das Sofa, -s": "die Gabel|der Tisch|Hafen|das Sofa",
    "att springa, sprang, sprungit - to run¶стол, -а́ - table": "att springa=to run|стол=table",
    "amicus, -i m. – Freund¶rosa, -ae f. – Rose¶templum, -i n. – Tempel¶rex, regis m. – König¶"
    "amare, amo, amavi, amatum – lieben¶bonus, -a, -um – gut": (
        "amicus=Freund|rosa=Rose|templum=Tempel|rex=König|amare=lieben|bonus=gut"
    ),
    "word,clue¶cat,It purrs¶¶clue,word¶It hoots,owl": "cat=It purrs|owl=It hoots",
    "word\tclue\t\tword\tclue¶cat\tIt purrs\t\towl\tIt hoots": "cat=It purrs|owl=It hoots",
}


@pytest.mark.parametrize("text", UNDERSTOOD)
def test_a_list_that_is_understood_gets_no_question(text):
    found = reading(text)
    assert (entries(found), question_in(found)) == (UNDERSTOOD[text].split("|"), None)


def test_a_noun_in_a_german_idiom_starts_no_clue():
    idioms = (
        "nur Bahnhof verstehen", "die Daumen drücken", "ins Gras beißen", "auf dem Holzweg sein",
        "den Nagel auf den Kopf treffen", "jemandem einen Bären aufbinden", "Tomaten auf den Augen haben",
    )  # fmt: skip
    found = reading("¶".join(idioms))
    assert (found.words, question_in(found)) == (idioms, None)


def test_a_list_of_nothing_but_doubts_is_asked_about_and_not_called_empty():
    assert question_in(reading("cat:¶owl:¶bee:¶cow:"))


def test_alternate_lines_stay_in_step_after_an_infinitive():
    found = reading("dog¶Hund¶to run¶laufen¶cat¶Katze¶to look after¶sorgen¶owl¶Eule", format="alternating")
    assert entries(found) == ["dog=Hund", "to run=laufen", "cat=Katze", "to look after=sorgen", "owl=Eule"]
