"""Runs `jantrick play` on typed lines."""

import sys
from types import SimpleNamespace

import pytest

from tests.cli.running import run


def end_of_input():
    raise EOFError


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Plays in an empty folder. Each answer is a line, or a function that may return one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")

    def session(options, answers=(), status=0, terminal=False):
        lines = (each() if callable(each) else each for each in answers)

        def readline(limit=None):
            return next((f"{line}\n"[:limit] for line in lines if line is not None), "")

        keyboard = SimpleNamespace(readline=readline, isatty=lambda: terminal)
        monkeypatch.setattr(sys, "stdin", keyboard)
        # At a terminal, Python's own reads the real keyboard.
        monkeypatch.setattr("builtins.input", lambda prompt: readline() or end_of_input())
        assert run(["play", *options]) == status
        return "".join(capsys.readouterr())

    return session
