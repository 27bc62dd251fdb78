"""The `jantrick` command: a module or folder for each subcommand."""

from .app import run

__all__ = ["run"]
