"""Salted hashes, by which a page recognises what it does not hold. See `browser/grid/hashes.js`."""

import hashlib
from collections.abc import Sequence
from typing import TypedDict


class AnswerHashes(TypedDict):
    salt: str
    rows: list[str]


def salted_hash(salt: str, *parts: str) -> str:
    return hashlib.sha256("\n".join([salt, *parts]).encode(errors="surrogatepass")).hexdigest()


def hash_answers(answers: Sequence[Sequence[str]], salt: str) -> AnswerHashes:
    """The row's number goes into its hash, so that equal words do not show as equal hashes."""
    rows = [salted_hash(salt, str(row), *letters) for row, letters in enumerate(answers)]
    return AnswerHashes(salt=salt, rows=rows)
