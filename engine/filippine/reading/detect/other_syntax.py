"""Refuse XML, nested YAML and program code by name. Cut into lines, they would give words that are none."""

import re

from filippine.messages import message
from filippine.reading.text import features
from filippine.reading.text.sample import Sample
from filippine_models.errors import InputError

_FIRST_LINES = {
    "HTML": r"(?i:<!doctype html|<html\b)",
    "XML": r"<\?xml\b|<!DOCTYPE\b",
    "PHP": r"<\?php\b",
}
_ANY_LINE = {
    "JavaScript": r"(?:export +)?(?:const|let|var) +[\w$]+[^=\n]{0,60}= *[\[{`]|export default +[\[{]"
    r"|module\.exports *=",
    "Python": r"\w+(?:: [^=\n]{1,60})? *= *[\[{(]\s*[\[{(]?\s*[\"']|def \w+\(.*:$|from [\w.]+ import \w",
    "SQL": r"(?i:insert into \S+.*(?:\(|values)|create table \S+.*\()",
    "TOML": r"\[\[?[\w.]+\]\]?\s+\w+ *= *[\"'\[]",
    "LaTeX": r"\\(?:documentclass|begin\{)",
}
_SUFFIXES = {".js": "JavaScript", ".ts": "TypeScript", ".py": "Python", ".java": "Java", ".php": "PHP"}
_ELEMENT = re.compile(r"</?(?![biu]>|strong>|em>|div>)[A-Za-z][\w:.-]*(?:\s[^<>]*)?/?>(?:.*>)?").fullmatch
_NESTED_KEY = re.compile(
    r"(?m)^( *)(?:- )?[^#\s][^\n]*: *\n\1(?: +|- )(?:- )?[^#\n]+:(?: |$)|^- .+: .+\n +.+: "
)


def refuse_other_syntax(sample: Sample, name: str, *, has_named_fields: bool) -> None:
    text = sample.head.text
    found = [name for name, pattern in _FIRST_LINES.items() if re.match(rf"\s*(?:{pattern})", text)]
    found += [name for suffix, name in _SUFFIXES.items() if suffix in sample.suffixes]
    found += [name for name, pattern in _ANY_LINE.items() if re.search(rf"(?m)^(?:{pattern})", text)]
    if features.share(map(_ELEMENT, sample.filled)) > 1 / 2 and "</" in text:
        found.append("XML")
    is_yaml = sample.suffixes & {".yaml", ".yml"} or text.startswith("---\n")
    if is_yaml and not has_named_fields and _NESTED_KEY.search(text):
        found.append("nested YAML")
    if found:
        raise InputError(message("reading.other_syntax", syntax=found[0]), name, 1)
