"""Short runs of a machine."""

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test


def run(machine, examples, *, shrink=False, **changes):
    phases = [Phase.generate, Phase.shrink] if shrink else [Phase.generate]
    chosen = settings(machine.TestCase.settings, max_examples=examples, phases=phases, **changes)
    run_state_machine_as_test(machine, settings=chosen)


def failure(machine, *, match=None, **options):
    """The error with which the machine fails, and the record that it prints."""
    with pytest.raises(AssertionError, match=match) as caught:
        run(machine, 200, **options)
    notes = "\n".join(caught.value.__notes__)
    return caught.value, notes[notes.index("# To run this match again") :]
