"""Pictures of one puzzle to its text."""

from collections.abc import Sequence
from importlib.util import find_spec
from typing import NamedTuple

from filippine.decoding import files
from filippine.formats import puzzle_file
from filippine.limits import MAX_PICTURE_BYTES, MAX_SCANNED_PAGES
from filippine.messages import message
from filippine.scanning.file_types import picture_type
from filippine.spelling.rules import overridden
from filippine_models.errors import InputError, MissingExtraError
from filippine_models.rules import Rules
from filippine_models.scan import Scan

_PACKAGES = ("rapidocr", "onnxruntime", "cv2", "PIL", "pypdfium2", "pi_heif")
_BOXES_OF_A_PUZZLE = 16


class Picture(NamedTuple):
    data: bytes
    name: str


def scan(pictures: Sequence[Picture], lang: str | None = None) -> Scan:
    overridden(Rules(), {"lang": lang} if lang else {})  # an unknown language is refused before the work
    _check(pictures)
    from filippine.scanning import checks, stitching, writing
    from filippine.scanning.pages import open_pages
    from filippine.scanning.sheet import Sheet

    name = pictures[0].name
    sheets: list[Sheet] = []
    for number, picture in enumerate(pictures, 1):
        sheets += map(Sheet, open_pages(picture.data, picture.name, number))
        if len(sheets) > MAX_SCANNED_PAGES:
            raise InputError(message("scanning.too_many_pages", most=MAX_SCANNED_PAGES), picture.name)
    if not any(sheet.grids for sheet in sheets):
        if any(len(lattice.spots) >= _BOXES_OF_A_PUZZLE for sheet in sheets for lattice in sheet.lattices):
            raise InputError(message("scanning.no_filippine"), name)
        raise InputError(message("scanning.no_grid"), name)

    draft = stitching.stitch([sheet.read_grid() for sheet in sheets if sheet.grids])
    checks.settle_numbers(draft)
    checks.doubt_a_poor_picture(draft)
    checks.add_clues(draft, stitching.join_clues([sheet.read_clues() for sheet in sheets]))
    puzzle, doubts = writing.puzzle_and_doubts(draft, lang)
    text = writing.puzzle_text(puzzle, doubts)
    return Scan(text, tuple(doubts), puzzle_file.read(files.from_text(text, name), {}))


def is_installed() -> bool:
    return all(map(find_spec, _PACKAGES))


def _check(pictures: Sequence[Picture]) -> None:
    if not pictures:
        raise InputError(message("scanning.no_pictures"))
    for data, name in pictures:
        if picture_type(data) is None:
            raise InputError(message("scanning.no_picture"), name)
        if len(data) > MAX_PICTURE_BYTES:
            raise InputError(message("scanning.too_many_bytes", most=MAX_PICTURE_BYTES // 10**6), name)
    if not is_installed():
        raise MissingExtraError(message("common.needs_extra", feature=message("scanning.name"), extra="scan"))
