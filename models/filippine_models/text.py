"""Content that is handed over as it is."""

from filippine_models.frozen import frozen


@frozen
class Text:
    """The content of a puzzle or a word list, which is never taken for a path.

    Bytes are decoded as a file's are. `name` stands in messages and results, and its suffix can suggest a
    list's format; nothing is read from a file of that name.
    """

    content: str | bytes
    name: str | None = None
