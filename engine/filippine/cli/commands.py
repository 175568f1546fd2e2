"""The `filippine` command and its subcommands."""

from importlib import import_module

import click

from filippine import __version__
from filippine.cli import terminal
from filippine_models.errors import FilippineError

_MODULE_OF_COMMAND = {
    "studio": "studio",
    "solve": "solving",
    "check": "solving",
    "guess": "guessing",
    "scan": "scanning",
    "match": "lists",
    "make": "making",
    "secrets": "secrets",
    "export": "exporting",
    "inspect": "list_tools",
    "repair": "lists",
    "merge": "list_tools",
    "diff": "list_tools",
    "benchmark": "benchmarking",
    "extract": "extracting",
    "cache": "lists",
}


class _Commands(click.Group):
    """Imports only the command that is run, since start-up is most of a warm run."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF_COMMAND)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return command_named(cmd_name)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _MODULE_OF_COMMAND:
            # click suggests the nearest name from among the commands that it holds.
            self.commands = {name: command for name in _MODULE_OF_COMMAND if (command := command_named(name))}
        return super().resolve_command(ctx, args)


def command_named(name: str) -> click.Command | None:
    if name not in _MODULE_OF_COMMAND:
        return None
    command: click.Command = getattr(import_module(f"filippine.cli.{_MODULE_OF_COMMAND[name]}"), name)
    return command


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="filippine")
def filippine() -> None:
    """Solve, check and make filippines: each row is a word, and one column spells a secret.

    \b
    Examples:
      filippine solve puzzle.txt
      filippine check monday.txt tuesday.txt -d words.txt
      filippine guess saturday.txt --lang nl --model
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
