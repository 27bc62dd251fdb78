"""Registers the subcommands, and turns each failure into one message and an exit status."""

import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import typer
from typer.main import get_command

from .. import JantrickError
from .._support import fold, one_line
from .audit import audit
from .check import check
from .claims import bounds, find, prove
from .compare import compare
from .output import (
    CLOSED_PIPE,
    ERROR,
    INTERRUPTED,
    complain,
    print_text,
    stop_diverting_prints,
    write_in_any_encoding,
)
from .play import play
from .processes import Signalled
from .review import review
from .rules import rules
from .sentences import words
from .simulate import simulate
from .why import why


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print_text(f"jantrick {version('jantrick')}")
        raise typer.Exit


# Plain help, as Rich's boxes would cut the longer choices short at 80 columns.
app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": fold},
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


for _command in (why, rules, check, review, compare, prove, find, bounds, audit, simulate, play):
    # A summary that is given is wrapped in the list of commands, and not cut short.
    app.command(short_help=(_command.__doc__ or "").partition("\n")[0])(_command)


def run(arguments: Sequence[str]) -> int:
    """Runs one command line and gives its exit status."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
    write_in_any_encoding(sys.stdout, sys.stderr)
    try:
        status = _answer(list(arguments) or ["--help"])
        sys.stdout.flush()
    except BrokenPipeError:
        status = CLOSED_PIPE
    except OSError as error:
        status = ERROR
        with suppress(OSError):  # it may be standard error that can't be written
            complain(str(error))
    _drop_unwritable_output()
    return status


def _answer(arguments: list[str]) -> int:
    """Not by calling `app`, which would end a closed pipe with the status for "no"."""
    command, chosen = get_command(app), {"lang": "en"}
    try:
        with command.make_context("jantrick", arguments, obj=chosen) as context:
            command.invoke(context)
    except typer.Exit as stop:
        return stop.exit_code
    except (typer.Abort, KeyboardInterrupt):
        return INTERRUPTED
    except typer.TyperException as error:
        complain(_misuse(error))
    except JantrickError as error:
        complain(error.message(chosen["lang"]), chosen["lang"])
    except ModuleNotFoundError as error:
        complain(str(error))
    except Signalled:
        raise
    except SystemExit:  # from a user's function, here or in a worker
        complain(words.say(chosen["lang"], "reading.exited"), chosen["lang"])
    else:
        return 0
    finally:
        stop_diverting_prints()
    return ERROR


def _misuse(error: typer.TyperException) -> str:
    context = getattr(error, "ctx", None)
    hint = f"\nTry '{context.command_path} --help'." if context else ""
    # Typer repeats what was typed, however long.
    return re.sub(r"([^']{120})[^']+", r"\1…", one_line(error.format_message())) + hint


def _drop_unwritable_output() -> None:
    """Python would try to write it again as it exits, and then change the status to 120."""
    for stream in sys.stdout, sys.stderr:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
