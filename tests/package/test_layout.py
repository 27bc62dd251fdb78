"""What import-linter can't see."""

import re

from tests.helpers import ROOT

SOURCE = ROOT / "src" / "jantrick"


def test_only_the_engine_and_the_perspective_see_the_inside_of_a_state():
    seeing = {
        path.relative_to(SOURCE).parts[0]
        for path in SOURCE.rglob("*.py")
        if re.search(r"\._core\b|\bcore_of\b", path.read_text(encoding="utf-8"))
    }
    assert seeing == {"_engine", "_perspective"}


def test_no_tool_reads_a_private_attribute_of_the_cores_values():
    core = {"_words", "_rules", "_engine", "_perspective", "_formats", "svg", "_support.py"}
    private = r"(?<!self)\._(bit|mask|index|options|phase|earlier|opening|pending)\b"
    seeing = {
        path.relative_to(SOURCE).parts[0]
        for path in SOURCE.rglob("*.py")
        if re.search(private, path.read_text(encoding="utf-8"))
    }
    assert "_rules" in seeing
    assert seeing <= core
