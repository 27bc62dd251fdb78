"""Games as people write them down, in notes or a spreadsheet: read, written and judged."""

from .games import Game, game_in
from .judging import judge_amended, judge_record
from .names import seat_named
from .reading import fits, read_record
from .reports import Conflict, Report
from .writer import write_record

__all__ = ["Conflict", "Report", "fits", "judge_record", "read_record", "write_record"]
__all__ += ["Game", "game_in", "judge_amended", "seat_named"]  # for the command
