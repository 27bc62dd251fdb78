"""Readable failures. Left alone, Hypothesis prints the private fields of an attrs class."""

from contextlib import suppress
from typing import Any, get_args

import jantrick as jt


def _print_repr(value: object, printer: Any, cycle: bool) -> None:
    printer.text(repr(value))


def _print_state(state: jt.State, printer: Any, cycle: bool) -> None:
    """As the call that makes it again."""
    with printer.group(4, 'jt.read_record("""', f'""", seed={state.seed})'):
        for line in jt.write_record(state).splitlines():
            printer.break_()
            printer.text(line)


def register_printers() -> None:
    # The hook is not Hypothesis's public API, and the kit works without it.
    with suppress(ImportError):
        from hypothesis.vendor.pretty import for_type_by_name

        for kind in (jt.Card, jt.CardSet, jt.View):
            for_type_by_name(kind.__module__, kind.__name__, _print_repr)
        for kind in get_args(jt.State):
            for_type_by_name(kind.__module__, kind.__name__, _print_state)
