"""Games as people write them down, in notes or a spreadsheet, and as text again."""

from .deals import Step
from .faults import place, seat_order_fault
from .parser import parse
from .reader import read_record, states_along
from .stepping import rules_of, steps
from .writer import write_record
from .written import Record, WrittenDeal

__all__ = [
    "Record", "Step", "WrittenDeal", "parse", "place", "read_record", "rules_of",
    "seat_order_fault", "states_along", "steps", "write_record",
]  # fmt: skip
