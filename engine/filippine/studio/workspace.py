"""All that the server holds for one folder."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from filippine.studio.catalogue import Catalogue
from filippine.studio.folder import Folder
from filippine.studio.jobs import Jobs
from filippine.studio.lists import Lexicons
from filippine.studio.memory import Memory
from filippine.studio.outputs import Outputs

# The library's messages may end in advice for the command line, where the page has controls of its own.
_COMMAND_LINE_ADVICE = re.compile(
    r"""(?P<quoted>"[^"]*")|[;:.] [^;:."]*(?<= )(?:--[a-z]|-d\b|`filippine )(?:(?!, and )[^;."])*"""
)
_PLACE_IN_THE_PUZZLE = re.compile(r"^<puzzle>(, line \d+)?: ")


class Workspace:
    def __init__(self, root: Path) -> None:
        self.folder = Folder(root)
        self.memory = Memory(self.folder)
        self.catalogue = Catalogue(self.folder, self.memory)
        self.lexicons = Lexicons(self.folder)
        self.outputs = Outputs()
        self.jobs = Jobs()

    def short_name(self, text: str) -> str:
        return text.replace(f"{self.folder.root}{os.sep}", "")

    def in_own_terms(self, messages: Iterable[object]) -> list[str]:
        """The library's errors and warnings, for someone who sees only the page."""
        texts = (self.short_name(str(message)) for message in messages)
        return [_COMMAND_LINE_ADVICE.sub(r"\g<quoted>", _PLACE_IN_THE_PUZZLE.sub("", text)) for text in texts]
