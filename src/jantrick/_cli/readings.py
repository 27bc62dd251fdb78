"""The open points and their readings, as the subcommands put them in words and in JSON."""

from typing import Literal, NamedTuple, get_args, get_origin

from attrs import fields_dict

from .. import Clause, Rules
from .._words import translations

# Each open point with its readings, the default first.
OPEN_POINTS: dict[str, tuple[str, ...]] = {
    name: readings
    for name, field in fields_dict(Rules).items()
    if get_origin(field.type) is Literal and (readings := get_args(field.type))
}
# The clause that each open point bears on.
CLAUSE_OF = {
    "break_on": Clause.BREAK_TRIGGER,
    "void_bomb": Clause.PLAY_VOID_BOMB,
    "break_timing": Clause.BREAK_TRIGGER,
    "first_leader": Clause.LEAD_FIRST,
}


class _OpenPoint(NamedTuple):
    clause: Clause
    question: tuple[str, ...]


POINTS = {
    point: _OpenPoint(clause, tuple(translations(f"rules.question.{point}").values()))
    for point, clause in CLAUSE_OF.items()
}
MEANINGS = {
    reading: tuple(translations(f"rules.reading.{reading}").values())
    for readings in OPEN_POINTS.values()
    for reading in readings
}


def choices_of(rules: Rules) -> dict[str, str]:
    """The reading of each open point."""
    return {point: getattr(rules, point) for point in OPEN_POINTS}
