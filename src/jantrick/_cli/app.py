"""Registers the subcommands, and turns each failure into one message and an exit status."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated

import typer

from .._engine.errors import JantrickError
from .common import ERROR, complain, say, write_in_any_encoding


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"jantrick {version('jantrick')}")
        raise typer.Exit


# Plain help, as Rich's boxes would cut the longer choices short at 80 columns.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback()
def _jantrick(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Settle questions about the rules of Jantrick, and play it.

    \b
    Example:
      jantrick why S6 --hand "S6 S8 R1" --trick S7
    """


for _name in ("why", "rules", "check", "compare", "audit", "simulate", "play"):
    if find_spec(f"{__package__}.{_name}"):
        app.command()(getattr(import_module(f".{_name}", __package__), _name))


def run(arguments: Sequence[str]) -> int:
    """Runs one command line and gives its exit status."""
    write_in_any_encoding(sys.stdout, sys.stderr)
    try:
        return app(list(arguments) or ["--help"], prog_name="jantrick", standalone_mode=False) or 0
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f"\nTry '{context.command_path} --help'." if context else ""
        complain(error.format_message() + hint)
    except (JantrickError, ModuleNotFoundError, OSError) as error:
        complain(str(error))
    return ERROR
