"""The brute-force twin of both engines: try every combination of words. It shares no code with them."""

from dataclasses import dataclass, field, replace
from itertools import product

from hypothesis import strategies as st

from tests.support import lines


@dataclass(frozen=True)
class Case:
    """A cell is None, a letter, a number, or a pair of both. `marks` holds each row's secret cell."""

    words: tuple
    rows: tuple
    marks: tuple
    allow_reuse: bool = False
    distinct_numbers: bool = False
    secrets: tuple | None = None
    known: dict = field(default_factory=dict)
    """The answers of some rows."""
    phrase: tuple | None = None
    """The lengths of the secret's words."""
    spaced: bool = False

    @property
    def grid(self):
        def written(cell, marked):
            text = "*" * marked + ("{}={}".format(*cell) if isinstance(cell, tuple) else str(cell or ""))
            return "." if not text else text if self.spaced else f"[{text}]"

        rows = [
            (" " * self.spaced).join(written(cell, at == mark) for at, cell in enumerate(row))
            + (f" = {self.known[r]}" if r in self.known else "")
            for r, (row, mark) in enumerate(zip(self.rows, self.marks, strict=True))
        ]
        keys = ["cells: spaced"] * self.spaced + [f"phrase: {list(self.phrase or ())}"] * bool(self.phrase)
        return lines(*(key.replace("[", "(").replace("]", ")") for key in keys), *rows)

    @property
    def options(self):
        return {
            "allow_reuse": self.allow_reuse,
            "distinct_numbers": self.distinct_numbers,
            "secret_in": self.secrets,
        }

    def secret(self, fill):
        return "".join(word[mark] for word, mark in zip(fill, self.marks, strict=True))

    def fills(self, only=None, *, all_givens_hold=False):
        """Every fill of some rows, by default all, in lower case."""
        chosen = range(len(self.rows)) if only is None else sorted(only)
        words = list(dict.fromkeys(word.lower() for word in self.words))
        candidates = [
            [self.known[r]] if r in self.known else [word for word in words if fits(word, self.rows[r])]
            for r in chosen
        ]
        return [
            fill
            for fill in product(*candidates)
            if self._obeys(dict(zip(chosen, fill, strict=True)), all_givens_hold)
        ]

    def _obeys(self, fill, all_givens_hold):
        if not self.allow_reuse and len(set(fill.values())) < len(fill):
            return False
        letters = {(r, c): letter for r, word in fill.items() for c, letter in enumerate(word)}
        if all_givens_hold:
            cells = {(r, c): cell for r, row in enumerate(self.rows) for c, cell in enumerate(row)}
            letters |= {place: given(cell) for place, cell in cells.items() if given(cell)}
        if self.secrets is None:
            return self._is_lettering(letters)
        choices = [
            [word for word in self.secrets if len(word) == size] for size in self.phrase or [len(self.rows)]
        ]
        for words in product(*choices):
            secret = dict(zip(enumerate(self.marks), "".join(words), strict=True))
            if secret | letters == letters | secret and self._is_lettering(letters | secret):
                return True
        return False

    def _is_lettering(self, letters):
        pairs = {
            (number(self.rows[r][c]), letter) for (r, c), letter in letters.items() if number(self.rows[r][c])
        }
        numbers, used = {pair[0] for pair in pairs}, {pair[1] for pair in pairs}
        return len(numbers) == len(pairs) and (not self.distinct_numbers or len(used) == len(pairs))


def given(cell):
    return cell[1] if isinstance(cell, tuple) else cell if isinstance(cell, str) else None


def number(cell):
    return cell[0] if isinstance(cell, tuple) else cell if isinstance(cell, int) else None


def fits(word, row):
    if len(word) != len(row):
        return False
    pairs = {(number(cell), letter) for cell, letter in zip(row, word, strict=True) if number(cell)}
    agrees = all(given(cell) in (None, letter) for cell, letter in zip(row, word, strict=True))
    return agrees and len(pairs) == len(dict(pairs))


def random_case(chance):
    """Tiny alphabets make rows compete. Rows are drawn from a planted fill, so that all verdicts occur."""
    alphabet = chance.choice(["ab", "abé", "abcé"])
    lengths = chance.choice([[2], [3], [2, 3], [2, 3, 4]])

    def word(length, letters=alphabet):
        return "".join(chance.choices(letters, k=length))

    words = [word(chance.choice(lengths)) for _ in range(chance.randint(2, 11))]
    shown, numbered, mistaken = (
        chance.choice([0, 0.2, 0.5]),
        chance.choice([0, 0.4, 0.8]),
        chance.choice([0, 0.15]),
    )

    def cell(letter):
        letter = chance.choice(alphabet) if chance.random() < mistaken else letter
        its_number = (alphabet + "z").index(letter) + chance.choice([1, 1, 1, 6])
        has_number = chance.random() < numbered
        if chance.random() < shown:
            return (its_number, letter) if has_number else letter
        return its_number if has_number else None

    planted = chance.sample(words, min(len(words), chance.randint(1, 5)))
    if chance.random() < 0.3:
        # An answer that the list may lack, perhaps with a letter that it lacks too.
        planted[chance.randrange(len(planted))] = word(chance.choice(lengths), alphabet + "z")
    rows = tuple(tuple(map(cell, answer)) for answer in planted)
    knowing = chance.choice([0, 0, 0.4]) if set(planted) <= set(words) else 0.6
    known = {
        r: answer for r, answer in enumerate(planted) if chance.random() < knowing and fits(answer, rows[r])
    }
    words += [chance.choice([str.upper, str.title, str])(again) for again in chance.choices(words, k=2)]
    chance.shuffle(words)
    marks = tuple(chance.randrange(len(row)) for row in rows)
    case = Case(tuple(words), rows, marks, chance.random() < 0.25, chance.random() < 0.25, known=known)
    case = replace(case, spaced=chance.random() < 0.3)
    sizes = [len(rows)]
    if len(rows) > 1 and chance.random() < 0.4:
        sizes = [cut := chance.randrange(1, len(rows)), len(rows) - cut]
        case = replace(case, phrase=tuple(sizes))
    if chance.random() < 0.3:
        secret = case.secret(planted)[:: chance.choice([1, 1, -1])]
        real = filter(None, [secret[: sizes[0]], secret[sizes[0] :]])
        return replace(case, secrets=(*(word(chance.choice(sizes)) for _ in range(4)), *real))
    return case


cases = st.randoms(use_true_random=True).map(random_case)
