"""Making and editing a secret at chosen places, scattered, or across."""

from contextlib import suppress
from itertools import combinations, pairwise, permutations, product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import filippine
from filippine import ImpossibleError, InputError
from filippine.compose.grid import layout
from filippine.compose.puzzle_options import kind_of
from filippine.messages import Remedy
from tests.compose.support import GARDEN, seeds
from tests.support import lines
from tests.twin import Case

SENTENCE = "Seeds need rain and a little light to break open"
PLACES = [1, 2, "last", "1,3", "1,last", "2,last", "1,2,last", "diagonal"]
KINDS = [*({"at": at} for at in PLACES), {"kind": "scattered"}, {"kind": "scattered", "rows": 2}]
EXTRAS = [
    {},
    {"numbered": 80},
    {"numbers": 2},
    {"unique": True},
    {"unique": True, "numbered": 100},
    {"unique": True, "distinct_numbers": True},
    {"word_bank": True, "decoys": 1},
    {"show_secret": True, "numbered": 50},
    {"vertical": True, "width": 4},
]
PLENTY = ["".join(letters) for size in (3, 4) for letters in product("abc", repeat=size)]

some = settings(max_examples=settings.default.max_examples // 2)
tiny_lists = st.lists(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=6, unique=True)
short_lists = st.lists(st.text("abcd", min_size=2, max_size=3), min_size=3, max_size=7, unique=True)
secrets = st.text("abc", min_size=1, max_size=4)


@pytest.fixture(scope="module")
def plenty():
    return filippine.Lexicon(PLENTY)


def read_at(words, at):
    """The letters of each column. A word that is too short gives an empty one."""
    if at == "diagonal":
        return [[word[r : r + 1] for r, word in enumerate(words)]]
    places = str(at).split(",")
    earlier = max((int(place) for place in places if place != "last"), default=0)
    return [
        [word[earlier:][-1:] if place == "last" else word[int(place) - 1 : int(place)] for word in words]
        for place in places
    ]


def spells(words, at, secret):
    columns = read_at(words, at)
    spare = len(words) * len(columns) - len(secret)
    for column in columns[len(columns) - spare :]:
        column.pop()
    return [letter for column in columns for letter in column] == list(secret)


def can_scatter(words, secret):
    choices = [[r for r, word in enumerate(words) if letter in word] for letter in secret]
    return any(
        len(set(rows)) == len(words) and all(one != other for one, other in pairwise(rows))
        for rows in product(*choices)
    )


def assert_is_of_its_kind(made, secret, kind):
    puzzle = filippine.read_puzzle(made.text)
    words = [word.replace(" ", "") for word in made.words]
    assert "".join(words[r][c] for r, c in puzzle.secret) == made.secret == secret
    for places in puzzle.numbered.values():
        assert len({words[r][c] for r, c in places}) == 1
    if "at" in kind:
        assert spells(made.words, kind["at"], secret)
        assert "last" in str(kind["at"]).split(",")[0] or not any(puzzle.indents)
        return
    assert len(puzzle.rows) == kind.get("rows", len(puzzle.rows))
    if not puzzle.rules.distinct_numbers:
        rows = [r for r, _ in puzzle.secret]
        assert set(rows) == set(range(len(puzzle.rows)))
        assert all(one != other for one, other in pairwise(rows))


def assert_all_agree(made, words):
    puzzle = made.puzzle
    words = puzzle.word_list.split() if puzzle.word_bank else words
    rows = tuple(
        tuple((c.number, c.given) if c.number and c.given else c.given or c.number for c in row.cells)
        for row in puzzle.rows
    )
    fills = Case(tuple(words), rows, (), distinct_numbers=puzzle.rules.distinct_numbers).fills()
    assert made.words in fills
    assert len(fills) == 1 or not made.proven_unique
    for engine in ("tuned", "plain"):
        verdict = filippine.solve(made.text, words, engine=engine).verdict
        assert verdict == ("unique" if len(fills) == 1 else "multiple")


@some
@given(secrets, tiny_lists, st.sampled_from(PLACES), seeds, st.sampled_from([None, 3]))
def test_a_placed_secret_is_made_whenever_it_can_be(secret, words, at, seed, width):
    allowed = [word for word in words if len(word) <= (width or 9)]
    assume(at != "diagonal" or len(secret) <= max(map(len, allowed), default=0))
    rows = -(-len(secret) // len(str(at).split(",")))
    if any(spells(chosen, at, secret) for chosen in permutations(allowed, rows)):
        assert_is_of_its_kind(
            filippine.make(secret, words, at=at, seed=seed, width=width), secret, {"at": at}
        )
    else:
        with pytest.raises(ImpossibleError):
            filippine.make(secret, words, at=at, seed=seed, width=width)


@some
@given(st.text("abc", min_size=4, max_size=6), short_lists, st.integers(1, 4), seeds)
def test_a_scattered_secret_is_made_whenever_it_can_be(secret, words, rows, seed):
    kind = {"kind": "scattered", "rows": rows}
    if any(can_scatter(chosen, secret) for chosen in combinations(words, rows)):
        made = filippine.make(secret, words, seed=seed, **kind)
        assert_is_of_its_kind(made, secret, kind)
        others = {
            word for word in words if word not in made.words and can_scatter([word, *made.words[1:]], secret)
        }
        assert {each.word for each in filippine.alternatives(made, 1, words)} == others
        return
    with pytest.raises(ImpossibleError) as caught:
        filippine.make(secret, words, seed=seed, **kind)
    for remedy in caught.value.args[0].remedies:
        if remedy.option == "rows":
            assert filippine.make(secret, words, seed=seed, kind="scattered", rows=int(remedy.value))


@settings(max_examples=settings.default.max_examples // 12)
@pytest.mark.parametrize("kind", KINDS, ids=str)
@given(chance=st.randoms(use_true_random=True))
def test_each_kind_survives_options_edits_text_and_ipuz(kind, chance):
    size = chance.choice([3, 4]) if "," in str(kind.get("at")) else 3
    secret = "".join(chance.choices("abc", k=size))
    words = [*chance.sample(PLENTY[:27], 8), *chance.sample(PLENTY[27:], 9)]
    extras, seed = chance.choice(EXTRAS), chance.randrange(99)
    lexicon = filippine.Lexicon(words, cache=False)
    try:
        made = filippine.make(secret, lexicon, seed=seed, **kind, **extras)
    except ImpossibleError:
        assume(False)
    assert_is_of_its_kind(made, secret, kind)
    assert_all_agree(made, words)
    assert made.puzzle.vertical == ("vertical" in extras)
    assert filippine.read_puzzle(filippine.write_puzzle(made.puzzle)) == made.puzzle
    assert filippine.read_puzzle(filippine.render_puzzle(made, "ipuz").decode()) == made.puzzle

    row = chance.randrange(len(made.words))
    with suppress(ImpossibleError):
        changes = chance.choice([{}, {"numbered": 60}, {"numbers": 0}, {"unique": True}])
        edited = filippine.remake(made.text, lexicon, reroll=[row + 1], seed=seed, **changes)
        assert [r for r, word in enumerate(edited.words) if word != made.words[r]] == [row]
        # A file does not say whether the last cells of three-letter words were meant as the third.
        if kind.get("at") != "1,3" or any(len(word) > 3 for word in made.words[: len(secret) // 2]):
            assert_is_of_its_kind(edited, secret, kind)
        assert_all_agree(edited, words)
        if "show_secret" in extras:
            assert all(edited.puzzle.rows[r].cells[c].given for r, c in edited.puzzle.secret)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_each_alternative_can_be_pinned_and_each_version_is_of_the_kind(kind, plenty):
    first = {"pins": {1: "aaaa"}, "vertical": True}
    made = filippine.make("aaaa", plenty, seed=1, **kind, **first)
    offered = filippine.alternatives(made, 2, plenty, limit=4)
    assert len(offered) == 4
    for each in offered:
        edited = filippine.remake(made, plenty, pins={2: each.word})
        assert edited.words[1] == each.word
        assert_is_of_its_kind(edited, "aaaa", kind)
    versions = filippine.versions_of(made, plenty, count=3, seed=1)
    assert len({version.answers for version in versions}) == 3
    for version in versions:
        assert version.vertical
        assert_is_of_its_kind(filippine.remake(version), "aaaa", kind)


def test_two_places_halve_the_rows():
    made = filippine.make("cdotg", ["owl", "cat", "dog"], at="1,last")
    assert made.text == lines(
        "read: columns", "phrase: .....", "layout: typed", "*.*", "*.*", "*..", "answers: cat,dog,owl"
    )
    assert [secret.letters for secret in made.secrets] == ["cdo", "tg"]


def test_a_long_diagonal_turns_back_and_says_so(plenty):
    made = filippine.make("abcabcab", plenty, at="diagonal", seed=1)
    assert [c for _, c in made.puzzle.secret] == [0, 1, 2, 3, 2, 1, 0, 1]
    assert "turns back at cell 4" in made.notes[0]
    assert filippine.remake(made, plenty, reroll=range(1, 9)).puzzle.secret == made.puzzle.secret


def test_a_rectangle_stays_one_unless_other_lengths_are_asked_for(plenty):
    made = filippine.make("abc", plenty, at=2, min_length=3, max_length=3)
    assert {len(each.word) for each in filippine.alternatives(made, 1, plenty, limit=99)} == {3}
    assert len(filippine.remake(made, plenty, reroll=[1], min_length=4).words[0]) == 4


@pytest.mark.parametrize("rows", [None, 6, 19])
def test_a_sentence_is_scattered_over_a_short_list(rows):
    kind = {"kind": "scattered"} | ({"rows": rows} if rows else {})
    made = filippine.make(SENTENCE, GARDEN, seed=1, **kind)
    assert_is_of_its_kind(made, SENTENCE.lower().replace(" ", ""), kind)
    assert made.phrase == SENTENCE.lower()
    assert len(made.words) == (rows or 12)
    if rows != 6:
        assert len(set(made.puzzle.secret_numbers)) >= len(made.secret) - 2


def test_own_words_come_first_and_filler_brings_only_what_they_lack():
    filler = filippine.Lexicon(GARDEN, ["jazz", "quiz", "seen", "tides", "rained"])
    made = filippine.make(f"{SENTENCE} q", filler, kind="scattered", seed=1)
    assert [word for word, row in zip(made.words, made.puzzle.rows, strict=True) if not row.clue] == ["quiz"]


def test_the_numbers_of_a_secret_survive_renumbering():
    made = filippine.make(SENTENCE, GARDEN, kind="scattered", seed=1)
    for options in ({"numbered": 90}, {"numbers": 3}, {"numbered": 0}, {"unique": True}):
        edited = filippine.remake(made, GARDEN, seed=1, **options).puzzle
        assert (edited.secret_numbers, edited.secret) == (made.puzzle.secret_numbers, made.puzzle.secret)
    assert len(filippine.remake(made, numbers=3).puzzle.numbered) == len(made.puzzle.numbered) + 3


def test_scattered_letters_move_to_make_room_and_other_rows_keep_theirs():
    made = filippine.make("a garden in bloom", GARDEN, kind="scattered", rows=5, seed=1)
    edited = filippine.remake(made, GARDEN, reroll=range(1, 6), seed=1)
    assert sum(new != old for new, old in zip(edited.words, made.words, strict=True)) == 5
    assert_is_of_its_kind(edited, made.secret, {})
    made = filippine.make(SENTENCE, GARDEN, kind="scattered", seed=1)
    edited = filippine.remake(made, GARDEN, reroll=[1], seed=1)
    stayed = [old == new for old, new in zip(made.puzzle.secret, edited.puzzle.secret, strict=True) if old[0]]
    assert sum(stayed) >= len(stayed) - 1


def test_numbers_that_are_read_in_order_stay_and_unique_only_gives_letters():
    text = lines("read: numbers", "[2]..", ".[1].", "answers: cat,dog")
    words = ["cat", "cot", "dog", "dig", "arc"]
    made = filippine.remake(text, words, unique=True, numbered=100, pins={1: "arc"})
    assert (made.secret, made.puzzle.numbered) == ("oc", {2: [(0, 2)], 1: [(1, 1)]})
    assert filippine.solve(made.text, words).verdict == "unique"


def test_a_secret_that_was_scattered_by_hand_keeps_its_letters_in_their_rows():
    text = lines("secret: 1 2 3", "*[1][2]", "*[3].", "answers: cat,dog")
    made = filippine.remake(text, ["cat", "cart", "tack", "cod"], reroll=[1])
    assert (made.words[0], [each.letters for each in made.secrets]) in [
        (word, ["ato", "cd"]) for word in ("cart", "tack")
    ]
    with pytest.raises(InputError, match='it has no "a"'):
        filippine.remake(text, pins={1: "cot"})


@pytest.mark.parametrize(
    ("secret", "options", "phrase"),
    [
        ("cqd", {"at": 1}, ".q."),
        ("cqdtg", {"at": "1,3"}, ".q..."),
        ("cqot", {"at": "diagonal"}, ".q.."),
        ("taqoo", {"kind": "scattered"}, "..q.o"),
    ],
)
def test_letters_without_a_word_can_be_printed(secret, options, phrase):
    made = filippine.make(secret, ["cat", "dog", "hat"], print_missing=True, **options)
    assert (made.phrase, made.puzzle.phrase) == (secret, phrase)


@pytest.mark.parametrize(
    ("secret", "options", "cause", "remedies"),
    [
        ("ca", {"at": 1}, 'has "a" in cell 1', [Remedy("print_missing")]),
        ("cg", {"at": "1,last"}, '"c" in cell 1 with "g" at the end', [Remedy("print_missing")]),
        ("dd", {"at": 1}, '2 rows need "d" in cell 1, with only 1 word', [Remedy("print_missing")]),
        ("c", {"at": 1, "width": 2}, "it takes 3", [Remedy("width", "3")]),
        ("taq", {"kind": "scattered"}, 'has "q"', [Remedy("print_missing")]),
        (
            "tool",
            {"kind": "scattered", "max_length": 3},
            'has "l"',
            [Remedy("max_length"), Remedy("print_missing")],
        ),
        ("odd", {"kind": "scattered"}, '"dd" takes another word', [Remedy("print_missing")]),
        ("cdh", {"kind": "scattered", "rows": 2}, "in 2 rows", [Remedy("rows", "3")]),
        ("tata", {"kind": "scattered", "rows": 4}, "only 2 words", [Remedy("rows", "2")]),
    ],
)
def test_a_failure_says_why_and_what_would_help(secret, options, cause, remedies):
    with pytest.raises(ImpossibleError, match=cause) as caught:
        filippine.make(secret, ["cat", "dog", "hat", "wool"], **options)
    assert list(caught.value.args[0].remedies) == remedies


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        *(({"at": at}, "a place is") for at in (0, "", "1,1", "first", "1,diagonal", -1, 999, True)),
        ({"kind": "spiral"}, "the kind can be"),
        ({"kind": "scattered", "at": 1}, "either a kind or a place"),
        ({"rows": 2}, "--kind scattered"),
        ({"kind": "scattered", "rows": 0}, "1 or more"),
        ({"kind": "scattered", "rows": 3}, "2 letters cannot have 3 rows"),
        ({"kind": "scattered", "pins": {1: "dog"}}, "no letter of the secret"),
        ({"at": 1, "pins": {1: "cat"}}, 'needs "a" in cell 1'),
    ],
)
def test_bad_wishes(options, cause):
    with pytest.raises(InputError, match=cause):
        filippine.make("at", ["cat", "dog", "hat"], **options)


def test_the_command_line_makes_and_edits_each_kind(run):
    for flags in (["--at", "1"], ["--kind", "scattered", "--rows", "2"]):
        assert run("make", "bad", "-d", GARDEN, *flags, "--vertical", "-o", "p.txt").status == 0
        assert "vertical" in run("make", "--from", "p.txt").out
        assert "vertical" not in run("make", "--from", "p.txt", "--no-vertical").out
        assert "cannot be shifted" in run("make", "--from", "p.txt", "--shift", "1").err
        assert "does not go with --from" in run("make", "--from", "p.txt", *flags).err


@pytest.mark.parametrize(
    "kind", [*KINDS, {"at": 2, "vertical": True}, {"kind": "acrostic", "source": "ab"}], ids=str
)
def test_another_secret_keeps_the_kind(kind):
    old = filippine.make("abc cab", PLENTY, title="T", seed=1, **kind).puzzle
    new = filippine.outline("cba bac", PLENTY, like=old)
    assert (layout.phrase_text(new), new.title, new.kind) == ("cba bac", "T", old.kind)
    assert kind_of(new).items() >= {key: str(kind[key]) for key in kind.keys() & {"at", "source"}}.items()
    assert new.vertical == old.vertical


def test_a_kind_without_a_column_has_no_row_without_a_word():
    old = filippine.make("abc", PLENTY, at=1, seed=1)
    with pytest.raises(ImpossibleError, match='has "x" in cell 1 or "y" in cell 1'):
        filippine.outline("axy", PLENTY, like=old)
