"""The `filippine` command and its subcommands."""

import click

from filippine.cli import lists, making, solving, terminal
from filippine.cli.extracting import extract
from filippine_models.errors import FilippineError


@click.group(
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    commands=[
        solving.solve,
        solving.check,
        lists.match,
        lists.repair,
        making.make,
        making.export,
        extract,
        lists.cache,
    ],
)
@click.version_option(package_name="filippine", prog_name="filippine")
def filippine() -> None:
    """Solve, check and make filippines: each row is a word, and one column spells a secret.

    \b
    Examples:
      filippine solve puzzle.txt
      filippine check monday.txt tuesday.txt -d words.txt
      filippine match c..t --lang en
      filippine make "well done" -d clues.csv -o sheet.pdf

    \b
    Exit codes: 0 found or unique, 1 none or several, 2 bad input, 3 out of time.
    """


def run(arguments: list[str]) -> int:
    """Run a command and give its exit code. click's own `main` would turn Ctrl-C and a closed pipe into 1."""
    try:
        with filippine.make_context("filippine", arguments) as context:
            return int(filippine.invoke(context) or 0)
    except click.exceptions.Exit as finished:
        return finished.exit_code
    except click.ClickException as error:
        error.show()
        return terminal.BAD_INPUT
    except FilippineError as error:
        return terminal.fail(error)
    except MemoryError:
        return terminal.fail(FilippineError("out of memory"))
