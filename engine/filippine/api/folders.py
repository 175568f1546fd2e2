"""Write pages into a folder that may hold other people's files too."""

from collections.abc import Mapping
from pathlib import Path

from filippine.output import history, writer
from filippine.prose import series
from filippine_models.errors import InputError


def write_folder(folder: Path, pages: Mapping[str, str], *, force: bool) -> list[str]:
    """Returns the warnings."""
    try:
        if folder.exists() and not folder.is_dir():
            raise InputError("this is a file, but pages with an index need a folder", str(folder))
        folder.mkdir(exist_ok=True)
        left = sorted(
            path.name
            for path in folder.glob("puzzle-*.html")
            if path.name not in pages and history.is_ours(path)
        )
    except OSError as error:
        raise InputError(f"cannot write: {error.strerror}", error.filename or str(folder)) from None
    kept = writer.write_all({folder / name: text.encode() for name, text in pages.items()}, force=force)
    warnings = [str(each) for each in kept if not each.was_ours]
    if left:
        warnings.append(f"{folder} still holds {series(left)} from before, which the index leaves out")
    return warnings
