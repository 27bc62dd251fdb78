"""Games as text records, and back."""

from .faults import place
from .parser import Record, parse
from .reader import read_record, states_along
from .stepping import Step, rules_of, steps
from .writer import write_record

__all__ = [
    "Record",
    "Step",
    "parse",
    "place",
    "read_record",
    "rules_of",
    "states_along",
    "steps",
    "write_record",
]
