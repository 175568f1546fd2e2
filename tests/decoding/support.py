from itertools import product

from hypothesis import settings

from filippine.decoding import files
from filippine.decoding.block import Block
from filippine.decoding.document import Document
from filippine_models.reading import Reading
from tests.support import lines

# For properties that read whole lists, which costs far more than most examples do.
fewer_examples = settings(max_examples=settings().max_examples // 4 + 1)


def crossed(firsts, seconds, *, one_in):
    """Pairs in which each of either kind occurs. With more examples than usual, all of them."""
    step = 1 if settings().max_examples > 100 else one_in
    pairs = product(enumerate(firsts), enumerate(seconds))
    return [(first, second) for (row, first), (column, second) in pairs if (row + column) % step == 0]


def decoded(*texts, lang=None, **options):
    document = Document(files.from_text(lines(*texts), "w.txt"), Reading(**options), lang=lang)
    return Block.joined([block for block, _ in document.blocks()])
