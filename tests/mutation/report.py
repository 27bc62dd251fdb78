"""Sums up a mutmut run by package, and fails unless it meets the bar of docs/assurance.md."""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from mutmut.mutation.diff_apply import get_diff_for_mutant
from mutmut.stats import status_by_exit_code

CAUGHT = ("killed", "timeout", "segfault")
STRICT = ("_rules", "_engine")  # where no mutant may survive unlisted
LISTED = Path(__file__).with_name("equivalent.txt").read_text(encoding="utf-8").splitlines()


def describe(name, meta):
    """The function and its changed text. Unlike mutmut's number, this outlasts edits nearby."""
    source = meta.relative_to("mutants").with_suffix("")
    diff = get_diff_for_mutant(name, path=source).splitlines()[2:]
    added, removed = ([line[1:].strip() for line in diff if line[0] == sign] for sign in "+-")
    function = re.sub(r"^x_|^xǁ|__mutmut_\d+$", "", name.rpartition(".")[2]).replace("ǁ", ".")
    return f"{source.stem}.{function}: {' '.join(added) or 'without ' + ' '.join(removed)}"


def passes(package):
    counts = Counter()
    for meta in sorted(Path("mutants/src/jantrick", package).rglob("*.meta")):
        for name, code in json.loads(meta.read_text("utf-8"))["exit_code_by_key"].items():
            if code is None:
                counts["not run"] += 1
            elif status_by_exit_code[code] in CAUGHT:
                counts["killed"] += 1
            elif (change := describe(name, meta)) in LISTED:
                counts["equivalent"] += 1
            else:
                counts["survived"] += 1
                print(change)
    share = counts["killed"] / (counts.total() or 1)
    print(f"== {package}: {counts.total()} mutants, {dict(counts)}, {share:.1%} killed")
    return share >= 0.95 and not (package in STRICT and counts["survived"] + counts["not run"])


if __name__ == "__main__":
    sys.exit(not all(list(map(passes, [*STRICT, "_perspective", "_formats"]))))
