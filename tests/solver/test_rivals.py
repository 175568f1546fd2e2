"""What is told against a key, compared with the brute-force twin."""

from dataclasses import replace
from threading import Event

from hypothesis import given
from hypothesis import strategies as st

import filippine
from tests.twin import number, random_case


def case_with_key(chance):
    """One of several fills is the key."""
    while len(fills := (case := random_case(chance)).fills()) < 2:
        pass
    return case, chance.choice(fills), fills


keyed_cases = st.randoms(use_true_random=True).map(case_with_key)


class SetAfter(Event):
    """Ends a search at a chosen point, as no time limit could."""

    def __init__(self, looks):
        super().__init__()
        self.looks = looks

    def is_set(self):
        self.looks -= 1
        return self.looks < 0


def solved(case, key, **options):
    return filippine.solve(f"{case.grid}answers: {','.join(key)}\n", case.words, **case.options, **options)


def changed_rows(fill, key):
    return {row for row, (word, answer) in enumerate(zip(fill, key, strict=True), 1) if word != answer}


def with_words(key, rows, words):
    changed = dict(zip(rows, words, strict=True))
    return tuple(changed.get(row, answer).lower() for row, answer in enumerate(key, 1))


def rivals_in(fills, key):
    found = {}
    for fill in fills:
        if len(rows := changed_rows(fill, key)) == 1:
            (row,) = rows
            found.setdefault(row, []).append(fill[row - 1])
    return {row: sorted(words) for row, words in found.items()}


def reported_rivals(check):
    assert all(each.count == len(each.words) for each in check.rivals)
    return {each.row: sorted(word.lower() for word in each.words) for each in check.rivals}


def mended(case, fixes, *, by_number):
    rows = [list(row) for row in case.rows]
    for fix in fixes:
        if by_number and fix.number:
            for row, cell in filter(None, [(fix.row, fix.cell), fix.partner]):
                old = rows[row - 1][cell - 1]
                assert number(old) in (None, fix.number)
                rows[row - 1][cell - 1] = (
                    (fix.number, fix.letter) if isinstance(old, str | tuple) else fix.number
                )
        else:
            own = number(rows[fix.row - 1][fix.cell - 1])
            rows[fix.row - 1][fix.cell - 1] = (own, fix.letter) if own else fix.letter
    return replace(case, rows=tuple(map(tuple, rows)))


@given(keyed_cases, st.sampled_from(["tuned", "plain"]))
def test_rivals_and_joint_changes_are_those_of_the_twin(keyed, engine):
    case, key, fills = keyed
    result = solved(case, key, engine=engine)
    assert (result.verdict, result.key.holds) == ("multiple", True)
    assert_agrees_with_the_twin(result.key, key, fills)


def assert_agrees_with_the_twin(check, key, fills):
    rivals = rivals_in(fills, key)
    assert (reported_rivals(check), check.undecided) == (rivals, ())

    changes = [changed_rows(fill, key) for fill in fills]
    only_together = set().union(*changes) - rivals.keys()
    assert {row for each in check.together for row in each.rows} - rivals.keys() == only_together
    for each in check.together:
        fill = with_words(key, each.rows, each.words)
        assert (fill in fills, changed_rows(fill, key)) == (True, set(each.rows))
        in_smaller_changes = set().union(*(rows for rows in changes if rows < set(each.rows)))
        assert set(each.rows) - in_smaller_changes


@given(keyed_cases)
def test_the_fill_that_is_shown_is_the_key(keyed):
    case, key, fills = keyed
    result = solved(case, key)
    assert (tuple(row.word.lower() for row in result.rows), result.secret) == (key, case.secret(key))
    assert tuple(map(str.lower, result.other_fill)) in set(fills) - {key}
    assert result.secret_settled == (len(set(map(case.secret, fills))) == 1)


@given(keyed_cases, st.booleans())
def test_the_advice_shuts_out_what_it_names_and_keeps_the_key(keyed, by_number):
    case, key, _ = keyed
    check = solved(case, key).key
    named = [(fix, with_words(key, each.rows, each.words)) for each in check.together for fix in each.fixes]
    for each in check.rivals:
        assert sorted(word for fix in each.fixes for word in fix.words) == sorted(each.words)
        named += [(fix, with_words(key, [each.row], [word])) for fix in each.fixes for word in fix.words]
    left = {fix: mended(case, [fix], by_number=by_number).fills() for fix in dict(named)}
    assert all(key in left[fix] and other not in left[fix] for fix, other in named)

    after_all = mended(case, left, by_number=by_number).fills()
    assert (key in after_all, rivals_in(after_all, key)) == (True, {})


@given(keyed_cases, st.integers(0, 4))
def test_an_unlisted_answer_hides_nothing_and_stays_out_of_the_verdict(keyed, at):
    case, key, fills = keyed
    missing = key[at % len(key)]
    fewer = replace(case, words=("zzzzz", *(word for word in case.words if word.lower() != missing)))
    result, left = solved(fewer, key), fewer.fills()
    assert result.verdict == ["none", "unique", "multiple"][min(len(left), 2)]
    assert_agrees_with_the_twin(result.key, key, left if result.key.holds else fills)


@given(keyed_cases, st.integers(0, 60))
def test_whenever_time_runs_out_a_row_that_can_change_is_named_or_undecided(keyed, looks):
    case, key, fills = keyed
    check, rivals = solved(case, key, cancel=SetAfter(looks)).key, rivals_in(fills, key)
    can_change = set().union(*(changed_rows(fill, key) for fill in fills))
    told = reported_rivals(check)
    assert told.items() <= rivals.items()
    assert not (rivals and any(sentence.startswith("No row") for sentence in check.summary))
    assert rivals.keys() - told.keys() <= set(check.undecided)
    named = {*told, *(row for each in check.together for row in each.rows)}
    assert named <= can_change <= {*named, *check.undecided}


@given(st.randoms(use_true_random=True))
def test_any_key_holds_just_if_it_is_a_fill_and_never_changes_the_verdict(chance):
    case = random_case(chance)
    fills = case.fills()
    key = list(chance.choice(fills) if fills else chance.choices(case.words, k=len(case.rows)))
    key[chance.randrange(len(key))] = chance.choice(case.words)
    result = solved(case, key)
    assert result.key.holds == (tuple(map(str.lower, key)) in fills)
    assert result.verdict == ["none", "unique", "multiple"][min(len(fills), 2)]
