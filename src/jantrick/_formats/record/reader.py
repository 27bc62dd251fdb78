"""A text record, played through the rules."""

from collections.abc import Iterable, Iterator
from typing import SupportsIndex

from ..._engine import State, apply, as_seed, dealing, position
from ..._rules import ChooseLeader, Deal, IllegalMove, Rules, as_rules, judge_trick
from ..errors import FormatError
from .parser import Record, parse
from .stepping import Step, rules_of, steps


def read_record(
    data: str | bytes, *, rules: Rules | None = None, seed: SupportsIndex | None = None
) -> State:
    """The state at the end of a text record, each move of which is checked.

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
    moves = steps(record, rules, lambda trick: judge_trick(trick).index)
    states: list[State] = []
    try:
        states += states_along(record, rules, moves, number)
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
