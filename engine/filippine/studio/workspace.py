"""All that the server holds for one folder."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from filippine import InputError
from filippine.studio import migration
from filippine.studio.downloads import Downloads
from filippine.studio.folder import Folder
from filippine.studio.folder_listing import FolderListing
from filippine.studio.jobs import Jobs
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import LexiconCache, named_list
from filippine.studio.settings import Settings
from filippine_models.puzzle import NamedList

# The library's messages may end in advice for the command line, where the page has controls of its own.
_COMMAND_LINE_ADVICE = re.compile(
    r"""(?P<quoted>"[^"]*")|[;:.] [^;:."]*(?<= )(?:--[a-z]|-d\b|`filippine )(?:(?!, and )[^;."])*"""
)
_PLACE_IN_THE_PUZZLE = re.compile(r"^<puzzle>(, line \d+)?: ")


class Workspace:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.settings = Settings(self.folder)
        migration.migrate(self.folder, self.settings)
        self.listing = FolderListing(self.folder, self.settings)
        self.lexicons = LexiconCache(self.folder)
        self.downloads = Downloads()
        self.jobs = Jobs()

    def last_lists(self) -> tuple[NamedList, ...]:
        """Those that were used last and are still there, read as they were then."""
        with suppress(InputError):
            names = JsonFields(self.settings.get("folder", "last")).list_of("lists", str)
            readings = self.settings.section("lists")
            present = filter(self.lexicons.has, names)
            return tuple(named_list(JsonFields({**readings.get(name, {}), "name": name})) for name in present)
        return ()

    def short_name(self, text: str) -> str:
        return text.replace(f"{self.folder.root}{os.sep}", "")

    def in_own_terms(self, messages: Iterable[object]) -> list[str]:
        """The library's errors and warnings, for someone who sees only the page."""
        texts = (self.short_name(str(message)) for message in messages)
        return [_COMMAND_LINE_ADVICE.sub(r"\g<quoted>", _PLACE_IN_THE_PUZZLE.sub("", text)) for text in texts]
