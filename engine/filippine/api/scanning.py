"""`scan`."""

import os
from collections.abc import Iterable
from dataclasses import replace

from filippine.decoding import files
from filippine.messages import message
from filippine.output import writer
from filippine.scanning import scanner
from filippine.scanning.scanner import Picture
from filippine_models.errors import InputError
from filippine_models.scan import Scan

PictureSource = str | os.PathLike[str] | bytes
"""A path, `-` for standard input, or the bytes of a file."""

_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".pdf")


def scan(
    pictures: PictureSource | Iterable[PictureSource],
    output: str | os.PathLike[str] | None = None,
    *,
    lang: str | None = None,
    force: bool = False,
) -> Scan:
    """Read one puzzle from a JPEG, PNG, HEIC or PDF, or from several, and write its text to any `output`.

    What was there is kept unless `force` is set, and the warnings say where.
    """
    if output is not None and os.fspath(output).lower().endswith(_PICTURE_SUFFIXES):
        raise InputError(message("scanning.output_is_a_picture"), os.fspath(output))
    sources = [pictures] if isinstance(pictures, str | bytes | os.PathLike) else list(pictures)
    result = scanner.scan([_picture(source, number) for number, source in enumerate(sources, 1)], lang)
    kept = None if output is None else writer.write(output, result.text.encode(), force=force)
    return replace(result, warnings=(kept.note,)) if kept else result


def _picture(source: PictureSource, number: int) -> Picture:
    if isinstance(source, bytes):
        return Picture(source, f"<picture {number}>")
    name = os.fspath(source)
    return Picture(files.read_bytes(name), files.display_name(name))
