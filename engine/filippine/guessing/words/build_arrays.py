"""Turn words into the sections that a `WordArrays` reads: in bulk from an index, or from texts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from filippine.cache import Sections, json_section
from filippine.decoding.lines import Lines
from filippine.guessing.arrays import Array, StoredTexts, section
from filippine.guessing.context import GuessContext, key_of_text
from filippine.lexicon import bit_planes
from filippine.lexicon.merged_index import MergedIndex

RECORD = np.dtype(
    [("key", "u8"), ("base", "u8"), ("text", "u8"), ("breaks", "u8"), ("ending", "u4"), ("score", "f4")]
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
    alphabet: dict[str, int] = {}
    by_length: defaultdict[int, list[tuple[str, list[int], int]]] = defaultdict(list)
    for text in context.with_progress(name, texts):
        cells, breaks = context.speller.spell(text)
        if cells:
            letters = [alphabet.setdefault(letter, len(alphabet)) for letter in cells]
            by_length[len(cells)].append((text, letters, break_bits(breaks)))

    def groups() -> Iterator[_SameLengthWords]:
        for words in by_length.values():
            own_texts, cells, breaks = zip(*words, strict=True)
            yield _SameLengthWords(
                own_texts, np.array(cells), np.array(breaks, np.uint64), np.full(len(words), np.nan)
            )

    return _sections(groups(), list(alphabet))


def break_bits(breaks: Iterable[int]) -> int:
    return sum({1 << at for at in breaks if at < _BREAK_BITS})


def cell_type(alphabet_size: int) -> np.dtype[np.generic]:
    return np.min_scalar_type(alphabet_size)


def _listed(index: MergedIndex, length: int, texts: Sequence[str]) -> _SameLengthWords:
    words = index.of_length(length)
    cells = bit_planes.unpack(words, [index.alphabet[letter] for letter in words.alphabet], 0).cells
    positions, owners, _ = np.array(words.breaks(), np.uint64).reshape(-1, 3).T
    breaks, is_kept = np.zeros(words.size, np.uint64), positions < _BREAK_BITS
    np.bitwise_or.at(breaks, owners[is_kept], np.uint64(1) << positions[is_kept])
    own_texts = [texts[number].strip() for number in words.lines()]
    return _SameLengthWords(own_texts, cells[: words.size], breaks, np.array(index.scores(length)))


def _sections(groups: Iterable[_SameLengthWords], alphabet: list[str]) -> Sections:
    sections, lengths = {}, []
    for words in groups:
        length = words.cells.shape[1]
        keys, kept = np.unique(_keys(words.cells, alphabet), return_index=True)
        records = np.zeros(len(kept), RECORD)
        records["key"] = records["base"] = keys
        records["breaks"], records["score"] = words.breaks[kept], words.scores[kept]
        texts = list(map(words.texts.__getitem__, kept.tolist()))
        records["text"] = np.fromiter(map(key_of_text, texts), np.uint64, len(texts))
        sections[f"{length}.records"] = section(records, RECORD)
        sections[f"{length}.cells"] = section(words.cells[kept], cell_type(len(alphabet)))
        sections |= StoredTexts.sections(f"{length}.texts", texts)
        lengths.append(length)
    return sections | {
        "alphabet": json_section(alphabet),
        "lengths": json_section(sorted(lengths)),
    }


def _keys(cells: Array, alphabet: list[str]) -> Array:
    """The letters' places are read as characters, one more being a line end, and translated at once."""
    places = np.pad(cells.astype(np.uint32), ((0, 0), (0, 1)), constant_values=len(alphabet))
    spelled = Lines.from_text(Lines.from_codes(places.ravel()).text.translate([*alphabet, "\n"]))
    return np.fromiter(map(key_of_text, spelled.to_list()), np.uint64, len(cells))
