"""Tell workbooks and documents apart, and hand each to its reader."""

import io
import zipfile
from importlib.util import find_spec

from filippine.messages import message
from filippine.reading.content import Content
from filippine.reading.formats.office import workbooks
from filippine_models.errors import InputError, MissingExtraError

_XLS_STREAMS = tuple(name.encode("utf-16-le") for name in ("Workbook\0", "Book\0"))
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_ODS = b"application/vnd.oasis.opendocument.spreadsheet"
_ODS_MANIFEST = "META-INF/manifest.xml"


def unpack(data: bytes, name: str, sheet: str | None) -> Content | None:
    """None if this is some other archive."""
    try:
        return _unpack(data, name, sheet)
    except InputError as error:
        raise InputError(error.cause, name, error.line) from None
    except (MissingExtraError, MemoryError):
        raise
    # zipfile, lxml and xlrd have a dozen kinds of error between them for a damaged file.
    except Exception as error:
        raise InputError(message("reading.damaged", reason=str(error)), name) from None


def _unpack(data: bytes, name: str, sheet: str | None) -> Content | None:
    if not data.startswith(b"PK"):
        if _ENCRYPTED in data:
            raise InputError(message("reading.has_a_password"))
        if not any(stream in data for stream in _XLS_STREAMS):
            return None
        _require("xlrd", name)
        from filippine.reading.formats.office import xls

        return workbooks.choose(list(xls.sheets(data)), name, sheet)
    if not zipfile.is_zipfile(io.BytesIO(data)):
        if name.lower().endswith((".xlsx", ".ods", ".docx")):
            raise InputError(message("reading.cut_off"))
        return None
    archive = zipfile.ZipFile(io.BytesIO(data))
    workbooks.check_size(sum(part.file_size for part in archive.infolist()))
    parts = archive.namelist()
    document = next((part for part in parts if part.startswith("word/document")), None)
    is_ods = "mimetype" in parts and archive.read("mimetype").startswith(_ODS)
    if not (document or is_ods or "xl/workbook.xml" in parts):
        return None
    if is_ods and _ODS_MANIFEST in parts and b":encryption-data" in archive.read(_ODS_MANIFEST):
        raise InputError(message("reading.has_a_password"))
    _require("lxml", name)
    from filippine.reading.formats.office import documents, ods, xlsx

    if document:
        return documents.unpack(archive, document, name)
    return workbooks.choose(list((ods if is_ods else xlsx).sheets(archive)), name, sheet)


def _require(package: str, name: str) -> None:
    if find_spec(package) is None:
        install = message("common.needs_extra", feature=message("reading.reading_office"), extra="office")
        raise MissingExtraError(message("reading.install_or_save_as_text", source=name, install=install))
