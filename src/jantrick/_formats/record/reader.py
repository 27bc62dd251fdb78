"""A text record, played through the rules."""

from collections.abc import Iterable, Iterator
from typing import SupportsIndex

from attrs import evolve

from ..._engine import State, apply, as_seed, dealing, position
from ..._old import ChooseLeader, Deal, IllegalMove, Reading, Rules, as_rules
from ..errors import FormatError
from .deals import Step
from .faults import seat_order_fault
from .parser import parse
from .stepping import rules_of, steps
from .written import Record


def read_record(
    data: str | bytes, *, rules: Rules | None = None, seed: SupportsIndex | None = None
) -> State:
    """The state at the end of notes or a spreadsheet of tricks, each move of which is checked.

    Args:
        data: The record, at most 1 MB. Bytes may be UTF-8, UTF-16, UTF-32, Shift-JIS or Latin-1.
        rules: Overrides the record's header.
        seed: Gives the deals and draws that follow the record. With the match's own seed, the
            result equals the state that was written. A position has no seed, and takes none.

    Raises:
        FormatError: The first fault, with its line, its column and the last good state.
    """
    given = None if rules is None else as_rules(rules)
    number = None if seed is None else as_seed(seed)
    record = parse(data)
    rules = rules_of(record, given)
    try:
        return _last_state(record, rules, number)
    except FormatError as fault:
        if (
            record.by_seat is None
            and record.checks_order
            and _opens(evolve(record, by_seat=True), rules)
        ):
            raise seat_order_fault(fault) from None
        raise


def _opens(record: Record, rules: Rules) -> bool:
    try:
        _last_state(record, rules, None)
    except FormatError:
        return False
    return True


def _last_state(record: Record, rules: Rules, seed: int | None) -> State:
    states: list[State] = []
    try:
        states += states_along(record, rules, steps(record, Reading(rules)), seed)
    except FormatError as fault:
        fault.state = states[-1] if states else None
        raise
    return states[-1]


def states_along(
    record: Record, rules: Rules, moves: Iterable[Step], seed: int | None = None
) -> Iterator[State]:
    """The first state, then the state after each move."""
    moves = iter(moves)
    if record.opening is None:
        state = dealing(rules, seed)
    else:
        deal, lead = next(moves).move, next(moves).move
        assert isinstance(deal, Deal)
        assert isinstance(lead, ChooseLeader)
        state = position(deal.hands, leader=lead.seat, broken=record.opening, rules=rules)
    yield state
    for step in moves:
        try:
            state = apply(state, step.move)
        except IllegalMove as error:
            raise step.refused(error.refusal) from None
        yield state
