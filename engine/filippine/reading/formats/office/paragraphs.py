"""The text that a paragraph of a Word document shows."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple
from zipfile import ZipFile

from filippine.reading.formats.office.fonts import Properties, bracketed, font_of, inherit, shifted, shown
from filippine.reading.formats.office.xml_parts import Element, attributes, elements, name_of, properties

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_TITLE_STYLES = ("heading", "title", "subtitle", "caption", "toc")
_FORMULAS = ("sup", "sub", "deg", "lim", "f", "rad", "d", "nary", "func", "acc", "m", "mr", "eqArr")
_SYMBOL_FONT = str.maketrans("abdeglmpqstwDSW£¥®°±³´·¸¹Ö", "αβδεγλμπθστωΔΣΩ≤∞→°±≥×•÷≠√")
_WINGDINGS_ARROWS = b"\xe0\xe8\xf0\xf3"
"""Word puts these in the place of a typed `-->`, `==>` or `<=>`."""
_CLUE_ALONE = re.compile(r"\s*(?:[-–—=:]\s|\t)")
_NOT_SHOWN = (
    ".//w:tr[w:trPr/w:del]",
    ".//w:tc[w:tcPr/w:cellDel]",
    ".//*[self::w:del or self::w:moveFrom][not(parent::w:rPr)]",
    # A form's placeholder, furigana, and the copy of a text box that Word keeps for its older versions.
    ".//w:sdt[w:sdtPr/w:showingPlcHdr[not(@w:val='0' or @w:val='false')]]//w:t",
    ".//w:rt",
    ".//*[local-name()='Fallback'][preceding-sibling::*//w:t]",
)


def accept_changes(body: Element) -> None:
    """A paragraph whose end was deleted runs on in the next."""
    prefixes = {"w": body.nsmap[body.prefix]}
    for element in (found for path in _NOT_SHOWN for found in body.xpath(path, namespaces=prefixes)):
        element.getparent().remove(element)
    for paragraph in body.xpath(".//w:p[w:pPr/w:rPr[w:del or w:moveFrom]]", namespaces=prefixes):
        following = next(paragraph.itersiblings("{*}p", "{*}tbl", "{*}sdt"), None)
        if following is not None and name_of(following) == "p":
            following[:0] = [child for child in paragraph if name_of(child) != "pPr"]
            paragraph.getparent().remove(paragraph)


class Paragraph(NamedTuple):
    text: str
    bold_start: str
    is_title: bool


class ParagraphReader:
    def __init__(self, archive: ZipFile) -> None:
        styles = {
            attributes(style).get("styleId", ""): properties(style, ".") | properties(style, "{*}rPr")
            for style in elements(archive, "word/styles.xml", "style")
        }
        self._styles = inherit(styles, "basedOn")
        self.left_out: list[str] = []

    def read(self, paragraph: Element) -> Paragraph:
        style = self._styles[properties(paragraph, "{*}pPr").get("pStyle")]
        runs = list(self._runs(paragraph, style))
        # A word that is struck out takes its clue along.
        if runs and font_of(runs[0][1]).is_left_out and _CLUE_ALONE.match(_shown(runs, [])):
            runs = [(text, {"strike": "1"}) for text, _ in runs]
        bold_start = _shown(takewhile(lambda run: run[1].get("b"), runs), [])
        is_title = style.get("name", "").lower().startswith(_TITLE_STYLES)
        return Paragraph(_shown(runs, self.left_out), bold_start, is_title)

    def _runs(self, parent: Element, style: Properties) -> Iterator[tuple[str, Properties]]:
        for child in parent:
            if (name := name_of(child)) == "r":
                own = properties(child, "{*}rPr")
                yield from self._runs(child, style | self._styles[own.get("rStyle")] | own)
            elif name == "t" or name in _CHARACTERS:
                yield _CHARACTERS.get(name) or child.text or "", style
            elif name == "sym":
                yield _symbol(attributes(child)), style
            elif name in _FORMULAS:
                parts = (part for part in child if not name_of(part).endswith("Pr"))
                terms = [_shown(self._runs([part], style), self.left_out) for part in parts]
                yield _formula(child, terms), style
            elif name != "txbxContent" and not name.endswith("Pr"):
                yield from self._runs(child, style)


def _formula(formula: Element, terms: list[str]) -> str:
    """A part of an equation, on one line: `(x+1)/2`, `1 1/2`, `³√8`."""
    name, signs = name_of(formula), properties(formula, f"{{*}}{name_of(formula)}Pr")
    match name:
        case "sup" | "deg" | "sub" | "lim":
            return shifted("".join(terms), is_raised=name in ("sup", "deg"))
        case "f":
            follows_a_number = str(formula.xpath("string(preceding-sibling::*[1])")).strip()[-1:].isdigit()
            return " " * follows_a_number + "/".join(map(bracketed, terms))
        case "rad":
            return f"{''.join(terms[:-1])}√{bracketed(terms[-1])}"
        case "d":
            return signs.get("begChr", "(") + signs.get("sepChr", "|").join(terms) + signs.get("endChr", ")")
        case "nary":
            return f"{signs.get('chr', '∫')}{''.join(terms[:-1])} {terms[-1]}"
        case "acc":
            return "".join(terms) + signs.get("chr", "\u0302")
    return ("; " if name in ("m", "eqArr") else " ").join(terms)


def _shown(runs: Iterable[tuple[str, Properties]], left_out: list[str]) -> str:
    return shown(((text, font_of(style)) for text, style in runs), left_out)


def _symbol(about: Properties) -> str:
    code, font = int(about["char"], 16), about.get("font", "")
    if font.startswith(("Wingdings", "Webdings")):
        return "→" if code & 0xFF in _WINGDINGS_ARROWS else "•"
    return chr(_SYMBOL_FONT.get(code & 0xFF, 0xFFFD) if font == "Symbol" else code)
