"""Write pages into a folder that may hold other people's files too, and pages from earlier runs."""

from collections.abc import Callable, Mapping
from pathlib import Path

from filippine.atomic import os_errors_as
from filippine.messages import message
from filippine.output import history, writer
from filippine_models.errors import InputError


def write_site(
    folder: Path, files: Mapping[str, bytes], *, must_go: Callable[[bytes], bool], force: bool
) -> list[str]:
    """Returns the warnings.

    A page that has left the index stays, so that links to it work, unless its content `must_go`. Even then,
    only a page that is just as we wrote it is moved away.
    """
    with os_errors_as("common.cannot_write", folder):
        if folder.exists() and not folder.is_dir():
            raise InputError(message("output.not_a_folder"), str(folder))
        folder.mkdir(exist_ok=True)
    backups = writer.write_all({folder / name: data for name, data in files.items()}, force=force)
    warnings: list[str] = [backup.note for backup in backups if not backup.was_ours]
    unlinked = []
    for page in sorted(folder.glob("*.html")):
        if page.name in files:
            continue
        is_ours = page.name.startswith("puzzle-") and history.is_ours(page)
        if not must_go(_content(page)):
            unlinked += [page.name] if is_ours else []
        elif is_ours:
            warnings.append(
                message("output.page_withdrawn", page=str(page), copy=str(writer.withdraw(page).copy))
            )
        else:
            warnings.append(message("output.page_holds_answers", page=str(page)))
    if unlinked:
        warnings.append(message("output.pages_left", folder=str(folder), pages=unlinked))
    return warnings


def _content(page: Path) -> bytes:
    """Nothing for what cannot be read, which a web server could not show either."""
    try:
        return page.read_bytes() if page.is_file() else b""
    except OSError:
        return b""
