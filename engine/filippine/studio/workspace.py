"""All that the server holds for one folder."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from filippine import InputError
from filippine.studio import folder_upgrade, page_messages, unused_pictures
from filippine.studio.downloads import Downloads
from filippine.studio.folder import Folder
from filippine.studio.folder_listing import FolderListing
from filippine.studio.jobs import Jobs
from filippine.studio.json_fields import JsonFields
from filippine.studio.lexicon_cache import LexiconCache, named_list
from filippine.studio.settings import Settings
from filippine_models.puzzle import NamedList


class Workspace:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.settings = Settings(self.folder)
        folder_upgrade.migrate(self.folder, self.settings)
        unused_pictures.remove(self.folder)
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

    def for_page(self, messages: Iterable[str]) -> list[dict[str, object]]:
        return [page_messages.for_page(text, self.folder.root) for text in messages]
