"""The open points and their readings."""

from typing import Literal, get_args, get_origin

from attrs import fields_dict

from .. import Clause, Rules

# Each open point with its readings, the default first.
OPEN_POINTS: dict[str, tuple[str, ...]] = {
    name: readings
    for name, field in fields_dict(Rules).items()
    if get_origin(field.type) is Literal and name != "tie" and (readings := get_args(field.type))
}
# The clause that each open point bears on.
CLAUSE_OF = {
    "break_on": Clause.BREAK_TRIGGER,
    "void_bomb": Clause.PLAY_VOID_BOMB,
    "break_timing": Clause.BREAK_TRIGGER,
    "first_leader": Clause.LEAD_FIRST,
}


def choices_of(rules: Rules) -> dict[str, str]:
    """The reading of each open point."""
    return {point: getattr(rules, point) for point in OPEN_POINTS}
