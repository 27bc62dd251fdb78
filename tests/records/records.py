"""Sample records, for the tests of everything that reads one."""

import re

from tests.helpers import ROOT

SAMPLES = ROOT / "tests/records/samples/records"


def sample(name):
    return (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")


def without(keys, text):
    """The record without the lines that start with one of these keys, given as "hand|pass"."""
    return re.sub(rf"(?m)^({keys})\b.*\n", "", text)


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)
