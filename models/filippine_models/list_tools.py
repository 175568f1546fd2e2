"""What the tools for word lists give back. Field names are the JSON keys."""

from filippine_models.entry import Doubt, Entry, WordList
from filippine_models.frozen import frozen
from filippine_models.reading import Fate
from filippine_models.rules import Rules


@frozen
class Change:
    """A line that repair rewrote."""

    line: int
    before: str
    after: str
    repairs: tuple[str, ...]


@frozen
class Duplicate:
    """A line that holds the same word as an earlier one."""

    line: int
    word: str
    first_line: int


@frozen
class RepairReport:
    source: str
    format: str
    lines: int
    words: int
    encodings: dict[str, int]
    """How many lines were read in each encoding."""
    repaired: int
    repairs: dict[str, int]
    """How many lines took each series of steps."""
    repair_examples: tuple[Change, ...]
    duplicates: int
    duplicate_examples: tuple[Duplicate, ...]
    doubtful: int
    doubts: tuple[Doubt, ...]
    notes: tuple[str, ...]
    backup: str | None = None
    """Where the file that was overwritten is now kept."""


@frozen
class Repaired:
    """A list as clean text, line for line."""

    text: str
    report: RepairReport


@frozen
class Speed:
    """Measured in this process, just now."""

    index_seconds: float
    """Reading, decoding and indexing, and loading the code for the list's format."""
    index_bytes: int
    peak_bytes: int | None
    """The most memory that the whole process had held by then. None on Windows."""
    look_ups_a_second: float | None
    """Each counts the words that fit a row with two given letters. None if there are no words."""


@frozen
class Inspection:
    """How a list was read, and what it holds."""

    source: str
    format: str
    encoding: str
    columns: str
    """As `--columns` takes them."""
    lines: int
    account: dict[Fate, int]
    """How many lines had each fate. They add up to `lines`."""
    words: int
    entries: tuple[Entry, ...]
    """The first few."""
    lengths: dict[int, int]
    """How many words have each number of cells."""
    letters: dict[str, int]
    """How many cells hold each letter, commonest first."""
    doubtful: int
    doubts: tuple[Doubt, ...]
    """The first few."""
    notes: tuple[str, ...]
    speed: Speed
    rules: Rules
    question: str | None = None
    """What must be settled before `make` or `merge` will use the list."""


@frozen
class Merged:
    """Several lists as one. A word has an entry for each of its spellings and clues."""

    text: str
    words: int
    entries: int
    duplicates: int
    """How many entries were left out because they added nothing."""
    has_scores: bool
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules


@frozen
class Difference:
    only_first: tuple[str, ...]
    only_second: tuple[str, ...]
    shared: int
    warnings: tuple[str, ...]
    lists: tuple[WordList, ...]
    rules: Rules


@frozen
class CachedIndex:
    """A file in the cache. `list` and `words` are None if it is damaged. `words` is 0 if it is no list."""

    path: str
    list: str | None
    words: int | None
    bytes: int
