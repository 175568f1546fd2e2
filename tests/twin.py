"""The plain twin of the solver: try every combination of words. It shares no code with the engine."""

from dataclasses import dataclass, replace
from itertools import product

from hypothesis import strategies as st

from tests.support import lines


@dataclass(frozen=True)
class Case:
    """A cell is None, a letter or a number. `marks` holds each row's secret cell."""

    words: tuple
    rows: tuple
    marks: tuple
    allow_reuse: bool = False
    distinct_numbers: bool = False
    secrets: tuple | None = None

    @property
    def grid(self):
        def written(cell, marked):
            return f"[{'*' * marked}{cell or ''}]" if cell or marked else "."

        return lines(
            *(
                "".join(written(cell, at == mark) for at, cell in enumerate(row))
                for row, mark in zip(self.rows, self.marks, strict=True)
            )
        )

    @property
    def options(self):
        return {
            "allow_reuse": self.allow_reuse,
            "distinct_numbers": self.distinct_numbers,
            "secret_in": self.secrets,
        }

    def secret(self, fill):
        return "".join(word[mark] for word, mark in zip(fill, self.marks, strict=True))

    def fills(self, only=None):
        """Every fill of some rows, by default all, in lower case."""
        chosen = range(len(self.rows)) if only is None else sorted(only)
        words = list(dict.fromkeys(word.lower() for word in self.words))
        candidates = [[word for word in words if fits(word, self.rows[row])] for row in chosen]
        return [fill for fill in product(*candidates) if self._obeys(dict(zip(chosen, fill, strict=True)))]

    def _obeys(self, fill):
        if not self.allow_reuse and len(set(fill.values())) < len(fill):
            return False
        pairs = {
            (cell, letter)
            for row, word in fill.items()
            for cell, letter in zip(self.rows[row], word, strict=True)
            if isinstance(cell, int)
        }
        if self.secrets is None:
            return self._is_lettering(pairs)
        return any(
            len(secret) == len(self.rows)
            and all(secret[row] == word[self.marks[row]] for row, word in fill.items())
            and self._is_lettering(pairs | self._numbers_in(secret))
            for secret in self.secrets
        )

    def _numbers_in(self, secret):
        cells = (row[mark] for row, mark in zip(self.rows, self.marks, strict=True))
        return {(cell, letter) for cell, letter in zip(cells, secret, strict=True) if isinstance(cell, int)}

    def _is_lettering(self, pairs):
        numbers, letters = {number for number, _ in pairs}, {letter for _, letter in pairs}
        return len(numbers) == len(pairs) and (not self.distinct_numbers or len(letters) == len(pairs))


def fits(word, row):
    return len(word) == len(row) and all(
        cell == letter for cell, letter in zip(row, word, strict=True) if isinstance(cell, str)
    )


def random_case(chance):
    """Tiny alphabets make rows compete. Rows are drawn from a planted fill, so that all verdicts occur."""
    alphabet = chance.choice(["ab", "abé", "abcé"])
    lengths = chance.choice([[2], [3], [2, 3], [2, 3, 4]])

    def word(length):
        return "".join(chance.choices(alphabet, k=length))

    words = [word(chance.choice(lengths)) for _ in range(chance.randint(2, 11))]
    given, numbered, mistaken = (
        chance.choice([0, 0.2, 0.5]),
        chance.choice([0, 0.4, 0.8]),
        chance.choice([0, 0.15]),
    )

    def cell(letter):
        letter = chance.choice(alphabet) if chance.random() < mistaken else letter
        if chance.random() < given:
            return letter
        return alphabet.index(letter) + chance.choice([1, 1, 1, 5]) if chance.random() < numbered else None

    planted = chance.sample(words, min(len(words), chance.randint(1, 5)))
    rows = tuple(tuple(map(cell, answer)) for answer in planted)
    words += [chance.choice([str.upper, str.title, str])(again) for again in chance.choices(words, k=2)]
    chance.shuffle(words)
    marks = tuple(chance.randrange(len(row)) for row in rows)
    case = Case(tuple(words), rows, marks, chance.random() < 0.25, chance.random() < 0.25)
    if chance.random() < 0.3:
        return replace(
            case,
            secrets=(*(word(len(rows)) for _ in range(4)), case.secret(planted)[:: chance.choice([1, -1])]),
        )
    return case


cases = st.randoms(use_true_random=True).map(random_case)
