"""Check and combine the rules that come from a puzzle file and from its reader."""

import unicodedata
from collections.abc import Iterable
from dataclasses import fields, replace

from filippine.messages import message
from filippine.spelling.profiles import language_code, profile_of
from filippine.spelling.speller import graphemes, speller_for
from filippine_models.errors import InputError
from filippine_models.rules import RuleOptions, Rules


def overridden(rules: Rules, options: RuleOptions) -> Rules:
    """`rules`, changed by each option that is set."""
    if unknown := options.keys() - {field.name for field in fields(Rules)}:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    for name in ("accents", "signs"):
        if options.get(name) not in (None, "keep", "ignore"):
            raise InputError(message("spelling.keep_or_ignore", option=name, value=str(options.get(name))))
    lang, digraphs = options.get("lang"), options.get("digraphs")
    reuse, distinct = options.get("allow_reuse"), options.get("distinct_numbers")
    return Rules(
        lang=language_code(lang) if lang else rules.lang,
        accents=options.get("accents") or rules.accents,
        digraphs=rules.digraphs if digraphs is None else _checked_digraphs(digraphs),
        allow_reuse=rules.allow_reuse if reuse is None else reuse,
        distinct_numbers=rules.distinct_numbers if distinct is None else distinct,
        signs=options.get("signs") or rules.signs,
    )


def with_default_signs(options: RuleOptions) -> RuleOptions:
    """The options, with the language's own rule on signs unless they set one.

    A puzzle that was saved without `signs:` must keep its cells, so only a pattern or a new puzzle gets this.
    """
    lang = options.get("lang")
    if not lang or options.get("signs"):
        return options
    return {**options, "signs": profile_of(language_code(lang)).signs}


def with_implied_digraphs(rules: Rules, cells: Iterable[str]) -> Rules:
    """Letters that a grid puts in one cell take one cell everywhere."""
    for letters in cells:
        speller = speller_for(rules)
        if len(speller.cells(letters)) > 1:
            rules = replace(rules, digraphs=_checked_digraphs([*speller.digraphs, letters]))
    return rules


def effective_rules(rules: Rules) -> Rules:
    """The rules as they are reported: with the accents and digraphs that the language implies."""
    speller = speller_for(rules)
    return replace(rules, accents=speller.accents, digraphs=speller.digraphs)


def _checked_digraphs(digraphs: Iterable[str]) -> tuple[str, ...]:
    """Takes a list of digraphs, or one text such as `ll,ch` or `none`."""
    if isinstance(digraphs, str):
        digraphs = [] if digraphs.strip().lower() == "none" else digraphs.replace(",", " ").split()
    checked = tuple(dict.fromkeys(unicodedata.normalize("NFC", digraph.lower()) for digraph in digraphs))
    for digraph in checked:
        if len(graphemes(digraph)) < 2 or not digraph.isalpha():
            raise InputError(message("spelling.not_a_digraph", digraph=digraph))
    return checked
