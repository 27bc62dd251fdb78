"""The types as a user's checker sees them."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKERS = {
    "mypy": ["mypy", "--strict"],
    "pyright": ["pyright", "--pythonpath", sys.executable],
}


@pytest.mark.parametrize("checker", CHECKERS)
def test_just_the_wrong_lines_are_faulted(checker, tmp_path):
    if checker == "pyright" and not shutil.which("node"):
        pytest.skip("pyright needs Node, which is not on PATH")
    client = Path(shutil.copy(Path(__file__).with_name("client.py"), tmp_path))
    command = [sys.executable, "-m", *CHECKERS[checker], client.name]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    faulted = {int(line) for line in re.findall(r"client\.py:(\d+):(?:\d+ -)? error", report)}
    lines = client.read_text().splitlines()
    assert faulted == {n for n, line in enumerate(lines, 1) if line.endswith("# wrong")}, report
