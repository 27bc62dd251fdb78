"""Short runs of a machine."""

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test


def run(machine, examples, *, shrink=False, **changes):
    phases = [Phase.generate, Phase.shrink] if shrink else [Phase.generate]
    chosen = settings(machine.TestCase.settings, max_examples=examples, phases=phases, **changes)
    run_state_machine_as_test(machine, settings=chosen)


def failure(machine, *, match=None, **options):
    """The error with which the machine fails, and all that is printed with it."""
    with pytest.raises(AssertionError, match=match) as caught:
        run(machine, 200, **options)
    return caught.value, "\n".join(caught.value.__notes__)


def record_in(output):
    return output[output.index("# To run this match again") : output.index("# End of the match")]
