"""What no single line shows, but a list does: joints, wrapped clues, headers, titles and named fields."""

import io
import re

import docx
import pytest

import filippine
from filippine.decoding import document as decoding
from tests.reading.support import entries, listed, read, reading
from tests.reading.test_office import document


def doubted(found):
    """Apart from those whose one-word clue could be a word, which have tests of their own."""
    warnings = [warning for warning in found.warnings if "may hold words too" not in warning]
    return [int(line) for line in re.findall(r"line (\d+):", " ".join(warnings))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hund dog¶Katze cat¶Pferd horse", "Hund=dog|Katze=cat|Pferd=horse"),
        ("house casa¶door puerta¶oven horno", "house=casa|door=puerta|oven=horno"),
        ("hond chien¶kat chat¶huis maison", "hond=chien|kat=chat|huis=maison"),
        (
            "der Hund the dog¶die Kuh the cow¶das Ei the egg",
            "der Hund=the dog|die Kuh=the cow|das Ei=the egg",
        ),
        ("kůň horse¶pes dog¶kočka cat", "kůň=horse|pes=dog|kočka=cat"),
        ("perro-dog¶gato-cat¶vaca-cow", "perro=dog|gato=cat|vaca=cow"),
        ("cat / Katze¶dog / Hund¶owl / Eule", "cat=Katze|dog=Hund|owl=Eule"),
        ("cat-it purrs¶owl-a bird¶bee-makes honey", "cat=it purrs|owl=a bird|bee=makes honey"),
        ("apple苹果¶pear梨", "apple=苹果|pear=梨"),
    ],
)
def test_a_joint_on_every_line_is_a_close_call_that_either_option_settles(text, expected):
    found = reading(text)
    assert entries(found) == expected.split("|")
    ours, theirs = (reading(text, format=name) for name in re.findall(r"--format (\w+)", found.warnings[0]))
    assert (entries(ours), entries(theirs)) == (entries(found), text.split("¶"))
    assert ours.warnings == theirs.warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        "tennis ball¶credit card¶post office¶alarm clock",
        "Atlantic Ocean¶Caspian Sea¶Amazon River",
        "Homo sapiens¶Canis lupus¶Felis catus",
        "crème brûlée¶pain perdu¶café noir¶thé vert",
        "le chat¶la table¶le train¶la page",
        "ex-wife¶co-worker¶pre-school¶anti-war",
        "jack-in-the-box¶merry-go-round¶mother-in-law",
        "great white shark¶giant sea turtle¶red tree frog¶snow leopard",
        "Word¶Excel¶Outlook",
        "Paris¶cat¶owl",
        "AC/DC¶ABBA¶R&B¶C#¶kbit/s",
    ],
)
def test_an_ordinary_list_stays_quiet(text):
    found = reading(text)
    assert (entries(found), found.warnings) == (text.split("¶"), ())


