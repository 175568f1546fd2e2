"""Tell workbooks and documents apart, and refuse those that would unpack to too much."""

import io
import zipfile
import zlib
from importlib.util import find_spec

from filippine.messages import Message, message
from filippine.reading.content import Content
from filippine_models.errors import InputError, MissingExtraError

MAX_UNPACKED_BYTES = 512 << 20
MAX_DOCUMENT_BYTES = 64 << 20
"""A document is held as a tree, which takes many times its size."""

_XLS_STREAMS = tuple(name.encode("utf-16-le") for name in ("Workbook\0", "Book\0"))
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_XML = (".xml", ".rels", ".bin")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


def unpack(data: bytes, name: str, sheet: str | None) -> Content | None:
    """None if this is some other archive."""
    if not data.startswith(b"PK"):
        if _ENCRYPTED in data:
            raise InputError(message("reading.has_a_password"), name)
        return _workbook(data, name, sheet, None) if any(stream in data for stream in _XLS_STREAMS) else None
    if not zipfile.is_zipfile(io.BytesIO(data)):
        if name.lower().endswith((".xlsx", ".ods", ".docx")):
            raise InputError(message("reading.cut_off"), name)
        return None
    try:
        return _from_archive(zipfile.ZipFile(io.BytesIO(data)), data, name, sheet)
    except _ZIP_ERRORS as error:
        raise InputError(message("reading.damaged", reason=str(error)), name) from None


def _from_archive(archive: zipfile.ZipFile, data: bytes, name: str, sheet: str | None) -> Content | None:
    parts = archive.namelist()
    is_document = any(part.startswith("word/document") for part in parts)
    _refuse_if_over(MAX_UNPACKED_BYTES, archive.infolist(), name)
    if is_document:
        _refuse_if_over(
            MAX_DOCUMENT_BYTES, [p for p in archive.infolist() if p.filename.endswith(_XML)], name
        )
        _require("docx", message("reading.reading_a_document"), name)
        from filippine.reading.formats.office import documents

        return documents.unpack(data, name)
    is_ods = "mimetype" in parts and archive.read("mimetype").startswith(_ODS)
    return _workbook(data, name, sheet, archive) if is_ods or "xl/workbook.xml" in parts else None


def _workbook(data: bytes, name: str, sheet: str | None, archive: zipfile.ZipFile | None) -> Content:
    _require("python_calamine", message("reading.reading_a_workbook"), name)
    from filippine.reading.formats.office import workbooks

    return workbooks.unpack(data, name, sheet, archive)


def _refuse_if_over(limit: int, parts: list[zipfile.ZipInfo], name: str) -> None:
    if sum(part.file_size for part in parts) > limit:
        raise InputError(message("reading.unpacks_too_large", limit=limit >> 20), name)


def _require(package: str, feature: Message, name: str) -> None:
    if find_spec(package) is None:
        install = message("common.needs_extra", feature=feature, extra="office")
        raise MissingExtraError(message("reading.install_or_save_as_text", source=name, install=install))
