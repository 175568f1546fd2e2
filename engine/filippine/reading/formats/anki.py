"""Anki's exports of notes as text, whose first lines say how to read them."""

import html
import re
from collections.abc import Iterator

from filippine.decoding.lines import Lines
from filippine.reading.detect.decision import Proposal
from filippine.reading.detect.proposer import Proposer
from filippine.reading.formats.delimited import Delimited
from filippine.reading.table.records import Records
from filippine.reading.text.sample import Sample

_SETTING = re.compile(r"(?i)#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_UNSEEN = re.compile(r"(?i)<(style|script|rt)\b[^\t\n]{0,5000}?</\1>|<!--[^\t\n]{0,5000}?-->")
_BREAK = re.compile(r"(?i)</?(?:br|div|p|li|ul|ol|tr|td|hr|h\d)\b[^<>\t\n]*>")
_TAG = re.compile(r"</?[a-zA-Z][^<>\t\n]*>")
_ENTITY = re.compile(r"&#?\w+;")
_MEDIA = re.compile(r"\[sound:[^\[\]\t\n]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}\t]*?)(?:::[^{}\t]*)?\}\}")
_COLUMNS_LOOKED_AT = 50


def propose(proposer: Proposer) -> Iterator[Proposal]:
    if proposer.chosen or settings_of(proposer.sample):
        cutter = Anki(proposer.sample)
        yield proposer.declared(cutter, cutter.headings, is_guessed=not proposer.chosen)


def settings_of(sample: Sample) -> dict[str, str]:
    found = filter(None, map(_SETTING.fullmatch, sample.preamble))
    return {setting[1].lower(): setting[2].strip(" ") for setting in found}


class Anki(Delimited):
    name = "anki"
    is_declared = True

    def __init__(self, sample: Sample) -> None:
        settings = settings_of(sample)
        named = settings.get("separator", "")
        likeliest = next((mark for mark in "\t;|," if mark in sample.lines.text), "\t")
        super().__init__(_SEPARATORS.get(named.strip().lower(), named[:1] or likeliest))
        self.format, self.may_wrap = "anki", False
        self._is_html = settings.get("html", "").strip().lower() == "true"
        names = dict(enumerate(settings.get("columns", "").split(self.delimiter)))
        for setting, value in settings.items():
            if setting.endswith(" column") and re.fullmatch(r"\d\d?", value.strip()):
                names[int(value) - 1] = setting.removesuffix(" column")
        self.headings = [names.get(column, "") for column in range(_COLUMNS_LOOKED_AT)]

    def cut(self, lines: Lines) -> Records:
        records = super().cut(lines)
        text = _MEDIA.sub("", records.data.decode())
        if self._is_html:
            text = _TAG.sub("", _BREAK.sub(" ", _UNSEEN.sub("", text)))
            text = _ENTITY.sub(lambda entity: re.sub(r"\s", " ", html.unescape(entity[0])), text)
        if "{{c" in text:
            text = "\n".join(map(_cloze_as_card, text.split("\n")))
        records.data = text.encode()
        return records


def _cloze_as_card(record: str) -> str:
    """The hidden text is the word. The sentence around it takes the place of the next field, as its clue."""
    cells = record.split("\t")
    for column, cell in enumerate(cells):
        if hidden := _CLOZE.search(cell):
            clue = _CLOZE.sub(r"\1", cell.replace(hidden[0], "___"))
            cells[column : column + 2] = hidden[1], clue
            break
    return "\t".join(cells)
