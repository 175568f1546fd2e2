"""Anki's exports of notes or cards as text, whose first lines may say how to read them."""

import html
import re
from collections.abc import Iterator

import regex

from filippine.decoding.lines import Lines
from filippine.reading.columns import Proposal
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
# `{{c1,2::text::hint}}`, whose text may hold more of them.
_CLOZE = regex.compile(r"\{\{c[\d,]+::((?:(?R)|(?!::|\}\}|\{\{c\d).)*+)(?:::[^{}]*+)?\}\}")
_INNER_MARKS = re.compile(r"\{\{c[\d,]+::|(?:::[^{}]*+)?\}\}")
_CLOZE_TAG = re.compile('<span class="*cloze')
_GAP = re.compile(r"\[[^\[\]]*\]")


def propose(proposer: Proposer) -> Iterator[Proposal]:
    sample = proposer.sample
    clozes = sum(_as_entry(line) != line or bool(_CLOZE_TAG.search(line)) for line in sample.filled)
    if proposer.chosen or settings_of(sample) or clozes * 3 > len(sample.filled):
        cutter = Anki(sample)
        yield proposer.declared(cutter, cutter.headings)


def settings_of(sample: Sample) -> dict[str, str]:
    found = filter(None, map(_SETTING.fullmatch, sample.preamble))
    return {setting[1].lower(): setting[2].strip(" ") for setting in found}


class Anki(Delimited):
    name = "anki"

    def __init__(self, sample: Sample) -> None:
        settings = settings_of(sample)
        named = settings.get("separator", "")
        # A cloze may be a line's only field, and its sentence may hold any of these marks.
        clozes = [_CLOZE.sub("", line) for line in sample.filled if "{{c" in line]
        marks = (mark for mark in "\t;|," if mark == "\t" or all(mark in line for line in clozes))
        likeliest = next((mark for mark in marks if mark in sample.lines.text), "\t")
        super().__init__(_SEPARATORS.get(named.strip().lower(), named[:1] or likeliest))
        self.format, self.may_wrap = "anki", False
        self._is_html = settings.get("html", str("</" in sample.lines.text)).strip().lower() == "true"
        names = dict(enumerate(settings.get("columns", "").split(self.delimiter)))
        for setting, value in settings.items():
            if setting.endswith(" column") and re.fullmatch(r"\d\d?", value.strip()):
                names[int(value) - 1] = setting.removesuffix(" column")
        self.headings = [names.get(column, "") for column in range(max(names) + 1)]

    def cut(self, lines: Lines) -> Records:
        records = super().cut(lines)
        text = _MEDIA.sub("", records.data.decode())
        if self._is_html:
            text = _TAG.sub("", _BREAK.sub("\r", _UNSEEN.sub("", text)))
            text = _ENTITY.sub(lambda entity: re.sub(r"\s", " ", html.unescape(entity[0])), text)
        return records.with_texts(_as_entry(line).replace("\r", " ") for line in text.split("\n")[:-1])


def _as_entry(record: str) -> str:
    """The first gap is the word. The sentence around it takes the place of the next field, as its clue."""
    cells = record.split("\t")
    if len(cells) == 2 and "[" in cells[0]:
        cells[0] = _as_a_note(*cells) or cells[0]
    # A card's back repeats its front above a rule.
    if len(cells) == 2 and cells[0].strip() and cells[1].startswith(cells[0]):
        answer = cells[1].removeprefix(cells[0])
        if re.match(r"\s*\r", answer):
            return f"{cells[0]}\t{answer.strip()}"
    for column, cell in enumerate(cells):
        if "{{c" in cell and len(pieces := _CLOZE.split(cell)) > 1:
            hidden = [_INNER_MARKS.sub("", text) for text in pieces[1::2]]
            pieces[1::2] = ["___" if text == hidden[0] else text for text in hidden]
            return "\t".join([*cells[:column], hidden[0], "".join(pieces), *cells[column + 2 :]])
    return record


def _as_a_note(front: str, back: str) -> str | None:
    """A card's front has `[...]` or `[hint]` where its back has the text. A remark may follow the back."""
    first, *others = map(re.escape, _GAP.split(front))
    if not (others and _GAP.sub("", front).strip()):
        return None
    *inner, last = (f"(.+?){text}" for text in others)
    gaps = [*inner, rf"{last}(?:\r|  |\s*$)|{last} "]  # Older exports leave one space before a remark.
    if not (found := re.match(first + "".join(f"(?>{gap})" for gap in gaps), back)):
        return None
    texts = filter(None, found.groups())
    return _GAP.sub(lambda gap: gap[0] if (text := next(texts)) == gap[0] else "{{c1::" + text + "}}", front)
