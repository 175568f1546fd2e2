"""`filippine scan`."""

import click

import filippine
from filippine.cli import exporting, options, terminal
from filippine.cli.progress import bar


@click.command()
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True)
@click.option("--lang", metavar="CODE", help="The puzzle's language, which is written in its text.")
@click.option("-o", "--output", metavar="FILE", help="Where to write. [default: standard output]")
@exporting.force
@options.as_json
def scan(pictures: tuple[str, ...], lang: str | None, output: str | None, force: bool, as_json: bool) -> int:
    """Read a puzzle from a photo, a scan or a PDF. Several pictures are parts of one puzzle.

    What may be misread is marked "# unsure:". Check it against the picture, and delete that line.

    \b
    Examples:
      filippine scan saturday.jpg --lang nl -o saturday.txt
      filippine scan grid.heic clues.heic
    """
    output = None if output == "-" else output
    with bar.during("Scanning"):
        result = filippine.scan(pictures, output, lang=lang, force=force)
    if as_json:
        terminal.show_json(result)
    elif output is None:
        terminal.show_text(result.text)
    terminal.warn([*result.warnings, *(map(str, result.puzzle.origin.doubts) if output else ())])
    rows = result.puzzle.rows
    counts = {"row": len(rows), "clue": sum(bool(row.clue) for row in rows), "doubt": len(result.doubts)}
    summary = terminal.series(terminal.counted(count, noun) for noun, count in counts.items())
    terminal.tell(f"Wrote {output}: {summary}" if output else f"Read {summary}")
    return terminal.FOUND
