"""Registers the subcommands, and turns each failure into one message and an exit status."""

import os
import re
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from .._rules import JantrickError
from .audit import audit
from .check import check
from .compare import compare
from .output import ERROR, complain, say, write_in_any_encoding
from .play import play
from .rules import rules
from .simulate import simulate
from .why import why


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


for _command in (why, rules, check, compare, audit, simulate, play):
    # A summary that is given is wrapped in the list of commands, and not cut short.
    app.command(short_help=(_command.__doc__ or "").partition("\n")[0])(_command)


def run(arguments: Sequence[str]) -> int:
    """Runs one command line and gives its exit status."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
    write_in_any_encoding(sys.stdout, sys.stderr)
    try:
        return app(list(arguments) or ["--help"], prog_name="jantrick", standalone_mode=False) or 0
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        hint = f"\nTry '{context.command_path} --help'." if context else ""
        # Typer repeats what was typed, however long.
        complain(re.sub(r"([^'\n]{120})[^'\n]+", r"\1…", error.format_message()) + hint)
    except (JantrickError, ModuleNotFoundError, OSError) as error:
        complain(str(error))
    return ERROR
