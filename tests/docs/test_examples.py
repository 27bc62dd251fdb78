"""Runs the examples of the README and the manual, each page in an empty folder of its own.

`python` blocks run and `pycon` blocks are doctests, in one namespace for the page. In `console`
blocks, each `$ jantrick ...` line runs and must print what follows it; `...` matches anything.
A block with `title="NAME"` is saved as that file. `sh` blocks are not run.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT

BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def run_session(text, namespace, page):
    test = doctest.DocTestParser().get_doctest(text, namespace, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False)
    namespace.update(test.globs)
    assert (failed, bool(tried)) == (0, True)


def run_commands(text):
    for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
        command, _, expected = step.partition("\n")
        words = shlex.split(command)
        assert words[0] == "jantrick", "other commands go in `sh` blocks"
        done = subprocess.run(
            [sys.executable, "-m", *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            stdin=subprocess.DEVNULL,
            encoding="utf-8",
            env=os.environ | {"COLUMNS": "80", "PYTHONUTF8": "1"},
        )
        assert doctest.OutputChecker().check_output(expected, done.stdout, FLAGS), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("examples").symlink_to(ROOT / "examples")
    namespace = {"__name__": "example"}
    for language, title, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        for library in re.findall(r"(?:import |adapters\.)(pyspiel|pettingzoo)", text):
            pytest.importorskip(library)
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif language == "python":
            exec(compile(text, page.name, "exec"), namespace)
        elif language == "pycon":
            run_session(text, namespace, page)
        elif language == "console":
            run_commands(text)
