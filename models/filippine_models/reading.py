"""How word lists are read, and the table of their formats.

The table stands here, so that the command line and the studio can name the formats without loading any.
"""

from typing import TYPE_CHECKING, Literal, NamedTuple

from filippine_models.frozen import frozen

FormatStep = Literal["unpack", "decode", "propose", "fallback"]
"""When a format is tried, and what its module has:

unpack    first, since its entries are not the file's lines: `unpack(Content, Reading, PuzzleReader)`
decode    while the bytes are decoded, since it decides their encoding. `ListReader` calls these by name
propose   on a sample of the decoded lines: `propose(Proposer) -> Iterator[Proposal]`
fallback  the same, unless a table has proved conclusive
"""


class FormatEntry(NamedTuple):
    module: str
    """Within the package `reading.formats`, if it starts with a dot."""
    step: FormatStep
    names: tuple[str, ...]
    """The values of the option `format` under which it is tried. Without the option, all formats are."""


LIST_FORMATS = (
    FormatEntry(".plain", "propose", ("plain",)),
    FormatEntry(".anki", "propose", ("anki",)),
    FormatEntry(".named_fields", "propose", ("alternating",)),
    FormatEntry(".delimited", "propose", ("table", "tabs", "semicolons", "commas", "bars", "scored")),
    FormatEntry(".numbered", "propose", ("numbered",)),
    FormatEntry(".scored", "fallback", ("scored",)),
    FormatEntry(".pairs", "fallback", ("pairs",)),
    FormatEntry(".spaced", "fallback", ("spaced", "table", "scored")),
    FormatEntry(".alternating", "fallback", ("alternating",)),
    FormatEntry(".words", "propose", ("words",)),
    FormatEntry(".cards", "propose", ("cards",)),
    FormatEntry(".puzzles", "unpack", ("puzzle",)),
    FormatEntry(".json", "unpack", ("json",)),
    FormatEntry(".hunspell", "decode", ("hunspell",)),
    FormatEntry("filippine.decoding.hexlines", "decode", ("hex",)),
)
"""Of two with equal evidence, the earlier wins."""

FORMAT_NAMES = tuple(dict.fromkeys(name for format in LIST_FORMATS for name in format.names))

# A type checker cannot read the table, so the names are checked when a list is opened.
if TYPE_CHECKING:
    ListFormat = str
else:
    ListFormat = Literal[FORMAT_NAMES]

Fate = Literal[
    "entry", "duplicate", "header", "title", "doubt", "continuation", "comment", "left out", "markup", "empty"
]
"""What became of a line. A continuation belongs to the entry on another line, and markup holds no text of the
list's own. A line is left out if the list itself says that it is no word, or if it scores too little."""

ScoreRule = Literal["highest", "sum", "first"]
"""Which score a word gets when lists are merged."""


@frozen
class Reading:
    """How to read a file. `None` means: work it out from the content."""

    encoding: str | None = None
    repair: bool = True
    damaged_every: tuple[int, ...] = ()
    format: ListFormat | None = None
    min_score: float | None = None
    columns: tuple[str, ...] = ()
    """For each column of a table: `word`, `clue`, `score`, or `-` for none of these."""
    sheet: str | None = None
    """The name or number of a workbook's sheet, or the key of a list in JSON."""
    excluding: bool = False
    """Whether the list names words to leave out."""
    stems: bool = False
    """Whether a Hunspell dictionary is read without its inflections."""