@pytest.mark.parametrize(
    ("text", "expected", "lines"),
    [
        # Lines without a clue.
        (
            "delta: Land at the mouth of a¶river¶bay: A wide inlet",
            "delta=Land at the mouth of a river|bay=A wide inlet",
            [2],
        ),
        (
            "tide: The sea rises and falls twice¶a day because the moon pulls at it¶strongly.¶bay: An inlet.",
            "tide=The sea rises and falls twice a day because the moon pulls at it strongly.|bay=An inlet.",
            [2, 3],
        ),
        (
            "cell - the smallest unit of any living¶thing¶gene - a code",
            "cell=the smallest unit of any living|thing|gene=a code",
            [2],
        ),
        (
            "PETS¶cat - purrs¶dog - barks¶¶FOOD¶pie - baked¶jam - sweet",
            "PETS|cat=purrs|dog=barks|FOOD|pie=baked|jam=sweet",
            [1, 5],
        ),
        ("cat,a pet¶dog it barks¶owl,a bird", "cat=a pet|dog it barks|owl=a bird", [2]),
        ("word,clue¶cat,a pet¶New York City,¶owl,a bird", "cat=a pet|New York City|owl=a bird", []),
        ("cat - Katze   dog - Hund¶owl - Eule", "cat=Katze dog - Hund|owl=Eule", [1]),
        # Headers and titles.
        ("Country,Capital¶France,Paris¶Spain,Madrid", "France=Paris|Spain=Madrid", [1]),
        ("source,target¶dog,Hund¶cat,Katze", "dog=Hund|cat=Katze", [1]),
        ("en,de¶dog,Hund¶cat,Katze", "dog=Hund|cat=Katze", [1]),
        ("Column1;Column2¶cat;a pet¶dog;it barks", "cat=a pet|dog=it barks", [1]),
        (
            "| Star | Known for |¶|---|---|¶| Vega | Blue light |¶| Mira | Fading |",
            "Vega=Blue light|Mira=Fading",
            [1],
        ),
        ("Hero,Cry¶tarzan,a long yell¶conan,a roar", "tarzan=a long yell|conan=a roar", [1]),
        ("Monday,Montag¶cat,Katze¶dog,Hund", "Monday=Montag|cat=Katze|dog=Hund", []),
        (
            "cat;A pet¶question;answer¶owl;A bird¶dog;It barks",
            "cat=A pet|question=answer|owl=A bird|dog=It barks",
            [],
        ),
        ("city,Stadt¶country,Land¶river,Fluss", "city=Stadt|country=Land|river=Fluss", []),
        ("Reponse;Indice¶Chat;Il miaule", "Chat=Il miaule", []),
        ("Your name,Your word,Your clue¶Ann,cat,a pet", "cat=a pet", []),
        ("Thema: Tiere¶¶Hund - bellt¶Kuh - muht", "Hund=bellt|Kuh=muht", [1]),
        ("Words¶cat¶owl", "cat|owl", [1]),
        ("Pets¶====¶cat¶dog¶hen", "cat|dog|hen", [1]),
        ("PETS¶cat¶dog¶pug¶¶FOOD¶pie¶jam¶egg", "PETS|cat|dog|pug|FOOD|pie|jam|egg", [1, 6]),
        # Columns that hold no words.
        ("der;Hund;dog¶die;Katze;cat¶das;Haus;house", "Hund=dog|Katze=cat|Haus=house", []),
        ("1A,CAT,It purrs¶2D,DOG,It barks", "CAT=It purrs|DOG=It barks", []),
        ("TRUE,cat,It purrs¶FALSE,dog,It barks", "cat=It purrs|dog=It barks", []),
        ("cat\t=\tKatze¶dog\t=\tHund", "cat=Katze|dog=Hund", []),
        ("a pet that purrs,cat¶it barks at night,dog", "cat=a pet that purrs|dog=it barks at night", []),
        # Other places for the word.
        ("A pet that purrs CAT¶It barks at you. DOG", "CAT=A pet that purrs|DOG=It barks at you.", []),
        ("- word: cat¶  clue: a pet¶- word: owl¶  clue: a bird", "cat=a pet|owl=a bird", []),
        ("Word: cat, Clue: a pet¶Word: owl, Clue: a bird", "cat=a pet|owl=a bird", []),
        ("Word: cat, Clue: a pet; Word: owl, Clue: a bird", "cat=a pet|owl=a bird", []),
        ("clue word¶It purrs cat¶It hoots owl", "cat=It purrs|owl=It hoots", []),
        ("Q: Who purrs? A: cat¶Q: Who hoots? A: owl", "cat=Who purrs?|owl=Who hoots?", []),
        (
            "Word: cat¶Meaning: a pet¶Example: It sat.¶Word: owl¶Meaning: a bird¶Example: It flew.",
            "cat=a pet|owl=a bird",
            [],
        ),
        (
            "cat:¶A pet that purrs¶owl:¶A bird of the night",
            "cat=A pet that purrs|owl=A bird of the night",
            [],
        ),
        (
            "cat¶   A pet that purrs¶owl¶   A bird of the night",
            "cat=A pet that purrs|owl=A bird of the night",
            [],
        ),
        ("cat, dog, hen, and owl.", "cat|dog|hen|owl", []),
    ],
)
def test_the_entries_and_the_lines_in_doubt(monkeypatch, text, expected, lines):
    monkeypatch.setattr("filippine.reading.reader._LINES_IN_A_PIECE", 0)
    for size in decoding.BLOCK_BYTES, 20:
        monkeypatch.setattr(decoding, "BLOCK_BYTES", size)
        found = reading(text)
        assert (entries(found), doubted(found)) == (expected.split("|"), lines)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("once in a blue moon,selten¶under the weather,krank", "undertheweather"),
        ("English,German,cat,Katze¶English,German,dog,Hund¶English,German,owl,Eule", "cat"),
        ("cat,Katze,,dog,Hund¶owl,Eule,,bee,Biene", "bee"),
        ("cat\towl\tdog¶a small pet\ta night bird\tit barks a lot", "dog"),
        ("Animals,Food,Toys¶cat,pie,ball¶dog,jam,kite", "kite"),
        ("A - apple¶B - banana¶C - cherry", "cherry"),
        ("cat - dog - hen - owl¶bee - ant - fly", "fly"),
        ("APPLE    BANANA¶GRAPE    LEMON", "lemon"),
        ("Nouns: cat, dog, owl¶Verbs: run, jump", "jump"),
        ("check-in desk¶cat-small pet¶owl-night bird", "owl"),
        ("cat - a pet¶dog it barks¶owl - a bird", "dog"),
        ("bank (river) - a shore¶owl - a bird", "bank"),
        ("#separator:tab¶bank (river)\tUfer¶owl\tEule", "bank"),
        ("(to) run - rennen¶owl - Eule", "torun"),
        ("colour / color¶grey / gray", "gray"),
        ("cat/S¶walk/DGS¶the", "walk"),
        ("cat - a pet\u2028owl - a bird", "owl"),
        ('["cat - a pet", "owl - a bird"]', "owl"),
        ('{"words": "cat, dog, owl"}', "dog"),
    ],
)
def test_a_word_is_found_or_warned_of(text, word):
    found = filippine.match(word, listed(text))
    assert found.words or found.warnings


