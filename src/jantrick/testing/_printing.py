"""What a failure prints, and finding its record again in a test run's output."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from hypothesis import currently_in_test_context

import jantrick as jt

_START, _END = "# To run this match again", "# End of the match"
_SEED_LINE = re.compile(r"^\s*# seed: (\d{1,78})\s*$", re.MULTILINE)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_PYTEST_MARGIN = re.compile(r"^[ \t]*E(?= |$)")


def _print_repr(value: object, printer: Any, cycle: bool) -> None:
    printer.text(repr(value))


def _print_state(state: jt.State, printer: Any, cycle: bool) -> None:
    """As the call that makes it again."""
    if not currently_in_test_context():  # IPython calls this too, and must not show the deal
        printer.text(repr(state))
        return
    with printer.group(4, 'jt.read_record("""', f'""", seed={state.seed})'):
        for line in jt.write_record(state).splitlines():
            printer.break_()
            printer.text(line)


def register_printers() -> None:
    """Left alone, Hypothesis prints the private fields of an attrs class."""
    for kind in (jt.Card, jt.CardSet, jt.View):
        setattr(kind, "_repr_pretty_", _print_repr)  # noqa: B010
    for kind in get_args(jt.State):
        setattr(kind, "_repr_pretty_", _print_state)  # noqa: B010


def report_of(state: jt.State, machine: str, *, with_seed: bool) -> str:
    seed = f"# seed: {state.seed}\n" if with_seed else ""
    record = jt.write_record(state)
    return f"\n{_START}, pass these lines to {machine}.replay:\n{record}{seed}{_END}"


def seed_in(record: str) -> int | None:
    line = _SEED_LINE.search(record)
    return int(line[1]) if line else None


def record_in(output: str) -> str:
    """The lines between the marks. What comes before is blanked, to keep an error's place right."""
    plain = _COLOUR.sub("", output)
    lines = [_PYTEST_MARGIN.sub(lambda e: " " * len(e[0]), line) for line in plain.splitlines()]
    spans = list(_spans(lines))
    # Compared by their words, because on a CI server pytest prints each failure twice.
    if (count := len({tuple(" ".join(lines[span]).split()) for span in spans})) > 1:
        raise jt.InvalidValue(f"record holds the output of {count} failures: pass one at a time")
    return "\n".join([""] * spans[0].start + lines[spans[0]])


def _spans(lines: list[str]) -> Iterator[slice]:
    """Where the records are. Either mark may have been left out of a paste."""
    start, ended = 0, False
    for index, line in enumerate(map(str.strip, lines)):
        if line.startswith(_START):
            start, ended = index + 1, False
        elif line == _END:
            yield slice(start, index)
            start, ended = index + 1, True
    if not ended:
        yield slice(start, None)
