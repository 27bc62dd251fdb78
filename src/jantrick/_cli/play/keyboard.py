"""The lines that a player types, here or in a shell, and the commands that they name."""

import io
import re
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress

from ..options import keyword
from ..sentences import words

COMMANDS = ("hint", "undo", "score", "rules", "save", "quit", "help")
LINE_LIMIT = 2**16


class LineTooLong(Exception):
    """The line may have no end, so there is no going on to the next."""


def shell_line(command: Sequence[str]) -> str:
    """The command as this system's shell takes it. Single quotes mean nothing to cmd.exe."""
    if sys.platform != "win32":
        return shlex.join(command)
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in command)


def open_keyboard() -> None:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if sys.stdin.isatty():
        with suppress(ImportError):
            import readline  # noqa: F401 - gives `input` its arrow keys


def read_line(prompt: str) -> str:
    """As `input`, which would take a line of any length from a pipe."""
    if sys.stdin.isatty():
        return input(prompt).strip()
    print(prompt, end="", flush=True)
    line = sys.stdin.readline(LINE_LIMIT + 1)
    if not line:
        raise EOFError
    if len(line.removesuffix("\n")) > LINE_LIMIT:
        raise LineTooLong
    return line.strip()


def command_in(line: str) -> tuple[str | None, str]:
    """The command that the first word names in any language, if it does, and the rest."""
    first = line.split()[0] if line else ""
    rest = line.removeprefix(first).strip()
    for command in (*COMMANDS, "review"):
        spellings = " ".join(words.translations(f"terminal.typed.{command}").values())
        if keyword(first) in keyword(spellings).split():
            return command, rest
    return None, rest
