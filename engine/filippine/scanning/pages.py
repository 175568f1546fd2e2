"""A file's bytes to pages of pixels. A PDF's page also brings its own text."""

import io
import math
import threading
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from filippine.limits import MAX_PICTURE_PIXELS, MAX_SCANNED_PAGES
from filippine.messages import message
from filippine.scanning.arrays import Pixels, Points
from filippine.scanning.file_types import picture_type
from filippine_models.errors import InputError
from filippine_models.scan import Region

_PIXELS_KEPT = 16_000_000
_PIXELS_OF_A_PDF_PAGE = 8_000_000
_PDFIUM = threading.Lock()  # it is not thread-safe


class Glyph(NamedTuple):
    """A character of a PDF's own text."""

    text: str
    corners: Points
    """Two opposite ones, in pixels."""


@dataclass(frozen=True, eq=False)
class Page:
    pixels: Pixels
    picture: int = 1
    number: int = 1
    glyphs: tuple[Glyph, ...] = ()

    @property
    def size(self) -> Points:
        return np.array(self.pixels.shape[1::-1])

    def region(self, corners: Points) -> Region:
        shares = np.clip(corners / self.size, 0, 1).astype(float).round(4)
        return Region(self.picture, self.number, tuple((x, y) for x, y in shares.tolist()))


def open_pages(data: bytes, name: str, picture: int = 1) -> list[Page]:
    kind = picture_type(data)
    if kind is None:
        raise InputError(message("scanning.no_picture"), name)
    if kind == "PDF":
        with _PDFIUM:
            return _pdf_pages(data, name, picture)
    try:
        return [Page(_decode(data, kind, name), picture)]
    except Image.DecompressionBombError:
        raise _too_large(name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError(message("scanning.damaged", kind=kind), name) from None


def _too_large(name: str) -> InputError:
    return InputError(message("scanning.too_many_pixels", most=MAX_PICTURE_PIXELS // 10**6), name)


def _decode(data: bytes, kind: str, name: str) -> Pixels:
    if kind == "HEIC":
        import pi_heif

        pi_heif.register_heif_opener()
    with warnings.catch_warnings(action="ignore"):  # about its size or its EXIF data
        image: Image.Image = Image.open(io.BytesIO(data), formats=["HEIF" if kind == "HEIC" else kind])
        if image.width * image.height > MAX_PICTURE_PIXELS:
            raise _too_large(name)
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        drawing, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(drawing, mask=drawing)
    if image.mode != "RGB":
        image = image.convert("RGB")
    return np.asarray(image.reduce(math.ceil(math.sqrt(image.width * image.height / _PIXELS_KEPT))))


def _pdf_pages(data: bytes, name: str, picture: int) -> list[Page]:
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(data) as document:
            if len(document) > MAX_SCANNED_PAGES:
                raise InputError(message("scanning.too_many_pages", most=MAX_SCANNED_PAGES), name)
            return [_pdf_page(page, picture, number) for number, page in enumerate(document, 1)]
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise InputError(message("scanning.password"), name) from None
        raise InputError(message("scanning.damaged", kind="PDF"), name) from None


def _pdf_page(page: Any, picture: int, number: int) -> Page:
    width, height = page.get_size()
    scale = min(math.sqrt(_PIXELS_OF_A_PDF_PAGE / (width * height)), 10_000 / max(width, height))
    bitmap = page.render(scale=scale, rev_byteorder=True)
    glyphs = tuple(_glyphs(page.get_textpage(), bitmap.get_posconv(page)))
    return Page(bitmap.to_numpy()[..., :3].copy(), picture, number, glyphs)


def _glyphs(text: Any, positions: Any) -> Iterator[Glyph]:
    from pypdfium2 import raw

    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        character = "-" if raw.FPDFText_IsHyphen(text, index) else chr(min(code, 0x10FFFF))
        # Invisible text is what another program made of a scan, and it comes without that program's doubts.
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
        if mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE and (character.isprintable() or character.isspace()):
            left, bottom, right, top = text.get_charbox(index, loose=True)
            corners = [positions.to_bitmap(left, top), positions.to_bitmap(right, bottom)]
            yield Glyph(character, np.array(corners, float))
