"""What several tools have to say about a list."""

from collections.abc import Collection, Iterator

from filippine.lexicon import doubts
from filippine.lexicon.merged_index import MergedIndex
from filippine.messages import about_doubt, message


def about_whole_lists(index: MergedIndex) -> Iterator[str]:
    """For a result that rests on every word, so that every doubt counts."""
    yield from index.warnings
    for listed in (*index.lists, *index.excluded):
        # Inflections are missing only at the user's wish, or with a warning of their own.
        for cause in not_formed({"compounds"}.intersection(listed.summary["not_formed"])):
            yield message("common.in_file", source=listed.name, cause=cause)
    yield from doubts.capped(map(about_doubt, index.doubts()))


def not_formed(kinds: Collection[str]) -> Iterator[str]:
    """The kinds of word that a Hunspell dictionary allows, but that were not read from it."""
    if "inflections" in kinds:
        yield message("list_tools.no_inflections")
    if "compounds" in kinds:
        yield message("list_tools.no_compounds")
