"""Hunspell's own method, plainly: take affixes off a word and see if a stem is left.

Flags are single letters. `!` forbids, `?` needs an affix, `^` is a circumfix and `_` is only for compounds.
"""

import re
from typing import NamedTuple

SETTINGS = ["SET UTF-8", "FORBIDDENWORD !", "NEEDAFFIX ?", "CIRCUMFIX ^", "ONLYINCOMPOUND _"]


class Affix(NamedTuple):
    kind: str
    flag: str
    crosses: bool
    strip: str
    add: str
    then: str
    condition: str


class Dictionary(NamedTuple):
    stems: list[tuple[str, str]]
    affixes: list[Affix]
    full_strip: bool

    def dic(self):
        return [str(len(self.stems)), *(f"{stem}/{flags}".rstrip("/") for stem, flags in self.stems)]

    def aff(self):
        lines = [*SETTINGS, *["FULLSTRIP"] * self.full_strip]
        for kind, flag, crosses, strip, add, then, condition in self.affixes:
            added = f"{add or 0}/{then}".rstrip("/")
            lines += [f"{kind} {flag} {'NY'[crosses]} 1", f"{kind} {flag} {strip or 0} {added} {condition}"]
        return lines

    def accepts(self, word):
        for flags in self._homonyms(word):
            if "!" in flags:
                return False
            if not set(flags) & set("?_"):
                return True
        found = [flags for flags in self._stems_behind(word) if "_" not in flags]
        return bool(found) and not any("!" in flags for flags in found)

    def _stems_behind(self, word):
        yield from self._behind_suffixes(word, None)
        for prefix, rest in self._taken_off("PFX", word):
            if not set(prefix.then) & set("?^_"):
                yield from (flags for flags in self._homonyms(rest) if prefix.flag in flags)
            if prefix.crosses:
                yield from self._behind_suffixes(rest, prefix)

    def _behind_suffixes(self, word, prefix):
        for last, rest in self._taken_off("SFX", word):
            if prefix and not last.crosses:
                continue
            is_unfinished = "?" in last.then and (not prefix or "?" in prefix.then)
            if not is_unfinished and not (prefix and "_" in prefix.then):
                yield from self._taking(rest, last, prefix)
            for first, stem in self._taken_off("SFX", rest):
                if last.flag in first.then:
                    yield from self._taking(
                        stem, first, None if prefix and prefix.flag in last.then else prefix
                    )

    def _taking(self, stem, suffix, prefix):
        from_prefix = prefix.then if prefix else ""
        if "_" in suffix.then or ("^" in suffix.then) != ("^" in from_prefix):
            return
        for flags in self._homonyms(stem):
            if suffix.flag in flags + from_prefix and (
                not prefix or (suffix.crosses and prefix.flag in flags + suffix.then)
            ):
                yield flags

    def _taken_off(self, kind, word):
        for affix in self.affixes:
            if affix.kind != kind or len(word) + self.full_strip <= len(affix.add):
                continue
            if kind == "SFX" and word.endswith(affix.add):
                rest = word.removesuffix(affix.add) + affix.strip
                if re.search(f"{affix.condition}$", rest):
                    yield affix, rest
            elif kind == "PFX" and word.startswith(affix.add):
                rest = affix.strip + word.removeprefix(affix.add)
                if re.match(affix.condition, rest):
                    yield affix, rest

    def _homonyms(self, word):
        return [flags for stem, flags in self.stems if stem == word]
