"""`filippine studio`."""

from contextlib import nullcontext, suppress
from importlib.util import find_spec
from pathlib import Path

import click

from filippine.cli import terminal
from filippine.messages import message
from filippine_models.errors import MissingExtraError


@click.command()
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--port", type=click.IntRange(0, 65535), help="8750 unless that is busy. 0 takes any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def studio(folder: Path, port: int | None, no_browser: bool) -> int:
    """Make, check and solve filippines in a browser.

    Puzzles and word lists are kept in FOLDER, by default the current one. Nothing leaves this machine.

    \b
    Examples:
      filippine studio
      filippine studio puzzles --port 9000 --no-browser
    """
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise MissingExtraError(message("common.needs_extra", feature=message("studio.name"), extra="studio"))
    from filippine.studio.server import Server

    server = Server(folder, port)
    # Ctrl-C is the way to end it, and so no failure.
    with suppress(KeyboardInterrupt):
        print(server.address, flush=True)
        terminal.tell(f"The studio keeps its puzzles in {folder.resolve()}. Ctrl-C stops it.")
        if not no_browser:
            terminal.tell("If your browser does not show it, open the address above.")
        with nullcontext() if no_browser else server.opened_in_browser():
            server.run()
    return terminal.FOUND
