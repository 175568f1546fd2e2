"""The one family of errors that Filippine raises."""


class FilippineError(Exception):
    """The base of every error that Filippine raises on purpose."""


class InputError(FilippineError):
    """A puzzle, a word list or an option that cannot be used as it is."""

    def __init__(
        self,
        cause: str,
        source: str | None = None,
        line: int | None = None,
        later: tuple["InputError", ...] = (),
    ) -> None:
        super().__init__(cause, source, line)
        self.cause = cause
        self.source = source
        self.line = line
        self._later = later

    @property
    def errors(self) -> tuple["InputError", ...]:
        """This error, and any that were found on later lines of the same puzzle."""
        return (self, *self._later)

    def __str__(self) -> str:
        if self.source is None:
            return self.cause
        place = self.source if self.line is None else f"{self.source}, line {self.line}"
        return f"{place}: {self.cause}"


class MissingExtraError(FilippineError):
    """The feature needs an optional dependency that is not installed."""


class OutOfTimeError(FilippineError):
    """The time limit passed before there was anything to return."""

    letters_left: tuple[str, ...] = ()
    """As in `MadePuzzle`."""


class ImpossibleError(FilippineError):
    """The input is sound, but what was asked of it does not exist."""

    letters_left: tuple[str, ...] = ()
    """As in `MadePuzzle`."""
