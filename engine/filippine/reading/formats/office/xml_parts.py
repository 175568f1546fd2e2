"""The XML files within a workbook or a document."""

from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree

from filippine.reading.formats.office.fonts import Properties
from filippine.reading.formats.office.workbooks import check_size

Element = Any
"""One of lxml's, which has no type annotations."""

MAX_ELEMENT_BYTES = 64 << 20
"""A row, or a document's body, is held as a tree, which takes many times its size."""


def elements(archive: ZipFile, part: str, *names: str) -> Iterator[Element]:
    """Those with these names, in any namespace. Each is emptied when the next is asked for."""
    tags, held = [f"{{*}}{name}" for name in names], 0
    parser = etree.XMLPullParser(tag=tags, resolve_entities=False, remove_comments=True, remove_pis=True)
    if part not in archive.namelist():
        return
    with archive.open(part) as file:
        while piece := file.read(1 << 16):
            check_size(held := held + len(piece), MAX_ELEMENT_BYTES)
            parser.feed(piece)
            for _, element in parser.read_events():
                yield element
                held = 0
                element.clear(keep_tail=True)
                while element.getprevious() is not None:
                    del element.getparent()[0]
    parser.close()


def name_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attributes(element: Element) -> Properties:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def properties(parent: Element, path: str) -> Properties:
    """From `<strike/><vertAlign val="subscript"/>`, as Microsoft writes them. One that is off is empty."""
    values = ((name_of(found), attributes(found).get("val", "1")) for found in parent.iterfind(f"{path}/*"))
    return {name: "" if value in ("0", "false", "off") else value for name, value in values}
