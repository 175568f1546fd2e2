"""Turn words into the sections that a `WordArrays` reads: in bulk from an index, or from texts."""

import unicodedata
from collections.abc import Iterable, Sequence
from operator import ne
from typing import NamedTuple

import numpy as np

from filippine.cache import Sections, json_section
from filippine.decoding.lines import Lines
from filippine.guessing.arrays import Array, StoredTexts, section
from filippine.guessing.context import GuessContext, keys_of_texts
from filippine.lexicon import bit_planes
from filippine.lexicon.bulk_speller import ReadingsSpeller, SpelledWords
from filippine.lexicon.merged_index import MergedIndex

RECORD = np.dtype(
    [
        ("key", "u8"),
        ("base", "u8"),
        ("text", "u8"),
        ("breaks", "u8"),
        ("ending", "u4"),
        ("score", "f4"),
        ("in_dictionary", "?"),
    ]
)
"""`key` is the hash of the word's cells, `base` that of its base form's, and `text` that of its spelling.
`ending` is the last character of a word that is not its own base form, and otherwise 0. `breaks` has a bit
for each cell that a word break may come before."""
_BREAK_BITS = 64


class _SameLengthWords(NamedTuple):
    """The words of one length. Each field has an item for each."""

    texts: Sequence[str]
    cells: Array
    """A row of places in the alphabet."""
    breaks: Array
    scores: Array


def of_index(name: str, index: MergedIndex, context: GuessContext) -> Sections:
    texts = dict(index.texts())
    by_number = [""] * max((first + len(run) for first, run in texts.items()), default=0)
    for first, run in texts.items():
        by_number[first : first + len(run)] = run
    lengths = [length for length in index.lengths if index.of_length(length).size]
    groups = (_listed(index, length, by_number) for length in context.with_progress(name, lengths, every=1))
    return _sections(groups, list(index.alphabet))


def of_texts(name: str, texts: Sequence[str], context: GuessContext) -> Sections:
    speller = ReadingsSpeller(context.speller, repairing=False)
    spelled = [words for _, words in speller.groups(_lines(texts), 0, None)] if texts else []
    groups = (_unscored(words, texts) for words in context.with_progress(name, spelled, every=1))
    return _sections(groups, speller.alphabet)


def keys_of_words(words: Sequence[str], context: GuessContext) -> Array:
    """As `GuessContext.key`, for many at once."""
    return keys_of_texts(ReadingsSpeller(context.speller, repairing=False).joined_cells(_lines(words)))


def break_bits(breaks: Iterable[int]) -> int:
    return sum({1 << at for at in breaks if at < _BREAK_BITS})


def cell_type(alphabet_size: int) -> np.dtype[np.generic]:
    return np.min_scalar_type(alphabet_size)


def _lines(texts: Sequence[str]) -> Lines:
    return Lines.from_text(unicodedata.normalize("NFC", Lines.from_list(texts).text))


def _listed(index: MergedIndex, length: int, texts: Sequence[str]) -> _SameLengthWords:
    words = index.of_length(length)
    cells = bit_planes.unpack(words, [index.alphabet[letter] for letter in words.alphabet], 0).cells
    positions, owners, _ = np.array(words.breaks(), np.uint64).reshape(-1, 3).T
    own_texts = [texts[number].strip() for number in words.lines()]
    breaks = _bits_of_breaks(owners, positions, words.size)
    return _SameLengthWords(own_texts, cells[: words.size], breaks, np.array(index.scores(length)))


def _unscored(words: SpelledWords, texts: Sequence[str]) -> _SameLengthWords:
    count, (lines, positions) = len(words.lines), words.breaks.T
    breaks = _bits_of_breaks(np.searchsorted(words.lines, lines), positions.astype(np.uint64), count)
    own_texts = [texts[line] for line in words.lines.tolist()]
    return _SameLengthWords(own_texts, words.cells, breaks, np.full(count, np.nan))


def _bits_of_breaks(owners: Array, positions: Array, count: int) -> Array:
    """As `break_bits`, for so many words."""
    bits, is_kept = np.zeros(count, np.uint64), positions < _BREAK_BITS
    np.bitwise_or.at(bits, owners[is_kept], np.uint64(1) << positions[is_kept])
    return bits


def _sections(groups: Iterable[_SameLengthWords], alphabet: list[str]) -> Sections:
    sections, lengths = {}, []
    for words in groups:
        length = words.cells.shape[1]
        spelled = _spelled(words.cells, alphabet)
        keys, kept = np.unique(keys_of_texts(spelled), return_index=True)
        records = np.zeros(len(kept), RECORD)
        records["key"] = records["base"] = records["text"] = keys
        records["breaks"], records["score"] = words.breaks[kept], words.scores[kept]
        texts = list(map(words.texts.__getitem__, kept.tolist()))
        respelled = np.flatnonzero(np.fromiter(map(ne, words.texts, spelled), bool)[kept])
        records["text"][respelled] = keys_of_texts(texts[word] for word in respelled.tolist())
        sections[f"{length}.records"] = section(records, RECORD)
        sections[f"{length}.cells"] = section(words.cells[kept], cell_type(len(alphabet)))
        sections |= StoredTexts.sections(f"{length}.texts", texts)
        lengths.append(length)
    return sections | {
        "alphabet": json_section(alphabet),
        "lengths": json_section(sorted(lengths)),
    }


def _spelled(cells: Array, alphabet: list[str]) -> list[str]:
    """The letters' places are read as characters, one more being a line end, and translated at once."""
    places = np.pad(cells.astype(np.uint32), ((0, 0), (0, 1)), constant_values=len(alphabet))
    return Lines.from_text(Lines.from_codes(places.ravel()).text.translate([*alphabet, "\n"])).to_list()
