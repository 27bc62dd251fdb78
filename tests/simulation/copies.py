"""A copy of the package to change, and a new interpreter to run it in."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import jantrick as jt
from tests.helpers import ROOT


def copy_package(folder):
    skip = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(Path(jt.__file__).parent, folder / "jantrick", ignore=skip)


def change(package, file, old, new):
    text = (package / file).read_text("utf-8")
    assert text.count(old) == 1
    (package / file).write_text(text.replace(old, new), "utf-8")


def run(package, program, status=0, **settings):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    done = subprocess.run(
        [sys.executable, "-c", program],
        cwd=package.parent,
        env=kept | {"PYTHONPATH": str(ROOT)} | settings,
        capture_output=True,
        text=True,
    )
    assert done.returncode == status, done.stderr
    return done
