"""Pupils must learn to spell a vocabulary list, so its accents stay unless the teacher chooses otherwise."""

from collections.abc import Sequence
from dataclasses import replace

from filippine.compose.words.sampler import is_picked_by_hand
from filippine.inputs.word_lists import loader_of, required_index
from filippine.reading.sources import is_built_in
from filippine.spelling.speller import speller_for, without_accents
from filippine.studio.lexicon_cache import LexiconCache, ListChoice
from filippine_models.rules import Rules


def word_that_loses_its_accent(
    lexicons: LexiconCache, choices: Sequence[ListChoice], lang: str | None
) -> str | None:
    """The first of the user's own short lists that the language would spell without one."""
    own = [choice for choice in choices if not is_built_in(choice.name)]
    if not (own and lang):
        return None
    rules = Rules(lang=lang)
    usual, keeping = speller_for(rules), speller_for(replace(rules, accents="keep"))
    short_lists = filter(is_picked_by_hand, required_index(loader_of(lexicons.of(own)), rules).lists)
    words = (listed.word(number) for listed in short_lists for number in listed.numbers())
    accented = (word for word in words if without_accents(word) != word)
    return next((word for word in accented if usual.cells(word) != keeping.cells(word)), None)