@pytest.mark.parametrize(
    "text",
    [
        '[{"cat": "a pet"},¶{"owl": "a bird"}]',
        '[{"id": "r1", "fields": {"Word": "cat", "Clue": "a pet"}},¶'
        '{"id": "r2", "fields": {"Word": "owl", "Clue": "a bird"}}]',
        '[{"front": {"text": "cat"}, "back": {"text": "a pet"}},¶'
        '{"front": {"text": "owl"}, "back": {"text": "a bird"}}]',
        '{"columns": ["clue", "word"], "index": [0, 1], "data": [["a pet", "cat"],¶["a bird", "owl"]]}',
        '{"word": "cat", "senses": [{"glosses": ["a pet"]}]}¶'
        '{"word": "owl", "senses": [{"glosses": ["a bird"]}]}',
    ],
)
def test_json_that_wraps_its_entries(text):
    found = reading(text, "w.json")
    assert (entries(found), found.warnings) == (["cat=a pet", "owl=a bird"], ())
    assert [entry.line for entry in found.entries] == [1, 2]


def test_a_line_without_a_clue_is_found_where_no_sample_looks():
    words = [f"{n:05}".translate(str.maketrans("0123456789", "klmnopqrst")) for n in range(3000)]
    lines = [f"{word} - a word like any other" for word in words]
    lines[2001] = "cot"
    assert doubted(filippine.match("cot", listed("¶".join(lines)))) == [2002]


def test_bold_type_parts_a_word_from_its_clue(write):
    glossary, data = docx.Document(), io.BytesIO()
    for word, clue in ("sea lion", " claps"), ("owl ", "hoots"):
        paragraph = glossary.add_paragraph()
        paragraph.add_run(word).bold = True
        paragraph.add_run(clue)
    glossary.save(data)
    assert entries(read(write("w.docx", data.getvalue()))) == ["sea lion=claps", "owl=hoots"]


def test_a_cell_of_a_document_may_hold_a_list(write):
    found = read(write("w.docx", document([["cat\nowl", "a pet\na bird"]])))
    assert entries(found) == ["cat=a pet", "owl=a bird"]
